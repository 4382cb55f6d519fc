//! The subgoal graph. A shortest path bends only at the ends of walls, so those cells are its
//! nodes, and two are linked when nothing lies between them.

use crate::{
    grid::{CellPos, Dir, Grid},
    search::{
        Cost, Moves,
        runs::{Runs, ahead, corners},
        steps::extend_line,
    },
};

const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Subgoals {
    pub moves: Moves,
    pub cells: Vec<CellPos>,
    /// Each cell's place in `cells`.
    numbers: Vec<u32>,
    runs: Runs,
}

impl Subgoals {
    pub fn new(grid: &Grid, moves: Moves) -> Self {
        // Mud and the cells round it are nodes too, so that all a link crosses is plain floor.
        let is_muddy =
            |cell: CellPos| grid.has_terrain() && (0..9).any(|n| grid.cost(cell.offset(n % 3 - 1, n / 3 - 1)) > 1);
        let is_subgoal = |cell, ways| corners(ways) != 0 || is_muddy(cell);
        let runs = Runs::new(grid, |cell, ways| if is_subgoal(cell, ways) { 15 } else { 0 });
        let cells =
            grid.size().cells().filter(|&cell| grid.is_open(cell) && is_subgoal(cell, runs.ways(cell))).collect();
        let mut subgoals = Self { moves, cells, numbers: vec![NONE; grid.size().area()], runs };
        subgoals.renumber(grid);
        subgoals
    }

    /// Follows a change in the order of `cells`.
    pub fn renumber(&mut self, grid: &Grid) {
        (0..).zip(&self.cells).for_each(|(number, &cell)| self.numbers[grid.size().index(cell)] = number);
    }

    pub fn number(&self, grid: &Grid, cell: CellPos) -> Option<u32> {
        Some(self.numbers[grid.size().index(cell)]).filter(|&number| number != NONE)
    }

    /// The cost of a link. Each end pays half of its mud, so that it is the same both ways.
    #[inline]
    pub fn cost(&self, grid: &Grid, a: CellPos, b: CellPos) -> u64 {
        let mud = if grid.has_terrain() && a != b { u64::from(grid.cost(a)) + u64::from(grid.cost(b)) - 2 } else { 0 };
        self.moves.heuristic().estimate(a, b).0 + mud * (Cost::STRAIGHT.0 / 2)
    }

    /// Calls `visit` with each subgoal that `from` is linked to.
    pub fn each_link(&self, grid: &Grid, from: CellPos, mut visit: impl FnMut(CellPos)) {
        // Beyond what the run before it cleared, a shortest path goes by some other subgoal.
        let mut run = |cell: CellPos, dir: Dir, limit: usize| {
            if self.runs.ways(cell) & dir.bit() == 0 || limit == 0 {
                return 0;
            }
            let (steps, is_subgoal) = self.runs.run(self.runs.place(cell, dir), dir);
            if is_subgoal && steps <= limit {
                visit(ahead(cell, dir, steps));
            }
            limit.min(steps - usize::from(is_subgoal))
        };
        let clear = Dir::ALL.map(|dir| run(from, dir, usize::MAX));
        let mut ends = [None; 4];
        for dir in Dir::ALL {
            let is_diagonal = self.moves == Moves::Eight;
            let sides = [if is_diagonal { dir } else { dir.turned(3) }, dir.turned(1)];
            let (mut cell, mut limits) = (from, sides.map(|side| clear[side as usize]));
            let way = if is_diagonal { dir.bit() << 4 } else { dir.bit() * u8::from(!dir.is_horizontal()) };
            while self.runs.ways(cell) & way != 0 {
                cell = if is_diagonal { cell.step(sides[0]).step(sides[1]) } else { cell.step(dir) };
                if self.number(grid, cell).is_some() {
                    ends[dir as usize] = is_diagonal.then_some(cell);
                    break;
                }
                limits = [0, 1].map(|side| run(cell, sides[side], limits[side]));
            }
        }
        ends.into_iter().flatten().for_each(visit);
    }

    /// Where a link from `from` turns: it goes diagonally first, or in four directions up or down.
    #[inline]
    pub fn bend(&self, from: CellPos, to: CellPos) -> CellPos {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let steps = dx.abs().min(dy.abs());
        match self.moves {
            Moves::Four => from.offset(0, dy),
            Moves::Eight => from.offset(dx.signum() * steps, dy.signum() * steps),
        }
    }

    /// The path with one bend, if it is open and crosses no mud.
    pub fn direct(&self, grid: &Grid, from: CellPos, to: CellPos) -> Option<Vec<CellPos>> {
        const WAYS: [u8; 9] = [128, 1, 16, 8, 0, 2, 64, 4, 32];

        let (bend, mut cell) = (self.bend(from, to), from);
        for end in [bend, to] {
            let (dx, dy) = ((end.x - cell.x).signum(), (end.y - cell.y).signum());
            while cell != end {
                if self.runs.ways(cell) & WAYS[(dy * 3 + dx + 4) as usize] == 0 || (cell != from && grid.cost(cell) > 1)
                {
                    return None;
                }
                cell = cell.offset(dx, dy);
            }
        }
        let mut path = vec![from];
        extend_line(&mut path, from, bend);
        extend_line(&mut path, bend, to);
        Some(path)
    }
}
