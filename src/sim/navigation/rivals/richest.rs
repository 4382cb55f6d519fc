//! `richest` goes for the treasure that is worth most, and of equals for the nearest.

use std::cmp::Reverse;

use super::{Choice, Rival};
use crate::{grid::CellPos, language::tr};

pub(super) static RIVAL: Rival =
    Rival { candidates: usize::MAX, choose, ..Rival::new("richest", |name| tr!("game-rule-richest", name = name)) };

fn choose(choice: Choice) -> Option<CellPos> {
    choice.cells().min_by_key(|&cell| Reverse(choice.treasure.value(cell)))
}
