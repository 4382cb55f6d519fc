//! What is shown and heard around a game: its bars, cards, cursors, tags and menus.

mod cards;
mod challenge;
mod choices;
mod cursors;
mod layout;
mod pause_menu;
mod readouts;
mod result;
mod sounds;
mod tags;
mod timeline;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, readouts::plugin, timeline::plugin, cards::plugin));
    app.add_plugins((
        cursors::plugin,
        tags::plugin,
        sounds::plugin,
        pause_menu::plugin,
        result::plugin,
        challenge::plugin,
    ));
}
