//! Large neighbourhood search (Li, Chen, Harabor, Stuckey and Koenig, 2021): improves a plan bit by bit.
//!
//! Each round takes the paths of a few agents who are in each other's way out of the plan, and plans
//! them again one after another. The new paths are kept unless they cost more.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    Plan, Problem,
    pibt::Guide,
    sipp::{Sipp, Timetable},
};
use crate::generate::{GameRng, random_below};

/// The sizes of neighbourhood. The one that has lately saved most for its work is tried most.
const SIZES: [usize; 5] = [1, 2, 4, 8, 16];
/// The share of rounds that try any size.
const EXPLORING: f64 = 0.1;
/// How much of a size's record is kept each time that it is tried.
const MEMORY: f64 = 0.99;

struct Improver<'a> {
    problem: &'a Problem,
    plan: Plan,
    timetable: Timetable,
    sipp: Sipp,
    rng: &'a mut GameRng,
}

/// Runs rounds for as long as `keep_going`, or until no agent loses any time. Every agent must have to arrive.
pub fn improve(problem: &Problem, plan: Plan, rng: &mut GameRng, mut keep_going: impl FnMut() -> bool) -> Plan {
    let mut timetable = Timetable::new(problem.cells.len());
    plan.0.iter().enumerate().for_each(|(agent, path)| timetable.add(agent, path));
    let mut improver = Improver { problem, plan, timetable, sipp: Sipp::default(), rng };

    // For each size, the steps that it has saved and the work that it has taken.
    let mut records = [(1.0, 1.0); SIZES.len()];
    while keep_going()
        && let Some(agent) = improver.pick_delayed_agent()
    {
        let rate = |&size: &usize| -> f64 { records[size].0 / records[size].1 };
        let best = (0..SIZES.len()).max_by(|a, b| rate(a).total_cmp(&rate(b)));
        let size = best.filter(|_| !improver.rng.random_bool(EXPLORING));
        let size = size.unwrap_or_else(|| random_below(improver.rng, SIZES.len()));

        let work_before = improver.sipp.work;
        let group = improver.neighbourhood(agent, SIZES[size]);
        let saved = improver.plan_again(&group);
        let work =
            improver.sipp.work - work_before + group.iter().map(|&agent| u64::from(improver.cost(agent))).sum::<u64>();
        records[size] = (records[size].0 * MEMORY + f64::from(saved), records[size].1 * MEMORY + work as f64);
    }
    improver.plan
}

impl Improver<'_> {
    fn cost(&self, agent: usize) -> u32 {
        self.plan.0[agent].len() as u32 - 1
    }

    fn delay(&self, agent: usize) -> u32 {
        self.cost(agent) - self.problem.lone_cost(agent)
    }

    /// The more time an agent loses, the likelier it is.
    fn pick_delayed_agent(&mut self) -> Option<usize> {
        let agents = 0..self.plan.0.len();
        let total: u64 = agents.clone().map(|agent| u64::from(self.delay(agent))).sum();
        let mut left = (total > 0).then(|| self.rng.random_range(0..total))?;
        agents.into_iter().find(|&agent| left.checked_sub(self.delay(agent).into()).map(|rest| left = rest).is_none())
    }

    /// An agent, and others who keep it or each other from arriving sooner.
    fn neighbourhood(&mut self, first: usize, size: usize) -> Vec<usize> {
        let mut group = vec![first];
        for _ in 0..size * 2 {
            let agent = if self.rng.random() { first } else { group[random_below(self.rng, group.len())] };
            for other in self.agents_in_the_way(agent, size) {
                if group.len() < size && !group.contains(&other) {
                    group.push(other);
                }
            }
            if group.len() == size {
                break;
            }
        }
        group
    }

    /// The last to cross an agent's goal, if it waits for them, or else those whom it would meet on a shortest way.
    fn agents_in_the_way(&mut self, agent: usize, most: usize) -> Vec<usize> {
        let (problem, path) = (self.problem, &self.plan.0[agent]);
        let others_on = |vertex| self.timetable.stays(vertex).iter().filter(|stay| stay.agent as usize != agent);
        let last_visitors = || others_on(problem.goals[agent]).rev();
        if last_visitors().next().is_some_and(|last| last.until + 2 >= self.cost(agent)) && self.rng.random_bool(0.8) {
            let count = 1 + random_below(self.rng, most);
            return last_visitors().take(count).map(|stay| stay.agent as usize).collect();
        }

        let mut time = random_below(self.rng, path.len()) as u32;
        let (mut vertex, mut met) = (path[time as usize], Vec::new());
        while met.len() < most {
            let is_closer = |&next: &u32| problem.distance(agent, next) < problem.distance(agent, vertex);
            let closer: super::Neighbours = problem.steps(agent, vertex).iter().copied().filter(is_closer).collect();
            let Some(&next) = closer.choose(self.rng) else { break };
            (vertex, time) = (next, time + 1);
            met.extend(
                others_on(vertex)
                    .filter(|stay| stay.from <= time && time <= stay.until)
                    .map(|stay| stay.agent as usize),
            );
        }
        met
    }

    /// Returns the steps that were saved.
    fn plan_again(&mut self, group: &[usize]) -> u32 {
        let mut group = group.to_vec();
        if self.rng.random() {
            rand::seq::SliceRandom::shuffle(&mut group[..], self.rng);
        }
        for &agent in &group {
            self.timetable.remove(agent, &self.plan.0[agent]);
        }

        // Together they may lose no more time than they did.
        let mut spare: u32 = group.iter().map(|&agent| self.delay(agent)).sum();
        let mut paths = Vec::new();
        for &agent in &group {
            let latest = self.problem.lone_cost(agent) + spare;
            let Some(path) = self.sipp.find(self.problem, &self.timetable, agent, latest) else { break };
            spare = latest - (path.len() as u32 - 1);
            self.timetable.add(agent, &path);
            paths.push(path);
        }

        if paths.len() == group.len() {
            group.into_iter().zip(paths).for_each(|(agent, path)| self.plan.0[agent] = path);
            return spare;
        }
        group.iter().zip(&paths).for_each(|(&agent, path)| self.timetable.remove(agent, path));
        group.iter().for_each(|&agent| self.timetable.add(agent, &self.plan.0[agent]));
        0
    }
}
