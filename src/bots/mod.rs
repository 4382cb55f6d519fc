//! What chooses an agent's action besides the hunters: built-in brains and child processes.

mod miner;
mod process;
pub(crate) mod program;
mod protocol;
mod simple;
pub(crate) mod spec;

use bevy::prelude::*;

use crate::sim::AddBrain;

/// Adds the brains `idle`, `random`, `treasure` and `miner`, and bots that run as programs.
#[derive(Debug, Default)]
pub struct BotsPlugin;

impl Plugin for BotsPlugin {
    fn build(&self, app: &mut App) {
        app.add_brain("idle", |_| simple::Idle)
            .add_brain("random", simple::Random::new)
            .add_brain("treasure", |_| simple::Collector::default())
            .add_brain("miner", |_| miner::Miner::default())
            .add_plugins(program::plugin);
    }
}
