//! Live reload: when the level's file or its pictures are saved, the game starts again with them.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    current::CurrentGame,
    start::{GameStarted, StartGame},
};
use crate::{
    app::{
        notice::Notice,
        platform::idle::WindowWaker,
        requests::GameMode,
        screens::{FrameSet, Screen},
    },
    file_watcher::FileWatcher,
    language::tr,
    launch::WindowOptions,
    level::{
        Level, ReadMode,
        origin::LevelOrigin,
        pack::{MANIFEST, SHEETS},
    },
    sim::navigation::Brains,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), watch_files).add_systems(OnExit(Screen::Game), stop_watching);
    // A saved level may name other pictures than before.
    let reload = (reload_level, watch_files).chain().run_if(have_files_changed);
    app.add_systems(Update, reload.in_set(FrameSet::React));
}

#[derive(Resource)]
struct LevelWatcher(FileWatcher);

/// The level's own file. A test play has none, since it shows what is not yet saved.
fn level_file(current: &CurrentGame) -> Option<PathBuf> {
    current.live().filter(|_| *current.mode != GameMode::TestPlay)?.setup.level.origin.stored_path()
}

/// The level's file, and the others that it is made from.
fn source_files(current: &CurrentGame) -> Option<Vec<PathBuf>> {
    let Level { origin, settings, .. } = &current.live()?.setup.level;
    let mut names: Vec<_> = settings.tiles.values().filter_map(|tile| tile.sprite_file()).collect();
    if origin.pack.is_some() {
        names.extend(SHEETS.iter().map(|(sheet, _)| *sheet).chain([MANIFEST]));
    }
    let folder = origin.folder.as_ref()?;
    Some(names.into_iter().map(|name| folder.path_of(name.as_ref())).chain([level_file(current)?]).collect())
}

fn watch_files(current: CurrentGame, waker: WindowWaker, mut notice: ResMut<Notice>, mut commands: Commands) {
    let Some(paths) = source_files(&current) else { return };
    match FileWatcher::new(&paths, waker.callback()) {
        Ok(watcher) => commands.insert_resource(LevelWatcher(watcher)),
        Err(error) => notice.warn(tr!("game-cannot-watch-level", error = error.to_string())),
    }
}

fn stop_watching(mut notice: ResMut<Notice>, mut commands: Commands) {
    notice.clear_lasting_warning();
    commands.remove_resource::<LevelWatcher>();
}

fn have_files_changed(watcher: Option<Res<LevelWatcher>>) -> bool {
    watcher.is_some_and(|watcher| watcher.0.take_change())
}

fn reload_level(
    (current, options, brains): (CurrentGame, Res<WindowOptions>, Res<Brains>),
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (Some(mut game), Some(file)) = (current.live().cloned(), level_file(&current)) else { return };
    let origin = LevelOrigin { legend: game.setup.level.origin.legend.clone(), ..LevelOrigin::of_file(&file) };
    let read = Level::read(&origin, ReadMode::Game).map_err(|error| error.brief());
    let checked = read.and_then(|(mut level, _)| {
        // `dungeon --level` plays any level by the dungeon's rules.
        if options.print_result && level.settings.dungeon.is_none() {
            level.settings.dungeon = game.setup.level.settings.dungeon;
        }
        game.setup.level = level;
        game.config(&brains)
    });

    match checked {
        Ok(_) => {
            notice.tell(tr!("game-level-reloaded"));
            commands.queue(StartGame::instead(game, &current, &options, GameStarted::Reloaded));
        }
        Err(why) => notice.warn_until_cleared(tr!("game-reload-failed", fault = why)),
    }
}
