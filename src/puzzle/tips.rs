//! What can be said of a win without giving its moves away. It is put into words only when it is shown.

use crate::{
    grid::CellPos,
    language::tr,
    level::{Level, words::treasure_name},
    sim::GameEvent,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// The turn in which the win ends, and how many moves of each kind it has still to make.
    Nudge { turn: u32, walls: usize, bombs: usize, waits: usize },
    /// What the player does next, in order.
    Idea(Vec<Deed>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    TakeTreasure { at: CellPos, value: u32 },
    TakeKey { at: CellPos },
    TreadOnPlate { turn: u32 },
    RaiseWall { turn: u32 },
    LayBomb { turn: u32 },
}

impl Tip {
    pub fn describe(&self, level: &Level) -> String {
        match *self {
            Self::Nudge { turn, walls: walls @ 1.., .. } => tr!("game-tip-walls", turn = turn, walls = walls),
            Self::Nudge { turn, bombs: 1.., .. } => tr!("game-tip-bomb", turn = turn),
            Self::Nudge { turn, waits: 1.., .. } => tr!("game-tip-waiting", turn = turn),
            Self::Nudge { turn, .. } => tr!("game-tip-order", turn = turn),
            Self::Idea(ref deeds) => {
                let steps = deeds.iter().filter_map(|deed| deed.describe(level));
                match steps.reduce(|earlier, next| tr!("game-tip-then", earlier = earlier, next = next)) {
                    Some(steps) => tr!("game-tip-steps", steps = steps),
                    None => tr!("game-tip-no-steps").into(),
                }
            }
        }
    }
}

impl Deed {
    /// The deed that an event tells of, with the seat that did it.
    pub fn of(event: GameEvent, turn: u32) -> Option<(u32, Self)> {
        Some(match event {
            GameEvent::TreasureCollected { seat, at, value } => (seat, Self::TakeTreasure { at, value }),
            GameEvent::KeyTaken { seat, at } => (seat, Self::TakeKey { at }),
            GameEvent::BarsFlipped { seat, .. } => (seat, Self::TreadOnPlate { turn }),
            GameEvent::WallRaised { seat, .. } => (seat, Self::RaiseWall { turn }),
            GameEvent::BombLaid { seat, .. } => (seat, Self::LayBomb { turn }),
            _ => return None,
        })
    }

    fn describe(self, level: &Level) -> Option<String> {
        Some(match self {
            Self::TakeTreasure { at, value } => tr!("game-step-take", thing = treasure_name(level, at, value)),
            Self::TakeKey { at } => {
                let key = level.fixtures().get(at)?.shown_name();
                tr!("game-step-take", thing = key)
            }
            Self::TreadOnPlate { turn } => tr!("game-step-plate", turn = turn),
            Self::RaiseWall { turn } => tr!("game-step-wall", turn = turn),
            Self::LayBomb { turn } => tr!("game-step-bomb", turn = turn),
        })
    }
}
