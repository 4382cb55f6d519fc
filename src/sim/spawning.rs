//! New treasure and ammo: when, and on which cell.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::RngExt;

use super::{
    Board, Game, Happening, Hoard, InGame, Phase, Position, Tick, Treasure,
    dungeon::{Ammo, Bomb, Drops},
    opening::{Opening, Stream},
    turn::{Turn, is_live},
    works::{Keys, Works},
};
use crate::{
    generate::{Dice, below},
    grid::CellPos,
    level::settings::{MAX_TREASURES, Spawn},
    search::{Course, Router},
};

/// Random tries at a free cell before all cells are gone through.
const TRIES: usize = 24;
/// The longest wait before treasure that found no free cell tries again.
const RETRY_TICKS: u32 = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (roll_spawns.run_if(is_live), place_spawns, ripen).chain_ignore_deferred().in_set(Phase::Spawn),
    );
}

/// A treasure that has been announced, and the tick in which it comes.
#[derive(Component, Clone, Copy, Debug)]
#[require(InGame)]
pub(crate) struct Omen {
    pub treasure: Treasure,
    pub due: u32,
}

#[derive(Resource, Debug)]
pub(super) struct Spawner {
    rule: Option<Spawn>,
    dice: Dice,
    /// The tick of the next timed treasure.
    due: Option<u32>,
    spawned: u32,
    /// The revisions of the board and the hoard when the board last held enough.
    stocked_at: Option<(u64, u64)>,
}

impl Spawner {
    pub fn new(opening: &Opening) -> Self {
        let mut spawner = Self {
            rule: opening.level.spawn_rule(),
            dice: opening.dice(Stream::Spawns),
            due: None,
            spawned: 0,
            stocked_at: None,
        };
        spawner.schedule(0);
        spawner
    }

    /// Whether no more treasure will ever come.
    pub fn is_spent(&self) -> bool {
        self.allowance() == 0
    }

    fn allowance(&self) -> usize {
        let rule = self.rule.as_ref().filter(|rule| rule.keep != Some(0) || rule.every.is_some());
        rule.map_or(0, |rule| rule.total.unwrap_or(u32::MAX).saturating_sub(self.spawned) as usize)
    }

    fn schedule(&mut self, now: u32) {
        let every = self.rule.as_ref().and_then(|rule| rule.every);
        self.due = every.map(|[least, most]| now.saturating_add(self.dice.random_range(least..=most.max(least))));
    }

    fn treasure(&mut self, at: CellPos) -> Treasure {
        let values = self.rule.as_ref().map_or(&[][..], |rule| &rule.values);
        Treasure::new(at, values.get(below(&mut self.dice, values.len().max(1))).copied().unwrap_or(1))
    }
}

#[derive(SystemParam)]
pub(super) struct Ground<'w, 's> {
    game: Res<'w, Game>,
    board: Res<'w, Board>,
    hoard: Res<'w, Hoard>,
    works: Res<'w, Works>,
    agents: Query<'w, 's, &'static Position>,
    walkers: Query<'w, 's, (&'static Position, &'static Keys)>,
    omens: Query<'w, 's, &'static Omen>,
    bombs: Query<'w, 's, &'static Bomb>,
    ammo: Query<'w, 's, &'static Ammo>,
}

impl Ground<'_, '_> {
    /// The regions where things may spawn: those with an agent, or any where bombs can open a way.
    fn regions(&self) -> Vec<u32> {
        let regions = self.board.regions();
        if self.game.opening.dungeon().is_some() || (regions.all().len() == 1 && !self.agents.is_empty()) {
            return regions.all().collect();
        }
        let mut inhabited: Vec<_> = self.agents.iter().filter_map(|agent| regions.of(agent.0)).collect();
        inhabited.sort_unstable();
        inhabited.dedup();
        inhabited
    }

    /// How much treasure the board lacks.
    fn shortage(&self, rule: &Spawn) -> usize {
        let lacking = match (rule.keep, rule.every) {
            (Some(keep), _) => (keep as usize).saturating_sub(self.hoard.cells().len()),
            (None, Some(_)) => 0,
            // Treasure that is walled off does not count here, or such a maze would stand still.
            (None, None) => {
                let inhabited = self.regions();
                let has_portals = self.works.fixtures.portals().next().is_some();
                let in_reach = |&cell: &CellPos| {
                    has_portals
                        || self.board.regions().of(cell).is_some_and(|region| inhabited.binary_search(&region).is_ok())
                };
                self.agents.iter().len().saturating_sub(self.hoard.cells().filter(in_reach).count())
            }
        };
        lacking.saturating_sub(self.omens.iter().len())
    }

    /// Among fixtures: the bare cells that some agent can get to, in reading order.
    fn reachable(&self) -> Vec<CellPos> {
        let course = Course { grid: self.board.grid(), fixtures: &self.works.fixtures, avoid: &[] };
        let mut starts: Vec<_> = self.walkers.iter().map(|(position, keys)| (position.0.packed(), keys.0)).collect();
        starts.sort_unstable();
        let (mut router, mut cells) = (Router::default(), std::collections::BTreeSet::new());
        for (number, (start, keys)) in starts.into_iter().enumerate() {
            // Of a crowd, those on ground that is covered already add next to nothing.
            if number < 8 || !cells.contains(&start) {
                router.nearest(course, CellPos::unpacked(start), self.works.gear(Keys(keys)), |_| false);
                cells.extend(router.analysed.iter().map(|cell| cell.packed()));
            }
        }
        cells.into_iter().map(CellPos::unpacked).collect()
    }

    /// Up to `count` different free cells, each as likely as any other.
    fn free_cells(&self, count: usize, dice: &mut Dice) -> Vec<CellPos> {
        let (regions, allowed) = (self.board.regions(), self.regions());
        let pieces = self.bombs.iter().map(|bomb| bomb.at).chain(self.ammo.iter().map(|ammo| ammo.at));
        let pieces = pieces.chain(self.omens.iter().map(|omen| omen.treasure.at));
        let size = self.board.grid().size();
        let mut taken = vec![0u64; size.area().div_ceil(64)];
        let mut claim = |cell: CellPos| {
            let (word, bit) = (&mut taken[size.index(cell) / 64], 1 << (size.index(cell) % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        for cell in self.agents.iter().map(|agent| agent.0).chain(pieces).filter(|&cell| size.contains(cell)) {
            claim(cell);
        }
        let ends: Vec<_> = allowed
            .iter()
            .scan(0, |sum, &region| Some(*sum + regions.area(region)).inspect(|end| *sum = *end))
            .collect();
        let mut take = |cell: CellPos| !self.hoard.has(cell) && self.works.fixtures.get(cell).is_none() && claim(cell);
        let by_regions = self.works.fixtures.is_empty() || self.game.opening.dungeon().is_some();
        let mut cells = Vec::new();
        while by_regions
            && cells.len() < count
            && let Some(&area) = ends.last()
        {
            let mut tries = (0..TRIES).map(|_| {
                let n = below(dice, area);
                let which = ends.partition_point(|&end| end <= n);
                regions.nth(allowed[which], ends[which] - 1 - n)
            });
            let Some(cell) = tries.find(|&cell| take(cell)) else { break };
            cells.push(cell);
        }
        if cells.len() < count {
            let mut rest = if by_regions {
                allowed.iter().flat_map(|&region| regions.cells(region)).collect()
            } else {
                self.reachable()
            };
            rest.retain(|&cell| take(cell));
            while cells.len() < count && !rest.is_empty() {
                cells.push(rest.swap_remove(below(dice, rest.len())));
            }
        }
        cells
    }
}

pub(super) fn roll_spawns(
    ground: Ground,
    mut spawner: ResMut<Spawner>,
    mut drops: ResMut<Drops>,
    mut turn: ResMut<Turn>,
) {
    let now = ground.game.tick;
    let ammo = drops.0.extract_if(.., |due| *due <= now).count();
    let timed = spawner.due.is_some_and(|due| due <= now);
    let revisions = Some((ground.board.revision(), ground.hoard.revision));
    let shortage =
        spawner.rule.as_ref().filter(|_| spawner.stocked_at != revisions).map_or(0, |rule| ground.shortage(rule));
    let room = (MAX_TREASURES as usize).saturating_sub(ground.hoard.cells().len());
    let treasure = (shortage + usize::from(timed)).min(spawner.allowance()).min(room);
    if shortage.min(treasure) == 0 {
        spawner.stocked_at = revisions;
    }
    if ammo + treasure == 0 {
        return;
    }
    let mut cells = ground.free_cells(ammo + treasure, &mut spawner.dice).into_iter();
    turn.ammo.extend(cells.by_ref().take(ammo));
    if let Some(rules) = ground.game.opening.dungeon() {
        drops.0.extend((turn.ammo.len()..ammo).map(|_| now + rules.ammo_delay));
    }
    turn.treasure.extend(cells.map(|at| spawner.treasure(at)));
    if timed && turn.treasure.is_empty() {
        spawner.due = Some(now + spawner.dice.random_range(1..=RETRY_TICKS));
    } else if timed {
        spawner.schedule(now);
    }
}

pub(super) fn place_spawns(
    mut commands: Commands,
    game: Res<Game>,
    turn: Res<Turn>,
    mut spawner: ResMut<Spawner>,
    mut happenings: MessageWriter<Happening>,
) {
    for &treasure in &turn.treasure {
        spawner.spawned = spawner.spawned.saturating_add(1);
        match game.opening.notice() {
            notice @ 1.. if game.tick > 0 => {
                commands.spawn(Omen { treasure, due: game.tick + notice });
                happenings.write(Happening::Announced);
            }
            _ => {
                commands.spawn(treasure);
                happenings.write(Happening::Spawned { at: treasure.at });
            }
        }
    }
    if let Some(rules) = game.opening.dungeon() {
        for &at in &turn.ammo {
            commands.spawn(Ammo { at, life: rules.ammo_lifetime });
        }
    }
}

fn ripen(
    mut commands: Commands,
    game: Res<Game>,
    omens: Query<(Entity, &Omen)>,
    mut happenings: MessageWriter<Happening>,
) {
    let mut due: Vec<_> = omens.iter().filter(|(_, omen)| omen.due <= game.tick).collect();
    due.sort_by_key(|(_, omen)| omen.treasure.at.reading_order());
    for (entity, omen) in due {
        commands.entity(entity).despawn();
        commands.spawn(omen.treasure);
        happenings.write(Happening::Spawned { at: omen.treasure.at });
    }
}
