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
        tuned_jumps::TunedJumps,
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

fn prepare(searcher: &mut Searcher, grid: &Grid, moves: Moves) {
    match moves {
        Moves::Four => _ = tables_for(&mut searcher.jump_points, grid, JumpPoints::new),
        Moves::Eight => _ = tables_for(&mut searcher.tuned_jumps, grid, TunedJumps::new),
    }
}

/// Makes them, unless those that are kept are for this board.
fn tables_for<'a, T>(kept: &'a mut Option<(u64, T)>, grid: &Grid, make: fn(&Grid) -> T) -> &'a mut T {
    kept.take_if(|(stamp, _)| *stamp != grid.stamp());
    &mut kept.get_or_insert_with(|| (grid.stamp(), make(grid))).1
}

pub(super) fn search<T: Tracer>(searcher: &mut Searcher, problem: &Problem, tracer: &mut T) -> Outcome {
    let Problem { map, start, goal, options } = *problem;
    if map.grid.has_terrain() {
        return Outcome::refused(Refusal::UnevenCosts);
    }
    // Rivals move in four directions, and have to keep the very paths of the general loop.
    if options.moves == Moves::Eight && options.has_usual_heuristic() && !T::IS_LISTENING {
        return tables_for(&mut searcher.tuned_jumps, map.grid, TunedJumps::new).find(start.cell, goal);
    }
    let tables = tables_for(&mut searcher.jump_points, map.grid, JumpPoints::new);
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
