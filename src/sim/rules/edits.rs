//! What a watcher can do to the board: drop treasure, and put up or take down walls.

use bevy::prelude::*;

use super::occupancy::{Occupancy, Placement};
use crate::{
    grid::CellPos,
    sim::{
        agents::{Edit, TickRecord},
        board::{Treasure, Wall},
        tick::{Phase, Tick},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, apply_edits.run_if(has_edits).in_set(Phase::Edit));
}

pub(super) fn has_edits(record: Res<TickRecord>) -> bool {
    !record.edits.is_empty()
}

/// Each edit is a system run of its own, so that it sees what the one before it did.
pub(super) fn apply_edits(record: Res<TickRecord>, mut commands: Commands) {
    for &edit in &record.edits {
        match edit {
            Edit::DropTreasure(at) => commands.run_system_cached_with(drop_treasure, at),
            Edit::ToggleWall(wall) => commands.run_system_cached_with(toggle_wall, wall),
            // A player's wall has rules of its own.
            Edit::RaiseWall { .. } => {}
        }
    }
}

fn drop_treasure(In(at): In<CellPos>, occupancy: Occupancy, mut commands: Commands) {
    if occupancy.is_free(at, Placement::DroppedTreasure) {
        commands.spawn(Treasure::new(at, 1));
    }
}

fn toggle_wall(In(wall): In<Wall>, walls: Query<(Entity, &Wall)>, occupancy: Occupancy, mut commands: Commands) {
    if let Some((standing, _)) = walls.iter().find(|(_, other)| **other == wall) {
        commands.entity(standing).despawn();
    } else if wall.block().is_none_or(|at| occupancy.is_free(at, Placement::WatchersBlock)) {
        commands.spawn(wall);
    }
}
