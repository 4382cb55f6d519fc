//! The wall follower, which has no open list: it walks with its left hand on the wall.

use std::collections::{HashMap, hash_map::Entry};

use super::{AlgorithmInfo, Pseudocode, PseudocodeStep};
use crate::{
    grid::{CellPos, Dir, WalkerState},
    language::tr,
    search::{
        Cost, Moves, Outcome, Problem, Refusal, Searcher,
        frontier::{Priority, QueueOrder},
        steps::step_cost,
        trace::{Offer, Tracer, Verdict},
    },
};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-wall-follower"),
    queue_order: QueueOrder::Newest,
    uses_heuristic: false,
    handles_fixtures: false,
    caveat: |_, _| Some(tr!("search-caveat-wall-follower")),
    prepare: None,
    pseudocode: Pseudocode::Own(&[
        (PseudocodeStep::Begin, 0, || tr!("search-code-wall-begin")),
        (PseudocodeStep::Loop, 0, || tr!("search-code-wall-loop")),
        (PseudocodeStep::Goal, 1, || tr!("search-code-wall-goal")),
        (PseudocodeStep::Take, 1, || tr!("search-code-wall-take")),
        (PseudocodeStep::Fail, 0, || tr!("search-code-wall-fail")),
        (PseudocodeStep::TraceBack, 0, || tr!("search-code-wall-trace-back")),
    ]),
};

/// Quarter turns clockwise: left, ahead, right, then back.
const LEFT_FIRST: &[usize] = &[3, 0, 1, 2];
const STRAIGHT_ON: &[usize] = &[0];

struct Visit {
    parent: CellPos,
    g: Cost,
    /// The headings on which the cell was left. Leaving the same way twice is a circle.
    left_by: u8,
}

pub(super) fn search(_: &mut Searcher, problem: &Problem, tracer: &mut impl Tracer) -> Outcome {
    if problem.options.moves == Moves::Eight {
        return Outcome::refused(Refusal::Diagonals);
    }
    let (grid, from, to) = (problem.map.grid, problem.start.cell, problem.goal);
    let mut visits = HashMap::from([(from, Visit { parent: from, g: Cost::ZERO, left_by: 0 })]);
    tracer.queued(offer(from, from, Cost::ZERO), Verdict::Opened);

    let mut outcome = Outcome::default();
    let (mut cell, mut heading) = (from, Dir::Up);
    let mut is_touching_wall = false;
    loop {
        tracer.taken(cell.into(), false);
        outcome.expanded += 1;
        if cell == to {
            // First visits form a tree, so the way back skips every dead end.
            let parent = |child: &CellPos| Some(visits[child].parent).filter(|parent| parent != child);
            outcome.path = std::iter::successors(Some(to), parent).collect();
            outcome.path.reverse();
            break;
        }

        if !is_touching_wall && let Some(wall) = Dir::ALL.into_iter().find(|&dir| !grid.can_step(cell, dir)) {
            heading = wall.turned(1);
            is_touching_wall = true;
        }
        let turns = if is_touching_wall { LEFT_FIRST } else { STRAIGHT_ON };
        let Some(dir) = turns.iter().map(|&turn| heading.turned(turn)).find(|&dir| grid.can_step(cell, dir)) else {
            break;
        };

        let here = visits.get_mut(&cell).expect("a cell is recorded before it is entered");
        if here.left_by & dir.bit() != 0 {
            outcome.refusal = Some(Refusal::Circled);
            break;
        }
        if is_touching_wall {
            here.left_by |= dir.bit();
        }

        let next = cell.step(dir);
        let g = here.g + step_cost(grid, next, Cost::STRAIGHT);
        if let Entry::Vacant(first) = visits.entry(next) {
            first.insert(Visit { parent: cell, g, left_by: 0 });
            tracer.queued(offer(next, cell, g), Verdict::Opened);
        } else {
            tracer.passed(next.into(), g, Verdict::Closed);
        }
        (cell, heading) = (next, dir);
    }
    outcome.analysed = visits.len() - 1;
    outcome
}

fn offer(cell: CellPos, parent: CellPos, g: Cost) -> Offer {
    Offer { cell, state: WalkerState::default(), parent, g, h: Cost::ZERO, priority: Priority::ONLY, backward: false }
}
