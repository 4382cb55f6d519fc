//! `planner` goes for the first stop of the cheapest trip through the nearest few treasures.

use super::{Choice, Rival};
use crate::{grid::CellPos, language::tr, search::Start};

pub(super) static RIVAL: Rival =
    Rival { candidates: 6, choose, ..Rival::new("planner", |name| tr!("game-rule-planner", name = name)) };

/// The cost of a leg that cannot be walked, such as one against a one-way gate.
const NO_WAY: u64 = 1 << 32;

fn choose(Choice { candidates: stops, map, start, searcher, .. }: Choice) -> Option<CellPos> {
    let is_stop = |cell| stops.iter().any(|stop| stop.cell == cell);
    let mut legs = Vec::new();
    for from in stops {
        let reached = searcher.nearest_goals(map, Start { cell: from.cell, ..start }, stops.len(), is_stop);
        let cost_to = |cell| reached.iter().find(|goal| goal.cell == cell).map_or(NO_WAY, |goal| goal.ticks.into());
        legs.push(stops.iter().map(|to| cost_to(to.cell)).collect());
    }

    let trip_cost = |&first: &usize| u64::from(stops[first].ticks) + rest_of_trip(&legs, first, 1 << first);
    (0..stops.len()).min_by_key(trip_cost).map(|first| stops[first].cell)
}

/// The cost of the cheapest way from stop `at` through every stop whose bit is not set in `visited`.
fn rest_of_trip(legs: &[Vec<u64>], at: usize, visited: u32) -> u64 {
    (0..legs.len())
        .filter(|next| visited & (1 << next) == 0)
        .map(|next| legs[at][next] + rest_of_trip(legs, next, visited | (1 << next)))
        .min()
        .unwrap_or(0)
}
