//! A game in the window: played, watched, replayed, or running behind a menu.

// Each uses only those above it.
pub mod flow;

pub mod input;

mod hud;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, input::plugin, hud::plugin));
}
