//! Cells and walls as entities, and the flat grid that hooks keep in step with them.

use std::sync::OnceLock;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::MapChanged;
use crate::{
    grid::{CellPos, Edge, Grid, Regions, Size},
    sim::{
        game::InGame,
        game_state::{AddGameState, Restore},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_state(save_revision);
}

/// A cell of the board. To change its cost, insert a new one. Without it the cell is solid.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[component(immutable, on_insert = index_cell::<ADDED>, on_discard = index_cell::<REMOVED>)]
#[require(InGame)]
pub struct Cell {
    /// Where it is.
    pub at: CellPos,
    /// The ticks that it takes to enter.
    pub cost: u8,
}

/// A wall. Spawn one and the way is shut; despawn it and the way is open.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[component(immutable, on_insert = index_wall::<ADDED>, on_discard = index_wall::<REMOVED>)]
#[require(InGame)]
#[serde(rename_all = "lowercase")]
pub enum Wall {
    /// Fills a cell.
    Block(CellPos),
    /// Stands between two cells.
    Thin(Edge),
}

impl Wall {
    /// The cell that it fills, unless it is thin.
    pub(crate) fn block(self) -> Option<CellPos> {
        match self {
            Self::Block(at) => Some(at),
            Self::Thin(_) => None,
        }
    }
}

/// Makes a [`Wall::Block`] one that a player raised, and that will fall.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Name::new("Temporary wall"))]
pub(crate) struct TemporaryWall {
    pub ticks_left: u32,
}

/// How many entities stand on one cell and on its right and lower edges. They are counted so that
/// removing one of two walls in the same place leaves the way shut.
#[derive(Clone, Copy, Debug, Default)]
struct EntityCounts {
    cells: u8,
    blocks: u8,
    thin_walls: [u8; 2],
}

/// What the [`Cell`] and [`Wall`] entities add up to.
#[derive(Resource, Debug)]
pub struct Board {
    grid: Grid,
    counts: Vec<EntityCounts>,
    /// How many changes there have been since the game began. It is `None` while the board is being built.
    revision: Option<u64>,
    /// They are worked out when first asked for after a change.
    regions: OnceLock<Regions>,
}

impl Board {
    /// A board that no entity stands on yet.
    pub(in crate::sim) fn new(size: Size) -> Self {
        let counts = vec![EntityCounts::default(); size.area()];
        Self { grid: Grid::solid(size), counts, revision: None, regions: OnceLock::new() }
    }

    /// Until this is called, new cells and walls trigger nothing, since a large board has millions.
    pub(in crate::sim) fn finish_building(&mut self) {
        self.revision = Some(0);
    }

    /// The walls and costs as they are now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many changes there have been since the game began.
    pub(crate) fn revision(&self) -> u64 {
        self.revision.unwrap_or(0)
    }

    pub(crate) fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(&self.grid))
    }

    fn count_cell(&mut self, Cell { at, cost }: Cell, change: i8) {
        let Some(counts) = self.counts_mut(at) else { return };
        counts.cells = counts.cells.saturating_add_signed(change);
        let is_solid = counts.is_solid();
        self.grid.set_block(at, is_solid);
        if change == ADDED {
            self.grid.set_cost(at, cost);
        }
    }

    fn count_wall(&mut self, wall: Wall, change: i8) {
        match wall {
            Wall::Block(at) => {
                let Some(counts) = self.counts_mut(at) else { return };
                counts.blocks = counts.blocks.saturating_add_signed(change);
                let is_solid = counts.is_solid();
                self.grid.set_block(at, is_solid);
            }
            Wall::Thin(edge) => {
                let Some(counts) = self.counts_mut(edge.first()) else { return };
                let count = &mut counts.thin_walls[usize::from(edge.side().is_horizontal())];
                *count = count.saturating_add_signed(change);
                let is_standing = *count > 0;
                self.grid.set_thin_wall(edge, is_standing);
            }
        }
    }

    fn counts_mut(&mut self, at: CellPos) -> Option<&mut EntityCounts> {
        let size = self.grid.size();
        size.contains(at).then(|| &mut self.counts[size.index(at)])
    }
}

impl EntityCounts {
    fn is_solid(&self) -> bool {
        self.cells == 0 || self.blocks > 0
    }
}

const ADDED: i8 = 1;
const REMOVED: i8 = -1;

fn index_cell<const CHANGE: i8>(world: DeferredWorld, context: HookContext) {
    if let Some(&cell) = world.get::<Cell>(context.entity) {
        change_board(world, |board| board.count_cell(cell, CHANGE));
    }
}

fn index_wall<const CHANGE: i8>(world: DeferredWorld, context: HookContext) {
    if let Some(&wall) = world.get::<Wall>(context.entity) {
        change_board(world, |board| board.count_wall(wall, CHANGE));
    }
}

fn change_board(mut world: DeferredWorld, change: impl FnOnce(&mut Board)) {
    let Some(mut board) = world.get_resource_mut::<Board>() else { return };
    change(&mut board);
    if let Some(revision) = &mut board.revision {
        *revision += 1;
        board.regions.take();
        world.trigger(MapChanged);
    }
}

/// A snapshot brings the grid back through its entities, which leaves only the revision to restore.
fn save_revision(world: &World, _: &[Entity]) -> Restore {
    let revision = world.resource::<Board>().revision;
    Box::new(move |world, _| {
        world.resource_mut::<Board>().map_unchanged(|board| &mut board.revision).set_if_neq(revision);
    })
}
