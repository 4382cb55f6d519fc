//! When a game is over, and who won.

use bevy::prelude::*;

use super::{
    Agent, Game, Hoard, Phase, Score, Tick,
    dungeon::Fallen,
    opening::Control,
    spawning::{Omen, Spawner},
};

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

    /// What a person earned: none unless one won, and three for any win on a level that sets no times.
    pub(crate) fn stars(&self, game: &Game) -> u8 {
        let earned = game.level().settings.stars.map_or(3, |stars| stars.for_win_in(game.tick));
        if self.winner.is_some_and(|seat| game.is_person(seat)) { earned } else { 0 }
    }
}

impl Game {
    pub(crate) fn is_person(&self, seat: u32) -> bool {
        self.opening.seats.get(seat as usize).is_some_and(|seat| matches!(seat.control, Control::Person(_)))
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
    (spawner, omens): (Res<Spawner>, Query<&Omen>),
    agents: Query<(&Agent, &Score, Has<Fallen>)>,
) {
    let is_dungeon = game.opening.dungeon().is_some();
    let standing = || agents.iter().filter(|(.., fallen)| !fallen).map(|(agent, ..)| agent.seat);
    let leader = || agents.iter().map(|(agent, score, _)| (score.0, agent.seat)).max();
    // A level with stars is about its player, and the agents do not fight on without one.
    let is_lost = || {
        game.level().settings.stars.is_some()
            && game.opening.people() > 0
            && !standing().any(|seat| game.is_person(seat))
    };
    let reason = if is_dungeon && (standing().count() < agents.iter().len().min(2) || is_lost()) {
        return commands.insert_resource(GameOver { winner: standing().min(), reason: Reason::Knockout });
    } else if game.level().settings.goal.score.is_some_and(|goal| leader().is_some_and(|(best, _)| best >= goal)) {
        Reason::Score
    } else if game.opening.last_tick().is_some_and(|last| game.tick >= last) {
        Reason::Time
    } else if !is_dungeon && hoard.cells().len() == 0 && spawner.is_spent() && omens.is_empty() {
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
