//! Agents that know only the walls that they have seen, and take the rest for open floor.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use super::{
    Plan, PlanStep,
    triggers::{NeedsPath, NeedsTarget},
};
use crate::{
    grid::{CellPos, Dir, Edge, Grid},
    sim::{
        agents::{Fallen, Position},
        board::Board,
        game::Game,
        game_state::AddGameState,
    },
};

/// The most cells that all of a game's agents can remember together.
pub(crate) const MAX_REMEMBERED_CELLS: usize = 1 << 25;

pub(super) fn plugin(app: &mut App) {
    app.add_agent_component::<Memory>().hash_component::<Memory>();
    app.add_systems(Plan, look_around.run_if(any_with_component::<Memory>).in_set(PlanStep::Observe));
}

#[derive(Component, Clone, Debug)]
pub(crate) struct Memory {
    grid: Grid,
    sight: u32,
    /// The board's revision when this memory was last blank.
    blank_at: u64,
}

impl Hash for Memory {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.grid.contents(), self.blank_at).hash(hasher);
    }
}

/// The cells within a round patch of sight. Walls do not hide them.
pub(crate) fn cells_in_sight(from: CellPos, sight: u32) -> impl Iterator<Item = CellPos> {
    let radius = sight as i32;
    (-radius..=radius)
        .flat_map(move |dy| (-radius..=radius).map(move |dx| (dx, dy)))
        .filter(move |(dx, dy)| dx * dx + dy * dy <= radius * (radius + 1))
        .map(move |(dx, dy)| from.offset(dx, dy))
}

impl Memory {
    pub fn new(board: &Board, sight: u32) -> Self {
        Self { grid: Grid::new(board.grid().size()), sight, blank_at: board.revision() }
    }

    #[cfg(feature = "gui")]
    pub fn sight(&self) -> u32 {
        self.sight
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Forgets everything if a wall that it remembers may have gone, and says whether it did.
    pub(super) fn forget_if_outdated(&mut self, board: &Board) -> bool {
        let is_outdated = self.blank_at != board.revision();
        if is_outdated {
            *self = Self::new(board, self.sight);
        }
        is_outdated
    }

    /// Copies one cell from the actual board, and says whether that was news.
    fn learn(&mut self, actual: &Grid, cell: CellPos) -> bool {
        let edges = Dir::ALL.map(|side| Edge::new(cell, side));
        let look = |grid: &Grid| (grid.is_open(cell), grid.cost(cell), edges.map(|edge| grid.has_thin_wall(edge)));
        if look(&self.grid) == look(actual) {
            return false;
        }

        self.grid.set_block(cell, !actual.is_open(cell));
        self.grid.set_cost(cell, actual.cost(cell));
        for edge in edges {
            self.grid.set_thin_wall(edge, actual.has_thin_wall(edge));
        }
        true
    }
}

fn look_around(
    mut commands: Commands,
    game: Res<Game>,
    board: Res<Board>,
    mut agents: Query<(Entity, &Position, &mut Memory), Without<Fallen>>,
) {
    for (agent, position, mut memory) in &mut agents {
        let mut has_news = false;
        for cell in cells_in_sight(position.0, memory.sight) {
            has_news |= memory.learn(board.grid(), cell);
        }
        if has_news {
            commands.entity(agent).insert_if_new((NeedsTarget, NeedsPath { since_tick: game.tick }));
        }
    }
}
