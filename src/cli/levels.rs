//! `starhoard levels`: lists the levels that can be opened by name.

use std::fmt::Write;

use serde_json::json;

use super::shared::{CommandOutput, CommandResult};
use crate::{
    level::{Level, ReadMode, catalog},
    storage::STORAGE,
    user_text::{one_line, print_stderr},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let mut text = String::new();
        let mut listed = Vec::new();
        for group in catalog::level_groups() {
            if let Some(error) = &group.error {
                print_stderr!("warning: {}", error.brief());
            }
            if !group.entries.is_empty() {
                let _ = writeln!(text, "{}", one_line(&group.title));
            }

            let width = group.entries.iter().map(|entry| entry.id.chars().count()).fold(24, usize::max);
            for entry in &group.entries {
                let level = match Level::read(&entry.origin, ReadMode::Plain) {
                    Ok((level, _)) => level,
                    Err(error) => {
                        print_stderr!("warning: {}", error.brief());
                        continue;
                    }
                };

                let size = level.size();
                let description = &level.settings.description;
                let about = one_line(if description.is_empty() { level.name() } else { description });
                let _ = writeln!(text, "  {:<width$}{:>10}  {about}", one_line(&entry.id), size.to_string());
                listed.push(json!({
                    "name": entry.id,
                    "title": level.name(),
                    "description": description,
                    "size": [size.width(), size.height()],
                    "path": entry.origin.stored_path().map(|path| path.display().to_string()),
                }));
            }
        }

        let folder = STORAGE.data_dir().display().to_string();
        Ok(if self.json {
            CommandOutput::done(json!({"levels": listed, "data_folder": folder}))
        } else {
            CommandOutput::done(format!("{text}\nYour own go in levels/ and packs/ under {folder}"))
        })
    }
}
