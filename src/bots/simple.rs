//! The brains that never look at a fuse: `idle`, `random` and `treasure`.

use rand::SeedableRng;

use crate::{
    generate::{Dice, below},
    grid::{CellPos, Dir, Fixture, Grid},
    search::{Moves, Options, Searcher},
    sim::{Action, Brain, Decision, SeenAgent, Sight},
};

pub(super) struct Idle;

impl Brain for Idle {
    fn decide(&mut self, _: &SeenAgent, _: &Sight) -> Decision {
        Decision::Act(Action::Wait)
    }
}

/// Any of the six actions, with equal odds.
pub(super) struct Random(Dice);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Dice::seed_from_u64(seed))
    }
}

impl Brain for Random {
    fn decide(&mut self, _: &SeenAgent, _: &Sight) -> Decision {
        Decision::Act(match below(&mut self.0, 6) {
            4 => Action::Bomb,
            5 => Action::Wait,
            dir => Action::Move(Dir::ALL[dir]),
        })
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
        let grid = crowded(me, sight);
        let treasure: Vec<_> = sight.treasure.iter().map(|treasure| treasure.at).collect();
        let target = self.0.cheapest(&grid, me.position, &treasure, Moves::Four);
        let path = target.map(|to| self.0.find(&grid, me.position, to, Options::default()).path).unwrap_or_default();
        Decision::Act(step_to(me.position, path.get(1).copied()))
    }
}

/// The board with a block wherever a bomb or another agent is in the way.
pub(super) fn crowded(me: &SeenAgent, sight: &Sight) -> Grid {
    let mut grid = sight.grid.clone();
    // These bots do not reason about fixtures: a key is floor to them, and any other a wall.
    let fixtures =
        sight.works.fixtures.iter().filter(|(_, fixture)| !matches!(fixture, Fixture::Key(_))).map(|(at, _)| at);
    let obstacles = sight.agents.iter().map(|agent| agent.position).chain(sight.bombs.iter().copied()).chain(fixtures);
    obstacles.filter(|&cell| cell != me.position).for_each(|cell| grid.set_block(cell, true));
    grid
}

pub(super) fn step_to(from: CellPos, next: Option<CellPos>) -> Action {
    next.and_then(|next| from.dir_to(next)).map_or(Action::Wait, Action::Move)
}
