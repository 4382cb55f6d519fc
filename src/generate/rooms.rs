//! Rooms and corridors. The board is cut into sectors with one room each, and a small maze over the
//! sectors decides which rooms are joined.

use std::ops::Range;

use rand::RngExt;

use super::{GameRng, dig_corridor, open_corners, trees};
use crate::grid::{CellPos, Grid, Size};

const MIN_SECTOR_WIDTH: i32 = 7;
const MIN_SECTOR_HEIGHT: i32 = 6;

pub(super) fn rooms(size: Size, rng: &mut GameRng) -> Grid {
    let mut grid = Grid::solid(size);
    let columns = (size.width() / MIN_SECTOR_WIDTH).max(1);
    let rows = (size.height() / MIN_SECTOR_HEIGHT).max(1);
    let sectors = Size::new(columns as usize, rows as usize).expect("there are fewer sectors than cells");

    // Each room has one random cell at which its corridors end.
    let mut corridor_ends = Vec::with_capacity(sectors.area());
    for sector in sectors.cells() {
        let xs = room_span(sector.x, columns, size.width(), rng);
        let ys = room_span(sector.y, rows, size.height(), rng);
        for y in ys.clone() {
            for x in xs.clone() {
                grid.set_block(CellPos::new(x, y), false);
            }
        }
        corridor_ends.push(CellPos::new(rng.random_range(xs), rng.random_range(ys)));
    }

    let sector_maze = trees::kruskal(sectors, rng);
    for edge in sectors.edges() {
        // Some corridors beyond the spanning tree give a choice of routes.
        if !sector_maze.has_thin_wall(edge) || rng.random_ratio(1, 2) {
            let [a, b] = edge.cells().map(|sector| corridor_ends[sectors.index(sector)]);
            let horizontal_first: bool = rng.random();
            dig_corridor(&mut grid, a, b, horizontal_first);
        }
    }
    open_corners(&mut grid);
    grid
}

/// The columns or rows of a room, inside the `nth` of `sector_count` sectors along one side of the board.
fn room_span(nth: i32, sector_count: i32, board_side: i32, rng: &mut GameRng) -> Range<i32> {
    let start = nth * board_side / sector_count;
    let end = (nth + 1) * board_side / sector_count;
    // A wall is left at each end, unless the sector is too small for that.
    let max_length = end - start - 2;
    if max_length < 1 {
        return start..end;
    }

    let length = rng.random_range(max_length.min(3)..=max_length);
    let first = start + 1 + rng.random_range(0..=max_length - length);
    first..first + length
}
