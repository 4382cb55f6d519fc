//! `richest` goes for the treasure that is worth most, and of equals for the nearest.

use super::{Choice, Rival};
use crate::grid::CellPos;

pub(super) static RIVAL: Rival = Rival { choose, ..Rival::new("richest", "goes for the treasure that is worth most") };

fn choose(choice: Choice) -> Option<CellPos> {
    choice.finder.richest(choice.start)
}
