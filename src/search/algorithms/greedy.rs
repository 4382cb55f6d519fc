//! Greedy best-first search: takes the cell that looks closest to the goal.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::search::frontier::QueueOrder;

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: "Greedy",
    queue_order: QueueOrder::LowestH,
    uses_heuristic: true,
    handles_fixtures: true,
    caveat: |_, _| Some("greedy search ignores the cost so far"),
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
