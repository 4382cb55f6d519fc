//! Draws a board and whatever the simulation puts on it. The game, the lab and the editor share it.

pub mod agents;
pub mod board;
pub mod camera;
pub mod canvas;
pub mod darkness;
mod effects;
mod fixtures;
pub mod floor_mesh;
mod flow;
pub mod labels;
pub mod options;
pub mod pieces;
pub mod routes;
pub mod terrain;

use bevy::prelude::*;

use crate::{app::screens::Screen, sim::Game};

pub fn plugin(app: &mut App) {
    app.add_plugins((options::plugin, camera::plugin, board::plugin, terrain::plugin, darkness::plugin));
    app.add_plugins((agents::plugin, pieces::plugin, fixtures::plugin, floor_mesh::plugin, routes::plugin));
    app.add_plugins((flow::plugin, labels::plugin, effects::plugin));
}

/// A run condition: a game is on screen, if only as a preview.
pub fn is_game_shown(screen: Res<State<Screen>>, game: Option<Res<Game>>) -> bool {
    game.is_some() && matches!(**screen, Screen::Title | Screen::Browser | Screen::Game)
}

/// Triggered when the game has jumped to another tick, so that nothing should glide or pop in.
#[derive(Event, Clone, Copy, Debug)]
pub struct GameJumped;
