//! Treasure, its index by cell, and collecting it.

use std::collections::BTreeMap;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    platform::collections::HashSet,
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{Agent, Game, Happening, InGame, Phase, Position, Score, Tick, dungeon::Fallen, opening::Stream};
use crate::{generate::below, grid::CellPos};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, collect_treasure.in_set(Phase::Collect));
}

/// Something to collect. Spawning one sets the agents searching.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[component(immutable, on_insert = index_treasure::<true>, on_discard = index_treasure::<false>)]
#[require(InGame)]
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

/// The treasure on the board, by cell in reading order.
#[derive(Resource, Debug, Default)]
pub(crate) struct Hoard {
    piles: BTreeMap<(i32, i32), Vec<Piece>>,
    /// The packed cells of the piles. Every agent looks here in every tick, and it is quicker.
    filled: HashSet<u32>,
    /// Rises with every change.
    pub revision: u64,
    pub collected: u64,
}

#[derive(Clone, Copy, Debug)]
struct Piece {
    entity: Entity,
    treasure: Treasure,
    /// The revision at which it came.
    born: u64,
}

impl Hoard {
    pub fn has(&self, at: CellPos) -> bool {
        at.can_be_packed() && self.filled.contains(&at.packed())
    }

    /// The points lying on a cell.
    pub fn value(&self, at: CellPos) -> u32 {
        self.piles
            .get(&at.reading_order())
            .into_iter()
            .flatten()
            .fold(0, |sum, piece| sum.saturating_add(piece.treasure.value))
    }

    /// The cells with treasure, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> {
        self.piles.keys().map(|&(y, x)| CellPos::new(x, y))
    }

    pub fn oldest_first(&self) -> Vec<Treasure> {
        let mut pieces: Vec<_> = self.piles.values().flatten().collect();
        pieces.sort_by_key(|piece| piece.born);
        pieces.into_iter().map(|piece| piece.treasure).collect()
    }
}

fn index_treasure<const ARRIVED: bool>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(&treasure) = world.get::<Treasure>(entity) else { return };
    let Some(mut hoard) = world.get_resource_mut::<Hoard>() else { return };
    if !treasure.at.can_be_packed() {
        return;
    }
    hoard.revision += 1;
    let (born, key) = (hoard.revision, treasure.at.reading_order());
    let pile = hoard.piles.entry(key).or_default();
    if ARRIVED {
        pile.push(Piece { entity, treasure, born });
        hoard.filled.insert(treasure.at.packed());
    } else {
        pile.retain(|piece| piece.entity != entity);
        if pile.is_empty() {
            hoard.piles.remove(&key);
            hoard.filled.remove(&treasure.at.packed());
        }
    }
}

pub(super) fn collect_treasure(
    mut commands: Commands,
    game: Res<Game>,
    mut hoard: ResMut<Hoard>,
    mut agents: Query<(&Agent, &Position, &mut Score), Without<Fallen>>,
    mut happenings: MessageWriter<Happening>,
) {
    let mut arrivals: Vec<_> = agents.iter_mut().filter(|(_, position, _)| hoard.has(position.0)).collect();
    arrivals.sort_by_key(|(agent, position, _)| (position.0.reading_order(), agent.seat));
    for rivals in arrivals.chunk_by_mut(|a, b| a.1 == b.1) {
        let at = rivals[0].1.0;
        // Dice of its own, so that a replay draws the same winner without rolling for spawns.
        let mut dice = game.opening.dice(Stream::Tie { tick: game.tick, at });
        let (agent, _, score) = &mut rivals[below(&mut dice, rivals.len())];
        for Piece { entity, treasure, .. } in hoard.piles[&at.reading_order()].clone() {
            score.0 = score.0.saturating_add(treasure.value);
            hoard.collected += 1;
            commands.entity(entity).despawn();
            happenings.write(Happening::Collected { seat: agent.seat, at, value: treasure.value });
        }
    }
}
