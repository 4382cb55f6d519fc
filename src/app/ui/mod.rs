//! The theme, widgets and input that all screens share. It knows no screen.

pub mod art;
#[cfg(sound)]
pub mod audio;
pub mod bindings;
pub mod buttons;
pub mod fade;
pub mod key_bar;
pub mod key_queue;
pub mod layout;
pub mod menu;
mod notice_bar;
pub mod panels;
pub mod playback;
pub mod scroll;
pub mod shortcuts;
pub mod sound;
pub mod text;
pub mod theme;
pub mod timings;
pub mod touch;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(bevy_enhanced_input::EnhancedInputPlugin);
    #[cfg(sound)]
    app.add_plugins(audio::plugin);
    app.add_plugins((layout::plugin, touch::plugin, scroll::plugin));
    app.add_plugins((key_queue::plugin, buttons::plugin, shortcuts::plugin, menu::plugin));
    app.add_plugins((theme::plugin, art::plugin, widgets::plugin, panels::plugin));
    app.add_plugins((key_bar::plugin, fade::plugin, notice_bar::plugin, timings::plugin));
}
