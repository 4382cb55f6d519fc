//! Sparring bots in the styles of the original competition's better entries. They move as
//! `miner` does and share none of the champion's look-ahead, so that they are a fair test of it.

use std::cmp::Reverse;

use super::{
    miner::{DangerMap, Destination, Miner, can_reach_safety, find_destinations, step_to_latest_fire},
    simple::{grid_with_obstacles, step_to},
    tracker::Tracker,
};
use crate::{
    grid::{CellPos, Grid},
    level::settings::DungeonRules,
    sim::{Action, Brain, Decision, SeenAgent, Sight, rules::dungeon::blast_cells},
};

/// An opponent that has stood still for longer than this is worth a bomb.
const IDLE_TICKS: u32 = 45;
/// A cell that is going to burn is visited only with this many ticks to spare.
const SPARE_TICKS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SparringStyle {
    /// Mines fast, stacking its bombs on one ore.
    Sapper,
    /// Saves a bomb for the last hit on ore that someone else has cracked.
    Vulture,
    /// Follows the opponent, and shuts it into dead ends with a bomb or by standing in the way.
    Trapper,
}

#[derive(Clone)]
pub(super) struct SparringBot {
    style: SparringStyle,
    miner: Miner,
    tracker: Tracker,
}

/// Everything that one decision is made from.
struct SparringContext<'a> {
    me: &'a SeenAgent,
    /// The nearest living opponent.
    opponent: Option<&'a SeenAgent>,
    sight: &'a Sight<'a>,
    rules: DungeonRules,
    /// The board, with bombs and other players as blocks.
    grid: Grid,
    danger: DangerMap,
    /// The cells that existing bombs and flames will hit. A cell is listed once for each hit.
    pending_hits: Vec<CellPos>,
}

/// A destination, and what there is to gain there.
struct SparringChoice<'a> {
    destination: &'a Destination,
    value: u32,
    needs_bomb: bool,
}

impl SparringBot {
    pub fn new(style: SparringStyle) -> Self {
        Self { style, miner: Miner::default(), tracker: Tracker::default() }
    }

    fn choose(&self, context: &SparringContext) -> Action {
        let SparringContext { me, sight, grid, danger, .. } = context;
        let destinations = find_destinations(grid, me.position, sight.tick, danger);

        let mut choices: Vec<_> = destinations
            .iter()
            .map(|destination| self.evaluate(destination, context))
            .filter(|choice| choice.value > 0)
            .collect();
        choices.sort_by_key(|choice| Reverse(choice.destination.priority(choice.value)));

        if let Some(choice) = choices.iter().find(|choice| self.is_survivable(choice, context)) {
            if choice.needs_bomb && choice.destination.ticks == 0 {
                return Action::Bomb;
            }
            return step_to(me.position, choice.destination.first_step);
        }
        match self.resting_place(&destinations, context) {
            Some(destination) => step_to(me.position, destination.first_step),
            None => step_to_latest_fire(me, &destinations, danger),
        }
    }

    /// The better of only walking to a destination and laying a bomb there. A tie goes to the bomb.
    fn evaluate<'a>(&self, destination: &'a Destination, context: &SparringContext) -> SparringChoice<'a> {
        let SparringContext { me, sight, danger, .. } = context;
        let cell = destination.cell;
        let burn_tick = danger.get(&cell);
        if burn_tick.is_some_and(|&tick| tick <= sight.tick + destination.ticks + SPARE_TICKS) {
            return SparringChoice { destination, value: 0, needs_bomb: false };
        }

        let ammo_value: u32 = if sight.ammo.contains(&cell) { 8 } else { 0 };
        let treasure_value: u32 = if sight.treasure.iter().any(|treasure| treasure.at == cell) { 2 } else { 0 };
        let can_block = burn_tick.is_none() && !danger.is_empty();
        let blocking_value = if can_block { self.attack_value(destination, false, context) } else { 0 };
        let walk_value = ammo_value + treasure_value + blocking_value;

        let can_bomb = me.fighter.ammo > 0 && !sight.bombs.contains(&cell);
        let bomb_value =
            if can_bomb { self.mining_value(cell, context) + self.attack_value(destination, true, context) } else { 0 };

        let needs_bomb = bomb_value > 0 && bomb_value >= walk_value;
        SparringChoice { destination, value: walk_value.max(bomb_value), needs_bomb }
    }

    /// The value of the hits that a bomb on `at` would land on blocks.
    fn mining_value(&self, at: CellPos, context: &SparringContext) -> u32 {
        let SparringContext { me, sight, rules, pending_hits, .. } = context;
        let ammo = me.fighter.ammo;
        let is_vulture = self.style == SparringStyle::Vulture;
        // A vulture saves bombs only while soft blocks remain.
        let is_saving = is_vulture && !sight.soft.is_empty();
        let keeps_last_bomb = is_saving && ammo == 1 && !sight.ore.is_empty();
        let last_hit_weight: u32 = if is_vulture { 4 } else { 2 };

        let hit_value = |cell: CellPos| {
            let pending = pending_hits.iter().filter(|&&hit| hit == cell).count() as u32;
            let hits_left = self.tracker.hits_left(cell).saturating_sub(pending);
            let is_ore = sight.ore.contains(&cell);
            match hits_left {
                0 => 0,
                1 if is_ore => rules.ore_points * last_hit_weight,
                _ if keeps_last_bomb => 0,
                _ if is_ore && is_saving && hits_left > ammo => 0,
                _ if is_ore => rules.ore_points / hits_left + 1,
                _ => rules.soft_points,
            }
        };
        let hit_cells = blast_cells(sight.grid, at, rules.power, |cell| sight.bombs.contains(&cell));
        hit_cells.into_iter().map(hit_value).sum()
    }

    /// The points for hurting the opponent from a destination, with a bomb or by only standing there.
    fn attack_value(&self, destination: &Destination, with_bomb: bool, context: &SparringContext) -> u32 {
        let SparringContext { sight, rules, danger, .. } = context;
        let Some(opponent) = context.opponent else { return 0 };
        if opponent.position.manhattan(destination.cell) > rules.power + 1 {
            return 0;
        }
        let still_ticks = self.tracker.players[opponent.seat as usize].still_ticks;
        let is_idle = still_ticks > IDLE_TICKS && !danger.contains_key(&opponent.position);
        if !is_idle && self.style != SparringStyle::Trapper {
            return 0;
        }

        let mut grid = context.grid.clone();
        grid.set_block(opponent.position, false);
        let could_escape_before = can_reach_safety(&grid, opponent.position, sight.tick, danger);

        grid.set_block(destination.cell, true);
        let danger_after = self.miner.danger(with_bomb.then_some(destination), sight, *rules);
        let is_hit = (is_idle && danger_after.contains_key(&opponent.position))
            || !can_reach_safety(&grid, opponent.position, sight.tick, &danger_after);

        if could_escape_before && is_hit { rules.hurt_points } else { 0 }
    }

    fn is_survivable(&self, choice: &SparringChoice, context: &SparringContext) -> bool {
        let SparringContext { sight, rules, grid, danger, .. } = context;
        let destination = choice.destination;
        if choice.needs_bomb {
            self.miner.can_escape_own_bomb(destination, grid, sight, *rules)
        } else {
            can_reach_safety(grid, destination.cell, sight.tick + destination.ticks, danger)
        }
    }

    /// Where to wait when nothing is worth doing: on a safe cell, out of dead ends, and near the middle.
    /// An armed trapper waits near its opponent instead.
    fn resting_place<'a>(&self, destinations: &'a [Destination], context: &SparringContext) -> Option<&'a Destination> {
        let SparringContext { me, grid, danger, .. } = context;
        let target = match context.opponent {
            Some(opponent) if self.style == SparringStyle::Trapper && me.fighter.ammo > 0 => opponent.position,
            _ => CellPos::new(grid.size().width() / 2, grid.size().height() / 2),
        };

        let safe = destinations.iter().filter(|destination| !danger.contains_key(&destination.cell));
        safe.min_by_key(|destination| {
            let is_dead_end = grid.neighbours(destination.cell).count() < 2;
            (is_dead_end, destination.cell.manhattan(target))
        })
    }
}

impl Brain for SparringBot {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let Some(rules) = sight.rules else { return Decision::Hunt };
        self.miner.observe(sight, rules);
        self.tracker.observe(sight, rules);

        let opponents = sight.agents.iter().filter(|agent| agent.alive && agent.seat != me.seat);
        let bomb_hits = sight.bombs.iter().flat_map(|&at| blast_cells(sight.grid, at, rules.power, |_| false));
        let flame_hits = self.tracker.blasts.iter().flat_map(|tracked| tracked.cells.iter().copied());
        let context = SparringContext {
            me,
            opponent: opponents.min_by_key(|agent| agent.position.manhattan(me.position)),
            sight,
            rules,
            grid: grid_with_obstacles(me, sight),
            danger: self.miner.danger(None, sight, rules),
            pending_hits: bomb_hits.chain(flame_hits).collect(),
        };
        Decision::Act(self.choose(&context))
    }

    fn snapshot(&self) -> Option<Box<dyn Brain>> {
        Some(Box::new(self.clone()))
    }
}
