//! `starhoard daily`: writes a day's puzzle.

use std::path::PathBuf;

use jiff::{ZonedDateTime, civil::Date};
use serde_json::json;

use super::shared::{CommandOutput, CommandResult, cannot_write};
use crate::{
    files,
    level::{Format, save::to_toml},
    puzzle::{daily::daily_puzzle, job},
};

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard daily --date 2027-01-03 -o sunday.toml")]
pub struct Args {
    /// The day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// The .toml file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let file = self.output.display();
        if Format::of(&self.output) != Some(Format::Native) {
            return Err(format!("only Starhoard's own format holds a puzzle, so {file} has to end in .toml").into());
        }
        let date = self.date.unwrap_or_else(|| ZonedDateTime::now().date());
        let level = job::finish(daily_puzzle(date));
        files::write(&self.output, to_toml(&level, "")).map_err(cannot_write(&self.output))?;

        Ok(CommandOutput::done(if self.json {
            let par = level.settings.stars.and_then(|stars| stars.medal);
            json!({"file": file.to_string(), "date": date.to_string(), "par": par}).to_string()
        } else {
            format!("Wrote {file}. {}", level.settings.description)
        }))
    }
}
