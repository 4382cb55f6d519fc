//! Everything that comes into a tick from outside its rules. A replay is a list of these.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Action, Board, Game, Happening, Hoard, Phase, Position, Seats, Sketch, Tick, Treasure, Wall, works::Works,
};
use crate::grid::CellPos;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Turn>().init_resource::<Requests>();
    app.add_systems(Tick, (begin_turn, apply_edits).chain().in_set(Phase::Begin));
}

/// The inputs of the running tick: filled in as it goes, or all at once from a [`Script`].
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Turn {
    pub tick: u32,
    pub edits: Vec<Edit>,
    /// Seats and their actions, in the order applied. Those who wait are left out.
    pub orders: Vec<(u32, Action)>,
    pub treasure: Vec<Treasure>,
    pub ammo: Vec<CellPos>,
    /// Bots' drawings that changed. They have no effect on the game.
    pub sketches: Vec<(u32, Sketch)>,
}

/// A change that a watcher or a player makes to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    DropTreasure(CellPos),
    ToggleWall(Wall),
    RaiseWall { seat: u32, at: CellPos },
}

/// Edits waiting for the next tick.
#[derive(Resource, Debug, Default)]
pub(crate) struct Requests(pub Vec<Edit>);

/// Recorded turns in order of tick. While it exists, they stand in for brains and for chance.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Script(pub Arc<[Turn]>);

pub(crate) fn is_live(script: Option<Res<Script>>) -> bool {
    script.is_none()
}

pub(super) fn begin_turn(
    mut commands: Commands,
    mut game: ResMut<Game>,
    mut turn: ResMut<Turn>,
    mut requests: ResMut<Requests>,
    script: Option<Res<Script>>,
    seats: Res<Seats>,
) {
    game.tick += 1;
    let blank = Turn { tick: game.tick, ..default() };
    *turn = match script {
        Some(script) => {
            script.0.binary_search_by_key(&game.tick, |turn| turn.tick).map_or(blank, |at| script.0[at].clone())
        }
        None => Turn { edits: std::mem::take(&mut requests.0), ..blank },
    };
    for (seat, sketch) in &turn.sketches {
        if let Some(&agent) = seats.get(*seat as usize) {
            commands.entity(agent).try_insert(sketch.clone());
        }
    }
}

/// Exclusive, so that each edit sees what the one before it did.
pub(super) fn apply_edits(
    world: &mut World,
    walls: &mut QueryState<(Entity, &Wall)>,
    agents: &mut QueryState<&Position>,
) {
    for edit in world.resource::<Turn>().edits.clone() {
        match edit {
            Edit::RaiseWall { .. } => {}
            Edit::DropTreasure(at) => {
                let is_bare =
                    !world.resource::<Hoard>().has(at) && world.resource::<Works>().fixtures.get(at).is_none();
                if is_bare && world.resource::<Board>().grid().is_open(at) {
                    world.spawn(Treasure::new(at, 1));
                    world.write_message(Happening::Spawned { at });
                }
            }
            Edit::ToggleWall(wall) => {
                let standing = walls.iter(world).find(|(_, other)| **other == wall).map(|(entity, _)| entity);
                let buries = matches!(wall, Wall::Block(at) if world.resource::<Hoard>().has(at) || agents.iter(world).any(|agent| agent.0 == at));
                if let Some(entity) = standing {
                    world.despawn(entity);
                } else if !buries {
                    world.spawn(wall);
                }
            }
        }
    }
}
