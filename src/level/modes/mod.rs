//! Levels that are built at run time: a custom game, a duel, and a round of the endless mode.

pub(crate) mod endless;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Level, catalog,
    origin::LevelOrigin,
    pack::Pack,
    settings::{AgentSettings, GeneratorSettings, Goal, Look, Settings, Spawn, Walls},
};
use crate::{generate::Generator, language::tr};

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

impl Difficulty {
    /// The name that a custom game's level is stored under.
    fn level_name(self) -> String {
        format!("{self} game")
    }
}

/// Any level's name in the current language. Those that are built here are named in English, so that their replays and
/// links are the same for everyone.
pub(crate) fn shown_name(level: &Level) -> String {
    let name = level.shown_name();
    if let Some(round) = name.strip_prefix(endless::NAME_BEFORE_ROUND).and_then(|round| round.parse::<u32>().ok()) {
        return tr!("menus-endless-round", round = round);
    }
    match Difficulty::VARIANTS.iter().find(|difficulty| difficulty.level_name() == name) {
        Some(Difficulty::Easy) => tr!("menus-easy-game"),
        Some(Difficulty::Normal) => tr!("menus-normal-game"),
        Some(Difficulty::Hard) => tr!("menus-hard-game"),
        None => name,
    }
    .into()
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
            name: self.difficulty.level_name(),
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

/// An origin that gives a level the art and the colours of one of the campaign's chapters. They repeat in order.
pub(crate) fn scenery(number: usize) -> LevelOrigin {
    let pack = Arc::new(Pack::open(catalog::campaign()).expect("the campaign is sound").0);
    let chapters = &pack.manifest.chapters;
    LevelOrigin::in_pack(&pack, chapters[number % chapters.len()].first.as_ref())
}

#[cfg(test)]
mod tests {
    use super::{endless::EndlessRun, *};
    use crate::language;

    #[test]
    fn built_levels_are_stored_in_english_and_shown_in_the_current_language() {
        let build = || [CustomGame::default().level(), EndlessRun::new(1).level()];
        assert_eq!(build().each_ref().map(shown_name), ["Easy game", "Endless: round 1"]);
        let portuguese = language::choose(Some("pt-BR")).unwrap();
        let names = language::in_language(portuguese, || build().each_ref().map(shown_name));
        assert_eq!(names, ["Jogo fácil", "Sem fim: rodada 1"]);
        assert_eq!(language::in_language(portuguese, build), build());
    }
}
