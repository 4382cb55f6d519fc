//! What every agent is made of, whoever controls it.

use bevy::prelude::*;

use super::{InGame, works::Keys};
use crate::{
    grid::{CellPos, Dir},
    level::settings::Look,
};

/// One of those in the game: a built-in hunter, a bot or a person.
#[derive(Component, Clone, Debug)]
#[require(InGame, Score, Intent, Stride, Keys)]
pub struct Agent {
    pub(crate) seat: u32,
    pub(crate) name: String,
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
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub CellPos);

/// An agent's points.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(pub u32);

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

/// A step under way. It lasts as many ticks as the cell costs, and only a new wall turns it back.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Stride {
    pub dir: Option<Dir>,
    pub done: u8,
    pub ticks: u8,
    /// Whether a step ended in the latest tick.
    pub has_arrived: bool,
}

impl Stride {
    /// Where the agent will be when it can next choose.
    pub fn destination(&self, position: &Position) -> CellPos {
        self.dir.map_or(position.0, |dir| position.0.step(dir))
    }

    pub fn ticks_left(&self) -> u8 {
        self.ticks - self.done
    }
}

/// The agents' entities by seat.
#[derive(Resource, Debug, Deref)]
pub(crate) struct Seats(pub Vec<Entity>);
