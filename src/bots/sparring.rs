//! Sparring partners in the styles of the original competition's better entries. They move as
//! `miner` does and share none of the champion's look-ahead, so that they are a fair test of it.

use std::cmp::Reverse;

use super::{
    miner::{Danger, Miner, Stop, explore, has_refuge, last_resort},
    simple::{crowded, step_to},
    tracker::Tracker,
};
use crate::{
    grid::{CellPos, Grid},
    level::settings::DungeonRules,
    sim::{Action, Brain, Decision, SeenAgent, Sight, dungeon::blast},
};

/// An opponent that has stood this long is worth a bomb.
const SITTING_TICKS: u32 = 45;
/// A bomb is laid in another's blast only with this many ticks to spare.
const SPARE_TICKS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Mines fast, stacking its bombs on one ore.
    Sapper,
    /// Keeps a bomb in hand for the last hit on ore that someone else has cracked.
    Vulture,
    /// Stalks the opponent, and shuts it into dead ends with a bomb or its own body.
    Trapper,
}

pub(super) struct Partner {
    style: Style,
    miner: Miner,
    tracker: Tracker,
}

/// What one decision is made from.
struct Scene<'a> {
    me: &'a SeenAgent,
    foe: Option<&'a SeenAgent>,
    sight: &'a Sight<'a>,
    rules: DungeonRules,
    grid: Grid,
    danger: Danger,
    /// Each cell that a burning fuse will hit, once for each.
    struck: Vec<CellPos>,
}

impl Partner {
    pub fn new(style: Style) -> Self {
        Self { style, miner: Miner::default(), tracker: Tracker::default() }
    }

    fn spoils(&self, at: CellPos, Scene { me, sight, rules, struck, .. }: &Scene) -> u32 {
        let (ammo, saves_one) =
            (me.fighter.ammo, self.style == Style::Vulture && !sight.ore.is_empty() && !sight.soft.is_empty());
        let worth = |cell: CellPos| {
            let left =
                self.tracker.hits_left(cell).saturating_sub(struck.iter().filter(|&&hit| hit == cell).count() as u32);
            match (left, sight.ore.contains(&cell)) {
                (0, _) => 0,
                (1, true) => rules.ore_points * if self.style == Style::Vulture { 4 } else { 2 },
                _ if saves_one && ammo == 1 => 0,
                (_, true) if self.style == Style::Vulture && left > ammo && !sight.soft.is_empty() => 0,
                (_, true) => rules.ore_points / left + 1,
                (_, false) => rules.soft_points,
            }
        };
        blast(sight.grid, at, rules.power, |cell| sight.bombs.contains(&cell)).into_iter().map(worth).sum()
    }

    /// The worth of hurting the opponent by a bomb on a stop, or by only standing there.
    fn menace(&self, stop: &Stop, with_bomb: bool, scene: &Scene) -> u32 {
        let Scene { sight, rules, danger, .. } = scene;
        let Some(foe) = scene.foe.filter(|foe| foe.position.manhattan(stop.cell) <= rules.power + 1) else { return 0 };
        let is_sitting =
            self.tracker.players[foe.seat as usize].still > SITTING_TICKS && !danger.contains_key(&foe.position);
        if !(is_sitting || self.style == Style::Trapper) {
            return 0;
        }
        let after = self.miner.danger(with_bomb.then_some((stop.cell, sight.tick + stop.ticks + 1)), sight, *rules);
        let mut grid = scene.grid.clone();
        grid.set_block(foe.position, false);
        let was_free = has_refuge(&grid, foe.position, sight.tick, danger);
        grid.set_block(stop.cell, true);
        let is_hit =
            (is_sitting && after.contains_key(&foe.position)) || !has_refuge(&grid, foe.position, sight.tick, &after);
        u32::from(was_free && is_hit) * rules.hurt_points
    }

    /// What a stop is worth, and whether that takes a bomb.
    fn worth(&self, stop: &Stop, scene: &Scene) -> (u32, bool) {
        let Scene { me, sight, danger, .. } = scene;
        let burns = danger.get(&stop.cell);
        let has_time = burns.is_none_or(|&burns| burns > sight.tick + stop.ticks + SPARE_TICKS);
        let pickup = 8 * u32::from(sight.ammo.contains(&stop.cell))
            + 2 * u32::from(sight.treasure.iter().any(|it| it.at == stop.cell));
        let standing = if burns.is_none() && !danger.is_empty() { self.menace(stop, false, scene) } else { 0 };
        let may_bomb = me.fighter.ammo > 0 && !sight.bombs.contains(&stop.cell);
        let bombing = if may_bomb { self.spoils(stop.cell, scene) + self.menace(stop, true, scene) } else { 0 };
        if has_time { (pickup + standing, false).max((bombing, bombing > 0)) } else { (0, false) }
    }
}

impl Brain for Partner {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        let Some(rules) = sight.rules else { return Decision::Hunt };
        self.miner.observe(sight, rules);
        self.tracker.observe(sight, rules);
        let blasts = sight.bombs.iter().flat_map(|&at| blast(sight.grid, at, rules.power, |_| false));
        let scene = Scene {
            me,
            foe: sight
                .agents
                .iter()
                .filter(|it| it.alive && it.seat != me.seat)
                .min_by_key(|it| it.position.manhattan(me.position)),
            sight,
            rules,
            grid: crowded(me, sight),
            danger: self.miner.danger(None, sight, rules),
            struck: blasts.chain(self.tracker.flames.iter().flat_map(|(_, cells)| cells.iter().copied())).collect(),
        };
        let Scene { grid, danger, foe, .. } = &scene;
        let stops = explore(grid, me.position, sight.tick, danger);
        let mut choices: Vec<_> =
            stops.iter().map(|stop| (stop, self.worth(stop, &scene))).filter(|(_, (worth, _))| *worth > 0).collect();
        choices.sort_by_key(|(stop, (worth, _))| Reverse(worth * 1000 / (stop.ticks + 6)));
        let is_sound = |(stop, (_, bombs)): &(&Stop, (u32, bool))| match bombs {
            true => self.miner.can_flee(stop, grid, sight, rules),
            false => has_refuge(grid, stop.cell, sight.tick + stop.ticks, danger),
        };
        // With nothing to do it keeps out of dead ends, near the middle or near its prey.
        let middle = CellPos::new(grid.size().width() / 2, grid.size().height() / 2);
        let haunt =
            foe.filter(|_| self.style == Style::Trapper && me.fighter.ammo > 0).map_or(middle, |foe| foe.position);
        let safe = stops.iter().filter(|stop| !danger.contains_key(&stop.cell));
        let resting = safe.min_by_key(|stop| (grid.neighbours(stop.cell).count() < 2, stop.cell.manhattan(haunt)));
        Decision::Act(match choices.into_iter().find(is_sound).or(resting.map(|stop| (stop, (0, false)))) {
            Some((stop, (_, true))) if stop.ticks == 0 => Action::Bomb,
            Some((stop, _)) => step_to(me.position, stop.first_step),
            None => last_resort(me, &stops, danger),
        })
    }
}
