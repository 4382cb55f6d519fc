//! Replays: a game's opening and the inputs of each tick, from which the rules remake the rest.

mod format;

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use crate::{
    files,
    level::LevelError,
    sim::{
        self, Game, Phase, Tick,
        opening::Opening,
        summary::Summary,
        turn::{Script, Turn},
    },
};

pub(crate) const ENDING: &str = "replay";
/// Even idle play leaves a line this often, so that a cut recording loses little.
const HEARTBEAT: u32 = 50;
/// The most ticks and orders that a recording in memory grows to. A file has no such limit.
const MAX_KEPT: usize = 1_000_000;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Tick, record.in_set(Phase::Publish).run_if(resource_exists::<Recorder>));
}

pub(crate) fn user_replays() -> PathBuf {
    files::data_dir().join("replays")
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub opening: Opening,
    /// Only the turns in which something came in.
    pub turns: Arc<[Turn]>,
    /// How it ended, unless the recording was cut short.
    pub outcome: Option<Summary>,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, LevelError> {
        let bytes = files::read(path)
            .map_err(|error| LevelError::about(path.display(), format!("cannot read the file: {error}"), ""))?;
        format::read(path, &bytes)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        files::write_with(path, |out| {
            out.write_all(format::header(&self.opening).as_bytes())?;
            self.turns.iter().try_for_each(|turn| out.write_all(format::turn(turn).as_bytes()))?;
            self.outcome.iter().try_for_each(|outcome| out.write_all(format::end(outcome).as_bytes()))
        })
    }

    pub fn ticks(&self) -> u32 {
        self.outcome.as_ref().map(|outcome| outcome.ticks).or(self.turns.last().map(|turn| turn.tick)).unwrap_or(0)
    }

    /// Replaces any game in the world with this one, at its start.
    pub fn begin(&self, world: &mut World) {
        world.remove_resource::<Recorder>();
        self.opening.clone().begin(world, Some(Script(self.turns.clone())));
    }

    /// Runs the next tick, unless the recording has none.
    pub fn step(&self, world: &mut World) -> bool {
        // A watcher can carry on after a game has ended, by dropping more treasure.
        let more = world.resource::<Game>().tick < self.ticks();
        if more && world.get_resource::<sim::GameOver>().is_some_and(|over| over.reason == sim::Reason::NoTreasure) {
            world.remove_resource::<sim::GameOver>();
        }
        more && sim::tick(world)
    }
}

/// Keeps each turn of the running game, and appends it to a file if there is one.
#[derive(Resource, Debug)]
pub(crate) struct Recorder {
    /// `None` if it is not wanted, or grew too long.
    turns: Option<Vec<Turn>>,
    weight: usize,
    file: Option<io::Result<File>>,
}

impl Recorder {
    /// Starts on a game that has just begun.
    pub fn start(world: &mut World, path: Option<&Path>, in_memory: bool) -> io::Result<()> {
        let open = |path| {
            files::write(path, format::header(&world.resource::<Game>().opening))
                .and_then(|()| File::options().append(true).open(path))
        };
        let file = path.map(open).transpose()?.map(Ok);
        let mut recorder = Self { turns: in_memory.then(Vec::new), weight: 0, file };
        recorder.add(world.resource());
        world.insert_resource(recorder);
        Ok(())
    }

    /// The game so far, if it was kept in memory.
    pub fn replay(world: &mut World) -> Option<Replay> {
        let turns = world.get_resource::<Self>()?.turns.as_deref()?.into();
        Some(Replay { turns, outcome: Summary::of(world), opening: world.get_resource::<Game>()?.opening.clone() })
    }

    /// Stops, and ends the file with how the game stands.
    pub fn finish(world: &mut World) -> io::Result<()> {
        match (world.remove_resource::<Self>().and_then(|recorder| recorder.file), Summary::of(world)) {
            (Some(file), Some(outcome)) => file?.write_all(format::end(&outcome).as_bytes()),
            _ => Ok(()),
        }
    }

    fn add(&mut self, turn: &Turn) {
        if *turn == (Turn { tick: turn.tick, ..default() }) && !turn.tick.is_multiple_of(HEARTBEAT) {
            return;
        }
        if let Some(Ok(file)) = &mut self.file
            && let Err(error) = file.write_all(format::turn(turn).as_bytes())
        {
            self.file = Some(Err(error));
        }
        self.weight += 4
            + turn.orders.len()
            + turn.sketches.iter().map(|(_, sketch)| sketch.path.len() + sketch.marks.len()).sum::<usize>();
        match &mut self.turns {
            Some(turns) if self.weight < MAX_KEPT => turns.push(turn.clone()),
            turns => *turns = None,
        }
    }
}

fn record(turn: Res<Turn>, mut recorder: ResMut<Recorder>) {
    recorder.add(&turn);
}
