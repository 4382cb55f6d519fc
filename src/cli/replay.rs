//! `starhoard replay`: shows a recording, or runs it again and compares the outcome.

use std::path::PathBuf;

use serde_json::json;

use super::{
    shared::{CommandOutput, CommandResult, Status},
    window,
};
use crate::{host::Mods, launch::Launch, replay::Replay, sim::summary::Summary};

#[derive(clap::Args)]
pub struct Args {
    /// A file written by --record, or by the window into the data folder
    file: PathBuf,
    /// Run it with no window, and exit with 1 unless it ends as it was recorded
    #[arg(long)]
    verify: bool,
    /// Print the verdict as JSON
    #[arg(long, requires = "verify")]
    json: bool,
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let replay = Replay::load(&self.file)?;
        if !self.verify {
            return window::open(Launch::Replay(replay), mods);
        }
        let world = &mut mods.headless();
        replay.begin(world);
        while replay.step(world) {}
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
