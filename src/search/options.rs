//! The choices that make up a search, and what each one promises.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use super::{Algorithm, Cost, cost::with_decimal_mark};
use crate::{
    grid::{CellPos, Grid},
    language::tr,
};

/// The largest weight on a heuristic.
pub(crate) const MAX_WEIGHT: f64 = 100.0;

/// An estimate of the cost from a cell to the goal.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
    JsonSchema,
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
    /// Its name in the current language.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Manhattan => tr!("search-manhattan"),
            Self::Euclidean => tr!("search-euclidean"),
            Self::Octile => tr!("search-octile"),
            Self::Chebyshev => tr!("search-chebyshev"),
            Self::Zero => tr!("search-zero"),
        }
    }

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

/// This is a function of its own, so that the cheap estimates can be inlined.
#[inline(never)]
fn straight_line(dx: u32, dy: u32) -> Cost {
    Cost((u64::from(dx * dx + dy * dy) * Cost::STRAIGHT.0.pow(2)).isqrt())
}

/// The directions that a path may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Moves {
    /// Up, down, left and right
    #[default]
    #[strum(serialize = "4")]
    Four,
    /// Diagonals too, at √2, where both ways round the corner are open
    #[strum(serialize = "8")]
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
        (self.algorithm.info().caveat)(self, grid)
    }

    /// Such as `A*, manhattan × 2`.
    pub(crate) fn describe(&self) -> String {
        let (title, heuristic) = (self.algorithm.title(), self.heuristic().title());
        if !self.algorithm.uses_heuristic() {
            title.into()
        } else if self.weight_percent() == 100 {
            format!("{title}, {heuristic}")
        } else {
            format!("{title}, {heuristic} × {}", with_decimal_mark(self.weight.to_string()))
        }
    }

    /// The heuristic in force.
    pub(crate) fn heuristic(&self) -> Heuristic {
        if self.algorithm.uses_heuristic() { self.heuristic.unwrap_or(self.moves.heuristic()) } else { Heuristic::Zero }
    }

    /// Whether this is A* as the textbook has it, with the heuristic that fits its moves.
    pub(crate) fn is_textbook(&self) -> bool {
        self.algorithm == Algorithm::Astar && self.has_usual_heuristic()
    }

    pub(super) fn has_usual_heuristic(&self) -> bool {
        self.weight_percent() == 100 && self.heuristic() == self.moves.heuristic()
    }

    /// The weighted heuristic towards `goal`.
    pub(super) fn estimator(&self, goal: CellPos) -> impl Fn(CellPos) -> Cost + use<> {
        let (heuristic, percent) = (self.heuristic(), self.weight_percent());
        move |pos| {
            let plain = heuristic.estimate(pos, goal);
            if percent == 100 { plain } else { Cost(plain.0 * percent / 100) }
        }
    }

    /// As [`estimator`](Self::estimator), where portals may shorten the way.
    ///
    /// A way through portals costs at least the walk to the nearest one plus the walk from the one
    /// nearest to the goal, so this overestimates no more than the plain heuristic does.
    pub(super) fn estimator_with_portals(
        &self,
        goal: CellPos,
        portals: Vec<CellPos>,
    ) -> impl Fn(CellPos) -> Cost + use<> {
        let direct = self.estimator(goal);
        let last_leg = portals.iter().map(|&portal| direct(portal)).min().unwrap_or_default();
        let to_portals: Vec<_> = portals.into_iter().map(|portal| self.estimator(portal)).collect();
        move |pos| to_portals.iter().map(|first_leg| first_leg(pos) + last_leg).fold(direct(pos), Cost::min)
    }

    pub(super) fn weight_percent(&self) -> u64 {
        (self.weight.clamp(0.0, MAX_WEIGHT) * 100.0).round() as u64
    }
}
