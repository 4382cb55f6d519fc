//! Starhoard: a maze game in which agents race for treasure by A*.
//!
//! Each module uses only those before it: [`grid`], [`search`], [`level`], [`sim`] and [`bots`].
//! [`run_with`] is the whole game with a plugin of your own added.

#![cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page has no commands; the desktop builds check these")
)]

mod file_watcher;
mod files;
mod generate;
pub mod grid;
mod language;
pub mod level;
mod mapf;
mod process_group;
mod python;
pub mod search;
mod storage;
mod user_text;

pub mod bots;
mod host;
mod launch;
mod puzzle;
mod replay;
#[cfg(not(target_family = "wasm"))]
mod script;
pub mod sim;
#[cfg(not(target_family = "wasm"))]
mod tournament;

#[cfg(feature = "gui")]
mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(test)]
mod testing;

use std::process::ExitCode;

use bevy::app::{App, Plugin};

/// Does what the command line asks, as the `starhoard` binary does. In a browser it opens what the address asks for.
pub fn run() -> ExitCode {
    run_with(|_: &mut App| {})
}

/// As [`run`], with `plugin` added to every Bevy app that it makes, windowed or not.
pub fn run_with(plugin: impl Plugin + Clone) -> ExitCode {
    let mods = host::Mods(&|app| {
        app.add_plugins(plugin.clone());
    });
    #[cfg(target_family = "wasm")]
    return app::open(launch::Launch::Title, None, &mods).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    #[cfg(not(target_family = "wasm"))]
    cli::main(&mods)
}
