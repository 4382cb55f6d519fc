//! The fewest ticks in which the player could still win: the shortest trip to enough points, on a
//! board with every door and all bars open, and with no temporary walls and no crates.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use super::places::Place;
use crate::{
    grid::{CellPos, Dir, Fixture, Fixtures, Grid, Size, WalkerState},
    level::tiles::Piece,
    sim::{Game, Score, agents::Seats, board::TreasureIndex, game::GameConfig},
};

const NEVER: u32 = u32::MAX;
/// Trips are worked out for every subset of the treasure, so only up to this many.
const MAX_TRIP_STOPS: usize = 13;
/// With more treasure than this, distances are not worth their time.
const MAX_FIELDS: usize = 64;
/// The most cells that all fields may hold together.
const MAX_FIELD_CELLS: usize = 1 << 24;

/// The ticks from each cell to one goal.
type Field = Arc<[u32]>;

pub(super) struct LowerBound {
    grid: Grid,
    fixtures: Fixtures,
    /// The states that a walker could at best be in.
    walker_states: Vec<WalkerState>,
    fields: HashMap<CellPos, Field>,
    /// The level's treasure with its worth, if there is little enough to plan trips and no more comes.
    stops: Vec<(CellPos, u32)>,
    /// The ticks that it takes from a stop to get so many more points, among a set of stops.
    trips: HashMap<(usize, u32, u32), u32>,
    /// It is false if points can come from anything but the treasure on the board.
    pub is_sound: bool,
}

/// The bound in one position of the game, for any cell that the player may be on.
#[derive(Clone)]
pub(super) struct Estimate {
    size: Size,
    /// For each treasure that the player may go to first: the way there, and the ticks from there on.
    first_stops: Vec<(Field, u32)>,
    /// The tick from which a win may come with no trip at all: by the clock, or by what the rivals collect.
    without_trip: u32,
}

impl Estimate {
    /// The first tick in which the game could be won from a place, once tick `now` has run.
    pub fn soonest_win(&self, place: &Place, now: u32) -> u32 {
        place.ready_at.max(now).saturating_add(self.trip_from(place.cell)).min(self.without_trip).max(now)
    }

    pub fn trip_from(&self, cell: CellPos) -> u32 {
        let trips = self.first_stops.iter().map(|(field, rest)| field[self.size.index(cell)].saturating_add(*rest));
        trips.min().unwrap_or(NEVER)
    }
}

impl LowerBound {
    pub fn new(config: &GameConfig) -> Self {
        let (level, map, legend) = (&config.level, config.level.map(), config.level.legend());
        let (mut grid, fixtures) = (level.grid(), level.fixtures());
        let mut stops = Vec::new();
        for (at, piece) in map.pieces(&legend) {
            match piece {
                Piece::Soft | Piece::Ore if config.dungeon().is_some() => grid.set_block(at, false),
                Piece::Treasure(value) => stops.push((at, value)),
                _ => {}
            }
        }
        if stops.len() > MAX_TRIP_STOPS || level.spawns_treasure() {
            stops.clear();
        }

        let keys = fixtures.iter().fold(WalkerState::default(), |state, (_, fixture)| fixture.state_after(state)).keys;
        let bars = if fixtures.contains(Fixture::PLATE) { &[false, true][..] } else { &[false] };
        let walker_states = bars.iter().map(|&flipped| WalkerState { keys, flipped }).collect();
        let is_sound = config.dungeon().is_none() && !level.spawns_treasure();
        Self { grid, fixtures, walker_states, fields: default(), stops, trips: default(), is_sound }
    }

    pub fn estimate(&mut self, world: &World) -> Estimate {
        let (game, treasure, size) = (world.resource::<Game>(), world.resource::<TreasureIndex>(), self.grid.size());
        let needed = points_needed(world, self.is_sound);
        let last_tick = game.config.last_tick().unwrap_or(NEVER);
        let richest = treasure.cells().map(|cell| treasure.value(cell)).max().unwrap_or(1);
        let fewest_stops = needed.div_ceil(richest);

        let count = treasure.cells().len();
        if needed == 0 || count > MAX_FIELDS || count * size.area() > MAX_FIELD_CELLS {
            return Estimate {
                size,
                first_stops: Vec::new(),
                without_trip: game.tick.saturating_add(fewest_stops).min(last_tick),
            };
        }
        let first_stops = if self.stops.is_empty() {
            treasure.cells().map(|cell| (self.field(cell), fewest_stops - 1)).collect()
        } else {
            let left: Vec<_> = (0..self.stops.len()).filter(|&stop| treasure.has(self.stops[stop].0)).collect();
            let set = left.iter().map(|stop| 1 << stop).sum();
            left.into_iter()
                .map(|stop| (self.field(self.stops[stop].0), self.rest_of_trip(stop, set, needed)))
                .collect()
        };
        Estimate { size, first_stops, without_trip: last_tick }
    }

    /// The fewest ticks between two cells.
    pub fn distance(&mut self, from: CellPos, to: CellPos) -> u32 {
        self.field(to)[self.grid.size().index(from)]
    }

    /// The ticks from arriving at `stop` until `needed` points are in hand. `left` has a bit for each stop, this one too.
    fn rest_of_trip(&mut self, stop: usize, left: u32, needed: u32) -> u32 {
        let (cell, value) = self.stops[stop];
        let (left, needed) = (left & !(1 << stop), needed.saturating_sub(value));
        if needed == 0 {
            return 0;
        }
        if let Some(&known) = self.trips.get(&(stop, left, needed)) {
            return known;
        }
        let mut best = NEVER;
        for next in (0..self.stops.len()).filter(|next| left & (1 << next) != 0) {
            let leg = self.distance(cell, self.stops[next].0);
            if leg < best {
                best = best.min(leg.saturating_add(self.rest_of_trip(next, left, needed)));
            }
        }
        self.trips.insert((stop, left, needed), best);
        best
    }

    fn field(&mut self, goal: CellPos) -> Field {
        if let Some(field) = self.fields.get(&goal) {
            return field.clone();
        }
        if self.fields.len() * self.grid.size().area() > MAX_FIELD_CELLS {
            self.fields.clear();
        }
        let field = self.search_backwards_from(goal);
        self.fields.insert(goal, field.clone());
        field
    }

    /// Dijkstra's algorithm against the direction of travel, since gates and mud make the way there and back differ.
    fn search_backwards_from(&self, goal: CellPos) -> Field {
        let size = self.grid.size();
        let mut ticks = vec![NEVER; size.area()];
        let mut open = BinaryHeap::from([Reverse((0, size.index(goal)))]);
        while let Some(Reverse((cost, index))) = open.pop() {
            if cost >= ticks[index] {
                continue;
            }
            ticks[index] = cost;
            let entrance = self.fixtures.twin(size.pos(index)).unwrap_or(size.pos(index));
            for dir in Dir::ALL {
                let from = entrance.step(dir.opposite());
                let can_step = |&state: &WalkerState| self.fixtures.step(&self.grid, from, state, dir).is_some();
                if self.walker_states.iter().any(can_step) {
                    open.push(Reverse((cost + u32::from(self.grid.cost(entrance)), size.index(from))));
                }
            }
        }
        ticks.into()
    }
}

/// The fewest further points with which the player could win. Unless `is_all_on_board`, it is only what the goal asks.
fn points_needed(world: &World, is_all_on_board: bool) -> u32 {
    let (game, treasure) = (world.resource::<Game>(), world.resource::<TreasureIndex>());
    let score_of = |&agent: &Entity| i64::from(world.get::<Score>(agent).map_or(0, |score| score.0));
    let scores: Vec<_> = world.resource::<Seats>().iter().map(score_of).collect();
    let Some((&own, rivals)) = scores.split_last() else { return 0 };
    let for_goal = game.level().settings.goal.score.map(|goal| i64::from(goal) - own);

    // When the treasure runs out the player must lead, even if the rivals have shared the rest evenly.
    let on_board: i64 = treasure.cells().map(|cell| i64::from(treasure.value(cell))).sum();
    let count = rivals.len() as i64;
    let over_leader = rivals.iter().max().map_or(0, |leader| leader + 1 - own);
    let over_even_share = (rivals.iter().sum::<i64>() + on_board - count * (own - 1) + count).div_euclid(count + 1);
    let for_lead = over_leader.max(over_even_share);

    let needed = match for_goal {
        Some(for_goal) if !is_all_on_board => for_goal,
        _ => for_goal.map_or(for_lead, |for_goal| for_goal.min(for_lead)),
    };
    needed.clamp(0, u32::MAX.into()) as u32
}
