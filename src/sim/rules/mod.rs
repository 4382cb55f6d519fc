//! The rules of the game, one to a file.

mod collecting;
pub(crate) mod dungeon;
mod edits;
mod ending;
mod fixtures;
pub(crate) mod move_errors;
mod occupancy;
mod spawn_area;
pub(super) mod spawning;
pub(crate) mod temporary_walls;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use collecting::TreasuresCollected;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        edits::plugin,
        temporary_walls::plugin,
        fixtures::plugin,
        collecting::plugin,
        dungeon::plugin,
        spawning::plugin,
        ending::plugin,
    ));
}
