//! What every agent is made of, whoever controls it.

use bevy::prelude::*;

use crate::{
    grid::{CellPos, Dir, KeySet},
    level::settings::Look,
    sim::game::InGame,
};

/// Anyone who takes part in the game: a built-in rival, a bot or a player.
#[derive(Component, Clone, Debug)]
#[require(InGame, Score, Intent, CurrentStep, Keys)]
pub struct Agent {
    pub(crate) seat: u32,
    pub(crate) name: String,
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows it"))]
    pub(crate) look: Look,
}

impl Agent {
    /// Its number, from 0. Whatever depends on an order of agents uses this one.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// Its name in the HUD and in results.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// The cell that an agent stands on. It changes when the agent has fully entered the next.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub CellPos);

/// An agent's points.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score(pub u32);

impl Score {
    pub(crate) fn add(&mut self, points: u32) {
        self.0 = self.0.saturating_add(points);
    }
}

/// What an agent does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Nothing.
    #[default]
    Wait,
    /// Starts into the next cell, if the way is open.
    Move(Dir),
    /// Lays a bomb, under the dungeon's rules.
    Bomb,
}

impl Action {
    /// Its letter in the bot protocol and in replays.
    pub(crate) fn letter(self) -> Option<char> {
        match self {
            Self::Wait => None,
            Self::Move(dir) => Some(dir.letter()),
            Self::Bomb => Some('b'),
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Dir::ALL.map(Self::Move).into_iter().chain([Self::Bomb]).find(|action| action.letter() == Some(letter))
    }
}

/// What an agent will try in the coming tick.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Intent(pub Action);

/// The step that an agent is taking. It lasts as many ticks as the cell costs, and only a new wall cancels it.
#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub(crate) struct CurrentStep {
    /// It is `None` while the agent stands still.
    pub dir: Option<Dir>,
    pub ticks: u8,
    pub ticks_done: u8,
    /// Whether a step ended in the latest tick.
    pub has_just_ended: bool,
}

impl CurrentStep {
    pub fn is_under_way(&self) -> bool {
        self.dir.is_some()
    }

    pub fn has_just_begun(&self) -> bool {
        self.is_under_way() && self.ticks_done == 0
    }

    pub fn ticks_left(&self) -> u8 {
        self.ticks - self.ticks_done
    }

    /// Where the agent will be when it can next choose.
    pub fn destination(&self, position: &Position) -> CellPos {
        self.dir.map_or(position.0, |dir| position.0.step(dir))
    }
}

/// The keys that an agent has picked up.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Keys(pub KeySet);

/// Marks an agent that a person controls.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Player {
    /// 0 for the first player, and 1 for the second.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window has two players"))]
    pub index: u8,
}

/// The temporary walls that a player can still raise.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct WallsLeft(pub u32);

/// What an agent has in the dungeon.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fighter {
    pub hp: i32,
    pub ammo: u32,
}

/// Marks an agent with no hit points left. It stays where it fell, and blocks the way.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Fallen;

/// The agents' entities by seat.
#[derive(Resource, Debug, Deref)]
pub(crate) struct Seats(pub Vec<Entity>);

impl Seats {
    pub fn agent(&self, seat: u32) -> Option<Entity> {
        self.get(seat as usize).copied()
    }
}
