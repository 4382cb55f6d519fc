//! Looking ahead: a beam search over errands, each a walk in time that ends on a pickup or a bomb.

use std::{cmp::Reverse, rc::Rc};

use super::{
    View,
    arena::{Cells, each, only},
    forecast::{Bomb, Forecast},
    tactics::{ASLEEP, Trap},
};

/// Worth is counted in hundredths of a point of lead.
const POINT: i32 = 100;
/// The plans kept at each depth, and the places for a bomb tried from each.
const BEAM: usize = 5;
const SITES: usize = 7;
/// The longest walk of one errand.
const WALK: usize = 40;

/// The ticks of waiting that halve the worth of anything.
const PATIENCE: i32 = 30;
/// A treasure is a point for me, and one that the opponent does not get.
const TREASURE: i32 = 2 * POINT;
/// The percentage of a bomb's worth that laying it uses up, since it comes back as a drop.
const SPENT: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Purpose {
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
pub(super) struct Errand {
    pub cell: usize,
    /// The tick in which it gets there.
    pub arrival: usize,
    pub purpose: Purpose,
}

#[derive(Clone)]
struct Plan {
    errands: Vec<Errand>,
    bombs: Vec<Bomb>,
    forecast: Rc<Forecast>,
    cell: usize,
    tick: usize,
    ammo: u32,
    worth: i32,
}

/// What something is worth if it is had only after some ticks.
fn discounted(worth: i32, ticks: usize) -> i32 {
    worth * PATIENCE / (PATIENCE + ticks as i32)
}

impl View<'_> {
    /// The cells that I can be on after each tick from `tick` on, always with a way to live.
    fn spread(&self, forecast: &Forecast, cell: usize, tick: usize) -> Vec<Cells> {
        let refuges = forecast.refuges(self.arena, self.bodies);
        let (mut layers, mut places) = (vec![only(cell)], only(cell));
        for now in tick + 1..=tick + WALK {
            let wider =
                places | self.arena.beside(places) & !(forecast.solid_after(now - 1) | self.bodies | self.shunned);
            let next =
                wider & refuges.get(now).unwrap_or(&Cells::MAX) & if now == 1 { self.first_steps } else { Cells::MAX };
            if next == 0 || (next == places && now > forecast.end().max(1)) {
                break;
            }
            places = next;
            layers.push(places);
        }
        layers
    }

    /// My cell after each tick on the way to an errand that starts now.
    pub fn way_to(&self, errand: Errand) -> Vec<usize> {
        let (layers, mut way) = (self.spread(&self.forecast, self.cell, 0), vec![errand.cell]);
        for layer in layers[..errand.arrival].iter().rev() {
            // Any waiting is done as late as it can be, so that I set off at once.
            let here = only(way[way.len() - 1]);
            way.extend(each(layer & here).chain(each(layer & self.arena.beside(here))).next());
        }
        way.reverse();
        way
    }

    /// Bombs in hand mine, finish the opponent's ore, and are bombs that it cannot have.
    fn ammo_worth(&self, nth: u32) -> i32 {
        match (self.field.blocks, self.field.ore, nth) {
            (0, ..) => 150,
            (_, 1.., ..=1) => 300,
            _ => 220,
        }
    }

    /// Cracked ore is worth most to whoever can finish it, and an armed opponent may be first.
    fn ore_worth(&self, hits: u8) -> i32 {
        let theirs = self.foe.map_or(0, |foe| if foe.still >= ASLEEP { 0 } else { foe.ammo });
        let share = match hits {
            _ if hits == 0 || u32::from(hits) >= self.arena.rules.ore_hits => 0,
            1 if theirs > 0 => -500,
            1 => 300,
            _ if theirs >= hits.into() => -100,
            _ => 200,
        };
        share * self.arena.rules.ore_points as i32 / 10
    }

    fn standing(&self, forecast: &Forecast) -> i32 {
        let soft = each(self.field.blocks & !self.field.ore).filter(|_| self.arena.rules.soft_hits > 1);
        let cracks = soft.map(|cell| if forecast.hits[cell] == 0 { 0 } else { POINT / i32::from(forecast.hits[cell]) });
        forecast.lead * POINT
            + cracks.sum::<i32>()
            + each(self.field.ore).map(|cell| self.ore_worth(forecast.hits[cell])).sum::<i32>()
    }

    /// A quick guess at a bomb's worth, to choose which ones to work out in full.
    fn promise(&self, plan: &Plan, cell: usize) -> i32 {
        let (rules, forecast) = (self.arena.rules, &plan.forecast);
        let worth = |block: usize| {
            let points =
                POINT * if self.field.ore & only(block) != 0 { rules.ore_points } else { rules.soft_points } as i32;
            match i32::from(forecast.hits[block]) {
                0 if forecast.doomed & only(cell) == 0 => 0,
                // Set off by another bomb, it may get there first, or at the same time.
                0 if forecast.lost & only(block) != 0 => points,
                0 => points / 4,
                hits => points / hits,
            }
        };
        each(self.arena.blast(only(cell), self.arena.hard | self.field.blocks) & self.field.blocks).map(worth).sum()
    }

    /// The steps that the opponent needs to get to any of some cells.
    fn foe_steps(&self, cells: Cells) -> usize {
        self.foe_rings.iter().position(|ring| ring & cells != 0).unwrap_or(usize::MAX)
    }

    fn with_bomb(&self, plan: &Plan, errand: Errand, bonus: i32) -> Option<Plan> {
        let (arena, cell, tick) = (self.arena, errand.cell, errand.arrival + 1);
        if plan.forecast.solid_after(errand.arrival) & only(cell) != 0 || (tick == 1 && !self.may_bomb) {
            return None;
        }
        let bombs = [&plan.bombs[..], &[Bomb::planned(arena, cell, tick, true)]].concat();
        let forecast = self.field.forecast(arena, &bombs);
        let mut gain =
            self.standing(&forecast) - self.standing(&plan.forecast) + bonus - self.ammo_worth(plan.ammo) * SPENT / 100;
        // Ore that the plan cracks and finishes later is lost if the opponent gets in between.
        for ore in
            each(self.field.ore).filter(|&ore| forecast.hits[ore] == 0 && plan.forecast.hits[ore] == 1 && plan.tick > 0)
        {
            let sites = arena.blast(only(ore), arena.hard | self.field.blocks);
            if self.foe.is_some_and(|foe| foe.ammo > 0 && foe.still < ASLEEP) && self.foe_steps(sites) < tick {
                gain -= arena.rules.ore_points as i32 * 40 * (tick - plan.tick).min(4) as i32 / 2;
            }
        }
        forecast.spares(arena, cell, tick, (self.bodies, 0)).then(|| Plan {
            errands: [&plan.errands[..], &[errand]].concat(),
            worth: plan.worth + discounted(gain, tick),
            forecast: forecast.into(),
            ammo: plan.ammo - 1,
            bombs,
            cell,
            tick,
        })
    }

    /// Each plan that is one errand longer.
    fn extend(&self, plan: &Plan, traps: &[Trap], plans: &mut Vec<Plan>) {
        let taken = plan.errands.iter().filter(|errand| matches!(errand.purpose, Purpose::Ammo | Purpose::Treasure));
        let taken = taken.fold(0, |all, errand| all | only(errand.cell));
        let minable =
            if plan.ammo > 0 { self.arena.blast(self.field.blocks, self.arena.hard | self.field.blocks) } else { 0 };
        let (mut seen, mut sites) = (0, Vec::new());
        for (arrival, layer) in (plan.tick..).zip(self.spread(&plan.forecast, plan.cell, plan.tick)) {
            let new = layer & !seen;
            seen |= layer;
            let errand = |cell, purpose| Errand { cell, arrival, purpose };
            let mut visit = |errand: Errand, worth: i32| {
                let (ammo, errands) =
                    (plan.ammo + u32::from(errand.purpose == Purpose::Ammo), [&plan.errands[..], &[errand]].concat());
                plans.push(Plan {
                    errands,
                    ammo,
                    cell: errand.cell,
                    tick: arrival,
                    worth: plan.worth + discounted(worth, arrival),
                    ..plan.clone()
                });
            };
            for cell in each(new & (self.ammo_drops | self.treasure) & !taken) {
                let is_ammo = self.ammo_drops & only(cell) != 0;
                let worth = if is_ammo { self.ammo_worth(plan.ammo + 1) + POINT } else { TREASURE };
                let odds = match self.foe_steps(only(cell)).cmp(&arrival) {
                    std::cmp::Ordering::Greater => 100,
                    std::cmp::Ordering::Equal => 60,
                    std::cmp::Ordering::Less => 20,
                };
                visit(errand(cell, if is_ammo { Purpose::Ammo } else { Purpose::Treasure }), worth * odds / 100);
            }
            let hurt = |trap: &Trap| (self.arena.rules.hurt_points as i32 + 5) * trap.percent;
            let (bombed, held): (Vec<&Trap>, Vec<_>) =
                traps.iter().filter(|trap| new & only(trap.cell) != 0).partition(|trap| trap.needs_bomb);
            held.into_iter().for_each(|trap| visit(errand(trap.cell, Purpose::Block), hurt(trap)));
            plans.extend(
                bombed
                    .into_iter()
                    .filter_map(|trap| self.with_bomb(plan, errand(trap.cell, Purpose::Trap), hurt(trap))),
            );
            sites.extend(
                each(new & minable)
                    .map(|cell| (discounted(self.promise(plan, cell), arrival), errand(cell, Purpose::Mine))),
            );
        }
        sites.sort_by_key(|(promise, _)| Reverse(*promise));
        let tried = sites.into_iter().filter(|(promise, _)| *promise > 0).take(2 * SITES);
        plans.extend(tried.filter_map(|(_, errand)| self.with_bomb(plan, errand, 0)).take(SITES));
    }

    /// The errands of the best plan with at most `depth` of them. It always has one.
    pub fn plan(&self, depth: usize, traps: &[Trap]) -> Vec<Errand> {
        let root = Plan {
            errands: Vec::new(),
            bombs: Vec::new(),
            forecast: self.forecast.clone().into(),
            cell: self.cell,
            tick: 0,
            ammo: self.ammo,
            worth: 0,
        };
        let (mut best, mut beam) = (Plan { worth: POINT / 4, ..root.clone() }, vec![root]);
        for level in 0..depth {
            let mut longer = Vec::new();
            beam.iter().for_each(|plan| self.extend(plan, if level == 0 { traps } else { &[] }, &mut longer));
            if let Some(better) =
                longer.iter().rev().max_by_key(|plan| plan.worth).filter(|plan| plan.worth > best.worth)
            {
                best = better.clone();
            }
            // Ammo that the opponent is nearer to is not built on.
            longer.retain(|plan| {
                plan.errands[level].purpose != Purpose::Ammo || self.foe_steps(only(plan.cell)) >= plan.tick
            });
            // Half-mined ore looks like a loss until it is finished, so it is credited in advance.
            let hope = |plan: &Plan| {
                let within_reach = each(self.field.ore)
                    .map(|ore| plan.forecast.hits[ore])
                    .filter(|&hits| hits > 0 && u32::from(hits) <= plan.ammo);
                let gains = within_reach.map(|hits| {
                    (self.arena.rules.ore_points as i32 * POINT - self.ore_worth(hits)) - 3 * POINT * i32::from(hits)
                });
                discounted(gains.max().unwrap_or(0), plan.tick)
            };
            longer.sort_by_cached_key(|plan| Reverse(plan.worth + hope(plan)));
            longer.truncate(BEAM);
            beam = longer;
        }
        if best.errands.is_empty() { vec![self.post()] } else { best.errands }
    }

    /// With nothing to do: the cell nearby from which I get to most of the floor first, since
    /// that is where ammo and treasure fall.
    fn post(&self) -> Errand {
        let solid = self.forecast.solid_after(self.forecast.end()) | self.bodies;
        let ground = |cell: usize| {
            let (mut theirs, mut rings, mut score) = (0, self.foe_rings.iter(), 0);
            for (steps, ring) in self.arena.rings(only(cell), solid).enumerate() {
                let (sooner, level) = (theirs, rings.next().copied().unwrap_or(0));
                theirs |= level;
                score +=
                    ((ring & !sooner).count_ones() + (ring & !theirs).count_ones()) as i32 * (60 - steps as i32).max(1);
            }
            score
        };
        let (mut seen, mut best) = (0, (i32::MIN, Errand { cell: self.cell, arrival: 0, purpose: Purpose::Hold }));
        for (arrival, layer) in self.spread(&self.forecast, self.cell, 0).into_iter().enumerate().skip(1) {
            let new = layer & !seen;
            seen |= layer;
            for cell in each(new) {
                let exposure = if self.forecast.doomed & only(cell) != 0 { 20_000 } else { 0 };
                let score = ground(cell) - exposure - 20 * arrival as i32 + i32::from(cell == self.cell);
                if score > best.0 {
                    best = (score, Errand { cell, arrival, purpose: Purpose::Hold });
                }
            }
            if arrival >= 4 && best.0 > 0 {
                break;
            }
        }
        best.1
    }
}
