//! What the rules report to the view, to logs and to mods.

use bevy::prelude::*;

use crate::grid::CellPos;

/// Something that happened in a tick. Read it with a `MessageReader`.
///
/// `seat` is the [`Agent::seat`](super::Agent::seat) of the agent concerned, and `at` is the cell.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields mean the same in every variant")]
pub enum GameEvent {
    /// A treasure will appear in a few ticks.
    #[non_exhaustive]
    TreasureAnnounced { at: CellPos },
    /// A treasure appeared.
    #[non_exhaustive]
    TreasureSpawned { at: CellPos },
    /// An agent picked up a treasure worth `value` points.
    #[non_exhaustive]
    TreasureCollected { seat: u32, at: CellPos, value: u32 },
    /// An agent got a path to `at`, which takes `ticks` to walk.
    #[non_exhaustive]
    PathFound { seat: u32, at: CellPos, ticks: u64 },
    /// An agent picked up a key.
    #[non_exhaustive]
    KeyTaken { seat: u32, at: CellPos },
    /// An agent stepped on a plate.
    #[non_exhaustive]
    BarsFlipped { seat: u32, at: CellPos },
    /// An agent entered the portal at `from`, and landed on its twin.
    #[non_exhaustive]
    Teleported { seat: u32, from: CellPos, to: CellPos },
    /// A player raised a temporary wall.
    #[non_exhaustive]
    WallRaised { seat: u32, at: CellPos },
    /// A temporary wall's time ran out.
    #[non_exhaustive]
    WallFell { at: CellPos },
    /// An agent picked up ammo.
    #[non_exhaustive]
    AmmoCollected { seat: u32, at: CellPos },
    /// An agent laid a bomb.
    #[non_exhaustive]
    BombLaid { seat: u32, at: CellPos },
    /// An agent's bomb went off.
    #[non_exhaustive]
    BombExploded { seat: u32, at: CellPos },
    /// An agent's bomb earned points, by breaking a block or hurting someone else.
    #[non_exhaustive]
    BombScored { seat: u32, at: CellPos, points: u32, target: BombTarget },
    /// An agent lost a hit point to a bomb of the seat `by`.
    #[non_exhaustive]
    AgentHurt { seat: u32, at: CellPos, by: u32 },
}

/// What a bomb scored on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BombTarget {
    /// Another agent, which it hurt.
    Player,
    /// A soft block, which it broke.
    SoftBlock,
    /// A block of ore, which it broke.
    Ore,
}
