//! Finds the Python interpreter.

use std::{
    path::Path,
    process::{Command, Stdio},
    sync::OnceLock,
};

/// The first is the default. Windows' own installer provides only `py`, and its store puts a dummy in place of the rest.
const NAMES: [&str; 3] = if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
pub(crate) const DEFAULT_PYTHON: &str = NAMES[0];

/// The default name stands for the first of the usual ones that runs.
pub(crate) fn command(python: &Path) -> Command {
    static FOUND: OnceLock<&str> = OnceLock::new();
    if python != Path::new(DEFAULT_PYTHON) {
        return Command::new(python);
    }
    let runs = |name: &&str| {
        let version = Command::new(name).arg("--version").stdin(Stdio::null()).output();
        version.is_ok_and(|output| output.stdout.starts_with(b"Python 3"))
    };
    Command::new(FOUND.get_or_init(|| NAMES.into_iter().find(runs).unwrap_or(DEFAULT_PYTHON)))
}
