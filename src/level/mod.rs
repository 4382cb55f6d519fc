//! Levels: the [`Level`] value, its file format, importers and checks.

pub(crate) mod catalog;
mod cell_list;
mod diagnostic;
pub(crate) mod document;
pub(crate) mod drawing;
pub(crate) mod export;
pub(crate) mod fault;
mod format;
pub(crate) mod furnish;
pub(crate) mod import;
pub(crate) mod inspect;
pub(crate) mod lesson;
pub(crate) mod link;
pub(crate) mod map;
mod mms;
#[cfg(feature = "gui")]
pub(crate) mod modes;
pub(crate) mod moves;
pub(crate) mod movingai;
pub(crate) mod native;
pub(crate) mod origin;
pub(crate) mod pack;
#[cfg(feature = "gui")]
pub(crate) mod pack_writer;
pub(crate) mod pack_zip;
pub(crate) mod placeholders;
pub(crate) mod pyamaze;
pub(crate) mod save;
pub(crate) mod scenario;
pub(crate) mod settings;
pub(crate) mod text_limits;
pub(crate) mod tiles;
mod tmx;
pub(crate) mod translations;
#[cfg(feature = "gui")]
pub(crate) mod words;

use std::{borrow::Cow, path::Path};

use drawing::Drawing;
pub use fault::LevelError;
use fault::{Fault, Report, Span};
pub(crate) use format::Format;
#[cfg(feature = "gui")]
pub(crate) use format::{needs_legend, symbols};
use map::Map;
use origin::LevelOrigin;
use settings::{Settings, Spawn};
use tiles::{AGENT, Legend, PLAYER};

use crate::{
    files,
    grid::{CellPos, Fixtures, Grid, MAX_GAME_SIDE, Size},
};

/// What a level is being read for, which decides how hard to look for faults.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ReadMode<'a> {
    Plain,
    /// For a game, whose boards are limited to [`MAX_GAME_SIDE`].
    Game,
    /// For `check`, with the brains that exist.
    Check {
        brains: &'a [&'a str],
    },
}

impl ReadMode<'_> {
    /// `size_spot` is where the file gives the board's size, if not by a drawing.
    fn inspect(self, level: &Level, drawing: Option<&Drawing>, size_spot: Option<Span>, report: &mut Report) {
        let size = level.size();
        if size.longest_side() > MAX_GAME_SIDE {
            let span = drawing.map(|drawing| drawing.span(size.bottom_right())).or(size_spot);
            let message =
                format!("a board of {size} is too large for a game, which goes up to {MAX_GAME_SIDE} cells a side");
            match self {
                Self::Plain => {}
                Self::Game => report.error(span, message, "`solve` and `convert` can still use it"),
                Self::Check { .. } => report.warn(span, message, ""),
            }
        }
        if let Self::Check { .. } = self {
            inspect::inspect(level, |pos| drawing.map(|drawing| drawing.span(pos)), report);
        }
    }
}

/// A board and the rules to play on it. It is only data.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) settings: Settings,
    /// Absent exactly when the settings have a generator.
    pub(crate) map: Option<Map>,
    pub(crate) origin: LevelOrigin,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.settings == other.settings && self.map == other.map
    }
}

impl Level {
    /// Reads a file in any supported format, or a built-in or installed level by its name.
    pub fn load(path_or_name: impl AsRef<Path>) -> Result<Self, LevelError> {
        Ok(Self::read(&catalog::find(path_or_name.as_ref())?, ReadMode::Plain)?.0)
    }

    /// Reads the native format from text.
    pub fn from_toml(text: &str) -> Result<Self, LevelError> {
        Self::from_text("level.toml", text)
    }

    /// Reads a bare drawing, in either style, or in another notation if only one reading of it makes sense.
    pub fn from_drawing(text: &str) -> Result<Self, LevelError> {
        Self::from_text("drawing.txt", text)
    }

    /// The name that menus show.
    pub fn name(&self) -> &str {
        &self.settings.name
    }

    /// The walls and costs. A generator with no seed of its own is given the seed 0.
    pub fn grid(&self) -> Grid {
        self.map().grid(&self.legend())
    }

    /// The drawn starts: the agents' in reading order, then the players'.
    pub fn starts(&self) -> Vec<CellPos> {
        let map = self.map();
        map.find(AGENT).chain(map.find(PLAYER)).collect()
    }

    /// The drawn treasure, in reading order.
    pub fn treasures(&self) -> Vec<CellPos> {
        self.map().treasures(&self.legend())
    }

    pub(crate) fn new(name: &str, map: Map) -> Self {
        Self {
            settings: Settings { name: name.into(), ..Settings::default() },
            map: Some(map),
            origin: LevelOrigin::default(),
        }
    }

    /// A maze whose goal is only its first treasure.
    pub(crate) fn maze(name: &str, map: Map) -> Self {
        let mut level = Self::new(name, map);
        level.settings.spawn = Some(Spawn::default());
        level
    }

    pub(crate) fn builtin(name: &str) -> Self {
        Self::read(&catalog::builtin(name), ReadMode::Plain).expect("built-in levels are sound").0
    }

    pub(crate) fn from_text(file: &str, text: &str) -> Result<Self, LevelError> {
        Ok(Self::from_bytes(
            &LevelOrigin { file: file.into(), ..LevelOrigin::default() },
            text.as_bytes(),
            ReadMode::Plain,
        )?
        .0)
    }

    /// The level, with the faults that do not stop it from being used.
    pub(crate) fn read(origin: &LevelOrigin, how: ReadMode) -> Result<(Self, Vec<Fault>), LevelError> {
        Self::from_bytes(origin, &origin.bytes()?, how)
    }

    pub(crate) fn from_bytes(
        origin: &LevelOrigin,
        bytes: &[u8],
        how: ReadMode,
    ) -> Result<(Self, Vec<Fault>), LevelError> {
        let (mut level, faults) = format::read(origin, bytes, how)?;
        if level.settings.name.trim().is_empty() {
            level.settings.name = files::stem(&origin.path()).chars().take(80).collect();
        }
        Ok((Self { origin: origin.clone(), ..level }, faults))
    }

    /// The level's own file as typed, if it is in the native format; otherwise empty.
    pub(crate) fn typed_text(&self) -> String {
        let is_native = Format::of(&self.origin.file) == Some(Format::Native);
        is_native.then(|| fault::decode("", &self.origin.bytes().ok()?).ok()).flatten().unwrap_or_default()
    }

    pub(crate) fn fixtures(&self) -> Fixtures {
        self.map.as_ref().map(|map| map.fixtures(&self.legend())).unwrap_or_default()
    }

    pub(crate) fn legend(&self) -> Legend {
        Legend::new(&self.settings.tiles)
    }

    pub(crate) fn size(&self) -> Size {
        match (&self.map, self.settings.generator.as_ref().map(|generator| generator.maze_spec())) {
            (None, Some(Ok(maze_spec))) => maze_spec.size,
            _ => self.map().size(),
        }
    }

    pub(crate) fn map(&self) -> Cow<'_, Map> {
        self.map.as_ref().map_or_else(|| Cow::Owned(self.generate(0)), Cow::Borrowed)
    }

    fn generate(&self, seed: u64) -> Map {
        let generator = self.settings.generator.as_ref().expect("a level without a map has a generator");
        let maze_spec = generator.maze_spec().expect("the size was checked on reading");
        Map::from_maze(&maze_spec.generate(generator.seed.map_or(seed, u64::from)))
    }

    /// The same level with its generator, if it has one, replaced by the board for `seed`.
    pub(crate) fn with_generated_map(mut self, seed: u64) -> Self {
        if self.map.is_none() {
            self.settings.spawn = self.spawn_rule();
            self.map = Some(self.generate(seed));
            self.settings.generator = None;
        }
        self
    }

    /// The dungeon has a rule of its own for who blocks whom.
    pub(crate) fn has_solid_agents(&self) -> bool {
        self.settings.solid && self.settings.dungeon.is_none()
    }

    /// Whether no two agents can be on one cell.
    pub(crate) fn has_blocking_agents(&self) -> bool {
        self.settings.solid || self.settings.dungeon.is_some()
    }

    pub(crate) fn has_agents_with_goals(&self) -> bool {
        self.settings.agents.iter().any(|agent| agent.goal.is_some())
    }

    pub(crate) fn spawns_treasure(&self) -> bool {
        self.spawn_rule().is_some_and(|rule| rule.adds_treasure())
    }

    /// Whether it is played by turns, and its board, its treasure and its rivals' starts are all drawn.
    pub(crate) fn is_drawn_puzzle(&self) -> bool {
        let Settings { turn_based, scatter, agents, agent_count, .. } = &self.settings;
        let rivals = agents.len().max(agent_count.unwrap_or(0) as usize);
        let has_all_starts = |map: &Map| map.contains(PLAYER) && map.find(AGENT).count() >= rivals;
        *turn_based && scatter.is_none() && self.map.as_ref().is_some_and(has_all_starts) && !self.spawns_treasure()
    }

    /// How new treasure appears, or `None` if there is only the drawn treasure.
    pub(crate) fn spawn_rule(&self) -> Option<Spawn> {
        match &self.settings.spawn {
            Some(rule) => Some(rule.clone()),
            None if self.settings.dungeon.is_some() => Some(Spawn { every: Some([50, 250]), ..Spawn::default() }),
            None if self.has_agents_with_goals() => None,
            None => (self.map.is_none() || self.treasures().is_empty()).then(Spawn::default),
        }
    }
}

#[cfg(test)]
mod tests;
