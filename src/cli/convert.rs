//! `starhoard convert`: writes a level in another format.

use std::path::PathBuf;

use serde_json::json;

use super::{
    level_output::{FormatFlags, OutputFormat},
    shared::{CommandOutput, CommandResult, LegendFlag, SeedFlag, refuse_to_overwrite},
};
use crate::level::{ReadMode, export::TextFormat};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  starhoard convert maze.csv maze.toml
  starhoard convert maze.png grid.csv --matrix
  starhoard convert maze.txt answer.svg --solution")]
pub struct Args {
    /// A level's file or name
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .toml native, .csv pyamaze, .map Moving AI, .txt micromouse, .json matrix, .png or .svg
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    legend: LegendFlag,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let format = self.format.format(&self.output)?;
        if let OutputFormat::Picture { .. } = format {
            refuse_to_overwrite(&self.input, Some(&self.output))?;
        }
        let mut level = self.legend.load(&self.input, ReadMode::Plain)?;

        // Only the native format can hold a generator.
        let must_generate = level.map.is_none() && format != OutputFormat::Text(TextFormat::Native);
        let seed = must_generate.then(|| self.seed.or_random());
        if let Some(seed) = seed {
            level = level.with_generated_map(seed);
        }
        let warnings = format.write(&level, &self.output)?;

        let file = self.output.display().to_string();
        if self.json {
            return Ok(CommandOutput::done(json!({"file": file, "warnings": warnings, "seed": seed})));
        }
        Ok(match seed {
            Some(seed) => CommandOutput::done(format!("Wrote {file}, generated with seed {seed}.")),
            None => CommandOutput::done(format!("Wrote {file}.")),
        })
    }
}
