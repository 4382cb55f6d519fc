//! What is shown and heard around a game: its bars, cards, cursors, tags and menus.

mod cards;
mod challenge;
mod choices;
mod cursors;
mod inspector;
mod layout;
mod message_bar;
mod pause_menu;
mod readouts;
mod result;
mod result_words;
mod sounds;
mod tags;
mod timeline;
mod timeline_graph;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, readouts::plugin, message_bar::plugin, timeline::plugin, cards::plugin));
    app.add_plugins((
        cursors::plugin,
        tags::plugin,
        sounds::plugin,
        pause_menu::plugin,
        result::plugin,
        challenge::plugin,
        timeline_graph::plugin,
    ));
}
