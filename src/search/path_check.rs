//! Judges a path that somebody else found, and says the verdict in plain words.

use super::{Cost, Moves, Notation, Problem, Searcher, Start, steps::step_cost};
use crate::grid::{CellPos, Dir};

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

    /// Words that follow "The path", with no full stop.
    pub fn describe(&self, problem: &Problem, notation: Notation) -> String {
        let name = |cell| notation.name(cell);
        let (length, goal) = (self.length, name(problem.goal));
        let steps = format!("{} step{}", length.steps, if length.steps == 1 { "" } else { "s" });
        let has_costs = problem.map.grid.has_terrain() || problem.options.moves == Moves::Eight;
        let words = match (self.verdict, self.best) {
            (PathVerdict::Longer { from, to }, Some(best)) => {
                let (comparison, kind) = if has_costs {
                    (format!("at a cost of {} where {} will do", length.cost, best.cost), "cheapest")
                } else {
                    (format!("where {} will do", best.steps), "shortest")
                };
                let (from, to) = (name(from), name(to));
                format!("reaches the goal in {steps} {comparison}; it leaves every {kind} path at {from}, for {to}")
            }
            (PathVerdict::Shortest | PathVerdict::Longer { .. }, _) if has_costs => {
                format!("reaches the goal in {steps} at a cost of {}, the cheapest", length.cost)
            }
            (PathVerdict::Shortest | PathVerdict::Longer { .. }, _) => {
                format!("reaches the goal in {steps}, the shortest")
            }
            (PathVerdict::Visits, _) => return format!("shows the order of a search, in {steps}"),
            (PathVerdict::ThroughWall { from, to }, _) => describe_illegal_step(problem, from, to, notation),
            (PathVerdict::StopsShort { at }, _) if length.steps == 0 => {
                format!("stops short: it never leaves {}, and the goal is {goal}", name(at))
            }
            (PathVerdict::StopsShort { at }, _) => {
                format!("stops short at {} after {steps}, and the goal is {goal}", name(at))
            }
            (PathVerdict::Circles { at }, _) => {
                format!("runs in a circle: after {steps} it is back at {}, and has not reached {goal}", name(at))
            }
        };
        if self.best.is_some() { words } else { words + "; no path reaches that goal" }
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

fn describe_illegal_step(problem: &Problem, from: CellPos, to: CellPos, notation: Notation) -> String {
    let (grid, fixtures) = (problem.map.grid, problem.map.fixtures);
    let [here, there] = [from, to].map(|cell| notation.name(cell));
    let fixture = fixtures.get(to).or(fixtures.get(from));
    match (from.dir_to(to), fixture) {
        _ if !grid.size().contains(from) => format!("starts at {here}, which is outside the maze"),
        _ if !grid.size().contains(to) => format!("leaves the maze, from {here} to {there}"),
        (None, _) => format!("jumps from {here} to {there}, which is not one step away"),
        (Some(dir), Some(fixture)) if grid.can_step(from, dir) => {
            format!("cannot pass the {} between {here} and {there}", fixture.name)
        }
        _ => format!("goes through the wall between {here} and {there}"),
    }
}
