//! What a click on the cursor's cell would do: the walk there, or the wall on it.

use bevy::prelude::*;

use super::aiming::{AimCursor, follow_mouse};
use crate::{
    app::{
        game::flow::start::GameStarted,
        screens::{FrameSet, Screen},
        view::{GameJumped, darkness::SeenCells},
    },
    grid::CellPos,
    search::{Problem, Searcher},
    sim::{
        Agent, Game, Path, Position,
        agents::{Keys, Player},
        navigation::NavigationMap,
        rules::temporary_walls::{WallError, WallRules},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<AimPreview>().add_observer(forget_on::<GameStarted>).add_observer(forget_on::<GameJumped>);
    app.add_systems(Update, update_preview.after(follow_mouse).run_if(in_state(Screen::Game)).in_set(FrameSet::React));
}

#[derive(Resource, Debug, Default)]
pub struct AimPreview {
    /// What it was worked out for. It stands until one of these changes.
    question: Option<PreviewQuestion>,
    pub walk: Option<PreviewRoute>,
    pub wall: Option<WallPreview>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct PreviewQuestion {
    at: CellPos,
    aiming_player: Option<Entity>,
    tick: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct WallPreview {
    pub seat: u32,
    pub at: CellPos,
    pub error: Option<WallError>,
}

#[derive(Debug)]
pub struct PreviewRoute {
    /// The start is left out.
    pub cells: Vec<CellPos>,
    pub ticks: u32,
}

fn forget_on<E: Event>(_: On<E>, mut preview: ResMut<AimPreview>) {
    *preview = default();
}

pub fn update_preview(
    (game, aim, map, rules): (Res<Game>, Res<AimCursor>, NavigationMap, WallRules),
    players: Query<(Entity, &Player, &Agent, &Position, &Keys, &SeenCells)>,
    paths: Query<&Path>,
    mut searcher: Local<Searcher>,
    mut preview: ResMut<AimPreview>,
) {
    let question = aim.at.map(|at| PreviewQuestion { at, aiming_player: aim.player, tick: game.tick });
    if preview.question == question {
        return;
    }
    *preview = AimPreview { question, ..default() };
    let own = players.iter().find(|(entity, player, ..)| aim.belongs_to(*entity, player));
    let (Some(at), Some((player, _, agent, position, keys, seen))) = (aim.at, own) else { return };

    if aim.player.is_none() {
        let is_known = |cell: &CellPos| game.level().settings.darkness.is_none() || seen.0.contains(cell);
        let outcome = searcher.solve(&Problem::new(map.actual(), map.start(position.0, keys), at));
        let walk = outcome.cost.map(|cost| PreviewRoute { ticks: cost.ticks(), cells: outcome.path[1..].to_vec() });
        preview.walk = walk.filter(|walk| walk.cells.iter().all(is_known));
    }

    // A right click raises a wall with no aiming, so the mouse shows one wherever it would cut a route.
    let error = rules.check(player, at).err();
    let cuts_a_route = || paths.iter().any(|path| path.ahead().any(|cell| cell == at));
    if aim.player.is_some() || (error.is_none() && aim.follows_mouse && cuts_a_route()) {
        preview.wall = Some(WallPreview { seat: agent.seat, at, error });
    }
}
