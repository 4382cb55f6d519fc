//! How a game stands, for results and for checking that two runs agree.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    agents::{Sight, SightBuilder, WallsLeft},
    board::{Ammo, Bomb, Breakable, TemporaryWall},
    game::GameOver,
};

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

type Counters<'a> = AnyOf<(&'a Bomb, &'a Ammo, &'a Breakable, &'a TemporaryWall, &'a WallsLeft)>;

fn summarise(sight: SightBuilder, counters: Query<Counters>, over: Option<Res<GameOver>>) -> Summary {
    let sight = sight.build();
    // The counters that no bot sees are summed, so that the order of entities does not matter.
    let hidden = counters.iter().flat_map(|(bomb, ammo, block, wall, walls_left)| {
        [
            bomb.map(|bomb| bomb.fuse),
            ammo.map(|ammo| ammo.ticks_left),
            block.map(|block| block.hits_left),
            wall.map(|wall| wall.ticks_left),
            walls_left.map(|walls| walls.0),
        ]
    });
    Summary {
        ticks: sight.tick,
        is_over: over.is_some(),
        winner: over.and_then(|over| over.winner),
        scores: sight.agents.iter().map(|agent| agent.score).collect(),
        state_hash: state_hash(&sight, hidden.flatten().fold(0, u32::wrapping_add)),
    }
}

/// Replays store this, so what goes into it and in which order must not change.
fn state_hash(sight: &Sight, hidden: u32) -> String {
    let (grid, size) = (sight.grid, sight.grid.size());
    let mut words = vec![sight.tick, hidden, sight.fixtures.bars_flipped.into()];
    for agent in &sight.agents {
        words.extend([size.index(agent.position) as u32, agent.score, agent.busy.into()]);
        words.extend([agent.fighter.hp as u32, agent.fighter.ammo, agent.keys.bits().into()]);
    }
    for treasure in sight.treasure.iter().chain(&sight.announced) {
        words.extend([treasure.at.x as u32, treasure.at.y as u32, treasure.value]);
    }
    for at in [&sight.bombs, &sight.ammo, &sight.soft, &sight.ore].into_iter().flatten() {
        words.extend([at.x as u32, at.y as u32]);
    }

    let cells = size.cells().map(|cell| grid.neighbours(cell).count() as u32 | u32::from(grid.cost(cell)) << 8);
    fingerprint(words.into_iter().chain(cells).flat_map(u32::to_le_bytes))
}

/// FNV-1a, because files keep the result and the standard hasher may change.
pub(crate) fn fingerprint(bytes: impl Iterator<Item = u8>) -> String {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;

    let hash = bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}
