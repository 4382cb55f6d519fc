//! A child process that exchanges lines with the game, and can neither block it nor outlive it.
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

use crate::{
    process_group::ProcessGroup,
    user_text::{one_line, print_stderr},
};

/// The longest line that a bot can answer with.
pub(super) const MAX_LINE: usize = 1 << 20;
/// The bytes of a bot's standard error that are passed on, and how many more for each state that it is sent.
const INITIAL_STDERR_BUDGET: usize = 1 << 20;
const STDERR_BUDGET_PER_STATE: usize = 4096;
const MAX_STDERR_LINE: usize = 2000;
/// The lines of standard error that are kept to explain a crash.
const TAIL_LINES: usize = 20;
const STDERR_LAG: Duration = Duration::from_micros(200);
/// How long a bot has to exit after its input ends.
const EXIT_TIMEOUT: Duration = Duration::from_millis(300);

pub(super) enum Received {
    Line(Vec<u8>),
    Timeout,
    /// It closed its output, most likely by exiting.
    Closed,
}

/// The last lines of a bot's standard error.
#[derive(Default)]
struct StderrTail {
    lines: VecDeque<String>,
    /// How many of them have come since [`Process::take_printed`].
    unread: usize,
}

pub(super) struct Process {
    child: Child,
    _group: ProcessGroup,
    input: Option<SyncSender<String>>,
    output: Mutex<Receiver<Vec<u8>>>,
    stderr_tail: Arc<Mutex<StderrTail>>,
    stderr_thread: thread::JoinHandle<()>,
    stderr_budget: Arc<AtomicUsize>,
}

impl Process {
    pub fn spawn(mut command: Command, name: &str) -> io::Result<Self> {
        let (mut child, group) =
            ProcessGroup::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three were piped");
        };

        let (input, input_receiver) = mpsc::sync_channel::<String>(4);
        thread::spawn(move || input_receiver.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));

        let (output_sender, output) = mpsc::sync_channel(8);
        thread::spawn(move || truncated_lines(stdout, MAX_LINE).try_for_each(|line| output_sender.send(line)));

        let stderr_tail = Arc::<Mutex<StderrTail>>::default();
        let stderr_budget = Arc::new(AtomicUsize::new(INITIAL_STDERR_BUDGET));
        let stderr_thread = {
            let name = name.to_owned();
            let tail = Arc::clone(&stderr_tail);
            let budget = Arc::clone(&stderr_budget);
            thread::spawn(move || forward_stderr(stderr, &name, &tail, &budget))
        };

        Ok(Self {
            child,
            _group: group,
            input: Some(input),
            output: Mutex::new(output),
            stderr_tail,
            stderr_thread,
            stderr_budget,
        })
    }

    /// Queues a line. Returns false if the bot has stopped reading.
    pub fn send(&self, line: String) -> bool {
        self.stderr_budget.fetch_add(STDERR_BUDGET_PER_STATE, Ordering::Relaxed);
        self.input.as_ref().is_some_and(|input| input.try_send(line + "\n").is_ok())
    }

    /// Waits up to `timeout` for a line from the bot.
    pub fn receive(&mut self, timeout: Duration) -> Received {
        let output = self.output.get_mut().unwrap_or_else(PoisonError::into_inner);
        match output.recv_timeout(timeout) {
            Ok(line) => Received::Line(line),
            Err(RecvTimeoutError::Timeout) => Received::Timeout,
            Err(RecvTimeoutError::Disconnected) => Received::Closed,
        }
    }

    /// The last lines that it has printed since this was last called.
    pub fn take_printed(&self) -> String {
        let lock = || self.stderr_tail.lock().unwrap_or_else(PoisonError::into_inner);
        // Its answer came through another pipe, and may have overtaken them.
        if !lock().lines.is_empty() {
            thread::sleep(STDERR_LAG);
        }
        let mut tail = lock();
        let first = tail.lines.len() - std::mem::take(&mut tail.unread);
        tail.lines.range(first..).map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    /// Describes how the bot ended, followed by the last lines that it printed.
    pub fn exit_report(&mut self) -> String {
        self.close_input_and_wait();
        let mut report = match self.child.try_wait() {
            Ok(Some(status)) => format!("it stopped with {status}"),
            _ => "it closed its output".to_owned(),
        };

        let tail = self.stderr_tail.lock().unwrap_or_else(PoisonError::into_inner);
        for line in &tail.lines {
            report.push('\n');
            report.push_str(line);
        }
        report
    }

    /// Ends the bot's input, and waits briefly for it to exit and for its standard error to be read.
    fn close_input_and_wait(&mut self) {
        if self.input.is_none() {
            return;
        }
        self.input = None;

        let deadline = Instant::now() + EXIT_TIMEOUT;
        while Instant::now() < deadline && !self.has_finished() {
            // Its output is drained, so that a full pipe cannot keep it from exiting.
            if let Received::Closed = self.receive(Duration::from_millis(1)) {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }

    fn has_finished(&mut self) -> bool {
        self.stderr_thread.is_finished() && matches!(self.child.try_wait(), Ok(Some(_)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close_input_and_wait();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Reads lines of at most `max_bytes`. The rest of a longer line is skipped, so it never fills memory.
fn truncated_lines(pipe: impl Read, max_bytes: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut pipe = BufReader::new(pipe);
    let mut was_truncated = false;
    std::iter::from_fn(move || {
        if was_truncated {
            pipe.skip_until(b'\n').ok()?;
        }

        let mut line = Vec::new();
        let bytes_read = pipe.by_ref().take(max_bytes as u64).read_until(b'\n', &mut line).ok()?;
        if bytes_read == 0 {
            return None;
        }
        was_truncated = !line.ends_with(b"\n");
        Some(line)
    })
}

/// Copies a bot's standard error to the game's while the budget lasts, and keeps its last lines in `tail`.
fn forward_stderr(stderr: impl Read, name: &str, tail: &Mutex<StderrTail>, budget: &AtomicUsize) {
    let mut printed = 0;
    for line in truncated_lines(stderr, MAX_STDERR_LINE) {
        let text = String::from_utf8_lossy(&line).trim_end().to_owned();
        let allowed = budget.load(Ordering::Relaxed);
        if printed <= allowed {
            printed += text.len() + name.len() + "[] \n".len();
            let note = if printed > allowed { "\n(it prints too much, and some is dropped)" } else { "" };
            print_stderr!("[{}] {}{note}", one_line(name), text.replace('\r', " "));
        }

        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        if tail.lines.len() == TAIL_LINES {
            tail.lines.pop_front();
        }
        tail.lines.push_back(text);
        tail.unread = (tail.unread + 1).min(TAIL_LINES);
    }
}
