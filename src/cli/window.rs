//! The commands that open the window: `play`, `watch`, `lab`, `edit`, a program's `run()`, and no command at all.

use std::path::PathBuf;

use super::{
    headless::Headless,
    shared::{CommandOutput, CommandResult, HuntFlags, LegendFlag, SeedFlag, WindowLanguageFlag},
};
use crate::{
    host::{Match, Mods},
    launch::{Launch, WindowOptions},
    level::{Format, ReadMode, catalog, lesson::Lesson},
    script::runner::WaitingProgram,
    user_text::print_stderr,
};

#[derive(clap::Args)]
#[command(after_help = "Move with the arrows or WASD. With two people, the first has WASD and the second the arrows.")]
pub struct Play {
    /// A level's file or name. Saving the file updates the game
    #[arg(default_value = catalog::DEFAULT_PLAY_LEVEL)]
    level: PathBuf,
    /// How many people play
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    #[command(flatten)]
    hunt: HuntFlags,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

impl Play {
    pub fn run(self, mods: &Mods) -> CommandResult {
        open_hunt(self.hunt.make(&self.level, self.players)?, &self.language, mods)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard watch labyrinth --agents 6 --treasures 3")]
pub struct Watch {
    /// A level's file or name. Saving the file updates the game
    #[arg(default_value = catalog::DEFAULT_WATCH_LEVEL)]
    level: PathBuf,
    #[command(flatten)]
    hunt: HuntFlags,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

impl Watch {
    pub fn run(self, mods: &Mods) -> CommandResult {
        open_hunt(self.hunt.make(&self.level, 0)?, &self.language, mods)
    }
}

#[derive(clap::Args)]
pub struct Lab {
    /// A level's file or name, or a lesson (NAME.lesson.toml)
    level: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

impl Lab {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let launch = match self.level {
            None => Launch::Lab(None),
            Some(path) if Lesson::is_lesson_file(&path) => {
                Launch::Lesson(Lesson::read(&catalog::find(&path)?)?.0.into())
            }
            Some(path) => {
                let (level, seed) = (self.legend.load(&path, ReadMode::Game)?, self.seed.or_random());
                if level.map.is_none() {
                    print_stderr!("Seed {seed}.");
                }
                Launch::Lab(Some(level.with_generated_map(seed).into()))
            }
        };
        open(launch, &self.language, mods)
    }
}

#[derive(clap::Args)]
pub struct Edit {
    /// A level's file or name, or a new .toml file to make. An imported file is saved beside itself as .toml
    level: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

impl Edit {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let launch = match self.level {
            Some(path)
                if Format::of(&path) == Some(Format::Native) && path.try_exists().is_ok_and(|exists| !exists) =>
            {
                Launch::Editor(None, Some(path))
            }
            level => Launch::Editor(
                level.map(|path| self.legend.load(&path, ReadMode::Game)).transpose()?.map(Box::new),
                None,
            ),
        };
        open(launch, &self.language, mods)
    }
}

#[derive(clap::Args)]
pub struct ScriptWindow {
    /// The folder of the program's run
    folder: PathBuf,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

impl ScriptWindow {
    pub fn run(self, mods: &Mods) -> CommandResult {
        open(Launch::Script(WaitingProgram::read(&self.folder)?.into()), &self.language, mods)
    }
}

pub fn title(language: &WindowLanguageFlag, mods: &Mods) -> CommandResult {
    open(Launch::Title, language, mods)
}

/// Saving a bot reloads it, as saving the level does.
fn open_hunt(mut game: Match, language: &WindowLanguageFlag, mods: &Mods) -> CommandResult {
    game.bot_options.watch = true;
    open_game(game, WindowOptions::default(), language, mods)
}

pub fn open_game(
    game: Match,
    window_options: WindowOptions,
    language: &WindowLanguageFlag,
    mods: &Mods,
) -> CommandResult {
    // A dry run, so that a level that cannot start or a bot that cannot load fails before a window opens.
    if game.bots.is_empty() {
        game.config(mods.headless().resource())?;
    } else {
        Headless::start(&game, mods)?;
    }
    open(Launch::Game(game.into(), window_options), language, mods)
}

#[cfg(feature = "gui")]
pub fn open(launch: Launch, flag: &WindowLanguageFlag, mods: &Mods) -> CommandResult {
    crate::app::open(launch, flag.language, mods)?;
    Ok(CommandOutput::default())
}

#[cfg(not(feature = "gui"))]
pub fn open(_: Launch, _: &WindowLanguageFlag, _: &Mods) -> Result<CommandOutput, super::shared::Failure> {
    Err("this build has no window; build it with the `gui` feature, or use `run`, `solve` or `--headless`".into())
}
