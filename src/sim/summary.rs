//! How a game stands, for results and for checking that two runs agree.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameOver, Lookout, Sight, dungeon::Bomb};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub ticks: u32,
    pub is_over: bool,
    pub winner: Option<u32>,
    pub scores: Vec<u32>,
    pub state_hash: String,
}

impl Summary {
    /// `None` if there is no game.
    pub fn of(world: &mut World) -> Option<Self> {
        world.run_system_cached(summarise).ok()
    }
}

fn summarise(lookout: Lookout, bombs: Query<&Bomb>, over: Option<Res<GameOver>>) -> Summary {
    let sight = lookout.sight();
    let fuses = bombs.iter().map(|bomb| bomb.fuse).sum();
    Summary {
        ticks: sight.tick,
        is_over: over.is_some(),
        winner: over.and_then(|over| over.winner),
        scores: sight.agents.iter().map(|agent| agent.score).collect(),
        state_hash: format!("{:016x}", hash(&sight, fuses)),
    }
}

/// FNV-1a, because replays keep the result and the standard hasher may change.
fn hash(sight: &Sight, fuses: u32) -> u64 {
    let size = sight.grid.size();
    let agents = sight.agents.iter().flat_map(|agent| {
        [size.index(agent.position) as u32, agent.score, agent.busy.into(), agent.fighter.hp as u32, agent.fighter.ammo]
    });
    let treasure =
        sight.treasure.iter().flat_map(|treasure| [treasure.at.x as u32, treasure.at.y as u32, treasure.value]);
    let pieces = sight.bombs.iter().chain(&sight.ammo).flat_map(|at| [at.x as u32, at.y as u32]);
    let board = size.cells().map(|cell| sight.grid.neighbours(cell).count() as u32);
    let words = [sight.tick, fuses].into_iter().chain(agents).chain(treasure).chain(pieces).chain(board);
    words
        .flat_map(u32::to_le_bytes)
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
