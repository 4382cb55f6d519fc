//! What stands on the board, as components, and the indexes that hooks keep in step with them.

mod bombs;
mod cells;
mod fixtures;
mod treasure;

use bevy::prelude::*;
pub(crate) use bombs::{Ammo, Bomb, BombIndex, Breakable, Flame, LayingOrder};
pub(crate) use cells::TemporaryWall;
pub use cells::{Board, Cell, Wall};
pub(crate) use fixtures::{FixtureIndex, PlacedFixture};
pub use treasure::Treasure;
pub(crate) use treasure::{AnnouncedTreasure, TreasureIndex};

use super::game_state::AddGameState;

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<FixtureIndex>().init_game_resource::<BombIndex>();
    app.add_plugins((cells::plugin, treasure::plugin));
}

/// Triggered when a wall, a cost, a fixture, the bars or a bomb has changed where agents can walk.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct MapChanged;
