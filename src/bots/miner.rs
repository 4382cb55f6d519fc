//! `miner`: collects treasure and ammo, bombs blocks, and keeps out of blasts.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::HashMap;

use super::simple::{grid_with_obstacles, step_to};
use crate::{
    grid::{CellPos, CellSet, Grid},
    level::settings::DungeonRules,
    sim::{Action, Brain, Decision, SeenAgent, Sight, rules::dungeon::blast_cells},
};

/// Ticks to spare when crossing a cell that is going to burn.
const SAFETY_MARGIN: u32 = 3;
/// How far it looks, in ticks of walking, so that a big board does not slow it down.
const MAX_WALK_TICKS: u32 = 60;

#[derive(Clone, Default)]
pub(super) struct Miner {
    bombs: Vec<KnownBomb>,
    /// The blast of each of those bombs, kept so that it is still known when the bomb has gone.
    predicted_blasts: Vec<PredictedBlast>,
    /// The cells that burn in the next tick, because their bombs have just exploded.
    burning: Vec<CellPos>,
}

#[derive(Clone, Copy)]
struct KnownBomb {
    at: CellPos,
    /// The tick in which its flames burn if no other bomb sets it off.
    burn_tick: u32,
}

#[derive(Clone)]
struct PredictedBlast {
    bomb: KnownBomb,
    cells: Vec<CellPos>,
}

/// For each threatened cell, the first tick in which it may burn.
///
/// It is never iterated, so the order of the hash map cannot affect a game.
pub(super) type DangerMap = HashMap<CellPos, u32>;

/// A cell that can be reached without being burnt on the way.
pub(super) struct Destination {
    pub cell: CellPos,
    /// The length of the walk.
    pub ticks: u32,
    /// `None` for the cell on which the walk starts.
    pub first_step: Option<CellPos>,
}

impl Destination {
    /// Ranks a gain at this cell against the length of the walk to it.
    pub fn priority(&self, value: u32) -> u32 {
        value * 1000 / (self.ticks + 6)
    }

    /// The tick in which a bomb could be laid here, if the walk starts after `now`.
    fn bomb_tick(&self, now: u32) -> u32 {
        now + self.ticks + 1
    }
}

/// What there is to gain at a destination.
struct MinerChoice<'a> {
    destination: &'a Destination,
    pickup_value: u32,
    bomb_value: u32,
}

impl Brain for Miner {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let Some(rules) = sight.rules else { return Decision::Hunt };
        self.observe(sight, rules);
        Decision::Act(self.choose(me, sight, rules))
    }

    fn snapshot(&self) -> Option<Box<dyn Brain>> {
        Some(Box::new(self.clone()))
    }
}

impl Miner {
    /// Takes in a new state. It must be called in every tick.
    pub fn observe(&mut self, sight: &Sight, rules: DungeonRules) {
        let mut old_bombs: HashMap<_, _> = self.bombs.iter().map(|bomb| (bomb.at, bomb.burn_tick)).collect();
        let known_or_new =
            |&at: &CellPos| KnownBomb { at, burn_tick: old_bombs.remove(&at).unwrap_or(sight.tick + rules.fuse) };
        self.bombs = sight.bombs.iter().map(known_or_new).collect();

        let previous_blasts = std::mem::replace(&mut self.predicted_blasts, predict_blasts(&self.bombs, sight, rules));
        let exploded = previous_blasts.into_iter().filter(|predicted| old_bombs.contains_key(&predicted.bomb.at));
        self.burning = exploded.flat_map(|predicted| predicted.cells).collect();
    }

    /// When each cell burns, if a bomb is also laid on arrival at `bomb_site`.
    pub fn danger(&self, bomb_site: Option<&Destination>, sight: &Sight, rules: DungeonRules) -> DangerMap {
        let planned =
            bomb_site.map(|site| KnownBomb { at: site.cell, burn_tick: site.bomb_tick(sight.tick) + rules.fuse });
        let bombs: Vec<_> = self.bombs.iter().copied().chain(planned).collect();
        danger_map(&bombs, &self.burning, sight, rules)
    }

    pub fn choose(&self, me: &SeenAgent, sight: &Sight, rules: DungeonRules) -> Action {
        let danger = self.danger(None, sight, rules);
        let grid = grid_with_obstacles(me, sight);
        let destinations = find_destinations(&grid, me.position, sight.tick, &danger);

        let (has_ammo, pieces) = (me.fighter.ammo > 0, Pieces::of(sight));
        let mut choices: Vec<_> = destinations
            .iter()
            .filter(|destination| !danger.contains_key(&destination.cell))
            .map(|destination| MinerChoice {
                destination,
                pickup_value: pieces.pickup_values.get(&destination.cell).copied().unwrap_or(0),
                bomb_value: if has_ammo { pieces.bomb_value(destination.cell, sight.grid, rules, &danger) } else { 0 },
            })
            .collect();
        // The sort is stable, so ties go to the nearest.
        choices.sort_by_key(|choice| Reverse(choice.destination.priority(choice.pickup_value + choice.bomb_value)));

        let best = choices.iter().find(|choice| {
            let is_only_for_bomb = choice.pickup_value == 0 && choice.bomb_value > 0;
            !is_only_for_bomb || self.can_escape_own_bomb(choice.destination, &grid, sight, rules)
        });
        match best {
            Some(choice) if choice.bomb_value > 0 && choice.destination.ticks == 0 => Action::Bomb,
            Some(choice) => step_to(me.position, choice.destination.first_step),
            None => step_to_latest_fire(me, &destinations, &danger),
        }
    }

    /// Whether there would be a path to safety after laying a bomb on arrival at `site`.
    pub fn can_escape_own_bomb(&self, site: &Destination, grid: &Grid, sight: &Sight, rules: DungeonRules) -> bool {
        let danger = self.danger(Some(site), sight, rules);
        can_reach_safety(grid, site.cell, site.bomb_tick(sight.tick), &danger)
    }
}

/// Heads for the cell that burns last. This is for when nowhere is safe.
pub(super) fn step_to_latest_fire(me: &SeenAgent, destinations: &[Destination], danger: &DangerMap) -> Action {
    // Reversed, so that ties go to the nearest.
    let latest = destinations.iter().rev().max_by_key(|to| danger.get(&to.cell).copied().unwrap_or(u32::MAX));
    step_to(me.position, latest.and_then(|to| to.first_step))
}

pub(super) fn can_reach_safety(grid: &Grid, from: CellPos, now: u32, danger: &DangerMap) -> bool {
    destinations(grid, from, now, danger).any(|destination| !danger.contains_key(&destination.cell))
}

/// Every cell that can be reached without crossing one that is about to burn, nearest first.
pub(super) fn find_destinations(grid: &Grid, from: CellPos, now: u32, danger: &DangerMap) -> Vec<Destination> {
    destinations(grid, from, now, danger).collect()
}

fn destinations(grid: &Grid, from: CellPos, now: u32, danger: &DangerMap) -> impl Iterator<Item = Destination> {
    // A player who is already in danger has no time to spare.
    let margin = if danger.contains_key(&from) { 0 } else { SAFETY_MARGIN };
    let mut seen = CellSet::new(grid.size());
    seen.insert(from);
    // The heap holds cells as arrays, because `CellPos` has no order.
    let mut open = BinaryHeap::from([Reverse((0, <[i32; 2]>::from(from), None::<[i32; 2]>))]);

    std::iter::from_fn(move || {
        let Reverse((ticks, cell, first_step)) = open.pop()?;
        for next in grid.neighbours(cell.into()) {
            let ticks = ticks + u32::from(grid.cost(next));
            let is_in_time = || danger.get(&next).is_none_or(|&burn_tick| now + ticks + margin < burn_tick);
            if ticks <= MAX_WALK_TICKS && !seen.contains(next) && is_in_time() {
                seen.insert(next);
                open.push(Reverse((ticks, next.into(), first_step.or(Some(next.into())))));
            }
        }
        Some(Destination { cell: cell.into(), ticks, first_step: first_step.map(CellPos::from) })
    })
}

fn predict_blasts(bombs: &[KnownBomb], sight: &Sight, rules: DungeonRules) -> Vec<PredictedBlast> {
    // Rays are assumed to pass through other bombs, since those may be gone by then.
    bombs
        .iter()
        .map(|&bomb| PredictedBlast { bomb, cells: blast_cells(sight.grid, bomb.at, rules.power, |_| false) })
        .collect()
}

/// When each cell burns, allowing for chain reactions.
fn danger_map(bombs: &[KnownBomb], burning: &[CellPos], sight: &Sight, rules: DungeonRules) -> DangerMap {
    let mut danger: DangerMap = burning.iter().map(|&cell| (cell, sight.tick + 1)).collect();
    let mut pending = HashMap::<CellPos, Vec<CellPos>>::new();
    let mut burns = BinaryHeap::new();
    for PredictedBlast { bomb, cells } in predict_blasts(bombs, sight, rules) {
        // A bomb that is caught in flames burns in the next tick, unless its own fuse is sooner.
        let burn_tick = danger.get(&bomb.at).map_or(bomb.burn_tick, |&caught| (caught + 1).min(bomb.burn_tick));
        burns.push(Reverse((burn_tick, bomb.at.packed())));
        pending.insert(bomb.at, cells);
    }

    while let Some(Reverse((burn_tick, bomb))) = burns.pop() {
        for cell in pending.remove(&CellPos::unpacked(bomb)).unwrap_or_default() {
            let caught = *danger.entry(cell).or_insert(burn_tick);
            if pending.contains_key(&cell) {
                burns.push(Reverse((caught + 1, cell.packed())));
            }
        }
    }
    danger
}

/// What is on the board by cell, since a miner asks about thousands of cells in each tick.
struct Pieces {
    pickup_values: HashMap<CellPos, u32>,
    bombs: CellSet,
    soft: CellSet,
    ore: CellSet,
}

impl Pieces {
    fn of(sight: &Sight) -> Self {
        let mut pickup_values: HashMap<_, _> = sight.ammo.iter().map(|&at| (at, 8)).collect();
        for treasure in &sight.treasure {
            *pickup_values.entry(treasure.at).or_default() += treasure.value * 3;
        }
        let [bombs, soft, ore] = [&sight.bombs, &sight.soft, &sight.ore].map(|cells| {
            let mut set = CellSet::new(sight.grid.size());
            set.extend(cells.iter().copied());
            set
        });
        Self { pickup_values, bombs, soft, ore }
    }

    /// The points per hit of the blocks that a bomb on `at` would hit, and that no other bomb will.
    fn bomb_value(&self, at: CellPos, grid: &Grid, rules: DungeonRules, danger: &DangerMap) -> u32 {
        let hit_value = |cell: CellPos| {
            let (points, hits) = match (self.soft.contains(cell), self.ore.contains(cell)) {
                (true, _) => (rules.soft_points, rules.soft_hits),
                (_, true) => (rules.ore_points, rules.ore_hits),
                _ => return 0,
            };
            if danger.contains_key(&cell) { 0 } else { points.div_ceil(hits).max(1) }
        };
        blast_cells(grid, at, rules.power, |cell| self.bombs.contains(cell)).into_iter().map(hit_value).sum()
    }
}
