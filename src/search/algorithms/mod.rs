//! The searches that can be chosen by name. Each is one file, with an `INFO` and a `search`.

mod astar;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod dijkstra;
mod greedy;
mod jump_point_search;
mod prepared;
mod wall_follower;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Moves, Options, Outcome, Problem, Searcher, frontier::QueueOrder, trace::Tracer};
use crate::grid::Grid;

/// Declares [`Algorithm`], and joins each variant to its file.
macro_rules! algorithms {
    ($(#[doc = $summary:literal] $(#[$attribute:ident])? $variant:ident => $file:ident,)*) => {
        /// A way to find a path.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Algorithm {
            $(#[doc = $summary] $(#[$attribute])? $variant,)*
        }

        impl Algorithm {
            /// Its line in the command line's help.
            pub(crate) fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $summary.trim(),)*
                }
            }

            pub(crate) fn info(self) -> &'static AlgorithmInfo {
                match self {
                    $(Self::$variant => &$file::INFO,)*
                }
            }

            /// Both ends of the problem are open cells.
            pub(super) fn search(self, searcher: &mut Searcher, problem: &Problem, tracer: &mut impl Tracer) -> Outcome {
                match self {
                    $(Self::$variant => $file::search(searcher, problem, tracer),)*
                }
            }
        }
    };
}

algorithms! {
    /// A*: lowest f first, then lowest h, then topmost, then leftmost
    #[default]
    Astar => astar,
    /// Dijkstra: cheapest so far first
    Dijkstra => dijkstra,
    /// Breadth-first: fewest steps, whatever they cost
    Bfs => breadth_first,
    /// Depth-first: newest cell first
    Dfs => depth_first,
    /// Greedy: lowest h first
    Greedy => greedy,
    /// A* from both ends in turn
    Bidirectional => bidirectional,
    /// Jump point search: A* that skips straight runs; needs a board with no mud
    Jps => jump_point_search,
    /// Keeps a hand on the wall to its left; four directions only
    WallFollower => wall_follower,
    /// Prepares the board once, and then finds exact paths in microseconds
    Prepared => prepared,
}

/// Looks some words up in the current language.
pub(crate) type Words = fn() -> &'static str;

/// All that the commands and the lab need to know about a search.
#[derive(Debug)]
pub(crate) struct AlgorithmInfo {
    /// The name that people know it by.
    pub title: Words,
    pub queue_order: QueueOrder,
    pub uses_heuristic: bool,
    pub handles_fixtures: bool,
    /// Why it may miss the cheapest path on a board, or `None` if it cannot.
    pub caveat: fn(&Options, &Grid) -> Option<&'static str>,
    /// Makes the tables that it keeps for a board.
    pub prepare: Option<fn(&mut Searcher, &Grid, Moves)>,
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the lab shows pseudocode"))]
    pub pseudocode: Pseudocode,
}

/// How the lab explains a search.
#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the lab shows pseudocode"))]
pub(crate) enum Pseudocode {
    /// The shared loop, in the words of its queue's order.
    BestFirst,
    /// The shared loop, with other words for some of its steps.
    BestFirstWith(&'static [(PseudocodeStep, Words)]),
    /// Lines of its own, each with its indent.
    Own(&'static [(PseudocodeStep, usize, Words)]),
    /// It has no steps to show, so the lab does not offer it.
    Untraced,
}

/// The part of a search that a line of pseudocode stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the lab shows pseudocode"))]
pub(crate) enum PseudocodeStep {
    Begin,
    Loop,
    Take,
    Goal,
    Each,
    Skip,
    Queue,
    Improve,
    Fail,
    TraceBack,
}

impl Algorithm {
    pub(crate) fn title(self) -> &'static str {
        (self.info().title)()
    }

    pub(crate) fn uses_heuristic(self) -> bool {
        self.info().uses_heuristic
    }

    /// Whether it has steps to show.
    #[cfg(feature = "gui")]
    pub(crate) fn is_traceable(self) -> bool {
        !matches!(self.info().pseudocode, Pseudocode::Untraced)
    }
}
