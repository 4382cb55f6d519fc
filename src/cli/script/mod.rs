//! `starhoard script`: runs programs written for pyamaze.

mod report;
mod trial_table;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use super::{
    interrupt::{catch_interrupts, is_interrupted},
    picture::{self, ImageFormat},
    shared::{CommandOutput, CommandResult, Failure, LegendFlag, SeedFlag, Status, cannot_write, refuse_to_overwrite},
};
use crate::{
    files,
    grid::{MAX_GAME_SIDE, Size},
    language::{self, Language},
    level::ReadMode,
    python::DEFAULT_PYTHON,
    script::{
        level_maze::LevelMaze,
        recording::Recording,
        runner::{self, Console},
        settings::ScriptSettings,
        verdicts::judge,
    },
    user_text::print_stderr,
};

/// The seconds that a run may take in a trial, and with no window when nobody is at the terminal.
const TRIAL_SECONDS: f64 = 5.0;
const UNATTENDED_SECONDS: f64 = 30.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  starhoard script astar.py
  starhoard script astar.py --level maze.csv --headless --json
  starhoard script class/*.py --trials 50 --csv marks.csv

A program runs with your rights. Exits with 1 if it fails or a path is faulty.")]
pub struct Args {
    /// A Python program that imports pyamaze
    #[arg(value_name = "FILE.py")]
    program: PathBuf,
    /// Its arguments, after -- if they start with a hyphen. With --trials, those ending in .py are more programs
    #[arg(value_name = "ARGS")]
    arguments: Vec<String>,
    /// Put a level in place of the program's maze
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["trials", "size"])]
    level: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    /// Give its mazes this size, in columns and rows
    #[arg(long, value_name = "WxH", value_parser = maze_size)]
    size: Option<Size>,
    /// Open no window: run() returns at once, and what the program prints goes to standard error
    #[arg(long)]
    headless: bool,
    /// Draw its last maze and paths as .png or .svg, with no window
    #[arg(long, value_name = "FILE", conflicts_with = "trials")]
    image: Option<PathBuf>,
    /// The language of the window and the picture, such as en, pt-BR or ko [default: the system's]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Run it on N seeded mazes, half of them with loops, and count how it fares
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    trials: Option<u32>,
    /// Also write the trials' table as CSV
    #[arg(long, value_name = "FILE", requires = "trials")]
    csv: Option<PathBuf>,
    /// Where to save the smallest maze on which each program goes wrong [default: this folder]
    #[arg(long, value_name = "FOLDER", requires = "trials")]
    failures: Option<PathBuf>,
    /// What input() returns. Once for each call
    #[arg(long = "input", value_name = "TEXT", allow_hyphen_values = true)]
    answers: Vec<String>,
    /// How long a run with no window may take [default: 5 in a trial; else 30, or no limit at a terminal]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<f64>,
    #[command(flatten)]
    seed: SeedFlag,
    /// The Python interpreter
    #[arg(long, value_name = "PROGRAM", default_value = DEFAULT_PYTHON)]
    python: PathBuf,
    /// Print the result as JSON, with no window
    #[arg(long)]
    json: bool,
}

fn maze_size(text: &str) -> Result<Size, String> {
    let size: Size = text.parse()?;
    (size.longest_side() <= MAX_GAME_SIDE).then_some(size).ok_or(format!("each side goes up to {MAX_GAME_SIDE}"))
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=86_400.0).contains(seconds));
    seconds.ok_or("give a number from 0.1 to 86400".into())
}

impl Args {
    pub fn run(self) -> CommandResult {
        catch_interrupts();
        let language = language::choose(self.language.as_deref())?;
        let settings = ScriptSettings {
            python: self.python.clone(),
            starhoard: std::env::current_exe().map_err(|error| format!("cannot find Starhoard itself: {error}"))?,
            program: self.program.clone(),
            arguments: self.arguments.clone(),
            answers: self.answers.clone(),
            seed: self.seed.or_random(),
            is_headless: self.headless || self.json || self.image.is_some() || self.trials.is_some(),
            language: self.language.clone(),
            size: self.size.map(|size| [size.height(), size.width()]),
            ..ScriptSettings::default()
        };
        match self.trials {
            Some(count) => self.run_trials(settings, count),
            None => self.run_once(settings, language),
        }
    }

    fn run_once(&self, mut settings: ScriptSettings, language: &'static Language) -> CommandResult {
        require_program(&self.program)?;
        let format = self.image.as_deref().map(ImageFormat::still).transpose()?;
        if let Some(path) = &self.level {
            refuse_to_overwrite(path, self.image.as_deref())?;
            let (maze, warnings) =
                LevelMaze::new(&self.legend.load(path, ReadMode::Game)?.with_generated_map(settings.seed));
            warnings.iter().for_each(|warning| print_stderr!("warning: {warning}"));
            settings.level = Some(maze);
        }
        if settings.is_headless {
            settings.seconds = self.timeout.or((!io::stdin().is_terminal()).then_some(UNATTENDED_SECONDS));
        }

        let console = if settings.is_headless { Console::StandardError } else { Console::Shared };
        let recording = runner::run(&settings, console, is_interrupted)?;
        if is_interrupted() || recording.has_window_failed {
            let status = if is_interrupted() { Status::Interrupted } else { Status::Unusable };
            if status == Status::Unusable {
                print_stderr!("Add --headless to check the program with no window.");
            }
            return Ok(CommandOutput { text: String::new(), status });
        }
        if let Some((path, format)) = self.image.as_deref().zip(format) {
            self.draw(&recording, path, format, language)?;
        }

        let verdicts: Vec<_> = recording.mazes.iter().map(judge).collect();
        let is_faulty = verdicts.iter().flatten().any(|path| path.check.verdict.is_faulty());
        let status = if is_faulty || recording.error.is_some() { Status::No } else { Status::Done };
        let text = if self.json {
            report::to_json(&recording, &verdicts, settings.seed).to_string()
        } else {
            report::to_text(&recording, &verdicts, settings.seed)
        };
        Ok(CommandOutput { text, status })
    }

    fn draw(
        &self,
        recording: &Recording,
        path: &Path,
        format: ImageFormat,
        language: &'static Language,
    ) -> Result<(), Failure> {
        let Some(maze) = recording.last_maze() else {
            print_stderr!("warning: the program made no maze, so {} is not drawn", path.display());
            return Ok(());
        };
        picture::check_size(maze.size())?;
        let svg = language::in_language(language, || picture::script::draw(&files::stem(&self.program), maze));
        files::write_with(path, |out| format.write_still(out, &svg)).map_err(cannot_write(path))
    }

    fn run_trials(&self, settings: ScriptSettings, count: u32) -> CommandResult {
        let (others, arguments): (Vec<_>, Vec<_>) =
            self.arguments.iter().cloned().partition(|argument| files::extension(argument.as_ref()) == "py");
        let programs = std::iter::once(self.program.clone()).chain(others.into_iter().map(PathBuf::from));
        let seconds = Some(self.timeout.unwrap_or(TRIAL_SECONDS));
        let settings = ScriptSettings { arguments, seconds, ..settings };
        let all_settings: Vec<_> = programs.map(|program| ScriptSettings { program, ..settings.clone() }).collect();
        for ScriptSettings { program, .. } in &all_settings {
            require_program(program)?;
            refuse_to_overwrite(program, self.csv.as_deref())?;
        }

        let mut rows = trial_table::run(&all_settings, count)?;
        if is_interrupted() {
            return Ok(CommandOutput { text: String::new(), status: Status::Interrupted });
        }
        // The table is printed even if a file cannot be written, since the trials may have taken long.
        let mut status = if rows.iter().any(|row| row.results.is_faulty()) { Status::No } else { Status::Done };
        let saved = trial_table::save_failures(&mut rows, self.failures.as_deref().unwrap_or(Path::new("")));
        let written = self.csv.as_deref().map_or(Ok(()), |path| {
            files::write_with(path, |out| trial_table::write_csv(&rows, out)).map_err(cannot_write(path))
        });
        for failure in [saved, written].into_iter().filter_map(Result::err) {
            print_stderr!("{failure}");
            status = Status::Unusable;
        }
        let text = if self.json {
            trial_table::to_json(&rows, settings.seed).to_string()
        } else {
            trial_table::to_text(&rows, settings.seed)
        };
        Ok(CommandOutput { text, status })
    }
}

fn require_program(path: &Path) -> Result<(), Failure> {
    let why = match std::fs::File::open(path) {
        Ok(_) if path.is_file() => return Ok(()),
        Ok(_) => "it is not a file".into(),
        Err(error) => error.to_string(),
    };
    Err(format!("cannot run {}: {why}; name a Python file", path.display()).into())
}
