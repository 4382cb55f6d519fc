//! `starhoard convert`: writes a level in another format.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::shared::{CommandOutput, CommandResult, Failure, SeedFlag, cannot_write, load};
use crate::{
    files,
    level::{Format, Level, ReadMode, export::export, origin::LevelOrigin},
};

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard convert maze.csv maze.toml")]
pub struct Args {
    /// A level's file or name
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .toml native, .csv pyamaze, .map Moving AI or .txt micromouse
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let format = target_format(&self.output)?;
        let mut level = load(&self.input, ReadMode::Plain)?;

        // Only the native format can hold a generator.
        let must_generate = level.map.is_none() && format != Format::Native;
        let seed = must_generate.then(|| self.seed.or_random());
        if let Some(seed) = seed {
            level = level.with_generated_map(seed);
        }
        let warnings = write_level(&level, format, &self.output)?;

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

pub fn target_format(path: &Path) -> Result<Format, Failure> {
    match Format::of(path) {
        Some(format) if format != Format::Tiled => Ok(format),
        _ => {
            let endings = ".toml (native), .csv (pyamaze), .map (Moving AI) or .txt (micromouse)";
            Err(format!("cannot write {}: end its name with {endings}", path.display()).into())
        }
    }
}

/// Warns of whatever the format cannot hold, and returns those warnings.
pub fn write_level(level: &Level, format: Format, path: &Path) -> Result<Vec<String>, Failure> {
    let mut export = export(level, format)?;

    // A native file names its tiles' pictures, which are not copied with it.
    if format == Format::Native {
        let origin = LevelOrigin::of_file(path);
        for name in level.settings.tiles.values().filter_map(|tile| tile.sprite_file()) {
            if origin.picture(name).is_err() {
                export.losses.push(format!("copy the picture {name} beside it"));
            }
        }
    }

    files::write(path, export.text).map_err(cannot_write(path))?;
    for loss in &export.losses {
        eprintln!("warning: {}: {loss}", path.display());
    }
    Ok(export.losses)
}
