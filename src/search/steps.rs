//! The single steps that lead out of a cell, and what they cost.

use super::{Cost, Moves};
use crate::grid::{CellPos, Dir, Grid};

/// Calls `visit` with each neighbour and the length of the step to it, before terrain.
#[inline]
pub(super) fn each_step(grid: &Grid, cell: CellPos, moves: Moves, mut visit: impl FnMut(CellPos, Cost)) {
    for next in grid.neighbours(cell) {
        visit(next, Cost::STRAIGHT);
    }
    if moves == Moves::Eight {
        for dir in Dir::ALL {
            if grid.can_cut(cell, dir, dir.turned(1)) {
                visit(cell.step(dir).step(dir.turned(1)), Cost::DIAGONAL);
            }
        }
    }
}

/// The cost of a step of some length that enters `cell`.
#[inline]
pub(super) fn step_cost(grid: &Grid, cell: CellPos, length: Cost) -> Cost {
    length * u32::from(grid.cost(cell))
}

pub(super) fn path_cost(grid: &Grid, path: &[CellPos]) -> Cost {
    path.windows(2).fold(Cost::ZERO, |sum, step| {
        let straight = step[0].manhattan(step[1]) == 1;
        sum + step_cost(grid, step[1], if straight { Cost::STRAIGHT } else { Cost::DIAGONAL })
    })
}

/// Adds the cells after `from` up to `to`, which lie on one row, column or diagonal.
#[inline]
pub(super) fn extend_line(path: &mut Vec<CellPos>, from: CellPos, to: CellPos) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    path.extend((1..dx.abs().max(dy.abs()) + 1).map(|step| from.offset(dx.signum() * step, dy.signum() * step)));
}
