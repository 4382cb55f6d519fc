//! Cells and walls as entities, and the flat index that hooks keep in step with them.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::InGame;
use crate::grid::{CellPos, Edge, Grid, Regions, Size};

/// A cell of the board. To change its cost, insert a new one. Without it the cell is solid.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(immutable, on_insert = index_cell::<true>, on_discard = index_cell::<false>)]
#[require(InGame)]
pub struct Cell {
    /// Where it is.
    pub at: CellPos,
    /// The ticks that it takes to enter.
    pub cost: u8,
}

/// A wall. Spawn one and the way is shut; despawn it and the way is open.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[component(immutable, on_insert = index_wall::<true>, on_discard = index_wall::<false>)]
#[require(InGame)]
#[serde(rename_all = "lowercase")]
pub enum Wall {
    /// Fills a cell.
    Block(CellPos),
    /// Stands between two cells.
    Thin(Edge),
}

/// How many entities stand on one cell and its right and lower edges. They are counted so
/// that removing one of two walls in the same place leaves the way shut.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    cells: u8,
    blocks: u8,
    thin: [u8; 2],
}

/// What the [`Cell`] and [`Wall`] entities add up to.
#[derive(Resource, Debug)]
pub struct Board {
    grid: Grid,
    tallies: Vec<Tally>,
    revision: u64,
    /// The revision with which the game began.
    pub(super) opened_at: u64,
    /// Worked out when first asked for after a change.
    regions: std::sync::OnceLock<Regions>,
}

impl Board {
    /// A board that no entity stands on yet.
    pub(super) fn new(size: Size) -> Self {
        Self {
            grid: Grid::solid(size),
            tallies: vec![Tally::default(); size.area()],
            revision: 0,
            opened_at: 0,
            regions: default(),
        }
    }

    /// The walls and costs as they are now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Rises with every change.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn has_changed(&self) -> bool {
        self.revision != self.opened_at
    }

    pub(crate) fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(&self.grid))
    }

    fn recount(&mut self, at: CellPos, arrived: bool, counter: impl FnOnce(&mut Tally) -> &mut u8) -> Option<Tally> {
        let size = self.grid.size();
        let tally = size.contains(at).then(|| &mut self.tallies[size.index(at)])?;
        let count = counter(tally);
        *count = count.saturating_add_signed(if arrived { 1 } else { -1 });
        self.revision += 1;
        self.regions.take();
        Some(*tally)
    }

    fn recount_cell(&mut self, at: CellPos, arrived: bool, counter: impl FnOnce(&mut Tally) -> &mut u8) {
        if let Some(tally) = self.recount(at, arrived, counter) {
            self.grid.set_block(at, tally.cells == 0 || tally.blocks > 0);
        }
    }
}

fn index_cell<const ARRIVED: bool>(mut world: DeferredWorld, context: HookContext) {
    if let Some(&Cell { at, cost }) = world.get(context.entity)
        && let Some(mut board) = world.get_resource_mut::<Board>()
    {
        board.recount_cell(at, ARRIVED, |tally| &mut tally.cells);
        if ARRIVED {
            board.grid.set_cost(at, cost);
        }
    }
}

fn index_wall<const ARRIVED: bool>(mut world: DeferredWorld, context: HookContext) {
    let Some(&wall) = world.get::<Wall>(context.entity) else { return };
    let Some(mut board) = world.get_resource_mut::<Board>() else { return };
    match wall {
        Wall::Block(at) => board.recount_cell(at, ARRIVED, |tally| &mut tally.blocks),
        Wall::Thin(edge) => {
            let side = usize::from(edge.side().is_horizontal());
            if let Some(tally) = board.recount(edge.first(), ARRIVED, |tally| &mut tally.thin[side]) {
                board.grid.set_thin_wall(edge, tally.thin[side] > 0);
            }
        }
    }
}
