//! What a search is asked: on which map, from where, to where and how.

use super::{Options, frontier::Node};
use crate::grid::{CellPos, Dir, Fixtures, Grid, NearbyFilter, StateSet, WalkerState};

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
    #[inline]
    pub fn step(&self, from: CellPos, state: WalkerState, dir: Dir) -> Option<(CellPos, WalkerState)> {
        let (landing, state) = self.fixtures.step(self.grid, from, state, dir)?;
        let is_blocked = self.blocked.contains(&from.step(dir)) || self.blocked.contains(&landing);
        (!is_blocked).then_some((landing, state))
    }

    /// Away from the cells that this may be near, a step depends on the grid alone.
    pub(super) fn nearby_filter(&self) -> NearbyFilter {
        let mut filter = self.fixtures.nearby().clone();
        self.blocked.iter().for_each(|&cell| filter.add(cell));
        filter
    }

    /// Calls `visit` with the node after each step from `node`, and the ticks that the step takes.
    #[inline]
    pub(super) fn each_successor(&self, node: Node, mut visit: impl FnMut(Node, u32)) {
        for dir in Dir::ALL {
            if let Some((landing, state)) = self.step(node.cell(), node.state(), dir) {
                visit(Node::new(landing, state), self.grid.cost(node.cell().step(dir)).into());
            }
        }
    }

    /// Calls `visit` with each node in one of `states` from which a step leads to `node`, and its ticks.
    #[inline]
    pub(super) fn each_predecessor(
        &self,
        node: Node,
        states: StateSet,
        nearby: &NearbyFilter,
        mut visit: impl FnMut(Node, u32),
    ) {
        let (cell, state) = (node.cell(), node.state());
        if !nearby.may_be_near(cell) {
            let cost = self.grid.cost(cell).into();
            return self.grid.neighbours(cell).for_each(|from| visit(Node::new(from, state), cost));
        }
        for entered in [cell].into_iter().chain(self.fixtures.twin(cell)) {
            for dir in Dir::ALL {
                let from = entered.step(dir.opposite());
                for before in states.iter().filter(|&before| self.step(from, before, dir) == Some((cell, state))) {
                    visit(Node::new(from, before), self.grid.cost(entered).into());
                }
            }
        }
    }

    /// Whether a search that finds a path of this cost cannot have met a fixture or a blocked cell.
    pub(super) fn is_clear_between(&self, from: CellPos, to: CellPos, cost: u32) -> bool {
        // A search looks one step beyond the cells that it takes, and the way back from there is another.
        let reach = cost.saturating_add(2);
        let to_nearest_portal = |end: CellPos| self.fixtures.portals().map(|portal| portal.manhattan(end)).min();
        let by_portals = to_nearest_portal(from).zip(to_nearest_portal(to)).map(|(there, on)| there + on);

        let margin = (reach - from.manhattan(to)).min(self.grid.size().longest_side()) as i32;
        let fixtures = self.fixtures.cells_in_rows(from.y.min(to.y) - margin..=from.y.max(to.y) + margin);
        let by_cells = fixtures.chain(self.blocked.iter().copied()).map(|at| from.manhattan(at) + at.manhattan(to));
        by_portals.into_iter().chain(by_cells).all(|detour| detour > reach)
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
