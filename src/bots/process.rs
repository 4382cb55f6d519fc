//! A child process that talks in lines, and can neither block the game nor outlive it.
//!
//! Each pipe has a thread and a bounded queue, so the game itself never reads or writes one.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

/// The longest line that a bot can answer with.
pub(super) const MAX_LINE: usize = 1 << 20;
/// How much of what a bot prints is passed on, and how much more for each state that it is sent.
const MAX_PRINTED: usize = 1 << 20;
const PRINTED_EACH_TICK: usize = 4096;
const MAX_PRINTED_LINE: usize = 2000;
const TAIL_LINES: usize = 20;
/// How long a bot has to finish up after its input ends.
const GRACE: Duration = Duration::from_millis(300);

pub(super) enum Heard {
    Line(Vec<u8>),
    Nothing,
    /// It closed its output, most likely by exiting.
    End,
}

pub(super) struct Process {
    child: Child,
    guard: Option<Child>,
    input: Option<SyncSender<String>>,
    output: Mutex<Receiver<Vec<u8>>>,
    /// The last lines of its standard error.
    tail: Arc<Mutex<VecDeque<String>>>,
    relay: thread::JoinHandle<()>,
    allowance: Arc<AtomicUsize>,
}

impl Process {
    pub fn spawn(mut command: Command, name: &str) -> io::Result<Self> {
        let guard = guard(&mut command)?;
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three were piped");
        };
        let (input, to_write) = mpsc::sync_channel::<String>(4);
        thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (read, output) = mpsc::sync_channel(8);
        thread::spawn(move || lines(stdout, MAX_LINE).try_for_each(|line| read.send(line)));
        let tail = Arc::<Mutex<VecDeque<String>>>::default();
        let (shared, name) = (tail.clone(), name.to_owned());
        let allowance = Arc::new(AtomicUsize::new(MAX_PRINTED));
        let allowed = allowance.clone();
        let relay = thread::spawn(move || relay(stderr, &name, &shared, &allowed));
        Ok(Self { child, guard, input: Some(input), output: Mutex::new(output), tail, relay, allowance })
    }

    /// Queues a line. False if the bot has stopped reading.
    pub fn send(&self, line: String) -> bool {
        self.allowance.fetch_add(PRINTED_EACH_TICK, Ordering::Relaxed);
        self.input.as_ref().is_some_and(|input| input.try_send(line + "\n").is_ok())
    }

    pub fn listen(&mut self, patience: Duration) -> Heard {
        match self.output.get_mut().unwrap_or_else(PoisonError::into_inner).recv_timeout(patience) {
            Ok(line) => Heard::Line(line),
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
            Err(RecvTimeoutError::Disconnected) => Heard::End,
        }
    }

    /// How it ended, with the last thing that it printed.
    pub fn post_mortem(&mut self) -> String {
        self.linger();
        let how = self
            .child
            .try_wait()
            .ok()
            .flatten()
            .map_or("it closed its output".into(), |status| format!("it stopped with {status}"));
        let tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.iter().fold(how, |text, line| text + "\n" + line)
    }

    /// Ends its input, and gives it a moment to exit and its last words time to arrive.
    fn linger(&mut self) {
        let Some(_) = self.input.take() else { return };
        let deadline = Instant::now() + GRACE;
        while Instant::now() < deadline && !(self.relay.is_finished() && matches!(self.child.try_wait(), Ok(Some(_)))) {
            if let Heard::End = self.listen(Duration::from_millis(1)) {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.linger();
        if let Some(guard) = &mut self.guard {
            // Waiting closes its input, which is its signal.
            let _ = guard.wait();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Puts the bot in the process group of a shell that kills the group when its input ends. The
/// system ends that input however the game does, so even `kill -9` leaves no bot behind.
#[cfg(unix)]
fn guard(bot: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).process_group(0);
    let guard = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    bot.process_group(guard.id() as i32);
    Ok(Some(guard))
}

/// The console sends Ctrl-C to the bots as well.
#[cfg(not(unix))]
fn guard(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

/// Lines cut to `most` bytes. The rest of a longer line is skipped, and never held.
fn lines(pipe: impl Read, most: usize) -> impl Iterator<Item = Vec<u8>> {
    let (mut pipe, mut cut) = (BufReader::new(pipe), false);
    std::iter::from_fn(move || {
        if cut {
            pipe.skip_until(b'\n').ok()?;
        }
        let mut line = Vec::new();
        pipe.by_ref().take(most as u64).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        cut = !line.ends_with(b"\n");
        Some(line)
    })
}

fn relay(stderr: impl Read, name: &str, tail: &Mutex<VecDeque<String>>, allowance: &AtomicUsize) {
    let mut printed = 0;
    for line in lines(stderr, MAX_PRINTED_LINE) {
        let text = String::from_utf8_lossy(&line).trim_end().to_owned();
        let allowed = allowance.load(Ordering::Relaxed);
        if printed <= allowed {
            printed += text.len() + name.len() + 4;
            let note = if printed > allowed { "\n(it prints too much, and some is dropped)" } else { "" };
            let _ = io::stderr().write_all(format!("[{name}] {text}{note}\n").as_bytes());
        }
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        if tail.len() == TAIL_LINES {
            tail.pop_front();
        }
        tail.push_back(text);
    }
}
