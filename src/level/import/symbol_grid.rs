//! A maze whose symbols have been found, but not yet given their meanings.

use super::{Unreadable, layout::CellLayout, legend::Meaning};
#[cfg(feature = "gui")]
use crate::language::tr;
use crate::{
    grid::{CellPos, Size},
    level::{
        map::Map,
        tiles::{AGENT, BLOCK, FLOOR, PLAYER, TREASURE},
    },
};

/// The name of a blank, in a legend and in messages.
pub(super) const SPACE: &str = "space";

/// A character, a number or a colour.
#[derive(Clone, Debug, Default)]
pub(crate) struct Symbol {
    pub name: String,
    pub count: usize,
    /// Set for the symbols of a picture.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows it"))]
    pub colour: Option<[u8; 3]>,
    /// Whether it stands for the lines of a `+--+` drawing, which are walls whatever a legend says.
    pub is_line: bool,
}

impl Symbol {
    pub(super) fn named(name: &str) -> Self {
        Self { name: if name.trim().is_empty() { SPACE } else { name }.into(), ..Self::default() }
    }

    pub(super) fn character(&self) -> Option<char> {
        if self.name == SPACE { Some(' ') } else { self.name.parse().ok() }
    }

    /// A colour's or a blank's name in the current language. Any other symbol is shown as it was typed.
    #[cfg(feature = "gui")]
    pub fn shown_name(&self) -> String {
        match self.colour {
            Some(_) => tr!("import-colour", colour = self.name),
            None if self.name == SPACE => tr!("import-space").into(),
            None => self.name.clone(),
        }
    }
}

/// With thin walls, a board of n cells a side has 2n + 1 squares a side: walls and posts take the even ones.
#[derive(Clone, Debug)]
pub(crate) struct SymbolGrid {
    /// The most common comes first.
    pub symbols: Vec<Symbol>,
    /// An index into `symbols` for each square, row by row.
    squares: Vec<u8>,
    width: usize,
    size: Size,
    pub(super) has_thin_walls: bool,
    pub(super) layout: Option<CellLayout>,
    pub(super) ignored_lines: usize,
    /// The symbol in which a picture's walls were found.
    pub(super) ink: Option<String>,
}

/// How well one symbol would do as the wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct WallEvidence {
    /// It runs round the board, but for a few gaps.
    pub encloses: bool,
    /// Nearly all of the rest is one region, which reaches every side.
    pub leaves_a_maze: bool,
}

impl SymbolGrid {
    /// The size in cells of so many squares, if a board can have it.
    pub(super) fn board_size(width: usize, height: usize, has_thin_walls: bool) -> Result<Size, Unreadable> {
        let cells = |squares: usize| if has_thin_walls { squares / 2 } else { squares };
        Size::new(cells(width), cells(height)).map_err(|error| Unreadable::new(error, ""))
    }

    /// Symbols that no square has are dropped.
    pub(super) fn new(
        mut symbols: Vec<Symbol>,
        mut squares: Vec<u8>,
        width: usize,
        has_thin_walls: bool,
    ) -> Result<Self, Unreadable> {
        let size = Self::board_size(width, squares.len() / width.max(1), has_thin_walls)?;
        for &square in &squares {
            symbols[usize::from(square)].count += 1;
        }

        let mut sorted: Vec<_> = symbols.into_iter().enumerate().filter(|(_, symbol)| symbol.count > 0).collect();
        sorted.sort_by_key(|(_, symbol)| std::cmp::Reverse(symbol.count));
        let mut new_index = [0; 256];
        for (new, (old, _)) in sorted.iter().enumerate() {
            new_index[*old] = new as u8;
        }
        squares.iter_mut().for_each(|square| *square = new_index[usize::from(*square)]);

        let symbols = sorted.into_iter().map(|(_, symbol)| symbol).collect();
        Ok(Self { symbols, squares, width, size, has_thin_walls, layout: None, ignored_lines: 0, ink: None })
    }

    pub(super) fn square_count(&self) -> usize {
        self.squares.len()
    }

    fn height(&self) -> usize {
        self.squares.len() / self.width
    }

    pub fn is_picture(&self) -> bool {
        self.ink.is_some()
    }

    /// How the file was read, in sentences for the import screen.
    #[cfg(feature = "gui")]
    pub fn explain(&self) -> String {
        let size = self.size.to_string();
        let board = if self.has_thin_walls {
            tr!("import-read-with-thin-walls", size = size)
        } else {
            tr!("import-read", size = size)
        };
        let ignored = (self.ignored_lines > 0).then(|| tr!("import-ignored-lines", lines = self.ignored_lines));
        [Some(board), self.layout.map(CellLayout::explain), ignored].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The same for the note that reading the file leaves, which is always English.
    pub(super) fn describe(&self) -> String {
        let walls = if self.has_thin_walls { " with thin walls" } else { "" };
        let ignored = match self.ignored_lines {
            0 => None,
            1 => Some("without the line of other text".into()),
            lines => Some(format!("without the {lines} lines of other text")),
        };
        let parts = [Some(format!("{} cells{walls}", self.size)), self.layout.map(CellLayout::describe), ignored];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The cell of a square. For one on a thin wall, it is a cell beside it.
    fn cell(&self, square: usize) -> CellPos {
        let [x, y] = [square % self.width, square / self.width]
            .map(|at| if self.has_thin_walls { at.saturating_sub(1) / 2 } else { at } as i32);
        CellPos::new(x, y)
    }

    /// The squares round the edge, clockwise from the top left. Posts are left out.
    fn border(&self) -> Vec<usize> {
        let (right, bottom) = (self.width - 1, self.height() - 1);
        let top_and_right = (0..right).map(|x| (x, 0)).chain((0..bottom).map(|y| (right, y)));
        let bottom_and_left = (1..=right).rev().map(|x| (x, bottom)).chain((1..=bottom).rev().map(|y| (0, y)));
        let places = top_and_right.chain(bottom_and_left).filter(|(x, y)| !self.has_thin_walls || (x + y) % 2 == 1);
        places.map(|(x, y)| y * self.width + x).collect()
    }

    /// The middle square of each gap in the border, in reading order. It is `None` unless the border is mostly wall.
    fn gaps(&self, is_wall: impl Fn(u8) -> bool) -> Option<Vec<usize>> {
        let is_open = |square: &usize| !is_wall(self.squares[*square]);
        let mut border = self.border();
        let first_wall = border.iter().position(|square| !is_open(square))?;
        border.rotate_left(first_wall);

        let runs = border.chunk_by(|a, b| is_open(a) == is_open(b)).filter(|run| is_open(&run[0]));
        let mut gaps: Vec<_> = runs.map(|run| run[(run.len() - 1) / 2]).collect();
        gaps.sort_unstable();
        let open_squares = border.iter().filter(|square| is_open(square)).count();
        (gaps.len() <= 4 && open_squares <= (border.len() / 6).max(2)).then_some(gaps)
    }

    pub(super) fn has_only_gaps_for_ends(&self) -> bool {
        let gaps = self.gaps(|symbol| self.symbols[usize::from(symbol)].is_line);
        self.symbols.len() == 2 && gaps.is_some_and(|gaps| gaps.len() == 2)
    }

    pub(super) fn evidence(&self, wall: usize) -> WallEvidence {
        let is_wall = |symbol: u8| usize::from(symbol) == wall;
        let encloses = self.gaps(is_wall).is_some();
        WallEvidence { encloses, leaves_a_maze: encloses && self.leaves_a_maze(is_wall) }
    }

    fn leaves_a_maze(&self, is_wall: impl Fn(u8) -> bool) -> bool {
        let (width, height) = (self.width, self.height());
        let mut is_unvisited: Vec<bool> = self.squares.iter().map(|&symbol| !is_wall(symbol)).collect();
        let reaches_every_side = width.min(height) >= 5
            && [1, height - 2].iter().all(|y| (0..width).any(|x| is_unvisited[y * width + x]))
            && [1, width - 2].iter().all(|x| (0..height).any(|y| is_unvisited[y * width + x]));

        let (mut floor, mut largest_region, mut stack) = (0, 0, Vec::new());
        for first in 0..self.squares.len() {
            let mut region = 0;
            if std::mem::take(&mut is_unvisited[first]) {
                stack.push(first);
            }
            while let Some(square) = stack.pop() {
                region += 1;
                let (x, y) = (square % width, square / width);
                let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
                let beside = beside.into_iter().filter(|&(x, y)| x < width && y < height).map(|(x, y)| y * width + x);
                stack.extend(beside.filter(|&next| std::mem::take(&mut is_unvisited[next])));
            }
            floor += region;
            largest_region = largest_region.max(region);
        }
        reaches_every_side && largest_region * 10 >= floor * 9 && floor * 4 >= self.squares.len()
    }

    /// `tiles` has a character of Starhoard's own for each symbol. Also gives the ends that were put in gaps.
    pub(super) fn to_map(&self, tiles: &[char]) -> (Map, Vec<(Meaning, CellPos)>) {
        let tile_at = |square: usize| tiles[usize::from(self.squares[square])];
        let square_of = |cell: CellPos| {
            let [x, y] = [cell.x, cell.y].map(|at| if self.has_thin_walls { at * 2 + 1 } else { at } as usize);
            y * self.width + x
        };

        let mut map = Map::new(self.size);
        for cell in self.size.cells() {
            map.set(cell, tile_at(square_of(cell)));
        }
        if self.has_thin_walls {
            for edge in self.size.edges() {
                let [first, second] = edge.cells().map(square_of);
                map.set_wall(edge, tile_at(first.midpoint(second)) == BLOCK);
            }
            // A start or a goal may be drawn in a doorway.
            for square in (0..self.squares.len()).filter(|&square| [AGENT, TREASURE].contains(&tile_at(square))) {
                map.set(self.cell(square), tile_at(square));
            }
        }

        let is_marked = [tiles.contains(&AGENT) || tiles.contains(&PLAYER), tiles.contains(&TREASURE)];
        let missing = [Meaning::Start, Meaning::Goal].into_iter().zip(is_marked).filter(|(_, is_marked)| !is_marked);
        let missing: Vec<_> = missing.map(|(meaning, _)| meaning).collect();
        let gaps = self.gaps(|symbol| tiles[usize::from(symbol)] == BLOCK).unwrap_or_default();
        let gaps: Vec<_> = gaps.into_iter().map(|gap| self.cell(gap)).filter(|&cell| map.get(cell) == FLOOR).collect();
        let ends: Vec<_> =
            if gaps.len() == missing.len() { missing.into_iter().zip(gaps).collect() } else { Vec::new() };
        for &(meaning, cell) in &ends {
            map.set(cell, meaning.tile());
        }
        (map, ends)
    }
}
