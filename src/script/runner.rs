//! Starts a program under Python, waits for it, and reads what it did.

use std::{
    fs,
    io::{self, IsTerminal},
    path::Path,
    process::{Child, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use include_dir::{Dir, include_dir};

use super::{recording::Recording, settings::ScriptSettings};
use crate::{files, process_group::ProcessGroup};

static PYTHON_SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/script/python");

const SETTINGS_FILE: &str = "settings.json";
const RECORDING_FILE: &str = "recording.json";
const MAX_RECORDING_BYTES: u64 = 256 << 20;
/// How long a program has to write its recording once its time is up. Then it is killed.
const GRACE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(3);

/// Where a program's input and output go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Console {
    /// As under plain Python.
    Shared,
    /// As `Shared`, but what it prints goes to standard error.
    StandardError,
    /// It prints, but has no input.
    #[cfg(feature = "gui")]
    OutputOnly,
    None,
}

/// Fails only if the program could not be started. It is ended early once `should_stop` says so.
pub fn run(settings: &ScriptSettings, console: Console, should_stop: impl Fn() -> bool) -> Result<Recording, String> {
    let folder = tempfile::Builder::new().prefix("starhoard-script-").tempdir().and_then(|folder| {
        write_python(&PYTHON_SOURCE, folder.path())?;
        fs::write(folder.path().join(SETTINGS_FILE), serde_json::to_vec(settings)?)?;
        Ok(folder)
    });
    let folder = folder.map_err(|error| format!("cannot prepare a folder for the program: {error}"))?;

    let mut command = crate::python::command(&settings.python);
    // With no bytecode cache, a module that is saved twice in a second is not stale.
    command.arg("-B").arg(folder.path().join("run_program.py"));
    let reads_input = matches!(console, Console::Shared | Console::StandardError);
    match console {
        Console::None => command.stdout(Stdio::null()).stderr(Stdio::null()),
        Console::StandardError => command.stdout(io::stderr()),
        _ => &mut command,
    };
    if !reads_input {
        command.stdin(Stdio::null());
    }

    let cannot_start =
        |error| format!("cannot start {}: {error}; name Python with --python", settings.python.display());
    // Only the terminal's own process group may read from it.
    let is_interactive = reads_input && io::stdin().is_terminal();
    let spawned = if is_interactive {
        command.spawn().map(|child| (child, None))
    } else {
        ProcessGroup::spawn(&mut command).map(|(child, group)| (child, Some(group)))
    };
    let (mut child, group) = spawned.map_err(cannot_start)?;
    let limit = settings.seconds.map(|seconds| Duration::from_secs_f64(seconds) + GRACE);
    let status = wait(&mut child, limit, is_interactive, should_stop);
    drop(group);

    let failed = |error: String| Recording { error: Some(error), ..Recording::default() };
    Ok(match status {
        None => {
            Recording { has_timed_out: true, ..failed("TimeoutError: it was still running, and was killed".into()) }
        }
        Some(_) if folder.path().join(RECORDING_FILE).exists() => read_recording(folder.path()).unwrap_or_else(failed),
        // It left by `os._exit`, or the interpreter crashed.
        Some(status) => failed(format!("Python stopped at once, with {status}")),
    })
}

fn write_python(source: &Dir, folder: &Path) -> io::Result<()> {
    for file in source.files().filter(|file| files::extension(file.path()) == "py") {
        fs::create_dir_all(folder.join(source.path()))?;
        fs::write(folder.join(file.path()), file.contents())?;
    }
    source.dirs().try_for_each(|inner| write_python(inner, folder))
}

/// Gives `None` if the program had to be killed.
fn wait(
    child: &mut Child,
    limit: Option<Duration>,
    hears_interrupts: bool,
    should_stop: impl Fn() -> bool,
) -> Option<ExitStatus> {
    let mut deadline = limit.map(|limit| Instant::now() + limit);
    while deadline.is_none_or(|deadline| Instant::now() < deadline) {
        if let Some(status) = child.try_wait().ok()? {
            return Some(status);
        }
        if should_stop() {
            // A program on the terminal has had the Ctrl-C too, and is printing its traceback.
            let soon = Instant::now() + if hears_interrupts { GRACE } else { Duration::ZERO };
            deadline = Some(deadline.map_or(soon, |deadline| deadline.min(soon)));
        }
        thread::sleep(POLL);
    }
    let _ = child.kill();
    let _ = child.wait();
    None
}

fn read_recording(folder: &Path) -> Result<Recording, String> {
    let path = folder.join(RECORDING_FILE);
    let unreadable = |error: &dyn std::fmt::Display| format!("cannot read what the program did: {error}");
    if fs::metadata(&path).map_err(|error| unreadable(&error))?.len() > MAX_RECORDING_BYTES {
        return Err(format!("its mazes and paths take more than {} MB; make fewer", MAX_RECORDING_BYTES >> 20));
    }
    let bytes = fs::read(&path).map_err(|error| unreadable(&error))?;
    let recording: Recording = serde_json::from_slice(&bytes).map_err(|error| unreadable(&error))?;
    if recording.is_sound() { Ok(recording) } else { Err(unreadable(&"it has changed pyamaze's private members")) }
}

/// A program that is waiting in `run()` for its window to close.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "a build with no window refuses to open one"))]
pub struct WaitingProgram {
    pub settings: ScriptSettings,
    pub recording: Recording,
    /// Whether one of its files has been saved since it started.
    pub is_stale: bool,
}

impl WaitingProgram {
    pub fn read(folder: &Path) -> Result<Self, String> {
        let path = folder.join(SETTINGS_FILE);
        let settings = fs::read(&path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
        let settings = settings.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let recording = read_recording(folder)?;

        let modified = |path: &Path| fs::metadata(path).and_then(|about| about.modified()).ok();
        let is_stale = recording.sources.iter().any(|source| modified(source) > modified(&path));
        Ok(Self { settings, recording, is_stale })
    }
}
