//! Turns a player's list of moves, which may hold whole walks, into one move for each tick.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::NavigationMap;
use crate::{
    level::moves::{Move, MoveList},
    search::{Moves, Problem, Searcher},
    sim::{
        agents::{CurrentStep, Fallen, Keys, Position},
        board::TreasureIndex,
        game::Game,
    },
};

#[derive(SystemParam)]
pub(crate) struct WalkOrders<'w, 's> {
    game: Res<'w, Game>,
    map: NavigationMap<'w>,
    treasure: Res<'w, TreasureIndex>,
    agents: Query<'w, 's, (&'static Position, &'static CurrentStep, &'static Keys), Without<Fallen>>,
    searcher: Local<'s, Searcher>,
}

impl WalkOrders<'_, '_> {
    /// Whether a move would count in the coming tick.
    pub fn can_act(&self, agent: Entity) -> bool {
        let is_standing = self.agents.get(agent).is_ok_and(|(_, step, _)| !step.is_under_way());
        is_standing && self.game.config.may_act(self.game.tick + 1)
    }

    /// Takes the coming tick's move from a list. A walk stays on the list until its last step.
    pub fn next_move(&mut self, agent: Entity, moves: &mut MoveList) -> Option<Move> {
        let (position, _, keys) = self.agents.get(agent).ok()?;
        let (map, start) = (self.map.actual(), self.map.start(position.0, keys));
        let walk = match moves.first()? {
            Move::WalkTo(goal) => self.searcher.solve(&Problem::new(map, start, goal)),
            Move::Nearest => self.searcher.nearest(map, start, Moves::Four, |cell| self.treasure.has(cell)),
            single => {
                moves.pop_first();
                return Some(single);
            }
        };

        let steps = walk.directions().unwrap_or_default();
        if steps.len() < 2 {
            moves.pop_first();
        }
        Some(steps.first().map_or(Move::Wait, |&dir| Move::Step(dir)))
    }
}
