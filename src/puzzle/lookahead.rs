//! A copy of the game to try moves on.

use std::sync::Arc;

use bevy::prelude::*;

use super::job::pause;
use crate::{
    level::{
        Level,
        moves::{Move, MoveList},
    },
    sim::{
        self, Game, GameEvent, GameOver, ScriptedPlayer, Setup, SetupError, SimPlugin,
        agents::{LiveInput, Seats, TickInput},
        game::GameConfig,
        navigation::Brains,
        setup::start_game,
    },
};

/// The longest that a list of moves is played out.
const MAX_PLAYED_TICKS: u32 = 100_000;

/// A world with the rules and the brains. A mod's own systems are left out, since they may print or write files.
pub(crate) struct Lookahead {
    pub world: World,
}

/// A win, as the player's move in each turn from the start of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub ticks: u32,
    pub moves: Vec<Move>,
}

impl Solution {
    pub fn notation(&self) -> String {
        self.moves.iter().copied().collect::<MoveList>().to_string()
    }
}

impl Lookahead {
    pub fn new(brains: &Brains) -> Self {
        let mut app = App::empty();
        app.add_plugins(SimPlugin).insert_resource(brains.clone());
        Self { world: std::mem::take(app.world_mut()) }
    }

    /// The game that one person gets on a level.
    pub fn solo_game(&self, level: &Level, seed: u64) -> Result<Arc<GameConfig>, SetupError> {
        Setup { players: 1, ..Setup::new(level.clone(), seed) }.config(self.world.resource()).map(Arc::new)
    }

    pub(super) fn start(&mut self, config: &Arc<GameConfig>) {
        start_game(&mut self.world, config.clone(), None);
    }

    pub(super) fn game(&self) -> &Game {
        self.world.resource()
    }

    /// The last seat, which is a player's in any game that has one.
    pub(super) fn player(&self) -> Entity {
        *self.world.resource::<Seats>().last().expect("a game has an agent")
    }

    pub(super) fn is_over(&self) -> bool {
        self.world.contains_resource::<GameOver>()
    }

    pub(super) fn is_won(&self) -> bool {
        self.world.get_resource::<GameOver>().is_some_and(|over| over.stars(self.game()) > 0)
    }

    /// Runs a tick in which one seat makes a move, and gives what happened.
    pub(super) fn tick(&mut self, seat: u32, next: Move) -> Vec<GameEvent> {
        let mut input = LiveInput::default();
        input.add_move(seat, next);
        sim::step(&mut self.world, TickInput::Live(input));
        self.take_events()
    }

    pub fn take_events(&mut self) -> Vec<GameEvent> {
        self.world.resource_mut::<Messages<GameEvent>>().drain().collect()
    }

    /// Plays a list of moves from the start of a game, as `run --moves` does. Gives them if they win.
    pub async fn play(&mut self, config: &Arc<GameConfig>, moves: MoveList) -> Option<Solution> {
        self.start(config);
        let mut player = ScriptedPlayer::new(moves);
        while self.game().tick < MAX_PLAYED_TICKS && player.play_tick(&mut self.world) {
            pause().await;
        }
        self.is_won().then(|| Solution { ticks: self.game().tick, moves: player.made })
    }

    /// The level's recorded win, if it has one that wins this game.
    pub async fn recorded_win(&mut self, config: &Arc<GameConfig>) -> Option<Solution> {
        self.play(config, config.level.settings.win.as_ref()?.moves.parse().ok()?).await
    }
}
