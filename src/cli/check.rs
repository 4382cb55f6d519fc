//! `starhoard check`: every fault in a file at once.

use std::path::{Path, PathBuf};

use bevy::prelude::World;
use serde_json::{Value, json};

use super::shared::{CommandOutput, CommandResult, LegendFlag, Status, counted};
use crate::{
    files::Folder,
    grid::MAX_GAME_SIDE,
    host::{Mods, fixed_seed},
    level::{
        Level, LevelError, ReadMode,
        catalog::{self, LevelGroup},
        fault::{Fault, Report, Severity},
        lesson::Lesson,
        moves::{Move, MoveList},
        origin::LevelOrigin,
        pack::Pack,
    },
    puzzle::{
        Lookahead, job,
        review::{Finding, REVIEW_BUDGET, Review, review},
    },
    sim::{Game, GameOver, ScriptedPlayer, Setup, SetupError, navigation::Brains},
    user_text::print_stderr,
};

#[derive(clap::Args)]
#[command(
    after_help = "Exits with 1 if there is an error, 0 if there are only warnings, and 2 if a file is not there."
)]
pub struct Args {
    /// Level files or names, packs, or lessons (NAME.lesson.toml)
    #[arg(value_name = "LEVEL", required_unless_present = "campaign")]
    levels: Vec<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    /// Check the built-in campaign, and replay each of its recorded wins
    #[arg(long)]
    campaign: bool,
    /// Let the solver try at most N states on each turn-based level, and fewer on a large board; 0 leaves it out
    #[arg(long, value_name = "N", default_value_t = REVIEW_BUDGET)]
    budget: u64,
    /// Print the faults as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let mut checker = Checker::new(mods, self.budget);
        let (mut faults, mut status) = (Vec::new(), Status::Done);
        if self.campaign {
            faults = checker.pack(catalog::campaign());
        }
        for path in &self.levels {
            match checker.check(path, &self.legend) {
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
                "puzzles": checker.reviews.iter().map(PuzzleReview::to_json).collect::<Vec<_>>(),
            });
            return Ok(CommandOutput { text: result.to_string(), status });
        }
        for fault in &faults {
            print_stderr!("{fault}\n");
        }
        let wins =
            (checker.wins > 0).then(|| format!(" {} replayed to three stars.", counted(checker.wins, "recorded win")));
        let facts =
            checker.reviews.iter().flat_map(|it| it.facts().into_iter().map(|fact| format!("{}: {fact}\n", it.file)));
        Ok(CommandOutput {
            text: format!(
                "{}{}, {}.{}",
                facts.collect::<String>(),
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
/// A puzzle that is different in each game is tried on this seed, and gets only warnings.
const SAMPLE_SEED: u64 = 1;

pub struct Checker {
    world: World,
    wins: usize,
    budget: u64,
    reviews: Vec<PuzzleReview>,
}

struct PuzzleReview {
    file: String,
    review: Review,
}

impl PuzzleReview {
    /// The findings that are not faults.
    fn facts(&self) -> Vec<String> {
        self.review.findings().into_iter().filter(|it| it.severity.is_none()).map(|it| it.message).collect()
    }

    fn to_json(&self) -> Value {
        let Review { answer, seed, .. } = &self.review;
        json!({
            "file": self.file,
            "winnable": answer.is_winnable(),
            "ticks": answer.win.as_ref().map(|win| win.ticks),
            "proven": answer.is_proven,
            "seed": seed,
            "notes": self.facts(),
        })
    }
}

impl Checker {
    pub fn new(mods: &Mods, budget: u64) -> Self {
        Self { world: mods.headless(), wins: 0, budget, reviews: Vec::new() }
    }

    /// Fails only if there is nothing by that name.
    fn check(&mut self, path: &Path, legend: &LegendFlag) -> Result<Vec<Fault>, LevelError> {
        if let Some(folder) = catalog::pack_at(path) {
            return Ok(folder.map_or_else(|error| error.0, |folder| self.pack(folder)));
        }
        let origin = legend.find(path)?;
        Ok(if Lesson::is_lesson_file(path) { all_faults(Lesson::read(&origin)) } else { self.level(&origin, false) })
    }

    pub fn pack(&mut self, folder: Folder) -> Vec<Fault> {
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
        let unsolved = sound.map(|(level, _)| self.solve(level)).unwrap_or_default();
        [all_faults(read), found.unwrap_or_default(), unsolved].concat()
    }

    /// Keeps the solver's review of a puzzle, and gives the faults in it.
    fn solve(&mut self, level: &Level) -> Vec<Fault> {
        if !level.settings.turn_based || self.budget == 0 {
            return Vec::new();
        }
        let (mut game, seed) = (Lookahead::new(self.world.resource()), fixed_seed(level));
        let Ok(config) = game.solo_game(level, seed.unwrap_or(SAMPLE_SEED)) else { return Vec::new() };
        let review = job::finish(review(&mut game, &config, self.budget));

        let file = level.origin.path().display().to_string();
        let mut report = Report::new(&file, "");
        for Finding { severity, message, help } in review.findings() {
            match (severity, seed) {
                (None, _) => {}
                (Some(_), None) => report.warn(None, format!("on seed {SAMPLE_SEED}, {message}"), help),
                (Some(Severity::Warning), _) => report.warn(None, message, help),
                (Some(_), _) => report.flaw(None, message, help),
            }
        }
        self.reviews.push(PuzzleReview { file, review });
        all_faults(report.finish(Some(())))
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
            ScriptedPlayer::new(moves).play(&mut self.world);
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
