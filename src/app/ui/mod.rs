//! The theme, widgets and input that all screens share. It knows no screen.

pub mod art;
#[cfg(sound)]
pub mod audio;
pub mod bindings;
pub mod buttons;
pub mod fade;
#[cfg(target_family = "wasm")]
mod font_fetch;
mod fonts;
#[cfg(not(target_family = "wasm"))]
mod input_method;
pub mod key_bar;
pub mod key_queue;
pub mod keyboard_layout;
pub mod layout;
pub mod menu;
mod notice_bar;
#[cfg(target_family = "wasm")]
mod page_typing;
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
mod word_wrap;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(bevy_enhanced_input::EnhancedInputPlugin);
    #[cfg(sound)]
    app.add_plugins(audio::plugin);
    app.add_plugins((layout::plugin, touch::plugin, scroll::plugin));
    app.add_plugins((keyboard_layout::plugin, key_queue::plugin, buttons::plugin, shortcuts::plugin, menu::plugin));
    app.add_plugins((theme::plugin, art::plugin, fonts::plugin, word_wrap::plugin, widgets::plugin, panels::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(input_method::plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins((font_fetch::plugin, page_typing::plugin));
    app.add_plugins((key_bar::plugin, fade::plugin, notice_bar::plugin, timings::plugin));
}
