//! The prepared search: looks paths up in tables that [`Prepared`] makes once for a board.

use super::{AlgorithmInfo, Pseudocode};
use crate::{
    grid::Grid,
    language::tr,
    search::{Moves, Options, Outcome, Problem, Searcher, frontier::QueueOrder, prepared::Prepared, trace::Tracer},
};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-prepared"),
    queue_order: QueueOrder::LowestG,
    uses_heuristic: false,
    handles_fixtures: false,
    caveat: |_, _| None,
    prepare: Some(prepare),
    pseudocode: Pseudocode::Untraced,
};

fn prepare(searcher: &mut Searcher, grid: &Grid, moves: Moves) {
    let wanted = (grid.stamp(), moves);
    if searcher.prepared.as_ref().is_none_or(|(made_for, _)| *made_for != wanted) {
        searcher.prepared = Some((wanted, Prepared::new(grid, moves).into()));
    }
}

pub(super) fn search(searcher: &mut Searcher, problem: &Problem, _: &mut impl Tracer) -> Outcome {
    let Problem { map, start, goal, options } = *problem;
    prepare(searcher, map.grid, options.moves);
    let (_, tables) = searcher.prepared.as_ref().expect("they were just prepared");

    // The tables cannot answer on every kind of board, and A* finds an equally cheap path.
    tables.find(map.grid, start.cell, goal, &mut searcher.hierarchy).unwrap_or_else(|| {
        let textbook = Options { moves: options.moves, ..Options::default() };
        searcher.find(map.grid, start.cell, goal, textbook)
    })
}
