//! `starhoard check`: every fault in a file at once.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::shared::{Answer, Outcome, Status, counted};
use crate::{
    grid::MAX_GAME_SIDE,
    host::Mods,
    level::{
        Level, LevelError, Reading,
        catalog::{self, Shelf},
        fault::{Fault, Severity},
        home::Home,
        lesson::Lesson,
        pack::Pack,
    },
    sim::{Brains, Setup},
};

#[derive(clap::Args)]
#[command(
    after_help = "Exits with 1 if there is an error, 0 if there are only warnings, and 2 if a file is not there."
)]
pub struct Args {
    /// Level files or names, pack folders, or lessons (NAME.lesson.toml)
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// Print the faults as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, mods: &Mods) -> Outcome {
        let world = mods.headless();
        let (mut faults, mut status) = (Vec::new(), Status::Done);
        for path in &self.levels {
            match check(path, world.resource()) {
                Ok(found) => faults.extend(found),
                Err(missing) => {
                    faults.extend(missing.0);
                    status = Status::Unusable;
                }
            }
        }
        let warnings = faults.iter().filter(|fault| fault.severity == Severity::Warning).count();
        let errors = faults.len() - warnings;
        let status = status.max(if errors > 0 { Status::No } else { Status::Done });
        if self.json {
            return Ok(Answer {
                text: json!({"ok": errors == 0, "errors": errors, "warnings": warnings, "faults": faults}).to_string(),
                status,
            });
        }
        faults.iter().for_each(|fault| eprintln!("{fault}\n"));
        Ok(Answer { text: format!("{}, {}.", counted(errors, "error"), counted(warnings, "warning")), status })
    }
}

/// Fails only if there is nothing by that name.
fn check(path: &Path, brains: &Brains) -> Result<Vec<Fault>, LevelError> {
    if let Some(folder) = catalog::pack_at(path) {
        let own = all_faults(Pack::open(folder.clone()));
        let levels = Shelf::of_pack(folder).entries.into_iter().flat_map(|entry| check_level(&entry.home, brains));
        return Ok(own.into_iter().chain(levels).collect());
    }
    let home = catalog::find(path)?;
    Ok(if Lesson::is_named(path) { all_faults(Lesson::read(&home)) } else { check_level(&home, brains) })
}

fn check_level(home: &Home, brains: &Brains) -> Vec<Fault> {
    let read = Level::read(home, Reading::Check { brains: &brains.names() });
    // What reads without a fault may still be too crowded to start.
    let sound = read.as_ref().ok().filter(|(_, faults)| faults.iter().all(|fault| fault.severity == Severity::Warning));
    match sound
        .filter(|(level, _)| level.size().longest_side() <= MAX_GAME_SIDE)
        .map(|(level, _)| Setup::new(level.clone(), 0).opening(brains))
    {
        Some(Err(why)) => [all_faults(read), LevelError::about(home.path().display(), why.to_string(), "").0].concat(),
        _ => all_faults(read),
    }
}

fn all_faults<T>(read: Result<(T, Vec<Fault>), LevelError>) -> Vec<Fault> {
    read.map_or_else(|error| error.0, |(_, faults)| faults)
}
