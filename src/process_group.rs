//! Ends a child process, and all that it has started, together with the game.

use std::{
    io,
    process::{Child, Command},
};

/// Dropping it kills every process in the group, and so does the game's own end, however that comes.
pub(crate) struct ProcessGroup {
    /// A shell that leads the group, and kills it when its own input ends.
    #[cfg(unix)]
    watchdog: Child,
    #[cfg(windows)]
    _job: win32job::Job,
}

impl ProcessGroup {
    #[cfg(unix)]
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::{os::unix::process::CommandExt, process::Stdio};

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).process_group(0);
        let group = Self { watchdog: shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()? };
        Ok((command.process_group(group.watchdog.id() as i32).spawn()?, group))
    }

    #[cfg(windows)]
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::{io::AsRawHandle, process::CommandExt};

        /// Ctrl-C then reaches only the game, which would otherwise take it for the child's crash.
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).map_err(io::Error::other)?;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails if the child has already exited, and then there is nothing to end.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self { _job: job }))
    }

    #[cfg(not(any(unix, windows)))]
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        Ok((command.spawn()?, Self {}))
    }
}

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // `wait` closes the watchdog's input.
        let _ = self.watchdog.wait();
    }
}
