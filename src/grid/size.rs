//! A board's dimensions, and the limits on them.

use std::{fmt, str::FromStr};

use super::{CellPos, Dir, Edge};

/// The longest side of any board.
pub(crate) const MAX_SIDE: u32 = 4096;
/// The longest side of a board in a game, where every cell is an entity.
pub(crate) const MAX_GAME_SIDE: u32 = 2048;

/// A board's width and height, each from 1 to 4096.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: i32,
    height: i32,
}

/// Dimensions that no board can have.
#[derive(Clone, Debug, thiserror::Error)]
#[error("a board of {width}x{height} cells is out of range: each side goes from 1 to {MAX_SIDE}")]
pub struct SizeError {
    width: usize,
    height: usize,
}

impl Size {
    /// Checks the dimensions against the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let fits = |side| (1..=MAX_SIDE as usize).contains(&side);
        if fits(width) && fits(height) {
            Ok(Self { width: width as i32, height: height as i32 })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// Whether a cell is on the board.
    pub const fn contains(self, pos: CellPos) -> bool {
        pos.x >= 0 && pos.y >= 0 && pos.x < self.width && pos.y < self.height
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = CellPos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| CellPos::new(x, y)))
    }

    /// Every edge between two cells of the board.
    pub(crate) fn edges(self) -> impl Iterator<Item = Edge> {
        self.cells()
            .flat_map(|pos| [Edge::new(pos, Dir::Right), Edge::new(pos, Dir::Down)])
            .filter(move |&edge| self.contains_edge(edge))
    }

    pub(crate) const fn contains_edge(self, edge: Edge) -> bool {
        self.contains(edge.first()) && self.contains(edge.cells()[1])
    }

    pub(crate) const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(crate) const fn index(self, pos: CellPos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    pub(crate) const fn pos(self, index: usize) -> CellPos {
        CellPos::new(index as i32 % self.width, index as i32 / self.width)
    }

    pub(crate) const fn bottom_right(self) -> CellPos {
        CellPos::new(self.width - 1, self.height - 1)
    }

    pub(crate) const fn longest_side(self) -> u32 {
        (if self.width > self.height { self.width } else { self.height }) as u32
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = text
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some((w.trim().parse().ok()?, h.trim().parse().ok()?)))
            .ok_or("write a size as WIDTHxHEIGHT, such as 30x20")?;
        Self::new(width, height).map_err(|error| error.to_string())
    }
}
