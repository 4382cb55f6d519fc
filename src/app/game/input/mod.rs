//! What people do to a game, with the keys, a gamepad, the mouse and fingers.

pub mod aim_preview;
pub mod aiming;
pub mod forecasts;
pub mod mouse;
mod player_controls;
mod shortcuts;
mod steering;
mod touch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((player_controls::plugin, steering::plugin, aiming::plugin, aim_preview::plugin));
    app.add_plugins((forecasts::plugin, mouse::plugin, touch::plugin, shortcuts::plugin));
}
