//! The system that gives agents a target. How each kind of rival chooses is in `rivals/`.

use bevy::{ecs::query::QueryData, platform::collections::HashSet, prelude::*};

use super::{
    NavigationMap, Plan, PlanStep,
    memory::Memory,
    rivals::{self, Choice, FinderMemory, GroupChoice, GroupMember, Rival, TargetHint, TreasureFinder, Wanted},
    triggers::{NeedsPath, NeedsTarget, ReplanCauses},
};
use crate::{
    grid::CellPos,
    sim::{
        agents::{Agent, CurrentStep, Fallen, Keys, Position},
        board::TreasureIndex,
        game::Game,
        game_state::AddGameState,
        interrupt::Interrupt,
    },
};

/// In a swarm each treasure has hundreds after it, who cannot all search again when it goes. So there a
/// rival chooses only once in this many ticks, when it arrives, or when the map changes.
const SWARM_TICKS_PER_CHOICE: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_agent_component::<Goal>().add_agent_component::<NewGoal>().add_agent_component::<Target>();
    app.hash_component::<Target>();
    app.add_systems(Plan, choose_targets.run_if(has_cause).in_set(PlanStep::ChooseTargets));
}

/// What an agent wants the pathfinding system to take it to.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Target)]
pub(super) enum Goal {
    /// It steers itself.
    None,
    Cell(CellPos),
    /// Whichever treasure this kind of rival would choose.
    Treasure(&'static Rival),
}

/// Marks an agent whose brain has just asked for treasure. It stays until the brain next decides,
/// so it is a cause both in its tick and in the planning ahead that follows.
#[derive(Component, Clone, Copy, Debug)]
#[component(storage = "SparseSet")]
pub(super) struct NewGoal;

/// The cell that an agent's goal comes to.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Target(pub Option<CellPos>);

type HasOwnCause = Or<(With<NeedsTarget>, With<NewGoal>)>;

fn has_cause(game: Res<Game>, causes: Res<ReplanCauses>, with_own_cause: Query<(), HasOwnCause>) -> bool {
    causes.any() || game.is_swarm() || !with_own_cause.is_empty()
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Chooser {
    agent: &'static Agent,
    position: &'static Position,
    step: &'static CurrentStep,
    goal: &'static Goal,
    target: &'static mut Target,
    memory: Option<&'static mut Memory>,
    entity: Entity,
}

fn chooses_in_group(rival: &Rival, has_memory: bool, is_map_plain: bool) -> bool {
    rival.choose_together.is_some() && is_map_plain && !has_memory
}

/// A choice that is made before the first tick cannot know which treasure the brains will claim in it.
pub(super) fn choose_again_in_first_tick(
    mut commands: Commands,
    map: NavigationMap,
    agents: Query<(Entity, &Goal, Has<Memory>)>,
) {
    let is_plain = map.has_only_walls_and_mud();
    for (entity, goal, has_memory) in &agents {
        if matches!(goal, Goal::Treasure(rival) if !chooses_in_group(rival, has_memory, is_plain)) {
            commands.entity(entity).insert(NeedsTarget);
        }
    }
}

/// Rivals that can choose together do so, which is far cheaper. The rest search one by one.
fn choose_targets(
    mut commands: Commands,
    (game, causes, interrupt): (Res<Game>, Res<ReplanCauses>, Res<Interrupt>),
    (map, treasure): (NavigationMap, Res<TreasureIndex>),
    (mut shared_memory, mut explorers_memory): (Local<FinderMemory>, Local<FinderMemory>),
    mut agents: Query<Chooser, Without<Fallen>>,
    details: Query<(&Keys, Option<&TargetHint>)>,
    with_own_cause: Query<Entity, HasOwnCause>,
) -> Result {
    let is_plain = map.has_only_walls_and_mud();
    let can_join_group = |rival: &Rival, has_memory: bool| chooses_in_group(rival, has_memory, is_plain);

    let is_swarm = game.is_swarm();
    let has_common_cause = causes.any() || is_swarm;
    let walks_on = |chooser: &ChooserItem| {
        let has_turn = chooser.agent.seat % SWARM_TICKS_PER_CHOICE == game.tick % SWARM_TICKS_PER_CHOICE;
        !has_turn && !causes.map_changed && chooser.target.0.is_some_and(|cell| cell != chooser.position.0)
    };

    let mut has_group_cause = has_common_cause;
    for entity in &with_own_cause {
        commands.entity(entity).remove::<NeedsTarget>();
        if let Ok(ChooserReadOnlyItem { goal: Goal::Treasure(rival), memory, .. }) = agents.get(entity) {
            has_group_cause |= can_join_group(rival, memory.is_some());
        }
    }

    let mut groups: Vec<(&Rival, Vec<GroupMember>)> = rivals::ALL.iter().map(|&rival| (rival, Vec::new())).collect();
    let mut loners = Vec::new();
    for chooser in agents.iter_mut().filter(|chooser| !is_swarm || !walks_on(chooser)) {
        let Goal::Treasure(rival) = *chooser.goal else { continue };
        if !can_join_group(rival, chooser.memory.is_some()) {
            loners.push((rival, chooser));
        } else if has_group_cause && let Some((_, members)) = groups.iter_mut().find(|(kind, _)| *kind == rival) {
            let ChooserItem { agent, position, step, target, .. } = chooser;
            let target = target.map_unchanged(|target| &mut target.0);
            members.push(GroupMember { seat: agent.seat, position: *position, step: *step, target });
        }
    }

    let mut shared_finder = TreasureFinder::new(&mut shared_memory, map.actual(), &treasure);
    for (rival, mut members) in groups.into_iter().filter(|(_, members)| !members.is_empty()) {
        let Some(choose_together) = rival.choose_together else { continue };
        members.sort_by_key(|member| member.seat);
        choose_together(GroupChoice {
            members: &mut members,
            board: &map.board,
            finder: &mut shared_finder,
            is_crowd: game.is_crowded(),
            has_map_changed: causes.map_changed,
        });
    }

    // Going by seat lets each see what those before it are heading for.
    loners.sort_by_key(|(_, chooser)| chooser.agent.seat);
    let mut claimed = HashSet::new();
    for (rival, mut chooser) in loners.into_iter().take_while(|_| !interrupt.is_requested()) {
        if has_common_cause || with_own_cause.contains(chooser.entity) {
            let (keys, hint) = details.get(chooser.entity)?;
            let start = map.start(chooser.step.destination(chooser.position), keys);
            let choose = |finder: &mut TreasureFinder| {
                let choice = Choice { start, finder, claimed: &claimed, hint: hint.and_then(|hint| hint.0) };
                (rival.choose)(choice).or_else(|| finder.nearest(start, Wanted::Any))
            };
            chooser.target.0 = match chooser.memory.as_deref() {
                _ if treasure.is_empty() => None,
                None => choose(&mut shared_finder),
                memory => choose(&mut TreasureFinder::new(&mut explorers_memory, map.known_to(memory), &treasure)),
            };

            let is_cut_off = chooser.target.0.is_none() && !treasure.is_empty();
            if is_cut_off && chooser.memory.as_mut().is_some_and(|memory| memory.forget_if_outdated(&map.board)) {
                commands.entity(chooser.entity).insert_if_new((NeedsTarget, NeedsPath { since_tick: game.tick }));
            }
        }
        claimed.extend(chooser.target.0.filter(|&cell| treasure.has(cell)));
    }
    Ok(())
}
