//! What the command line asks the window to open.

#![cfg_attr(not(feature = "gui"), expect(dead_code, reason = "a build with no window refuses to open one"))]

use std::{path::PathBuf, time::Duration};

use crate::{
    host::Match,
    level::{Level, lesson::Lesson},
    replay::Replay,
};

/// How the window presents a match, beyond its rules.
#[derive(bevy::prelude::Resource, Clone, Copy, Debug, Default)]
pub(crate) struct WindowOptions {
    pub paused: bool,
    /// Whether Enter runs one tick, and nothing else does.
    pub single_step: bool,
    /// Whether a new match starts when one ends.
    pub endless: bool,
    pub hide_text: bool,
    /// The length of a tick, in place of the level's pace.
    pub tick_step: Option<Duration>,
    /// How long after the end the window closes, if nobody touches it.
    pub close_after: Option<Duration>,
    /// Whether each match's result is printed as JSON.
    pub print_result: bool,
}

/// What the window opens on.
#[derive(Debug)]
pub(crate) enum Launch {
    Title,
    Game(Box<Match>, WindowOptions),
    Replay(Replay),
    Lab(Option<Box<Level>>),
    Lesson(Box<Lesson>),
    #[cfg(not(target_family = "wasm"))]
    Script(Box<crate::script::runner::WaitingProgram>),
    /// A level, and the file to save it to if that is settled.
    Editor(Option<Box<Level>>, Option<PathBuf>),
}
