//! `starhoard levels`: lists the levels that can be opened by name.

use std::fmt::Write;

use serde_json::json;

use super::shared::{Answer, Outcome};
use crate::{
    files,
    level::{Level, Reading, catalog},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut text = String::new();
        let mut listed = Vec::new();
        for shelf in catalog::shelves() {
            if let Some(error) = &shelf.error {
                eprintln!("warning: {}", error.brief());
            }
            if !shelf.entries.is_empty() {
                let _ = writeln!(text, "{}", shelf.title);
            }

            let width = shelf.entries.iter().map(|entry| entry.id.chars().count()).fold(24, usize::max);
            for entry in &shelf.entries {
                let level = match Level::read(&entry.home, Reading::Plain) {
                    Ok((level, _)) => level,
                    Err(error) => {
                        eprintln!("warning: {}", error.brief());
                        continue;
                    }
                };

                let size = level.size();
                let description = &level.settings.description;
                let about = if description.is_empty() { level.name() } else { description };
                let _ = writeln!(text, "  {:<width$}{:>10}  {about}", entry.id, size.to_string());
                listed.push(json!({
                    "name": entry.id,
                    "title": level.name(),
                    "description": description,
                    "size": [size.width(), size.height()],
                    "path": entry.home.on_disk().map(|path| path.display().to_string()),
                }));
            }
        }

        let folder = files::data_dir().display().to_string();
        Ok(if self.json {
            Answer::done(json!({"levels": listed, "data_folder": folder}))
        } else {
            Answer::done(format!("{text}\nYour own go in levels/ and packs/ under {folder}"))
        })
    }
}
