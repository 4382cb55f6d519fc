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

    /// Each end of a link pays half of its mud, so that the cost is the same in both directions.
    #[inline]
    pub fn link_cost(&self, grid: &Grid, a: CellPos, b: CellPos) -> u64 {
        let mud = if grid.has_terrain() && a != b { u64::from(grid.cost(a)) + u64::from(grid.cost(b)) - 2 } else { 0 };
        self.moves.heuristic().estimate(a, b).0 + mud * (Cost::STRAIGHT.0 / 2)
    }

    /// Calls `visit` with each subgoal that `from` is linked to.
    ///
    /// It scans straight out from `from`. It then sweeps along each diagonal, or up and down in four
    /// directions, and scans to both sides from each cell of the sweep.
    pub fn each_linked(&self, grid: &Grid, from: CellPos, mut visit: impl FnMut(CellPos)) {
        // Visits the subgoal that ends a straight run, if it is within `limit` steps, and returns the
        // number of clear steps. That number limits the next scan of a sweep, because a shortest path
        // to anything further goes by some other subgoal.
        let mut scan = |cell: CellPos, dir: Dir, limit: usize| {
            if self.runs.open_steps(cell) & dir.bit() == 0 || limit == 0 {
                return 0;
            }
            let (steps, ends_on_subgoal) = self.runs.run_length(self.runs.bit_index(cell, dir), dir);
            if ends_on_subgoal && steps <= limit {
                visit(ahead(cell, dir, steps));
            }
            limit.min(steps - usize::from(ends_on_subgoal))
        };
        let clear_steps = Dir::ALL.map(|dir| scan(from, dir, usize::MAX));

        let is_diagonal = self.moves == Moves::Eight;
        let mut diagonal_subgoals = [None; 4];
        for dir in Dir::ALL {
            if !is_diagonal && dir.is_horizontal() {
                continue;
            }
            let sweep_bit = if is_diagonal { dir.bit() << 4 } else { dir.bit() };
            let sides = [if is_diagonal { dir } else { dir.turned(3) }, dir.turned(1)];
            let mut limits = sides.map(|side| clear_steps[side as usize]);

            let mut cell = from;
            while self.runs.open_steps(cell) & sweep_bit != 0 {
                cell = if is_diagonal { cell.step(sides[0]).step(sides[1]) } else { cell.step(dir) };
                if self.node_at(grid, cell).is_some() {
                    // A subgoal straight above or below was visited by the first scans.
                    if is_diagonal {
                        diagonal_subgoals[dir as usize] = Some(cell);
                    }
                    break;
                }
                limits = [0, 1].map(|side| scan(cell, sides[side], limits[side]));
            }
        }

        for cell in diagonal_subgoals.into_iter().flatten() {
            visit(cell);
        }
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
