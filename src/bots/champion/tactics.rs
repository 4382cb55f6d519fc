//! Close quarters: the traps that the opponent could spring on a move, and those that we could.

use super::{
    View,
    arena::{Cells, each, only},
    forecast::Bomb,
};
use crate::{grid::Dir, sim::Action};

/// How many steps ahead either side's traps are looked for.
const FORESIGHT: usize = 6;
/// After this many ticks on one cell, an opponent is taken not to dodge.
pub(super) const ASLEEP: u32 = 50;

/// A cell on which a bomb, or only standing there, would hurt the opponent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trap {
    pub cell: usize,
    pub needs_bomb: bool,
    /// How likely it is to work.
    pub percent: i32,
}

impl View<'_> {
    /// Where an action leaves me, unless it cannot be taken.
    pub fn outcome(&self, action: Action) -> Option<usize> {
        let solid = self.forecast.solid_after(0);
        match action {
            Action::Move(dir) => each(self.arena.step(only(self.cell), dir) & !(solid | self.bodies)).next(),
            Action::Bomb => (self.ammo > 0 && solid & only(self.cell) == 0).then_some(self.cell),
            Action::Wait => Some(self.cell),
        }
    }

    /// 0 if the opponent can do nothing about an action; higher, the more ways it has to hurt me.
    pub fn risk(&self, action: Action, is_wary: bool) -> u32 {
        let (arena, Some(cell)) = (self.arena, self.outcome(action)) else { return u32::MAX };
        let mut bombs: Vec<_> =
            (action == Action::Bomb).then(|| Bomb::planned(arena, cell, 1, true)).into_iter().collect();
        let own = (action == Action::Bomb).then(|| self.field.forecast(arena, &bombs));
        let forecast = own.as_ref().unwrap_or(&self.forecast);
        if !forecast.spares(arena, cell, 1, (self.bodies, 0)) {
            // If the way out is only blocked by a body, that may yet move. Else, burn late.
            let first_fire =
                (1..=forecast.end()).find(|&tick| forecast.burns_in(tick) & only(cell) != 0).unwrap_or(0) as u32;
            return if forecast.spares(arena, cell, 1, (0, 0)) { 10_000 } else { 20_000 } - first_fire
                + 5000 * bombs.len() as u32;
        }
        let Some(foe) = self.foe.filter(|foe| is_wary && (foe.ammo > 0 || forecast.doomed != 0)) else { return 0 };
        let near: Cells = arena.rings(only(cell), arena.hard).take(FORESIGHT - 1).fold(0, |all, ring| all | ring);
        let mut risk = 0;
        for (steps, ring) in arena
            .rings(only(foe.cell), forecast.solid_after(1) | only(self.cell) & only(cell))
            .take(FORESIGHT)
            .enumerate()
        {
            for spot in each(ring & near) {
                // If it steps onto the same cell first, I stay where I am.
                let (mine, arrival) = (if spot == cell && steps == 1 { self.cell } else { cell }, (only(spot), steps));
                if mine == spot {
                    continue;
                }
                let mut is_trapped = !forecast.spares(arena, mine, 1, arrival);
                if !is_trapped && foe.ammo > 0 && forecast.solid_after(steps) & only(spot) == 0 {
                    bombs.push(Bomb::planned(arena, spot, steps + 1, false));
                    is_trapped = !self.field.forecast(arena, &bombs).spares(arena, mine, 1, arrival);
                    bombs.pop();
                }
                risk += u32::from(is_trapped) * (FORESIGHT - steps) as u32;
            }
        }
        risk
    }

    pub fn traps(&self) -> Vec<Trap> {
        let (arena, solid, mut traps) = (self.arena, self.forecast.solid_after(0), Vec::new());
        let Some(foe) = self.foe else { return traps };
        let is_doomed = !self.forecast.spares(arena, foe.cell, 0, (0, 0));
        let is_asleep = foe.still >= ASLEEP && self.forecast.doomed & only(foe.cell) == 0;
        let near: Cells = arena.rings(only(foe.cell), solid).skip(1).take(FORESIGHT).fold(0, |all, ring| all | ring);
        let reach = if foe.still > 2 { usize::MAX } else { 2 * FORESIGHT };
        for (steps, ring) in
            arena.rings(only(self.cell), solid | self.bodies).take(reach).enumerate().filter(|_| !is_doomed)
        {
            for cell in each(ring & near) {
                let arrival = (only(cell), steps + 1);
                if self.forecast.doomed & only(cell) == 0 && !self.forecast.spares(arena, foe.cell, 0, arrival) {
                    traps.push(Trap { cell, needs_bomb: false, percent: 90 });
                } else if self.ammo > 0
                    && (self.forecast.doomed != 0 || arena.blast(only(cell), solid) & only(foe.cell) != 0)
                {
                    let after = self.field.forecast(arena, &[Bomb::planned(arena, cell, steps + 1, true)]);
                    let percent = match foe.still {
                        _ if !after.spares(arena, foe.cell, 0, arrival) => 100,
                        _ if is_asleep && after.doomed & only(foe.cell) != 0 => 70,
                        // It could still get away, but may dawdle.
                        still if !after.spares(arena, foe.cell, 0, (only(cell), 0)) => 8 + 4 * still.min(10) as i32,
                        _ => continue,
                    };
                    traps.push(Trap { cell, needs_bomb: true, percent });
                }
            }
        }
        traps
    }
}

/// Waiting comes first, so that it wins ties.
pub(super) const ACTIONS: [Action; 6] = [
    Action::Wait,
    Action::Move(Dir::Up),
    Action::Move(Dir::Right),
    Action::Move(Dir::Down),
    Action::Move(Dir::Left),
    Action::Bomb,
];
