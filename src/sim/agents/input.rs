//! Everything that comes into a tick from outside its rules.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Intent, Seats, Sketch};
use crate::{
    grid::CellPos,
    level::moves::Move,
    sim::{
        board::{Treasure, Wall},
        game::Game,
        game_state::AddGameState,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<TickRecord>().init_resource::<IsLive>();
}

/// What one tick is given.
#[derive(Clone, Debug)]
pub(crate) enum TickInput {
    /// Brains, bots and chance decide the rest.
    Live(LiveInput),
    /// A tick of a replay, whose record stands in for players, brains and chance alike.
    Recorded(TickRecord),
}

/// What the people at a live game do in one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct LiveInput {
    pub orders: Vec<Order>,
    pub edits: Vec<Edit>,
}

impl LiveInput {
    /// Adds a player's move. A walk has to be turned into single steps first.
    pub fn add_move(&mut self, seat: u32, next: Move) {
        match next {
            Move::Step(dir) => self.orders.push(Order { seat, action: Action::Move(dir) }),
            Move::Bomb => self.orders.push(Order { seat, action: Action::Bomb }),
            Move::Wall(at) => self.edits.push(Edit::RaiseWall { seat, at }),
            Move::Wait | Move::WalkTo(_) | Move::Nearest => {}
        }
    }
}

/// What one seat does in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub seat: u32,
    pub action: Action,
}

/// A change that a watcher or a player makes to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    DropTreasure(CellPos),
    ToggleWall(Wall),
    RaiseWall { seat: u32, at: CellPos },
}

impl Edit {
    pub fn cell(self) -> CellPos {
        match self {
            Self::DropTreasure(at) | Self::RaiseWall { at, .. } | Self::ToggleWall(Wall::Block(at)) => at,
            Self::ToggleWall(Wall::Thin(edge)) => edge.first(),
        }
    }
}

/// All that was decided in the running tick. A live tick fills it in as it goes, and a replay is a list of them.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct TickRecord {
    pub tick: u32,
    pub edits: Vec<Edit>,
    /// They are in the order in which they apply. Those who wait are left out.
    pub orders: Vec<Order>,
    pub treasure: Vec<Treasure>,
    pub ammo: Vec<CellPos>,
    /// The bots' drawings that changed, by seat. They have no effect on the game.
    pub sketches: Vec<(u32, Sketch)>,
    /// What the bots printed or got wrong while they looked at the tick before. It has no effect either.
    pub notes: Vec<BotNote>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotNote {
    pub seat: u32,
    pub kind: NoteKind,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NoteKind {
    Print,
    Error,
    Late,
}

impl TickRecord {
    pub fn empty(tick: u32) -> Self {
        Self { tick, ..default() }
    }
}

/// Whether the running or latest tick is live, and not from a replay.
#[derive(Resource, Debug, Default)]
pub(crate) struct IsLive(bool);

/// A run condition for systems that decide something, which a replay has on record.
pub(crate) fn is_live(is_live: Res<IsLive>) -> bool {
    is_live.0
}

impl TickInput {
    /// Hands the input to the tick that is about to run.
    pub(in crate::sim) fn apply(self, world: &mut World) {
        world.resource_mut::<IsLive>().0 = matches!(self, Self::Live(_));
        let game = world.resource::<Game>();
        let (tick, size) = (game.tick, game.level().size());

        let record = match self {
            Self::Live(LiveInput { orders, mut edits }) => {
                for Order { seat, action } in orders {
                    insert_on_seat(world, seat, Intent(action));
                }
                // A replay with an edit off the board would be refused as damaged.
                edits.retain(|edit| size.contains(edit.cell()));
                TickRecord { edits, ..TickRecord::empty(tick) }
            }
            Self::Recorded(record) => {
                for (seat, sketch) in &record.sketches {
                    insert_on_seat(world, *seat, sketch.clone());
                }
                record
            }
        };
        *world.resource_mut::<TickRecord>() = record;
    }
}

fn insert_on_seat(world: &mut World, seat: u32, component: impl Component) {
    if let Some(agent) = world.resource::<Seats>().agent(seat)
        && let Ok(mut agent) = world.get_entity_mut(agent)
    {
        agent.insert(component);
    }
}
