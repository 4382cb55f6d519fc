//! What chooses an agent's action besides the hunters: built-in brains and child processes.

mod champion;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod interview;
mod miner;
mod process;
pub(crate) mod program;
mod protocol;
mod simple;
mod sparring;
pub(crate) mod spec;
mod tracker;

use bevy::prelude::*;
use champion::{Champion, Strength};
use sparring::{SparringBot, SparringStyle};

use crate::sim::AddBrain;

/// Adds the built-in bots, from `idle` to `champion`, and bots that run as programs.
#[derive(Debug, Default)]
pub struct BotsPlugin;

impl Plugin for BotsPlugin {
    fn build(&self, app: &mut App) {
        app.add_brain("idle", |_| simple::Idle)
            .add_brain("random", simple::Random::new)
            .add_brain("treasure", |_| simple::Collector::default())
            .add_brain("miner", |_| miner::Miner::default())
            .add_brain("sapper", |_| SparringBot::new(SparringStyle::Sapper))
            .add_brain("vulture", |_| SparringBot::new(SparringStyle::Vulture))
            .add_brain("trapper", |_| SparringBot::new(SparringStyle::Trapper))
            .add_brain("novice", |_| Champion::new(Strength::NOVICE))
            .add_brain("adept", |_| Champion::new(Strength::ADEPT))
            .add_brain("champion", |_| Champion::new(Strength::CHAMPION))
            .add_plugins(program::plugin);
    }
}
