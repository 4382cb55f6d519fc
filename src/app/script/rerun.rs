//! Runs the program again when one of its files is saved, on the same maze and with the same input.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::{MazeOnShow, ShowMaze, comparison::CompareWithAStar};
use crate::{
    app::{
        notice::Notice,
        platform::idle::{Awake, WindowWaker},
        requests::OpenScript,
        screens::{FrameSet, Screen},
    },
    file_watcher::FileWatcher,
    language::tr,
    script::{
        recording::Recording,
        runner::{self, Console},
        settings::ScriptSettings,
    },
};

const TIME_LIMIT_SECONDS: f64 = 30.0;

pub fn plugin(app: &mut App) {
    app.add_observer(watch_program);
    let systems = (run_again_if_saved, show_new_run).chain().run_if(resource_exists::<Program>);
    app.add_systems(Update, systems.in_set(FrameSet::React));
}

#[derive(Resource)]
pub struct Program {
    /// They repeat the run up to the call of `run()` that opened this window.
    settings: ScriptSettings,
    watcher: Option<FileWatcher>,
    is_stale: bool,
    run: Option<BackgroundRun>,
    /// Why the latest run failed.
    pub error: Option<String>,
}

impl Program {
    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed
    }

    fn watch(&mut self, sources: &[PathBuf], waker: &WindowWaker, notice: &mut Notice) {
        self.is_stale |= self.watcher.as_ref().is_some_and(FileWatcher::take_change);
        match FileWatcher::new(sources, waker.callback()) {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(error) => notice.warn(tr!("script-not-watched", error = error.to_string())),
        }
    }
}

struct BackgroundRun {
    thread: JoinHandle<Result<Recording, String>>,
    should_stop: Arc<AtomicBool>,
}

fn watch_program(open: On<OpenScript>, waker: WindowWaker, mut notice: ResMut<Notice>, mut commands: Commands) {
    let recording = &open.0.recording;
    let settings = ScriptSettings {
        answers: recording.answers.clone(),
        seconds: Some(TIME_LIMIT_SECONDS),
        is_headless: true,
        last_run: Some(recording.runs.len()),
        ..open.0.settings.clone()
    };
    let mut program = Program { settings, watcher: None, is_stale: open.0.is_stale, run: None, error: None };
    program.watch(&recording.sources, &waker, &mut notice);
    commands.insert_resource(program);
}

fn run_again_if_saved(mut program: ResMut<Program>) {
    let is_saved = program.watcher.as_ref().is_some_and(FileWatcher::take_change);
    if !std::mem::take(&mut program.is_stale) && !is_saved {
        return;
    }
    let (settings, should_stop) = (program.settings.clone(), Arc::new(AtomicBool::new(false)));
    let flag = should_stop.clone();
    let thread = thread::spawn(move || runner::run(&settings, Console::OutputOnly, || flag.load(Ordering::Relaxed)));
    if let Some(outdated) = program.run.replace(BackgroundRun { thread, should_stop }) {
        outdated.should_stop.store(true, Ordering::Relaxed);
    }
}

fn show_new_run(
    (mut program, shown, screen): (ResMut<Program>, Res<MazeOnShow>, Res<State<Screen>>),
    (waker, mut awake, mut notice): (WindowWaker, ResMut<Awake>, ResMut<Notice>),
    mut commands: Commands,
) {
    if program.is_running() {
        awake.keep();
    }
    let Some(run) = program.run.take_if(|run| run.thread.is_finished()) else { return };
    let recording = run.thread.join().unwrap_or_else(|_| Err(tr!("script-could-not-run").into()));
    let recording = recording.unwrap_or_else(|error| Recording { error: Some(error), ..default() });

    match (&recording.error, recording.last_maze()) {
        (None, Some(maze)) => {
            program.error = None;
            // It may have come to import other files.
            program.watch(&recording.sources, &waker, &mut notice);
            notice.tell(tr!("script-ran-again"));
            commands.trigger(ShowMaze { name: shown.name.clone(), maze: maze.clone() });
            if **screen == Screen::Lab {
                commands.trigger(CompareWithAStar);
            }
        }
        (error, _) => {
            let error = error.clone().unwrap_or_else(|| tr!("script-no-maze").into());
            if **screen == Screen::Lab {
                notice.warn(&error);
            }
            program.error = Some(error);
        }
    }
}
