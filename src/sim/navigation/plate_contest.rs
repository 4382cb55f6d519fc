//! Two rivals can undo each other's plates for ever. After some flips on the way to one target, each
//! waits before it sets out again, the longer the higher its seat, until one of them gets through.
//!
//! Only a rival's flip of bars that lie on the agent's route counts. A player can therefore send a
//! rival round the other way with a plate, but cannot hold it still.

use bevy::prelude::*;

use super::{Plan, PlanStep};
use crate::{
    grid::{CellPos, Fixture, Fixtures},
    sim::game_state::AddGameState,
};

const FLIPS_BEFORE_WAITING: u32 = 8;
/// Seats this far apart wait equally long, so that a crowd's last seat does not wait for ever.
const DISTINCT_WAITS: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<BarsFlippedByRival>().hash_resource::<BarsFlippedByRival>();
    app.add_systems(Plan, clear_flip.in_set(PlanStep::Finish));
}

/// Whether an agent that is no player has stepped on a plate since the agents last planned.
#[derive(Resource, Clone, Copy, Debug, Default, Hash)]
pub(in crate::sim) struct BarsFlippedByRival(pub bool);

/// How often rivals have flipped the bars on an agent's way to its target.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct ContestedFlips(u32);

impl ContestedFlips {
    /// Counts a flip if `route` crosses bars, and gives the ticks to wait if there have been too many.
    pub fn count(&mut self, fixtures: &Fixtures, mut route: impl Iterator<Item = CellPos>, seat: u32) -> Option<u32> {
        if !route.any(|cell| fixtures.get(cell).is_some_and(Fixture::depends_on_bars)) {
            return None;
        }
        self.0 += 1;
        (self.0 >= FLIPS_BEFORE_WAITING).then_some(self.0 * (seat % DISTINCT_WAITS))
    }
}

fn clear_flip(mut flipped: ResMut<BarsFlippedByRival>) {
    flipped.0 = false;
}
