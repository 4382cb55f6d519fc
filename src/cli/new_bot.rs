//! `starhoard new-bot`: writes a bot to build on.

use std::path::PathBuf;

use super::{
    shared::{CommandOutput, CommandResult},
    template::{NewFile, write_new},
};
use crate::files;

#[derive(clap::Args)]
pub struct Args {
    /// The bot's name, which is also its file's, with .py added
    name: PathBuf,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let path = if files::extension(&self.name) == "py" { self.name } else { self.name.with_added_extension("py") };
        write_new(&[NewFile { path: path.clone(), bytes: files::embedded("templates/bot.py").to_vec() }])?;

        let name = path.to_string_lossy();
        let quoted = shlex::try_quote(&name).unwrap_or_default();
        Ok(CommandOutput::done(format!(
            "Wrote {name}. Try it:
  starhoard dungeon {quoted} builtin:idle --headless
  starhoard dungeon {quoted} --interactive --watch
  starhoard watch labyrinth --bot {quoted}"
        )))
    }
}
