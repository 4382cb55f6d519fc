//! The schedule that is one tick, and its phases.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    use Phase::*;

    let mut schedule = Schedule::new(Tick);
    // The systems are small, and one thread keeps their order the same in every run.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule
        .configure_sets((Edit, Think, Plan, Move, Burn, Collect, Age, Explode, Spawn, Cleanup, Judge, Publish).chain());
    app.add_schedule(schedule);
}

/// One step of the game. A system added to it runs once in every tick.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The parts of a [`Tick`], in order. Put a system in one, or before or after it.
///
/// ```
/// use bevy::prelude::*;
/// use starhoard::sim::{GameEvent, Phase, SimPlugin, Tick};
///
/// fn cheer(mut events: MessageReader<GameEvent>) {
///     for event in events.read() {
///         if let GameEvent::TreasureCollected { seat, .. } = event {
///             println!("Seat {seat} scores!");
///         }
///     }
/// }
///
/// App::new().add_plugins(SimPlugin).add_systems(Tick, cheer.after(Phase::Collect));
/// ```
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The changes that players and watchers asked for are made to the board.
    Edit,
    /// Brains decide what they want.
    Think,
    /// Agents choose a target, and those that need a path get one.
    Plan,
    /// Agents take their steps and lay their bombs, and the fixtures that they enter take effect.
    Move,
    /// The last tick's flames hurt agents, damage blocks and light bombs.
    Burn,
    /// Agents pick up treasure and ammo.
    Collect,
    /// Fuses, ammo, flames and temporary walls grow a tick older.
    Age,
    /// Bombs whose fuse has run out spawn flames.
    Explode,
    /// New treasure and ammo appear.
    Spawn,
    /// Broken blocks and spent bombs are despawned.
    Cleanup,
    /// The game ends, if it is over.
    Judge,
    /// The tick is complete. Bots, recorders and the view read its result here.
    Publish,
}
