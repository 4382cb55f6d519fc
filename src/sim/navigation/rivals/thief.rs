//! `thief` goes for the treasure that its victim is heading for. The victim is the first player,
//! or else the first agent that is no thief.

use bevy::prelude::*;

use super::{Choice, Rival, TargetHint, Wanted};
use crate::{
    grid::CellPos,
    language::tr,
    search::{Flood, ReachedGoal, SearchMap},
    sim::{
        agents::{Agent, Fallen, Keys, Player, Position},
        board::TreasureIndex,
        game_state::AddGameState,
        navigation::{
            NavigationMap, Plan, PlanStep,
            targeting::Goal,
            triggers::{NeedsTarget, ReplanCauses},
        },
    },
};

pub(super) static RIVAL: Rival = Rival {
    choose,
    watches_player: true,
    plugin: Some(plugin),
    ..Rival::new("thief", |name| tr!("game-rule-thief", name = name))
};

/// How many of the treasures nearest to the victim are watched.
const WATCHED_TREASURES: usize = 16;

fn choose(choice: Choice) -> Option<CellPos> {
    choice.finder.nearest(choice.start, Wanted::At(choice.hint?))
}

fn plugin(app: &mut App) {
    app.init_game_resource::<Victim>().hash_resource::<Victim>().add_observer(mark_thief);
    app.add_systems(Plan, watch_victim.run_if(any_with_component::<Thief>).in_set(PlanStep::Observe));
}

#[derive(Component, Debug)]
#[require(TargetHint)]
struct Thief;

/// What the thieves last saw of their victim.
#[derive(Resource, Clone, Debug, Default, Hash)]
struct Victim {
    position: Option<CellPos>,
    nearest_treasure: Vec<ReachedGoal>,
    heading_for: Option<CellPos>,
}

fn mark_thief(add: On<Add, Goal>, goals: Query<&Goal>, mut commands: Commands) {
    if goals.get(add.entity).is_ok_and(|goal| *goal == Goal::Treasure(&RIVAL)) {
        commands.entity(add.entity).insert(Thief);
    }
}

type PossibleVictim = (Without<Thief>, Without<Fallen>);

fn watch_victim(
    mut commands: Commands,
    (map, treasure, causes): (NavigationMap, Res<TreasureIndex>, Res<ReplanCauses>),
    mut victim: ResMut<Victim>,
    mut flood: Local<Flood>,
    others: Query<(&Agent, &Position, &Keys, Has<Player>), PossibleVictim>,
    mut thieves: Query<(Entity, &mut TargetHint), With<Thief>>,
) {
    let first = others.iter().min_by_key(|&(agent, .., is_player)| (!is_player, agent.seat));
    let Some((_, &Position(at), keys, _)) = first else { return };
    if victim.position == Some(at) && !causes.any() {
        return;
    }

    let without_bombs = SearchMap { blocked: &[], ..map.actual() };
    let most = WATCHED_TREASURES.min(treasure.cells().len());
    let nearest = flood.nearest_goals(without_bombs, map.start(at, keys), most, |cell| treasure.has(cell));

    // The best guess is the nearest treasure that the victim's last step brought closer.
    let has_moved = victim.position.is_some_and(|before| before != at);
    let came_closer = |now: &&ReachedGoal| {
        has_moved && victim.nearest_treasure.iter().any(|before| before.cell == now.cell && now.ticks < before.ticks)
    };
    let last_guess = nearest.iter().find(|goal| Some(goal.cell) == victim.heading_for);
    let heading_for = nearest.iter().find(came_closer).or(last_guess).or(nearest.first()).map(|goal| goal.cell);
    *victim = Victim { position: Some(at), nearest_treasure: nearest, heading_for };

    for (thief, mut hint) in &mut thieves {
        if hint.set_if_neq(TargetHint(heading_for)) {
            commands.entity(thief).insert(NeedsTarget);
        }
    }
}
