//! Greedy best-first search: takes the cell that looks closest to the goal.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::{language::tr, search::frontier::QueueOrder};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-greedy"),
    queue_order: QueueOrder::LowestH,
    uses_heuristic: true,
    handles_fixtures: true,
    caveat: |_, _| Some(tr!("search-caveat-greedy")),
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
