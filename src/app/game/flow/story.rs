//! Notes who took what and when, for the result screen.

use bevy::prelude::*;

use crate::{
    grid::CellPos,
    sim::{Game, GameEvent, Phase, Tick, game_state::AddGameState},
};

/// Every snapshot holds the story, so a long game keeps only its end.
const MAX_PICKUPS: usize = 200;

pub fn plugin(app: &mut App) {
    app.init_game_resource::<Story>().add_systems(Tick, note_events.in_set(Phase::Publish));
}

#[derive(Resource, Clone, Debug, Default)]
pub struct Story {
    /// The oldest comes first.
    pub pickups: Vec<Pickup>,
    /// The seat that was last hurt, and the seat whose bomb it was.
    pub last_hit: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub seat: u32,
    pub tick: u32,
    pub at: CellPos,
    pub value: u32,
}

fn note_events(mut events: MessageReader<GameEvent>, game: Res<Game>, mut story: ResMut<Story>) {
    for event in events.read() {
        match *event {
            GameEvent::TreasureCollected { seat, at, value } => {
                story.pickups.push(Pickup { seat, tick: game.tick, at, value });
            }
            GameEvent::AgentHurt { seat, by, .. } => story.last_hit = Some((seat, by)),
            _ => {}
        }
    }
    let surplus = story.pickups.len().saturating_sub(MAX_PICKUPS);
    story.pickups.drain(..surplus);
}
