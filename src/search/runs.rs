//! Straight runs as bit sets, so that finding where one ends reads 64 cells at a time.

use super::textbook::with_diagonals;
use crate::grid::{CellPos, Dir, Grid, Size};

// The two words that describe 64 cells: those that end a run, and those of them that are marked.
const ENDS: usize = 0;
const MARKED: usize = 1;

/// For each direction, where a run ends: at a wall, or on a marked cell.
#[derive(Debug)]
pub(super) struct Runs {
    size: Size,
    open_steps: Vec<u8>,
    /// Each direction has its own layout of the board, in which its runs go towards higher bits.
    bitmaps: [Vec<[u64; 2]>; 4],
}

impl Runs {
    /// `marks` takes an open cell and its open steps, and returns a bit for each direction whose runs end on it.
    pub fn new(grid: &Grid, marks: impl Fn(CellPos, u8) -> u8) -> Self {
        let size = grid.size();
        let exits = grid.exits();
        let mut runs = Self {
            size,
            open_steps: (0..size.area()).map(|index| with_diagonals(exits, index, size.width() as usize)).collect(),
            bitmaps: Dir::ALL.map(|_| vec![[0; 2]; size.area().div_ceil(64)]),
        };

        for cell in size.cells().filter(|&cell| grid.is_open(cell)) {
            let open_steps = runs.open_steps(cell);
            let marked_dirs = marks(cell, open_steps);
            let ending_dirs = marked_dirs | !open_steps;
            for dir in Dir::ALL.into_iter().filter(|dir| ending_dirs & dir.bit() != 0) {
                let bit_index = runs.bit_index(cell, dir);
                let is_marked = marked_dirs & dir.bit() != 0;
                let words = &mut runs.bitmaps[dir as usize][bit_index / 64];
                words[ENDS] |= 1 << (bit_index % 64);
                words[MARKED] |= u64::from(is_marked) << (bit_index % 64);
            }
        }
        runs
    }

    /// The steps that are open from a cell: four bits for the straight ones, and above them four for the
    /// diagonals. Diagonal `d` lies clockwise of direction `d`.
    #[inline]
    pub fn open_steps(&self, cell: CellPos) -> u8 {
        self.open_steps[self.size.index(cell)]
    }

    /// The index of a cell's bit in the layout of a direction. A step in that direction adds one to it.
    #[inline]
    pub fn bit_index(&self, cell: CellPos, dir: Dir) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        let bit_index = match dir {
            Dir::Right => cell.y * width + cell.x,
            Dir::Left => cell.y * width + width - 1 - cell.x,
            Dir::Down => cell.x * height + cell.y,
            Dir::Up => cell.x * height + height - 1 - cell.y,
        };
        bit_index as usize
    }

    /// The length of the run from the cell whose bit index is `start`, and whether it ends on a marked cell.
    ///
    /// The first step must be open.
    #[inline]
    pub fn run_length(&self, start: usize, dir: Dir) -> (usize, bool) {
        let bitmap = &self.bitmaps[dir as usize];
        let first = start + 1;
        let mut word = first / 64;
        let mut ends = bitmap[word][ENDS] & (u64::MAX << (first % 64));
        while ends == 0 {
            word += 1;
            ends = bitmap[word][ENDS];
        }

        let bit = ends.trailing_zeros();
        let steps = word * 64 + bit as usize - start;
        let is_marked = (bitmap[word][MARKED] >> bit) & 1 == 1;
        (steps, is_marked)
    }
}

/// A bit for each diagonal that is blocked although both of its sides are open. A wall ends at such a corner.
#[inline]
pub(super) fn corners(open_steps: u8) -> u8 {
    let straight = open_steps & 0b1111;
    let next_clockwise = (straight >> 1) | (straight << 3);
    let diagonals = open_steps >> 4;
    straight & next_clockwise & !diagonals
}

/// The cell that lies `steps` steps from `cell`.
#[inline]
pub(super) fn ahead(cell: CellPos, dir: Dir, steps: usize) -> CellPos {
    let (dx, dy) = dir.delta();
    cell.offset(dx * steps as i32, dy * steps as i32)
}
