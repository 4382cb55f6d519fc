//! What a search answers.

use std::fmt;

use super::Cost;
use crate::{
    grid::{CellPos, Dir},
    language::tr,
};

/// What a search found, and the work that it took.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Every cell from the start to the goal, or none if no path was found.
    pub path: Vec<CellPos>,
    /// The cost of the path.
    pub cost: Option<Cost>,
    /// Cells ever put on the open list, the start aside.
    pub analysed: usize,
    /// Cells taken from the open list, the goal too.
    pub expanded: usize,
    /// Set when the search stopped without learning whether a path exists.
    pub refusal: Option<Refusal>,
    /// The rising indices in `path` of portals whose twin comes next, with no move in between.
    pub(super) portals: Vec<usize>,
}

impl Outcome {
    pub(super) fn refused(refusal: Refusal) -> Self {
        Self { refusal: Some(refusal), ..Self::default() }
    }

    /// The number of moves in the path.
    pub fn steps(&self) -> Option<usize> {
        self.path.len().checked_sub(1 + self.portals.len())
    }

    /// The moves as the letters `u`, `d`, `l` and `r`. `None` with no path, or with a diagonal in it.
    pub fn actions(&self) -> Option<String> {
        Some(self.directions()?.into_iter().map(Dir::letter).collect())
    }

    /// The direction of each move. `None` with no path, or with a diagonal in it.
    pub(crate) fn directions(&self) -> Option<Vec<Dir>> {
        (0..self.path.len().checked_sub(1)?)
            .filter(|index| self.portals.binary_search(index).is_err())
            .map(|index| self.path[index].dir_to(self.path[index + 1]))
            .collect()
    }
}

/// Why a search cannot handle a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Jump points skip cells, which is sound only if all cost the same.
    UnevenCosts,
    /// A wall follower was asked for diagonals.
    Diagonals,
    /// A wall follower came back to where it had been.
    Circled,
    /// The search cannot keep track of keys and plates, or was asked for diagonals among them.
    Fixtures,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnevenCosts => tr!("search-refusal-uneven-costs"),
            Self::Diagonals => tr!("search-refusal-diagonals"),
            Self::Circled => tr!("search-refusal-circled"),
            Self::Fixtures => tr!("search-refusal-fixtures"),
        })
    }
}

impl std::error::Error for Refusal {}
