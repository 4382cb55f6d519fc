//! A game in the window: played, watched, replayed, or running behind a menu.

mod aftermath;
mod aiming;
mod cards;
mod chalk;
mod clock;
mod controls;
mod darkness;
mod effects;
mod fixtures;
mod hud;
mod keys;
mod menus;
mod occasion;
mod pieces;
mod reload;
mod result;
mod scenery;
mod session;
mod steering;
mod tags;
mod trails;

use bevy::prelude::*;
pub(super) use occasion::{Occasion, duration};
pub(super) use scenery::current_map;
pub(super) use session::Session;

use super::Screen;
use crate::sim::Game;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, aftermath::plugin, clock::plugin, reload::plugin));
    app.add_plugins((controls::plugin, steering::plugin, aiming::plugin, keys::plugin));
    app.add_plugins((scenery::plugin, darkness::plugin, pieces::plugin, fixtures::plugin));
    app.add_plugins((chalk::plugin, trails::plugin, effects::plugin, tags::plugin));
    app.add_plugins((hud::plugin, cards::plugin, menus::plugin, result::plugin));
}

/// Something to be heard that is no part of the simulation.
#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Cue {
    Refused,
    Undone,
    Star,
}

/// Whether a game is on screen, if only as a backdrop.
fn is_on_show(screen: Res<State<Screen>>, game: Option<Res<Game>>) -> bool {
    game.is_some() && matches!(**screen, Screen::Title | Screen::Browser | Screen::Game)
}

/// Whether the game screen itself is up, with a game on it.
pub(super) fn is_in_front(screen: Res<State<Screen>>, game: Option<Res<Game>>) -> bool {
    game.is_some() && **screen == Screen::Game
}
