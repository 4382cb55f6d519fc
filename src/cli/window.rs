//! The commands that open the window: `play`, `watch`, `lab`, `edit`, and no command at all.

use std::path::PathBuf;

use super::{
    headless::Headless,
    shared::{Answer, HuntFlags, Outcome, SeedFlag, load},
};
use crate::{
    host::{Launch, Match, Mods, Staging},
    level::{Format, Reading, catalog, lesson::Lesson},
};

#[derive(clap::Args)]
#[command(after_help = "Move with the arrows or WASD. With two people, the first has WASD and the second the arrows.")]
pub struct Play {
    /// A level's file or name. Saving the file updates the game
    #[arg(default_value = catalog::FIRST_LEVEL)]
    level: PathBuf,
    /// How many people play
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    #[command(flatten)]
    hunt: HuntFlags,
}

impl Play {
    pub fn run(self, mods: &Mods) -> Outcome {
        open_game(self.hunt.make(&self.level, self.players)?, Staging::default(), mods)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard watch labyrinth --agents 6 --treasures 3")]
pub struct Watch {
    /// A level's file or name. Saving the file updates the game
    #[arg(default_value = catalog::SHOW_LEVEL)]
    level: PathBuf,
    #[command(flatten)]
    hunt: HuntFlags,
}

impl Watch {
    pub fn run(self, mods: &Mods) -> Outcome {
        open_game(self.hunt.make(&self.level, 0)?, Staging::default(), mods)
    }
}

#[derive(clap::Args)]
pub struct Lab {
    /// A level's file or name, or a lesson (NAME.lesson.toml)
    level: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedFlag,
}

impl Lab {
    pub fn run(self, mods: &Mods) -> Outcome {
        let launch = match self.level {
            None => Launch::Lab(None),
            Some(path) if Lesson::is_named(&path) => Launch::Lesson(Lesson::read(&catalog::find(&path)?)?.0.into()),
            Some(path) => {
                let (level, seed) = (load(&path, Reading::Game)?, self.seed.or_random());
                if level.map.is_none() {
                    eprintln!("Seed {seed}.");
                }
                Launch::Lab(Some(level.baked(seed).into()))
            }
        };
        open(launch, mods)
    }
}

#[derive(clap::Args)]
pub struct Edit {
    /// A level's file or name, or a new .toml file to make. An imported file is saved beside itself as .toml
    level: Option<PathBuf>,
}

impl Edit {
    pub fn run(self, mods: &Mods) -> Outcome {
        let launch = match self.level {
            Some(path)
                if Format::of(&path) == Some(Format::Native) && path.try_exists().is_ok_and(|exists| !exists) =>
            {
                Launch::Editor(None, Some(path))
            }
            level => Launch::Editor(level.map(|path| load(&path, Reading::Game)).transpose()?.map(Box::new), None),
        };
        open(launch, mods)
    }
}

pub fn title(mods: &Mods) -> Outcome {
    open(Launch::Title, mods)
}

pub fn open_game(game: Match, staging: Staging, mods: &Mods) -> Outcome {
    // A dry run, so that a level that cannot start or a bot that cannot load fails before a window opens.
    if game.bots.is_empty() {
        game.opening(&mods.headless())?;
    } else {
        Headless::start(&game, mods)?;
    }
    open(Launch::Game(game.into(), staging), mods)
}

#[cfg(feature = "gui")]
pub fn open(launch: Launch, mods: &Mods) -> Outcome {
    crate::app::open(launch, mods)?;
    Ok(Answer::default())
}

#[cfg(not(feature = "gui"))]
pub fn open(_: Launch, _: &Mods) -> Result<Answer, super::shared::Failure> {
    Err("this build has no window; build it with the `gui` feature, or use `run`, `solve` or `--headless`".into())
}
