//! Lets a host cut a slow tick short, as it does on Ctrl-C.

use bevy::prelude::*;

/// While it says so, agents that have yet to think or to search do not. The rest of the tick runs,
/// so its record is sound, but the game is no longer the one that its seed gives.
#[derive(Resource, Clone, Copy, Debug)]
pub(crate) struct Interrupt(pub fn() -> bool);

impl Interrupt {
    pub fn is_requested(self) -> bool {
        self.0()
    }
}

impl Default for Interrupt {
    fn default() -> Self {
        Self(|| false)
    }
}
