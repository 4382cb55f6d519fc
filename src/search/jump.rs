//! Jump point search's successors.
//!
//! Of equally short paths only one is followed: the one that takes its sweeping steps first.
//! Sweeping steps are diagonal in eight directions and vertical in four. Any other run goes
//! straight on until a wall's end opens a turn that no such path could have taken earlier.
//! The rules ask only which steps are open, so they hold for thin walls too.

use super::{
    Cost, Moves,
    runs::{Runs, ahead, corners},
};
use crate::grid::{CellPos, Dir, Grid};

/// Marks the cells on which a straight run has to offer a turn.
pub(super) fn jump_points(grid: &Grid) -> Runs {
    Runs::new(grid, |_, ways| Dir::ALL.into_iter().filter(|&dir| forced(ways, dir) != 0).map(Dir::bit).sum())
}

/// The sides that, after a step in `dir` onto a cell with these ways, are best reached from it.
#[inline]
fn forced(ways: u8, dir: Dir) -> u8 {
    let corners = corners(ways);
    let (right, behind, left) = (dir.turned(1), dir.opposite(), dir.turned(3));
    corners & right.bit() | (u8::from(corners & behind.bit() != 0) * left.bit())
}

pub(super) struct Jumper<'a> {
    runs: &'a Runs,
    goal: CellPos,
    /// The goal's place in the layout of each direction.
    goals: [usize; 4],
    moves: Moves,
}

impl<'a> Jumper<'a> {
    pub fn new(runs: &'a Runs, goal: CellPos, moves: Moves) -> Self {
        Self { runs, goal, goals: Dir::ALL.map(|dir| runs.place(goal, dir)), moves }
    }

    /// Calls `visit` with each jump point after `cell`, and the cost of getting there.
    #[inline]
    pub fn each_jump(&self, cell: CellPos, parent: CellPos, mut visit: impl FnMut(CellPos, Cost)) {
        let ways = self.runs.ways(cell);
        let across = (cell.x != parent.x).then_some(if cell.x > parent.x { Dir::Right } else { Dir::Left });
        let along = (cell.y != parent.y).then_some(if cell.y > parent.y { Dir::Down } else { Dir::Up });
        let straight = match (across, along) {
            (None, None) => 15,
            (Some(a), Some(b)) => a.bit() | b.bit(),
            (None, Some(dir)) if self.moves == Moves::Four => 15 ^ dir.opposite().bit(),
            (Some(dir), None) | (None, Some(dir)) => dir.bit() | forced(ways, dir),
        };
        let diagonal = if self.moves == Moves::Eight { straight & (straight >> 1 | straight << 3) } else { 0 };
        let mut open = ways & (straight | diagonal << 4);
        while open != 0 {
            let way = open.trailing_zeros() as usize;
            open &= open - 1;
            let dir = Dir::ALL[way % 4];
            let jump = match (way, dir) {
                (4.., Dir::Up) => self.sweep(cell, Dir::Up, true),
                (4.., Dir::Right) => self.sweep(cell, Dir::Right, true),
                (4.., Dir::Down) => self.sweep(cell, Dir::Down, true),
                (4.., Dir::Left) => self.sweep(cell, Dir::Left, true),
                _ if self.moves == Moves::Four && !dir.is_horizontal() => self.sweep(cell, dir, false),
                _ => self.run(cell, dir).map(|steps| (ahead(cell, dir, steps), Cost::STRAIGHT * steps as u32)),
            };
            if let Some((point, cost)) = jump {
                visit(point, cost);
            }
        }
    }

    /// The steps to the goal or a jump point, from a cell whose way is open.
    #[inline(always)]
    fn run(&self, cell: CellPos, dir: Dir) -> Option<usize> {
        let place = self.runs.place(cell, dir);
        let ((steps, is_marked), to_goal) = (self.runs.run(place, dir), self.goals[dir as usize].wrapping_sub(place));
        if to_goal <= steps { Some(to_goal) } else { is_marked.then_some(steps) }
    }

    /// Steps in `dir`, or on the diagonal clockwise of it, until a straight run leads somewhere.
    /// Always inlined, so that each direction gets a loop of its own.
    #[inline(always)]
    fn sweep(&self, mut cell: CellPos, dir: Dir, is_diagonal: bool) -> Option<(CellPos, Cost)> {
        let (a, b) = (if is_diagonal { dir } else { dir.turned(3) }, dir.turned(1));
        let (way, length) = if is_diagonal { (dir.bit() << 4, Cost::DIAGONAL) } else { (dir.bit(), Cost::STRAIGHT) };
        for steps in 1.. {
            cell = if is_diagonal { cell.step(a).step(b) } else { cell.step(dir) };
            let ways = self.runs.ways(cell);
            if cell == self.goal
                || (ways & a.bit() != 0 && self.run(cell, a).is_some())
                || (ways & b.bit() != 0 && self.run(cell, b).is_some())
            {
                return Some((cell, length * steps));
            } else if ways & way == 0 {
                break;
            }
        }
        None
    }
}
