//! Answers the rivals' questions about which treasure is near, and shares the work between them.
//!
//! A question is answered by a flood from the rival, which stops as soon as it can. Once the floods
//! for one kind of question have cost as much as the whole board, a field answers the rest, and
//! later rounds mend that field. Both give the same answer, so snapshots leave all of this out.

use std::ops::ControlFlow::{Break, Continue};

use bevy::platform::collections::HashMap;

use crate::{
    grid::{CellPos, Fixtures, StateSet, WalkerState},
    search::{Flood, NearestField, ReachedGoal, SearchMap, Start},
    sim::board::TreasureIndex,
};

/// The most nodes in all fields together, at eight bytes each.
const MAX_FIELD_NODES: usize = 1 << 24;
/// A field is dropped once this many rounds have not used it.
const FIELD_LIFETIME: u64 = 32;
/// The most distances between treasures that are remembered.
const MAX_LEGS: usize = 1 << 19;

/// The treasure that a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::sim::navigation) enum Wanted {
    Any,
    Worth(u32),
    At(CellPos),
}

impl Wanted {
    fn matches(self, cell: CellPos, treasure: &TreasureIndex) -> bool {
        treasure.has(cell)
            && match self {
                Self::Any => true,
                Self::Worth(value) => treasure.value(cell) == value,
                Self::At(wanted) => cell == wanted,
            }
    }
}

type Question = (Wanted, StateSet);

/// What [`TreasureFinder`] keeps from one round of choices to the next.
#[derive(Debug, Default)]
pub(in crate::sim::navigation) struct FinderMemory {
    flood: Flood,
    round: u64,
    about_map: MapMemory,
}

/// All that holds until the map changes.
#[derive(Debug, Default)]
struct MapMemory {
    grid_stamp: Option<u64>,
    fixtures: Fixtures,
    blocked: Vec<CellPos>,
    states_from: [Option<StateSet>; WalkerState::COUNT],
    /// Each has the round in which it was last mended.
    fields: HashMap<Question, (u64, NearestField)>,
    /// The ticks from one treasure to another, if there is a way.
    legs: HashMap<(Start, CellPos), Option<u32>>,
}

/// The treasure nearest to a start, as far as anyone has looked.
#[derive(Debug, Default)]
struct NearestList {
    goals: Vec<ReachedGoal>,
    is_complete: bool,
}

/// One round of choices, in which neither the map nor the treasure changes.
pub(in crate::sim::navigation) struct TreasureFinder<'a> {
    memory: &'a mut FinderMemory,
    map: SearchMap<'a>,
    pub treasure: &'a TreasureIndex,
    lists: HashMap<Start, NearestList>,
    flooded_nodes: HashMap<Question, usize>,
    /// The values that treasure has, highest first.
    values: Option<Vec<u32>>,
}

impl<'a> TreasureFinder<'a> {
    pub fn new(memory: &'a mut FinderMemory, map: SearchMap<'a>, treasure: &'a TreasureIndex) -> Self {
        memory.round += 1;
        let (known, grid_stamp) = (&mut memory.about_map, Some(map.grid.stamp()));
        if known.grid_stamp != grid_stamp || known.fixtures != *map.fixtures || known.blocked != map.blocked {
            let (fixtures, blocked) = (map.fixtures.clone(), map.blocked.to_vec());
            *known = MapMemory { grid_stamp, fixtures, blocked, ..MapMemory::default() };
        }
        known.fields.retain(|_, (mended_in, _)| *mended_in + FIELD_LIFETIME > memory.round);
        if known.legs.len() > MAX_LEGS {
            known.legs.clear();
        }
        Self { memory, map, treasure, lists: HashMap::new(), flooded_nodes: HashMap::new(), values: None }
    }

    /// The field of all treasure, on a board with no fixtures.
    pub fn field(&mut self) -> &NearestField {
        self.mended_field((Wanted::Any, StateSet::only(WalkerState::default())))
    }

    pub fn nearest(&mut self, start: Start, wanted: Wanted) -> Option<CellPos> {
        if let Some(list) = self.lists.get(&start).filter(|_| wanted == Wanted::Any) {
            return list.goals.first().map(|goal| goal.cell);
        }
        let (map, treasure) = (self.map, self.treasure);
        let known_states = &mut self.memory.about_map.states_from[start.state.index()];
        let question = (wanted, *known_states.get_or_insert_with(|| map.fixtures.states_from(start.state)));
        if self.is_worth_a_field(question) {
            return self.mended_field(question).nearest(start).map(|goal| goal.cell);
        }

        let mut nearest = None;
        let work = self.memory.flood.visit_goals(
            map,
            start,
            |cell| wanted.matches(cell, treasure),
            |goal| {
                nearest = Some(goal.cell);
                Break(())
            },
        );
        *self.flooded_nodes.entry(question).or_default() += work;
        nearest
    }

    /// The nearest of the treasure that is worth most, among all that can be reached.
    pub fn richest(&mut self, start: Start) -> Option<CellPos> {
        let values = self.values.take().unwrap_or_else(|| {
            let mut values: Vec<_> = self.treasure.cells().map(|cell| self.treasure.value(cell)).collect();
            values.sort_unstable_by(|a, b| b.cmp(a));
            values.dedup();
            values
        });
        let richest = values.iter().find_map(|&value| self.nearest(start, Wanted::Worth(value)));
        self.values = Some(values);
        richest
    }

    /// The nearest treasures in order, up to `most` of them or up to the first for which `is_last` holds.
    pub fn nearest_until(&mut self, start: Start, most: usize, is_last: impl Fn(CellPos) -> bool) -> &[ReachedGoal] {
        let (treasure, most) = (self.treasure, most.min(self.treasure.cells().len()));
        let list = self.lists.entry(start).or_default();
        let length_in = |goals: &[ReachedGoal]| {
            goals.iter().take(most).position(|goal| is_last(goal.cell)).map_or(most, |last| last + 1)
        };

        if !list.is_complete && list.goals.len() < length_in(&list.goals) {
            *list = NearestList { goals: Vec::new(), is_complete: true };
            let add_goal = |goal: ReachedGoal| {
                list.goals.push(goal);
                list.is_complete = list.goals.len() < most && !is_last(goal.cell);
                if list.is_complete { Continue(()) } else { Break(()) }
            };
            self.memory.flood.visit_goals(self.map, start, |cell| treasure.has(cell), add_goal);
        }
        &list.goals[..length_in(&list.goals).min(list.goals.len())]
    }

    /// The ticks from each of some treasures to each, row by row, where there is a way.
    pub fn legs(&mut self, state: WalkerState, stops: &[CellPos]) -> impl Iterator<Item = Option<u32>> {
        let FinderMemory { flood, about_map: MapMemory { legs, .. }, .. } = &mut *self.memory;
        let (map, treasure) = (self.map, self.treasure);
        let leg = move |from: CellPos, to: CellPos| (Start { cell: from, state }, to);
        let cost = |cell| u32::from(map.grid.cost(cell));
        loop {
            let unknown_from =
                |&from: &CellPos| (stops.iter().filter(|&&to| !legs.contains_key(&leg(from, to))).count(), from);
            // A new treasure goes first, since its one flood may give the legs back to it as well.
            let Some((mut left @ 1.., from)) = stops.iter().map(unknown_from).max_by_key(|&(count, _)| count) else {
                break;
            };
            let note_leg = |ReachedGoal { cell, ticks }| {
                left -= usize::from(legs.insert(leg(from, cell), Some(ticks)).is_none() && stops.contains(&cell));
                if map.has_only_walls_and_mud() && cell != from {
                    legs.insert(leg(cell, from), Some(ticks + cost(from) - cost(cell)));
                }
                if left == 0 { Break(()) } else { Continue(()) }
            };
            flood.visit_goals(map, Start { cell: from, state }, |cell| treasure.has(cell), note_leg);
            stops.iter().for_each(|&to| _ = legs.entry(leg(from, to)).or_insert(None));
        }
        let legs = &*legs;
        stops.iter().flat_map(move |&from| stops.iter().map(move |&to| legs[&leg(from, to)]))
    }

    fn is_worth_a_field(&self, question: Question) -> bool {
        let fields = &self.memory.about_map.fields;
        let nodes = |&(_, states): &Question| self.map.grid.size().area() * states.count();
        fields.contains_key(&question)
            || (self.flooded_nodes.get(&question).is_some_and(|&flooded| flooded > nodes(&question))
                && fields.keys().chain([&question]).map(nodes).sum::<usize>() <= MAX_FIELD_NODES)
    }

    fn mended_field(&mut self, question @ (wanted, states): Question) -> &NearestField {
        let (round, fields) = (self.memory.round, &mut self.memory.about_map.fields);
        let (mended_in, field) =
            fields.entry(question).or_insert_with(|| (0, NearestField::new(self.map.grid.size(), states)));
        if std::mem::replace(mended_in, round) != round {
            field.set_goals(self.map, self.treasure.cells().filter(|&cell| wanted.matches(cell, self.treasure)));
        }
        field
    }
}
