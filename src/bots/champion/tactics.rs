//! Traps: those that the opponent could set after my move, and those that I could set for it.

use super::{
    Opponent, Situation,
    bitboard::{CellSet, bit, cells_in, contains},
    forecast::{Blockers, Forecast, ForecastBomb},
};
use crate::{grid::Dir, sim::Action};

/// Waiting comes first, so that it wins ties.
pub(super) const ACTIONS: [Action; 6] = [
    Action::Wait,
    Action::Move(Dir::Up),
    Action::Move(Dir::Right),
    Action::Move(Dir::Down),
    Action::Move(Dir::Left),
    Action::Bomb,
];

/// How many steps ahead either side's traps are looked for.
const LOOKAHEAD: usize = 6;
/// After this many ticks on one cell, an opponent is assumed not to dodge.
const IDLE_TICKS: u32 = 50;

/// The risk of an action whose only escape is blocked by a player, who may still move away.
const BLOCKED_RISK: u32 = 10_000;
/// The risk of an action that leaves no escape at all.
const NO_ESCAPE_RISK: u32 = 20_000;
/// Added to either of those if the action lays a bomb.
const OWN_BOMB_RISK: u32 = 5000;

/// A cell from which I could hurt the opponent, by laying a bomb or by blocking its escape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trap {
    pub cell: usize,
    pub needs_bomb: bool,
    pub success_percent: i32,
}

impl Opponent {
    pub fn is_idle(self) -> bool {
        self.still_ticks >= IDLE_TICKS
    }
}

impl Situation<'_> {
    /// Where an action leaves me, or `None` if it cannot be taken.
    pub fn cell_after(&self, action: Action) -> Option<usize> {
        let solid = self.forecast.solid_after(0);
        match action {
            Action::Move(dir) => {
                let target = self.board.walk(bit(self.my_cell), dir);
                cells_in(target & !(solid | self.occupied)).next()
            }
            Action::Bomb => (self.my_ammo > 0 && !contains(solid, self.my_cell)).then_some(self.my_cell),
            Action::Wait => Some(self.my_cell),
        }
    }

    /// How dangerous an action is: 0 if it is safe, and more for each way in which I could be hurt.
    pub fn risk(&self, action: Action, foresees_traps: bool) -> u32 {
        let Some(cell) = self.cell_after(action) else { return u32::MAX };
        let lays_bomb = action == Action::Bomb;
        let new_bombs = if lays_bomb { vec![ForecastBomb::my_bomb(self.board, cell, 1)] } else { Vec::new() };
        let forecast_with_bomb = lays_bomb.then(|| self.state.forecast(self.board, &new_bombs));
        let forecast = forecast_with_bomb.as_ref().unwrap_or(&self.forecast);

        // Whoever wades stays on the cell that they are leaving until they arrive.
        let arrival = if cell == self.my_cell { 1 } else { self.board.cost(cell) };
        let burns_on_the_way = (1..arrival).any(|tick| contains(forecast.burning_in(tick), self.my_cell));
        let can_survive = |blockers| !burns_on_the_way && forecast.can_survive(self.board, cell, arrival, blockers);
        if !can_survive(Blockers::already_on(self.occupied)) {
            let is_only_blocked = can_survive(Blockers::NONE);
            let base_risk = if is_only_blocked { BLOCKED_RISK } else { NO_ESCAPE_RISK };
            let bomb_risk = if lays_bomb { OWN_BOMB_RISK } else { 0 };
            // Of two such actions, prefer the one whose cell burns later.
            let burn_tick = (1..=forecast.last_tick()).find(|&tick| contains(forecast.burning_in(tick), cell));
            return base_risk - burn_tick.unwrap_or(0) as u32 + bomb_risk;
        }

        match self.opponent {
            Some(opponent) if foresees_traps && (opponent.ammo > 0 || forecast.threatened != 0) => {
                self.trap_risk(opponent, cell, forecast, new_bombs)
            }
            _ => 0,
        }
    }

    /// Counts the cells from which the opponent could trap me on `cell`. Nearer cells count for more.
    ///
    /// `forecast` already includes `new_bombs`.
    fn trap_risk(&self, opponent: Opponent, cell: usize, forecast: &Forecast, mut new_bombs: Vec<ForecastBomb>) -> u32 {
        let board = self.board;
        let near_me = union_of(board.distance_layers(bit(cell), board.hard_blocks).take(LOOKAHEAD - 1));
        // I am in the opponent's way only if I stay where I am.
        let blocked_by_me = bit(self.my_cell) & bit(cell);
        let opponent_layers = board.distance_layers(bit(opponent.cell), forecast.solid_after(1) | blocked_by_me);

        let mut risk = 0;
        for (steps, layer) in opponent_layers.take(LOOKAHEAD).enumerate() {
            for trap_cell in cells_in(layer & near_me) {
                // If the opponent steps onto the same cell first, my move fails.
                let my_cell = if trap_cell == cell && steps == 1 { self.my_cell } else { cell };
                if my_cell == trap_cell {
                    continue;
                }

                let blockers = Blockers { cells: bit(trap_cell), from_tick: steps };
                let mut is_trapped = !forecast.can_survive(board, my_cell, 1, blockers);
                if !is_trapped && opponent.ammo > 0 && !contains(forecast.solid_after(steps), trap_cell) {
                    new_bombs.push(ForecastBomb::opponent_bomb(board, trap_cell, steps + 1));
                    is_trapped = !self.state.forecast(board, &new_bombs).can_survive(board, my_cell, 1, blockers);
                    new_bombs.pop();
                }
                if is_trapped {
                    risk += (LOOKAHEAD - steps) as u32;
                }
            }
        }
        risk
    }

    /// The traps that I could set, nearest first.
    pub fn find_traps(&self) -> Vec<Trap> {
        let board = self.board;
        let Some(opponent) = self.opponent else { return Vec::new() };
        // An opponent that already cannot escape needs no trap.
        if !self.forecast.can_survive(board, opponent.cell, 0, Blockers::NONE) {
            return Vec::new();
        }

        let solid = self.forecast.solid_after(0);
        let near_opponent = union_of(board.distance_layers(bit(opponent.cell), solid).skip(1).take(LOOKAHEAD));
        // A long walk is worthwhile only if the opponent is standing still.
        let max_steps = if opponent.still_ticks > 2 { usize::MAX } else { 2 * LOOKAHEAD };
        let my_layers = board.distance_layers(bit(self.my_cell), solid | self.occupied);

        let mut traps = Vec::new();
        for (steps, layer) in my_layers.take(max_steps).enumerate() {
            for cell in cells_in(layer & near_opponent) {
                if let Some(trap) = self.trap_on(cell, steps + 1, opponent, solid) {
                    traps.push(trap);
                }
            }
        }
        traps
    }

    /// The trap, if any, that I could set on `cell` in `tick`. `solid` is what is in the way now.
    fn trap_on(&self, cell: usize, tick: usize, opponent: Opponent, solid: CellSet) -> Option<Trap> {
        let board = self.board;
        let threatened = self.forecast.threatened;
        let blockers = Blockers { cells: bit(cell), from_tick: tick };
        if !contains(threatened, cell) && !self.forecast.can_survive(board, opponent.cell, 0, blockers) {
            return Some(Trap { cell, needs_bomb: false, success_percent: 90 });
        }

        let could_bomb_hurt =
            self.my_ammo > 0 && (threatened != 0 || contains(board.blast(bit(cell), solid), opponent.cell));
        if !could_bomb_hurt {
            return None;
        }

        let with_bomb = self.state.forecast(board, &[ForecastBomb::my_bomb(board, cell, tick)]);
        let is_easy_target = opponent.is_idle() && !contains(threatened, opponent.cell);
        let success_percent = if !with_bomb.can_survive(board, opponent.cell, 0, blockers) {
            100
        } else if is_easy_target && contains(with_bomb.threatened, opponent.cell) {
            70
        } else if !with_bomb.can_survive(board, opponent.cell, 0, Blockers::already_on(bit(cell))) {
            // The opponent can escape before I arrive, but may not move in time.
            8 + 4 * opponent.still_ticks.min(10) as i32
        } else {
            return None;
        };
        Some(Trap { cell, needs_bomb: true, success_percent })
    }
}

fn union_of(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.fold(0, |all, set| all | set)
}
