//! `starhoard new-bot` and `new-script`: write a Python program to build on.

use std::path::PathBuf;

use super::{
    shared::{CommandOutput, CommandResult, Failure, shell_quoted},
    template::{NewFile, write_new},
};
use crate::files;

#[derive(clap::Args)]
pub struct NewBot {
    /// The bot's name, which is also its file's, with .py added
    name: PathBuf,
}

impl NewBot {
    pub fn run(self) -> CommandResult {
        let path = write_program(self.name, "templates/bot.py")?;
        let (name, quoted) = (path.display(), shell_quoted(&path));
        Ok(CommandOutput::done(format!(
            "Wrote {name}. Try it:
  starhoard dungeon {quoted} builtin:idle --headless
  starhoard dungeon {quoted} --interactive --watch
  starhoard watch labyrinth --bot {quoted}"
        )))
    }
}

#[derive(clap::Args)]
pub struct NewScript {
    /// The file's name, with .py added
    name: PathBuf,
}

impl NewScript {
    pub fn run(self) -> CommandResult {
        let path = write_program(self.name, "templates/script.py")?;
        let (name, quoted) = (path.display(), shell_quoted(&path));
        Ok(CommandOutput::done(format!(
            "Wrote {name}. Fill in its search, and try it:
  starhoard script {quoted}
  starhoard script {quoted} --trials 50"
        )))
    }
}

fn write_program(name: PathBuf, template: &str) -> Result<PathBuf, Failure> {
    let path = if files::extension(&name) == "py" { name } else { name.with_added_extension("py") };
    write_new(&[NewFile { path: path.clone(), bytes: files::embedded(template).to_vec() }])?;
    Ok(path)
}
