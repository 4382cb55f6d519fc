//! Planning: a beam search over tasks. A task is a timed walk that ends on a pickup, a trap or a place for a bomb.

use std::{
    cmp::{Ordering, Reverse},
    rc::Rc,
};

use super::{
    Situation,
    bitboard::{CellSet, Frontier, bit, cells_in, contains},
    forecast::{Blockers, Forecast, ForecastBomb},
    tactics::Trap,
};

/// The plans kept at each depth.
const BEAM_WIDTH: usize = 5;
/// The most places for a mining bomb by which one plan is extended.
const MAX_BOMB_SITES: usize = 7;
/// The longest walk of one task, in ticks.
const MAX_WALK_TICKS: usize = 40;

/// Values are counted in hundredths of a point of lead.
const POINT: i32 = 100;
/// A delay of this many ticks halves a value.
const HALF_VALUE_TICKS: i32 = 30;
/// A treasure is a point for me, and one that the opponent does not get.
const TREASURE_VALUE: i32 = 2 * POINT;
/// Laying a bomb costs only this percentage of its value, since it comes back as a drop.
const BOMB_COST_PERCENT: i32 = 60;
/// A plan must be worth more than this to be preferred to holding a cell.
const MIN_PLAN_VALUE: i32 = POINT / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum TaskKind {
    #[strum(to_string = "fetching ammo")]
    Ammo,
    #[strum(to_string = "fetching treasure")]
    Treasure,
    #[strum(to_string = "mining")]
    Mine,
    #[strum(to_string = "setting a trap")]
    Trap,
    #[strum(to_string = "blocking the way out")]
    Block,
    #[strum(to_string = "holding ground")]
    Hold,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub cell: usize,
    /// The tick in which I get to the cell.
    pub arrival: usize,
    pub kind: TaskKind,
}

/// A node of the beam search: some tasks, and my cell, tick and ammo after the last of them.
#[derive(Clone)]
struct PartialPlan {
    tasks: Vec<Task>,
    bombs: Vec<ForecastBomb>,
    forecast: Rc<Forecast>,
    cell: usize,
    tick: usize,
    ammo: u32,
    value: i32,
}

impl PartialPlan {
    /// This plan followed by a task that lays no bomb.
    fn with_walk(&self, task: Task, value: i32) -> Self {
        Self {
            tasks: [&self.tasks[..], &[task]].concat(),
            bombs: self.bombs.clone(),
            forecast: Rc::clone(&self.forecast),
            cell: task.cell,
            tick: task.arrival,
            ammo: self.ammo + u32::from(task.kind == TaskKind::Ammo),
            value: self.value + discounted(value, task.arrival),
        }
    }

    /// The cells of the pickups that it collects.
    fn collected(&self) -> CellSet {
        let pickups = self.tasks.iter().filter(|task| matches!(task.kind, TaskKind::Ammo | TaskKind::Treasure));
        pickups.fold(0, |set, task| set | bit(task.cell))
    }
}

/// A candidate place for a mining bomb.
struct BombSite {
    task: Task,
    estimated_value: i32,
}

/// The present value of something that is gained only after some ticks.
fn discounted(value: i32, ticks: usize) -> i32 {
    value * HALF_VALUE_TICKS / (HALF_VALUE_TICKS + ticks as i32)
}

// The search.
impl Situation<'_> {
    /// The tasks of the best plan that has at most `depth` of them. There is always at least one.
    pub fn best_plan(&self, depth: usize, traps: &[Trap]) -> Vec<Task> {
        let root = PartialPlan {
            tasks: Vec::new(),
            bombs: Vec::new(),
            forecast: Rc::new(self.forecast.clone()),
            cell: self.my_cell,
            tick: 0,
            ammo: self.my_ammo,
            value: 0,
        };
        let mut best = PartialPlan { value: MIN_PLAN_VALUE, ..root.clone() };
        let mut beam = vec![root];

        for level in 0..depth {
            // Traps were found for the present positions, so they serve only as a first task.
            let usable_traps: &[Trap] = if level == 0 { traps } else { &[] };
            let mut successors = Vec::new();
            for plan in &beam {
                self.add_successors(plan, usable_traps, &mut successors);
            }

            // Reversed, so that the first of several equal plans wins.
            if let Some(candidate) = successors.iter().rev().max_by_key(|plan| plan.value)
                && candidate.value > best.value
            {
                best = candidate.clone();
            }

            // Later tasks must not rely on ammo that the opponent can take first.
            successors.retain(|plan| {
                plan.tasks[level].kind != TaskKind::Ammo || self.opponent_distance(bit(plan.cell)) >= plan.tick
            });
            successors.sort_by_cached_key(|plan| Reverse(plan.value + self.unfinished_ore_bonus(plan)));
            successors.truncate(BEAM_WIDTH);
            beam = successors;
        }

        if best.tasks.is_empty() { vec![self.holding_task()] } else { best.tasks }
    }

    /// Adds the plans that are one task longer than `plan`.
    fn add_successors(&self, plan: &PartialPlan, traps: &[Trap], successors: &mut Vec<PartialPlan>) {
        let pickups = (self.ammo_drops | self.treasure) & !plan.collected();
        let mining_cells = if plan.ammo > 0 { self.blast_cells(self.state.blocks) } else { 0 };
        let mut sites = Vec::new();
        let mut seen: CellSet = 0;

        for (arrival, reachable) in (plan.tick..).zip(self.reachable_by_tick(&plan.forecast, plan.cell, plan.tick)) {
            let newly_reached = reachable & !seen;
            seen |= reachable;

            for cell in cells_in(newly_reached & pickups) {
                successors.push(self.with_pickup(plan, cell, arrival));
            }

            let reached_traps = || traps.iter().filter(|trap| contains(newly_reached, trap.cell));
            for trap in reached_traps().filter(|trap| !trap.needs_bomb) {
                let task = Task { cell: trap.cell, arrival, kind: TaskKind::Block };
                successors.push(plan.with_walk(task, self.trap_value(trap)));
            }
            for trap in reached_traps().filter(|trap| trap.needs_bomb) {
                let task = Task { cell: trap.cell, arrival, kind: TaskKind::Trap };
                if let Some(successor) = self.with_bomb(plan, task, self.trap_value(trap)) {
                    successors.push(successor);
                }
            }

            for cell in cells_in(newly_reached & mining_cells) {
                let estimated_value = discounted(self.estimate_bomb_value(plan, cell), arrival);
                sites.push(BombSite { task: Task { cell, arrival, kind: TaskKind::Mine }, estimated_value });
            }
        }

        // Each bomb needs a forecast of its own, so only the most promising sites are tried.
        sites.sort_by_key(|site| Reverse(site.estimated_value));
        let promising = sites.into_iter().filter(|site| site.estimated_value > 0).take(2 * MAX_BOMB_SITES);
        let mining_plans = promising.filter_map(|site| self.with_bomb(plan, site.task, 0));
        successors.extend(mining_plans.take(MAX_BOMB_SITES));
    }

    /// `plan` followed by a walk to the ammo or treasure on `cell`.
    fn with_pickup(&self, plan: &PartialPlan, cell: usize, arrival: usize) -> PartialPlan {
        let is_ammo = contains(self.ammo_drops, cell);
        let kind = if is_ammo { TaskKind::Ammo } else { TaskKind::Treasure };
        let value = if is_ammo { self.ammo_value(plan.ammo + 1) + POINT } else { TREASURE_VALUE };
        let success_percent = match self.opponent_distance(bit(cell)).cmp(&arrival) {
            Ordering::Greater => 100,
            Ordering::Equal => 60,
            Ordering::Less => 20,
        };
        plan.with_walk(Task { cell, arrival, kind }, value * success_percent / 100)
    }

    /// `plan` followed by a task that lays a bomb. `None` if I cannot lay that bomb, or cannot escape it.
    fn with_bomb(&self, plan: &PartialPlan, task: Task, bonus: i32) -> Option<PartialPlan> {
        let cell = task.cell;
        let tick = task.arrival + 1;
        if contains(plan.forecast.solid_after(task.arrival), cell) || (tick == 1 && !self.may_bomb) {
            return None;
        }

        let bombs = [&plan.bombs[..], &[ForecastBomb::my_bomb(self.board, cell, tick)]].concat();
        let forecast = self.state.forecast(self.board, &bombs);
        if !forecast.can_survive(self.board, cell, tick, Blockers::already_on(self.occupied)) {
            return None;
        }

        let improvement = self.forecast_value(&forecast) - self.forecast_value(&plan.forecast);
        let ammo_cost = self.ammo_value(plan.ammo) * BOMB_COST_PERCENT / 100;
        let gain = improvement + bonus - ammo_cost - self.stolen_ore_penalty(plan, &forecast, tick);
        Some(PartialPlan {
            tasks: [&plan.tasks[..], &[task]].concat(),
            bombs,
            forecast: Rc::new(forecast),
            cell,
            tick,
            ammo: plan.ammo - 1,
            value: plan.value + discounted(gain, tick),
        })
    }

    /// The task for when nothing is worth doing: go to the nearby cell with the most territory,
    /// since ammo and treasure can fall anywhere on the floor.
    fn holding_task(&self) -> Task {
        let solid = self.forecast.solid_after(self.forecast.last_tick()) | self.occupied;
        let reachable_by_tick = self.reachable_by_tick(&self.forecast, self.my_cell, 0);
        let mut best = Task { cell: self.my_cell, arrival: 0, kind: TaskKind::Hold };
        let mut best_score = i32::MIN;
        let mut seen: CellSet = 0;

        for (arrival, reachable) in reachable_by_tick.into_iter().enumerate().skip(1) {
            let newly_reached = reachable & !seen;
            seen |= reachable;
            for cell in cells_in(newly_reached) {
                let danger_penalty = if contains(self.forecast.threatened, cell) { 20_000 } else { 0 };
                let walk_penalty = 20 * arrival as i32;
                let stay_bonus = i32::from(cell == self.my_cell);
                let score = self.territory(cell, solid) - danger_penalty - walk_penalty + stay_bonus;
                if score > best_score {
                    best_score = score;
                    best = Task { cell, arrival, kind: TaskKind::Hold };
                }
            }
            if arrival >= 4 && best_score > 0 {
                break;
            }
        }
        best
    }
}

// Reachability.
impl Situation<'_> {
    /// The cells that I can be on after each tick from `start_tick` on, and still survive.
    fn reachable_by_tick(&self, forecast: &Forecast, start: usize, start_tick: usize) -> Vec<CellSet> {
        let safe_by_tick = forecast.safe_cells_by_tick(self.board, self.occupied);
        let mut reachable = bit(start);
        let mut layers = vec![reachable];
        let mut frontier = Frontier::new(self.board, reachable);

        for tick in start_tick + 1..=start_tick + MAX_WALK_TICKS {
            let blocked = forecast.solid_after(tick - 1) | self.occupied | self.avoided;
            let entered = frontier.entered() & !blocked;
            let safe = safe_by_tick.get(tick).copied().unwrap_or(CellSet::MAX);
            let allowed = if tick == 1 { self.first_steps } else { CellSet::MAX };
            let next = (reachable | entered) & safe & allowed;

            if next == 0 || (!frontier.advance(next) && tick > forecast.last_tick().max(1)) {
                break;
            }
            reachable = next;
            layers.push(reachable);
        }
        layers
    }

    /// My cell after each tick on the way to a task that starts now. While I wade, it is the cell that I am entering.
    pub fn path_to(&self, task: Task) -> Vec<usize> {
        let layers = self.reachable_by_tick(&self.forecast, self.my_cell, 0);
        let (mut path, mut tick) = (vec![task.cell], task.arrival);
        while tick > 0 {
            // The path is built backwards, so preferring to wait puts the waits last, and I set off at once.
            let here = path[path.len() - 1];
            let ticks = if contains(layers[tick - 1], here) { 1 } else { self.board.cost(here).min(tick) };
            let stood = layers[tick - ticks..tick].iter().fold(CellSet::MAX, |stood, layer| stood & layer);
            let by_waiting = cells_in(stood & bit(here));
            let by_stepping = cells_in(stood & self.board.predecessors(bit(here)));
            if let Some(previous) = by_waiting.chain(by_stepping).next() {
                path.extend(std::iter::repeat_n(here, ticks - 1).chain([previous]));
            }
            tick -= ticks;
        }
        path.reverse();
        path
    }

    /// The steps that the opponent needs to reach any of `cells`, or `usize::MAX` if it will not.
    fn opponent_distance(&self, cells: CellSet) -> usize {
        self.opponent_layers.iter().position(|layer| layer & cells != 0).unwrap_or(usize::MAX)
    }

    /// The cells that bombs on `cells` would hit. These are also the cells from which a bomb would hit `cells`.
    fn blast_cells(&self, cells: CellSet) -> CellSet {
        self.board.blast(cells, self.board.hard_blocks | self.state.blocks)
    }
}

// Evaluation.
impl Situation<'_> {
    /// The value of holding an `nth` bomb. It can mine or finish the opponent's ore, and the opponent cannot have it.
    fn ammo_value(&self, nth: u32) -> i32 {
        if self.state.blocks == 0 {
            150
        } else if self.state.ore != 0 && nth <= 1 {
            300
        } else {
            220
        }
    }

    fn trap_value(&self, trap: &Trap) -> i32 {
        (self.board.rules.hurt_points as i32 + 5) * trap.success_percent
    }

    /// The value of leaving ore cracked. Only the last hit scores, and an armed opponent may get that one.
    fn cracked_ore_value(&self, hits_left: u8) -> i32 {
        let opponent_ammo = self.opponent.map_or(0, |opponent| if opponent.is_idle() { 0 } else { opponent.ammo });
        let value_per_ten_points = match u32::from(hits_left) {
            0 => 0,
            hits if hits >= self.board.rules.ore_hits => 0,
            1 if opponent_ammo > 0 => -500,
            1 => 300,
            hits if opponent_ammo >= hits => -100,
            _ => 200,
        };
        value_per_ten_points * self.board.rules.ore_points as i32 / 10
    }

    /// The lead that a forecast gains, plus the value of the damage that it leaves on blocks.
    fn forecast_value(&self, forecast: &Forecast) -> i32 {
        let mut value = forecast.lead * POINT;
        if self.board.rules.soft_hits > 1 {
            for soft in cells_in(self.state.blocks & !self.state.ore) {
                let hits_left = i32::from(forecast.hits_left[soft]);
                if hits_left > 0 {
                    value += POINT / hits_left;
                }
            }
        }
        for ore in cells_in(self.state.ore) {
            value += self.cracked_ore_value(forecast.hits_left[ore]);
        }
        value
    }

    /// A quick estimate of a bomb's value, used to choose which bombs get a full forecast.
    fn estimate_bomb_value(&self, plan: &PartialPlan, cell: usize) -> i32 {
        let forecast = &plan.forecast;
        let hit_value = |block: usize| {
            let value = POINT * self.state.block_points(self.board, block);
            match i32::from(forecast.hits_left[block]) {
                0 if !contains(forecast.threatened, cell) => 0,
                // Another bomb will set this one off, so it may still hit the block first or in the same tick.
                0 if contains(forecast.lost_blocks, block) => value,
                0 => value / 4,
                hits_left => value / hits_left,
            }
        };
        cells_in(self.blast_cells(bit(cell)) & self.state.blocks).map(hit_value).sum()
    }

    /// Ore that `plan` leaves cracked, and that a bomb laid in `tick` finishes, is lost if the opponent is sooner.
    fn stolen_ore_penalty(&self, plan: &PartialPlan, with_bomb: &Forecast, tick: usize) -> i32 {
        let is_opponent_armed = self.opponent.is_some_and(|opponent| opponent.ammo > 0 && !opponent.is_idle());
        if plan.tick == 0 || !is_opponent_armed {
            return 0;
        }

        let exposed_ticks = (tick - plan.tick).min(4) as i32;
        let mut penalty = 0;
        for ore in cells_in(self.state.ore) {
            let is_finished_by_bomb = plan.forecast.hits_left[ore] == 1 && with_bomb.hits_left[ore] == 0;
            if is_finished_by_bomb && self.opponent_distance(self.blast_cells(bit(ore))) < tick {
                penalty += self.board.rules.ore_points as i32 * 20 * exposed_ticks;
            }
        }
        penalty
    }

    /// Half-mined ore looks like a loss until it is finished, so plans that can finish some are ranked higher.
    fn unfinished_ore_bonus(&self, plan: &PartialPlan) -> i32 {
        let ore_value = self.board.rules.ore_points as i32 * POINT;
        let best_gain = cells_in(self.state.ore)
            .map(|ore| plan.forecast.hits_left[ore])
            .filter(|&hits| hits > 0 && u32::from(hits) <= plan.ammo)
            .map(|hits| ore_value - self.cracked_ore_value(hits) - 3 * POINT * i32::from(hits))
            .max();
        discounted(best_gain.unwrap_or(0), plan.tick)
    }

    /// Scores the floor that I would reach from `cell` before the opponent. A tie counts half, and near
    /// cells count for more.
    fn territory(&self, cell: usize, solid: CellSet) -> i32 {
        let mut opponent_reached: CellSet = 0;
        let mut score = 0;
        for (steps, layer) in self.board.distance_layers(bit(cell), solid).enumerate() {
            let won_or_tied = (layer & !opponent_reached).count_ones();
            opponent_reached |= self.opponent_layers.get(steps).copied().unwrap_or(0);
            let won = (layer & !opponent_reached).count_ones();

            let weight = (60 - steps as i32).max(1);
            score += (won_or_tied + won) as i32 * weight;
        }
        score
    }
}
