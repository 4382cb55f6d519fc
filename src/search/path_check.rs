//! Judges a path that somebody else found, and says the verdict in plain words.

use super::{Cost, Moves, Notation, Problem, Searcher, Start, steps::step_cost};
use crate::{
    grid::{CellPos, Dir},
    language::tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathStep {
    To(CellPos),
    Move(Dir),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PathVerdict {
    Shortest,
    /// The step from `from` to `to` is the first that is on no shortest path.
    Longer {
        from: CellPos,
        to: CellPos,
    },
    /// It is the order of a search, and not a walk.
    Visits,
    ThroughWall {
        from: CellPos,
        to: CellPos,
    },
    StopsShort {
        at: CellPos,
    },
    Circles {
        at: CellPos,
    },
}

impl PathVerdict {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn reaches_goal(self) -> bool {
        matches!(self, Self::Shortest | Self::Longer { .. })
    }

    pub fn is_faulty(self) -> bool {
        !self.reaches_goal() && self != Self::Visits
    }

    /// The point at which the path goes wrong, in cells from the board's top left corner.
    pub fn place(self) -> Option<[f32; 2]> {
        let centre = |cell: CellPos| [cell.x as f32 + 0.5, cell.y as f32 + 0.5];
        match self {
            Self::Shortest | Self::Visits => None,
            Self::ThroughWall { from, to } if from.manhattan(to) == 1 => {
                Some([0, 1].map(|axis| centre(from)[axis].midpoint(centre(to)[axis])))
            }
            Self::ThroughWall { from: at, .. }
            | Self::Longer { from: at, .. }
            | Self::StopsShort { at }
            | Self::Circles { at } => Some(centre(at)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PathLength {
    pub steps: usize,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PathCheck {
    pub verdict: PathVerdict,
    /// The cost is that of the steps before any wall.
    pub length: PathLength,
    /// It is `None` if no path reaches the goal.
    pub best: Option<PathLength>,
}

/// Where a walker stands after some steps, and what they cost.
#[derive(Clone, Copy, Debug)]
struct Progress {
    walker: Start,
    cost: Cost,
}

impl PathCheck {
    /// The walk ends at the goal, if it gets there. A step to the cell where the walker stands is no step.
    pub fn new(problem: &Problem, steps: &[PathStep]) -> Self {
        let mut searcher = Searcher::default();
        let found = searcher.solve(problem);
        let best = found.steps().zip(found.cost).map(|(steps, cost)| PathLength { steps, cost });

        let mut here = Progress { walker: problem.start, cost: Cost::ZERO };
        let mut walk = vec![here];
        for (index, &step) in steps.iter().enumerate() {
            let from = here.walker.cell;
            if from == problem.goal {
                break;
            }
            let to = match step {
                PathStep::To(cell) if cell == from => continue,
                PathStep::To(cell) => cell,
                PathStep::Move(dir) => from.step(dir),
            };
            let Some(next) = take_step(problem, here, to) else {
                let length = PathLength { steps: walk.len() - 1 + steps.len() - index, cost: here.cost };
                return Self { verdict: PathVerdict::ThroughWall { from, to }, length, best };
            };
            here = next;
            walk.push(here);
        }

        let at = here.walker.cell;
        let verdict = match best {
            Some(best) if at == problem.goal && here.cost <= best.cost => PathVerdict::Shortest,
            Some(best) if at == problem.goal => {
                // The cost so far plus the least still to come never falls, so halving finds where it first rises.
                let on_course = walk.partition_point(|progress| {
                    let rest = searcher.solve(&Problem { start: progress.walker, ..*problem }).cost;
                    rest.is_some_and(|rest| progress.cost + rest <= best.cost)
                });
                PathVerdict::Longer { from: walk[on_course - 1].walker.cell, to: walk[on_course].walker.cell }
            }
            _ if walk.iter().rev().skip(1).any(|earlier| earlier.walker == here.walker) => PathVerdict::Circles { at },
            _ => PathVerdict::StopsShort { at },
        };
        Self { verdict, length: PathLength { steps: walk.len() - 1, cost: here.cost }, best }
    }

    /// The verdict as a sentence about `walker`, which is a name such as "The blue square".
    pub fn describe(&self, walker: &str, problem: &Problem, notation: Notation) -> String {
        let name = |cell| notation.name(cell);
        let (steps, cost, goal) = (self.length.steps, self.length.cost.shown(), name(problem.goal));
        let has_costs = problem.map.grid.has_terrain() || problem.options.moves == Moves::Eight;
        let verdict = match (self.verdict, self.best) {
            (PathVerdict::Longer { from, to }, Some(best)) if has_costs => {
                let (from, to, best) = (name(from), name(to), best.cost.shown());
                tr!(
                    "search-verdict-costlier",
                    walker = walker,
                    steps = steps,
                    cost = cost,
                    best = best,
                    from = from,
                    to = to
                )
            }
            (PathVerdict::Longer { from, to }, Some(best)) => {
                let (from, to) = (name(from), name(to));
                tr!("search-verdict-longer", walker = walker, steps = steps, best = best.steps, from = from, to = to)
            }
            (PathVerdict::Shortest | PathVerdict::Longer { .. }, _) if has_costs => {
                tr!("search-verdict-cheapest", walker = walker, steps = steps, cost = cost)
            }
            (PathVerdict::Shortest | PathVerdict::Longer { .. }, _) => {
                tr!("search-verdict-shortest", walker = walker, steps = steps)
            }
            (PathVerdict::Visits, _) => tr!("search-verdict-visits", walker = walker, steps = steps),
            (PathVerdict::ThroughWall { from, to }, _) => describe_illegal_step(walker, problem, [from, to], notation),
            (PathVerdict::StopsShort { at }, _) if steps == 0 => {
                tr!("search-verdict-never-leaves", walker = walker, cell = name(at), goal = goal)
            }
            (PathVerdict::StopsShort { at }, _) => {
                tr!("search-verdict-stops-short", walker = walker, cell = name(at), steps = steps, goal = goal)
            }
            (PathVerdict::Circles { at }, _) => {
                tr!("search-verdict-circles", walker = walker, steps = steps, cell = name(at), goal = goal)
            }
        };
        if self.best.is_some() || self.verdict == PathVerdict::Visits {
            tr!("search-verdict", verdict = verdict)
        } else {
            tr!("search-verdict-out-of-reach", verdict = verdict)
        }
    }
}

fn take_step(problem: &Problem, here: Progress, to: CellPos) -> Option<Progress> {
    let (map, Start { cell: from, state }) = (problem.map, here.walker);
    let is_corner = |dir: Dir| from.step(dir).step(dir.turned(1)) == to && map.grid.can_cut(from, dir, dir.turned(1));
    if problem.options.moves == Moves::Eight && Dir::ALL.into_iter().any(is_corner) {
        let cost = here.cost + step_cost(map.grid, to, Cost::DIAGONAL);
        return Some(Progress { walker: Start { cell: to, state }, cost });
    }

    // A path through a portal may name the portal, or only its twin.
    let lands_there = |&dir: &Dir| map.step(from, state, dir).is_some_and(|(landing, _)| landing == to);
    let dir = from.dir_to(to).or_else(|| Dir::ALL.into_iter().find(lands_there))?;
    let (cell, state) = map.step(from, state, dir)?;
    let cost = here.cost + step_cost(map.grid, from.step(dir), Cost::STRAIGHT);
    Some(Progress { walker: Start { cell, state }, cost })
}

fn describe_illegal_step(walker: &str, problem: &Problem, [from, to]: [CellPos; 2], notation: Notation) -> String {
    let (grid, fixtures) = (problem.map.grid, problem.map.fixtures);
    let [here, there] = [from, to].map(|cell| notation.name(cell));
    let fixture = fixtures.get(to).or(fixtures.get(from));
    match (from.dir_to(to), fixture) {
        _ if !grid.size().contains(from) => tr!("search-verdict-starts-outside", walker = walker, from = here),
        _ if !grid.size().contains(to) => tr!("search-verdict-leaves-maze", walker = walker, from = here, to = there),
        (None, _) => tr!("search-verdict-jumps", walker = walker, from = here, to = there),
        (Some(dir), Some(fixture)) if grid.can_step(from, dir) => {
            tr!("search-verdict-cannot-pass", walker = walker, fixture = fixture.shown_name(), from = here, to = there)
        }
        _ => tr!("search-verdict-through-wall", walker = walker, from = here, to = there),
    }
}
