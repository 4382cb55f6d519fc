//! The agents of one tick as PIBT sees them. Their paths stand in for tables of distances.

use bevy::{ecs::query::QueryData, prelude::*};

use super::RightOfWay;
use crate::{
    grid::{CellPos, Dir, WalkerState},
    mapf::{
        Neighbours, Vertex,
        pibt::{Guide, UNREACHABLE},
    },
    search::SearchMap,
    sim::{
        agents::{Action, Agent, CurrentStep, Intent, Keys, Path, Position},
        navigation::{NavigationMap, targeting::Goal},
    },
};

/// How far along its path an agent looks for a place to pass another.
const LOOKAHEAD: usize = 96;
/// After this many fruitless steps, an agent that is after treasure stops giving way. Pushing on is sure
/// to end with someone on the treasure, and swapping with a whole queue is not.
const PATIENCE: u32 = 8;

#[derive(QueryData)]
pub(super) struct WalkerData {
    agent: &'static Agent,
    position: &'static Position,
    step: &'static CurrentStep,
    keys: &'static Keys,
    intent: &'static Intent,
    right_of_way: &'static RightOfWay,
    goal: Option<&'static Goal>,
    path: Option<&'static Path>,
}

/// Reads the walkers, or else writes one of the components that they are read from.
pub(super) type WalkersOrMut<'w, 's, C> =
    ParamSet<'w, 's, (Query<'static, 'static, WalkerData>, Query<'static, 'static, (&'static Agent, &'static mut C)>)>;

impl WalkerDataItem<'_, '_> {
    pub fn is_steered(&self) -> bool {
        self.goal.is_none_or(|goal| *goal == Goal::None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It is part of the way into mud.
    Stepping {
        to: CellPos,
        ticks_left: u8,
    },
    /// A player or a bot takes its own step or none, and is never pushed aside.
    Steered,
    /// It has a path, but may not walk in this tick.
    Resting,
    Free,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Walker<'a> {
    pub at: CellPos,
    pub state: WalkerState,
    pub role: Role,
    pub is_steered: bool,
    /// Where the step that it wants to take would land.
    pub wish: Option<CellPos>,
    pub path: Option<&'a Path>,
    pub target: Option<CellPos>,
    pub priority: u32,
    is_impatient: bool,
}

impl Walker<'_> {
    /// Where it will be when it can next turn.
    pub fn destination(&self) -> CellPos {
        if let Role::Stepping { to, .. } = self.role { to } else { self.at }
    }
}

pub(super) struct Crowd<'a> {
    pub map: SearchMap<'a>,
    /// By seat.
    pub walkers: Vec<Walker<'a>>,
    /// A vertex is a row and then this many bits for the column.
    column_bits: u32,
}

impl<'a> Crowd<'a> {
    pub fn new(navigation: &'a NavigationMap, agents: &'a Query<WalkerData>) -> Self {
        let map = navigation.actual();
        let mut walkers = vec![None; agents.iter().len()];
        for data in agents {
            let (at, state) = (data.position.0, navigation.fixtures.state_with(data.keys.0));
            let wish = match data.intent.0 {
                Action::Move(dir) => map.step(at, state, dir).map(|(landing, _)| landing),
                Action::Wait | Action::Bomb => None,
            };
            let is_steered = data.is_steered();
            let role = if data.step.is_under_way() {
                Role::Stepping { to: data.step.destination(data.position), ticks_left: data.step.ticks_left() }
            } else if is_steered {
                Role::Steered
            } else if data.intent.0 == Action::Wait && data.path.is_some_and(|path| path.next_cell().is_some()) {
                Role::Resting
            } else {
                Role::Free
            };
            let RightOfWay { priority, fruitless_steps, target, .. } = *data.right_of_way;
            let is_impatient = fruitless_steps >= PATIENCE && matches!(data.goal, Some(Goal::Treasure(_)));
            let walker = Walker { at, state, role, is_steered, wish, path: data.path, target, priority, is_impatient };
            walkers[data.agent.seat as usize] = Some(walker);
        }
        let column_bits = (map.grid.size().width() as u32).next_power_of_two().ilog2();
        Self { map, walkers: walkers.into_iter().flatten().collect(), column_bits }
    }

    pub fn vertex_count(&self) -> usize {
        (self.map.grid.size().height() as usize) << self.column_bits
    }

    pub fn vertex(&self, cell: CellPos) -> Vertex {
        (cell.y << self.column_bits | cell.x) as Vertex
    }

    pub fn cell(&self, vertex: Vertex) -> CellPos {
        CellPos::new((vertex % (1 << self.column_bits)) as i32, (vertex >> self.column_bits) as i32)
    }

    fn landing(&self, walker: &Walker, from: CellPos, dir: Dir) -> Option<CellPos> {
        self.map.step(from, walker.state, dir).map(|(landing, _)| landing).filter(|&landing| landing != from)
    }

    /// The step that takes a walker to a cell, through a portal or not.
    pub fn dir_to(&self, walker: &Walker, to: CellPos) -> Option<Dir> {
        self.dir_between(walker, walker.at, to)
    }

    pub fn dir_between(&self, walker: &Walker, from: CellPos, to: CellPos) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.landing(walker, from, dir) == Some(to))
    }

    /// Whether a cell leads to the second cell of a walker's path as cheaply as the first does.
    fn is_as_good_as_wish(&self, walker: &Walker, side: CellPos) -> Option<bool> {
        let (wish, second) = (walker.wish?, walker.path?.ahead().nth(1)?);
        let is_plain = |cell| self.map.fixtures.get(cell).is_none();
        let is_no_dearer = self.map.grid.cost(side) <= self.map.grid.cost(wish);
        Some(
            self.landing(walker, side, side.dir_to(second)?).is_some()
                && is_no_dearer
                && is_plain(wish)
                && is_plain(side),
        )
    }
}

impl Guide for Crowd<'_> {
    fn steps(&self, agent: usize, from: Vertex) -> Neighbours {
        let (walker, from) = (&self.walkers[agent], self.cell(from));
        let landings = Dir::ALL.into_iter().filter_map(|dir| self.landing(walker, from, dir));
        let is_allowed = |&next: &CellPos| walker.role != Role::Steered || Some(next) == walker.wish;
        landings.filter(is_allowed).map(|next| self.vertex(next)).collect()
    }

    /// Only the cells of its path have a distance.
    fn distance(&self, agent: usize, from: Vertex) -> u32 {
        let (walker, from) = (&self.walkers[agent], self.cell(from));
        let length = walker.path.map_or(0, Path::len);
        let steps_to = || Some(walker.path?.ahead().take(LOOKAHEAD).position(|cell| cell == from)? + 1);
        let steps = if from == walker.at { Some(0) } else { steps_to() };
        steps.map_or(UNREACHABLE, |steps| (length - steps) as u32)
    }

    fn may_back_away(&self, agent: usize) -> bool {
        !self.walkers[agent].is_impatient
    }

    fn may_rotate(&self) -> bool {
        !self.map.grid.has_terrain()
    }

    fn rank(&self, agent: usize, next: Vertex) -> u32 {
        let (walker, next) = (&self.walkers[agent], self.cell(next));
        if Some(next) == walker.wish {
            0
        } else if next == walker.at {
            2
        } else if self.is_as_good_as_wish(walker, next) == Some(true) {
            1
        } else {
            3
        }
    }
}
