//! How a game goes: starting it, its phases, running its ticks, going back, and its end.

pub mod current;
pub mod daily;
pub mod ending;
pub mod hints;
pub mod leave;
pub mod phase;
pub mod player_moves;
pub mod redo;
mod reload;
pub mod seek;
pub mod sharing;
mod snapshot_budget;
pub mod speed;
pub mod start;
pub mod story;
mod ticking;
pub mod undo;
pub mod watch_replay;

use bevy::prelude::*;

use crate::app::platform::IS_BROWSER;

pub fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, phase::plugin, speed::plugin, player_moves::plugin, ticking::plugin));
    app.add_plugins((undo::plugin, redo::plugin, hints::plugin, seek::plugin, watch_replay::plugin));
    app.add_plugins((story::plugin, ending::plugin, leave::plugin, sharing::plugin, daily::plugin));
    if !IS_BROWSER {
        app.add_plugins(reload::plugin);
    }
}
