//! The subgoal graph. A shortest path bends only at the ends of walls, so those cells are its
//! nodes. Two are linked if no wall and no other subgoal lies between them.

use crate::{
    grid::{CellPos, Dir, Grid},
    search::{
        Cost, Moves,
        runs::{Runs, ahead, corners},
        steps::extend_line,
    },
};

const NOT_A_SUBGOAL: u32 = u32::MAX;
const ALL_DIRECTIONS: u8 = 0b1111;

#[derive(Debug)]
pub(super) struct Subgoals {
    pub moves: Moves,
    /// The cell of each node.
    pub cells: Vec<CellPos>,
    /// The node on each cell of the board.
    node_by_cell: Vec<u32>,
    /// Straight runs, which end at walls and on subgoals.
    runs: Runs,
}

impl Subgoals {
    pub fn new(grid: &Grid, moves: Moves) -> Self {
        // Mud and the cells round it are nodes too, so that a link crosses only plain floor.
        let is_near_mud =
            |cell: CellPos| grid.has_terrain() && (0..9).any(|n| grid.cost(cell.offset(n % 3 - 1, n / 3 - 1)) > 1);
        let is_subgoal = |cell: CellPos, open_steps: u8| corners(open_steps) != 0 || is_near_mud(cell);

        let runs = Runs::new(grid, |cell, open_steps| if is_subgoal(cell, open_steps) { ALL_DIRECTIONS } else { 0 });
        let cells =
            grid.size().cells().filter(|&cell| grid.is_open(cell) && is_subgoal(cell, runs.open_steps(cell))).collect();

        let mut subgoals = Self { moves, cells, node_by_cell: vec![NOT_A_SUBGOAL; grid.size().area()], runs };
        subgoals.index_cells(grid);
        subgoals
    }

    /// `order` gives each node's old number.
    pub fn renumber(&mut self, grid: &Grid, order: &[u32]) {
        self.cells = order.iter().map(|&old| self.cells[old as usize]).collect();
        self.index_cells(grid);
    }

    fn index_cells(&mut self, grid: &Grid) {
        for (node, &cell) in self.cells.iter().enumerate() {
            self.node_by_cell[grid.size().index(cell)] = node as u32;
        }
    }

    pub fn node_at(&self, grid: &Grid, cell: CellPos) -> Option<u32> {
        let node = self.node_by_cell[grid.size().index(cell)];
        (node != NOT_A_SUBGOAL).then_some(node)
    }

    /// The cost between two cells of an empty board.
    #[inline(always)]
    pub fn distance(&self, a: CellPos, b: CellPos) -> u64 {
        let (dx, dy) = (u64::from(a.x.abs_diff(b.x)), u64::from(a.y.abs_diff(b.y)));
        let saved_by_diagonal = if self.moves == Moves::Eight { 2 * Cost::STRAIGHT.0 - Cost::DIAGONAL.0 } else { 0 };
        Cost::STRAIGHT.0 * (dx + dy) - saved_by_diagonal * dx.min(dy)
    }

    /// Each end of a link pays half of its mud, so that the cost is the same in both directions.
    #[inline]
    pub fn link_cost(&self, grid: &Grid, a: CellPos, b: CellPos) -> u64 {
        let mud = if grid.has_terrain() && a != b { u64::from(grid.cost(a)) + u64::from(grid.cost(b)) - 2 } else { 0 };
        self.distance(a, b) + mud * (Cost::STRAIGHT.0 / 2)
    }

    /// Calls `visit` with each subgoal that `from` is linked to.
    ///
    /// It scans straight out from `from`. It then sweeps along each diagonal, or up and down in four
    /// directions, and scans to both sides from each cell of the sweep.
    #[inline]
    pub fn each_linked(&self, grid: &Grid, from: CellPos, mut visit: impl FnMut(CellPos)) {
        let clear_steps = Dir::ALL.map(|dir| self.scan(from, dir, usize::MAX, &mut visit));
        if self.moves == Moves::Four {
            self.sweep(grid, from, Dir::Up, false, clear_steps, &mut visit);
            self.sweep(grid, from, Dir::Down, false, clear_steps, &mut visit);
            return;
        }
        // Each direction is spelt out, so that it gets a loop of its own.
        let ends = [
            self.sweep(grid, from, Dir::Up, true, clear_steps, &mut visit),
            self.sweep(grid, from, Dir::Right, true, clear_steps, &mut visit),
            self.sweep(grid, from, Dir::Down, true, clear_steps, &mut visit),
            self.sweep(grid, from, Dir::Left, true, clear_steps, &mut visit),
        ];
        ends.into_iter().flatten().for_each(visit);
    }

    /// Steps in `dir`, or on the diagonal clockwise of it, and scans to both sides. Returns the subgoal that it ends on.
    #[inline(always)]
    fn sweep(
        &self,
        grid: &Grid,
        mut cell: CellPos,
        dir: Dir,
        is_diagonal: bool,
        clear_steps: [usize; 4],
        visit: &mut impl FnMut(CellPos),
    ) -> Option<CellPos> {
        let sweep_bit = if is_diagonal { dir.bit() << 4 } else { dir.bit() };
        let (a, b) = (if is_diagonal { dir } else { dir.turned(3) }, dir.turned(1));
        let (mut limit_a, mut limit_b) = (clear_steps[a as usize], clear_steps[b as usize]);
        while self.runs.open_steps(cell) & sweep_bit != 0 {
            cell = if is_diagonal { cell.step(a).step(b) } else { cell.step(dir) };
            if self.is_subgoal(grid, cell) {
                return Some(cell);
            }
            limit_a = self.scan(cell, a, limit_a, visit);
            limit_b = self.scan(cell, b, limit_b, visit);
        }
        None
    }

    /// Visits the subgoal that ends a straight run, if it is within `limit` steps, and returns the
    /// number of clear steps. That number limits the next scan of a sweep, because a shortest path
    /// to anything further goes by some other subgoal.
    #[inline(always)]
    fn scan(&self, cell: CellPos, dir: Dir, limit: usize, visit: &mut impl FnMut(CellPos)) -> usize {
        if self.runs.open_steps(cell) & dir.bit() == 0 || limit == 0 {
            return 0;
        }
        let (steps, ends_on_subgoal) = self.runs.run_length(self.runs.bit_index(cell, dir), dir);
        if ends_on_subgoal && steps <= limit {
            visit(ahead(cell, dir, steps));
        }
        limit.min(steps - usize::from(ends_on_subgoal))
    }

    /// With no mud it reads the byte that a sweep needs anyway.
    #[inline(always)]
    fn is_subgoal(&self, grid: &Grid, cell: CellPos) -> bool {
        if grid.has_terrain() { self.node_at(grid, cell).is_some() } else { corners(self.runs.open_steps(cell)) != 0 }
    }

    /// Where a link from `from` turns. It goes diagonally first, or vertically first in four directions.
    #[inline]
    pub fn bend(&self, from: CellPos, to: CellPos) -> CellPos {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let diagonal_steps = dx.abs().min(dy.abs());
        match self.moves {
            Moves::Four => from.offset(0, dy),
            Moves::Eight => from.offset(dx.signum() * diagonal_steps, dy.signum() * diagonal_steps),
        }
    }

    /// The path with one bend, if it is open and crosses no mud.
    pub fn direct_path(&self, grid: &Grid, from: CellPos, to: CellPos) -> Option<Vec<CellPos>> {
        /// The bit of the step to each cell of a 3×3 square from its middle, in reading order.
        const STEP_BITS: [u8; 9] = [128, 1, 16, 8, 0, 2, 64, 4, 32];

        let bend = self.bend(from, to);
        let mut cell = from;
        for end in [bend, to] {
            let (dx, dy) = ((end.x - cell.x).signum(), (end.y - cell.y).signum());
            let step_bit = STEP_BITS[(dy * 3 + dx + 4) as usize];
            while cell != end {
                let is_blocked = self.runs.open_steps(cell) & step_bit == 0;
                if is_blocked || (cell != from && grid.cost(cell) > 1) {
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
