//! Temporary walls: where a person may raise one, and its fall.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Board, Game, Happening, Hoard, Phase, Position, Seats, Stride, Tick, Wall,
    dungeon::{Ammo, Bomb},
    spawning::Omen,
    turn::{Edit, Turn, apply_edits},
    works::Works,
};
use crate::grid::CellPos;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (raise.after(apply_edits).in_set(Phase::Begin), crumble.in_set(Phase::Collect))
            .run_if(any_with_component::<Mason>),
    );
}

/// The walls that a person has left.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Mason(pub u32);

/// Beside [`Wall::Block`], the ticks until it falls.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Temporary(pub u32);

/// Why a wall cannot go on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Objection {
    #[strum(to_string = "no walls left")]
    NoneLeft,
    #[strum(to_string = "out of reach")]
    TooFar,
    #[strum(to_string = "not bare floor")]
    Taken,
}

#[derive(SystemParam)]
pub(crate) struct Site<'w, 's> {
    game: Res<'w, Game>,
    board: Res<'w, Board>,
    hoard: Res<'w, Hoard>,
    works: Res<'w, Works>,
    masons: Query<'w, 's, (&'static Position, &'static Mason)>,
    agents: Query<'w, 's, (&'static Position, &'static Stride)>,
    pieces: Query<'w, 's, AnyOf<(&'static Bomb, &'static Ammo, &'static Omen)>>,
}

impl Site<'_, '_> {
    /// On success, the walls that `mason` would have left.
    pub fn permit(&self, mason: Entity, at: CellPos) -> Result<u32, Objection> {
        let (position, Mason(left)) = self.masons.get(mason).map_err(|_| Objection::NoneLeft)?;
        let left = left.checked_sub(1).ok_or(Objection::NoneLeft)?;
        let reach = self.game.level().settings.walls.and_then(|walls| walls.reach);
        let mut pieces = self
            .pieces
            .iter()
            .flat_map(|(bomb, ammo, omen)| [bomb.map(|it| it.at), ammo.map(|it| it.at), omen.map(|it| it.treasure.at)]);
        let is_taken = !self.board.grid().is_open(at)
            || self.hoard.has(at)
            || self.works.fixtures.get(at).is_some()
            || pieces.any(|cell| cell == Some(at))
            || self.agents.iter().any(|(position, stride)| position.0 == at || stride.destination(position) == at);
        match reach {
            _ if is_taken => Err(Objection::Taken),
            Some(reach) if position.0.manhattan(at) > reach => Err(Objection::TooFar),
            _ => Ok(left),
        }
    }
}

fn raise(
    mut commands: Commands,
    site: Site,
    turn: Res<Turn>,
    seats: Res<Seats>,
    mut happenings: MessageWriter<Happening>,
) {
    for &edit in &turn.edits {
        if let (Edit::RaiseWall { seat, at }, Some(walls)) = (edit, site.game.level().settings.walls)
            && let Some(&mason) = seats.get(seat as usize)
            && let Ok(left) = site.permit(mason, at)
        {
            commands.entity(mason).insert(Mason(left));
            commands.spawn((Wall::Block(at), Temporary(walls.ticks)));
            happenings.write(Happening::WallRaised { at });
        }
    }
}

fn crumble(
    mut commands: Commands,
    mut walls: Query<(Entity, &Wall, &mut Temporary)>,
    mut happenings: MessageWriter<Happening>,
) {
    for (entity, wall, mut left) in &mut walls {
        left.0 -= 1;
        if let (0, &Wall::Block(at)) = (left.0, wall) {
            commands.entity(entity).despawn();
            happenings.write(Happening::WallFell { at });
        }
    }
}
