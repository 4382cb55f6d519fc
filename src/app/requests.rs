//! The events by which one screen asks for another, without knowing anything else about it.

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::civil::Date;

use super::screens::{Screen, ShowScreen};
use crate::{
    grid::CellPos,
    host::{Match, default_seed, random_seed},
    launch::{Launch, WindowOptions},
    level::{Level, lesson::Lesson, link::LinkSetup, modes::endless::EndlessRun, origin::LevelOrigin},
    replay::Replay,
};

/// Opens what the command line asked for.
pub fn open_launch(commands: &mut Commands, launch: Launch) {
    match launch {
        Launch::Title => commands.trigger(ShowScreen(Screen::Title)),
        Launch::Game(game, options) => commands.trigger(OpenGame { options, ..OpenGame::live(*game) }),
        Launch::Replay(replay) => commands.trigger(OpenGame::replay(replay)),
        Launch::Lab(level) => commands.trigger(level.map_or(OpenLab::Playground, OpenLab::Level)),
        Launch::Lesson(lesson) => commands.trigger(OpenLab::Lesson(lesson)),
        #[cfg(not(target_family = "wasm"))]
        Launch::Script(program) => commands.trigger(OpenScript(program)),
        Launch::Editor(level, path) => commands.trigger(OpenEditor { level: level.map(|level| *level), path }),
    }
}

/// Where the ticks of the game on screen come from.
#[derive(Resource, Clone, Debug)]
pub enum GameSource {
    Live(Box<Match>),
    Replay(Replay),
}

/// What a game counts for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameMode {
    /// A level on its own, or one of a pack.
    #[default]
    Level,
    Endless(EndlessRun),
    Daily(Date),
    /// The editor's level, as it is before saving.
    TestPlay,
}

impl GameMode {
    /// A daily puzzle's key among the best results. Saves may also hold `daily/DATE`, which is the time of a race.
    pub fn daily_id(date: Date) -> String {
        format!("daily-puzzle/{date}")
    }
}

/// Starts a game on the game screen. Leaving it comes back to the screen that is up now.
#[derive(Event, Clone, Debug)]
pub struct OpenGame {
    pub source: GameSource,
    pub mode: GameMode,
    pub options: WindowOptions,
}

impl OpenGame {
    pub fn live(game: Match) -> Self {
        Self { source: GameSource::Live(game.into()), mode: default(), options: default() }
    }

    pub fn replay(replay: Replay) -> Self {
        Self { source: GameSource::Replay(replay), mode: default(), options: default() }
    }

    /// With no players it is a game to watch.
    pub fn level(level: Level, players: u8) -> Self {
        let seed = default_seed(&level);
        Self::live(Match::new(level, seed, players))
    }

    pub fn endless(run: EndlessRun) -> Self {
        Self { mode: GameMode::Endless(run), ..Self::live(Match::new(run.level(), run.round_seed(), 1)) }
    }
}

/// Makes a day's puzzle, which takes a moment, and then starts it.
#[derive(Event, Clone, Copy, Debug)]
pub struct OpenDaily(pub Date);

/// Starts a game behind or beside a menu.
#[derive(Event, Clone, Debug)]
pub struct ShowPreview {
    pub source: GameSource,
    pub style: PreviewStyle,
}

/// Exists while the game on screen is only a preview.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewStyle {
    /// It runs, and fills the window.
    Backdrop,
    /// It runs, and all of it is shown.
    Running,
    /// It stands at its first position.
    Still,
}

impl ShowPreview {
    pub fn running(level: Level, style: PreviewStyle) -> Self {
        Self { source: GameSource::Live(Match::new(level, random_seed(), 0).into()), style }
    }

    pub fn still(level: Level, players: u8) -> Self {
        Self { source: OpenGame::level(level, players).source, style: PreviewStyle::Still }
    }
}

#[derive(Event, Clone, Debug)]
pub enum OpenLab {
    Playground,
    Level(Box<Level>),
    Lesson(Box<Lesson>),
    /// A new version of the lesson that is open, which stays on its page.
    LessonAgain(Box<Lesson>),
    /// The last search of an agent in the running game, which waits behind the lab.
    LastSearchOf(Entity),
    /// A program's searches, beside A* between the level's start and its goal.
    Programs {
        level: Box<Level>,
        ends: [CellPos; 2],
        searches: Vec<ProgramSearch>,
    },
}

/// A search that a pyamaze program ran, of which only the order is known.
#[derive(Clone, Debug)]
pub struct ProgramSearch {
    pub name: String,
    pub order: Vec<CellPos>,
    /// It is empty unless the program gave a sound path that belongs to this search.
    pub path: Vec<CellPos>,
}

#[cfg(not(target_family = "wasm"))]
#[derive(Event, Clone, Debug)]
pub struct OpenScript(pub Box<crate::script::runner::WaitingProgram>);

/// Has the user say what the characters or colours of a file mean.
#[derive(Event, Clone, Debug)]
pub struct OpenImport(pub LevelOrigin);

#[derive(Event, Clone, Debug, Default)]
pub struct OpenEditor {
    /// With `None` it starts on an empty board.
    pub level: Option<Level>,
    /// The file to save to, if that is settled.
    pub path: Option<PathBuf>,
}

/// Asks the editor to keep a test play as its level's recorded win.
#[derive(Event, Clone, Debug)]
pub struct RecordWin {
    pub win: crate::level::settings::Win,
    pub ticks: u32,
}

/// Copies a link that holds a level.
#[derive(Event, Clone, Debug)]
pub struct Share {
    pub level: Level,
    pub setup: LinkSetup,
}
