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

mod cost;
mod field;
mod follower;
mod frontier;
mod jump;
pub(crate) mod narrate;
mod options;
mod prepared;
mod route;
mod runs;
mod steps;
mod textbook;
pub(crate) mod trace;

use std::sync::Arc;

pub use cost::Cost;
pub(crate) use field::NearestField;
use frontier::{Frontier, Scratch};
use jump::{JumpPoints, Jumper};
pub(crate) use options::MAX_WEIGHT;
pub use options::{Algorithm, Heuristic, Moves, Options};
use prepared::{Climbs, Prepared};
#[cfg(feature = "gui")]
pub(crate) use route::Route;
pub(crate) use route::{Course, Router};
use steps::{each_step, entering, path_cost};
use textbook::Textbook;
use trace::Tracer;

use crate::grid::{CellPos, Grid};

/// What a search found, and the work that it took.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Every cell from the start to the goal, or none if no path was found.
    pub path: Vec<CellPos>,
    /// The cost of the path.
    pub cost: Option<Cost>,
    /// Cells ever put on the open list, the start aside.
    pub analysed: usize,
    /// Cells taken from the open list, the goal too.
    pub expanded: usize,
    /// Set when the search stopped without learning whether a path exists.
    pub refusal: Option<Refusal>,
}

impl Outcome {
    /// The number of moves in the path.
    pub fn steps(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    /// The moves as the letters `u`, `d`, `l` and `r`. `None` with no path, or with a diagonal in it.
    pub fn actions(&self) -> Option<String> {
        self.steps()?;
        self.path.windows(2).map(|step| Some(step[0].dir_to(step[1])?.letter())).collect()
    }
}

/// Why a search cannot handle a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Jump points skip cells, which is sound only if all cost the same.
    #[error("jump point search needs every cell to cost the same, and this board has mud or other costs")]
    UnevenCosts,
    /// A wall follower was asked for diagonals.
    #[error("a wall follower moves in four directions only")]
    Diagonals,
    /// A wall follower came back to where it had been.
    #[error("the wall follower came full circle: its wall does not lead to the goal")]
    Circled,
}

/// Runs searches, keeping its memory from one to the next.
#[derive(Debug, Default)]
pub struct Searcher {
    forward: Scratch,
    backward: Scratch,
    textbook: Textbook,
    climbs: Climbs,
    /// Tables for the latest board, each with that board's stamp.
    jump_points: Option<(u64, JumpPoints)>,
    prepared: Option<((u64, Moves), Arc<Prepared>)>,
}

impl Searcher {
    /// Looks for a path. There is none if either end is solid or off the board.
    pub fn find(&mut self, grid: &Grid, from: CellPos, to: CellPos, options: Options) -> Outcome {
        self.find_traced(grid, from, to, options, &mut ())
    }

    /// Makes the tables that `jps` and `prepared` need, which [`find`](Self::find) would otherwise
    /// make when it first meets a board. They serve until the board changes.
    pub fn prepare(&mut self, grid: &Grid, options: Options) {
        let (stamp, moves) = (grid.stamp(), options.moves);
        match options.algorithm {
            Algorithm::Jps if self.jump_points.as_ref().is_none_or(|(old, _)| *old != stamp) => {
                self.jump_points = Some((stamp, JumpPoints::new(grid)));
            }
            Algorithm::Prepared if self.prepared.as_ref().is_none_or(|(old, _)| *old != (stamp, moves)) => {
                self.prepared = Some(((stamp, moves), Prepared::new(grid, moves).into()));
            }
            _ => {}
        }
    }

    /// Shares what another searcher has prepared.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        self.prepared.clone_from(&other.prepared);
    }

    pub(crate) fn find_traced<T: Tracer>(
        &mut self,
        grid: &Grid,
        from: CellPos,
        to: CellPos,
        options: Options,
        tracer: &mut T,
    ) -> Outcome {
        let refuse = |why| Outcome { refusal: Some(why), ..Outcome::default() };
        let is_plain = options.is_textbook() && !T::IS_LISTENING;
        let mut outcome = match options.algorithm {
            _ if !grid.is_open(from) || !grid.is_open(to) => Outcome::default(),
            _ if is_plain && options.moves == Moves::Four => self.textbook.find::<false>(grid, from, to),
            _ if is_plain && !grid.has_terrain() => self.textbook.find::<true>(grid, from, to),
            Algorithm::Jps if grid.has_terrain() => refuse(Refusal::UnevenCosts),
            Algorithm::WallFollower if options.moves == Moves::Eight => refuse(Refusal::Diagonals),
            Algorithm::WallFollower => follower::follow(grid, from, to, tracer),
            Algorithm::Bidirectional => self.both_ways(grid, from, to, options, tracer),
            Algorithm::Prepared => {
                self.prepare(grid, options);
                let found =
                    self.prepared.as_ref().and_then(|(_, tables)| tables.find(grid, from, to, &mut self.climbs));
                found.unwrap_or_else(|| {
                    self.find(grid, from, to, Options { moves: options.moves, ..Options::default() })
                })
            }
            _ => self.one_way(grid, from, to, options, |cell| cell == to, tracer),
        };
        outcome.cost = outcome.cost.or_else(|| outcome.steps().map(|_| path_cost(grid, &outcome.path)));
        outcome
    }

    /// Of several goals, the one that is cheapest to reach from an open cell.
    pub(crate) fn cheapest(&mut self, grid: &Grid, from: CellPos, goals: &[CellPos], moves: Moves) -> Option<CellPos> {
        let goals: std::collections::HashSet<_> = goals.iter().collect();
        let options = Options { moves, ..Options::new(Algorithm::Dijkstra) };
        self.one_way(grid, from, from, options, |cell| goals.contains(&cell), &mut ()).path.pop()
    }

    /// The one loop behind A*, Dijkstra, breadth-first, depth-first, greedy and jump points.
    fn one_way(
        &mut self,
        grid: &Grid,
        from: CellPos,
        to: CellPos,
        options: Options,
        is_goal: impl Fn(CellPos) -> bool,
        tracer: &mut impl Tracer,
    ) -> Outcome {
        let Options { algorithm, moves, .. } = options;
        self.prepare(grid, options);
        let jumper = self
            .jump_points
            .as_ref()
            .filter(|_| algorithm == Algorithm::Jps)
            .map(|(_, points)| Jumper::new(points, to, moves));
        let mut frontier = Frontier::new(&mut self.forward, grid.size(), algorithm, options.estimator(to));
        frontier.plant(from, tracer);
        let (mut path, mut cost) = (Vec::new(), None);
        while let Some((cell, g)) = frontier.take(tracer) {
            if is_goal(cell) {
                (path, cost) = (frontier.back_from(cell), Some(g));
                path.reverse();
                break;
            }
            if let Some(jumper) = &jumper {
                jumper.each_jump(cell, frontier.parent(cell), |next, cost| {
                    frontier.offer(next, cell, g + cost, tracer);
                });
            } else {
                each_step(grid, cell, moves, |next, length| {
                    frontier.offer(next, cell, g + entering(grid, next, length), tracer);
                });
            }
        }
        Outcome { path, cost, analysed: frontier.reached - 1, expanded: frontier.expanded, ..Outcome::default() }
    }

    /// A* from each end in turn, until neither can beat the best meeting so far.
    fn both_ways(
        &mut self,
        grid: &Grid,
        from: CellPos,
        to: CellPos,
        options: Options,
        tracer: &mut impl Tracer,
    ) -> Outcome {
        let (size, algorithm) = (grid.size(), options.algorithm);
        let mut forward = Frontier::new(&mut self.forward, size, algorithm, options.estimator(to));
        let mut backward = Frontier::new(&mut self.backward, size, algorithm, options.estimator(from));
        backward.backward = true;
        forward.plant(from, tracer);
        backward.plant(to, tracer);
        let mut best = (from == to).then_some((Cost::ZERO, from));
        let mut reached_by_both = usize::from(from == to);
        let (mut near, mut far) = (&mut forward, &mut backward);
        while let (Some(a), Some(b)) = (near.peek(), far.peek()) {
            if best.is_some_and(|(cost, _)| cost.0 <= a.rank().max(b.rank())) {
                break;
            }
            let Some((cell, g)) = near.take(tracer) else { break };
            each_step(grid, cell, options.moves, |next, length| {
                // Walked forwards, a backward step enters the cell that it leaves.
                let entered = if near.backward { cell } else { next };
                let is_new = near.g(next).is_none();
                near.offer(next, cell, g + entering(grid, entered, length), tracer);
                if let (Some(here), Some(rest)) = (near.g(next), far.g(next)) {
                    reached_by_both += usize::from(is_new);
                    if best.is_none_or(|(cost, _)| here + rest < cost) {
                        best = Some((here + rest, next));
                    }
                }
            });
            std::mem::swap(&mut near, &mut far);
        }
        let path = best.map_or_else(Vec::new, |(_, meeting)| {
            let first_half = forward.back_from(meeting).into_iter().rev();
            first_half.chain(backward.back_from(meeting).into_iter().skip(1)).collect()
        });
        Outcome {
            path,
            analysed: forward.reached + backward.reached - reached_by_both - 1,
            expanded: forward.expanded + backward.expanded,
            ..Outcome::default()
        }
    }
}

#[cfg(test)]
mod tests;
