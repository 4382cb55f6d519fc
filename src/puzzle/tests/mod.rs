mod campaign;
mod daily;
#[cfg(feature = "gui")]
mod forecast;
#[cfg(feature = "gui")]
mod hints;
mod solver;

use std::sync::Arc;

use super::{
    Lookahead,
    job::finish,
    solver::{Answer, Question, solve},
};
use crate::{
    level::{Level, moves::MoveList},
    sim::game::GameConfig,
};

/// A level's game on seed 1, and a world to try it in.
struct Puzzle {
    game: Lookahead,
    config: Arc<GameConfig>,
}

impl Puzzle {
    fn of(level: &Level) -> Self {
        let game = Lookahead::new(&Default::default());
        Self { config: game.solo_game(level, 1).unwrap(), game }
    }

    /// The lines that make it a turn-based level are added.
    fn typed(settings: &str) -> Self {
        Self::of(&Level::from_toml(&format!("format = 1\nturn_based = true\n{settings}")).unwrap())
    }

    fn named(name: &str) -> Self {
        Self::of(&Level::load(name).unwrap())
    }

    fn solve(&mut self, budget: u64) -> Answer {
        finish(solve(&mut self.game, Question::new(&self.config, budget)))
    }

    /// The ticks in which these moves win, if they do.
    fn ticks_to_win(&mut self, moves: &str) -> Option<u32> {
        finish(self.game.play(&self.config, moves.parse::<MoveList>().unwrap())).map(|win| win.ticks)
    }
}
