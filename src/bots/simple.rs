//! The brains that never look at a fuse: `idle`, `random` and `treasure`.

use rand::SeedableRng;

use crate::{
    generate::{GameRng, random_below},
    grid::{CellPos, Dir, Grid},
    search::{Moves, Options, SearchMap, Searcher},
    sim::{Action, Brain, Decision, SeenAgent, Sight},
};

pub(super) struct Idle;

impl Brain for Idle {
    fn decide(&mut self, _: &SeenAgent, _: &Sight) -> Decision {
        Decision::Act(Action::Wait)
    }
}

/// Any of the six actions, with equal odds.
#[derive(Clone)]
pub(super) struct Random(GameRng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(GameRng::seed_from_u64(seed))
    }
}

impl Brain for Random {
    fn decide(&mut self, _: &SeenAgent, _: &Sight) -> Decision {
        Decision::Act(match random_below(&mut self.0, 6) {
            4 => Action::Bomb,
            5 => Action::Wait,
            dir => Action::Move(Dir::ALL[dir]),
        })
    }

    fn snapshot(&self) -> Option<Box<dyn Brain>> {
        Some(Box::new(self.clone()))
    }
}

/// A* to the nearest treasure. In the dungeon it also goes round bombs and bodies.
#[derive(Default)]
pub(super) struct Collector(Searcher);

impl Brain for Collector {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        if sight.rules.is_none() || sight.treasure.is_empty() {
            return Decision::Hunt;
        }
        let grid = grid_with_obstacles(me, sight);
        let treasure: Vec<_> = sight.treasure.iter().map(|treasure| treasure.at).collect();
        let target = self.0.nearest_of(SearchMap::new(&grid), me.position, &treasure, Moves::Four);
        let path = target.map(|to| self.0.find(&grid, me.position, to, Options::default()).path).unwrap_or_default();
        Decision::Act(step_to(me.position, path.get(1).copied()))
    }
}

/// The board with a block wherever a bomb or another agent is in the way.
pub(super) fn grid_with_obstacles(me: &SeenAgent, sight: &Sight) -> Grid {
    let mut grid = sight.grid.clone();
    // These bots do not reason about fixtures: a key is floor to them, and any other a wall.
    let fixtures = sight.fixtures.iter().filter(|(_, fixture)| !fixture.is_picked_up()).map(|(at, _)| at);
    let obstacles = sight.agents.iter().map(|agent| agent.position).chain(sight.bombs.iter().copied()).chain(fixtures);
    for cell in obstacles.filter(|&cell| cell != me.position) {
        grid.set_block(cell, true);
    }
    grid
}

pub(super) fn step_to(from: CellPos, next: Option<CellPos>) -> Action {
    next.and_then(|next| from.dir_to(next)).map_or(Action::Wait, Action::Move)
}
