//! `planner` goes for the first stop of the cheapest trip through the nearest few treasures.

use super::{Choice, Rival};
use crate::{grid::CellPos, language::tr};

pub(super) static RIVAL: Rival =
    Rival { choose, ..Rival::new("planner", |name| tr!("game-rule-planner", name = name)) };

const MAX_STOPS: usize = 6;
/// The cost of a leg that cannot be walked, such as one against a one-way gate.
const NO_WAY: u64 = 1 << 32;

fn choose(Choice { start, finder, .. }: Choice) -> Option<CellPos> {
    let stops = finder.nearest_until(start, MAX_STOPS, |_| false).to_vec();
    let cells: Vec<_> = stops.iter().map(|stop| stop.cell).collect();
    let legs: Vec<_> = finder.legs(start.state, &cells).map(|ticks| ticks.map_or(NO_WAY, u64::from)).collect();

    // This is Held and Karp's table: for each set of stops left to visit, the cheapest trip from each stop.
    let all_stops = (1 << stops.len()) - 1;
    let mut trips = [[0; MAX_STOPS]; 1 << MAX_STOPS];
    for left in 1..all_stops {
        for at in 0..stops.len() {
            let next_stops = (0..stops.len()).filter(|next| left >> next & 1 == 1);
            let cheapest = next_stops.map(|next| legs[at * stops.len() + next] + trips[left ^ 1 << next][next]).min();
            trips[left][at] = cheapest.unwrap_or(0);
        }
    }

    let trip_cost = |&first: &usize| u64::from(stops[first].ticks) + trips[all_stops ^ 1 << first][first];
    (0..stops.len()).min_by_key(trip_cost).map(|first| cells[first])
}
