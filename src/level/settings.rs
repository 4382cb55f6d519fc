//! Everything in a level but its map. The doc comments here become the JSON Schema's help.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    text_limits::{
        MAX_DESCRIPTION_LENGTH, MAX_HINT_LENGTH, MAX_HINT_ON_REQUEST_LENGTH, MAX_HINTS_ON_REQUEST, MAX_NAME_LENGTH,
        MAX_SHORT_NAME_LENGTH,
    },
    tiles::CustomTile,
    translations::{LevelText, MAX_LANGUAGES, Translations},
};
use crate::{
    generate::{Bias, Generator, MazeSpec},
    grid::{CellPos, Size},
    search::{Algorithm, Heuristic, Options},
};

/// The most agents in a game.
pub(crate) const MAX_AGENTS: u32 = 100_000;
/// The most treasure that spawning keeps on a board.
pub(crate) const MAX_TREASURES: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Settings {
    /// The name shown in menus. By default, the file's name.
    #[schemars(length(max = MAX_NAME_LENGTH))]
    pub name: String,
    /// A sentence for the level browser.
    #[schemars(length(max = MAX_DESCRIPTION_LENGTH))]
    pub description: String,
    /// A line shown under the board. {move}, {wall}, {bomb}, {wait}, {undo} and {hint} become the player's keys.
    #[schemars(length(max = MAX_HINT_LENGTH))]
    pub hint: String,
    /// What a player is told on asking, one at a time, such as a nudge and then the idea. They can name keys as `hint` does.
    #[schemars(length(max = MAX_HINTS_ON_REQUEST), inner(length(max = MAX_HINT_ON_REQUEST_LENGTH)))]
    pub hints: Vec<String>,
    /// A tick runs only when a person acts, and moves can be undone.
    pub turn_based: bool,
    /// No two agents share a cell or swap places. They queue, and give way.
    pub solid: bool,
    /// People and agents see the walls only this many cells around them. Treasure glints in the dark.
    #[schemars(range(min = 1, max = 32))]
    pub darkness: Option<u32>,
    /// Ticks a second in the window.
    #[schemars(range(min = 1, max = 120))]
    pub pace: u32,
    /// While a person plays, the ticks that agents wait before they set off for a new treasure.
    #[schemars(range(max = 1000))]
    pub head_start: u32,
    /// What ends the game.
    pub goal: Goal,
    /// Gives each person temporary walls to put in the agents' way.
    pub walls: Option<Walls>,
    /// A win earns one star, and a quicker one two or three.
    pub stars: Option<Stars>,
    /// A recorded three-star win, which `check` replays. The level is then played with its seed.
    pub win: Option<Win>,
    /// How new treasure appears. Without this table a map with treasure drawn on it gets no more.
    pub spawn: Option<Spawn>,
    /// Makes a new board for each game, in place of `map`.
    pub generator: Option<GeneratorSettings>,
    /// Turns on the dungeon's rules: bombs, hit points, and agents that block each other.
    pub dungeon: Option<DungeonRules>,
    /// Things put on random free cells when a game starts.
    pub scatter: Option<Scatter>,
    /// How many agents there are in all. By default, one for each `A` or entry of [[agents]].
    #[schemars(range(max = MAX_AGENTS))]
    pub agent_count: Option<u32>,
    /// One entry for each `A` on the map, in reading order. Further entries start on random cells.
    #[schemars(length(max = MAX_AGENTS))]
    pub agents: Vec<AgentSettings>,
    /// The level's own tiles, each under the character that draws it.
    pub tiles: BTreeMap<String, CustomTile>,
    /// The level's text in other languages, each under its tag, such as ko or pt-BR.
    #[schemars(extend("maxProperties" = MAX_LANGUAGES))]
    pub translations: Translations<LevelText>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            hint: String::new(),
            hints: Vec::new(),
            turn_based: false,
            solid: false,
            darkness: None,
            walls: None,
            stars: None,
            win: None,
            pace: 8,
            head_start: 0,
            goal: Goal::default(),
            spawn: None,
            generator: None,
            dungeon: None,
            scatter: None,
            agent_count: None,
            agents: Vec::new(),
            tiles: BTreeMap::new(),
            translations: Translations::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Goal {
    /// The first to this score wins.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub score: Option<u32>,
    /// After this many ticks the highest score wins.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub ticks: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Spawn {
    /// Keeps this many on the board. By default one for each agent, or none if `every` is set.
    #[schemars(range(max = MAX_TREASURES))]
    pub keep: Option<u32>,
    /// Adds one after a random wait of [least, most] ticks, again and again.
    #[schemars(inner(range(min = 1, max = 1_000_000)))]
    pub every: Option<[u32; 2]>,
    /// Stops after this many have spawned.
    #[schemars(range(max = 1_000_000_000))]
    pub total: Option<u32>,
    /// The points that a new treasure is worth: one of these, at random. By default 1.
    #[schemars(length(max = 100), inner(range(min = 1, max = 1000)))]
    pub values: Vec<u32>,
    /// How many ticks ahead a treasure is announced. By default 8 while a person plays a hunt, and otherwise 0.
    #[schemars(range(max = 1000))]
    pub notice: Option<u32>,
}

impl Spawn {
    /// Whether it ever adds a treasure.
    pub fn adds_treasure(&self) -> bool {
        (self.keep != Some(0) || self.every.is_some()) && self.total != Some(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Walls {
    /// How many each person has for the whole game.
    #[schemars(range(min = 1, max = 99))]
    pub count: u32,
    /// The ticks that one stands.
    #[schemars(range(min = 1, max = 100_000))]
    pub ticks: u32,
    /// How many steps from the person one can go, as the crow walks. By default anywhere.
    #[schemars(range(min = 1, max = 4096))]
    pub reach: Option<u32>,
}

impl Default for Walls {
    fn default() -> Self {
        Self { count: 3, ticks: 40, reach: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stars {
    /// Two stars for a win within this many ticks.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub two: u32,
    /// Three stars for a win within this many ticks.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub three: u32,
    /// A medal for a win within this many ticks: the quickest that `starhoard best` finds.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub medal: Option<u32>,
}

impl Stars {
    /// Times that leave some room around a win in this many ticks.
    pub fn around(ticks: u32) -> Self {
        Self { two: ticks + ticks / 2, three: ticks + ticks / 10, medal: None }
    }

    /// The same around the solver's best, which earns the medal.
    pub fn with_medal(ticks: u32) -> Self {
        Self { medal: Some(ticks), ..Self::around(ticks) }
    }

    #[cfg(feature = "gui")]
    pub fn earns_medal(self, ticks: u32) -> bool {
        self.medal.is_some_and(|medal| ticks <= medal)
    }

    /// The stars that a win in this many ticks earns.
    pub fn earned(self, ticks: u32) -> u8 {
        if ticks <= self.three {
            3
        } else if ticks <= self.two {
            2
        } else {
            1
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Win {
    /// The game's seed.
    #[schemars(range(max = u32::MAX))]
    pub seed: u32,
    /// u d l r step, . waits, b lays a bomb, (x,y) raises a wall, [x,y] walks there, $ walks to the nearest treasure. A number repeats.
    #[schemars(length(max = 1_000_000))]
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GeneratorSettings {
    /// How the board is made.
    pub algorithm: Generator,
    /// WIDTHxHEIGHT, such as "30x20".
    pub size: String,
    /// From 0, one route between any two cells, to 100.
    #[schemars(range(max = 100))]
    pub loops: u8,
    /// The direction that the backtracker's corridors prefer.
    pub bias: Option<Bias>,
    /// The percentage of floor to turn to mud, roughly.
    #[schemars(range(max = 100))]
    pub mud: u8,
    /// Gives the same board in every game. By default the game's seed is used.
    #[schemars(range(max = u32::MAX))]
    pub seed: Option<u32>,
}

impl Default for GeneratorSettings {
    fn default() -> Self {
        Self { algorithm: Generator::default(), size: "21x13".into(), loops: 0, bias: None, mud: 0, seed: None }
    }
}

impl GeneratorSettings {
    pub fn maze_spec(&self) -> Result<MazeSpec, String> {
        let size: Size = self.size.parse()?;
        Ok(MazeSpec { generator: self.algorithm, size, loops: self.loops, bias: self.bias, mud: self.mud })
    }
}

/// A character from the sprite sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Look {
    Scout,
    Ranger,
    Imp,
    Slime,
    Ghost,
    Robot,
    Fox,
    Owl,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct AgentSettings {
    /// The name in the HUD. By default, that of its look.
    #[schemars(length(max = MAX_SHORT_NAME_LENGTH))]
    pub name: Option<String>,
    /// What chooses where it goes: hunter, nearest, richest, thief, planner, explorer, a built-in bot, or a mod's own.
    #[schemars(length(max = MAX_SHORT_NAME_LENGTH))]
    pub brain: Option<String>,
    /// How it finds the way there.
    pub search: Algorithm,
    /// The search's estimate of the cost to come. By default, manhattan.
    pub heuristic: Option<Heuristic>,
    /// What the heuristic is multiplied by.
    #[schemars(range(min = 0, max = 100))]
    pub weight: f64,
    /// Its sprite and colour.
    pub look: Option<Look>,
    /// Slows it down: it rests for a tick after this many steps.
    #[schemars(range(min = 1, max = 1000))]
    pub rest: Option<u32>,
    /// The cell [x, y] that it starts on, in place of an `A`.
    #[schemars(with = "Option<[u16; 2]>")]
    pub start: Option<CellPos>,
    /// A cell [x, y] that it goes to and stays on, in place of hunting treasure.
    #[schemars(with = "Option<[u16; 2]>")]
    pub goal: Option<CellPos>,
}

impl Default for AgentSettings {
    fn default() -> Self {
        Self {
            name: None,
            brain: None,
            search: Algorithm::Astar,
            heuristic: None,
            weight: 1.0,
            look: None,
            rest: None,
            start: None,
            goal: None,
        }
    }
}

impl AgentSettings {
    /// The agent's own look, or else its brain's usual look, or else one picked by its seat.
    pub fn look_for_seat(&self, seat: usize) -> Look {
        if let Some(look) = self.look {
            return look;
        }

        // The first two looks are kept for people.
        let rivals = &Look::VARIANTS[2..];
        match self.brain.as_deref().unwrap_or_default().to_lowercase().as_str() {
            "nearest" => Look::Imp,
            "richest" => Look::Slime,
            "thief" => Look::Fox,
            "planner" => Look::Owl,
            "explorer" => Look::Robot,
            _ => rivals[seat % rivals.len()],
        }
    }

    pub fn options(&self) -> Options {
        Options { heuristic: self.heuristic, weight: self.weight, ..Options::new(self.search) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DungeonRules {
    /// Hit points at the start.
    #[schemars(range(min = 1, max = 99))]
    pub hp: u32,
    /// Bombs in hand at the start.
    #[schemars(range(max = 999))]
    pub ammo: u32,
    /// How many cells a blast reaches each way.
    #[schemars(range(max = 64))]
    pub power: u32,
    /// Ticks from laying a bomb until it hurts.
    #[schemars(range(min = 1, max = 1000))]
    pub fuse: u32,
    /// Ticks until a spent bomb or expired ammo comes back as a drop.
    #[schemars(range(min = 1, max = 100_000))]
    pub ammo_delay: u32,
    /// Ticks that a drop lies on the floor.
    #[schemars(range(min = 1, max = 100_000))]
    pub ammo_lifetime: u32,
    /// Points for hurting another player.
    #[schemars(range(max = 1000))]
    pub hurt_points: u32,
    /// Hits that break a soft block.
    #[schemars(range(min = 1, max = 99))]
    pub soft_hits: u32,
    /// Points for breaking a soft block.
    #[schemars(range(max = 1000))]
    pub soft_points: u32,
    /// Hits that break an ore block.
    #[schemars(range(min = 1, max = 99))]
    pub ore_hits: u32,
    /// Points for breaking an ore block.
    #[schemars(range(max = 1000))]
    pub ore_points: u32,
}

impl Default for DungeonRules {
    fn default() -> Self {
        Self {
            hp: 3,
            ammo: 3,
            power: 2,
            fuse: 35,
            ammo_delay: 70,
            ammo_lifetime: 175,
            hurt_points: 25,
            soft_hits: 1,
            soft_points: 2,
            ore_hits: 3,
            ore_points: 10,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Scatter {
    /// Blocks that nothing breaks.
    #[schemars(range(max = 1_000_000))]
    pub blocks: u32,
    /// Soft blocks.
    #[schemars(range(max = 1_000_000))]
    pub soft: u32,
    /// Ore blocks.
    #[schemars(range(max = 1_000_000))]
    pub ore: u32,
    /// Ammo drops.
    #[schemars(range(max = 1_000_000))]
    pub ammo: u32,
}
