//! Bidirectional A*: searches from each end in turn, until neither can beat the best meeting so far.

use super::{AlgorithmInfo, Pseudocode, PseudocodeStep, astar};
use crate::{
    language::tr,
    search::{
        Cost, Outcome, Problem, Searcher,
        frontier::{Frontier, Node, QueueOrder},
        steps::{each_step, step_cost},
        trace::Tracer,
    },
};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-bidirectional"),
    queue_order: QueueOrder::LowestF,
    uses_heuristic: true,
    // The backward half cannot know which keys a walker will hold at the goal.
    handles_fixtures: false,
    caveat: astar::overestimates,
    prepare: None,
    pseudocode: Pseudocode::BestFirstWith(&[
        (PseudocodeStep::Begin, || tr!("search-code-both-begin")),
        (PseudocodeStep::Take, || tr!("search-code-both-take")),
        (PseudocodeStep::Goal, || tr!("search-code-both-goal")),
    ]),
};

/// A node that both halves have reached, and the cost of the path through it.
#[derive(Clone, Copy)]
struct Meeting {
    node: Node,
    cost: Cost,
}

pub(super) fn search(searcher: &mut Searcher, problem: &Problem, tracer: &mut impl Tracer) -> Outcome {
    let (grid, options) = (problem.map.grid, problem.options);
    let (from, to) = (problem.start.cell, problem.goal);
    let mut forward = Frontier::new(&mut searcher.forward, grid.size(), INFO.queue_order, options.estimator(to));
    let mut backward = Frontier::new(&mut searcher.backward, grid.size(), INFO.queue_order, options.estimator(from));
    backward.is_backward = true;
    forward.start(from.into(), tracer);
    backward.start(to.into(), tracer);

    let mut best = (from == to).then_some(Meeting { node: from.into(), cost: Cost::ZERO });
    let mut reached_by_both = usize::from(from == to);
    let (mut this_side, mut other_side) = (&mut forward, &mut backward);
    while let (Some(a), Some(b)) = (this_side.peek(), other_side.peek()) {
        if best.is_some_and(|meeting| meeting.cost.0 <= a.rank().max(b.rank())) {
            break;
        }
        let Some((node, g)) = this_side.pop(tracer) else { break };
        each_step(grid, node.cell(), options.moves, |cell, length| {
            // Walked forwards, a backward step enters the cell that it leaves.
            let entered = if this_side.is_backward { node.cell() } else { cell };
            let next = Node::from(cell);
            let is_new = this_side.g(next).is_none();
            this_side.offer(next, node, g + step_cost(grid, entered, length), tracer);

            if let (Some(here), Some(rest)) = (this_side.g(next), other_side.g(next)) {
                reached_by_both += usize::from(is_new);
                if best.is_none_or(|meeting| here + rest < meeting.cost) {
                    best = Some(Meeting { node: next, cost: here + rest });
                }
            }
        });
        std::mem::swap(&mut this_side, &mut other_side);
    }

    let mut path = Vec::new();
    if let Some(Meeting { node, .. }) = best {
        path = forward.path_to(node);
        path.extend(backward.path_to(node).into_iter().rev().skip(1));
    }
    Outcome {
        path,
        analysed: forward.reached + backward.reached - reached_by_both - 1,
        expanded: forward.expanded + backward.expanded,
        ..Outcome::default()
    }
}
