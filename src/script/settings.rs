//! What a run of a program is told. `python/pyamaze/session.py` reads it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::level_maze::LevelMaze;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ScriptSettings {
    pub python: PathBuf,
    /// This binary, which reads maze files and opens the window for the program.
    pub starhoard: PathBuf,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    /// What the first calls of `input()` return.
    pub answers: Vec<String>,
    pub seed: u64,
    /// How long the program may run.
    pub seconds: Option<f64>,
    /// Whether `run()` returns at once.
    pub is_headless: bool,
    /// The tag of the window's language, if one was asked for.
    pub language: Option<String>,
    /// The call of `run()`, from 1, at which the program is ended.
    pub last_run: Option<usize>,
    /// It takes the place of every maze.
    pub level: Option<LevelMaze>,
    /// The rows and columns of every maze, in place of the program's.
    pub size: Option<[i32; 2]>,
    /// In a trial every maze comes from the seed and has this `loopPercent`, whatever the program asks for.
    pub trial_loops: Option<u8>,
}
