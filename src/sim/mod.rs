//! The game as ECS: entities, the tick and its rules. It knows no files, clock, window or sound.
//!
//! ```
//! use bevy::prelude::*;
//! use starhoard::{level::Level, sim::{self, Score, Setup, SimPlugin}};
//!
//! let mut app = App::new();
//! app.add_plugins(SimPlugin);
//! let world = app.world_mut();
//! Setup::new(Level::from_drawing("A..$")?, 7).start(world)?;
//! for _ in 0..3 {
//!     sim::tick(world);
//! }
//! assert_eq!(world.query::<&Score>().single(world)?.0, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
mod board;
mod brain;
mod characters;
mod crowd;
pub(crate) mod dungeon;
mod ending;
pub(crate) mod foresight;
pub(crate) mod masonry;
pub(crate) mod memory;
mod movement;
pub(crate) mod opening;
mod pathfinding;
pub(crate) mod person;
mod searching;
mod setup;
mod sight;
mod spawning;
pub(crate) mod summary;
mod targeting;
mod treasure;
pub(crate) mod turn;
pub(crate) mod works;

pub use agent::{Action, Agent, Position, Score};
pub(crate) use agent::{Intent, Seats, Stride};
use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
pub use board::{Board, Cell, Wall};
pub use brain::{AddBrain, Brain, Decision, Sketch};
pub(crate) use brain::{Brains, DEFAULT_BRAIN};
pub use ending::GameOver;
pub(crate) use ending::Reason;
pub(crate) use pathfinding::{KeepAnalysed, Stuck};
pub use pathfinding::{Path, Searches};
pub(crate) use setup::Guest;
pub use setup::{Setup, SetupError};
pub(crate) use sight::Lookout;
pub use sight::{SeenAgent, Sight};
pub(crate) use treasure::Hoard;
pub use treasure::Treasure;
#[cfg(feature = "gui")]
pub(crate) use {movement::Gait, pathfinding::LastSearch, spawning::Omen};

use crate::{grid::CellPos, level::Level};

/// Adds the rules. Nothing happens until a [`Setup`] is started and [`tick`] is called.
#[derive(Debug, Default)]
pub struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        use Phase::*;

        let mut schedule = Schedule::new(Tick);
        // The systems are small, and one thread keeps their order the same in every run.
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.configure_sets(
            (Begin, Think, Target, Search, Steer, Act, Burn, Collect, Age, Explode, Spawn, Sweep, Judge, Publish)
                .chain(),
        );
        schedule.configure_sets((Burn, Age, Explode, Sweep).run_if(dungeon::is_dungeon));
        app.add_schedule(schedule)
            .add_message::<Happening>()
            .add_plugins((
                turn::plugin,
                brain::plugin,
                memory::plugin,
                targeting::plugin,
                characters::plugin,
                crowd::plugin,
                masonry::plugin,
                works::plugin,
                pathfinding::plugin,
                person::plugin,
                movement::plugin,
                treasure::plugin,
                dungeon::plugin,
                spawning::plugin,
                ending::plugin,
            ))
            .add_plugins(foresight::plugin);
    }
}

/// One step of the game. A system added to it runs once in every tick.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The parts of a tick, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Count the tick, and make the changes that a watcher asked for.
    Begin,
    /// Brains decide what they want.
    Think,
    /// Hunters choose their treasure.
    Target,
    /// Those with cause to search get a path.
    Search,
    /// Paths and keys become intents.
    Steer,
    Act,
    Burn,
    Collect,
    Age,
    Explode,
    Spawn,
    /// Remove broken blocks and spent bombs.
    Sweep,
    Judge,
    /// The tick is complete: tell bots, recorders and the view.
    Publish,
}

/// Runs one tick, unless there is no game or it is over. Returns whether it ran.
pub fn tick(world: &mut World) -> bool {
    let running = world.contains_resource::<Game>() && !world.contains_resource::<GameOver>();
    if running {
        world.run_schedule(Tick);
        foresight::foresee(world);
    }
    running
}

/// The game in progress.
#[derive(Resource, Debug)]
pub struct Game {
    pub(crate) opening: opening::Opening,
    pub(crate) tick: u32,
}

impl Game {
    /// The number of the running or latest tick. The first is 1.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.opening.level
    }

    /// Whether there are too many agents to treat each on its own.
    pub(crate) fn is_crowded(&self) -> bool {
        self.opening.seats.len() > crowd::CROWD
    }
}

/// Marks an entity that goes when its game does.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct InGame;

/// Something that a view or a log may want to show.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Spawned {
        at: CellPos,
    },
    Planned {
        seat: u32,
        at: CellPos,
        cost: u64,
    },
    Collected {
        seat: u32,
        at: CellPos,
        value: u32,
    },
    Armed {
        at: CellPos,
    },
    BombLaid,
    Announced,
    KeyTaken {
        at: CellPos,
    },
    Flipped,
    Teleported {
        from: CellPos,
        to: CellPos,
    },
    WallRaised {
        at: CellPos,
    },
    WallFell {
        at: CellPos,
    },
    Exploded,
    Hurt {
        at: CellPos,
        seat: u32,
        by: u32,
    },
    /// Points that a bomb earned.
    Earned {
        seat: u32,
        at: CellPos,
        points: u32,
    },
}

#[cfg(test)]
mod tests;
