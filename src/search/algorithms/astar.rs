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
    // The tuned loop takes the same cells in the same order, but cannot report its steps.
    let may_use_tuned_loop = problem.options.is_textbook() && !T::IS_LISTENING;
    let tuned = may_use_tuned_loop.then(|| search_in_tuned_loop(searcher, problem)).flatten();
    tuned.unwrap_or_else(|| best_first::search(searcher, problem, tracer))
}

/// The tuned loop knows no fixtures, so among them its answer stands only if it cannot have met one.
fn search_in_tuned_loop(searcher: &mut Searcher, problem: &Problem) -> Option<Outcome> {
    let (map, from, to) = (problem.map, problem.start.cell, problem.goal);
    if problem.options.moves == Moves::Eight {
        return (!map.grid.has_terrain()).then(|| searcher.textbook.find::<true>(map.grid, from, to));
    } else if map.has_only_walls_and_mud() {
        return Some(searcher.textbook.find::<false>(map.grid, from, to));
    }
    let outcome = map
        .is_clear_between(from, to, from.manhattan(to))
        .then(|| searcher.textbook.find::<false>(map.grid, from, to))?;
    map.is_clear_between(from, to, outcome.cost?.ticks()).then_some(outcome)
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
