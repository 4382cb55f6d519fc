//! Breadth-first search: takes the cell that has waited longest, and so finds the fewest steps.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::{
    language::tr,
    search::{Moves, frontier::QueueOrder},
};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: || tr!("search-breadth-first"),
    queue_order: QueueOrder::Oldest,
    uses_heuristic: false,
    handles_fixtures: true,
    caveat: |options, grid| match options.moves {
        Moves::Eight => Some(tr!("search-caveat-diagonal")),
        Moves::Four => grid.has_terrain().then(|| tr!("search-caveat-mud")),
    },
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
