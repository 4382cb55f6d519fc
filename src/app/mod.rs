//! The window. It reads the simulation and sends it actions, and decides nothing itself.

mod art;
mod board;
mod browser;
mod editor;
mod game;
mod idle;
mod input;
mod lab;
mod lens;
mod meter;
mod pages;
mod preflight;
mod saves;
#[cfg(sound)]
mod sound;
mod theme;
mod ui;

use bevy::{
    log::LogPlugin,
    prelude::*,
    window::{WindowCloseRequested, WindowResizeConstraints},
};

use crate::host::{Launch, Mods};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    /// Before the first frame has chosen one of the others.
    #[default]
    Blank,
    Title,
    Browser,
    Game,
    Lab,
    Editor,
}

/// The menu that is open over the title screen or a game.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Menu {
    #[default]
    Closed,
    Home,
    Campaign,
    Custom,
    Dungeon,
    Settings,
    Keys,
    Pause,
    Result,
}

/// The parts of a frame's `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Keys and clicks become commands.
    Input,
    /// Screens act on commands.
    React,
    /// Pieces and the lens move to where they are now.
    Move,
    /// Everything else is drawn to match.
    Draw,
}

/// Runs the window until it is closed.
pub(crate) fn open(launch: Launch, mods: &Mods) -> Result<(), String> {
    preflight::check()?;
    let window = Window {
        title: "Starhoard".into(),
        name: Some("starhoard".into()),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wgpu=off".into(), ..default() })
            .set(ImagePlugin::default_nearest()),
    );
    app.init_state::<Screen>()
        .init_state::<Menu>()
        .configure_sets(Update, (Frame::Input, Frame::React, Frame::Move, Frame::Draw).chain());
    mods.add_game(&mut app);
    app.add_plugins((
        saves::plugin,
        input::plugin,
        idle::plugin,
        meter::plugin,
        theme::plugin,
        art::plugin,
        lens::plugin,
        board::plugin,
        ui::plugin,
    ));
    app.add_plugins((pages::plugin, browser::plugin, game::plugin, lab::plugin, editor::plugin));
    #[cfg(sound)]
    app.add_plugins(sound::plugin);
    app.add_systems(Update, ask_to_quit.in_set(Frame::Input));
    let mut launch = Some(launch);
    app.add_systems(Startup, move |world: &mut World| launch.take().into_iter().for_each(|launch| go(world, launch)));
    match app.run() {
        AppExit::Error(code) if code.get() != 130 => Err("the window closed after an error".into()),
        _ => Ok(()),
    }
}

/// Opens a screen on something.
fn go(world: &mut World, launch: Launch) {
    match launch {
        Launch::Title => show(world, Screen::Title),
        Launch::Game(game, staging) => game::Session::live(*game, staging).open(world),
        Launch::Replay(replay) => game::Session::replay(replay).open(world),
        Launch::Lab(level) => lab::open(world, level.as_deref()),
        Launch::Lesson(lesson) => lab::open_lesson(world, *lesson),
        Launch::Editor(level, path) => editor::open(world, level.map(|level| *level), path),
    }
}

/// Enters a screen afresh, even from itself.
fn show(world: &mut World, screen: Screen) {
    let menu = if screen == Screen::Title { world.resource::<pages::LastPage>().0 } else { Menu::Closed };
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.resource_mut::<NextState<Menu>>().set(menu);
    world.insert_resource(ui::Keymap::default());
    world.insert_resource(ui::Curtain(1.0));
}

/// The editor has the last word on closing, since it may hold unsaved work.
fn ask_to_quit(mut requests: MessageReader<WindowCloseRequested>, mut commands: MessageWriter<ui::Command>) {
    commands.write_batch(requests.read().map(|_| ui::Command::Quit));
}
