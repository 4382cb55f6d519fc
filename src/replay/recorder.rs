//! Records the running game, in memory or in a file or both.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use bevy::prelude::*;

use super::{MAX_TICKS_BETWEEN_LINES, Replay, format};
use crate::{
    files,
    sim::{
        Game, Phase, Tick,
        agents::{TickRecord, is_live},
        summary::Summary,
    },
};

/// The most ticks, orders and drawn cells that a recording in memory grows to. A file has no such limit.
const MAX_ITEMS_IN_MEMORY: usize = 1_000_000;
/// What a tick counts as before its orders.
const ITEMS_PER_TICK: usize = 4;
const NOTE_BYTES_PER_ITEM: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, record_tick.run_if(resource_exists::<Recorder>.and_then(is_live)).in_set(Phase::Publish));
}

#[derive(Resource, Debug)]
pub(crate) struct Recorder {
    /// It is `None` if it was not wanted, or grew too long.
    records: Option<Vec<TickRecord>>,
    /// After a failed write this holds the error, which is reported at the end.
    file: Option<io::Result<File>>,
    length: RecordingMark,
}

/// How long a recording was at some tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RecordingMark {
    records: usize,
    items: usize,
    bytes: usize,
}

impl Recorder {
    /// Starts on a game that has just begun.
    pub fn start(world: &mut World, path: Option<&Path>, in_memory: bool) -> io::Result<()> {
        let mut recorder = Self { records: in_memory.then(Vec::new), file: None, length: default() };
        if let Some(path) = path {
            let header = format::header_line(&world.resource::<Game>().config);
            files::write(path, &header)?;
            recorder.file = Some(Ok(File::options().append(true).open(path)?));
            recorder.length.bytes = header.len();
        }
        recorder.add(world.resource());
        world.insert_resource(recorder);
        Ok(())
    }

    /// The game so far, if it was kept in memory.
    pub fn replay(world: &mut World) -> Option<Replay> {
        let records = world.get_resource::<Self>()?.records.as_deref()?.into();
        let config = world.get_resource::<Game>()?.config.clone();
        Some(Replay { config, records, outcome: Summary::of(world) })
    }

    /// Stops, and ends the file with how the game stands.
    pub fn finish(world: &mut World) -> io::Result<()> {
        let Some(file) = world.remove_resource::<Self>().and_then(|recorder| recorder.file) else { return Ok(()) };
        match Summary::of(world) {
            Some(outcome) => file?.write_all(format::end_line(&outcome).as_bytes()),
            None => Ok(()),
        }
    }

    #[cfg(feature = "gui")]
    pub fn mark(&self) -> RecordingMark {
        self.length
    }

    /// Drops all that was recorded after a mark, for when the game has gone back to that tick.
    #[cfg(feature = "gui")]
    pub fn rewind_to(&mut self, mark: RecordingMark) {
        self.length = mark;
        if let Some(records) = &mut self.records {
            records.truncate(mark.records);
        }
        self.write(|file| file.set_len(mark.bytes as u64));
    }

    fn add(&mut self, record: &TickRecord) {
        if *record == TickRecord::empty(record.tick) && !record.tick.is_multiple_of(MAX_TICKS_BETWEEN_LINES) {
            return;
        }
        if self.file.is_some() {
            let line = format::tick_line(record);
            self.length.bytes += line.len();
            self.write(|file| file.write_all(line.as_bytes()));
        }

        let drawn_cells: usize = record.sketches.iter().map(|(_, sketch)| sketch.path.len() + sketch.marks.len()).sum();
        self.length.items += ITEMS_PER_TICK + record.orders.len() + drawn_cells;
        self.length.items += record.notes.iter().map(|note| 1 + note.text.len() / NOTE_BYTES_PER_ITEM).sum::<usize>();
        self.length.records += 1;
        match &mut self.records {
            Some(records) if self.length.items < MAX_ITEMS_IN_MEMORY => records.push(record.clone()),
            _ => self.records = None,
        }
    }

    fn write(&mut self, change: impl FnOnce(&mut File) -> io::Result<()>) {
        if let Some(Ok(file)) = &mut self.file
            && let Err(error) = change(file)
        {
            self.file = Some(Err(error));
        }
    }
}

fn record_tick(record: Res<TickRecord>, mut recorder: ResMut<Recorder>) {
    recorder.add(&record);
}
