//! The game's random numbers. Each use has a generator of its own, so that one cannot disturb another.

use rand::{RngExt, SeedableRng};

use crate::{generate::GameRng, grid::CellPos};

#[derive(Clone, Copy, Debug)]
pub(crate) enum RandomStream {
    /// Random starts, and what a level scatters.
    Setup,
    /// Where and when treasure and ammo appear.
    Spawns,
    /// The seed that a seat's brain or bot is given.
    Brain { seat: u32 },
    /// Who moves first in the dungeon.
    MoveOrder { tick: u32 },
    /// Who gets what lies on a cell that several reach at once.
    Tie { tick: u32, at: CellPos },
    /// Which of equally good steps solid agents take.
    Solid { tick: u32 },
    /// The same in the search for a joint plan.
    JointPlan { tick: u32 },
}

impl RandomStream {
    /// Stored seeds and replays depend on these numbers, so they must not change.
    pub fn rng(self, seed: u64) -> GameRng {
        let (kind, detail) = match self {
            Self::Setup => (1, 0),
            Self::Spawns => (2, 0),
            Self::Brain { seat } => (3, u64::from(seat)),
            Self::MoveOrder { tick } => (4, u64::from(tick)),
            Self::Tie { tick, at } => (5, u64::from(tick) << 24 | (at.y as u64) << 12 | at.x as u64),
            Self::Solid { tick } => (6, u64::from(tick)),
            Self::JointPlan { tick } => (7, u64::from(tick)),
        };
        let scrambled_seed: u64 = GameRng::seed_from_u64(seed).random();
        GameRng::seed_from_u64(scrambled_seed ^ (kind << 56 | detail))
    }
}
