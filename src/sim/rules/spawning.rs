//! When treasure and ammo spawn. `spawn_area.rs` says where.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;
use rand::RngExt;

use super::{
    dungeon::AmmoDrops,
    occupancy::{Occupancy, Placement},
    spawn_area::SpawnArea,
};
use crate::{
    generate::{GameRng, random_below},
    grid::CellPos,
    level::settings::{MAX_TREASURES, Spawn},
    sim::{
        agents::{TickRecord, is_live},
        board::{Ammo, AnnouncedTreasure, Board, TemporaryWall, Treasure, TreasureIndex},
        events::GameEvent,
        game::{Dungeon, Game, GameConfig},
        game_state::AddGameState,
        random::RandomStream,
        tick::{Phase, Tick},
    },
};

/// The longest wait before timed treasure that found no free cell tries again.
const RETRY_TICKS: u32 = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<Spawner>().hash_resource::<Spawner>();
    app.add_observer(recount_when_gone).add_observer(recount_when_spawned);
    let systems = (
        decide_spawns.run_if(is_live),
        spawn_pieces.run_if(has_spawns),
        land_announced_treasure.run_if(any_with_component::<AnnouncedTreasure>),
    );
    app.add_systems(Tick, systems.chain_ignore_deferred().in_set(Phase::Spawn));
}

/// Stocks the board before the first tick, from the record if the game is a replay.
pub(in crate::sim) fn spawn_first_pieces(world: &mut World, is_live: bool) {
    if is_live {
        world.run_system_cached(decide_spawns).expect("a game has been set up");
    }
    world.run_system_cached(spawn_pieces).expect("a game has been set up");
}

#[derive(Resource, Clone, Debug)]
pub(in crate::sim) struct Spawner {
    rule: Option<Spawn>,
    rng: GameRng,
    next_timed_tick: Option<u32>,
    spawned: u32,
    /// The board's revision when it was last found to hold enough treasure. Counting can take a
    /// search, so it is done again only after a change.
    was_stocked_at: Option<u64>,
}

impl Hash for Spawner {
    /// A generator's state is private, so its next number stands for it.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.rng.clone().random::<u64>(), self.next_timed_tick, self.spawned).hash(hasher);
    }
}

impl Spawner {
    pub fn new(config: &GameConfig) -> Self {
        let (rule, rng) = (config.level.spawn_rule(), config.rng(RandomStream::Spawns));
        let mut spawner = Self { rule, rng, next_timed_tick: None, spawned: 0, was_stocked_at: None };
        spawner.schedule_timed_treasure(0);
        spawner
    }

    /// How many more treasures the level allows.
    pub fn treasures_left(&self) -> usize {
        match &self.rule {
            Some(rule) if rule.adds_treasure() => rule.total.unwrap_or(u32::MAX).saturating_sub(self.spawned) as usize,
            _ => 0,
        }
    }

    fn schedule_timed_treasure(&mut self, now: u32) {
        let every = self.rule.as_ref().and_then(|rule| rule.every);
        let wait = every.map(|[least, most]| self.rng.random_range(least..=most.max(least)));
        self.next_timed_tick = wait.map(|wait| now.saturating_add(wait));
    }

    fn treasure_for(&mut self, at: CellPos) -> Treasure {
        let values = self.rule.as_ref().map_or(&[][..], |rule| &rule.values);
        let value = values.get(random_below(&mut self.rng, values.len().max(1))).copied();
        Treasure::new(at, value.unwrap_or(1))
    }
}

fn recount_when_spawned(_: On<Insert, Treasure>, spawner: Option<ResMut<Spawner>>) {
    recount(spawner);
}

fn recount_when_gone(_: On<Remove, (Treasure, AnnouncedTreasure)>, spawner: Option<ResMut<Spawner>>) {
    recount(spawner);
}

fn recount(spawner: Option<ResMut<Spawner>>) {
    if let Some(mut spawner) = spawner {
        spawner.was_stocked_at = None;
    }
}

/// How many treasures the board lacks, with those that are announced left aside.
fn shortage(rule: &Spawn, area: &SpawnArea, treasure: &TreasureIndex, has_temporary_wall: bool) -> usize {
    match (rule.keep, rule.every) {
        (Some(keep), _) => {
            let lacking = (keep as usize).saturating_sub(treasure.cells().len());
            // A full board with nothing in reach gets one more, unless a wall's fall may open the way.
            let is_stalled = || keep > 0 && !has_temporary_wall && area.count_reachable() == 0;
            if lacking == 0 && is_stalled() { 1 } else { lacking }
        }
        (None, Some(_)) => 0,
        (None, None) => area.agent_count().saturating_sub(area.count_reachable()),
    }
}

/// Writes what spawns in this tick into its record.
fn decide_spawns(
    (game, board, dungeon): (Res<Game>, Res<Board>, Option<Res<Dungeon>>),
    (area, treasure): (SpawnArea, Res<TreasureIndex>),
    (announced, temporary_walls): (Query<&AnnouncedTreasure>, Query<&TemporaryWall>),
    mut spawner: ResMut<Spawner>,
    mut ammo_drops: ResMut<AmmoDrops>,
    mut record: ResMut<TickRecord>,
) {
    let now = game.tick;
    let room = (MAX_TREASURES as usize).saturating_sub(treasure.cells().len()).min(spawner.treasures_left());

    let mut lacking = 0;
    let reach_may_change = room > 0 && area.is_anyone_on_a_fixture();
    if reach_may_change || spawner.was_stocked_at != Some(board.revision()) {
        if room > 0
            && let Some(rule) = &spawner.rule
        {
            lacking = shortage(rule, &area, &treasure, !temporary_walls.is_empty());
            lacking = lacking.saturating_sub(announced.iter().len());
        }
        spawner.was_stocked_at = (lacking == 0 && !reach_may_change).then(|| board.revision());
    }

    let is_timed_due = spawner.next_timed_tick.is_some_and(|due| due <= now);
    let treasure_count = (lacking + usize::from(is_timed_due)).min(room);
    let ammo_count = ammo_drops.take_due(now);
    if ammo_count + treasure_count == 0 {
        return;
    }

    let mut cells = area.pick_cells(ammo_count + treasure_count, &mut spawner.rng).into_iter();
    record.ammo.extend(cells.by_ref().take(ammo_count));
    record.treasure.extend(cells.map(|at| spawner.treasure_for(at)));

    // What found no free cell tries again later.
    if let Some(dungeon) = dungeon {
        for _ in record.ammo.len()..ammo_count {
            ammo_drops.schedule(now + dungeon.ammo_delay);
        }
    }
    if is_timed_due && record.treasure.is_empty() {
        spawner.next_timed_tick = Some(now + spawner.rng.random_range(1..=RETRY_TICKS));
    } else if is_timed_due {
        spawner.schedule_timed_treasure(now);
    }
}

fn has_spawns(record: Res<TickRecord>) -> bool {
    !record.treasure.is_empty() || !record.ammo.is_empty()
}

/// Spawns what the tick's record holds. A new [`Treasure`] is what sets the agents searching.
fn spawn_pieces(
    mut commands: Commands,
    (game, dungeon, record): (Res<Game>, Option<Res<Dungeon>>, Res<TickRecord>),
    mut spawner: ResMut<Spawner>,
    mut events: MessageWriter<GameEvent>,
) {
    // The treasure that a game opens with is there at once.
    let notice = if game.tick > 0 { game.config.treasure_notice() } else { 0 };
    for &treasure in &record.treasure {
        spawner.spawned = spawner.spawned.saturating_add(1);
        if notice == 0 {
            commands.spawn(treasure);
        } else {
            commands.spawn(AnnouncedTreasure { treasure, due_tick: game.tick + notice });
            events.write(GameEvent::TreasureAnnounced { at: treasure.at });
        }
    }

    if let Some(dungeon) = dungeon {
        for &at in &record.ammo {
            commands.spawn(Ammo { at, ticks_left: dungeon.ammo_lifetime });
        }
    }
}

fn land_announced_treasure(
    mut commands: Commands,
    game: Res<Game>,
    occupancy: Occupancy,
    mut spawner: ResMut<Spawner>,
    announced: Query<(Entity, &AnnouncedTreasure)>,
) {
    let mut due: Vec<_> = announced.iter().filter(|(_, announced)| announced.due_tick <= game.tick).collect();
    due.sort_by_key(|(_, announced)| announced.treasure.at.reading_order());

    for (entity, &AnnouncedTreasure { treasure, .. }) in due {
        commands.entity(entity).despawn();
        if occupancy.is_free(treasure.at, Placement::AnnouncedTreasure) {
            commands.spawn(treasure);
        } else {
            // A wall has been raised there since. The level may spawn another in its place.
            spawner.spawned = spawner.spawned.saturating_sub(1);
        }
    }
}
