//! What a search is asked: on which map, from where, to where and how.

use super::Options;
use crate::grid::{CellPos, Dir, Fixtures, Grid, WalkerState};

/// A board as one walker knows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchMap<'a> {
    pub grid: &'a Grid,
    pub fixtures: &'a Fixtures,
    /// Cells that cannot be entered for now, such as those under bombs.
    pub blocked: &'a [CellPos],
}

impl<'a> SearchMap<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self::with_fixtures(grid, Fixtures::none())
    }

    pub fn with_fixtures(grid: &'a Grid, fixtures: &'a Fixtures) -> Self {
        Self { grid, fixtures, blocked: &[] }
    }

    pub fn has_only_walls_and_mud(&self) -> bool {
        self.fixtures.is_empty() && self.blocked.is_empty()
    }

    /// Where a step ends and in what state, or `None` if it cannot be taken.
    pub fn step(&self, from: CellPos, state: WalkerState, dir: Dir) -> Option<(CellPos, WalkerState)> {
        let (landing, state) = self.fixtures.step(self.grid, from, state, dir)?;
        let is_blocked = self.blocked.contains(&from.step(dir)) || self.blocked.contains(&landing);
        (!is_blocked).then_some((landing, state))
    }
}

/// Where a walker sets out, and with which keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    pub cell: CellPos,
    pub state: WalkerState,
}

impl From<CellPos> for Start {
    fn from(cell: CellPos) -> Self {
        Self { cell, state: WalkerState::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Problem<'a> {
    pub map: SearchMap<'a>,
    pub start: Start,
    pub goal: CellPos,
    pub options: Options,
}

impl<'a> Problem<'a> {
    /// A problem for textbook A* in four directions.
    pub fn new(map: SearchMap<'a>, start: impl Into<Start>, goal: CellPos) -> Self {
        Self { map, start: start.into(), goal, options: Options::default() }
    }
}
