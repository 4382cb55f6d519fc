//! Caves: noise smoothed by a cellular automaton, with tunnels to join what it leaves apart.

use std::collections::VecDeque;

use rand::RngExt;

use super::{Dice, open_corners};
use crate::grid::{CellPos, Dir, Grid, Regions, Size};

const ROCK_PERCENT: u32 = 45;
const SMOOTHING_PASSES: usize = 3;
/// Smaller pockets are filled in, not tunnelled to.
const LEAST_CAVERN: usize = 6;

pub(super) fn caves(size: Size, dice: &mut Dice) -> Grid {
    let mut rock: Vec<bool> = size.cells().map(|_| dice.random_ratio(ROCK_PERCENT, 100)).collect();
    for _ in 0..SMOOTHING_PASSES {
        let is_rock = |cell: CellPos| !size.contains(cell) || rock[size.index(cell)];
        let crowded = |cell: CellPos| (0..9).filter(|n| is_rock(cell.offset(n % 3 - 1, n / 3 - 1))).count() >= 5;
        rock = size.cells().map(crowded).collect();
    }
    let mut grid = Grid::new(size);
    size.cells().filter(|&cell| rock[size.index(cell)]).for_each(|cell| grid.set_block(cell, true));
    join_caverns(&mut grid);
    open_corners(&mut grid);
    grid
}

/// Spreads through the rock from the largest cavern, and digs back from each one that it meets.
fn join_caverns(grid: &mut Grid) {
    let (size, regions) = (grid.size(), Regions::new(grid));
    let Some(main) = regions.largest() else { return };
    for cell in size.cells() {
        if regions.of(cell).is_some_and(|region| region != main && regions.area(region) < LEAST_CAVERN) {
            grid.set_block(cell, true);
        }
    }
    let mut way_back: Vec<Option<Dir>> = vec![None; size.area()];
    let mut seen = vec![false; size.area()];
    let mut queue: VecDeque<_> = regions.cells(main).collect();
    queue.iter().for_each(|&cell| seen[size.index(cell)] = true);
    while let Some(cell) = queue.pop_front() {
        for dir in Dir::ALL {
            let next = cell.step(dir);
            if !size.contains(next) || seen[size.index(next)] {
                continue;
            }
            let Some(cavern) = regions.of(next).filter(|_| grid.is_open(next)) else {
                (seen[size.index(next)], way_back[size.index(next)]) = (true, Some(dir.opposite()));
                queue.push_back(next);
                continue;
            };
            let mut tunnel = cell;
            while let Some(back) = way_back[size.index(tunnel)].take() {
                grid.set_block(tunnel, false);
                tunnel = tunnel.step(back);
            }
            for member in regions.cells(cavern) {
                seen[size.index(member)] = true;
                queue.push_front(member);
            }
        }
    }
}
