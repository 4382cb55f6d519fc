//! Puts a game together from its level, its bots and its recording, for the window or without one.

use std::{io, path::PathBuf, time::Duration};

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::{
    bots::{
        BotsPlugin,
        program::{self, Conduct, Hosting},
        spec::BotSpec,
    },
    files,
    level::{Level, lesson::Lesson},
    replay::{self, Recorder, Replay},
    sim::{
        Agent, Game, GameOver, Position, Score, Seats, Setup, SimPlugin,
        dungeon::Fighter,
        opening::{Control, Opening},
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

/// Short enough to type back in, and exact in any JSON reader.
pub(crate) fn random_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

/// A level with a recorded win is played on that win's dice, so that three stars can be had.
pub(crate) fn usual_seed(level: &Level) -> u64 {
    level.settings.win.as_ref().map_or_else(random_seed, |win| win.seed.into())
}

/// Everything needed to start a game, and to start it again.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub setup: Setup,
    pub bots: Vec<BotSpec>,
    pub hosting: Hosting,
    /// Names for the first seats.
    pub names: Vec<String>,
    pub record: Option<PathBuf>,
}

impl Match {
    pub fn new(level: Level, seed: u64, people: u8) -> Self {
        let setup = Setup { people, ..Setup::new(level, seed) };
        Self { setup, bots: Vec::new(), hosting: Hosting::default(), names: Vec::new(), record: None }
    }

    pub fn opening(&self, world: &World) -> Result<Opening, String> {
        let setup = Setup { guests: self.bots.iter().map(BotSpec::guest).collect(), ..self.setup.clone() };
        let mut opening = setup.opening(world.resource()).map_err(|error| error.to_string())?;
        for (seat, name) in opening.seats.iter_mut().zip(&self.names).filter(|(_, name)| !name.is_empty()) {
            seat.name.clone_from(name);
        }
        Ok(opening)
    }

    /// Replaces any game in the world, and starts the bots without waiting for them.
    /// On an error the old game is left as it was.
    pub fn begin(&self, world: &mut World) -> Result<(), String> {
        let opening = self.opening(world)?;
        self.finish_recording(world)?;
        opening.begin(world, None);
        program::seat(world, &self.bots, &self.hosting);
        Ok(())
    }

    /// Only the first game of a run writes to the very file that was named. Later ones are numbered.
    /// Gives the file.
    pub fn start_recording(
        &self,
        world: &mut World,
        in_memory: bool,
        is_first: bool,
    ) -> Result<Option<PathBuf>, String> {
        if self.record.is_none() && !in_memory {
            return Ok(None);
        }
        let path = self.record.as_deref().map(|path| if is_first { path.to_owned() } else { files::unused(path) });
        Recorder::start(world, path.as_deref(), in_memory).map_err(|error| self.write_error(&error))?;
        Ok(path)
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
    let players = world.resource::<Seats>().iter().zip(&game.opening.seats).filter_map(|(&entity, seat)| {
        let entity = world.get_entity(entity).ok()?;
        let (agent, at) = (entity.get::<Agent>()?, entity.get::<Position>()?.0);
        let fighter = entity.get::<Fighter>().copied().unwrap_or_default();
        let conduct = entity.get::<Conduct>().cloned().unwrap_or_default();
        let player = json!({
            "name": agent.name,
            "is_bot": !matches!(seat.control, Control::Person(_)),
            "score": entity.get::<Score>()?.0,
            "hp": fighter.hp,
            "ammo": fighter.ammo,
            "position": [at.x, game.level().size().height() - 1 - at.y],
            "errors": conduct.errors,
            "timeouts": conduct.timeouts,
        });
        Some((agent.seat.to_string(), player))
    });
    json!({
        "is_over": over.is_some(),
        "iteration": game.tick,
        "winner_pid": over.and_then(GameOver::winner),
        "players": players.collect::<serde_json::Map<_, _>>(),
        "seed": game.opening.seed,
    })
}

/// How the window presents a match, beyond its rules.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Staging {
    pub paused: bool,
    /// Enter runs one tick, and nothing else does.
    pub single_step: bool,
    /// A new match starts when one ends.
    pub endless: bool,
    pub hide_text: bool,
    /// The length of a tick, in place of the level's pace.
    pub tick_step: Option<Duration>,
    /// How long after the end the window closes, if nobody touches it.
    pub close_after: Option<Duration>,
    /// Print each match's result as JSON.
    pub print_result: bool,
}

/// What the window opens on.
#[derive(Debug)]
pub(crate) enum Launch {
    Title,
    Game(Box<Match>, Staging),
    Replay(Replay),
    Lab(Option<Box<Level>>),
    Lesson(Box<Lesson>),
    /// A level, and the file to save it to if that is settled.
    Editor(Option<Box<Level>>, Option<PathBuf>),
}
