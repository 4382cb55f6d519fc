//! The widgets, commands and messages that all screens share.

pub mod canvas;
mod command;
mod curtain;
pub mod menu;
mod notice;
pub mod panels;
pub mod widgets;

use bevy::prelude::*;
pub use command::{Binding, Command, Keymap, key_bar};

pub use curtain::Curtain;
pub use notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((command::plugin, curtain::plugin, menu::plugin, notice::plugin, panels::plugin, widgets::plugin));
}
