//! Every integration test, in one binary because each binary links all of Bevy.

mod bots;
mod campaign;
mod commands;
mod corpus;
mod docs;
mod formats;
mod imports;
mod languages;
mod layers;
mod links;
mod losses;
mod puzzles;
mod released;
mod released_api;
mod replays;
mod rules;
mod scale;
mod scripts;
mod simulation;
mod solid;
mod support;
mod tournaments;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
mod worksheets;
