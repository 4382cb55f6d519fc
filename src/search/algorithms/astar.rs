//! A*: takes the cell with the lowest f, which is the cost so far plus an estimate of the rest.

use super::{AlgorithmInfo, Pseudocode};
use crate::{
    grid::Grid,
    language::tr,
    search::{Heuristic, Moves, Options, Outcome, Problem, Searcher, best_first, frontier::QueueOrder, trace::Tracer},
};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-astar"),
    queue_order: QueueOrder::LowestF,
    uses_heuristic: true,
    handles_fixtures: true,
    caveat: overestimates,
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};

pub(super) fn search<T: Tracer>(searcher: &mut Searcher, problem: &Problem, tracer: &mut T) -> Outcome {
    let Problem { map, start, goal, options } = *problem;
    // The tuned loop takes the same cells in the same order, but cannot report its steps.
    let may_use_tuned_loop = options.is_textbook() && map.has_only_walls_and_mud() && !T::IS_LISTENING;
    if may_use_tuned_loop && options.moves == Moves::Four {
        searcher.textbook.find::<false>(map.grid, start.cell, goal)
    } else if may_use_tuned_loop && !map.grid.has_terrain() {
        searcher.textbook.find::<true>(map.grid, start.cell, goal)
    } else {
        best_first::search(searcher, problem, tracer)
    }
}

/// A* finds the cheapest path for as long as its heuristic never overestimates.
pub(super) fn overestimates(options: &Options, _: &Grid) -> Option<&'static str> {
    let heuristic = options.heuristic();
    if heuristic == Heuristic::Zero {
        None
    } else if options.weight_percent() > 100 {
        Some(tr!("search-caveat-weight"))
    } else if heuristic == Heuristic::Manhattan && options.moves == Moves::Eight && options.weight_percent() > 70 {
        Some(tr!("search-caveat-manhattan"))
    } else {
        None
    }
}
