//! Live reload: when the level's file or its pictures are saved, the game starts again with them.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{
    is_in_front,
    session::{Session, Source},
};
use crate::{
    app::{Frame, Screen, lens::Lens, ui::Notice},
    files::Watch,
    level::{
        Level, Reading,
        home::Home,
        pack::{MANIFEST, SHEETS},
    },
};

const INTERVAL: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watched>().add_systems(OnEnter(Screen::Game), start_watching);
    app.add_systems(OnExit(Screen::Game), |mut notice: ResMut<Notice>, mut watched: ResMut<Watched>| {
        notice.stop_insisting();
        *watched = default();
    });
    app.add_systems(Update, reload.run_if(is_in_front).in_set(Frame::React));
}

/// Set by a thread when the files have changed. The thread ends when this is dropped.
#[derive(Resource, Debug, Default)]
struct Watched(Arc<AtomicBool>);

/// The level's file, then the others that it is made from. None in the editor's test play, which
/// shows what is not yet saved.
fn sources(session: &Session) -> Vec<PathBuf> {
    let Source::Live(game) = &session.source else { return Vec::new() };
    let Level { home, settings, .. } = &game.setup.level;
    let (Some(file), Some(folder)) = (home.on_disk().filter(|_| session.origin != Screen::Editor), &home.folder) else {
        return Vec::new();
    };
    let of_pack = SHEETS.iter().map(|(sheet, _)| *sheet).chain([MANIFEST]).filter(|_| home.pack.is_some());
    let pictures = settings.tiles.values().filter_map(|tile| tile.sprite_file());
    [file].into_iter().chain(of_pack.chain(pictures).map(|name| folder.path_of(name.as_ref()))).collect()
}

/// A thread does the looking, so that a paused window can sleep.
fn start_watching(world: &mut World) {
    let (paths, watched) = (sources(world.resource()), Watched::default());
    let (flag, window) = (Arc::downgrade(&watched.0), (**world.resource::<EventLoopProxyWrapper>()).clone());
    let mut watch = Watch::new(&paths);
    world.insert_resource(watched);
    thread::spawn(move || {
        while !paths.is_empty()
            && let Some(flag) = flag.upgrade()
        {
            if watch.changed(&paths) {
                flag.store(true, Ordering::Relaxed);
                _ = window.send_event(WinitUserEvent::WakeUp);
            }
            thread::sleep(INTERVAL);
        }
    });
}

fn reload(world: &mut World) {
    let has_changed = world.resource::<Watched>().0.swap(false, Ordering::Relaxed);
    let Some(file) = has_changed.then(|| sources(world.resource()).into_iter().next()).flatten() else { return };
    let mut session = world.resource::<Session>().clone();
    let Source::Live(game) = &mut session.source else { return };
    let read = Level::read(&Home::of_file(&file), Reading::Game).map_err(|error| error.brief());
    let checked = read.and_then(|(mut level, _)| {
        // `dungeon --level` plays any level by the dungeon's rules.
        level.settings.dungeon =
            level.settings.dungeon.or(game.setup.level.settings.dungeon.filter(|_| session.staging.print_result));
        game.setup.level = level;
        game.opening(world).map(drop)
    });
    if let Err(why) = checked {
        return world.resource_mut::<Notice>().insist(format!("{why}\nThe last good version plays on."));
    }
    let view = world.resource::<Lens>().clone();

    world.resource_mut::<Notice>().tell("Level reloaded");
    session.start(world);
    start_watching(world);
    // Someone tuning one corner of a level wants to keep looking at it.
    let mut lens = world.resource_mut::<Lens>();
    if lens.board == view.board {
        *lens = view;
    }
}
