//! What a brain or a bot can see. Fuses, flames and damage to ore are hidden.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Agent, Board, Game, Hoard, Position, Score, Stride, Treasure, Wall,
    dungeon::{Ammo, Bomb, Breakable, Fallen, Fighter},
    spawning::Omen,
    works::{Keys, Works},
};
use crate::{
    grid::{CellPos, Grid},
    level::settings::DungeonRules,
};

/// The game after the latest tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sight<'a> {
    /// The number of ticks run so far.
    pub tick: u32,
    /// The walls and costs. Soft blocks and ore are blocks here; bombs and agents are not.
    pub grid: &'a Grid,
    /// Every agent, by seat.
    pub agents: Vec<SeenAgent>,
    /// The treasure, oldest first.
    pub treasure: Vec<Treasure>,
    /// The bombs, oldest first.
    pub bombs: Vec<CellPos>,
    /// The ammo on the floor, oldest first.
    pub ammo: Vec<CellPos>,
    /// The soft blocks, in reading order.
    pub soft: Vec<CellPos>,
    /// The ore blocks, in reading order.
    pub ore: Vec<CellPos>,
    /// Treasure that has been announced and is about to appear, in reading order.
    pub announced: Vec<Treasure>,
    pub(crate) rules: Option<DungeonRules>,
    pub(crate) works: &'a Works,
}

/// An agent as others see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenAgent {
    /// Its number, which is its index in [`Sight::agents`].
    pub seat: u32,
    /// The cell that it stands on.
    pub position: CellPos,
    /// Its points.
    pub score: u32,
    /// False once it has fallen in the dungeon.
    pub alive: bool,
    /// The ticks until it is through the mud that it is entering, and can act again.
    pub busy: u8,
    pub(crate) fighter: Fighter,
    pub(crate) keys: Keys,
}

type Seen<'a> = (&'a Agent, &'a Position, &'a Score, &'a Stride, &'a Keys, Option<&'a Fighter>, Has<Fallen>);

#[derive(SystemParam)]
pub(crate) struct Lookout<'w, 's> {
    pub game: Res<'w, Game>,
    pub board: Res<'w, Board>,
    hoard: Res<'w, Hoard>,
    works: Res<'w, Works>,
    omens: Query<'w, 's, &'static Omen>,
    agents: Query<'w, 's, Seen<'static>>,
    bombs: Query<'w, 's, &'static Bomb>,
    ammo: Query<'w, 's, &'static Ammo>,
    breakables: Query<'w, 's, (&'static Wall, &'static Breakable)>,
}

impl Lookout<'_, '_> {
    pub fn sight(&self) -> Sight<'_> {
        let seen = self.agents.iter().map(|(agent, position, score, stride, &keys, fighter, fallen)| SeenAgent {
            keys,
            seat: agent.seat,
            position: position.0,
            score: score.0,
            alive: !fallen,
            busy: stride.ticks_left(),
            fighter: fighter.copied().unwrap_or_default(),
        });
        let blocks = |ore: bool| {
            let cells = self.breakables.iter().filter(|(_, block)| block.is_ore == ore);
            sorted(cells.filter_map(
                |(wall, _)| if let Wall::Block(at) = *wall { Some((at.reading_order(), at)) } else { None },
            ))
        };
        Sight {
            tick: self.game.tick,
            grid: self.board.grid(),
            agents: sorted(seen.map(|agent| (agent.seat, agent))),
            treasure: self.hoard.oldest_first(),
            bombs: sorted(self.bombs.iter().map(|bomb| (bomb.laid, bomb.at))),
            ammo: sorted(self.ammo.iter().map(|ammo| ((ammo.life, ammo.at.reading_order()), ammo.at))),
            soft: blocks(false),
            ore: blocks(true),
            announced: sorted(self.omens.iter().map(|omen| (omen.treasure.at.reading_order(), omen.treasure))),
            rules: self.game.opening.dungeon(),
            works: &self.works,
        }
    }
}

/// Queries come in no fixed order, and a game must not depend on it.
fn sorted<K: Ord + Copy, T>(keyed: impl Iterator<Item = (K, T)>) -> Vec<T> {
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_by_key(|(key, _)| *key);
    keyed.into_iter().map(|(_, item)| item).collect()
}
