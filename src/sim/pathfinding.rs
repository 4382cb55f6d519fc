//! The pathfinding system: searches for an agent when its target or the board has changed.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Action, Agent, Board, Game, Happening, Hoard, Intent, Phase, Position, Seats, Stride, Tick,
    dungeon::Fallen,
    targeting::{Aim, Target},
};
use crate::{
    grid::CellPos,
    search::{Options, Refusal, Searcher},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (find_paths.in_set(Phase::Search), follow_paths.in_set(Phase::Steer)));
}

/// The route that an agent is walking.
#[derive(Component, Clone, Debug)]
pub struct Path {
    ahead: VecDeque<CellPos>,
    /// Ticks left to wait, as a head start for people.
    delay: u32,
}

impl Path {
    /// The cells still to be entered, ending with the target.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> + DoubleEndedIterator {
        self.ahead.iter().copied()
    }

    /// Drops the first cell if the agent now stands on it.
    pub(super) fn reach(&mut self, cell: CellPos) {
        self.ahead.pop_front_if(|next| *next == cell);
    }
}

/// The work that the pathfinding system has done in this game.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Searches {
    /// How many searches were run.
    pub count: u64,
    /// The cells that they analysed, in all.
    pub analysed: u64,
}

/// How an agent searches, and what it last planned for.
#[derive(Component, Clone, Copy, Debug)]
#[require(Aim)]
pub(super) struct Navigator {
    options: Options,
    planned: Option<Cause>,
}

impl Navigator {
    pub fn new(options: Options) -> Self {
        Self { options, planned: None }
    }
}

/// All that a plan depends on. While this stays the same there is no reason to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cause {
    target: Option<CellPos>,
    board_revision: u64,
    /// With no target: whether there is treasure all the same.
    tempted: bool,
}

#[derive(Component, Clone, Debug)]
pub(crate) struct LastSearch {
    pub from: CellPos,
    pub to: CellPos,
    pub options: Options,
    pub analysed: usize,
    /// The cells analysed, if [`KeepAnalysed`] covers this agent.
    pub cells: Vec<CellPos>,
}

/// Asks for the analysed cells of the seats below this number.
#[derive(Resource, Debug)]
pub(crate) struct KeepAnalysed(pub u32);

/// Why an agent is waiting.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stuck {
    WalledOff,
    Refused(Refusal),
}

type Planner<'a> = (&'a Agent, &'a Position, &'a Stride, &'a Aim, &'a Target, &'a mut Navigator, Option<&'a Path>);

fn find_paths(
    mut commands: Commands,
    (game, board, hoard, seats): (Res<Game>, Res<Board>, Res<Hoard>, Res<Seats>),
    keep: Option<Res<KeepAnalysed>>,
    mut searches: ResMut<Searches>,
    mut searcher: Local<Searcher>,
    mut agents: Query<Planner, Without<Fallen>>,
    mut happenings: MessageWriter<Happening>,
) {
    for &entity in seats.iter() {
        let Ok((agent, position, stride, aim, target, mut navigator, old_path)) = agents.get_mut(entity) else {
            continue;
        };
        let tempted = target.0.is_none() && *aim != Aim::Nothing && hoard.cells().len() > 0;
        let cause = Cause { target: target.0, board_revision: board.revision(), tempted };
        let from = stride.destination(position);
        let strayed = old_path.is_some_and(|path| {
            path.ahead.front().map_or(Some(from) != target.0, |next| next.manhattan(position.0) != 1)
        });
        if navigator.planned == Some(cause) && !strayed {
            continue;
        }
        let same_target = navigator.planned.replace(cause).is_some_and(|old| old.target == cause.target);
        let mut entity = commands.entity(entity);
        entity.remove::<(Path, Stuck)>();
        let Some(to) = target.0.filter(|&to| board.regions().connected(from, to)) else {
            entity.insert_if(Stuck::WalledOff, || tempted || target.0.is_some());
            continue;
        };
        let (options, mut cells) = (navigator.options, Vec::new());
        let outcome = if keep.as_ref().is_some_and(|keep| agent.seat < keep.0) {
            searcher.find_traced(board.grid(), from, to, options, &mut cells)
        } else {
            searcher.find(board.grid(), from, to, options)
        };
        searches.count += 1;
        searches.analysed += outcome.analysed as u64;
        entity.insert(LastSearch { from, to, options, analysed: outcome.analysed, cells });
        let Some(cost) = outcome.cost.and_then(|cost| cost.as_whole()) else {
            entity.insert(outcome.refusal.map_or(Stuck::WalledOff, Stuck::Refused));
            continue;
        };
        let ahead = outcome.path.into_iter().filter(|&cell| cell != position.0 || stride.dir.is_some()).collect();
        let delay = old_path.filter(|_| same_target).map_or(game.opening.head_start(), |path| path.delay);
        entity.insert(Path { ahead, delay });
        happenings.write(Happening::Planned { seat: agent.seat, at: to, cost: cost + u64::from(stride.ticks_left()) });
    }
}

fn follow_paths(mut agents: Query<(&Position, &mut Path, &mut Intent)>) {
    for (position, mut path, mut intent) in &mut agents {
        if path.delay > 0 {
            path.delay -= 1;
        } else if let Some(dir) = path.ahead.front().and_then(|&next| position.0.dir_to(next)) {
            intent.0 = Action::Move(dir);
        }
    }
}
