//! What would come of acting on the cursor's cell: the walk there, or the detours that a wall would cause.

use bevy::prelude::*;

use super::aiming::{AimCursor, follow_mouse};
use crate::{
    app::{
        game::flow::start::GameStarted,
        screens::{FrameSet, Screen},
        view::{GameJumped, darkness::SeenCells},
    },
    grid::CellPos,
    level::settings::Look,
    search::{Problem, SearchMap, Searcher, Start},
    sim::{
        Agent, Game, Path, Position,
        agents::{CurrentStep, Keys, Player},
        navigation::{NavigationMap, memory::Memory},
        rules::temporary_walls::{WallError, WallRules},
    },
};

const MAX_DETOURS: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<AimPreview>().add_observer(forget_on_start).add_observer(forget_on_jump);
    app.add_systems(Update, update_preview.after(follow_mouse).run_if(in_state(Screen::Game)).in_set(FrameSet::React));
}

#[derive(Resource, Debug, Default)]
pub struct AimPreview {
    /// What it was worked out for. It stands until one of these changes.
    question: Option<PreviewQuestion>,
    pub walk: Option<PreviewRoute>,
    pub wall: Option<WallPreview>,
    pub detours: Vec<Detour>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct PreviewQuestion {
    at: CellPos,
    aiming_player: Option<Entity>,
    tick: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct WallPreview {
    pub at: CellPos,
    pub error: Option<WallError>,
}

#[derive(Debug)]
pub struct PreviewRoute {
    /// The start is left out.
    pub cells: Vec<CellPos>,
    pub ticks: u32,
}

#[derive(Debug)]
pub struct Detour {
    pub look: Look,
    pub cells: Vec<CellPos>,
    /// It is `None` if there is no way round.
    pub extra_ticks: Option<u32>,
}

fn forget_on_start(_: On<GameStarted>, mut preview: ResMut<AimPreview>) {
    *preview = default();
}

fn forget_on_jump(_: On<GameJumped>, mut preview: ResMut<AimPreview>) {
    *preview = default();
}

fn find_route(searcher: &mut Searcher, map: SearchMap, start: Start, goal: CellPos) -> Option<PreviewRoute> {
    let outcome = searcher.solve(&Problem::new(map, start, goal));
    Some(PreviewRoute { ticks: outcome.cost?.ticks(), cells: outcome.path[1..].to_vec() })
}

type WalkingRival<'a> = (&'a Agent, &'a Position, &'a CurrentStep, &'a Keys, &'a Path, Option<&'a Memory>);

pub fn update_preview(
    (game, aim, map, rules): (Res<Game>, Res<AimCursor>, NavigationMap, WallRules),
    players: Query<(Entity, &Player, &Position, &Keys, &SeenCells)>,
    rivals: Query<WalkingRival>,
    mut searcher: Local<Searcher>,
    mut preview: ResMut<AimPreview>,
) {
    let question = aim.at.map(|at| PreviewQuestion { at, aiming_player: aim.player, tick: game.tick });
    if preview.question == question {
        return;
    }
    *preview = AimPreview { question, ..default() };
    let own = players.iter().find(|(entity, player, ..)| aim.belongs_to(*entity, player));
    let (Some(at), Some((player, _, position, keys, seen))) = (aim.at, own) else { return };

    if aim.player.is_none() {
        let is_known = |cell: &CellPos| game.level().settings.darkness.is_none() || seen.0.contains(cell);
        let walk = find_route(&mut searcher, map.actual(), map.start(position.0, keys), at);
        preview.walk = walk.filter(|walk| walk.cells.iter().all(is_known));
    }

    let error = rules.check(player, at).err();
    let blocked_with_wall = [map.actual().blocked, &[at]].concat();
    let crossing = rivals.iter().filter(|(.., path, _)| error.is_none() && path.cells().any(|cell| cell == at));
    for (agent, position, step, keys, path, memory) in crossing.take(MAX_DETOURS) {
        let (known, start) = (map.known_to(memory), map.start(step.destination(position), keys));
        let goal = path.cells().next_back().unwrap_or(start.cell);
        let before = find_route(&mut searcher, known, start, goal);
        let after = find_route(&mut searcher, SearchMap { blocked: &blocked_with_wall, ..known }, start, goal);

        let extra_ticks = after.as_ref().zip(before).map(|(after, before)| after.ticks.saturating_sub(before.ticks));
        let cells = [start.cell].into_iter().chain(after.into_iter().flat_map(|route| route.cells)).collect();
        preview.detours.push(Detour { look: agent.look, cells, extra_ticks });
    }
    if aim.player.is_some() || !preview.detours.is_empty() {
        preview.wall = Some(WallPreview { at, error });
    }
}
