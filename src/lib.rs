//! Starhoard: a maze game in which agents race for treasure by A*.
//!
//! Each module uses only those before it: [`grid`], [`search`], [`level`], [`sim`] and [`bots`].
//! [`run_with`] is the whole game with a plugin of your own added.

mod file_watcher;
mod files;
mod generate;
pub mod grid;
pub mod level;
pub mod search;

pub mod bots;
mod host;
mod launch;
mod replay;
pub mod sim;
mod tournament;

#[cfg(feature = "gui")]
mod app;
mod cli;
#[cfg(test)]
mod testing;

use std::process::ExitCode;

use bevy::app::{App, Plugin};

/// Does what the command line asks, as the `starhoard` binary does.
pub fn run() -> ExitCode {
    run_with(|_: &mut App| {})
}

/// As [`run`], with `plugin` added to every Bevy app that it makes, windowed or not.
pub fn run_with(plugin: impl Plugin + Clone) -> ExitCode {
    cli::main(&host::Mods(&|app| {
        app.add_plugins(plugin.clone());
    }))
}
