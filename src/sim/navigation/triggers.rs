//! Why agents plan again. With none of these causes, nobody chooses and nobody searches.

use bevy::prelude::*;

use super::{Plan, PlanStep};
use crate::sim::{
    board::{MapChanged, Treasure},
    game_state::AddGameState,
};

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<ReplanCauses>().add_agent_component::<NeedsTarget>().add_agent_component::<NeedsPath>();
    app.hash_resource::<ReplanCauses>().hash_component::<NeedsTarget>().hash_component::<NeedsPath>();
    app.add_observer(on_treasure_spawned).add_observer(on_treasure_gone).add_observer(on_map_changed);
    app.add_systems(Plan, clear_causes.in_set(PlanStep::Finish));
}

/// What has changed for everyone since the agents last planned.
#[derive(Resource, Clone, Copy, Debug, Hash)]
pub(super) struct ReplanCauses {
    /// Everyone chooses again, and those whose target changes need a path.
    pub treasure_changed: bool,
    /// Everyone chooses again, and everyone needs a path.
    pub map_changed: bool,
}

impl ReplanCauses {
    pub fn any(&self) -> bool {
        self.treasure_changed || self.map_changed
    }
}

impl Default for ReplanCauses {
    /// When a game starts, everything is new.
    fn default() -> Self {
        Self { treasure_changed: true, map_changed: true }
    }
}

/// Marks an agent that has a cause of its own to choose again.
#[derive(Component, Clone, Copy, Debug, Hash)]
#[component(storage = "SparseSet")]
pub(super) struct NeedsTarget;

/// Marks an agent that is waiting for a search.
#[derive(Component, Clone, Copy, Debug, Hash)]
#[component(storage = "SparseSet")]
pub(super) struct NeedsPath {
    pub since_tick: u32,
}

fn on_treasure_spawned(_: On<Insert, Treasure>, mut causes: ResMut<ReplanCauses>) {
    causes.treasure_changed = true;
}

fn on_treasure_gone(_: On<Remove, Treasure>, mut causes: ResMut<ReplanCauses>) {
    causes.treasure_changed = true;
}

fn on_map_changed(_: On<MapChanged>, mut causes: ResMut<ReplanCauses>) {
    causes.map_changed = true;
}

fn clear_causes(mut causes: ResMut<ReplanCauses>) {
    *causes = ReplanCauses { treasure_changed: false, map_changed: false };
}
