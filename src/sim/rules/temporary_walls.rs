//! Temporary walls: where a player may raise one, and when it falls.

use std::fmt;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    edits::{apply_edits, has_edits},
    occupancy::{Occupancy, Placement},
};
use crate::{
    grid::CellPos,
    language::tr,
    sim::{
        agents::{Edit, Position, Seats, TickRecord, WallsLeft},
        board::{TemporaryWall, Wall},
        events::GameEvent,
        game::Game,
        tick::{Phase, Tick},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            raise_walls.run_if(has_edits).after(apply_edits).in_set(Phase::Edit),
            age_walls.run_if(any_with_component::<TemporaryWall>).in_set(Phase::Age),
        ),
    );
}

/// Why a wall cannot go on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WallError {
    NoneLeft,
    TooFar,
    Occupied,
}

impl fmt::Display for WallError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoneLeft => tr!("game-wall-none-left"),
            Self::TooFar => tr!("game-wall-out-of-reach"),
            Self::Occupied => tr!("game-wall-not-bare-floor"),
        })
    }
}

#[derive(SystemParam)]
pub(crate) struct WallRules<'w, 's> {
    game: Res<'w, Game>,
    occupancy: Occupancy<'w, 's>,
    players: Query<'w, 's, (&'static Position, &'static WallsLeft)>,
}

impl WallRules<'_, '_> {
    /// Checks that a player may raise a wall on a cell, and gives the walls that would then be left.
    pub fn check(&self, player: Entity, at: CellPos) -> Result<WallsLeft, WallError> {
        let (position, walls_left) = self.players.get(player).map_err(|_| WallError::NoneLeft)?;
        let left_after = walls_left.0.checked_sub(1).ok_or(WallError::NoneLeft)?;

        if !self.occupancy.is_free(at, Placement::TemporaryWall) {
            Err(WallError::Occupied)
        } else if !self.is_in_reach(position.0, at) {
            Err(WallError::TooFar)
        } else {
            Ok(WallsLeft(left_after))
        }
    }

    pub fn is_in_reach(&self, from: CellPos, at: CellPos) -> bool {
        self.game.level().settings.walls.and_then(|walls| walls.reach).is_none_or(|reach| from.manhattan(at) <= reach)
    }

    /// Those of `cells` that are bare floor, each once.
    pub fn bare_floor(&self, cells: impl Iterator<Item = CellPos>) -> Vec<CellPos> {
        let mut free = self.occupancy.free_cells(Placement::TemporaryWall);
        cells.filter(|&cell| free.take(cell)).collect()
    }
}

/// Runs before planning, so that the agents go round a new wall in the same tick.
fn raise_walls(
    mut commands: Commands,
    rules: WallRules,
    record: Res<TickRecord>,
    seats: Res<Seats>,
    mut events: MessageWriter<GameEvent>,
) {
    let Some(settings) = rules.game.level().settings.walls else { return };
    for &edit in &record.edits {
        if let Edit::RaiseWall { seat, at } = edit
            && let Some(player) = seats.agent(seat)
            && let Ok(walls_left) = rules.check(player, at)
        {
            commands.entity(player).insert(walls_left);
            commands.spawn((Wall::Block(at), TemporaryWall { ticks_left: settings.ticks }));
            events.write(GameEvent::WallRaised { seat, at });
        }
    }
}

pub(super) fn age_walls(
    mut commands: Commands,
    mut walls: Query<(Entity, &Wall, &mut TemporaryWall)>,
    mut events: MessageWriter<GameEvent>,
) {
    for (entity, wall, mut temporary) in &mut walls {
        temporary.ticks_left -= 1;
        if temporary.ticks_left == 0 {
            commands.entity(entity).despawn();
            events.write_batch(wall.block().map(|at| GameEvent::WallFell { at }));
        }
    }
}
