//! A set of a board's cells.

use super::{CellPos, Size};

/// A bit for each cell, which fills far more quickly than a hash set.
#[derive(Clone, Debug)]
pub(crate) struct CellSet {
    size: Size,
    words: Vec<u64>,
}

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.area().div_ceil(64)] }
    }

    /// Says whether the cell is on the board and was not in the set.
    pub fn insert(&mut self, cell: CellPos) -> bool {
        if !self.size.contains(cell) {
            return false;
        }
        let index = self.size.index(cell);
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    pub fn contains(&self, cell: CellPos) -> bool {
        self.size.contains(cell) && {
            let index = self.size.index(cell);
            self.words[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = CellPos> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    pub fn extend(&mut self, cells: impl Iterator<Item = CellPos>) {
        for cell in cells {
            self.insert(cell);
        }
    }
}
