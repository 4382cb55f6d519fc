//! From a level and a few choices to an [`Opening`]: who takes part, and where they start.

use std::sync::Arc;

use bevy::{platform::collections::HashSet, prelude::*};
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::{
    Brains, DEFAULT_BRAIN,
    opening::{Control, Opening, Seat, Stream},
};
use crate::{
    generate::{Dice, below},
    grid::{CellPos, Dir, Grid, MAX_GAME_SIDE, Regions},
    level::{
        Level,
        fault::suggest,
        map::Map,
        settings::{Look, MAX_AGENTS, Scatter, Spawn},
        tiles::{AGENT, AMMO, BLOCK, FLOOR, ORE, PLAYER, SOFT},
    },
};

/// The score that wins a race on a level that sets no goal and never runs out.
const USUAL_GOAL: u32 = 10;
/// Without one, nobody could win such a race.
const USUAL_HEAD_START: u32 = 10;

/// The choices that start a game. The same setup always gives the same game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) level: Level,
    pub(crate) seed: u64,
    pub(crate) agents: Option<u32>,
    pub(crate) treasures: Option<u32>,
    pub(crate) people: u8,
    /// They take the first seats, in place of the level's own agents.
    pub(crate) guests: Vec<Guest>,
}

#[derive(Clone, Debug)]
pub(crate) struct Guest {
    pub name: String,
    pub control: Control,
}

/// Why a level cannot be played as asked.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

impl Setup {
    /// A game of a level's own agents.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, agents: None, treasures: None, people: 0, guests: Vec::new() }
    }

    /// Has `count` agents in all. Those without a drawn start go on random cells.
    #[must_use]
    pub fn agents(self, count: u32) -> Self {
        Self { agents: Some(count), ..self }
    }

    /// Keeps `count` treasures on the board, whatever the level says about spawning.
    #[must_use]
    pub fn treasures(self, count: u32) -> Self {
        Self { treasures: Some(count), ..self }
    }

    /// Replaces any game in `world`, whose app must have [`SimPlugin`](super::SimPlugin).
    pub fn start(&self, world: &mut World) -> Result<(), SetupError> {
        self.opening(world.resource())?.begin(world, None);
        Ok(())
    }

    pub(crate) fn opening(&self, brains: &Brains) -> Result<Opening, SetupError> {
        if self.level.size().longest_side() > MAX_GAME_SIDE {
            return Err(SetupError(format!(
                "a game's board goes up to {MAX_GAME_SIDE} cells a side, and this is {}",
                self.level.size()
            )));
        }
        let mut level = self.level.clone().baked(self.seed);
        if self.treasures.is_some() {
            let Spawn { values, notice, .. } = level.settings.spawn.take().unwrap_or_default();
            level.settings.spawn = Some(Spawn { keep: self.treasures, values, notice, ..default() });
        }
        let never_ends = level.settings.dungeon.is_none()
            && level.settings.goal == default()
            && level.spawn_rule().is_some_and(|rule| rule.total.is_none());
        if self.people > 0 && never_ends {
            level.settings.goal.score = Some(USUAL_GOAL);
            level.settings.head_start =
                Some(level.settings.head_start).filter(|&own| own > 0).unwrap_or(USUAL_HEAD_START);
        }
        let mut dice = Stream::Setup.dice(self.seed);
        let (grid, mut map) = (level.grid(), level.map().into_owned());
        let drawn = self.drawn_starts(&level, &map)?;
        let (starts, elbow_room) = place(&level, &map, &grid, &drawn, &mut dice)?;
        if let Some(scatter) = level.settings.scatter.take() {
            strew(&mut map, scatter, &elbow_room, &mut dice)?;
            level.map = Some(map);
        }
        let seats = self.seats(&level, &starts, brains)?;
        let opening = Opening { level: Arc::new(level), seed: self.seed, seats };
        opening.check_memory().map_err(SetupError)?;
        Ok(opening)
    }

    /// One entry for each seat, with its start if the map has one for it.
    fn drawn_starts(&self, level: &Level, map: &Map) -> Result<Vec<Option<CellPos>>, SetupError> {
        let (mut for_agents, for_people): (Vec<_>, Vec<_>) = (map.find(AGENT).collect(), map.find(PLAYER).collect());
        let is_dungeon = level.settings.dungeon.is_some();
        let is_solo = self.people > 0 && !for_people.is_empty();
        let least = if is_dungeon { 2usize.saturating_sub(self.people.into()) } else { usize::from(!is_solo) };
        let own = for_agents.len().max(level.settings.agents.len()).max(least);
        let agents =
            self.agents.or(level.settings.agent_count).map_or(own, |count| count as usize).max(self.guests.len());
        if agents > MAX_AGENTS as usize {
            return Err(SetupError(format!("a game has at most {MAX_AGENTS} agents, and this would have {agents}")));
        }
        if self.people == 0 && (for_agents.is_empty() || is_dungeon) {
            for_agents.extend(&for_people);
        }
        // Where agents pass each other, sharing a start makes a fair race.
        let shared = for_people.first().or(for_agents.first()).filter(|_| !is_dungeon);
        let people = (0..self.people.into()).map(|index| for_people.get(index).or(shared).copied());
        Ok((0..agents).map(|index| for_agents.get(index).copied()).chain(people).collect())
    }

    fn seats(&self, level: &Level, starts: &[CellPos], brains: &Brains) -> Result<Vec<Seat>, SetupError> {
        let (heroes, rivals) = Look::VARIANTS.split_at(2);
        let (agents, known) = (starts.len() - usize::from(self.people), brains.names());
        let seat = |(number, &start): (usize, &CellPos)| {
            if let Some(index) = number.checked_sub(agents) {
                let name = if self.people == 1 { "Player".into() } else { format!("Player {}", index + 1) };
                return Ok(Seat {
                    name,
                    look: heroes[index % heroes.len()],
                    start,
                    control: Control::Person(index as u8),
                });
            }
            let own = level.settings.agents.get(number).cloned().unwrap_or_default();
            let look = own.look_in(number);
            let Guest { name, control } = self.guests.get(number).cloned().unwrap_or_else(|| {
                let round = number / rivals.len();
                let usual =
                    if level.settings.dungeon.is_some() && known.contains(&"miner") { "miner" } else { DEFAULT_BRAIN };
                Guest {
                    name: own
                        .name
                        .unwrap_or_else(|| if round == 0 { look.to_string() } else { format!("{look} {}", round + 1) }),
                    control: Control::Brain(own.brain.as_deref().unwrap_or(usual).to_lowercase()),
                }
            });
            match &control {
                Control::Brain(brain) if !known.contains(&brain.as_str()) => {
                    Err(SetupError(format!("there is no brain called \"{brain}\"; {}", suggest(brain, &known))))
                }
                _ => Ok(Seat { name, look, start, control }),
            }
        };
        starts.iter().enumerate().map(seat).collect()
    }
}

/// Gives every seat a start. Also gives the cells that must stay clear around them.
fn place(
    level: &Level,
    map: &Map,
    grid: &Grid,
    drawn: &[Option<CellPos>],
    dice: &mut Dice,
) -> Result<(Vec<CellPos>, HashSet<CellPos>), SetupError> {
    let is_dungeon = level.settings.dungeon.is_some();
    let mut clear = HashSet::new();
    let reserve = |start: CellPos, clear: &mut HashSet<CellPos>, dice: &mut Dice| {
        clear.insert(start);
        if is_dungeon || level.settings.scatter.is_some() {
            clear.extend(grid.neighbours(start));
            let runs: Vec<_> = Dir::ALL
                .into_iter()
                .filter(|&dir| grid.can_step(start, dir) && grid.can_step(start.step(dir), dir))
                .collect();
            clear.extend(runs.get(below(dice, runs.len().max(1))).map(|&dir| start.step(dir).step(dir)));
        }
    };
    drawn.iter().flatten().for_each(|&start| reserve(start, &mut clear, dice));
    let mut region = Vec::new();
    if drawn.contains(&None) {
        let regions = Regions::new(grid);
        region.extend(regions.largest().into_iter().flat_map(|largest| regions.cells(largest)));
    }
    let legend = level.legend();
    let mut unused: Vec<_> =
        region.iter().copied().filter(|&cell| legend.tile(map.get(cell)).piece.is_none()).collect();
    let mut starts = Vec::new();
    for &start in drawn {
        let mut draws =
            std::iter::from_fn(|| (!unused.is_empty()).then(|| unused.swap_remove(below(dice, unused.len()))));
        starts.push(match start.or_else(|| draws.find(|cell| !clear.contains(cell))) {
            Some(cell) => cell,
            None if !is_dungeon && !region.is_empty() => region[below(dice, region.len())],
            None => return Err(SetupError(format!("the board has too little floor for {} to start on", drawn.len()))),
        });
        if start.is_none() {
            reserve(starts[starts.len() - 1], &mut clear, dice);
        }
    }
    Ok((starts, clear))
}

fn strew(map: &mut Map, scatter: Scatter, clear: &HashSet<CellPos>, dice: &mut Dice) -> Result<(), SetupError> {
    let Scatter { blocks, soft, ore, ammo } = scatter;
    let mut free: Vec<_> = map.find(FLOOR).filter(|cell| !clear.contains(cell)).collect();
    let needed = (blocks + soft + ore + ammo) as usize;
    if free.len() < needed {
        let size = map.size();
        return Err(SetupError(format!(
            "a board of {size} is too small: {needed} things must be scattered, and the players leave {} cells free",
            free.len()
        )));
    }
    free.shuffle(dice);
    let symbols = [(BLOCK, blocks), (SOFT, soft), (ORE, ore), (AMMO, ammo)]
        .into_iter()
        .flat_map(|(symbol, count)| std::iter::repeat_n(symbol, count as usize));
    free.into_iter().zip(symbols).for_each(|(cell, symbol)| map.set(cell, symbol));
    Ok(())
}
