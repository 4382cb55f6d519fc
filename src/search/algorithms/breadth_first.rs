//! Breadth-first search: takes the cell that has waited longest, and so finds the fewest steps.

use super::{AlgorithmInfo, Pseudocode};
pub(super) use crate::search::best_first::search;
use crate::search::{Moves, frontier::QueueOrder};

pub(super) const INFO: AlgorithmInfo = AlgorithmInfo {
    title: "Breadth-first",
    queue_order: QueueOrder::Oldest,
    uses_heuristic: false,
    handles_fixtures: true,
    caveat: |options, grid| match options.moves {
        Moves::Eight => Some("breadth-first counts a diagonal as one step"),
        Moves::Four => grid.has_terrain().then_some("breadth-first counts steps and ignores mud"),
    },
    prepare: None,
    pseudocode: Pseudocode::BestFirst,
};
