//! The `champion` bot and its weaker settings, `adept` and `novice`. docs/champion.md describes the method.
//!
//! In the comments of this module, "I" and "my" mean the bot.

mod bitboard;
mod detour;
mod forecast;
mod plan;
mod tactics;

use bitboard::{Bitboard, CellSet, bit, contains};
use forecast::{BombState, Forecast};
use plan::TaskKind;
use tactics::{ACTIONS, Trap};

use super::{miner::Miner, simple::step_to, tracker::Tracker};
use crate::{
    grid::{CellPos, Dir},
    level::settings::DungeonRules,
    sim::{Action, Brain, Decision, SeenAgent, Sight, Sketch},
};

/// With more power than this, the forecast would miss bombs outside the bitboard.
const MAX_POWER: u32 = 4;
/// With a longer fuse than this, a decision would take too long.
const MAX_FUSE: u32 = 100;
/// The ticks for which a risky cell is kept out of plans.
const AVOID_TICKS: u32 = 8;
/// An opponent that has stood still for this long is not expected to race for pickups.
const NOT_RACING_TICKS: u32 = 20;

/// How well the bot plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    /// The most tasks in a plan.
    depth: usize,
    /// Whether it sets traps and foresees the opponent's.
    uses_traps: bool,
    /// Unless it is in danger, it acts in one tick of this many.
    action_interval: u32,
    /// The ticks that it waits between two bombs.
    bomb_cooldown: u32,
}

impl Strength {
    pub const NOVICE: Self = Self { depth: 1, uses_traps: false, action_interval: 5, bomb_cooldown: 200 };
    pub const ADEPT: Self = Self { depth: 2, uses_traps: false, action_interval: 2, bomb_cooldown: 25 };
    pub const CHAMPION: Self = Self { depth: 4, uses_traps: true, action_interval: 1, bomb_cooldown: 0 };
}

#[derive(Clone)]
pub(super) struct Champion {
    strength: Strength,
    tracker: Tracker,
    /// Plays where the forecast does not apply, and crosses a board that is larger than the bitboard.
    fallback: Miner,
    avoided: Vec<AvoidedCell>,
    next_bomb_tick: u32,
    /// Whether the latest plan found nothing worth doing.
    is_holding: bool,
    sketch: Sketch,
}

/// A cell that proved risky to step on, and is kept out of plans for a while.
#[derive(Clone)]
struct AvoidedCell {
    at: CellPos,
    until_tick: u32,
}

/// The nearest living opponent.
#[derive(Clone, Copy, Debug)]
struct Opponent {
    cell: usize,
    ammo: u32,
    still_ticks: u32,
}

/// Everything that one decision is made from.
struct Situation<'a> {
    board: &'a Bitboard,
    state: BombState,
    /// What happens if nobody lays another bomb.
    forecast: Forecast,
    my_cell: usize,
    my_ammo: u32,
    opponent: Option<Opponent>,
    /// The cells that the opponent reaches in 0, 1, 2… steps. Empty if it is not racing for pickups.
    opponent_layers: Vec<CellSet>,
    /// The cells of all the other players, living or not.
    occupied: CellSet,
    ammo_drops: CellSet,
    /// A key that I lack counts as treasure.
    treasure: CellSet,
    avoided: CellSet,
    /// Where I may be after the next tick.
    first_steps: CellSet,
    /// Whether I may lay a bomb in the next tick.
    may_bomb: bool,
}

impl Champion {
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            tracker: Tracker::default(),
            fallback: Miner::default(),
            avoided: Vec::new(),
            next_bomb_tick: 0,
            is_holding: false,
            sketch: Sketch::default(),
        }
    }

    fn situation<'a>(&self, board: &'a Bitboard, me: &SeenAgent, sight: &Sight) -> Situation<'a> {
        let state = BombState::new(board, sight, &self.tracker, me.seat);
        let forecast = state.forecast(board, &[]);

        let others = || sight.agents.iter().filter(|agent| agent.seat != me.seat);
        let nearest = others().filter(|agent| agent.alive).min_by_key(|agent| agent.position.manhattan(me.position));
        let opponent = nearest.and_then(|agent| {
            let player = self.tracker.players[agent.seat as usize];
            Some(Opponent { cell: board.cell(agent.position)?, ammo: player.ammo, still_ticks: player.still_ticks })
        });

        // Standing still says nothing about the opponent while there is nothing to fetch.
        let has_no_pickups = sight.ammo.is_empty() && sight.treasure.is_empty();
        let opponent_layers: Vec<CellSet> = match opponent {
            Some(opponent) if opponent.still_ticks < NOT_RACING_TICKS || has_no_pickups => {
                board.distance_layers(bit(opponent.cell), forecast.solid_after(0)).collect()
            }
            _ => Vec::new(),
        };

        Situation {
            board,
            state,
            forecast,
            my_cell: board.cell(me.position).unwrap_or_default(),
            my_ammo: if sight.tick >= self.next_bomb_tick { me.fighter.ammo } else { 0 },
            opponent,
            opponent_layers,
            occupied: board.cell_set(others().map(|agent| agent.position)),
            ammo_drops: board.cell_set(sight.ammo.iter().copied()),
            treasure: board
                .cell_set(sight.treasure.iter().map(|treasure| treasure.at).chain(detour::new_keys(me, sight))),
            avoided: self.avoided_cells(board),
            first_steps: CellSet::MAX,
            may_bomb: true,
        }
    }

    fn avoided_cells(&self, board: &Bitboard) -> CellSet {
        board.cell_set(self.avoided.iter().map(|avoided| avoided.at))
    }

    fn choose(&mut self, me: &SeenAgent, sight: &Sight, rules: DungeonRules) -> Action {
        let Strength { uses_traps, action_interval, bomb_cooldown, .. } = self.strength;
        self.avoided.retain(|avoided| avoided.until_tick > sight.tick);
        let board = Bitboard::around(me.position, me.keys, sight, rules);
        let mut situation = self.situation(&board, me, sight);

        let is_in_danger = contains(situation.forecast.threatened, situation.my_cell);
        if !sight.tick.is_multiple_of(action_interval) && !is_in_danger {
            return Action::Wait;
        }

        let traps = if uses_traps { situation.find_traps() } else { Vec::new() };
        let mut action = self.plan_action(&situation, &traps, me, sight);
        if self.is_holding
            && situation.forecast.threatened == 0
            && let Some(path) = detour::find(&situation, me, sight)
        {
            let action = step_to(me.position, path.get(1).copied());
            self.sketch = Sketch { path, marks: Vec::new(), text: "opening a way".into() };
            return action;
        }
        if situation.risk(action, uses_traps) > 0 {
            if let Action::Move(dir) = action {
                self.avoided.push(AvoidedCell { at: me.position.step(dir), until_tick: sight.tick + AVOID_TICKS });
            }
            action = self.plan_safest_action(&mut situation, &traps, me, sight);
        }

        if action == Action::Bomb {
            self.next_bomb_tick = sight.tick + bomb_cooldown;
        }
        action
    }

    /// Makes a plan, sketches it, and returns its first action.
    fn plan_action(&mut self, situation: &Situation, traps: &[Trap], me: &SeenAgent, sight: &Sight) -> Action {
        let board = situation.board;
        let tasks = situation.best_plan(self.strength.depth, traps);
        let first = tasks[0];
        self.is_holding = first.kind == TaskKind::Hold;

        // There is nothing to do in this window, but there may be elsewhere on the board.
        let is_unrestricted = situation.first_steps == CellSet::MAX;
        if first.kind == TaskKind::Hold && !board.is_whole_board && is_unrestricted {
            self.sketch = Sketch::default();
            return self.fallback.choose(me, sight, board.rules);
        }

        let path = situation.path_to(first);
        let leads_on =
            |dir: &Dir| path.get(1).is_some_and(|&next| board.walk(bit(situation.my_cell), *dir) == bit(next));
        let step = Dir::ALL.into_iter().find(leads_on).map_or(Action::Wait, Action::Move);
        self.sketch = Sketch {
            path: path.into_iter().map(|cell| board.position(cell)).collect(),
            marks: tasks.iter().map(|task| board.position(task.cell)).collect(),
            text: first.kind.to_string(),
        };
        match first.kind {
            TaskKind::Mine | TaskKind::Trap if first.arrival == 0 => Action::Bomb,
            _ => step,
        }
    }

    /// Plans again, allowing only the first actions with the least risk.
    fn plan_safest_action(
        &mut self,
        situation: &mut Situation,
        traps: &[Trap],
        me: &SeenAgent,
        sight: &Sight,
    ) -> Action {
        let risks = ACTIONS.map(|action| (action, situation.risk(action, self.strength.uses_traps)));
        let (safest, least_risk) = risks.into_iter().min_by_key(|&(_, risk)| risk).unwrap_or((Action::Wait, 0));
        let is_allowed = |action: Action| risks.contains(&(action, least_risk));

        let mut first_steps: CellSet = 0;
        for action in ACTIONS {
            if action != Action::Bomb
                && is_allowed(action)
                && let Some(cell) = situation.cell_after(action)
            {
                first_steps |= bit(cell);
            }
        }
        situation.first_steps = first_steps;
        situation.avoided = self.avoided_cells(situation.board) & !first_steps;
        situation.may_bomb = is_allowed(Action::Bomb);

        let action = self.plan_action(situation, traps, me, sight);
        if is_allowed(action) { action } else { safest }
    }
}

impl Brain for Champion {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let Some(rules) = sight.rules else { return Decision::Hunt };
        self.tracker.observe(sight, rules);
        self.fallback.observe(sight, rules);

        // Wins on such boards were recorded against the miner, which played them for the champion.
        let is_miners_board = sight.has_recorded_win && (sight.grid.has_terrain() || !sight.fixtures.is_empty());
        let action = if rules.power > MAX_POWER || rules.fuse > MAX_FUSE || is_miners_board {
            self.fallback.choose(me, sight, rules)
        } else if me.busy > 0 {
            Action::Wait
        } else {
            self.choose(me, sight, rules)
        };
        Decision::Act(action)
    }

    fn sketch(&self) -> Option<Sketch> {
        Some(self.sketch.clone())
    }

    fn snapshot(&self) -> Option<Box<dyn Brain>> {
        Some(Box::new(self.clone()))
    }
}

#[cfg(test)]
mod tests;
