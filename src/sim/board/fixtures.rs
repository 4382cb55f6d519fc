//! Fixtures as entities, and their index. What each kind does is in `grid::fixtures`.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::MapChanged;
use crate::{
    grid::{CellPos, Fixture, Fixtures, KeySet, WalkerState},
    sim::game::InGame,
};

/// A fixture on its cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[component(immutable, on_insert = add_to_index, on_discard = remove_from_index)]
#[require(InGame, Name::new("Fixture"))]
pub(crate) struct PlacedFixture {
    pub at: CellPos,
    pub fixture: Fixture,
}

/// What the [`PlacedFixture`] entities add up to, and how the bars stand.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub(crate) struct FixtureIndex {
    #[deref]
    fixtures: Fixtures,
    pub bars_flipped: bool,
}

impl FixtureIndex {
    /// The state of a walker who holds these keys now.
    pub fn state_with(&self, keys: KeySet) -> WalkerState {
        WalkerState { keys, flipped: self.bars_flipped }
    }
}

fn add_to_index(mut world: DeferredWorld, context: HookContext) {
    if let Some(&PlacedFixture { at, fixture }) = world.get(context.entity) {
        world.resource_mut::<FixtureIndex>().fixtures.insert(at, fixture);
        world.trigger(MapChanged);
    }
}

fn remove_from_index(mut world: DeferredWorld, context: HookContext) {
    if let Some(&PlacedFixture { at, .. }) = world.get(context.entity) {
        world.resource_mut::<FixtureIndex>().fixtures.remove(at);
        world.trigger(MapChanged);
    }
}
