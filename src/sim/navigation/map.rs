//! Everything that a route depends on besides its two ends.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::memory::Memory;
use crate::{
    grid::CellPos,
    search::{SearchMap, Start},
    sim::{
        agents::Keys,
        board::{Board, BombIndex, FixtureIndex},
    },
};

#[derive(SystemParam)]
pub(crate) struct NavigationMap<'w> {
    pub board: Res<'w, Board>,
    pub fixtures: Res<'w, FixtureIndex>,
    bombs: Res<'w, BombIndex>,
}

impl NavigationMap<'_> {
    /// The board as it is.
    pub fn actual(&self) -> SearchMap<'_> {
        SearchMap { grid: self.board.grid(), fixtures: &self.fixtures, blocked: &self.bombs }
    }

    /// The board as an agent believes it to be.
    pub fn known_to<'a>(&'a self, memory: Option<&'a Memory>) -> SearchMap<'a> {
        SearchMap { grid: memory.map_or(self.board.grid(), Memory::grid), ..self.actual() }
    }

    pub fn has_only_walls_and_mud(&self) -> bool {
        self.actual().has_only_walls_and_mud()
    }

    /// Whether an agent with these keys could take a step now.
    #[cfg(feature = "gui")]
    pub fn can_step(&self, from: CellPos, keys: &Keys, dir: crate::grid::Dir) -> bool {
        self.actual().step(from, self.fixtures.state_with(keys.0), dir).is_some()
    }

    /// The start of a search for an agent that sets out from `cell` with these keys.
    pub fn start(&self, cell: CellPos, keys: &Keys) -> Start {
        Start { cell, state: self.fixtures.state_with(keys.0) }
    }
}
