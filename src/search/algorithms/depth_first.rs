//! Depth-first search: takes the newest cell, and so follows one corridor to its end.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::{language::tr, search::frontier::QueueOrder};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-depth-first"),
    queue_order: QueueOrder::Newest,
    uses_heuristic: false,
    handles_fixtures: true,
    caveat: |_, _| Some(tr!("search-caveat-depth-first")),
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
