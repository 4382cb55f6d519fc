//! `starhoard replay`: shows a recording, or runs it again with no window to check it or to tell what happened.

mod ask_bot;
mod story;

use std::{io, path::PathBuf};

use bevy::{ecs::message::MessageCursor, prelude::World};
use serde_json::json;

use self::story::Story;
use super::{
    event_log::{LogEntry, write_entry},
    headless::log_tick,
    shared::{CommandOutput, CommandResult, Status, WindowLanguageFlag, cannot_write, refuse_to_overwrite},
    window,
};
use crate::{files, host::Mods, launch::Launch, replay::Replay, sim::summary::Summary};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("report"), after_help = "Examples:
  starhoard replay lost.replay --summary
  starhoard replay lost.replay --tick 412 --bot my_agent")]
pub struct Args {
    /// A file written by --record, or by the window into the data folder
    file: PathBuf,
    /// Run it with no window, and exit with 1 unless it ends as it was recorded
    #[arg(long, group = "report")]
    verify: bool,
    /// Tell who won, where the points came from, and each hit, error and late answer
    #[arg(long, group = "report")]
    summary: bool,
    /// Write all that happens as lines of JSON, with no window
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    events: Option<PathBuf>,
    #[command(flatten)]
    ask: ask_bot::AskFlags,
    /// Print the verdict or the summary as JSON
    #[arg(long, requires = "report")]
    json: bool,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let replay = Replay::load(&self.file)?;
        if let Some(answer) = self.ask.run(&replay, mods) {
            return answer;
        }
        if !self.verify && !self.summary && self.events.is_none() {
            return window::open(Launch::Replay(replay), &self.language, mods);
        }

        refuse_to_overwrite(&self.file, self.events.as_deref())?;
        let (world, mut story) = (&mut mods.headless(), Story::new(&replay));
        let mut run = |out: &mut dyn io::Write| {
            run_to_end(&replay, world, |tick, entry| {
                story.add(tick, entry);
                self.events.iter().try_for_each(|_| write_entry(out, tick, entry))
            })
        };
        match &self.events {
            Some(path) => files::write_with(path, run).map_err(cannot_write(path))?,
            None => run(&mut io::sink()).map_err(|error| error.to_string())?,
        }

        match &self.events {
            _ if self.verify => self.verify(&replay, world),
            Some(path) if !self.summary => Ok(CommandOutput::done(format!("Wrote {}.", path.display()))),
            _ if self.json => Ok(CommandOutput::done(story.to_json(world))),
            _ => Ok(CommandOutput::done(story.tell(world).join("\n"))),
        }
    }

    fn verify(&self, replay: &Replay, world: &mut World) -> CommandResult {
        let found = Summary::of(world).ok_or("the game has gone")?;
        let describe =
            |end: &Summary| format!("{} ticks, scores {:?}, state {}", end.ticks, end.scores, end.state_hash);
        let (text, status) = match &replay.outcome {
            Some(recorded) if *recorded == found => {
                (format!("The replay ends as recorded: {}.", describe(&found)), Status::Done)
            }
            Some(recorded) => (
                format!("The replay differs.\nRecorded: {}.\nReplayed: {}.", describe(recorded), describe(&found)),
                Status::No,
            ),
            None => (
                format!(
                    "The recording was cut short, so there is no outcome to compare. It plays up to the cut: {}.",
                    describe(&found)
                ),
                Status::No,
            ),
        };
        let verdict = json!({
            "verified": status == Status::Done,
            "complete": replay.outcome.is_some(),
            "ticks": found.ticks,
            "recorded": replay.outcome,
            "replayed": found,
        });
        Ok(CommandOutput { text: if self.json { verdict.to_string() } else { text }, status })
    }
}

fn run_to_end(
    replay: &Replay,
    world: &mut World,
    mut on_entry: impl FnMut(u32, LogEntry) -> io::Result<()>,
) -> io::Result<()> {
    let mut events = MessageCursor::default();
    replay.begin(world);
    log_tick(world, &mut events, &mut on_entry)?;
    while replay.step(world) {
        log_tick(world, &mut events, &mut on_entry)?;
    }
    Ok(())
}
