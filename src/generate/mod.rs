//! Seeded maze generators. The same recipe and seed give the same board everywhere.

mod caves;
mod rooms;
mod trees;

use rand::{RngExt, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::grid::{CellPos, Grid, Size};

/// The generator behind all chance. `rand` promises that it is portable, unlike `StdRng`.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;

/// A number below `count`, drawn alike on 32-bit and 64-bit machines.
pub(crate) fn below(dice: &mut Dice, count: usize) -> usize {
    dice.random_range(0..count as u32) as usize
}

/// The cost of entering mud.
pub(crate) const MUD_COST: u8 = 3;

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
    clap::ValueEnum,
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
    Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, clap::ValueEnum, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Bias {
    Horizontal,
    Vertical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub generator: Generator,
    pub size: Size,
    /// The percentage of the walls that can go without leaving a post standing alone.
    pub loops: u8,
    pub bias: Option<Bias>,
    /// The percentage of floor to turn to mud, roughly.
    pub mud: u8,
}

impl Recipe {
    /// A board on which every open cell can reach every other, with both far corners open.
    pub fn generate(&self, seed: u64) -> Grid {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut grid = match self.generator {
            Generator::Backtracker => trees::backtracker(self.size, self.bias, dice),
            Generator::Prim => trees::prim(self.size, dice),
            Generator::Kruskal => trees::kruskal(self.size, dice),
            Generator::Wilson => trees::wilson(self.size, dice),
            Generator::Rooms => rooms::rooms(self.size, dice),
            Generator::Caves => caves::caves(self.size, dice),
        };
        if self.generator.is_maze() && self.loops > 0 {
            trees::add_loops(&mut grid, self.loops, dice);
        }
        spill_mud(&mut grid, self.mud, dice);
        grid
    }
}

/// Mud comes in puddles, each a short random walk.
fn spill_mud(grid: &mut Grid, percent: u8, dice: &mut Dice) {
    let size = grid.size();
    for _ in 0..size.area() * usize::from(percent) / 400 {
        let mut cell = random_cell(size, dice);
        for _ in 0..7 {
            let ways = grid.neighbours(cell).count();
            let Some(next) = grid.neighbours(cell).nth(below(dice, ways.max(1))) else { break };
            grid.set_cost(cell, MUD_COST);
            cell = next;
        }
    }
}

fn random_cell(size: Size, dice: &mut Dice) -> CellPos {
    size.pos(below(dice, size.area()))
}

/// Digs an L-shaped corridor.
fn dig(grid: &mut Grid, mut from: CellPos, to: CellPos, across_first: bool) {
    grid.set_block(from, false);
    while from != to {
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        from = if dy == 0 || (across_first && dx != 0) { from.offset(dx, 0) } else { from.offset(0, dy) };
        grid.set_block(from, false);
    }
}

/// Opens the top left and bottom right cells, and joins each to the nearest open cell.
fn open_corners(grid: &mut Grid) {
    let size = grid.size();
    for corner in [CellPos::default(), size.bottom_right()] {
        let nearest = size.cells().filter(|&cell| grid.is_open(cell)).min_by_key(|cell| cell.manhattan(corner));
        dig(grid, corner, nearest.unwrap_or(corner), true);
    }
}

#[cfg(test)]
mod tests;
