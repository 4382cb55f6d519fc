//! `starhoard check`: every fault in a file at once.

use std::path::{Path, PathBuf};

use bevy::prelude::World;
use serde_json::json;

use super::shared::{CommandOutput, CommandResult, Status, counted};
use crate::{
    files::Folder,
    grid::MAX_GAME_SIDE,
    host::Mods,
    level::{
        Level, LevelError, ReadMode,
        catalog::{self, LevelGroup},
        fault::{Fault, Severity},
        lesson::Lesson,
        moves::{Move, MoveList},
        origin::LevelOrigin,
        pack::Pack,
    },
    sim::{Game, GameOver, ScriptedPlayer, Setup, SetupError, navigation::Brains},
};

#[derive(clap::Args)]
#[command(
    after_help = "Exits with 1 if there is an error, 0 if there are only warnings, and 2 if a file is not there."
)]
pub struct Args {
    /// Level files or names, pack folders, or lessons (NAME.lesson.toml)
    #[arg(value_name = "LEVEL", required_unless_present = "campaign")]
    levels: Vec<PathBuf>,
    /// Check the built-in campaign, and replay each of its recorded wins
    #[arg(long)]
    campaign: bool,
    /// Print the faults as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let mut checker = Checker { world: mods.headless(), wins: 0 };
        let (mut faults, mut status) = (Vec::new(), Status::Done);
        if self.campaign {
            faults = checker.pack(catalog::campaign());
        }
        for path in &self.levels {
            match checker.check(path) {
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
            let result = json!({
                "ok": errors == 0,
                "errors": errors,
                "warnings": warnings,
                "wins_verified": checker.wins,
                "faults": faults,
            });
            return Ok(CommandOutput { text: result.to_string(), status });
        }
        for fault in &faults {
            eprintln!("{fault}\n");
        }
        let wins =
            (checker.wins > 0).then(|| format!(" {} replayed to three stars.", counted(checker.wins, "recorded win")));
        Ok(CommandOutput {
            text: format!(
                "{}, {}.{}",
                counted(errors, "error"),
                counted(warnings, "warning"),
                wins.unwrap_or_default()
            ),
            status,
        })
    }
}

/// The levels that a pack may open with to teach the controls, which anyone can win.
const TEACHING_LEVELS: usize = 3;

struct Checker {
    world: World,
    wins: usize,
}

impl Checker {
    /// Fails only if there is nothing by that name.
    fn check(&mut self, path: &Path) -> Result<Vec<Fault>, LevelError> {
        if let Some(folder) = catalog::pack_at(path) {
            return Ok(self.pack(folder));
        }
        let origin = catalog::find(path)?;
        Ok(if Lesson::is_lesson_file(path) { all_faults(Lesson::read(&origin)) } else { self.level(&origin, false) })
    }

    fn pack(&mut self, folder: Folder) -> Vec<Fault> {
        let own = all_faults(Pack::open(folder.clone()));
        let entries = LevelGroup::of_pack(folder).entries.into_iter().enumerate();
        own.into_iter()
            .chain(entries.flat_map(|(index, entry)| self.level(&entry.origin, index >= TEACHING_LEVELS)))
            .collect()
    }

    fn level(&mut self, origin: &LevelOrigin, must_take_thought: bool) -> Vec<Fault> {
        let read = Level::read(origin, ReadMode::Check { brains: &self.world.resource::<Brains>().names() });
        let sound = read.as_ref().ok().filter(|(level, faults)| {
            level.size().longest_side() <= MAX_GAME_SIDE
                && faults.iter().all(|fault| fault.severity == Severity::Warning)
        });
        let tried = sound.and_then(|(level, _)| self.try_out(level, must_take_thought).err());
        let found = tried.map(|(why, help)| LevelError::about(origin.path().display(), why, help).0);
        [all_faults(read), found.unwrap_or_default()].concat()
    }

    /// What reads without a fault may still be too crowded to start, or not play as recorded.
    fn try_out(&mut self, level: &Level, must_take_thought: bool) -> Result<(), (String, &'static str)> {
        let unplayable = |why: SetupError| (why.to_string(), "");
        let Some(win) = &level.settings.win else {
            return Setup::new(level.clone(), 0).config(self.world.resource()).map(drop).map_err(unplayable);
        };
        let mut play = |moves| {
            Setup { players: 1, ..Setup::new(level.clone(), win.seed.into()) }
                .start(&mut self.world)
                .map_err(unplayable)?;
            ScriptedPlayer(moves).play(&mut self.world);
            let game = self.world.resource::<Game>();
            Ok((self.world.get_resource::<GameOver>().map_or(0, |over| over.stars(game)), game.tick))
        };
        let again = "record a new one with the editor's test play";
        match play(win.moves.parse().unwrap_or_default())? {
            (0, ticks) => Err((format!("the recorded win has not won after its {ticks} ticks"), again)),
            (stars @ ..3, ticks) => {
                Err((format!("the recorded win takes {ticks} ticks, and earns {stars} of 3 stars"), again))
            }
            _ if must_take_thought && let (1.., ticks) = play(MoveList::repeat(Move::Nearest, u32::MAX))? => Err((
                format!("simply walking to the nearest treasure wins, in {ticks} ticks"),
                "after a pack's first three levels, a level with a recorded win should take some thought",
            )),
            _ => {
                self.wins += 1;
                Ok(())
            }
        }
    }
}

fn all_faults<T>(read: Result<(T, Vec<Fault>), LevelError>) -> Vec<Fault> {
    read.map_or_else(|error| error.0, |(_, faults)| faults)
}
