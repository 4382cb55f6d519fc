//! Moves through a replay. Snapshots along the way spare it running again from the start.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    phase::{GamePhase, Resume},
    snapshot_budget::snapshots_in_budget,
    start::GameStarted,
};
use crate::{
    app::{
        requests::GameSource,
        screens::{Menu, OpenMenu},
        view::GameJumped,
    },
    sim::{Game, GameEvent, Snapshot},
};

const FIRST_INTERVAL: u32 = 32;
const MAX_CHECKPOINTS: usize = 256;
/// Each checkpoint of a replay in which a watcher changes walls may hold a board of its own.
const BYTES_PER_BOARD_CELL: usize = 24;

pub fn plugin(app: &mut App) {
    app.add_observer(reset_checkpoints).add_observer(seek).add_observer(restart_replay);
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Seek {
    ToTick(u32),
    BySeconds(i32),
    /// It also pauses.
    OneTickBack,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct RestartReplay;

/// Snapshots of the game on screen, one for every `interval` ticks from tick 0.
#[derive(Resource, Debug)]
pub struct Checkpoints {
    snapshots: Vec<Arc<Snapshot>>,
    interval: u32,
}

impl Checkpoints {
    /// Keeps only the start, since an undo may have changed what follows it.
    pub fn forget_all_but_start(&mut self) {
        self.snapshots.truncate(1);
        self.interval = FIRST_INTERVAL;
    }

    fn latest_up_to(&self, tick: u32) -> Arc<Snapshot> {
        self.snapshots[((tick / self.interval) as usize).min(self.snapshots.len() - 1)].clone()
    }

    fn is_due(&self, tick: u32) -> bool {
        tick == self.interval * self.snapshots.len() as u32
    }

    /// When there are too many, every other one goes, and they come half as often.
    fn add(&mut self, snapshot: Snapshot, most: usize) {
        self.snapshots.push(snapshot.into());
        if self.snapshots.len() > most.min(MAX_CHECKPOINTS) {
            self.snapshots = self.snapshots.iter().step_by(2).cloned().collect();
            self.interval *= 2;
        }
    }
}

/// A live game gets its first checkpoint too, for watching its replay.
fn reset_checkpoints(started: On<GameStarted>, mut commands: Commands) {
    commands.remove_resource::<Checkpoints>();
    if !started.is_preview() {
        commands.run_system_cached(save_start);
    }
}

fn save_start(world: &mut World) {
    if let Some(start) = Snapshot::take(world) {
        world.insert_resource(Checkpoints { snapshots: vec![start.into()], interval: FIRST_INTERVAL });
    }
}

/// Runs the next tick of the replay on screen. Returns whether there was one.
pub fn run_replay_tick(world: &mut World) -> bool {
    let GameSource::Replay(replay) = world.resource::<GameSource>() else { return false };
    let replay = replay.clone();
    if !replay.step(world) {
        return false;
    }

    let tick = world.resource::<Game>().tick;
    if world.get_resource::<Checkpoints>().is_some_and(|checkpoints| checkpoints.is_due(tick))
        && let Some(snapshot) = Snapshot::take(world)
    {
        let board_bytes = BYTES_PER_BOARD_CELL * replay.config.level.size().area();
        let most = world.run_system_cached_with(snapshots_in_budget, board_bytes).unwrap_or(MAX_CHECKPOINTS);
        world.resource_mut::<Checkpoints>().add(snapshot, most);
    }
    true
}

fn seek(seek: On<Seek>, game: Res<Game>, mut time: Resume, mut commands: Commands) {
    let tick = match *seek {
        Seek::OneTickBack => {
            time.next_phase.set(GamePhase::Paused);
            game.tick.saturating_sub(1)
        }
        Seek::ToTick(tick) => tick,
        Seek::BySeconds(seconds) => game.tick.saturating_add_signed(seconds * game.level().settings.pace as i32),
    };
    commands.run_system_cached_with(go_to_tick, tick);
}

fn restart_replay(_: On<RestartReplay>, mut time: Resume, mut commands: Commands) {
    commands.trigger(Seek::ToTick(0));
    commands.trigger(OpenMenu(Menu::Closed));
    time.resume();
}

fn go_to_tick(In(tick): In<u32>, world: &mut World) {
    let now = world.resource::<Game>().tick;
    let checkpoint = world.resource::<Checkpoints>().latest_up_to(tick);
    if tick < now || checkpoint.tick() > now {
        checkpoint.restore(world);
    }
    while world.resource::<Game>().tick < tick && run_replay_tick(world) {
        // What is skipped makes no sound and no burst.
        world.resource_mut::<Messages<GameEvent>>().clear();
    }
    world.trigger(GameJumped);
}
