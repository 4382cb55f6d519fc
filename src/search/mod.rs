//! A* and its relatives over a [`Grid`].
//!
//! ```
//! use starhoard::{grid::CellPos, level::Level, search::{Options, Searcher}};
//!
//! let grid = Level::from_drawing("A~~$\n....")?.grid();
//! let found = Searcher::default().find(&grid, CellPos::new(0, 0), CellPos::new(3, 0), Options::default());
//! assert_eq!(found.actions().as_deref(), Some("drrru"), "the way round the mud is cheaper");
//! # Ok::<(), starhoard::level::LevelError>(())
//! ```

mod algorithms;
mod best_first;
mod bucket_ring;
mod cost;
mod dead_ends;
mod field;
mod flood;
mod frontier;
mod jump_points;
#[cfg(feature = "gui")]
pub(crate) mod narrate;
mod notation;
mod options;
mod outcome;
pub(crate) mod path_check;
mod prepared;
mod problem;
pub(crate) mod route;
mod runs;
mod shortfall;
mod steps;
mod textbook;
pub(crate) mod trace;
mod tuned_jumps;

use std::{collections::HashSet, sync::Arc};

pub use algorithms::Algorithm;
#[cfg(feature = "gui")]
pub(crate) use algorithms::{Pseudocode, PseudocodeStep, Words};
pub use cost::Cost;
pub(crate) use field::NearestField;
pub(crate) use flood::{Flood, ReachedGoal};
pub(crate) use frontier::QueueOrder;
use frontier::Scratch;
use jump_points::JumpPoints;
pub(crate) use notation::Notation;
pub(crate) use options::MAX_WEIGHT;
pub use options::{Heuristic, Moves, Options};
pub use outcome::{Outcome, Refusal};
use prepared::{HierarchyScratch, Prepared};
pub(crate) use problem::{Problem, SearchMap, Start};
pub(crate) use shortfall::Shortfall;
use textbook::TunedAStar;
use trace::Tracer;
use tuned_jumps::TunedJumps;

use crate::grid::{CellPos, Grid};

/// Runs searches, keeping its memory from one to the next.
#[derive(Debug, Default)]
pub struct Searcher {
    forward: Scratch,
    backward: Scratch,
    textbook: TunedAStar,
    hierarchy: HierarchyScratch,
    /// Tables for the latest board, each with that board's stamp.
    jump_points: Option<(u64, JumpPoints)>,
    tuned_jumps: Option<(u64, TunedJumps)>,
    prepared: Option<((u64, Moves), Arc<Prepared>)>,
}

impl Searcher {
    /// Looks for a path. There is none if either end is solid or off the board.
    pub fn find(&mut self, grid: &Grid, from: CellPos, to: CellPos, options: Options) -> Outcome {
        self.solve(&Problem { options, ..Problem::new(SearchMap::new(grid), from, to) })
    }

    /// Makes the tables that `jps` and `prepared` need, which [`find`](Self::find) would otherwise
    /// make when it first meets a board. They serve until the board changes.
    pub fn prepare(&mut self, grid: &Grid, options: Options) {
        if let Some(prepare) = options.algorithm.info().prepare {
            prepare(self, grid, options.moves);
        }
    }

    /// Shares what another searcher has prepared.
    pub(crate) fn share_tables_of(&mut self, other: &Self) {
        self.prepared.clone_from(&other.prepared);
    }

    pub(crate) fn solve(&mut self, problem: &Problem) -> Outcome {
        self.solve_traced(problem, &mut ())
    }

    /// The very path and counts that a trace would have, without its memory.
    pub(crate) fn solve_as_traced(&mut self, problem: &Problem) -> Outcome {
        struct Listener;
        impl Tracer for Listener {}

        // No other search has a tuned loop that works differently.
        if problem.options.algorithm == Algorithm::Jps {
            self.solve_traced(problem, &mut Listener)
        } else {
            self.solve(problem)
        }
    }

    pub(crate) fn solve_traced(&mut self, problem: &Problem, tracer: &mut impl Tracer) -> Outcome {
        let Problem { map, start, goal, options } = *problem;
        if !map.grid.is_open(start.cell) || !map.grid.is_open(goal) {
            return Outcome::default();
        }
        let handles_fixtures = options.algorithm.info().handles_fixtures && options.moves == Moves::Four;
        if !handles_fixtures && !map.has_only_walls_and_mud() {
            return Outcome::refused(Refusal::Fixtures);
        }

        let mut outcome = options.algorithm.search(self, problem, tracer);
        if outcome.cost.is_none() && !outcome.path.is_empty() {
            outcome.cost = Some(steps::path_cost(map.grid, &outcome.path));
        }
        outcome
    }

    /// The cheapest path to any cell that passes `is_goal`, by Dijkstra's algorithm.
    pub(crate) fn nearest(
        &mut self,
        map: SearchMap,
        start: impl Into<Start>,
        moves: Moves,
        is_goal: impl Fn(CellPos) -> bool,
    ) -> Outcome {
        self.dijkstra(map, start.into(), moves, |cell, _| is_goal(cell), &mut ())
    }

    /// Of several goals, the one that is cheapest to reach.
    pub(crate) fn nearest_of(
        &mut self,
        map: SearchMap,
        from: CellPos,
        goals: &[CellPos],
        moves: Moves,
    ) -> Option<CellPos> {
        let goals: HashSet<_> = goals.iter().collect();
        self.nearest(map, from, moves, |cell| goals.contains(&cell)).path.pop()
    }

    fn dijkstra(
        &mut self,
        map: SearchMap,
        start: Start,
        moves: Moves,
        is_goal: impl FnMut(CellPos, Cost) -> bool,
        tracer: &mut impl Tracer,
    ) -> Outcome {
        if !map.grid.is_open(start.cell) {
            return Outcome::default();
        }
        // Dijkstra has no heuristic, so it never looks at the problem's goal.
        let options = Options { moves, ..Options::new(Algorithm::Dijkstra) };
        let problem = Problem { map, start, goal: start.cell, options };
        best_first::search_until(&mut self.forward, &problem, is_goal, tracer)
    }
}

#[cfg(test)]
mod tests;
