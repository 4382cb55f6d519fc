//! Depth-first search: takes the newest cell, and so follows one corridor to its end.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::search::frontier::QueueOrder;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: "Depth-first",
    queue_order: QueueOrder::Newest,
    uses_heuristic: false,
    handles_fixtures: true,
    caveat: |_, _| Some("depth-first keeps the first path that it finds"),
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
