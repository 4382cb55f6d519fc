//! Treasure as entities, and its index by cell.

use std::collections::BTreeMap;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use crate::{
    grid::CellPos,
    sim::{events::GameEvent, game::InGame},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TreasureIndex>().add_observer(report_spawn);
}

/// Something to collect. Spawning one sets the agents searching.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[component(immutable, on_insert = add_to_index, on_discard = remove_from_index)]
#[require(InGame, Name::new("Treasure"))]
#[non_exhaustive]
pub struct Treasure {
    /// Where it lies.
    pub at: CellPos,
    /// The points that it gives.
    pub value: u32,
}

impl Treasure {
    /// Treasure worth `value` points.
    pub fn new(at: CellPos, value: u32) -> Self {
        Self { at, value }
    }
}

/// A treasure that is about to appear.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(InGame, Name::new("Announced treasure"))]
pub(crate) struct AnnouncedTreasure {
    pub treasure: Treasure,
    pub due_tick: u32,
}

/// The treasure on the board, by cell in reading order.
#[derive(Resource, Debug, Default)]
pub(crate) struct TreasureIndex {
    by_cell: BTreeMap<(i32, i32), Vec<IndexedTreasure>>,
    /// A bit for each of the same cells, by its packed position. Every agent and every flood looks here.
    occupied: Vec<u64>,
    /// How many treasures have ever been added, which gives each its age.
    added: u64,
}

#[derive(Clone, Copy, Debug)]
struct IndexedTreasure {
    entity: Entity,
    treasure: Treasure,
    number: u64,
}

impl TreasureIndex {
    #[inline]
    pub fn has(&self, at: CellPos) -> bool {
        let bit = at.packed() as usize;
        at.can_be_packed() && self.occupied.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    fn set_occupied(&mut self, at: CellPos, is_occupied: bool) {
        let (word, bit) = (at.packed() as usize / 64, at.packed() % 64);
        self.occupied.resize(self.occupied.len().max(word + 1), 0);
        self.occupied[word] = self.occupied[word] & !(1 << bit) | u64::from(is_occupied) << bit;
    }

    pub fn is_empty(&self) -> bool {
        self.by_cell.is_empty()
    }

    /// The cells with treasure, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> {
        self.by_cell.keys().map(|&(y, x)| CellPos::new(x, y))
    }

    /// The treasure on one cell, oldest first.
    pub fn on(&self, at: CellPos) -> impl Iterator<Item = (Entity, Treasure)> {
        self.by_cell.get(&at.reading_order()).into_iter().flatten().map(|entry| (entry.entity, entry.treasure))
    }

    /// The points lying on a cell.
    pub fn value(&self, at: CellPos) -> u32 {
        self.on(at).fold(0, |sum, (_, treasure)| sum.saturating_add(treasure.value))
    }

    pub fn oldest_first(&self) -> Vec<Treasure> {
        let mut entries: Vec<_> = self.by_cell.values().flatten().collect();
        entries.sort_by_key(|entry| entry.number);
        entries.into_iter().map(|entry| entry.treasure).collect()
    }
}

fn add_to_index(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(&treasure) = world.get::<Treasure>(entity)
        && treasure.at.can_be_packed()
        && let Some(mut index) = world.get_resource_mut::<TreasureIndex>()
    {
        index.added += 1;
        let entry = IndexedTreasure { entity, treasure, number: index.added };
        index.by_cell.entry(treasure.at.reading_order()).or_default().push(entry);
        index.set_occupied(treasure.at, true);
    }
}

fn remove_from_index(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(&Treasure { at, .. }) = world.get(entity)
        && let Some(mut index) = world.get_resource_mut::<TreasureIndex>()
        && let Some(entries) = index.by_cell.get_mut(&at.reading_order())
    {
        entries.retain(|entry| entry.entity != entity);
        if entries.is_empty() {
            index.by_cell.remove(&at.reading_order());
            index.set_occupied(at, false);
        }
    }
}

fn report_spawn(add: On<Add, Treasure>, treasure: Query<&Treasure>, mut events: MessageWriter<GameEvent>) -> Result {
    events.write(GameEvent::TreasureSpawned { at: treasure.get(add.entity)?.at });
    Ok(())
}
