//! Replays: a game's configuration and the record of each tick, from which the rules remake the rest.

mod format;
mod recorder;
pub(crate) mod score_sheet;

use std::{io, path::Path, sync::Arc};

use bevy::prelude::*;
pub(crate) use recorder::Recorder;
#[cfg(feature = "gui")]
pub(crate) use recorder::RecordingMark;

use crate::{
    files,
    level::LevelError,
    sim::{
        self, Game,
        agents::{TickInput, TickRecord},
        game::GameConfig,
        setup::start_game,
        summary::Summary,
    },
    storage::STORAGE,
};

pub(crate) const EXTENSION: &str = "replay";
#[cfg(feature = "gui")]
pub(crate) fn is_replay_file(path: &Path) -> bool {
    [EXTENSION, "jsonl"].contains(&files::extension(path).as_str())
}

/// Even idle play leaves a line this often, so that a recording that is cut short loses little.
const MAX_TICKS_BETWEEN_LINES: u32 = 50;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((recorder::plugin, score_sheet::plugin));
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub config: Arc<GameConfig>,
    /// They are in order of tick. A tick in which nothing was decided may be left out.
    pub records: Arc<[TickRecord]>,
    /// How it ended, unless the recording was cut short.
    pub outcome: Option<Summary>,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self, LevelError> {
        let bytes = STORAGE
            .read(path)
            .map_err(|error| LevelError::about(path.display(), format!("cannot read the file: {error}"), ""))?;
        format::read(path, &bytes)
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        files::write_with(path, |out| self.write(out))
    }

    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        out.write_all(format::header_line(&self.config).as_bytes())?;
        for record in self.records.iter() {
            out.write_all(format::tick_line(record).as_bytes())?;
        }
        match &self.outcome {
            Some(outcome) => out.write_all(format::end_line(outcome).as_bytes()),
            None => Ok(()),
        }
    }

    pub fn ticks(&self) -> u32 {
        let last_recorded = self.records.last().map(|record| record.tick);
        self.outcome.as_ref().map(|outcome| outcome.ticks).or(last_recorded).unwrap_or(0)
    }

    /// Replaces any game in the world with this one, at its start.
    pub fn begin(&self, world: &mut World) {
        world.remove_resource::<Recorder>();
        start_game(world, self.config.clone(), Some(self.record_of(0)));
    }

    /// Runs the next tick, unless the recording has none. Returns whether it ran.
    pub fn step(&self, world: &mut World) -> bool {
        let tick = world.resource::<Game>().tick;
        tick < self.ticks() && sim::step(world, TickInput::Recorded(self.record_of(tick + 1)))
    }

    /// What the bots printed or got wrong while they looked at the board after `tick`.
    #[cfg(feature = "gui")]
    pub fn notes_at(&self, tick: u32) -> &[sim::agents::BotNote] {
        let found = self.records.binary_search_by_key(&tick.saturating_add(1), |record| record.tick);
        found.map_or(&[], |index| &self.records[index].notes)
    }

    fn record_of(&self, tick: u32) -> TickRecord {
        match self.records.binary_search_by_key(&tick, |record| record.tick) {
            Ok(index) => self.records[index].clone(),
            Err(_) => TickRecord::empty(tick),
        }
    }
}
