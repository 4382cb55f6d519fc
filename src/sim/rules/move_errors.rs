//! Why a player's move would come to nothing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::temporary_walls::{WallError, WallRules};
use crate::{
    grid::{CellPos, Dir},
    level::moves::Move,
    sim::{
        agents::{Fighter, Keys, Position},
        navigation::NavigationMap,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveError {
    #[error("{0} is off the board")]
    OffTheBoard(CellPos),
    #[error("a wall is in the way")]
    WallInTheWay,
    #[error("the way is closed by the {0}")]
    FixtureInTheWay(&'static str),
    #[error("a bomb is in the way")]
    BombInTheWay,
    #[error("someone is in the way")]
    SomeoneInTheWay,
    #[error("no way leads to {0}")]
    NoWay(CellPos),
    #[error("no treasure is within reach")]
    NoTreasure,
    #[error("{0}")]
    Wall(WallError),
    #[error("no bombs left")]
    NoAmmo,
    #[error("a bomb lies there already")]
    BombAlreadyThere,
    #[error("the game was over")]
    GameOver,
}

#[derive(SystemParam)]
pub(crate) struct MoveRules<'w, 's> {
    pub map: NavigationMap<'w>,
    pub walls: WallRules<'w, 's>,
    players: Query<'w, 's, (&'static Position, &'static Keys, Option<&'static Fighter>)>,
}

impl MoveRules<'_, '_> {
    /// Checks a step, a wall or a bomb.
    pub fn check(&self, player: Entity, next: Move) -> Result<(), MoveError> {
        let Ok((&Position(from), keys, fighter)) = self.players.get(player) else { return Ok(()) };
        match next {
            Move::Step(dir) => self.check_step(from, keys, dir),
            Move::Wall(at) if !self.is_on_board(at) => Err(MoveError::OffTheBoard(at)),
            Move::Wall(at) => self.walls.check(player, at).map(drop).map_err(MoveError::Wall),
            Move::Bomb if fighter.is_none_or(|fighter| fighter.ammo == 0) => Err(MoveError::NoAmmo),
            Move::Bomb if self.map.actual().blocked.contains(&from) => Err(MoveError::BombAlreadyThere),
            Move::Bomb | Move::Wait | Move::WalkTo(_) | Move::Nearest => Ok(()),
        }
    }

    pub fn why_no_walk(&self, goal: CellPos) -> MoveError {
        if self.is_on_board(goal) { MoveError::NoWay(goal) } else { MoveError::OffTheBoard(goal) }
    }

    fn is_on_board(&self, cell: CellPos) -> bool {
        self.map.board.grid().size().contains(cell)
    }

    fn check_step(&self, from: CellPos, keys: &Keys, dir: Dir) -> Result<(), MoveError> {
        let (map, state, to) = (self.map.actual(), self.map.fixtures.state_with(keys.0), from.step(dir));
        let behind = map.fixtures.get(from).filter(|fixture| !fixture.can_leave(dir));
        let ahead = map.fixtures.get(to).filter(|fixture| !fixture.can_enter(dir, state));
        match behind.or(ahead) {
            _ if map.step(from, state, dir).is_some() => Ok(()),
            _ if !self.is_on_board(to) => Err(MoveError::OffTheBoard(to)),
            _ if !map.grid.can_step(from, dir) => Err(MoveError::WallInTheWay),
            Some(fixture) => Err(MoveError::FixtureInTheWay(fixture.name)),
            None => Err(MoveError::BombInTheWay),
        }
    }
}
