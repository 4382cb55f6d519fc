//! The one loop behind A*, Dijkstra, breadth-first, depth-first, greedy and jump point search.
//!
//! They differ only in the order of their queue and in the successors of a node. Among fixtures a
//! node is a cell together with the walker's state there, so a route may fetch a key or step on a
//! plate first, and is still the cheapest.

use super::{
    Cost, Outcome, Problem, SearchMap, Searcher,
    frontier::{Frontier, Node, Scratch},
    steps::{each_step, step_cost},
    trace::Tracer,
};
use crate::grid::{CellPos, Dir};

/// Takes nodes until one is a goal, which it gives with its cost. `expand` offers a node's successors.
#[inline]
pub(super) fn run<H: Fn(CellPos) -> Cost, T: Tracer>(
    frontier: &mut Frontier<H>,
    mut is_goal: impl FnMut(CellPos, Cost) -> bool,
    mut expand: impl FnMut(&mut Frontier<H>, Node, Cost, &mut T),
    tracer: &mut T,
) -> Option<(Node, Cost)> {
    while let Some((node, g)) = frontier.pop(tracer) {
        if is_goal(node.cell(), g) {
            return Some((node, g));
        }
        expand(frontier, node, g, tracer);
    }
    None
}

/// Searches from neighbour to neighbour for the problem's goal, in its algorithm's order.
pub(super) fn search(searcher: &mut Searcher, problem: &Problem, tracer: &mut impl Tracer) -> Outcome {
    search_until(&mut searcher.forward, problem, |cell, _| cell == problem.goal, tracer)
}

pub(super) fn search_until<T: Tracer>(
    scratch: &mut Scratch,
    problem: &Problem,
    is_goal: impl FnMut(CellPos, Cost) -> bool,
    tracer: &mut T,
) -> Outcome {
    let Problem { map, start, goal, options } = *problem;
    let (grid, order) = (map.grid, options.algorithm.info().queue_order);

    if map.has_only_walls_and_mud() {
        let mut frontier = Frontier::new(scratch, grid.size(), order, options.estimator(goal));
        frontier.start(start.cell.into(), tracer);
        let expand = |frontier: &mut Frontier<_>, node: Node, g: Cost, tracer: &mut T| {
            each_step(grid, node.cell(), options.moves, |next, length| {
                frontier.offer(next.into(), node, g + step_cost(grid, next, length), tracer);
            });
        };
        let end = run(&mut frontier, is_goal, expand, tracer);
        return frontier.outcome(end);
    }

    let estimate = options.estimator_with_portals(goal, map.fixtures.portals().collect());
    let mut frontier = Frontier::new(scratch, grid.size(), order, estimate);
    frontier.add_layer(start.state);
    frontier.start(Node::new(start.cell, start.state), tracer);
    let expand = |frontier: &mut Frontier<_>, node: Node, g: Cost, tracer: &mut T| {
        map.each_successor(node, |next, ticks| {
            frontier.add_layer(next.state());
            frontier.offer(next, node, g + Cost::STRAIGHT * ticks, tracer);
        });
    };
    let end = run(&mut frontier, is_goal, expand, tracer);

    let mut outcome = frontier.outcome(None);
    if let Some((node, cost)) = end {
        outcome.cost = Some(cost);
        write_path_among_fixtures(map, &frontier.nodes_to(node), &mut outcome);
    }
    outcome
}

/// A step into a portal ends on its twin, and the path lists both.
fn write_path_among_fixtures(map: SearchMap, nodes: &[Node], outcome: &mut Outcome) {
    outcome.path.push(nodes[0].cell());
    for &[from, to] in nodes.array_windows() {
        let leads_there = |&dir: &Dir| map.step(from.cell(), from.state(), dir) == Some((to.cell(), to.state()));
        let dir = Dir::ALL.into_iter().find(leads_there).expect("a node is one step from its parent");
        let entered = from.cell().step(dir);
        if entered != to.cell() {
            outcome.portals.push(outcome.path.len());
            outcome.path.push(entered);
        }
        outcome.path.push(to.cell());
    }
}
