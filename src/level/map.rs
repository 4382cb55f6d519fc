//! A level's board as it is drawn: a character for each cell, and thin walls between cells.

use super::tiles::{AGENT, BLOCK, FLOOR, Legend, MUD, Piece, TREASURE};
use crate::grid::{CellPos, Edge, Fixtures, Grid, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    size: Size,
    symbols: Vec<char>,
    /// For each cell, the direction bits of the walls to its right and below it.
    walls: Vec<u8>,
}

impl Map {
    pub fn new(size: Size) -> Self {
        Self { size, symbols: vec![FLOOR; size.area()], walls: vec![0; size.area()] }
    }

    /// A generated board, with its start at the bottom right and its goal at the top left.
    pub fn from_maze(grid: &Grid) -> Self {
        let mut map = Self::from_grid(grid);
        map.mark_corners();
        map
    }

    /// Blocks, thin walls and mud, with nothing on them.
    pub fn from_grid(grid: &Grid) -> Self {
        let mut map = Self::new(grid.size());
        for pos in map.size.cells() {
            let symbol = if !grid.is_open(pos) {
                BLOCK
            } else if grid.cost(pos) > 1 {
                MUD
            } else {
                FLOOR
            };
            map.set(pos, symbol);
        }
        for edge in map.size.edges() {
            map.set_wall(edge, grid.has_thin_wall(edge));
        }
        map
    }

    /// Puts a treasure at the top left and an agent at the bottom right, as pyamaze does.
    pub fn mark_corners(&mut self) {
        self.set(CellPos::default(), TREASURE);
        self.set(self.size.bottom_right(), AGENT);
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The character on a cell. A cell off the board reads as a block.
    pub fn get(&self, pos: CellPos) -> char {
        if self.size.contains(pos) { self.symbols[self.size.index(pos)] } else { BLOCK }
    }

    pub fn set(&mut self, pos: CellPos, symbol: char) {
        if self.size.contains(pos) {
            self.symbols[self.size.index(pos)] = symbol;
        }
    }

    pub fn wall(&self, edge: Edge) -> bool {
        self.size.contains_edge(edge) && self.walls[self.size.index(edge.first())] & edge.side().bit() != 0
    }

    pub fn set_wall(&mut self, edge: Edge, standing: bool) {
        if self.size.contains_edge(edge) && self.wall(edge) != standing {
            self.walls[self.size.index(edge.first())] ^= edge.side().bit();
        }
    }

    pub fn has_walls(&self) -> bool {
        self.walls.iter().any(|&bits| bits != 0)
    }

    pub fn walls(&self) -> impl Iterator<Item = Edge> {
        self.size.edges().filter(|&edge| self.wall(edge))
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.symbols.contains(&symbol)
    }

    /// Everything that stands on a cell, in reading order.
    pub fn pieces(&self, legend: &Legend) -> impl Iterator<Item = (CellPos, Piece)> {
        self.size.cells().filter_map(move |pos| Some((pos, legend.tile(self.get(pos)).piece?)))
    }

    /// The cells with one character, in reading order.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = CellPos> {
        self.size.cells().filter(move |&pos| self.get(pos) == symbol)
    }

    pub fn treasures(&self, legend: &Legend) -> Vec<CellPos> {
        self.pieces(legend).filter(|(_, piece)| matches!(piece, Piece::Treasure(_))).map(|(pos, _)| pos).collect()
    }

    pub fn fixtures(&self, legend: &Legend) -> Fixtures {
        let fixture = |(pos, piece)| if let Piece::Fixture(fixture) = piece { Some((pos, fixture)) } else { None };
        self.pieces(legend).filter_map(fixture).collect()
    }

    pub fn grid(&self, legend: &Legend) -> Grid {
        let mut grid = Grid::new(self.size);
        for pos in self.size.cells() {
            let tile = legend.tile(self.get(pos));
            grid.set_cost(pos, tile.cost);
            if tile.is_solid() {
                grid.set_block(pos, true);
            }
        }
        for edge in self.walls() {
            grid.set_thin_wall(edge, true);
        }
        grid
    }

    /// The same drawing cut or padded to a new size, from its top left.
    #[cfg(feature = "gui")]
    pub fn resized(&self, size: Size) -> Self {
        let mut map = Self::new(size);
        for pos in size.cells().filter(|&pos| self.size.contains(pos)) {
            map.set(pos, self.get(pos));
        }
        for edge in self.walls() {
            map.set_wall(edge, true);
        }
        map
    }
}
