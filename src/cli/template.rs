//! `starhoard template`: files to start from, for those who have only the binary.

use std::path::PathBuf;

use super::shared::{Answer, Failure, Outcome, cannot_write};
use crate::{
    files,
    level::{document::schema_of, native::LevelFile, pack::Manifest},
};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A level with its keys explained
    Level,
    /// A Tiled map with its tileset
    Tiled,
    /// A lesson for the lab
    Lesson,
    /// JSON Schemas for levels and packs, so that a text editor completes the keys
    Schema,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to write
    #[arg(value_enum, ignore_case = true)]
    kind: Kind,
    /// Where to write it. Nothing is overwritten
    #[arg(default_value = ".")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self) -> Outcome {
        let copy = |name: &str| (self.folder.join(name), files::embedded(&format!("templates/{name}")).to_vec());
        let schema =
            |name: &str, schema: serde_json::Value| (self.folder.join(name), format!("{schema:#}\n").into_bytes());
        let made = match self.kind {
            Kind::Level => vec![copy("my-level.toml")],
            Kind::Tiled => ["starhoard.tmx", "starhoard.tsx", "starhoard.png"].map(copy).into(),
            Kind::Lesson => vec![copy("my.lesson.toml")],
            Kind::Schema => vec![
                schema("level.schema.json", schema_of::<LevelFile>()),
                schema("pack.schema.json", schema_of::<Manifest>()),
            ],
        };
        write_new(&made)?;
        Ok(Answer::done(
            made.iter().map(|(path, _)| format!("Wrote {}.", path.display())).collect::<Vec<_>>().join("\n"),
        ))
    }
}

/// Writes all the files, or none if one is already there.
pub fn write_new(made: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
    if let Some((taken, _)) = made.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(format!("{} is already there; move it, or choose another name", taken.display()).into());
    }
    made.iter().try_for_each(|(path, bytes)| files::write(path, bytes).map_err(cannot_write(path)))
}
