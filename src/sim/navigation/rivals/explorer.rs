//! `explorer` goes for the nearest treasure, but knows only the walls that it has seen.

use super::Rival;
use crate::language::tr;

pub(super) static RIVAL: Rival =
    Rival { sight: Some(2), ..Rival::new("explorer", |name| tr!("game-rule-explorer", name = name)) };
