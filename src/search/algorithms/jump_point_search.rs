//! Jump point search: A* whose successors are the ends of straight runs, not neighbours.

use super::{AlgorithmInfo, Pseudocode, PseudocodeStep, astar};
use crate::{
    grid::Grid,
    language::tr,
    search::{
        Cost, Moves, Outcome, Problem, Refusal, Searcher, best_first,
        frontier::{Frontier, Node, QueueOrder},
        jump_points::{JumpPoints, JumpSuccessors},
        trace::Tracer,
    },
};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-jump-points"),
    queue_order: QueueOrder::LowestF,
    uses_heuristic: true,
    handles_fixtures: false,
    caveat: astar::overestimates,
    prepare: Some(prepare),
    pseudocode: Pseudocode::BestFirstWith(&[(PseudocodeStep::Each, || tr!("search-code-jump-each"))]),
};

fn prepare(searcher: &mut Searcher, grid: &Grid, _: Moves) {
    if searcher.jump_points.as_ref().is_none_or(|(stamp, _)| *stamp != grid.stamp()) {
        searcher.jump_points = Some((grid.stamp(), JumpPoints::new(grid)));
    }
}

pub(super) fn search<T: Tracer>(searcher: &mut Searcher, problem: &Problem, tracer: &mut T) -> Outcome {
    let Problem { map, start, goal, options } = *problem;
    if map.grid.has_terrain() {
        return Outcome::refused(Refusal::UnevenCosts);
    }
    prepare(searcher, map.grid, options.moves);
    let (_, tables) = searcher.jump_points.as_ref().expect("they were just prepared");
    let successors = JumpSuccessors::new(tables, goal, options.moves);

    let mut frontier = Frontier::new(&mut searcher.forward, map.grid.size(), INFO.queue_order, options.estimator(goal));
    frontier.start(start.cell.into(), tracer);
    let expand = |frontier: &mut Frontier<_>, node: Node, g: Cost, tracer: &mut T| {
        successors.each_jump(node.cell(), frontier.parent(node).cell(), |next, cost| {
            frontier.offer(next.into(), node, g + cost, tracer);
        });
    };
    let end = best_first::run(&mut frontier, |cell, _| cell == goal, expand, tracer);
    frontier.outcome(end)
}
