//! The wall follower, which has no open list: it walks with its left hand on the wall.

use std::collections::{HashMap, hash_map::Entry};

use super::{
    Cost, Outcome, Refusal,
    frontier::Priority,
    steps::entering,
    trace::{Offer, Tracer, Verdict},
};
use crate::grid::{CellPos, Dir, Grid};

struct Visit {
    parent: CellPos,
    g: Cost,
    /// The headings on which the cell was left. Leaving the same way twice is a circle.
    left_by: u8,
}

pub(super) fn follow(grid: &Grid, from: CellPos, to: CellPos, tracer: &mut impl Tracer) -> Outcome {
    let mut visits = HashMap::from([(from, Visit { parent: from, g: Cost::ZERO, left_by: 0 })]);
    let offer = |cell, parent, g| Offer { cell, parent, g, h: Cost::ZERO, priority: Priority::ONLY, backward: false };
    tracer.queued(offer(from, from, Cost::ZERO), Verdict::Opened);
    let mut outcome = Outcome::default();
    let (mut cell, mut heading, mut touching) = (from, Dir::Up, false);
    loop {
        tracer.taken(cell, false);
        outcome.expanded += 1;
        if cell == to {
            // First visits form a tree, so the way back skips every dead end.
            let back = std::iter::successors(Some(to), |at| Some(visits[at].parent).filter(|next| next != at));
            outcome.path = back.collect();
            outcome.path.reverse();
            break;
        }
        if !touching && let Some(wall) = Dir::ALL.into_iter().find(|&dir| !grid.can_step(cell, dir)) {
            (heading, touching) = (wall.turned(1), true);
        }
        let turns: &[usize] = if touching { &[3, 0, 1, 2] } else { &[0] };
        let Some(dir) = turns.iter().map(|&turn| heading.turned(turn)).find(|&dir| grid.can_step(cell, dir)) else {
            break;
        };
        let here = visits.get_mut(&cell).expect("a cell is recorded before it is entered");
        if here.left_by & dir.bit() != 0 {
            outcome.refusal = Some(Refusal::Circled);
            break;
        }
        here.left_by |= if touching { dir.bit() } else { 0 };
        let next = cell.step(dir);
        let g = here.g + entering(grid, next, Cost::STRAIGHT);
        if let Entry::Vacant(first) = visits.entry(next) {
            first.insert(Visit { parent: cell, g, left_by: 0 });
            tracer.queued(offer(next, cell, g), Verdict::Opened);
        } else {
            tracer.passed(next, g, Verdict::Closed);
        }
        (cell, heading) = (next, dir);
    }
    outcome.analysed = visits.len() - 1;
    outcome
}
