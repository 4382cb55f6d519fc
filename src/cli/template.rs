//! `starhoard template`: files to start from, for those who have only the binary.

use std::path::PathBuf;

use super::shared::{CommandOutput, CommandResult, Failure, cannot_write};
use crate::{
    files,
    level::{document::schema_of, native::LevelFile, pack::Manifest},
};

#[derive(Clone, Copy, clap::ValueEnum)]
enum TemplateKind {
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
    kind: TemplateKind,
    /// Where to write it. Nothing is overwritten
    #[arg(default_value = ".")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let copy = |name: &str| NewFile {
            path: self.folder.join(name),
            bytes: files::embedded(&format!("templates/{name}")).to_vec(),
        };
        let schema = |name: &str, schema: serde_json::Value| NewFile {
            path: self.folder.join(name),
            bytes: format!("{schema:#}\n").into_bytes(),
        };

        let new_files: Vec<NewFile> = match self.kind {
            TemplateKind::Level => vec![copy("my-level.toml")],
            TemplateKind::Tiled => ["starhoard.tmx", "starhoard.tsx", "starhoard.png"].map(copy).into(),
            TemplateKind::Lesson => vec![copy("my.lesson.toml")],
            TemplateKind::Schema => vec![
                schema("level.schema.json", schema_of::<LevelFile>()),
                schema("pack.schema.json", schema_of::<Manifest>()),
            ],
        };
        write_new(&new_files)?;

        let lines: Vec<String> = new_files.iter().map(|file| format!("Wrote {}.", file.path.display())).collect();
        Ok(CommandOutput::done(lines.join("\n")))
    }
}

pub struct NewFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Writes all the files, or none if one is already there.
pub fn write_new(new_files: &[NewFile]) -> Result<(), Failure> {
    if let Some(taken) = new_files.iter().find(|file| file.path.symlink_metadata().is_ok()) {
        return Err(format!("{} is already there; move it, or choose another name", taken.path.display()).into());
    }
    for file in new_files {
        files::write(&file.path, &file.bytes).map_err(cannot_write(&file.path))?;
    }
    Ok(())
}
