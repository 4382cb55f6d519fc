//! Live reload: when the level's file or its pictures are saved, the game starts again with them.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};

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
    app.add_systems(OnExit(Screen::Game), |mut notice: ResMut<Notice>| notice.stop_insisting());
    app.add_systems(Update, reload.run_if(is_in_front).run_if(on_real_timer(INTERVAL)).in_set(Frame::React));
}

#[derive(Resource, Debug, Default)]
struct Watched(Watch);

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

fn start_watching(session: Res<Session>, mut watched: ResMut<Watched>) {
    watched.0 = Watch::new(&sources(&session));
}

fn reload(world: &mut World) {
    let paths = sources(world.resource());
    if !world.resource_mut::<Watched>().0.changed(&paths) || paths.is_empty() {
        return;
    }
    let mut session = world.resource::<Session>().clone();
    let Source::Live(game) = &mut session.source else { return };
    let read = Level::read(&Home::of_file(&paths[0]), Reading::Game).map_err(|error| error.brief());
    let checked = read.and_then(|(level, _)| {
        game.setup.level = level;
        game.opening(world).map(drop)
    });
    if let Err(why) = checked {
        return world.resource_mut::<Notice>().insist(format!("{why}\nThe last good version plays on."));
    }
    let view = world.resource::<Lens>().clone();
    world.resource_mut::<Watched>().0 = Watch::new(&sources(&session));
    world.resource_mut::<Notice>().tell("Level reloaded");
    session.start(world);
    // Someone tuning one corner of a level wants to keep looking at it.
    let mut lens = world.resource_mut::<Lens>();
    if lens.board == view.board {
        *lens = view;
    }
}
