//! From a cause to a path: something changes, agents choose a target, and A* finds the way there.

mod batching;
mod brains;
mod map;
pub(crate) mod memory;
mod pathfinding;
mod plate_contest;
mod request;
mod rivals;
mod solid;
mod targeting;
mod triggers;
mod walk_orders;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use brains::AddBrain;
pub(crate) use brains::Brains;
pub(crate) use map::NavigationMap;
pub use pathfinding::Searches;
#[cfg(feature = "gui")]
pub(crate) use pathfinding::{LastSearch, TracedSeats};
pub(crate) use pathfinding::{Navigator, Stuck};
pub(super) use plate_contest::BarsFlippedByRival;
pub(crate) use rivals::{DEFAULT_RIVAL, Rival};
pub(super) use solid::RightOfWay;
pub(crate) use walk_orders::WalkOrders;

use super::{
    game::{Game, GameOver},
    tick::{Phase, Tick},
};

pub(super) fn plugin(app: &mut App) {
    use PlanStep::*;

    let mut schedule = Schedule::new(Plan);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets((Observe, ChooseTargets, RequestPaths, FindPaths, Finish).chain());
    app.add_schedule(schedule).add_systems(Tick, plan.in_set(Phase::Plan));
    app.add_plugins((
        triggers::plugin,
        brains::plugin,
        memory::plugin,
        rivals::plugin,
        targeting::plugin,
        pathfinding::plugin,
        plate_contest::plugin,
        solid::plugin,
    ));
}

/// The planning part of a tick. It is a schedule of its own so that it can also run between ticks.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Plan;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PlanStep {
    /// Explorers look around, and thieves watch their victim.
    Observe,
    ChooseTargets,
    RequestPaths,
    FindPaths,
    /// The causes that have now been dealt with are cleared.
    Finish,
}

fn plan(world: &mut World) {
    world.run_schedule(Plan);
}

/// Has the rivals plan now if the game is about to wait for a player, who can then see their routes.
///
/// The next tick finds this work done, unless something has changed.
pub(super) fn plan_ahead(world: &mut World) {
    let game = world.resource::<Game>();
    let is_countdown = game.tick == 0 && game.config.player_count() > 0;
    if (is_countdown || game.config.is_turn_based()) && !world.contains_resource::<GameOver>() {
        plan(world);
    }
    if is_countdown {
        world.run_system_cached(targeting::choose_again_in_first_tick).expect("a game has been set up");
    }
}
