//! Puts a game together from its level, its bots and its recording, for the window or without one.

use std::{io, path::PathBuf};

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::{
    bots::{
        BotsPlugin,
        program::{self, BotErrors, BotOptions},
        spec::BotSpec,
    },
    files,
    grid::CellPos,
    level::Level,
    replay::{self, Recorder, score_sheet::ScoreSheet},
    sim::{
        Agent, Game, GameOver, Position, Score, Setup, SimPlugin,
        agents::{Fighter, Seats},
        game::GameConfig,
        navigation::Brains,
        setup::start_game,
    },
};

/// The plugins that a program built on Starhoard adds.
pub(crate) struct Mods<'a>(pub &'a (dyn Fn(&mut App) + Sync));

impl Mods<'_> {
    pub fn add_game(&self, app: &mut App) {
        app.add_plugins((SimPlugin, BotsPlugin, replay::plugin));
        self.0(app);
    }

    /// A world with the rules and nothing else.
    pub fn headless(&self) -> World {
        let mut app = App::new();
        self.add_game(&mut app);
        app.finish();
        app.cleanup();
        std::mem::take(app.world_mut())
    }
}

/// A seed that is short enough to type back in, and exact in any JSON reader.
pub(crate) fn random_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

/// A puzzle is the same each time, even in who wins a tie.
const PUZZLE_SEED: u64 = 1;

pub(crate) fn default_seed(level: &Level) -> u64 {
    fixed_seed(level).unwrap_or_else(random_seed)
}

/// A link may name a seed. A level with a recorded win is played on that win's, so that three stars can be had.
pub(crate) fn fixed_seed(level: &Level) -> Option<u64> {
    let of_link = level.origin.link_setup().and_then(|setup| setup.seed);
    let of_win = level.settings.win.as_ref().map(|win| win.seed.into());
    of_link.or(of_win).or_else(|| level.is_drawn_puzzle().then_some(PUZZLE_SEED))
}

/// Everything needed to start a game, and to start it again.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub setup: Setup,
    pub bots: Vec<BotSpec>,
    pub bot_options: BotOptions,
    /// Names for the first seats.
    pub names: Vec<String>,
    pub record: Option<PathBuf>,
}

impl Match {
    pub fn new(level: Level, seed: u64, players: u8) -> Self {
        let setup = Setup { players, ..Setup::new(level, seed) };
        Self { setup, bots: Vec::new(), bot_options: BotOptions::default(), names: Vec::new(), record: None }
    }

    /// Whether one person plays the level as its author left it.
    #[cfg(feature = "gui")]
    pub fn is_plain_solo(&self) -> bool {
        let Setup { players, agents, treasures, is_solid, .. } = self.setup;
        players == 1 && agents.is_none() && treasures.is_none() && !is_solid && self.bots.is_empty()
    }

    pub fn config(&self, brains: &Brains) -> Result<GameConfig, String> {
        let setup = Setup { bots: self.bots.iter().map(BotSpec::seat).collect(), ..self.setup.clone() };
        let mut config = setup.config(brains).map_err(|error| error.to_string())?;
        for (seat, name) in config.seats.iter_mut().zip(&self.names).filter(|(_, name)| !name.is_empty()) {
            seat.name.clone_from(name);
        }
        Ok(config)
    }

    /// Replaces any game in the world, and starts the bots without waiting for them.
    /// On an error the old game is left as it was.
    pub fn begin(&self, world: &mut World) -> Result<(), String> {
        let config = self.config(world.resource())?;
        self.finish_recording(world)?;
        start_game(world, config.into(), None);
        program::launch_all(world, &self.bots, &self.bot_options);
        Ok(())
    }

    /// Only the first game of a run writes to the very file that was named. Later ones are numbered.
    pub fn start_recording(&self, world: &mut World, in_memory: bool, is_first: bool) -> Result<(), String> {
        if self.record.is_none() && !in_memory {
            return Ok(());
        }
        let path = self.record.as_deref().map(|path| if is_first { path.to_owned() } else { files::unused(path) });
        Recorder::start(world, path.as_deref(), in_memory).map_err(|error| self.write_error(&error))
    }

    pub fn finish_recording(&self, world: &mut World) -> Result<(), String> {
        Recorder::finish(world).map_err(|error| self.write_error(&error))
    }

    fn write_error(&self, error: &io::Error) -> String {
        format!("cannot write the recording {}: {error}", self.record.clone().unwrap_or_default().display())
    }
}

/// How a dungeon match stands, in the form of Coder One's results, where y counts from the bottom.
pub(crate) fn dungeon_result(world: &World) -> Value {
    let (game, over) = (world.resource::<Game>(), world.get_resource::<GameOver>());
    let from_bottom = |cell: CellPos| [cell.x, game.level().size().height() - 1 - cell.y];
    let players = world.resource::<Seats>().iter().zip(&game.config.seats).filter_map(|(&entity, seat)| {
        let entity = world.get_entity(entity).ok()?;
        let (agent, at) = (entity.get::<Agent>()?, entity.get::<Position>()?.0);
        let fighter = entity.get::<Fighter>().copied().unwrap_or_default();
        let bot_errors = entity.get::<BotErrors>().cloned().unwrap_or_default();
        let (score, sheet) = (entity.get::<Score>()?.0, world.resource::<ScoreSheet>());
        let hits = sheet.hits.iter().filter(|hit| hit.seat == agent.seat);
        let hits = hits.map(|hit| json!({"tick": hit.tick, "by": hit.by, "position": from_bottom(hit.at)}));
        let player = json!({
            "name": agent.name,
            "is_bot": !seat.is_player(),
            "score": score,
            "hp": fighter.hp,
            "ammo": fighter.ammo,
            "position": from_bottom(at),
            "errors": bot_errors.errors,
            "timeouts": bot_errors.timeouts,
            "score_from": sheet.sources(agent.seat, score),
            "hurt": hits.collect::<Vec<_>>(),
        });
        Some((agent.seat.to_string(), player))
    });
    json!({
        "is_over": over.is_some(),
        "iteration": game.tick,
        "winner_pid": over.and_then(GameOver::winner),
        "players": players.collect::<serde_json::Map<_, _>>(),
        "seed": game.config.seed,
    })
}
