//! `miner`: collects treasure and ammo, bombs blocks, and keeps out of blasts.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::{HashMap, HashSet};

use super::simple::{crowded, step_to};
use crate::{
    grid::{CellPos, Grid},
    level::settings::DungeonRules,
    sim::{Action, Brain, Decision, SeenAgent, Sight, dungeon::blast},
};

/// Ticks to spare when crossing a cell that is going to burn.
const MARGIN: u32 = 3;
/// How far it looks, in ticks of walking, so that a big board does not slow it down.
const HORIZON: u32 = 60;

#[derive(Default)]
pub(super) struct Miner {
    /// Each bomb, and the tick in which its own fuse makes it hurt.
    fuses: Vec<(CellPos, u32)>,
    /// The cells that each of them would set alight.
    last_blasts: Vec<(CellPos, Vec<CellPos>)>,
    /// Where the bombs that vanished in the latest tick are about to burn.
    burning: Vec<CellPos>,
}

/// For each threatened cell, the first tick in which it may burn. Only looked up, never iterated.
pub(super) type Danger = HashMap<CellPos, u32>;

/// A cell that can be reached in time.
pub(super) struct Stop {
    pub cell: CellPos,
    pub ticks: u32,
    pub first_step: Option<CellPos>,
}

impl Brain for Miner {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let Some(rules) = sight.rules else { return Decision::Hunt };
        self.observe(sight, rules);
        Decision::Act(self.choose(me, sight, rules))
    }
}

impl Miner {
    pub fn observe(&mut self, sight: &Sight, rules: DungeonRules) {
        let known = |at: CellPos| self.fuses.iter().copied().find(|fuse| fuse.0 == at);
        self.fuses = sight.bombs.iter().map(|&at| known(at).unwrap_or((at, sight.tick + rules.fuse))).collect();
        let before = std::mem::replace(&mut self.last_blasts, blasts(&self.fuses, sight, rules));
        self.burning =
            before.into_iter().filter(|(at, _)| !sight.bombs.contains(at)).flat_map(|(_, cells)| cells).collect();
    }

    /// When each cell burns, if a bomb is also laid on a cell in a tick.
    pub fn danger(&self, planned: Option<(CellPos, u32)>, sight: &Sight, rules: DungeonRules) -> Danger {
        let fuses: Vec<_> =
            self.fuses.iter().copied().chain(planned.map(|(at, laid)| (at, laid + rules.fuse))).collect();
        forecast(&fuses, &self.burning, sight, rules)
    }

    pub fn choose(&self, me: &SeenAgent, sight: &Sight, rules: DungeonRules) -> Action {
        let danger = self.danger(None, sight, rules);
        let grid = crowded(me, sight);
        let stops = explore(&grid, me.position, sight.tick, &danger);
        let value = |stop: &Stop| {
            let treasure: u32 =
                sight.treasure.iter().filter(|treasure| treasure.at == stop.cell).map(|treasure| treasure.value).sum();
            let ammo = if sight.ammo.contains(&stop.cell) { 8 } else { 0 };
            (treasure * 3 + ammo, if me.fighter.ammo > 0 { spoils(stop.cell, sight, rules, &danger) } else { 0 })
        };
        // Best first: the most to gain for the walk. The sort is stable, so ties go to the nearest.
        let mut choices: Vec<_> =
            stops.iter().filter(|stop| !danger.contains_key(&stop.cell)).map(|stop| (stop, value(stop))).collect();
        choices.sort_by_key(|(stop, (pickup, spoils))| Reverse((pickup + spoils) * 1000 / (stop.ticks + 6)));
        let sound = choices
            .iter()
            .find(|(stop, (pickup, spoils))| *pickup > 0 || *spoils == 0 || self.can_flee(stop, &grid, sight, rules));
        match sound {
            Some((stop, (_, 1..))) if stop.ticks == 0 => Action::Bomb,
            Some((stop, _)) => step_to(me.position, stop.first_step),
            None => last_resort(me, &stops, &danger),
        }
    }

    /// Whether there would be a way to safety after laying a bomb at `stop`.
    pub fn can_flee(&self, stop: &Stop, grid: &Grid, sight: &Sight, rules: DungeonRules) -> bool {
        let laid = sight.tick + stop.ticks + 1;
        has_refuge(grid, stop.cell, laid, &self.danger(Some((stop.cell, laid)), sight, rules))
    }
}

/// Nowhere is safe, so go where the fire comes last.
pub(super) fn last_resort(me: &SeenAgent, stops: &[Stop], danger: &Danger) -> Action {
    let latest = stops.iter().rev().max_by_key(|stop| danger.get(&stop.cell).copied().unwrap_or(u32::MAX));
    step_to(me.position, latest.and_then(|stop| stop.first_step))
}

pub(super) fn has_refuge(grid: &Grid, from: CellPos, now: u32, danger: &Danger) -> bool {
    !danger.contains_key(&from)
        || explore(grid, from, now, danger).iter().any(|refuge| !danger.contains_key(&refuge.cell))
}

fn blasts(fuses: &[(CellPos, u32)], sight: &Sight, rules: DungeonRules) -> Vec<(CellPos, Vec<CellPos>)> {
    // Rays are taken to pass bombs, since those may be gone by then.
    fuses.iter().map(|&(at, _)| (at, blast(sight.grid, at, rules.power, |_| false))).collect()
}

/// When each cell burns, with one bomb setting off the next.
fn forecast(fuses: &[(CellPos, u32)], burning: &[CellPos], sight: &Sight, rules: DungeonRules) -> Danger {
    let mut danger: Danger = burning.iter().map(|&cell| (cell, sight.tick + 1)).collect();
    let mut waiting: Vec<_> =
        blasts(fuses, sight, rules).into_iter().zip(fuses).map(|((at, cells), fuse)| (at, fuse.1, cells)).collect();
    loop {
        let due = |(at, fuse, _): &(CellPos, u32, _)| danger.get(at).map_or(*fuse, |lit| (lit + 1).min(*fuse));
        let Some((when, next)) = waiting.iter().map(due).zip(0..).min() else { return danger };
        for cell in waiting.swap_remove(next).2 {
            danger.entry(cell).or_insert(when);
        }
    }
}

/// Every cell that can be reached without crossing one that is about to burn, nearest first.
pub(super) fn explore(grid: &Grid, from: CellPos, now: u32, danger: &Danger) -> Vec<Stop> {
    let mut stops: Vec<Stop> = Vec::new();
    let mut seen = HashSet::<CellPos>::from([from]);
    let mut open = BinaryHeap::from([Reverse((0, <[i32; 2]>::from(from), None::<[i32; 2]>))]);
    while let Some(Reverse((ticks, cell, first_step))) = open.pop() {
        stops.push(Stop { cell: cell.into(), ticks, first_step: first_step.map(CellPos::from) });
        // Someone already in danger has no time to spare.
        let margin = if danger.contains_key(&from) { 0 } else { MARGIN };
        for next in grid.neighbours(cell.into()) {
            let ticks = ticks + u32::from(grid.cost(next));
            if ticks <= HORIZON
                && danger.get(&next).is_none_or(|&burns| now + ticks + margin < burns)
                && seen.insert(next)
            {
                open.push(Reverse((ticks, next.into(), first_step.or(Some(next.into())))));
            }
        }
    }
    stops
}

/// The points in the blocks that a bomb here would hit, and that no other bomb will.
fn spoils(at: CellPos, sight: &Sight, rules: DungeonRules, danger: &Danger) -> u32 {
    let hit = blast(sight.grid, at, rules.power, |cell| sight.bombs.contains(&cell));
    let worth = |cell: &CellPos| {
        let among = |blocks: &[CellPos]| {
            blocks.binary_search_by_key(&cell.reading_order(), |block| block.reading_order()).is_ok()
        };
        if among(&sight.soft) {
            rules.soft_points.div_ceil(rules.soft_hits).max(1)
        } else if among(&sight.ore) {
            rules.ore_points.div_ceil(rules.ore_hits).max(1)
        } else {
            0
        }
    };
    hit.iter().filter(|&cell| !danger.contains_key(cell)).map(worth).sum()
}
