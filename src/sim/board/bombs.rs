//! The dungeon's pieces: bombs, flames, ammo, and blocks that break.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use crate::{grid::CellPos, level::settings::DungeonRules, sim::game::InGame};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[component(on_add = add_to_index, on_remove = remove_from_index)]
#[require(InGame, Name::new("Bomb"))]
pub(crate) struct Bomb {
    pub at: CellPos,
    pub owner: u32,
    /// The ticks until it explodes.
    pub fuse: u32,
    pub laid: LayingOrder,
}

/// Sorts bombs from the oldest to the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LayingOrder {
    pub tick: u32,
    pub place_in_tick: usize,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(InGame, Name::new("Flame"))]
pub(crate) struct Flame {
    pub at: CellPos,
    pub owner: u32,
    /// Older bombs hit first, which decides who breaks a block.
    pub bomb_laid: LayingOrder,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(InGame, Name::new("Ammo"))]
pub(crate) struct Ammo {
    pub at: CellPos,
    pub ticks_left: u32,
}

/// Makes a [`Wall::Block`](super::Wall::Block) a soft block or ore.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Name::new("Breakable block"))]
pub(crate) struct Breakable {
    pub is_ore: bool,
    pub hits_left: u32,
    pub points: u32,
}

impl Breakable {
    pub fn soft(rules: &DungeonRules) -> Self {
        Self { is_ore: false, hits_left: rules.soft_hits, points: rules.soft_points }
    }

    pub fn ore(rules: &DungeonRules) -> Self {
        Self { is_ore: true, hits_left: rules.ore_hits, points: rules.ore_points }
    }
}

/// The cells that have a bomb, in no particular order.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub(crate) struct BombIndex(Vec<CellPos>);

fn add_to_index(mut world: DeferredWorld, context: HookContext) {
    if let Some(&Bomb { at, .. }) = world.get(context.entity) {
        world.resource_mut::<BombIndex>().0.push(at);
    }
}

fn remove_from_index(mut world: DeferredWorld, context: HookContext) {
    if let Some(&Bomb { at, .. }) = world.get(context.entity) {
        world.resource_mut::<BombIndex>().0.retain(|&cell| cell != at);
    }
}
