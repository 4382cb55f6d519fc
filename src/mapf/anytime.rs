//! The best plan that can be found in a span of time.

use super::{
    Plan, Problem,
    lacam::{self, NoPlan},
    lns,
};
use crate::generate::GameRng;

/// The share of the time in which first plans are drawn. On a crowded board they differ by more than
/// improving can make up.
const DRAWING_SHARE: f64 = 0.15;
const MAX_DRAWS: usize = 64;

/// `time_used` gives the share of the time that has gone. It may return sooner, if no plan could be better.
pub fn solve(problem: &Problem, rng: &mut GameRng, time_used: impl Fn() -> f64) -> Result<Plan, NoPlan> {
    let cost = |plan: &Plan| plan.costs().sum::<u64>();
    let first = lacam::solve(problem, rng, || time_used() < 1.0)?;
    let others = (1..MAX_DRAWS).map_while(|_| lacam::solve(problem, rng, || time_used() < DRAWING_SHARE).ok());
    let best = others.fold(first, |best, plan| std::cmp::min_by_key(best, plan, cost));
    Ok(lns::improve(problem, best, rng, || time_used() < 1.0))
}
