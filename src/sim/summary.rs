//! How a game stands, for results and for checking that two runs agree.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    GameOver, Lookout, Sight,
    dungeon::{Ammo, Bomb, Breakable},
    masonry::{Mason, Temporary},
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

type Timed<'a> = AnyOf<(&'a Bomb, &'a Ammo, &'a Breakable, &'a Temporary, &'a Mason)>;

fn summarise(lookout: Lookout, timed: Query<Timed>, over: Option<Res<GameOver>>) -> Summary {
    let sight = lookout.sight();
    // What no bot sees, summed so that the order of entities does not matter.
    let hidden = timed.iter().flat_map(|(bomb, ammo, block, wall, mason)| {
        [
            bomb.map(|it| it.fuse),
            ammo.map(|it| it.life),
            block.map(|it| it.hits),
            wall.map(|it| it.0),
            mason.map(|it| it.0),
        ]
    });
    let hidden = hidden.flatten().fold(0, u32::wrapping_add);
    Summary {
        ticks: sight.tick,
        is_over: over.is_some(),
        winner: over.and_then(|over| over.winner),
        scores: sight.agents.iter().map(|agent| agent.score).collect(),
        state_hash: hash(&sight, hidden),
    }
}

fn hash(sight: &Sight, hidden: u32) -> String {
    let size = sight.grid.size();
    let agents = sight.agents.iter().flat_map(|agent| {
        [
            size.index(agent.position) as u32,
            agent.score,
            agent.busy.into(),
            agent.fighter.hp as u32,
            agent.fighter.ammo,
            agent.keys.0.into(),
        ]
    });
    let treasure = sight
        .treasure
        .iter()
        .chain(&sight.announced)
        .flat_map(|treasure| [treasure.at.x as u32, treasure.at.y as u32, treasure.value]);
    let pieces = sight
        .bombs
        .iter()
        .chain(&sight.ammo)
        .chain(&sight.soft)
        .chain(&sight.ore)
        .flat_map(|at| [at.x as u32, at.y as u32]);
    let board =
        size.cells().map(|cell| sight.grid.neighbours(cell).count() as u32 | u32::from(sight.grid.cost(cell)) << 8);
    let words = [sight.tick, hidden, sight.works.flipped.into()]
        .into_iter()
        .chain(agents)
        .chain(treasure)
        .chain(pieces)
        .chain(board);
    fingerprint(words.flat_map(u32::to_le_bytes))
}

/// FNV-1a, because files keep the result and the standard hasher may change.
pub(crate) fn fingerprint(bytes: impl Iterator<Item = u8>) -> String {
    format!(
        "{:016x}",
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    )
}
