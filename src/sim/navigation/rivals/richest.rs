//! `richest` goes for the treasure that is worth most, and of equals for the nearest.

use super::{Choice, Rival};
use crate::{grid::CellPos, language::tr};

pub(super) static RIVAL: Rival =
    Rival { choose, ..Rival::new("richest", |name| tr!("game-rule-richest", name = name)) };

fn choose(choice: Choice) -> Option<CellPos> {
    choice.finder.richest(choice.start)
}
