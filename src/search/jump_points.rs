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
use crate::grid::{CellPos, Dir, Grid, Size};

/// The tables for one board.
#[derive(Debug)]
pub(super) struct JumpPoints {
    size: Size,
    /// Marked on the cells where a straight run has to offer a turn.
    runs: Runs,
    /// Each cell's ways, and the directions in which a run from it ends on a mark. Most runs end at
    /// a wall, and so need not be read at all.
    cells: Vec<[u8; 2]>,
}

impl JumpPoints {
    pub fn new(grid: &Grid) -> Self {
        let runs = Runs::new(grid, |_, open_steps| {
            Dir::ALL.into_iter().filter(|&dir| forced(open_steps, dir) != 0).map(Dir::bit).sum()
        });
        let size = grid.size();
        let mut cells: Vec<_> = size.cells().map(|cell| [runs.open_steps(cell), 0]).collect();
        let mut look = |index: usize, dir: Dir| {
            if cells[index][0] & dir.bit() != 0 {
                let (dx, dy) = dir.delta();
                let [open_steps, marked_runs] = cells[index.wrapping_add_signed((dy * size.width() + dx) as isize)];
                cells[index][1] |= if forced(open_steps, dir) != 0 { dir.bit() } else { marked_runs & dir.bit() };
            }
        };
        for (early, late) in (0..size.area()).zip((0..size.area()).rev()) {
            look(early, Dir::Up);
            look(early, Dir::Left);
            look(late, Dir::Down);
            look(late, Dir::Right);
        }
        Self { size, runs, cells }
    }
}

/// The sides that, after a step in `dir` onto a cell with these ways, are best reached from it.
#[inline]
fn forced(open_steps: u8, dir: Dir) -> u8 {
    let corners = corners(open_steps);
    let (right, behind, left) = (dir.turned(1), dir.opposite(), dir.turned(3));
    corners & right.bit() | (u8::from(corners & behind.bit() != 0) * left.bit())
}

/// Finds the jump points that follow a cell, in one search.
pub(super) struct JumpSuccessors<'a> {
    points: &'a JumpPoints,
    goal: CellPos,
    /// The goal's place in the layout of each direction.
    goals: [usize; 4],
    moves: Moves,
}

impl<'a> JumpSuccessors<'a> {
    pub fn new(points: &'a JumpPoints, goal: CellPos, moves: Moves) -> Self {
        Self { points, goal, goals: Dir::ALL.map(|dir| points.runs.bit_index(goal, dir)), moves }
    }

    /// Whether a straight run from a cell might meet the goal.
    #[inline(always)]
    fn is_in_line(&self, cell: CellPos) -> bool {
        cell.x == self.goal.x || cell.y == self.goal.y
    }

    /// Calls `visit` with each jump point after `cell`, and the cost of getting there.
    #[inline]
    pub fn each_jump(&self, cell: CellPos, parent: CellPos, mut visit: impl FnMut(CellPos, Cost)) {
        let [open_steps, marked_runs] = self.points.cells[self.points.size.index(cell)];
        let across = (cell.x != parent.x).then_some(if cell.x > parent.x { Dir::Right } else { Dir::Left });
        let along = (cell.y != parent.y).then_some(if cell.y > parent.y { Dir::Down } else { Dir::Up });
        let straight = match (across, along) {
            (None, None) => 15,
            (Some(a), Some(b)) => a.bit() | b.bit(),
            (None, Some(dir)) if self.moves == Moves::Four => 15 ^ dir.opposite().bit(),
            (Some(dir), None) | (None, Some(dir)) => dir.bit() | forced(open_steps, dir),
        };
        let diagonal = if self.moves == Moves::Eight { straight & (straight >> 1 | straight << 3) } else { 0 };
        let sweeping = if self.moves == Moves::Eight { 0 } else { Dir::Up.bit() | Dir::Down.bit() };
        let promising = if self.is_in_line(cell) { 15 } else { marked_runs | sweeping };
        let mut open = open_steps & (straight & promising | diagonal << 4);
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
        let (runs, place) = (&self.points.runs, self.points.runs.bit_index(cell, dir));
        let ((steps, is_marked), to_goal) = (runs.run_length(place, dir), self.goals[dir as usize].wrapping_sub(place));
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
            let [open_steps, marked_runs] = self.points.cells[self.points.size.index(cell)];
            let finds_goal = || {
                cell == self.goal
                    || [a, b].into_iter().any(|dir| open_steps & dir.bit() != 0 && self.run(cell, dir).is_some())
            };
            if marked_runs & (a.bit() | b.bit()) != 0 || (self.is_in_line(cell) && finds_goal()) {
                return Some((cell, length * steps));
            } else if open_steps & way == 0 {
                break;
            }
        }
        None
    }
}
