//! The board as searches see it: walls and terrain costs in flat arrays.

mod cell_set;
mod fixtures;
mod nearby;
mod pos;
mod regions;
mod size;

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering},
};

pub(crate) use cell_set::CellSet;
pub(crate) use fixtures::{Fixture, Fixtures, KeySet, StateSet, WalkerState};
pub(crate) use nearby::NearbyFilter;
pub use pos::{CellPos, Dir, Edge};
pub(crate) use regions::Regions;
pub(crate) use size::{MAX_GAME_SIDE, MAX_SIDE};
pub use size::{Size, SizeError};

/// Marks a solid cell in [`Grid::walls`]; the four bits below it are thin walls.
const BLOCK: u8 = 1 << 4;

/// Solid blocks, thin walls and the cost of entering each cell.
///
/// The board's edge is a wall, and everything beyond it is solid. Setters ignore
/// what is off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    costs: Vec<u8>,
    walls: Vec<u8>,
    /// The directions open from each cell, so that a search reads one byte a cell.
    exits: Vec<u8>,
    /// How many open cells cost more than plain floor.
    costly: usize,
    stamp: Stamp,
}

/// Names one state of one board, so that a search knows whether its tables still fit.
#[derive(Clone, Debug, Default)]
struct Stamp(OnceLock<u64>);

impl PartialEq for Stamp {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Stamp {}

impl Grid {
    /// A board of plain floor.
    pub fn new(size: Size) -> Self {
        let inside = |pos: CellPos| {
            let open = Dir::ALL.into_iter().filter(|&dir| size.contains(pos.step(dir)));
            open.map(Dir::bit).sum::<u8>()
        };
        Self {
            size,
            costs: vec![1; size.area()],
            walls: vec![0; size.area()],
            exits: size.cells().map(inside).collect(),
            costly: 0,
            stamp: Stamp::default(),
        }
    }

    /// A board with a block on every cell.
    pub(crate) fn solid(size: Size) -> Self {
        Self {
            size,
            costs: vec![1; size.area()],
            walls: vec![BLOCK; size.area()],
            exits: vec![0; size.area()],
            costly: 0,
            stamp: Stamp::default(),
        }
    }

    /// The board's dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether an agent can stand on a cell.
    pub fn is_open(&self, pos: CellPos) -> bool {
        self.size.contains(pos) && self.walls[self.size.index(pos)] & BLOCK == 0
    }

    /// Whether one step from a cell is free of both kinds of wall.
    pub fn can_step(&self, pos: CellPos, dir: Dir) -> bool {
        self.size.contains(pos) && self.exits[self.size.index(pos)] & dir.bit() != 0
    }

    /// The cells one step away from `pos`, clockwise from up.
    pub fn neighbours(&self, pos: CellPos) -> impl Iterator<Item = CellPos> + use<> {
        let exits = if self.size.contains(pos) { self.exits[self.size.index(pos)] } else { 0 };
        Dir::ALL.into_iter().filter(move |dir| exits & dir.bit() != 0).map(move |dir| pos.step(dir))
    }

    /// The ticks that it takes to enter a cell; 1 off the board.
    pub fn cost(&self, pos: CellPos) -> u8 {
        if self.size.contains(pos) { self.costs[self.size.index(pos)] } else { 1 }
    }

    /// Whether a thin wall stands on an edge between two cells.
    pub fn has_thin_wall(&self, edge: Edge) -> bool {
        self.size.contains_edge(edge) && self.walls[self.size.index(edge.first())] & edge.side().bit() != 0
    }

    /// Sets the ticks that it takes to enter a cell, which are at least 1.
    pub fn set_cost(&mut self, pos: CellPos, cost: u8) {
        if self.size.contains(pos) {
            self.change(pos, |grid, index| grid.costs[index] = cost.max(1));
        }
    }

    /// Fills a cell with a block, or clears it.
    pub fn set_block(&mut self, pos: CellPos, solid: bool) {
        if self.size.contains(pos) {
            self.change(pos, |grid, index| set_bit(&mut grid.walls[index], BLOCK, solid));
            for dir in Dir::ALL {
                self.refresh(Edge::new(pos, dir));
            }
        }
    }

    /// Puts up a thin wall, or takes it down.
    pub fn set_thin_wall(&mut self, edge: Edge, standing: bool) {
        if self.size.contains_edge(edge) {
            self.change(edge.first(), |grid, index| set_bit(&mut grid.walls[index], edge.side().bit(), standing));
            self.refresh(edge);
        }
    }

    /// Lets a step through a thin wall from one side only, until that wall or a cell beside it changes.
    pub(crate) fn open_one_way(&mut self, from: CellPos, dir: Dir) {
        if self.is_open(from) && self.is_open(from.step(dir)) {
            self.change(from, |grid, index| grid.exits[index] |= dir.bit());
        }
    }

    /// The number of cells that an agent can stand on.
    pub fn open_cells(&self) -> usize {
        self.walls.iter().filter(|&&wall| wall & BLOCK == 0).count()
    }

    /// Whether any open cell costs more than plain floor.
    pub(crate) fn has_terrain(&self) -> bool {
        self.costly > 0
    }

    /// The same number for as long as the board stays the same, and never one that another board had.
    pub(crate) fn stamp(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        *self.stamp.0.get_or_init(|| NEXT.fetch_add(1, Ordering::Relaxed))
    }

    /// The bytes that tell two boards of one size apart.
    pub(crate) fn contents(&self) -> [&[u8]; 2] {
        [&self.costs, &self.walls]
    }

    /// The bits of the directions open from each cell, row by row.
    pub(crate) fn exits(&self) -> &[u8] {
        &self.exits
    }

    /// Brings the exits into the cache if so many scattered reads are coming that a sweep in order is quicker.
    pub(crate) fn prefetch_exits(&self, reads: usize) {
        const CACHE_LINE: usize = 64;
        /// About how many lines a sweep reads in the time of one cache miss.
        const LINES_PER_MISS: usize = 16;

        if reads * LINES_PER_MISS > self.exits.len() / CACHE_LINE {
            std::hint::black_box(self.exits.iter().step_by(CACHE_LINE).fold(0, |all, exits| all | exits));
        }
    }

    /// Whether a diagonal step is allowed: both ways round its corner must be open.
    pub(crate) fn can_cut(&self, pos: CellPos, a: Dir, b: Dir) -> bool {
        self.can_step(pos, a) && self.can_step(pos, b) && self.can_step(pos.step(a), b) && self.can_step(pos.step(b), a)
    }

    fn change(&mut self, pos: CellPos, write: impl FnOnce(&mut Self, usize)) {
        let index = self.size.index(pos);
        let is_costly = |grid: &Self| usize::from(grid.costs[index] > 1 && grid.walls[index] & BLOCK == 0);
        self.costly -= is_costly(self);
        write(self, index);
        self.costly += is_costly(self);
        self.stamp = Stamp::default();
    }

    fn refresh(&mut self, edge: Edge) {
        if self.size.contains_edge(edge) {
            let [a, b] = edge.cells();
            let open = self.is_open(a) && self.is_open(b) && !self.has_thin_wall(edge);
            set_bit(&mut self.exits[self.size.index(a)], edge.side().bit(), open);
            set_bit(&mut self.exits[self.size.index(b)], edge.side().opposite().bit(), open);
        }
    }
}

fn set_bit(bits: &mut u8, bit: u8, on: bool) {
    *bits = if on { *bits | bit } else { *bits & !bit };
}
