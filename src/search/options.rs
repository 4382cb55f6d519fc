//! The choices that make up a search, and what each one promises.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::Cost;
use crate::grid::{CellPos, Grid};

/// The largest weight on a heuristic.
pub(crate) const MAX_WEIGHT: f64 = 100.0;

/// A way to find a path.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    VariantArray,
    clap::ValueEnum,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// A*: lowest f first, then lowest h, then topmost, then leftmost
    #[default]
    Astar,
    /// Dijkstra: cheapest so far first
    Dijkstra,
    /// Breadth-first: fewest steps, whatever they cost
    Bfs,
    /// Depth-first: newest cell first
    Dfs,
    /// Greedy: lowest h first
    Greedy,
    /// A* from both ends in turn
    Bidirectional,
    /// Jump point search: A* that skips straight runs; needs a board with no mud
    Jps,
    /// Keeps a hand on the wall to its left; four directions only
    WallFollower,
    /// Prepares the board once, and then finds exact paths in microseconds
    Prepared,
}

impl Algorithm {
    /// The name that people know it by.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Astar => "A*",
            Self::Dijkstra => "Dijkstra",
            Self::Bfs => "Breadth-first",
            Self::Dfs => "Depth-first",
            Self::Greedy => "Greedy",
            Self::Bidirectional => "Bidirectional A*",
            Self::Jps => "Jump points",
            Self::WallFollower => "Wall follower",
            Self::Prepared => "Prepared",
        }
    }

    /// Those with steps for the lab to show.
    pub(crate) fn traceable() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&algorithm| algorithm != Self::Prepared)
    }

    pub(crate) fn uses_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy | Self::Bidirectional | Self::Jps)
    }
}

/// An estimate of the cost from a cell to the goal.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, clap::ValueEnum, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Heuristic {
    /// dx + dy
    Manhattan,
    /// The straight line
    Euclidean,
    /// Diagonal steps, then straight ones
    Octile,
    /// The larger of dx and dy
    Chebyshev,
    /// No estimate
    Zero,
}

impl Heuristic {
    #[inline(always)]
    pub(super) fn estimate(self, from: CellPos, to: CellPos) -> Cost {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        match self {
            Self::Manhattan => Cost::STRAIGHT * (dx + dy),
            Self::Euclidean => straight_line(dx, dy),
            Self::Octile => Cost::DIAGONAL * dx.min(dy) + Cost::STRAIGHT * dx.abs_diff(dy),
            Self::Chebyshev => Cost::STRAIGHT * dx.max(dy),
            Self::Zero => Cost::ZERO,
        }
    }
}

/// Apart, so that the cheap estimates can be inlined.
#[inline(never)]
fn straight_line(dx: u32, dy: u32) -> Cost {
    Cost((u64::from(dx * dx + dy * dy) * Cost::STRAIGHT.0.pow(2)).isqrt())
}

/// The directions that a path may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Moves {
    /// Up, down, left and right
    #[default]
    #[value(name = "4")]
    Four,
    /// Diagonals too, at √2, where both ways round the corner are open
    #[value(name = "8")]
    Eight,
}

impl Moves {
    /// The estimate that is exact on an empty board.
    pub(super) fn heuristic(self) -> Heuristic {
        if self == Self::Four { Heuristic::Manhattan } else { Heuristic::Octile }
    }
}

/// How to search. The default is textbook A* in four directions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The order in which cells are taken.
    pub algorithm: Algorithm,
    /// `None` picks Manhattan in four directions and octile in eight.
    pub heuristic: Option<Heuristic>,
    /// What the heuristic is multiplied by: from 0 to 100, in hundredths.
    pub weight: f64,
    /// Four directions or eight.
    pub moves: Moves,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Algorithm::Astar)
    }
}

impl Options {
    /// An algorithm with its usual heuristic, in four directions.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None, weight: 1.0, moves: Moves::Four }
    }

    /// Why this search may miss the cheapest path on `grid`, or `None` if it cannot.
    pub fn caveat(&self, grid: &Grid) -> Option<&'static str> {
        let eight = self.moves == Moves::Eight;
        match self.algorithm {
            Algorithm::Dijkstra | Algorithm::Prepared => None,
            Algorithm::Bfs if eight => Some("breadth-first counts a diagonal as one step"),
            Algorithm::Bfs => grid.has_terrain().then_some("breadth-first counts steps and ignores mud"),
            Algorithm::Dfs => Some("depth-first keeps the first path that it finds"),
            Algorithm::Greedy => Some("greedy search ignores the cost so far"),
            Algorithm::WallFollower => Some("a wall follower goes wherever the wall leads"),
            Algorithm::Astar | Algorithm::Bidirectional | Algorithm::Jps => match self.heuristic() {
                Heuristic::Zero => None,
                _ if self.percent() > 100 => Some("a weight above 1 makes the heuristic overestimate"),
                Heuristic::Manhattan if eight && self.percent() > 70 => {
                    Some("Manhattan distance overestimates when diagonals are allowed")
                }
                _ => None,
            },
        }
    }

    /// Such as `A*, manhattan × 2`.
    pub(crate) fn describe(&self) -> String {
        let heuristic = self.algorithm.uses_heuristic().then(|| format!(", {}", self.heuristic()));
        let weight = (heuristic.is_some() && self.percent() != 100).then(|| format!(" × {}", self.weight));
        format!("{}{}{}", self.algorithm.title(), heuristic.unwrap_or_default(), weight.unwrap_or_default())
    }

    /// The heuristic in force.
    pub(crate) fn heuristic(&self) -> Heuristic {
        if self.algorithm.uses_heuristic() { self.heuristic.unwrap_or(self.moves.heuristic()) } else { Heuristic::Zero }
    }

    /// Whether this is A* as the textbook has it, with the heuristic that fits its moves.
    pub(crate) fn is_textbook(&self) -> bool {
        self.algorithm == Algorithm::Astar && self.percent() == 100 && self.heuristic() == self.moves.heuristic()
    }

    /// The weighted heuristic towards `goal`.
    pub(super) fn estimator(&self, goal: CellPos) -> impl Fn(CellPos) -> Cost + use<> {
        let (heuristic, percent) = (self.heuristic(), self.percent());
        move |pos| {
            let plain = heuristic.estimate(pos, goal);
            if percent == 100 { plain } else { Cost(plain.0 * percent / 100) }
        }
    }

    fn percent(&self) -> u64 {
        (self.weight.clamp(0.0, MAX_WEIGHT) * 100.0).round() as u64
    }
}
