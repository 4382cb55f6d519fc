//! Brains: Rust code that decides for an agent in every tick.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, SeenAgent, Sight};
use crate::grid::CellPos;

/// Decides for one agent, once a tick.
///
/// For games to repeat, it should depend on nothing but what it sees and the seed that it was
/// made with.
pub trait Brain: Send + Sync + 'static {
    /// Chooses what `me` does next.
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision;

    /// What lay behind its latest decision, for the window to draw. It has no effect on the game.
    fn sketch(&self) -> Option<Sketch> {
        None
    }

    /// A copy of it as it is now, so that undo and a [`Snapshot`](crate::sim::Snapshot) take back what
    /// it has learnt since. Without one, it carries on as it is when the game goes back.
    fn snapshot(&self) -> Option<Box<dyn Brain>> {
        None
    }
}

/// A brain's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Walk to the treasure that is cheapest to reach.
    Hunt,
    /// Walk to a cell. Giving the same cell again does not cause a new search.
    GoTo(CellPos),
    /// Do this now, with no search.
    Act(Action),
}

/// What a bot wants drawn for it.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sketch {
    /// Cells to join with a line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<CellPos>,
    /// Cells to tint.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<CellPos>,
    /// Words over its head.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}
