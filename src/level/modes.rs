//! Levels that are made up on the spot: a custom game, a round of the endless mode, the daily maze.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Level,
    settings::{AgentSettings, GeneratorSettings, Goal, Look, Settings, Spawn, Walls},
};
use crate::generate::Generator;

/// The rivals, in the order in which they join.
const CAST: [&str; 6] = ["nearest", "richest", "explorer", "planner", "thief", "hunter"];
pub(crate) const SIZES: [(u32, u32); 5] = [(13, 8), (17, 10), (21, 12), (27, 15), (41, 23)];
pub(crate) const MOST_RIVALS: u32 = CAST.len() as u32;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

/// The choices of a custom game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub(crate) struct Custom {
    /// From 0, the smallest.
    #[schemars(range(max = SIZES.len() - 1))]
    pub size: usize,
    pub generator: Generator,
    #[schemars(range(max = 100))]
    pub loops: u8,
    #[schemars(range(min = 1, max = MOST_RIVALS))]
    pub rivals: u32,
    pub difficulty: Difficulty,
    #[schemars(range(min = 1, max = 2))]
    pub people: u8,
}

impl Default for Custom {
    fn default() -> Self {
        Self { size: 1, generator: Generator::Kruskal, loops: 50, rivals: 2, difficulty: Difficulty::Easy, people: 1 }
    }
}

impl Custom {
    pub fn level(&self) -> Level {
        let (pace, head_start, rest, walls) = match self.difficulty {
            Difficulty::Easy => (6, 14, Some(1), 5),
            Difficulty::Normal => (7, 8, Some(3), 4),
            Difficulty::Hard => (8, 3, None, 3),
        };
        let rival = |&brain: &&str| AgentSettings {
            brain: Some(brain.into()),
            look: (brain == "hunter").then_some(Look::Ghost),
            rest,
            ..AgentSettings::default()
        };
        let (width, height) = SIZES[self.size];
        let settings = Settings {
            name: format!("{} game", self.difficulty),
            pace,
            head_start,
            goal: Goal { score: Some(25), ticks: None },
            walls: Some(Walls { count: walls, ..Walls::default() }),
            spawn: Some(Spawn {
                keep: Some(self.rivals + 2 + self.size as u32),
                values: vec![1, 1, 1, 2, 2, 4, 8],
                ..Spawn::default()
            }),
            generator: Some(GeneratorSettings {
                algorithm: self.generator,
                size: format!("{width}x{height}"),
                loops: self.loops,
                mud: 5,
                ..GeneratorSettings::default()
            }),
            agents: CAST.iter().take(self.rivals as usize).map(rival).collect(),
            ..Settings::default()
        };
        Level { settings, map: None, home: Default::default() }
    }
}

/// The dungeon against the champion at one of its three strengths.
pub(crate) fn duel(difficulty: Difficulty) -> Level {
    let (brain, name, look) = match difficulty {
        Difficulty::Easy => ("novice", "Novice", Look::Slime),
        Difficulty::Normal => ("adept", "Adept", Look::Imp),
        Difficulty::Hard => ("champion", "Champion", Look::Robot),
    };
    let mut level = Level::builtin("dungeon");
    level.settings.agents = vec![AgentSettings {
        name: Some(name.into()),
        brain: Some(brain.into()),
        look: Some(look),
        ..AgentSettings::default()
    }];
    level
}

/// Each round, from 1, has rivals that are more, quicker or sooner off the mark than the last.
pub(crate) fn endless(round: u32) -> Level {
    let generator =
        [Generator::Kruskal, Generator::Wilson, Generator::Rooms, Generator::Prim][(round as usize + 3) % 4];
    let custom = Custom {
        size: (round as usize / 2).min(3),
        generator,
        rivals: round.div_ceil(2).min(MOST_RIVALS),
        ..Custom::default()
    };
    let mut level = custom.level();
    let settings = &mut level.settings;
    settings.name = format!("Endless: round {round}");
    settings.goal.score = Some(12 + 2 * round.min(20));
    (settings.pace, settings.head_start) = ((6 + round / 3).min(16), 14u32.saturating_sub(round));
    settings.agents.iter_mut().for_each(|agent| agent.rest = Some(round.div_ceil(2).min(1000)));
    settings.darkness = round.is_multiple_of(5).then_some(4);
    level
}

/// The day's level and its seed, which are the same for everyone.
pub(crate) fn daily(date: jiff::civil::Date) -> (Level, u64) {
    let seed = date.year().unsigned_abs() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    let generator = [Generator::Kruskal, Generator::Backtracker, Generator::Rooms, Generator::Wilson, Generator::Prim]
        [seed as usize % 5];
    let mut level =
        Custom { size: 2, generator, rivals: 5, difficulty: Difficulty::Normal, ..Custom::default() }.level();
    level.settings.name = format!("Daily {date}");
    level.settings.agents.rotate_left(seed as usize / 5 % 5);
    level.settings.agents.truncate(3);
    (level, seed)
}
