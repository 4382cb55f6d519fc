//! Where each player's points in a dungeon match came from, and whose bombs hurt them.

use bevy::prelude::*;

use crate::{
    grid::CellPos,
    language::tr,
    sim::{BombTarget, Game, GameEvent, Phase, Tick, game::in_dungeon, game_state::AddGameState},
};

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<ScoreSheet>();
    app.add_systems(Tick, note_bombs.run_if(in_dungeon).in_set(Phase::Publish));
}

#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct ScoreSheet {
    /// By seat. It grows as seats score.
    bomb_points: Vec<ScoreSources>,
    /// The oldest comes first.
    pub hits: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct ScoreSources {
    pub treasure: u32,
    pub soft_blocks: u32,
    pub ore: u32,
    /// For hurting others.
    pub hits: u32,
}

/// A seat lost a hit point to a bomb of the seat `by`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub tick: u32,
    pub seat: u32,
    pub by: u32,
    pub at: CellPos,
}

impl ScoreSheet {
    /// What bombs did not earn of a seat's score is treasure.
    pub fn sources(&self, seat: u32, score: u32) -> ScoreSources {
        let bombs = self.bomb_points.get(seat as usize).copied().unwrap_or_default();
        ScoreSources {
            treasure: [bombs.soft_blocks, bombs.ore, bombs.hits].into_iter().fold(score, u32::saturating_sub),
            ..bombs
        }
    }
}

impl ScoreSources {
    pub fn named(self) -> [(&'static str, u32); 4] {
        [("treasure", self.treasure), ("soft blocks", self.soft_blocks), ("ore", self.ore), ("hits", self.hits)]
    }

    /// Such as `3 from treasure, 20 from ore`. It is empty with no points.
    pub fn describe(self) -> String {
        let sources = [
            (self.treasure, tr!("game-points-from-treasure", points = self.treasure)),
            (self.soft_blocks, tr!("game-points-from-soft-blocks", points = self.soft_blocks)),
            (self.ore, tr!("game-points-from-ore", points = self.ore)),
            (self.hits, tr!("game-points-from-hits", points = self.hits)),
        ];
        sources.into_iter().filter(|(points, _)| *points > 0).map(|(_, words)| words).collect::<Vec<_>>().join(", ")
    }
}

fn note_bombs(mut events: MessageReader<GameEvent>, game: Res<Game>, mut sheet: ResMut<ScoreSheet>) {
    for event in events.read() {
        match *event {
            GameEvent::AgentHurt { seat, at, by } => sheet.hits.push(Hit { tick: game.tick, seat, by, at }),
            GameEvent::BombScored { seat, points, target, .. } => {
                let seats = sheet.bomb_points.len().max(seat as usize + 1);
                sheet.bomb_points.resize(seats, default());
                let sources = &mut sheet.bomb_points[seat as usize];
                let sum = match target {
                    BombTarget::Player => &mut sources.hits,
                    BombTarget::SoftBlock => &mut sources.soft_blocks,
                    BombTarget::Ore => &mut sources.ore,
                };
                *sum = sum.saturating_add(points);
            }
            _ => {}
        }
    }
}
