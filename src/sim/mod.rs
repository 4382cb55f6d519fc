//! The game as ECS: entities, the tick and its rules. It knows no files, clock, window or sound.
//!
//! From a treasure to an agent's walk:
//!
//! 1. `rules/spawning.rs` spawns a [`Treasure`].
//! 2. An observer in `navigation/triggers.rs` notes it, and `navigation/targeting.rs` gives agents a `Target`.
//! 3. `navigation/pathfinding.rs` marks each agent with a new target `NeedsPath`, runs A*, and inserts a [`Path`].
//! 4. `agents/movement.rs` walks the agent along its path, one step a tick.
//!
//! ```
//! use bevy::prelude::*;
//! use starhoard::{level::Level, sim::{self, Score, Setup, SimPlugin}};
//!
//! let mut app = App::new();
//! app.add_plugins(SimPlugin);
//! let world = app.world_mut();
//! Setup::new(Level::from_drawing("A..$")?, 7).start(world)?;
//! for _ in 0..3 {
//!     sim::tick(world);
//! }
//! assert_eq!(world.query::<&Score>().single(world)?.0, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each group uses only the groups above it.
mod events;
pub(crate) mod game;
pub(crate) mod game_state;
pub(crate) mod interrupt;
mod random;
#[cfg(feature = "gui")]
mod shown_names;
mod tick;

pub(crate) mod board;

pub(crate) mod agents;

pub(crate) mod navigation;

pub(crate) mod rules;

pub(crate) mod setup;

mod snapshot;
mod step;
pub(crate) mod summary;

pub(crate) mod scripted_player;

pub use agents::{Action, Agent, Brain, Decision, Path, Position, Score, SeenAgent, Sight, Sketch};
use bevy::prelude::*;
pub use board::{Board, Cell, Treasure, Wall};
pub use events::{BombTarget, GameEvent};
pub use game::{Game, GameOver};
pub use navigation::{AddBrain, Searches};
pub(crate) use scripted_player::ScriptedPlayer;
pub use setup::{Setup, SetupError};
pub use snapshot::Snapshot;
pub(crate) use snapshot::position_key;
pub(crate) use step::step;
pub use step::tick;
pub use tick::{Phase, Tick};

/// Adds the rules. Nothing happens until a [`Setup`] is started and [`tick()`] is called.
#[derive(Debug, Default)]
pub struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<GameEvent>().init_resource::<interrupt::Interrupt>().add_plugins((
            tick::plugin,
            game::plugin,
            board::plugin,
            agents::plugin,
            navigation::plugin,
            rules::plugin,
            step::plugin,
        ));
    }
}

#[cfg(test)]
mod tests;
