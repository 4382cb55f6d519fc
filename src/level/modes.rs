//! Levels that are built at run time: a custom game, a round of the endless mode, the daily maze.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Level,
    settings::{AgentSettings, GeneratorSettings, Goal, Look, Settings, Spawn, Walls},
};
use crate::generate::Generator;

/// The rivals, in the order in which they join.
const RIVAL_BRAINS: [&str; 6] = ["nearest", "richest", "explorer", "planner", "thief", "hunter"];
pub(crate) const SIZES: [(u32, u32); 5] = [(13, 8), (17, 10), (21, 12), (27, 15), (41, 23)];
pub(crate) const MAX_RIVALS: u32 = RIVAL_BRAINS.len() as u32;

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

/// The settings of a custom game that depend on its difficulty.
struct DifficultyPreset {
    pace: u32,
    head_start: u32,
    /// The steps after which a rival rests for a tick.
    rest: Option<u32>,
    wall_count: u32,
}

impl DifficultyPreset {
    fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { pace: 6, head_start: 14, rest: Some(1), wall_count: 5 },
            Difficulty::Normal => Self { pace: 7, head_start: 8, rest: Some(3), wall_count: 4 },
            Difficulty::Hard => Self { pace: 8, head_start: 3, rest: None, wall_count: 3 },
        }
    }
}

/// The choices of a custom game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub(crate) struct CustomGame {
    /// From 0, the smallest.
    #[schemars(range(max = SIZES.len() - 1))]
    pub size: usize,
    pub generator: Generator,
    #[schemars(range(max = 100))]
    pub loops: u8,
    #[schemars(range(min = 1, max = MAX_RIVALS))]
    pub rivals: u32,
    pub difficulty: Difficulty,
    #[schemars(range(min = 1, max = 2))]
    #[serde(rename = "people")]
    pub players: u8,
}

impl Default for CustomGame {
    fn default() -> Self {
        Self { size: 1, generator: Generator::Kruskal, loops: 50, rivals: 2, difficulty: Difficulty::Easy, players: 1 }
    }
}

impl CustomGame {
    pub fn level(&self) -> Level {
        let DifficultyPreset { pace, head_start, rest, wall_count } = DifficultyPreset::of(self.difficulty);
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
            walls: Some(Walls { count: wall_count, ..Walls::default() }),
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
            agents: RIVAL_BRAINS.iter().take(self.rivals as usize).map(rival).collect(),
            ..Settings::default()
        };
        Level { settings, map: None, origin: Default::default() }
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

/// A round of the endless mode, counted from 1. Later rounds have more rivals, which are faster and start sooner.
pub(crate) fn endless(round: u32) -> Level {
    const GENERATORS: [Generator; 4] = [Generator::Kruskal, Generator::Wilson, Generator::Rooms, Generator::Prim];
    // Round 1 takes the first generator. Adding 3 subtracts 1 modulo 4, and cannot underflow.
    let generator = GENERATORS[(round as usize + 3) % GENERATORS.len()];
    let custom = CustomGame {
        size: (round as usize / 2).min(3),
        generator,
        rivals: round.div_ceil(2).min(MAX_RIVALS),
        ..CustomGame::default()
    };

    let mut level = custom.level();
    let settings = &mut level.settings;
    settings.name = format!("Endless: round {round}");
    settings.goal.score = Some(12 + 2 * round.min(20));
    settings.pace = (6 + round / 3).min(16);
    settings.head_start = 14u32.saturating_sub(round);
    for agent in &mut settings.agents {
        agent.rest = Some(round.div_ceil(2).min(1000));
    }
    settings.darkness = round.is_multiple_of(5).then_some(4);
    level
}

/// The day's level and its seed, which are the same for everyone.
pub(crate) fn daily(date: jiff::civil::Date) -> (Level, u64) {
    const GENERATORS: [Generator; 5] =
        [Generator::Kruskal, Generator::Backtracker, Generator::Rooms, Generator::Wilson, Generator::Prim];
    // The seed is the date written as YYYYMMDD.
    let seed = date.year().unsigned_abs() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    let generator = GENERATORS[seed as usize % GENERATORS.len()];

    let custom = CustomGame { size: 2, generator, rivals: 5, difficulty: Difficulty::Normal, ..CustomGame::default() };
    let mut level = custom.level();
    level.settings.name = format!("Daily {date}");

    // The date also picks which three of the five rivals play.
    level.settings.agents.rotate_left(seed as usize / 5 % 5);
    level.settings.agents.truncate(3);
    (level, seed)
}
