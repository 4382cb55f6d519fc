//! Agents: what they are made of, what comes into a tick for them, and how they move.

mod agent;
mod brain;
mod input;
pub(super) mod movement;
mod path;
mod sight;

pub use agent::{Action, Agent, Position, Score};
pub(crate) use agent::{CurrentStep, Fallen, Fighter, Intent, Keys, Player, Seats, WallsLeft};
use bevy::prelude::*;
pub use brain::{Brain, Decision, Sketch};
pub(crate) use input::{BotNote, Edit, LiveInput, NoteKind, Order, TickInput, TickRecord, is_live};
pub use path::Path;
pub(crate) use path::RestSchedule;
pub(crate) use sight::SightBuilder;
pub use sight::{SeenAgent, Sight};

use super::game_state::AddGameState;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, movement::plugin));
    app.add_agent_component::<Position>()
        .add_agent_component::<Score>()
        .add_agent_component::<Intent>()
        .add_agent_component::<CurrentStep>()
        .add_agent_component::<Keys>()
        .add_agent_component::<WallsLeft>()
        .add_agent_component::<Fighter>()
        .add_agent_component::<Fallen>()
        .add_agent_component::<Path>()
        .add_agent_component::<RestSchedule>()
        .add_agent_component::<Sketch>();
    app.hash_component::<Position>()
        .hash_component::<Score>()
        .hash_component::<CurrentStep>()
        .hash_component::<Keys>()
        .hash_component::<WallsLeft>()
        .hash_component::<Fighter>()
        .hash_component::<Fallen>()
        .hash_component::<Path>()
        .hash_component::<RestSchedule>();
}
