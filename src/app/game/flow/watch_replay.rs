//! Shows the replay of the live game, which waits as a snapshot until the replay is left.
//!
//! The replay runs on the live game's own entities, so its bots' processes and its recording stay as they are.

use bevy::prelude::*;

use super::{
    phase::{Countdown, GamePhase},
    seek::{Checkpoints, Seek},
    sharing::WinToBeat,
    speed::GameSpeed,
    start::GameStarted,
};
use crate::{
    app::{
        notice::Notice,
        platform::IS_BROWSER,
        requests::GameSource,
        screens::{Menu, OpenMenu, Screen, ShowScreen},
        view::{
            GameJumped,
            options::{Overlays, SelectedAgent},
        },
    },
    language::tr,
    launch::WindowOptions,
    replay::Recorder,
    sim::Snapshot,
};

pub fn plugin(app: &mut App) {
    app.add_observer(|watch: On<WatchReplay>, mut commands: Commands| {
        commands.run_system_cached_with(suspend_for_replay, *watch)
    });
    app.add_observer(|_: On<GameStarted>, mut commands: Commands| commands.remove_resource::<SuspendedGame>());
}

#[derive(Event, Clone, Copy, Debug)]
pub enum WatchReplay {
    Own,
    /// The win that came in a link, which starts as the live game did.
    SharedWin,
}

/// A live game whose replay is on screen, and how the window stood around it.
#[derive(Resource, Debug)]
pub struct SuspendedGame {
    source: GameSource,
    snapshot: Snapshot,
    phase: GamePhase,
    menu: Menu,
    countdown: Countdown,
    speed: GameSpeed,
    overlays: Overlays,
    selected: SelectedAgent,
    options: WindowOptions,
}

fn suspend_for_replay(In(which): In<WatchReplay>, world: &mut World) {
    let replay = match which {
        WatchReplay::Own => Recorder::replay(world),
        WatchReplay::SharedWin => world.get_resource::<WinToBeat>().map(|win| win.0.clone()),
    };
    let (Some(replay), Some(snapshot)) = (replay, Snapshot::take(world)) else {
        let why = if IS_BROWSER { tr!("game-too-long-to-keep") } else { tr!("game-too-long-use-record") };
        return world.resource_mut::<Notice>().warn(why);
    };
    let suspended = SuspendedGame {
        source: replace(world, GameSource::Replay(replay)),
        snapshot,
        phase: **world.resource::<State<GamePhase>>(),
        menu: **world.resource::<State<Menu>>(),
        countdown: replace(world, default()),
        speed: replace(world, default()),
        overlays: replace(world, default()),
        selected: *world.resource(),
        options: replace(world, default()),
    };
    world.insert_resource(suspended);

    world.resource_mut::<Checkpoints>().forget_all_but_start();
    world.trigger(Seek::ToTick(0));
    world.trigger(ShowScreen(Screen::Game));
    world.resource_mut::<NextState<GamePhase>>().set(GamePhase::Running);
}

/// Brings back the live game if its replay is on screen, with the menu that the replay was opened from.
pub fn resume_suspended_game(world: &mut World) {
    let Some(suspended) = world.remove_resource::<SuspendedGame>() else { return };
    suspended.snapshot.restore(world);
    world.insert_resource(suspended.source);
    world.insert_resource(suspended.countdown);
    world.insert_resource(suspended.speed);
    world.insert_resource(suspended.overlays);
    world.insert_resource(suspended.selected);
    world.insert_resource(suspended.options);

    world.trigger(GameJumped);
    world.trigger(ShowScreen(Screen::Game));
    world.trigger(OpenMenu(suspended.menu));
    world.resource_mut::<NextState<GamePhase>>().set(suspended.phase);
}

fn replace<R: Resource<Mutability = bevy::ecs::component::Mutable>>(world: &mut World, value: R) -> R {
    std::mem::replace(&mut world.resource_mut(), value)
}
