//! How many snapshots of a game may be kept.

use bevy::prelude::*;

use crate::sim::{
    Game, Path, Treasure,
    board::{Breakable, PlacedFixture},
    navigation::memory::Memory,
};

const BUDGET_BYTES: usize = 256 << 20;
/// Roughly what a snapshot holds of anything on the board, of an agent, and of a cell in a path or a memory.
const BYTES_PER_PIECE: usize = 64;
const BYTES_PER_AGENT: usize = 512;
const BYTES_PER_CELL: usize = 8;

type IsPiece = Or<(With<Treasure>, With<PlacedFixture>, With<Breakable>)>;

/// How many snapshots like one of the present game fit into the budget. It is at least two.
pub fn snapshots_in_budget(
    In(extra_bytes): In<usize>,
    game: Res<Game>,
    pieces: Query<(), IsPiece>,
    paths: Query<&Path>,
    explorers: Query<&Memory>,
) -> usize {
    let path_cells: usize = paths.iter().map(|path| path.cells().len()).sum();
    let remembered_cells = explorers.iter().len() * game.level().size().area();
    let bytes = BYTES_PER_AGENT * (game.config.seats.len() + 8)
        + BYTES_PER_PIECE * pieces.iter().len()
        + BYTES_PER_CELL * (path_cells + remembered_cells).min(BUDGET_BYTES / BYTES_PER_CELL);
    (BUDGET_BYTES / (bytes + extra_bytes)).max(2)
}
