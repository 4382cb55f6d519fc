//! Every integration test, in one binary because each binary links all of Bevy.

mod bots;
mod commands;
mod corpus;
mod docs;
mod formats;
mod replays;
mod simulation;
mod support;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
