//! Caves: noise smoothed by a cellular automaton, with tunnels to join the separate caverns.

use std::collections::VecDeque;

use rand::RngExt;

use super::{GameRng, open_corners};
use crate::grid::{CellPos, Dir, Grid, Regions, Size};

const ROCK_PERCENT: u32 = 45;
const SMOOTHING_PASSES: usize = 3;
/// A cell becomes rock if at least this many of the 3×3 cells round it are rock.
const ROCK_THRESHOLD: usize = 5;
/// Smaller caverns are filled in, and get no tunnel.
const MIN_CAVERN_AREA: usize = 6;

pub(super) fn caves(size: Size, rng: &mut GameRng) -> Grid {
    let mut rock: Vec<bool> = size.cells().map(|_| rng.random_ratio(ROCK_PERCENT, 100)).collect();
    for _ in 0..SMOOTHING_PASSES {
        rock = smooth(&rock, size);
    }

    let mut grid = Grid::new(size);
    for cell in size.cells() {
        if rock[size.index(cell)] {
            grid.set_block(cell, true);
        }
    }
    join_caverns(&mut grid);
    open_corners(&mut grid);
    grid
}

/// One pass of the cellular automaton. Cells beyond the board count as rock.
fn smooth(rock: &[bool], size: Size) -> Vec<bool> {
    let is_rock = |cell: CellPos| !size.contains(cell) || rock[size.index(cell)];
    let rock_around = |cell: CellPos| (0..9).filter(|n| is_rock(cell.offset(n % 3 - 1, n / 3 - 1))).count();
    size.cells().map(|cell| rock_around(cell) >= ROCK_THRESHOLD).collect()
}

/// Fills the small caverns and joins the rest.
///
/// A breadth-first search spreads through the rock from the largest cavern. When it meets another
/// cavern, it digs a tunnel back along its path.
fn join_caverns(grid: &mut Grid) {
    let size = grid.size();
    let regions = Regions::new(grid);
    let Some(largest) = regions.largest() else { return };
    for cell in size.cells() {
        if regions.of(cell).is_some_and(|region| region != largest && regions.area(region) < MIN_CAVERN_AREA) {
            grid.set_block(cell, true);
        }
    }

    // For each cell of rock that has been reached but not dug, the direction that the search came from.
    let mut parent_dirs: Vec<Option<Dir>> = vec![None; size.area()];
    let mut seen = vec![false; size.area()];
    let mut queue: VecDeque<_> = regions.cells(largest).collect();
    for &cell in &queue {
        seen[size.index(cell)] = true;
    }

    while let Some(cell) = queue.pop_front() {
        for dir in Dir::ALL {
            let next = cell.step(dir);
            if !size.contains(next) || seen[size.index(next)] {
                continue;
            }

            // A cavern that was filled in still has a region, but is rock now.
            if let Some(cavern) = regions.of(next).filter(|_| grid.is_open(next)) {
                dig_tunnel_back(grid, cell, &mut parent_dirs);
                for cavern_cell in regions.cells(cavern) {
                    seen[size.index(cavern_cell)] = true;
                    queue.push_front(cavern_cell);
                }
            } else {
                seen[size.index(next)] = true;
                parent_dirs[size.index(next)] = Some(dir.opposite());
                queue.push_back(next);
            }
        }
    }
}

/// Digs from `cell` along the search's path, until it meets a cavern or an earlier tunnel.
fn dig_tunnel_back(grid: &mut Grid, mut cell: CellPos, parent_dirs: &mut [Option<Dir>]) {
    let size = grid.size();
    while let Some(dir) = parent_dirs[size.index(cell)].take() {
        grid.set_block(cell, false);
        cell = cell.step(dir);
    }
}
