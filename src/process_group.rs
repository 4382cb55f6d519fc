//! Ends a child process, and all that it has started, together with the game.

use std::{
    io,
    process::{Child, Command},
};

/// Dropping it kills every process in the group.
pub(crate) struct ProcessGroup {
    watchdog: Option<Child>,
}

impl ProcessGroup {
    /// Has `command` start in the group of a shell that kills the group when its input ends. The
    /// system closes that input whenever the game exits, so even `kill -9` leaves no child behind.
    #[cfg(unix)]
    pub fn for_command(command: &mut Command) -> io::Result<Self> {
        use std::{os::unix::process::CommandExt, process::Stdio};

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).process_group(0);
        let watchdog = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        command.process_group(watchdog.id() as i32);
        Ok(Self { watchdog: Some(watchdog) })
    }

    /// There is no watchdog here. The console sends Ctrl-C to the children as well as to the game.
    #[cfg(not(unix))]
    pub fn for_command(_: &mut Command) -> io::Result<Self> {
        Ok(Self { watchdog: None })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            // `wait` closes the watchdog's input, which tells it to kill the group.
            let _ = watchdog.wait();
        }
    }
}
