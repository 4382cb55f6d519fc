//! Agents that know only the walls that they have seen, and take the rest for open floor.

use bevy::prelude::*;

use super::{Board, Phase, Position, Tick};
use crate::grid::{CellPos, Dir, Edge, Grid};

/// How far an explorer sees in a lit level.
pub(super) const EXPLORER_SIGHT: u32 = 2;
/// The most cells that all of a game's agents can remember together.
pub(super) const MAX_REMEMBERED: usize = 1 << 25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, look_around.in_set(Phase::Think));
}

#[derive(Component, Debug)]
pub(crate) struct Memory {
    pub grid: Grid,
    sight: u32,
    /// Rises whenever it learns something.
    pub(super) revision: u64,
    /// The board's revision when it last forgot everything.
    forgot_at: u64,
}

/// The cells within a round patch of sight. Walls do not hide them.
pub(crate) fn in_sight(from: CellPos, sight: u32) -> impl Iterator<Item = CellPos> {
    let reach = sight as i32;
    let square = (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| (dx, dy)));
    square.filter(move |(dx, dy)| dx * dx + dy * dy <= reach * (reach + 1)).map(move |(dx, dy)| from.offset(dx, dy))
}

impl Memory {
    pub(super) fn new(board: &Board, sight: u32) -> Self {
        Self { grid: Grid::new(board.grid().size()), sight, revision: 0, forgot_at: board.revision() }
    }

    /// For when it knows no way: if the board has changed, a wall that it remembers may be gone.
    pub(super) fn doubt(&mut self, board: &Board) {
        if self.forgot_at != board.revision() {
            *self = Self { revision: self.revision + 1, ..Self::new(board, self.sight) };
        }
    }

    fn learn(&mut self, truth: &Grid, cell: CellPos) {
        let edges = Dir::ALL.map(|side| Edge::new(cell, side));
        let look = |grid: &Grid| (grid.is_open(cell), grid.cost(cell), edges.map(|edge| grid.has_thin_wall(edge)));
        if look(&self.grid) != look(truth) {
            self.grid.set_block(cell, !truth.is_open(cell));
            self.grid.set_cost(cell, truth.cost(cell));
            edges.into_iter().for_each(|edge| self.grid.set_thin_wall(edge, truth.has_thin_wall(edge)));
            self.revision += 1;
        }
    }
}

pub(super) fn look_around(board: Res<Board>, mut agents: Query<(&Position, &mut Memory)>) {
    for (position, mut memory) in &mut agents {
        in_sight(position.0, memory.sight).for_each(|cell| memory.learn(board.grid(), cell));
    }
}
