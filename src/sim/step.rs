//! The one way into a tick. The window, `run`, replays and tournaments all call [`step`].

use bevy::{ecs::message::message_update_system, prelude::*};

use super::{
    agents::{LiveInput, TickInput},
    game::{EndReason, Game, GameOver},
    navigation,
    tick::Tick,
};

/// Outside an app's frames, a message can be read for at least this many ticks.
const TICKS_PER_MESSAGE_UPDATE: u32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MessageUpkeep>();
    app.add_systems(First, |mut upkeep: ResMut<MessageUpkeep>| upkeep.is_in_frame = true);
    app.add_systems(Last, |mut upkeep: ResMut<MessageUpkeep>| *upkeep = default());
}

/// Runs one tick, unless there is no game or it is over. Returns whether it ran.
pub fn tick(world: &mut World) -> bool {
    step(world, TickInput::Live(LiveInput::default()))
}

/// Runs one tick on an input, unless there is no game or it is over. Returns whether it ran.
pub(crate) fn step(world: &mut World, input: TickInput) -> bool {
    if !world.contains_resource::<Game>() {
        return false;
    }
    if let Some(over) = world.get_resource::<GameOver>() {
        // A hunt that ran out of treasure goes on if a watcher changes the board, or once did.
        let may_bring_treasure = match &input {
            TickInput::Live(live) => !live.edits.is_empty(),
            TickInput::Recorded(_) => true,
        };
        if over.reason != EndReason::NoTreasure || !may_bring_treasure {
            return false;
        }
        world.remove_resource::<GameOver>();
    }

    drop_old_messages(world);
    world.resource_mut::<Game>().tick += 1;
    input.apply(world);
    world.run_schedule(Tick);
    navigation::plan_ahead(world);
    true
}

#[derive(Resource, Debug, Default)]
struct MessageUpkeep {
    is_in_frame: bool,
    ticks_since_update: u32,
}

/// An app drops old messages once a frame. A loop that only calls [`tick`] has no frames, so it is done here.
fn drop_old_messages(world: &mut World) {
    let mut upkeep = world.resource_mut::<MessageUpkeep>();
    if upkeep.is_in_frame {
        return;
    }
    upkeep.ticks_since_update += 1;
    if upkeep.ticks_since_update == TICKS_PER_MESSAGE_UPDATE {
        upkeep.ticks_since_update = 0;
        world.run_system_cached(message_update_system).expect("it needs nothing but the world");
        world.clear_trackers();
    }
}
