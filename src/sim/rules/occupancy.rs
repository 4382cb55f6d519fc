//! The one answer to "is this cell free?". It depends on what is to be put there.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    grid::{CellPos, CellSet},
    sim::{
        agents::{CurrentStep, Position},
        board::{Ammo, AnnouncedTreasure, Board, BombIndex, FixtureIndex, TreasureIndex},
    },
};

/// Something that is to be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placement {
    /// Treasure or ammo that the level spawns.
    Spawn,
    /// A wall that a player raises.
    TemporaryWall,
    /// Treasure that a watcher drops.
    DroppedTreasure,
    /// Treasure that was announced, and whose time has come.
    AnnouncedTreasure,
    /// A block that a watcher puts down.
    WatchersBlock,
}

/// Something that may be on a cell already.
#[derive(Clone, Copy, Debug)]
enum Occupant {
    Wall,
    Treasure,
    Fixture,
    Agent,
    /// An agent that is on its way into the cell through mud.
    EnteringAgent,
    /// A bomb, ammo, or treasure that has been announced.
    OtherPiece,
}

impl Placement {
    /// Replays record what was asked for and not what came of it, so these answers must not change.
    fn is_blocked_by(self, occupant: Occupant) -> bool {
        use Occupant as O;
        use Placement as P;

        match self {
            P::TemporaryWall => true,
            P::Spawn => !matches!(occupant, O::EnteringAgent),
            P::DroppedTreasure => matches!(occupant, O::Wall | O::Treasure | O::Fixture),
            P::AnnouncedTreasure => matches!(occupant, O::Wall),
            P::WatchersBlock => matches!(occupant, O::Treasure | O::Agent),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Occupancy<'w, 's> {
    board: Res<'w, Board>,
    treasure: Res<'w, TreasureIndex>,
    fixtures: Res<'w, FixtureIndex>,
    bombs: Res<'w, BombIndex>,
    agents: Query<'w, 's, (&'static Position, &'static CurrentStep)>,
    ammo: Query<'w, 's, &'static Ammo>,
    announced: Query<'w, 's, &'static AnnouncedTreasure>,
}

impl Occupancy<'_, '_> {
    pub fn is_free(&self, cell: CellPos, placement: Placement) -> bool {
        self.free_cells(placement).take(cell)
    }

    /// For asking about many cells. What has no index by cell is gone through only once.
    pub fn free_cells(&self, placement: Placement) -> FreeCells<'_> {
        let mut taken = CellSet::new(self.board.grid().size());
        if placement.is_blocked_by(Occupant::Agent) {
            taken.extend(self.agents.iter().map(|(position, _)| position.0));
        }
        if placement.is_blocked_by(Occupant::EnteringAgent) {
            taken.extend(self.agents.iter().map(|(position, step)| step.destination(position)));
        }
        if placement.is_blocked_by(Occupant::OtherPiece) {
            taken.extend(self.bombs.iter().copied());
            taken.extend(self.ammo.iter().map(|ammo| ammo.at));
            taken.extend(self.announced.iter().map(|announced| announced.treasure.at));
        }
        FreeCells { placement, board: &self.board, treasure: &self.treasure, fixtures: &self.fixtures, taken }
    }
}

pub(super) struct FreeCells<'a> {
    placement: Placement,
    board: &'a Board,
    treasure: &'a TreasureIndex,
    fixtures: &'a FixtureIndex,
    taken: CellSet,
}

impl FreeCells<'_> {
    /// Says whether a cell is free, and reserves it if so.
    pub fn take(&mut self, cell: CellPos) -> bool {
        let blocks = |occupant| self.placement.is_blocked_by(occupant);
        let is_blocked = (blocks(Occupant::Wall) && !self.board.grid().is_open(cell))
            || (blocks(Occupant::Treasure) && self.treasure.has(cell))
            || (blocks(Occupant::Fixture) && self.fixtures.get(cell).is_some());
        !is_blocked && self.taken.insert(cell)
    }
}
