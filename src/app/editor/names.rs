//! What the editor's forms call their units and their choices.

use crate::{
    generate::{Bias, Generator},
    language::tr,
    search::Heuristic,
};

/// What a number in a form counts.
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    None,
    Percent,
    Ticks,
    TicksASecond,
    TicksAhead,
    Points,
    PointsInBrief,
    Cells,
    CellsOfSight,
    Steps,
    Hits,
    OnTheBoard,
    Wide,
    High,
}

impl Unit {
    /// The number with its unit, such as "8 ticks".
    pub fn describe(self, count: u32) -> String {
        match self {
            Self::None => count.to_string(),
            Self::Percent => format!("{count}%"),
            Self::Ticks => tr!("editor-unit-ticks", count = count),
            Self::TicksASecond => tr!("editor-unit-ticks-a-second", count = count),
            Self::TicksAhead => tr!("editor-unit-ticks-ahead", count = count),
            Self::Points => tr!("editor-unit-points", count = count),
            Self::PointsInBrief => tr!("editor-unit-points-in-brief", count = count),
            Self::Cells => tr!("editor-unit-cells", count = count),
            Self::CellsOfSight => tr!("editor-unit-cells-of-sight", count = count),
            Self::Steps => tr!("editor-unit-steps", count = count),
            Self::Hits => tr!("editor-unit-hits", count = count),
            Self::OnTheBoard => tr!("editor-unit-on-the-board", count = count),
            Self::Wide => tr!("editor-unit-wide", count = count),
            Self::High => tr!("editor-unit-high", count = count),
        }
    }
}

pub fn generator_name(generator: Generator) -> &'static str {
    match generator {
        Generator::Backtracker => tr!("editor-generator-backtracker"),
        Generator::Prim => tr!("editor-generator-prim"),
        Generator::Kruskal => tr!("editor-generator-kruskal"),
        Generator::Wilson => tr!("editor-generator-wilson"),
        Generator::Rooms => tr!("editor-generator-rooms"),
        Generator::Caves => tr!("editor-generator-caves"),
    }
}

pub fn bias_name(bias: Bias) -> &'static str {
    match bias {
        Bias::Horizontal => tr!("editor-bias-horizontal"),
        Bias::Vertical => tr!("editor-bias-vertical"),
    }
}

pub fn heuristic_name(heuristic: Heuristic) -> &'static str {
    match heuristic {
        Heuristic::Manhattan => tr!("search-manhattan"),
        Heuristic::Euclidean => tr!("search-euclidean"),
        Heuristic::Octile => tr!("search-octile"),
        Heuristic::Chebyshev => tr!("search-chebyshev"),
        Heuristic::Zero => tr!("search-zero"),
    }
}

/// Bots and mods' brains keep their own names.
pub fn brain_name(brain: &str) -> String {
    tr!("editor-brain-name", brain = brain)
}
