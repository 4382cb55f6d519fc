//! `champion`, and its gentler selves `adept` and `novice`. docs/champion.md tells how it thinks.

mod arena;
mod forecast;
mod plan;
mod tactics;

use arena::{Arena, Cells, only};
use forecast::{Field, Forecast};
use plan::{Errand, Purpose};
use tactics::ACTIONS;

use super::{miner::Miner, simple::step_to, tracker::Tracker};
use crate::{
    grid::CellPos,
    level::settings::DungeonRules,
    sim::{Action, Brain, Decision, SeenAgent, Sight, Sketch},
};

/// Beyond these the compact rules would miss bombs outside the arena, or think for too long.
const MOST_POWER: u32 = 4;
const MOST_FUSE: u32 = 100;
/// The ticks for which a cell that was a trap is kept out of plans.
const SHUN_TICKS: u32 = 8;

/// How well it plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strength {
    /// The errands in a plan.
    depth: usize,
    /// Whether it sets traps and sees them coming.
    is_wary: bool,
    /// Unless it is in danger, it acts in one tick of this many.
    sloth: u32,
    /// The ticks that it waits between two bombs.
    reload: u32,
}

impl Strength {
    pub const NOVICE: Self = Self { depth: 1, is_wary: false, sloth: 5, reload: 200 };
    pub const ADEPT: Self = Self { depth: 2, is_wary: false, sloth: 2, reload: 25 };
    pub const CHAMPION: Self = Self { depth: 4, is_wary: true, sloth: 1, reload: 0 };
}

pub(super) struct Champion {
    strength: Strength,
    tracker: Tracker,
    /// Plays where the compact rules do not hold, and crosses a board too large to see at once.
    understudy: Miner,
    shunned: Vec<(CellPos, u32)>,
    next_bomb: u32,
    sketch: Sketch,
}

/// The nearest living opponent.
#[derive(Clone, Copy, Debug)]
struct Foe {
    cell: usize,
    ammo: u32,
    still: u32,
}

/// All that one decision is made from.
struct View<'a> {
    arena: &'a Arena,
    field: Field,
    forecast: Forecast,
    cell: usize,
    ammo: u32,
    foe: Option<Foe>,
    /// The cells that the foe reaches in 0, 1, 2… steps.
    foe_rings: Vec<Cells>,
    /// Every other player, living or not.
    bodies: Cells,
    ammo_drops: Cells,
    treasure: Cells,
    shunned: Cells,
    /// Where I may be after the next tick, and whether I may lay a bomb in it.
    first_steps: Cells,
    may_bomb: bool,
}

impl Champion {
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            tracker: Tracker::default(),
            understudy: Miner::default(),
            shunned: Vec::new(),
            next_bomb: 0,
            sketch: Sketch::default(),
        }
    }

    fn view<'a>(&self, arena: &'a Arena, me: &SeenAgent, sight: &Sight) -> View<'a> {
        let field = Field::new(arena, sight, &self.tracker, me.seat);
        let forecast = field.forecast(arena, &[]);
        let others = || sight.agents.iter().filter(|agent| agent.seat != me.seat);
        let nearest = others().filter(|agent| agent.alive).min_by_key(|agent| agent.position.manhattan(me.position));
        let foe = nearest.and_then(|agent| {
            let habits = self.tracker.players[agent.seat as usize];
            Some(Foe { cell: arena.cell(agent.position)?, ammo: habits.ammo, still: habits.still })
        });
        // One that has not stirred while there was something to fetch is in no race.
        let racer = foe.filter(|foe| foe.still < 20 || (sight.ammo.is_empty() && sight.treasure.is_empty()));
        View {
            foe_rings: racer
                .map(|foe| arena.rings(only(foe.cell), forecast.solid_after(0)).collect())
                .unwrap_or_default(),
            cell: arena.cell(me.position).unwrap_or_default(),
            ammo: if sight.tick >= self.next_bomb { me.fighter.ammo } else { 0 },
            bodies: arena.cells(others().map(|agent| agent.position)),
            ammo_drops: arena.cells(sight.ammo.iter().copied()),
            treasure: arena.cells(sight.treasure.iter().map(|treasure| treasure.at)),
            shunned: arena.cells(self.shunned.iter().map(|(at, _)| *at)),
            first_steps: Cells::MAX,
            may_bomb: true,
            arena,
            field,
            forecast,
            foe,
        }
    }

    fn choose(&mut self, me: &SeenAgent, sight: &Sight, rules: DungeonRules) -> Action {
        self.shunned.retain(|(_, until)| *until > sight.tick);
        let (arena, Strength { depth, is_wary, sloth, .. }) = (Arena::around(me.position, sight, rules), self.strength);
        let mut view = self.view(&arena, me, sight);
        if !sight.tick.is_multiple_of(sloth) && view.forecast.doomed & only(view.cell) == 0 {
            return Action::Wait;
        }
        let traps = if is_wary { view.traps() } else { Vec::new() };
        let mut action = self.follow(&view, &view.plan(depth, &traps), me, sight);
        if view.risk(action, is_wary) > 0 {
            if let Action::Move(dir) = action {
                self.shunned.push((me.position.step(dir), sight.tick + SHUN_TICKS));
            }
            // Plan again with only the safest first moves.
            let risks = ACTIONS.map(|action| (view.risk(action, is_wary), action));
            let (least, safest) = risks.into_iter().min_by_key(|(risk, _)| *risk).unwrap_or((0, Action::Wait));
            let allowed = || risks.into_iter().filter(|(risk, _)| *risk == least).map(|(_, action)| action);
            let steps = allowed().filter(|&action| action != Action::Bomb).filter_map(|action| view.outcome(action));
            view.first_steps = steps.fold(0, |all, cell| all | only(cell));
            view.shunned = arena.cells(self.shunned.iter().map(|(at, _)| *at)) & !view.first_steps;
            view.may_bomb = allowed().any(|action| action == Action::Bomb);
            action = self.follow(&view, &view.plan(depth, &traps), me, sight);
            action = allowed().find(|&allowed| allowed == action).unwrap_or(safest);
        }
        if action == Action::Bomb {
            self.next_bomb = sight.tick + self.strength.reload;
        }
        action
    }

    /// The first action of a plan, which it also sketches.
    fn follow(&mut self, view: &View, errands: &[Errand], me: &SeenAgent, sight: &Sight) -> Action {
        let (first, position) = (errands[0], |cell| view.arena.position(cell));
        if first.purpose == Purpose::Hold && !view.arena.is_whole_board && view.first_steps == Cells::MAX {
            self.sketch = Sketch::default();
            return self.understudy.choose(me, sight, view.arena.rules);
        }
        self.sketch = Sketch {
            path: view.way_to(first).into_iter().map(position).collect(),
            marks: errands.iter().map(|errand| position(errand.cell)).collect(),
            text: first.purpose.to_string(),
        };
        match first.purpose {
            Purpose::Mine | Purpose::Trap if first.arrival == 0 => Action::Bomb,
            _ => step_to(me.position, self.sketch.path.get(1).copied()),
        }
    }
}

impl Brain for Champion {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let Some(rules) = sight.rules else { return Decision::Hunt };
        self.tracker.observe(sight, rules);
        self.understudy.observe(sight, rules);
        let is_compact = rules.power <= MOST_POWER
            && rules.fuse <= MOST_FUSE
            && !sight.grid.has_terrain()
            && sight.works.fixtures.is_empty();
        Decision::Act(if is_compact { self.choose(me, sight, rules) } else { self.understudy.choose(me, sight, rules) })
    }

    fn sketch(&self) -> Option<Sketch> {
        Some(self.sketch.clone())
    }
}

#[cfg(test)]
mod tests;
