//! When a game is over, and who won.

use bevy::prelude::*;

use super::{Agent, Game, Hoard, Phase, Score, Tick, dungeon::Fallen, spawning::Spawner};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, judge.in_set(Phase::Judge));
}

/// Exists once the game has ended.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver {
    pub(crate) winner: Option<u32>,
    pub(crate) reason: Reason,
}

impl GameOver {
    /// The winner's seat, or `None` for a draw.
    pub fn winner(&self) -> Option<u32> {
        self.winner
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Reason {
    #[strum(to_string = "the goal was reached")]
    Score,
    #[strum(to_string = "time is up")]
    Time,
    #[strum(to_string = "no treasure is left")]
    NoTreasure,
    #[strum(to_string = "the fight is over")]
    Knockout,
}

fn judge(
    mut commands: Commands,
    game: Res<Game>,
    hoard: Res<Hoard>,
    spawner: Res<Spawner>,
    agents: Query<(&Agent, &Score, Has<Fallen>)>,
) {
    let is_dungeon = game.opening.dungeon().is_some();
    let standing = || agents.iter().filter(|(.., fallen)| !fallen).map(|(agent, ..)| agent.seat);
    let leader = || agents.iter().map(|(agent, score, _)| (score.0, agent.seat)).max();
    let reason = if is_dungeon && standing().count() < agents.iter().len().min(2) {
        return commands.insert_resource(GameOver { winner: standing().next(), reason: Reason::Knockout });
    } else if game.level().settings.goal.score.is_some_and(|goal| leader().is_some_and(|(best, _)| best >= goal)) {
        Reason::Score
    } else if game.opening.last_tick().is_some_and(|last| game.tick >= last) {
        Reason::Time
    } else if !is_dungeon && hoard.cells().len() == 0 && spawner.is_spent() {
        Reason::NoTreasure
    } else {
        return;
    };
    let winner = leader().filter(|&(best, _)| {
        let level = agents.iter().filter(|(_, score, _)| score.0 == best).count();
        // In the dungeon a tie at the top goes to the highest seat, unless everyone is in it.
        level == 1 || (is_dungeon && level < agents.iter().len())
    });
    commands.insert_resource(GameOver { winner: winner.map(|(_, seat)| seat), reason });
}
