//! Cells, directions and the edges between cells.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A cell's coordinates, from 0 at the top left. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct CellPos {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl CellPos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction, which may be off the board.
    pub const fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.delta();
        self.offset(dx, dy)
    }

    /// The number of straight steps to `other` on an empty board.
    pub const fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The direction of `other`, if it is one straight step away.
    #[inline]
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        // Which way a path turns is hard to predict, so this does not try each in turn.
        let quarters =
            usize::from(other.x > self.x) + 2 * usize::from(other.y > self.y) + 3 * usize::from(other.x < self.x);
        (self.manhattan(other) == 1).then(|| Dir::ALL[quarters % 4])
    }

    pub(crate) const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// A cell on a board in 24 bits, which sort as a page is read and unpack without dividing.
    pub(crate) const fn packed(self) -> u32 {
        (self.y << 12 | self.x) as u32
    }

    /// Whether it is on the largest board.
    pub(crate) const fn can_be_packed(self) -> bool {
        (self.x | self.y) >> 12 == 0
    }

    pub(crate) const fn unpacked(bits: u32) -> Self {
        Self::new((bits & 0xfff) as i32, (bits >> 12 & 0xfff) as i32)
    }

    /// A key that sorts cells as a page is read.
    pub(crate) const fn reading_order(self) -> (i32, i32) {
        (self.y, self.x)
    }
}

impl From<[i32; 2]> for CellPos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<CellPos> for [i32; 2] {
    fn from(pos: CellPos) -> Self {
        [pos.x, pos.y]
    }
}

impl fmt::Display for CellPos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for CellPos {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim_matches(['(', ')', '[', ']', ' '])
            .split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| "write a cell as X,Y, such as 3,0".into())
    }
}

/// One of the four directions that agents move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// Up the screen: `y` falls.
    Up,
    /// `x` grows.
    Right,
    /// Down the screen: `y` grows.
    Down,
    /// `x` falls.
    Left,
}

impl Dir {
    /// Every direction, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// `u`, `r`, `d` or `l`.
    pub const fn letter(self) -> char {
        ['u', 'r', 'd', 'l'][self as usize]
    }

    pub(crate) const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        DELTAS[self as usize]
    }

    /// This direction after some quarter turns clockwise.
    pub(crate) const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The line between two neighbouring cells, where a thin wall can stand.
///
/// Both cells name the same edge:
///
/// ```
/// use starhoard::grid::{CellPos, Dir, Edge};
///
/// let from_the_left = Edge::new(CellPos::new(0, 0), Dir::Right);
/// assert_eq!(from_the_left, Edge::new(CellPos::new(1, 0), Dir::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edge {
    cell: CellPos,
    below: bool,
}

impl Edge {
    /// The edge on one side of a cell.
    pub const fn new(cell: CellPos, side: Dir) -> Self {
        let cell = match side {
            Dir::Up | Dir::Left => cell.step(side),
            Dir::Down | Dir::Right => cell,
        };
        Self { cell, below: !side.is_horizontal() }
    }

    /// The two cells that it divides, the upper or left one first.
    pub const fn cells(self) -> [CellPos; 2] {
        [self.cell, self.cell.step(self.side())]
    }

    pub(crate) const fn first(self) -> CellPos {
        self.cell
    }

    /// Which side of the first cell it is on: right or down.
    pub(crate) const fn side(self) -> Dir {
        if self.below { Dir::Down } else { Dir::Right }
    }
}
