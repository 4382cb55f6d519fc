//! Dijkstra's algorithm: takes the cell that is cheapest to reach, with no idea where the goal is.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::{language::tr, search::frontier::QueueOrder};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-dijkstra"),
    queue_order: QueueOrder::LowestG,
    uses_heuristic: false,
    handles_fixtures: true,
    caveat: |_, _| None,
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
