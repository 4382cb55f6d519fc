//! Takes back a player's move, by going back to a snapshot from just before it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{current::CurrentGame, snapshot_budget::snapshots_in_budget, start::GameStarted};
use crate::{
    app::{
        screens::{Menu, OpenMenu},
        ui::sound::PlaySound,
        view::GameJumped,
    },
    bots::program,
    replay::{Recorder, RecordingMark},
    sim::{GameOver, Snapshot, agents::Player, navigation::WalkOrders},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<UndoHistory>().add_observer(clear_history).add_observer(undo_move);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Undo;

/// Triggered by an [`Undo`] that has no move to take back. There may still be a restart.
#[derive(Event, Clone, Copy, Debug)]
pub struct NothingToUndo;

/// A point for each move, oldest first. In a huge game the oldest are dropped to save memory.
#[derive(Resource, Debug, Default)]
struct UndoHistory(VecDeque<UndoPoint>);

#[derive(Debug)]
struct UndoPoint {
    snapshot: Snapshot,
    recording: Option<RecordingMark>,
}

fn clear_history(_: On<GameStarted>, mut history: ResMut<UndoHistory>) {
    history.0.clear();
}

/// Call it just before a live tick. The bots have answered by then, so the snapshot holds their moves.
pub fn save_undo_point(world: &mut World) {
    if !world.run_system_cached(begins_a_move).unwrap_or(false) {
        return;
    }
    let Some(snapshot) = Snapshot::take(world) else { return };
    let recording = world.get_resource::<Recorder>().map(Recorder::mark);
    let most = world.run_system_cached_with(snapshots_in_budget, 0).unwrap_or(usize::MAX);

    let history = &mut world.resource_mut::<UndoHistory>().0;
    history.push_back(UndoPoint { snapshot, recording });
    history.drain(..history.len().saturating_sub(most));
}

/// The further ticks of a step through mud belong to the move that began it.
fn begins_a_move(current: CurrentGame, walks: WalkOrders, players: Query<Entity, With<Player>>) -> bool {
    current.can_undo() && players.iter().any(|player| walks.can_act(player))
}

fn undo_move(_: On<Undo>, current: CurrentGame, mut history: ResMut<UndoHistory>, mut commands: Commands) {
    if !current.can_undo() {
        return;
    }
    let Some(point) = history.0.pop_back() else { return commands.trigger(NothingToUndo) };
    commands.queue(point);
    commands.trigger(GameJumped);
    commands.trigger(OpenMenu(Menu::Closed));
    commands.trigger(PlaySound::Undo);
}

impl Command for UndoPoint {
    type Out = Result;

    fn apply(self, world: &mut World) -> Result {
        let was_over = world.contains_resource::<GameOver>();
        self.snapshot.restore(world);
        if let (Some(mut recorder), Some(mark)) = (world.get_resource_mut::<Recorder>(), self.recording) {
            recorder.rewind_to(mark);
        }
        Ok(world.run_system_cached_with(program::resume_after_undo, was_over)?)
    }
}
