//! Jump point search's successors.
//!
//! Of equally short paths only one is followed: the one that takes its sweeping steps first.
//! Sweeping steps are diagonal in eight directions and vertical in four. Any other run goes
//! straight on until a wall's end opens a turn that no such path could have taken earlier.
//! The rules ask only which steps are open, so they hold for thin walls too.

use super::{Cost, Moves};
use crate::grid::{CellPos, Dir, Grid};

pub(super) struct Jumper<'a> {
    pub grid: &'a Grid,
    pub goal: CellPos,
    pub moves: Moves,
}

impl Jumper<'_> {
    /// Calls `visit` with each jump point after `cell`, and the cost of getting there.
    pub fn each_jump(&self, cell: CellPos, parent: CellPos, mut visit: impl FnMut(CellPos, Cost)) {
        let (dx, dy) = ((cell.x - parent.x).signum(), (cell.y - parent.y).signum());
        let across = cell.dir_to(cell.offset(dx, 0));
        let along = cell.dir_to(cell.offset(0, dy));
        let mut straight = [false; 4];
        // Entry `d` is the diagonal between `d` and the next direction clockwise.
        let mut diagonal = [false; 4];
        let corner = |a: Dir, b: Dir| if a.turned(1) == b { a as usize } else { b as usize };
        match (across, along) {
            (None, None) => (straight, diagonal) = ([true; 4], [true; 4]),
            (Some(a), Some(b)) => {
                (straight[a as usize], straight[b as usize]) = (true, true);
                diagonal[corner(a, b)] = true;
            }
            (Some(dir), None) | (None, Some(dir)) => {
                straight[dir as usize] = true;
                for side in [dir.turned(1), dir.turned(3)] {
                    let turns = self.sweeps(dir) || self.is_forced(cell, dir, side);
                    (straight[side as usize], diagonal[corner(dir, side)]) = (turns, turns);
                }
            }
        }
        for dir in Dir::ALL {
            if straight[dir as usize]
                && let Some(point) = self.run(cell, dir)
            {
                visit(point, Cost::STRAIGHT * cell.manhattan(point));
            }
            if diagonal[dir as usize]
                && self.moves == Moves::Eight
                && let Some(point) = self.run_diagonally(cell, dir, dir.turned(1))
            {
                visit(point, Cost::DIAGONAL * cell.x.abs_diff(point.x));
            }
        }
    }

    fn sweeps(&self, dir: Dir) -> bool {
        self.moves == Moves::Four && !dir.is_horizontal()
    }

    /// Whether, after a step in `dir` onto `cell`, the cell to one side is best reached from here.
    fn is_forced(&self, cell: CellPos, dir: Dir, side: Dir) -> bool {
        self.grid.can_step(cell, side) && !self.grid.can_cut(cell.step(dir.opposite()), dir, side)
    }

    fn run(&self, mut cell: CellPos, dir: Dir) -> Option<CellPos> {
        while self.grid.can_step(cell, dir) {
            cell = cell.step(dir);
            let turns = [dir.turned(1), dir.turned(3)].into_iter().any(|side| {
                if self.sweeps(dir) { self.run(cell, side).is_some() } else { self.is_forced(cell, dir, side) }
            });
            if turns || cell == self.goal {
                return Some(cell);
            }
        }
        None
    }

    fn run_diagonally(&self, mut cell: CellPos, a: Dir, b: Dir) -> Option<CellPos> {
        while self.grid.can_cut(cell, a, b) {
            cell = cell.step(a).step(b);
            if cell == self.goal || self.run(cell, a).is_some() || self.run(cell, b).is_some() {
                return Some(cell);
            }
        }
        None
    }
}
