//! Makes moves again: one that was undone, or all that a restart threw away. A game repeats, so the moves are enough.

use bevy::prelude::*;

use super::{
    current::CurrentGame,
    ending::IsNewRecord,
    player_moves::{InputBuffer, MoveHistory},
    start::{GameStarted, NewBoard, Retry},
    ticking::step_live_game,
    undo::{NothingToUndo, Undo},
};
use crate::{
    app::{ui::sound::PlaySound, view::GameJumped},
    level::moves::Move,
    sim::{
        GameEvent, GameOver,
        agents::{CurrentStep, Fallen},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PastMoves>().add_observer(redo).add_observer(undo_restart);
    app.add_observer(remember_line::<Undo>).add_observer(remember_line::<Retry>).add_observer(remember_restart);
    app.add_observer(forget_for_new_game)
        .add_observer(|_: On<NewBoard>, mut past: ResMut<PastMoves>| *past = default());
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Redo;

#[derive(Resource, Debug, Default)]
struct PastMoves {
    /// The latest line of play that was taken back. Its moves can be redone while the game keeps to it.
    line: Vec<Move>,
    /// The moves of each game that was restarted, oldest first.
    before_restarts: Vec<Vec<Move>>,
}

fn forget_for_new_game(started: On<GameStarted>, mut past: ResMut<PastMoves>) {
    if *started != GameStarted::Restarted {
        *past = default();
    }
}

fn remember_line<E: Event>(_: On<E>, current: CurrentGame, history: Single<&MoveHistory>, mut past: ResMut<PastMoves>) {
    let made = history.moves();
    if current.can_undo() && !past.line.starts_with(&made) {
        past.line = made;
    }
}

/// A bot's program would need time for each of its moves, and might not repeat them.
fn remember_restart(_: On<Retry>, current: CurrentGame, history: Single<&MoveHistory>, mut past: ResMut<PastMoves>) {
    let has_bots = current.live().is_some_and(|game| !game.bots.is_empty());
    if current.can_undo() && !has_bots && history.0.first().is_some() {
        past.before_restarts.push(history.moves());
    }
}

fn redo(_: On<Redo>, past: Res<PastMoves>, player: Single<(&MoveHistory, &mut InputBuffer)>, mut commands: Commands) {
    let (history, mut buffer) = player.into_inner();
    match past.line.strip_prefix(history.moves().as_slice()).and_then(<[Move]>::first) {
        _ if buffer.has_move() => {}
        Some(&next) => buffer.press(next),
        None => commands.trigger(PlaySound::Deny),
    }
}

fn undo_restart(
    _: On<NothingToUndo>,
    history: Single<&MoveHistory>,
    mut past: ResMut<PastMoves>,
    mut commands: Commands,
) {
    match past.before_restarts.pop_if(|_| history.0.first().is_none()) {
        Some(moves) => commands.run_system_cached_with(make_moves_at_once, moves),
        None => commands.trigger(PlaySound::Deny),
    }
}

/// If they end the game, its result has been kept already.
fn make_moves_at_once(In(moves): In<Vec<Move>>, world: &mut World) -> Result {
    let mut player = world.query_filtered::<(&mut InputBuffer, &CurrentStep), Without<Fallen>>();
    for next in moves {
        player.single_mut(world)?.0.press(next);
        while !world.contains_resource::<GameOver>()
            && player.single(world).is_ok_and(|(buffer, step)| buffer.has_move() || step.is_under_way())
            && step_live_game(world)
        {}
    }
    world.insert_resource(IsNewRecord(false));
    world.resource_mut::<Messages<GameEvent>>().clear();
    world.trigger(GameJumped);
    world.trigger(PlaySound::Undo);
    Ok(())
}
