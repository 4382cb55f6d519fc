//! A game in the window: played, watched, replayed, or running behind a menu.

mod clock;
mod controls;
mod effects;
mod hud;
mod keys;
mod menus;
mod pieces;
mod reload;
mod scenery;
mod session;
mod trails;

use bevy::prelude::*;
pub(super) use scenery::current_map;
pub(super) use session::Session;

use super::Screen;
use crate::sim::Game;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        clock::plugin,
        controls::plugin,
        keys::plugin,
        reload::plugin,
        scenery::plugin,
        pieces::plugin,
        trails::plugin,
        effects::plugin,
        hud::plugin,
        menus::plugin,
    ));
}

/// Whether a game is on screen, if only as a backdrop.
fn is_on_show(screen: Res<State<Screen>>, game: Option<Res<Game>>) -> bool {
    game.is_some() && matches!(**screen, Screen::Title | Screen::Browser | Screen::Game)
}

/// Whether the game screen itself is up, with a game on it.
pub(super) fn is_in_front(screen: Res<State<Screen>>, game: Option<Res<Game>>) -> bool {
    game.is_some() && **screen == Screen::Game
}
