//! Straight runs as bit sets, so that finding where one ends reads 64 cells at a time.

use super::textbook::with_diagonals;
use crate::grid::{CellPos, Dir, Grid, Size};

/// For each direction, where a run ends: at a wall, or on a marked cell.
#[derive(Debug)]
pub(super) struct Runs {
    size: Size,
    /// Each cell's exits, and above them its diagonals. Diagonal `d` lies clockwise of direction `d`.
    ways: Vec<u8>,
    /// Words of cells that end a run, each beside the word of those that are marked. Every
    /// direction lays the board out so that its runs go towards higher bits.
    lanes: [Vec<[u64; 2]>; 4],
}

impl Runs {
    /// `marks` gives, from an open cell and its ways, the bits of the directions whose runs end on it.
    pub fn new(grid: &Grid, marks: impl Fn(CellPos, u8) -> u8) -> Self {
        let (size, exits) = (grid.size(), grid.exits());
        let ways = (0..size.area()).map(|index| with_diagonals(exits, index, size.width() as usize)).collect();
        let mut runs = Self { size, ways, lanes: Dir::ALL.map(|_| vec![[0; 2]; size.area().div_ceil(64)]) };
        for cell in size.cells().filter(|&cell| grid.is_open(cell)) {
            let ways = runs.ways(cell);
            let marks = marks(cell, ways);
            for dir in Dir::ALL.into_iter().filter(|dir| (marks | !ways) & dir.bit() != 0) {
                let place = runs.place(cell, dir);
                let word = &mut runs.lanes[dir as usize][place / 64];
                word[0] |= 1 << (place % 64);
                word[1] |= u64::from(marks & dir.bit() != 0) << (place % 64);
            }
        }
        runs
    }

    #[inline]
    pub fn ways(&self, cell: CellPos) -> u8 {
        self.ways[self.size.index(cell)]
    }

    /// A cell's bit in the layout of a direction. One step on is one more.
    #[inline]
    pub fn place(&self, cell: CellPos, dir: Dir) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        (match dir {
            Dir::Right => cell.y * width + cell.x,
            Dir::Left => cell.y * width + width - 1 - cell.x,
            Dir::Down => cell.x * height + cell.y,
            Dir::Up => cell.x * height + height - 1 - cell.y,
        }) as usize
    }

    /// The steps in a run from a place whose way is open, and whether it ends on a mark.
    #[inline]
    pub fn run(&self, place: usize, dir: Dir) -> (usize, bool) {
        let lane = &self.lanes[dir as usize];
        let mut word = (place + 1) / 64;
        let mut ends = lane[word][0] & u64::MAX << ((place + 1) % 64);
        while ends == 0 {
            word += 1;
            ends = lane[word][0];
        }
        let bit = ends.trailing_zeros();
        (word * 64 + bit as usize - place, lane[word][1] >> bit & 1 == 1)
    }
}

/// The bits of the corners round a cell that have both sides open but cannot be cut.
#[inline]
pub(super) fn corners(ways: u8) -> u8 {
    let exits = ways & 15;
    exits & (exits >> 1 | exits << 3) & !(ways >> 4)
}

#[inline]
pub(super) fn ahead(cell: CellPos, dir: Dir, steps: usize) -> CellPos {
    let (dx, dy) = dir.delta();
    cell.offset(dx * steps as i32, dy * steps as i32)
}
