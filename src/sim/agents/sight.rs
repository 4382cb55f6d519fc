//! What a brain or a bot can see. Fuses, flames and damage to ore are hidden.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Agent, CurrentStep, Fallen, Fighter, Keys, Position, Score};
use crate::{
    grid::{CellPos, Grid, KeySet},
    level::settings::DungeonRules,
    sim::{
        board::{Ammo, AnnouncedTreasure, Board, Bomb, Breakable, FixtureIndex, Treasure, TreasureIndex, Wall},
        game::Game,
    },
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
    pub(crate) fixtures: &'a FixtureIndex,
    /// Whether the level has a recorded win, which holds only while its rivals play as they did.
    pub(crate) has_recorded_win: bool,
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
    pub(crate) keys: KeySet,
}

type VisibleAgent<'a> =
    (&'a Agent, &'a Position, &'a Score, &'a CurrentStep, &'a Keys, Option<&'a Fighter>, Has<Fallen>);

#[derive(SystemParam)]
pub(crate) struct SightBuilder<'w, 's> {
    pub game: Res<'w, Game>,
    board: Res<'w, Board>,
    treasure: Res<'w, TreasureIndex>,
    fixtures: Res<'w, FixtureIndex>,
    announced: Query<'w, 's, &'static AnnouncedTreasure>,
    agents: Query<'w, 's, VisibleAgent<'static>>,
    bombs: Query<'w, 's, &'static Bomb>,
    ammo: Query<'w, 's, &'static Ammo>,
    breakables: Query<'w, 's, (&'static Wall, &'static Breakable)>,
}

impl SightBuilder<'_, '_> {
    pub fn build(&self) -> Sight<'_> {
        let agents = self.agents.iter().map(|(agent, position, score, step, keys, fighter, is_fallen)| SeenAgent {
            seat: agent.seat,
            position: position.0,
            score: score.0,
            alive: !is_fallen,
            busy: step.ticks_left(),
            fighter: fighter.copied().unwrap_or_default(),
            keys: keys.0,
        });
        let blocks = |is_ore: bool| {
            let of_kind = self.breakables.iter().filter(|(_, block)| block.is_ore == is_ore);
            sorted(of_kind.filter_map(|(wall, _)| wall.block()).map(|at| (at.reading_order(), at)))
        };
        let announced = self.announced.iter().map(|announced| announced.treasure);

        Sight {
            tick: self.game.tick,
            grid: self.board.grid(),
            agents: sorted(agents.map(|agent| (agent.seat, agent))),
            treasure: self.treasure.oldest_first(),
            bombs: sorted(self.bombs.iter().map(|bomb| (bomb.laid, bomb.at))),
            ammo: sorted(self.ammo.iter().map(|ammo| ((ammo.ticks_left, ammo.at.reading_order()), ammo.at))),
            soft: blocks(false),
            ore: blocks(true),
            announced: sorted(announced.map(|treasure| (treasure.at.reading_order(), treasure))),
            rules: self.game.config.dungeon(),
            fixtures: &self.fixtures,
            has_recorded_win: self.game.level().settings.win.is_some(),
        }
    }
}

/// Queries come in no fixed order, and a game must not depend on it.
fn sorted<K: Ord + Copy, T>(keyed: impl Iterator<Item = (K, T)>) -> Vec<T> {
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_by_key(|(key, _)| *key);
    keyed.into_iter().map(|(_, item)| item).collect()
}
