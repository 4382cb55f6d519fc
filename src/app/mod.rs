//! The window. It reads the simulation and sends it input, and decides nothing itself.

// Each group uses only the groups above it.
mod notice;
mod requests;
mod screens;

mod platform;
mod saves;

mod links;
mod time_slice;
mod ui;

mod view;

// These reach each other only through the events in `requests` and `screens`.
mod editor;
mod game;
mod import;
mod lab;
mod menus;
#[cfg(not(target_family = "wasm"))]
mod script;

mod state_log;

use bevy::{log::LogPlugin, prelude::*, window::WindowResizeConstraints};

use crate::{host::Mods, language::Language, launch::Launch};

/// The exit code with which Bevy ends after Ctrl-C.
const INTERRUPTED: u8 = 130;
const SMALLEST_WINDOW: UVec2 = UVec2::new(320, 240);

/// Runs the window until it is closed. A `language` takes the place of the saved one and of the system's.
pub(crate) fn open(launch: Launch, language: Option<&'static Language>, mods: &Mods) -> Result<(), String> {
    if !platform::prepare(&launch)? {
        return Ok(());
    }
    let mut app = App::new();
    app.add_plugins(bevy_plugins()).insert_resource(saves::AskedLanguage(language));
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
        resize_constraints: if platform::IS_BROWSER {
            default()
        } else {
            WindowResizeConstraints {
                min_width: SMALLEST_WINDOW.x as f32,
                min_height: SMALLEST_WINDOW.y as f32,
                ..default()
            }
        },
        // A canvas has this size until the page has measured it. On a phone the usual one can pass the GPU's limit.
        resolution: if platform::IS_BROWSER { SMALLEST_WINDOW.into() } else { default() },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page holds back only the keys that the game uses, so that paste and reload still work.
        prevent_default_event_handling: false,
        ..default()
    };
    DefaultPlugins
        // On a page it would replace the hook that tells of a panic in words.
        .build()
        .disable::<bevy::app::PanicHandlerPlugin>()
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wgpu=off".into(), ..default() })
        .set(ImagePlugin::default_nearest())
}

fn add_screens(app: &mut App, launch: Launch, mods: &Mods) {
    app.add_plugins(screens::plugin);
    mods.add_game(app);
    app.add_plugins((platform::plugin, saves::plugin, links::plugin, ui::plugin, view::plugin));
    app.add_plugins((menus::plugin, game::plugin, lab::plugin, editor::plugin, import::plugin, state_log::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(script::plugin);

    let mut launch = Some(launch);
    app.add_systems(Startup, move |mut commands: Commands| {
        if let Some(launch) = launch.take() {
            requests::open_launch(&mut commands, launch);
        }
    });
}

#[cfg(test)]
mod tests;
