//! One conversation with one bot process: its start-up, its turns and its deadlines.

use std::time::{Duration, Instant};

use crate::bots::{
    process::{Heard, Process},
    protocol::Answer,
};

pub(super) const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
/// After this many timeouts in a row a bot is no longer waited for.
pub(super) const PATIENCE: u32 = 3;
/// How often such a bot is waited for again when it has caught up.
const PARDONS: u32 = 3;
/// A bot this many states behind is sent no more until it catches up.
const MAX_BACKLOG: usize = 3;
/// Lines read from a bot that is not being waited for, in one go.
const BURST: usize = 64;

/// What came of waiting.
pub(super) enum News {
    /// Nothing is owed, or not yet.
    None,
    Ready,
    Answer(Box<Answer>),
    Timeout,
    /// A mistake that it survives.
    Fault(String),
    /// It is gone, or never started.
    Death(String),
}

pub(super) struct Link {
    process: Process,
    starting: Option<Instant>,
    /// The tick whose answer is wanted, and when time is up.
    wanted: Option<(u32, Instant)>,
    /// The ticks sent and not yet answered.
    backlog: Vec<u32>,
    /// Ticks lost that it has not been told about.
    pub late: Vec<u32>,
    pub timeouts_in_a_row: u32,
    pub board_revision: Option<u64>,
    lines_heard: usize,
    pardons: u32,
}

impl Link {
    pub fn new(process: Process, greeting: String) -> Self {
        process.send(greeting);
        let starting = Some(Instant::now() + STARTUP_TIMEOUT);
        Self {
            process,
            starting,
            wanted: None,
            backlog: Vec::new(),
            late: Vec::new(),
            timeouts_in_a_row: 0,
            board_revision: None,
            lines_heard: 0,
            pardons: PARDONS,
        }
    }

    pub fn is_starting(&self) -> bool {
        self.starting.is_some()
    }

    /// Whether the next tick has to wait for it.
    pub fn is_owing(&self) -> bool {
        self.is_starting() || self.wanted.is_some()
    }

    /// Sends the state of `tick`, made only if it will be sent. Returns whether it was.
    pub fn ask(&mut self, tick: u32, timeout: Duration, state: impl FnOnce(&Self) -> String) -> bool {
        let sent = self.backlog.len() < MAX_BACKLOG && self.process.send(state(self));
        if sent {
            self.backlog.push(tick);
            self.late.clear();
        }
        let timeout = if self.timeouts_in_a_row < PATIENCE { timeout } else { Duration::ZERO };
        (self.wanted, self.lines_heard) = (Some((tick, Instant::now() + timeout)), 0);
        sent
    }

    /// Hears one thing, waiting up to `patience` for it.
    pub fn hear(&mut self, patience: Duration) -> News {
        let Some(deadline) = self.starting.or(self.wanted.map(|(_, deadline)| deadline)) else { return News::None };
        let left = deadline.saturating_duration_since(Instant::now());
        // What is already there counts even after the deadline, unless it never stops coming.
        self.lines_heard += usize::from(left.is_zero());
        let heard = if self.lines_heard > BURST { Heard::Nothing } else { self.process.listen(patience.min(left)) };
        match heard {
            Heard::End => News::Death(self.process.post_mortem()),
            Heard::Line(line) if line.trim_ascii().is_empty() => News::None,
            Heard::Line(line) => Answer::parse(&line).map_or_else(News::Fault, |answer| self.take(answer)),
            Heard::Nothing if Instant::now() < deadline => News::None,
            Heard::Nothing if self.is_starting() => News::Death(format!(
                "it did not answer {{\"ready\": true}} within {} seconds",
                STARTUP_TIMEOUT.as_secs()
            )),
            Heard::Nothing => {
                self.timeouts_in_a_row += 1;
                if self.late.len() == BURST {
                    self.late.remove(0);
                }
                self.late.extend(self.wanted.take().map(|(tick, _)| tick));
                News::Timeout
            }
        }
    }

    fn take(&mut self, answer: Answer) -> News {
        if self.is_starting() {
            return match answer.error() {
                Some(error) => News::Death(error),
                None if answer.ready => {
                    self.starting = None;
                    News::Ready
                }
                None => News::Fault("it answered before saying {\"ready\": true}".into()),
            };
        }
        self.backlog.retain(|&tick| Some(tick) > answer.tick);
        if self.wanted.take_if(|(tick, _)| Some(*tick) == answer.tick).is_none() {
            if self.backlog.is_empty() && self.timeouts_in_a_row >= PATIENCE && self.pardons > 0 {
                (self.timeouts_in_a_row, self.pardons) = (PATIENCE - 1, self.pardons - 1);
            }
            // A late answer is never taken for a later one.
            return answer.error().map_or(News::None, News::Fault);
        }
        self.timeouts_in_a_row = 0;
        News::Answer(answer.into())
    }
}
