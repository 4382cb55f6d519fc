//! The game in progress: its level, who takes part, its tick, and how it ended.

use std::sync::Arc;

use bevy::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{game_state::AddGameState, random::RandomStream};
use crate::{
    generate::{GameRng, random_below},
    grid::CellPos,
    level::{
        Level,
        settings::{DungeonRules, Look},
    },
};

/// With more agents than this, a game is a crowd, and takes cheaper ways to choose and to search.
pub(crate) const CROWD_SIZE: usize = 200;
/// With more agents than this, a crowd is a swarm, whose rivals are slower to change their minds.
const SWARM_SIZE: usize = 20_000;
/// The length of a dungeon match whose level sets none.
pub(crate) const DUNGEON_TICKS: u32 = 1802;
/// How many ticks ahead players are told of treasure, unless the level says otherwise.
const DEFAULT_NOTICE: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<Game>().add_game_resource::<GameOver>().add_game_resource::<Dungeon>();
}

/// The game in progress.
#[derive(Resource, Clone, Debug)]
pub struct Game {
    pub(crate) config: Arc<GameConfig>,
    pub(crate) tick: u32,
}

impl Game {
    /// The number of the running or latest tick. The first is 1.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.config.level
    }

    pub(crate) fn is_crowded(&self) -> bool {
        self.config.seats.len() > CROWD_SIZE
    }

    pub(crate) fn is_swarm(&self) -> bool {
        self.config.seats.len() - self.config.player_count() > SWARM_SIZE
    }

    pub(crate) fn is_player(&self, seat: u32) -> bool {
        self.config.seats.get(seat as usize).is_some_and(Seat::is_player)
    }

    /// Which of `count` agents, in the order of their seats, gets what lies on a cell that all have reached.
    pub(crate) fn break_tie(&self, at: CellPos, count: usize) -> usize {
        // A generator of its own lets a replay draw the same winner without rolling for spawns.
        random_below(&mut self.config.rng(RandomStream::Tie { tick: self.tick, at }), count)
    }
}

/// All that decides a game's first position, with nothing left to chance.
#[derive(Clone, Debug)]
pub(crate) struct GameConfig {
    /// Its generator and its scatter have been turned into a map.
    pub level: Arc<Level>,
    pub seed: u64,
    /// Players have the last seats.
    pub seats: Vec<Seat>,
}

impl GameConfig {
    pub(super) fn rng(&self, stream: RandomStream) -> GameRng {
        stream.rng(self.seed)
    }

    /// The seed of a seat's brain or bot.
    pub fn seed_of(&self, seat: u32) -> u32 {
        self.rng(RandomStream::Brain { seat }).random()
    }

    /// The seats that the level gives a cell to go to, with that cell.
    pub fn goals(&self) -> impl Iterator<Item = (usize, CellPos)> {
        let agents = self.level.settings.agents.iter().take(self.seats.len() - self.player_count());
        agents.enumerate().filter_map(|(seat, agent)| Some((seat, agent.goal?)))
    }

    pub fn dungeon(&self) -> Option<DungeonRules> {
        self.level.settings.dungeon
    }

    pub fn last_tick(&self) -> Option<u32> {
        self.level.settings.goal.ticks.or(self.dungeon().map(|_| DUNGEON_TICKS))
    }

    /// In the dungeon the first tick passes before anyone has seen the board.
    pub fn may_act(&self, tick: u32) -> bool {
        tick > 1 || self.dungeon().is_none()
    }

    pub fn player_count(&self) -> usize {
        self.seats.iter().rev().take_while(|seat| seat.is_player()).count()
    }

    /// Whether each tick waits for a player's move.
    pub fn is_turn_based(&self) -> bool {
        self.level.settings.turn_based && self.player_count() > 0
    }

    /// The ticks that a rival waits before it sets out for a new target.
    pub fn head_start(&self) -> u32 {
        if self.player_count() > 0 { self.level.settings.head_start } else { 0 }
    }

    /// How many ticks ahead treasure is announced.
    pub fn treasure_notice(&self) -> u32 {
        let default = if self.player_count() > 0 && self.dungeon().is_none() { DEFAULT_NOTICE } else { 0 };
        self.level.settings.spawn.as_ref().and_then(|rule| rule.notice).unwrap_or(default)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub name: String,
    pub look: Look,
    pub start: CellPos,
    #[serde(rename = "control")]
    pub controller: Controller,
}

impl Seat {
    pub fn is_player(&self) -> bool {
        matches!(self.controller, Controller::Player(_))
    }
}

/// What decides for an agent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Controller {
    /// The first or the second person at the keys.
    #[serde(rename = "person")]
    Player(u8),
    /// A built-in rival or a registered brain, by name.
    Brain(String),
    /// Something outside the simulation sets its intent.
    Program,
}

/// Exists in a game that is played by the dungeon's rules.
#[derive(Resource, Clone, Copy, Debug, Deref)]
pub(crate) struct Dungeon(pub DungeonRules);

pub(crate) fn in_dungeon(dungeon: Option<Res<Dungeon>>) -> bool {
    dungeon.is_some()
}

/// Marks an entity that is despawned with its game.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct InGame;

/// Exists once the game has ended.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver {
    pub(crate) winner: Option<u32>,
    pub(crate) reason: EndReason,
}

impl GameOver {
    /// The winner's seat, or `None` for a draw.
    pub fn winner(&self) -> Option<u32> {
        self.winner
    }

    /// The stars that a player earned. Any win earns three on a level that sets no times.
    pub(crate) fn stars(&self, game: &Game) -> u8 {
        if !self.winner.is_some_and(|seat| game.is_player(seat)) {
            return 0;
        }
        game.level().settings.stars.map_or(3, |stars| stars.earned(game.tick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum EndReason {
    #[strum(to_string = "the goal was reached")]
    Score,
    #[strum(to_string = "time is up")]
    Time,
    #[strum(to_string = "no treasure is left")]
    NoTreasure,
    #[strum(to_string = "every agent is on its goal")]
    Arrived,
    #[strum(to_string = "the fight is over")]
    Knockout,
}
