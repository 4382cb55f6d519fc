//! What is left to chance on a board: the starts that are not drawn, and the pieces that are scattered.

use bevy::platform::collections::{HashMap, HashSet};
use rand::seq::SliceRandom;

use super::SetupError;
use crate::{
    generate::{GameRng, random_below},
    grid::{CellPos, Dir, Grid, Regions},
    language::tr,
    level::{
        Level,
        map::Map,
        settings::Scatter,
        tiles::{AMMO, BLOCK, FLOOR, ORE, SOFT},
    },
    sim::game::GameConfig,
};

#[derive(Default)]
pub(super) struct Starts {
    /// One for each seat.
    pub cells: Vec<CellPos>,
    /// The starts, and the cells around them on which nothing may be scattered.
    pub kept_clear: HashSet<CellPos>,
}

/// Gives every seat a start: its drawn one, or else a random cell of the largest region.
pub(super) fn choose_starts(
    level: &Level,
    map: &Map,
    drawn: &[Option<CellPos>],
    rng: &mut GameRng,
) -> Result<Starts, SetupError> {
    let (grid, legend) = (level.grid(), level.legend());
    let is_dungeon = level.settings.dungeon.is_some();
    let needs_room = is_dungeon || level.settings.scatter.is_some();
    let mut starts = Starts::default();
    for &start in drawn.iter().flatten() {
        starts.keep_clear(start, needs_room.then_some(&grid), rng);
    }

    let mut region = Vec::new();
    if drawn.contains(&None) {
        let regions = Regions::new(&grid);
        region.extend(regions.largest().into_iter().flat_map(|largest| regions.cells(largest)));
    }
    let mut bare: Vec<_> = region.iter().copied().filter(|&cell| legend.tile(map.get(cell)).piece.is_none()).collect();

    for &start in drawn {
        if let Some(start) = start {
            starts.cells.push(start);
            continue;
        }
        let mut draws =
            std::iter::from_fn(|| (!bare.is_empty()).then(|| bare.swap_remove(random_below(rng, bare.len()))));
        let start = match draws.find(|cell| !starts.kept_clear.contains(cell)) {
            Some(cell) => cell,
            None if !level.has_blocking_agents() && !region.is_empty() => region[random_below(rng, region.len())],
            None => return Err(SetupError(tr!("game-setup-too-little-floor", count = drawn.len()))),
        };
        starts.cells.push(start);
        starts.keep_clear(start, needs_room.then_some(&grid), rng);
    }
    Ok(starts)
}

/// A level may give starts and goals by their coordinates, which have to be floor. Solid agents cannot share one.
pub(super) fn check_starts_and_goals(config: &GameConfig) -> Result<(), String> {
    let level = &config.level;
    if !level.settings.agents.iter().any(|agent| agent.start.or(agent.goal).is_some()) {
        return Ok(());
    }
    let (listed, agents) = (level.settings.agents.len(), config.seats.len() - config.player_count());
    if agents > listed && config.goals().count() == listed && !level.spawns_treasure() && level.treasures().is_empty() {
        return Err(tr!("game-setup-too-few-goals", goals = listed, count = agents));
    }

    let grid = level.grid();
    let starts: Vec<_> = config.seats.iter().map(|seat| seat.start).enumerate().collect();
    for (end, cells) in [("start", starts), ("goal", config.goals().collect())] {
        let mut taken = HashMap::new();
        for (seat, cell) in cells {
            let agent = seat + 1;
            if !grid.is_open(cell) {
                return Err(tr!("game-setup-end-not-floor", end = end, agent = agent, cell = cell.to_string()));
            } else if let Some(first) = taken.insert(cell, agent).filter(|_| level.has_blocking_agents()) {
                return Err(tr!(
                    "game-setup-end-shared",
                    end = end,
                    first = first,
                    agent = agent,
                    cell = cell.to_string()
                ));
            }
        }
    }
    Ok(())
}

impl Starts {
    /// With a grid, it also keeps the start's neighbours clear, and one run of two cells to flee a bomb by.
    fn keep_clear(&mut self, start: CellPos, room_on: Option<&Grid>, rng: &mut GameRng) {
        self.kept_clear.insert(start);
        let Some(grid) = room_on else { return };
        self.kept_clear.extend(grid.neighbours(start));

        let can_run = |&dir: &Dir| grid.can_step(start, dir) && grid.can_step(start.step(dir), dir);
        let runs: Vec<_> = Dir::ALL.into_iter().filter(can_run).collect();
        if let Some(&dir) = runs.get(random_below(rng, runs.len().max(1))) {
            self.kept_clear.insert(start.step(dir).step(dir));
        }
    }
}

pub(super) fn scatter_pieces(
    map: &mut Map,
    Scatter { blocks, soft, ore, ammo }: Scatter,
    kept_clear: &HashSet<CellPos>,
    rng: &mut GameRng,
) -> Result<(), SetupError> {
    let mut free: Vec<_> = map.find(FLOOR).filter(|cell| !kept_clear.contains(cell)).collect();
    let needed = (blocks + soft + ore + ammo) as usize;
    if free.len() < needed {
        let (size, free) = (map.size().to_string(), free.len());
        return Err(SetupError(tr!("game-setup-board-too-small", size = size, needed = needed, free = free)));
    }

    free.shuffle(rng);
    let symbols = [(BLOCK, blocks), (SOFT, soft), (ORE, ore), (AMMO, ammo)]
        .into_iter()
        .flat_map(|(symbol, count)| std::iter::repeat_n(symbol, count as usize));
    for (cell, symbol) in free.into_iter().zip(symbols) {
        map.set(cell, symbol);
    }
    Ok(())
}
