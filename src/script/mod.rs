//! Runs programs written for pyamaze, and judges their paths.
//!
//! `python/` holds the module that they import. It only records what a program does. `runner` starts the
//! program and reads that `Recording`, `verdicts` judges it, and `trials` does both on many mazes.

pub mod level_maze;
pub mod recording;
pub mod runner;
pub mod settings;
pub mod trials;
pub mod verdicts;
