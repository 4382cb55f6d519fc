//! LaCAM (Okumura, 2023): a depth-first search over configurations, each of which says where everyone is.
//!
//! A configuration has far too many successors to list. So each visit asks [`Pibt`] for one, and each
//! further visit first fixes the steps of a few agents in a new way. Given time, it tries them all.

use std::{cmp::Reverse, collections::HashMap, rc::Rc};

use super::{
    Plan, Problem, Vertex,
    pibt::{Guide, Pibt},
};
use crate::generate::GameRng;

/// The most agents times configurations in one search, at eight bytes each. A configuration counts for
/// this many agents more, for its upkeep.
const MAX_STORED: usize = 1 << 25;
const UPKEEP: usize = 24;
/// The visits that a first search is given, and more for each step of the longest trip.
const LEAST_PATIENCE: u64 = 2000;
const PATIENCE_PER_STEP: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPlan {
    /// Every configuration that can be reached was tried.
    Impossible,
    GaveUp,
}

struct SearchNode {
    positions: Rc<[Vertex]>,
    parent: Option<usize>,
    /// The agents by priority. Those who have been away from their goals longest come first.
    order: Vec<u32>,
    /// For the first agents of the order, which of their options the next visit fixes. It is `None` after the last.
    constraints: Option<Vec<u8>>,
}

impl SearchNode {
    /// An agent's options are its steps, and then to stay.
    fn option(&self, problem: &Problem, agent: usize, number: u8) -> Option<Vertex> {
        let here = self.positions[agent];
        problem.steps(agent, here).iter().copied().chain([here]).nth(number.into())
    }

    /// Takes this visit's constraints. They count up like an odometer that gains a wheel when it runs over.
    fn next_constraints(&mut self, problem: &Problem) -> Option<Vec<u8>> {
        let current = self.constraints.take()?;
        let has_more = |&wheel: &usize| self.option(problem, self.order[wheel] as usize, current[wheel] + 1).is_some();
        self.constraints = match (0..current.len()).rfind(has_more) {
            Some(wheel) => {
                let mut next = current.clone();
                next[wheel] += 1;
                next[wheel + 1..].fill(0);
                Some(next)
            }
            None => (current.len() < self.order.len()).then(|| vec![0; current.len() + 1]),
        };
        Some(current)
    }
}

/// `keep_going` is asked before each visit.
///
/// A few searches take a wrong turn and then far longer than the rest, so one that is slow starts again
/// with other random choices and twice the patience.
pub fn solve(problem: &Problem, rng: &mut GameRng, mut keep_going: impl FnMut() -> bool) -> Result<Plan, NoPlan> {
    let required = (0..problem.starts.len()).filter(|&agent| problem.must_arrive[agent]);
    let longest_trip = required.map(|agent| problem.lone_cost(agent)).max().unwrap_or(0);
    let mut patience = LEAST_PATIENCE + PATIENCE_PER_STEP * u64::from(longest_trip);
    while keep_going() {
        let mut visits = 0..patience;
        match search(problem, rng, || visits.next().is_some() && keep_going()) {
            Err(NoPlan::GaveUp) => patience = patience.saturating_mul(2),
            answer => return answer,
        }
    }
    Err(NoPlan::GaveUp)
}

fn search(problem: &Problem, rng: &mut GameRng, mut keep_going: impl FnMut() -> bool) -> Result<Plan, NoPlan> {
    let mut first_order: Vec<_> = (0..problem.starts.len() as u32).collect();
    first_order
        .sort_by_key(|&agent| (!problem.must_arrive[agent as usize], Reverse(problem.lone_cost(agent as usize))));
    let positions: Rc<[Vertex]> = problem.starts.as_slice().into();
    let mut known = HashMap::from([(positions.clone(), 0)]);
    let mut nodes =
        vec![SearchNode { positions, parent: None, order: first_order.clone(), constraints: Some(Vec::new()) }];
    let (mut stack, mut pibt) = (vec![0], Pibt::default());

    while let Some(&index) = stack.last() {
        let is_full = nodes.len() * (first_order.len() + UPKEEP) > MAX_STORED;
        let node = &mut nodes[index];
        let has_arrived = |agent: usize| !problem.must_arrive[agent] || node.positions[agent] == problem.goals[agent];
        if (0..first_order.len()).all(has_arrived) {
            return Ok(trace_back(&nodes, index));
        } else if is_full || !keep_going() {
            return Err(NoPlan::GaveUp);
        }
        let Some(constraints) = node.next_constraints(problem) else {
            stack.pop();
            continue;
        };
        if !generate_successor(node, &constraints, problem, &mut pibt, rng) {
            continue;
        }

        let positions = pibt.destinations();
        if let Some(&seen) = known.get(positions) {
            stack.push(seen);
            continue;
        }
        let is_home = |&agent: &u32| positions[agent as usize] == problem.goals[agent as usize];
        let away = node.order.iter().copied().filter(|agent| !is_home(agent));
        let order = away.chain(first_order.iter().copied().filter(is_home)).collect();
        let positions: Rc<[Vertex]> = positions.into();
        known.insert(positions.clone(), nodes.len());
        stack.push(nodes.len());
        nodes.push(SearchNode { positions, parent: Some(index), order, constraints: Some(Vec::new()) });
    }
    Err(NoPlan::Impossible)
}

/// Leaves the successor in `pibt`, and says whether there is one under these constraints.
fn generate_successor(
    node: &SearchNode,
    constraints: &[u8],
    problem: &Problem,
    pibt: &mut Pibt,
    rng: &mut GameRng,
) -> bool {
    pibt.begin(problem.cells.len(), node.positions.iter().copied());
    let order = || node.order.iter().map(|&agent| agent as usize);
    let fix_step = |(agent, &number)| node.option(problem, agent, number).is_some_and(|to| pibt.reserve(agent, to));
    order().zip(constraints).all(fix_step) && order().all(|agent| pibt.settle(agent, problem, rng))
}

fn trace_back(nodes: &[SearchNode], last: usize) -> Plan {
    let ancestors = std::iter::successors(Some(last), |&index| nodes[index].parent);
    let mut configurations: Vec<_> = ancestors.map(|index| &*nodes[index].positions).collect();
    configurations.reverse();
    Plan::of_configurations(&configurations)
}
