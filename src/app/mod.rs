//! The window. It reads the simulation and sends it input, and decides nothing itself.

// Each group uses only the groups above it.
mod notice;
mod requests;
mod screens;

mod platform;
mod saves;

mod ui;

mod view;

// These reach each other only through the events in `requests` and `screens`.
mod editor;
mod game;
mod lab;
mod menus;

mod state_log;

use bevy::{log::LogPlugin, prelude::*, window::WindowResizeConstraints};

use crate::{host::Mods, launch::Launch};

/// The exit code with which Bevy ends after Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Runs the window until it is closed.
pub(crate) fn open(launch: Launch, mods: &Mods) -> Result<(), String> {
    platform::preflight::check()?;
    let mut app = App::new();
    app.add_plugins(bevy_plugins());
    #[cfg(sound)]
    app.add_plugins(ui::audio::plugin);
    add_screens(&mut app, launch, mods);
    match app.run() {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err("the window closed after an error".into()),
        _ => Ok(()),
    }
}

fn bevy_plugins() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Starhoard".into(),
        name: Some("starhoard".into()),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wgpu=off".into(), ..default() })
        .set(ImagePlugin::default_nearest())
}

fn add_screens(app: &mut App, launch: Launch, mods: &Mods) {
    app.add_plugins(screens::plugin);
    mods.add_game(app);
    app.add_plugins((platform::plugin, saves::plugin, ui::plugin, view::plugin));
    app.add_plugins((menus::plugin, game::plugin, lab::plugin, editor::plugin, state_log::plugin));

    let mut launch = Some(launch);
    app.add_systems(Startup, move |mut commands: Commands| {
        if let Some(launch) = launch.take() {
            requests::open_launch(&mut commands, launch);
        }
    });
}

#[cfg(test)]
mod tests;
