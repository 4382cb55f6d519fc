//! `starhoard convert`: writes a level in another format.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::shared::{Answer, Failure, Outcome, SeedFlag, cannot_write, load};
use crate::{
    files,
    level::{Format, Level, Reading, export::export, home::Home},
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
    pub fn run(self) -> Outcome {
        let format = target_format(&self.output)?;
        let level = load(&self.input, Reading::Plain)?;
        // Only the native format can hold a generator.
        let seed = (level.map.is_none() && format != Format::Native).then(|| self.seed.or_random());
        let level = seed.into_iter().fold(level, Level::baked);
        let warnings = write_level(&level, format, &self.output)?;
        let file = self.output.display().to_string();
        Ok(match seed {
            _ if self.json => Answer::done(json!({"file": file, "warnings": warnings, "seed": seed})),
            Some(seed) => Answer::done(format!("Wrote {file}, generated with seed {seed}.")),
            None => Answer::done(format!("Wrote {file}.")),
        })
    }
}

pub fn target_format(path: &Path) -> Result<Format, Failure> {
    let format = Format::of(path).filter(|&format| format != Format::Tiled);
    Ok(format.ok_or_else(|| {
        format!(
            "cannot write {}: end its name with .toml (native), .csv (pyamaze), .map (Moving AI) or .txt (micromouse)",
            path.display()
        )
    })?)
}

/// Warns of whatever the format cannot hold, and returns those warnings.
pub fn write_level(level: &Level, format: Format, path: &Path) -> Result<Vec<String>, Failure> {
    let mut export = export(level, format)?;
    let home = Home::of_file(path);
    let left_behind =
        level.settings.tiles.values().filter_map(|tile| tile.sprite_file()).filter(|name| home.picture(name).is_err());
    export.losses.extend(
        left_behind.filter(|_| format == Format::Native).map(|name| format!("copy the picture {name} beside it")),
    );
    files::write(path, export.text).map_err(cannot_write(path))?;
    export.losses.iter().for_each(|loss| eprintln!("warning: {}: {loss}", path.display()));
    Ok(export.losses)
}
