//! Seeded maze generators. The same recipe and seed give the same board everywhere.

mod caves;
mod rooms;
mod trees;

use rand::{RngExt, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::grid::{CellPos, Grid, Size};

/// The source of all random numbers. `rand` promises that it is portable, unlike `StdRng`.
pub(crate) type GameRng = rand::rngs::Xoshiro256PlusPlus;

/// A number below `count`, which is the same on 32-bit and 64-bit machines.
pub(crate) fn random_below(rng: &mut GameRng, count: usize) -> usize {
    rng.random_range(0..count as u32) as usize
}

/// The cost of entering mud.
pub(crate) const MUD_COST: u8 = 3;

/// The steps of the random walk that makes one puddle of mud.
const PUDDLE_STEPS: usize = 7;
/// Roughly the cells that one puddle covers, since its walk often returns to a cell.
const PUDDLE_AREA: usize = 4;

/// A way to make a maze.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    VariantArray,
    EnumMessage,
    IntoStaticStr,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Generator {
    /// Long winding corridors
    #[default]
    Backtracker,
    /// Many short dead ends, branching from one point
    Prim,
    /// Short passages with no grain
    Kruskal,
    /// Every possible maze equally likely
    Wilson,
    /// Rooms joined by corridors
    Rooms,
    /// Rounded caverns
    Caves,
}

impl Generator {
    /// Whether it draws thin walls, and so can take loops.
    pub fn is_maze(self) -> bool {
        !matches!(self, Self::Rooms | Self::Caves)
    }
}

/// The direction that the backtracker's corridors prefer.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    VariantArray,
    EnumMessage,
    IntoStaticStr,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Bias {
    Horizontal,
    Vertical,
}

/// Everything that a board is generated from, apart from the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MazeSpec {
    pub generator: Generator,
    pub size: Size,
    /// The percentage of the removable walls to remove. A wall is removable if that opens no 2×2 square.
    pub loops: u8,
    pub bias: Option<Bias>,
    /// The percentage of floor to turn to mud, roughly.
    pub mud: u8,
}

impl MazeSpec {
    /// A board on which every open cell can reach every other, with both far corners open.
    pub fn generate(&self, seed: u64) -> Grid {
        let rng = &mut GameRng::seed_from_u64(seed);
        let mut grid = match self.generator {
            Generator::Backtracker => trees::backtracker(self.size, self.bias, rng),
            Generator::Prim => trees::prim(self.size, rng),
            Generator::Kruskal => trees::kruskal(self.size, rng),
            Generator::Wilson => trees::wilson(self.size, rng),
            Generator::Rooms => rooms::rooms(self.size, rng),
            Generator::Caves => caves::caves(self.size, rng),
        };

        if self.generator.is_maze() && self.loops > 0 {
            trees::add_loops(&mut grid, self.loops, rng);
        }
        add_mud(&mut grid, self.mud, rng);
        grid
    }
}

/// Adds mud in puddles, each of which is a short random walk.
fn add_mud(grid: &mut Grid, percent: u8, rng: &mut GameRng) {
    let size = grid.size();
    let puddles = size.area() * usize::from(percent) / (100 * PUDDLE_AREA);
    for _ in 0..puddles {
        let mut cell = random_cell(size, rng);
        for _ in 0..PUDDLE_STEPS {
            let neighbour_count = grid.neighbours(cell).count();
            let choice = random_below(rng, neighbour_count.max(1));
            let Some(next) = grid.neighbours(cell).nth(choice) else { break };
            grid.set_cost(cell, MUD_COST);
            cell = next;
        }
    }
}

fn random_cell(size: Size, rng: &mut GameRng) -> CellPos {
    size.pos(random_below(rng, size.area()))
}

/// Digs an L-shaped corridor.
fn dig_corridor(grid: &mut Grid, mut from: CellPos, to: CellPos, horizontal_first: bool) {
    grid.set_block(from, false);
    while from != to {
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        let is_horizontal = dy == 0 || (horizontal_first && dx != 0);
        from = if is_horizontal { from.offset(dx, 0) } else { from.offset(0, dy) };
        grid.set_block(from, false);
    }
}

/// Opens the top left and bottom right cells, and joins each to the nearest open cell.
fn open_corners(grid: &mut Grid) {
    let size = grid.size();
    for corner in [CellPos::default(), size.bottom_right()] {
        let nearest = size.cells().filter(|&cell| grid.is_open(cell)).min_by_key(|cell| cell.manhattan(corner));
        dig_corridor(grid, corner, nearest.unwrap_or(corner), true);
    }
}

#[cfg(test)]
mod tests;
