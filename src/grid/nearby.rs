//! A quick test that rules out most cells as being near any of a few.

use super::{CellPos, Dir};

/// A Bloom filter with one bit for each cell of a 64×64 tile that repeats over the board.
#[derive(Clone, Debug)]
pub(crate) struct NearbyFilter([u64; 64]);

impl NearbyFilter {
    pub const EMPTY: Self = Self([0; 64]);

    pub fn add(&mut self, cell: CellPos) {
        for near in Dir::ALL.map(|dir| cell.step(dir)).into_iter().chain([cell]) {
            self.0[near.y as usize % 64] |= 1 << (near.x as usize % 64);
        }
    }

    /// If it is false, neither the cell nor any of its four neighbours was added.
    #[inline]
    pub fn may_be_near(&self, cell: CellPos) -> bool {
        self.0[cell.y as usize % 64] >> (cell.x as usize % 64) & 1 == 1
    }
}

impl Default for NearbyFilter {
    fn default() -> Self {
        Self::EMPTY
    }
}
