//! When a game is over, and who won.

use bevy::prelude::*;

use super::spawning::Spawner;
use crate::sim::{
    agents::{Agent, Fallen, Position, Score, Seats},
    board::{AnnouncedTreasure, TreasureIndex},
    game::{Dungeon, EndReason, Game, GameOver, in_dungeon},
    tick::{Phase, Tick},
};

pub(super) fn plugin(app: &mut App) {
    // Of two endings in one tick, the one that is checked last stands.
    let checks = (end_by_score_time_or_treasure, end_by_knockout.run_if(in_dungeon));
    app.add_systems(Tick, checks.chain_ignore_deferred().in_set(Phase::Judge));
}

fn end_by_score_time_or_treasure(
    mut commands: Commands,
    (game, dungeon): (Res<Game>, Option<Res<Dungeon>>),
    (treasure, spawner, announced): (Res<TreasureIndex>, Res<Spawner>, Query<&AnnouncedTreasure>),
    (seats, positions): (Res<Seats>, Query<&Position>),
    agents: Query<(&Agent, &Score)>,
) {
    let is_on_goal = |(seat, goal)| positions.get(seats[seat]).is_ok_and(|position| position.0 == goal);
    let nobody_hunts = || !seats.is_empty() && game.config.goals().count() == seats.len();
    let is_goal_reached = |goal| agents.iter().any(|(_, score)| score.0 >= goal);
    let is_out_of_treasure = treasure.is_empty() && announced.is_empty() && spawner.treasures_left() == 0;
    let reason = if game.level().settings.goal.score.is_some_and(is_goal_reached) {
        EndReason::Score
    } else if game.config.last_tick().is_some_and(|last| game.tick >= last) {
        EndReason::Time
    } else if (is_out_of_treasure || nobody_hunts()) && dungeon.is_none() && game.config.goals().all(is_on_goal) {
        if game.config.goals().next().is_some() { EndReason::Arrived } else { EndReason::NoTreasure }
    } else {
        return;
    };

    let best = agents.iter().map(|(_, score)| score.0).max();
    let leaders: Vec<_> =
        agents.iter().filter(|(_, score)| Some(score.0) == best).map(|(agent, _)| agent.seat).collect();
    // In the dungeon a tie at the top goes to the highest seat, unless everyone is in it.
    let has_winner = leaders.len() == 1 || (dungeon.is_some() && leaders.len() < agents.iter().len());
    let winner = leaders.into_iter().max().filter(|_| has_winner);
    commands.insert_resource(GameOver { winner, reason });
}

fn end_by_knockout(mut commands: Commands, game: Res<Game>, agents: Query<(&Agent, Has<Fallen>)>) {
    let standing = || agents.iter().filter(|(_, is_fallen)| !is_fallen).map(|(agent, _)| agent.seat);
    let is_decided = standing().count() < agents.iter().len().min(2);
    // A level with stars is about its player, and the agents do not fight on without one.
    let needs_player = game.level().settings.stars.is_some() && game.config.player_count() > 0;
    if is_decided || (needs_player && !standing().any(|seat| game.is_player(seat))) {
        commands.insert_resource(GameOver { winner: standing().min(), reason: EndReason::Knockout });
    }
}
