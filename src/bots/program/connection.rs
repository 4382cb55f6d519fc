//! The exchange with one bot process: its start-up, its turns and its deadlines.

use std::time::{Duration, Instant};

use crate::bots::{
    process::{Process, Received},
    protocol::Answer,
};

const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
/// A bot is no longer waited for once it has been late so many times in a row, and for so long.
const MIN_TIMEOUTS_IN_A_ROW: u32 = 3;
const MIN_STALL: Duration = Duration::from_secs(5);
/// How often such a bot is waited for again when it has caught up.
const SECOND_CHANCES: u32 = 3;
/// A bot that is this many states behind is sent no more until it catches up.
const MAX_UNANSWERED: usize = 3;
/// The most lines that are read from a bot after its deadline.
const MAX_LINES_AFTER_DEADLINE: usize = 64;
/// The most lost ticks that a bot is told about at once.
const MAX_LATE_TICKS: usize = 64;

/// What came of waiting.
pub(super) enum BotEvent {
    /// No answer is due, or none has come yet.
    Nothing,
    Ready,
    Answer(Box<Answer>),
    Timeout,
    /// A mistake that it survives.
    Error(String),
    /// It is gone, or never started.
    Exited(String),
}

pub(super) struct BotConnection {
    pub process: Process,
    /// It is `None` once the bot has said that it is ready.
    startup_deadline: Option<Instant>,
    question: Option<Question>,
    /// The ticks that were sent and are not yet answered.
    unanswered: Vec<u32>,
    /// The ticks whose answers are still to come, but which an undo has taken back.
    abandoned: Vec<u32>,
    /// The ticks that it has lost and has not been told about.
    pub late: Vec<u32>,
    timeouts_in_a_row: u32,
    max_timeouts_in_a_row: u32,
    timeout: Duration,
    /// The stamp of the grid that it was last sent.
    pub known_board: Option<u64>,
    lines_after_deadline: usize,
    second_chances_left: u32,
}

/// The state whose answer the next tick is waiting for.
#[derive(Clone, Copy)]
struct Question {
    tick: u32,
    deadline: Instant,
}

impl BotConnection {
    pub fn new(process: Process, greeting: String, timeout: Duration) -> Self {
        process.send(greeting);
        Self {
            process,
            startup_deadline: Some(Instant::now() + STARTUP_TIMEOUT),
            question: None,
            unanswered: Vec::new(),
            abandoned: Vec::new(),
            late: Vec::new(),
            timeouts_in_a_row: 0,
            max_timeouts_in_a_row: (MIN_STALL.div_duration_f64(timeout).ceil() as u32).max(MIN_TIMEOUTS_IN_A_ROW),
            timeout,
            known_board: None,
            lines_after_deadline: 0,
            second_chances_left: SECOND_CHANCES,
        }
    }

    pub fn is_starting(&self) -> bool {
        self.startup_deadline.is_some()
    }

    /// Whether the next tick has to wait for it.
    pub fn is_awaited(&self) -> bool {
        self.is_starting() || self.question.is_some()
    }

    /// The timeouts in a row, if the last of them was the last that it is waited for.
    pub fn just_given_up_after(&self) -> Option<u32> {
        (self.timeouts_in_a_row == self.max_timeouts_in_a_row).then_some(self.timeouts_in_a_row)
    }

    /// Sends the state of `tick`, which is made only if it will be sent. Returns whether it was.
    pub fn ask(&mut self, tick: u32, state: impl FnOnce(&Self) -> String) -> bool {
        let is_sent = self.unanswered.len() < MAX_UNANSWERED && self.process.send(state(self));
        if is_sent {
            self.unanswered.push(tick);
            self.late.clear();
        }
        let timeout = if self.timeouts_in_a_row < self.max_timeouts_in_a_row { self.timeout } else { Duration::ZERO };
        self.question = Some(Question { tick, deadline: Instant::now() + timeout });
        self.lines_after_deadline = 0;
        is_sent
    }

    /// Makes sure that an answer to a tick that was undone is not taken for one to the tick that replaces it.
    #[cfg(feature = "gui")]
    pub fn abandon_questions(&mut self) {
        self.question = None;
        self.abandoned.append(&mut self.unanswered);
    }

    /// Reads one line, waiting up to `wait` for it.
    pub fn receive(&mut self, wait: Duration) -> BotEvent {
        let Some(deadline) = self.startup_deadline.or(self.question.map(|question| question.deadline)) else {
            return BotEvent::Nothing;
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        // What is already there counts even after the deadline, unless it never stops coming.
        self.lines_after_deadline += usize::from(time_left.is_zero());
        let is_flooding = self.lines_after_deadline > MAX_LINES_AFTER_DEADLINE;
        let received = if is_flooding { Received::Timeout } else { self.process.receive(wait.min(time_left)) };

        match received {
            Received::Closed => BotEvent::Exited(self.process.exit_report()),
            Received::Line(line) if line.trim_ascii().is_empty() => BotEvent::Nothing,
            Received::Line(line) => match Answer::parse(&line) {
                Ok(answer) if self.is_starting() => self.handle_greeting(&answer),
                Ok(answer) => self.handle_answer(answer),
                Err(why) => BotEvent::Error(why),
            },
            Received::Timeout if Instant::now() < deadline => BotEvent::Nothing,
            Received::Timeout => self.handle_timeout(),
        }
    }

    fn handle_greeting(&mut self, answer: &Answer) -> BotEvent {
        if let Some(error) = answer.error() {
            BotEvent::Exited(error)
        } else if answer.ready {
            self.startup_deadline = None;
            BotEvent::Ready
        } else {
            BotEvent::Error("it answered before saying {\"ready\": true}".into())
        }
    }

    fn handle_answer(&mut self, answer: Answer) -> BotEvent {
        if let Some(index) = self.abandoned.iter().position(|&tick| Some(tick) == answer.tick) {
            self.abandoned.drain(..=index);
            return BotEvent::Nothing;
        }
        self.unanswered.retain(|&tick| Some(tick) > answer.tick);
        if self.question.take_if(|question| Some(question.tick) == answer.tick).is_some() {
            self.timeouts_in_a_row = 0;
            return BotEvent::Answer(answer.into());
        }

        // The answer is late, and is never taken for a later one.
        let has_caught_up = self.unanswered.is_empty() && self.timeouts_in_a_row >= self.max_timeouts_in_a_row;
        if has_caught_up && self.second_chances_left > 0 {
            self.second_chances_left -= 1;
            self.timeouts_in_a_row = self.max_timeouts_in_a_row - 1;
        }
        answer.error().map_or(BotEvent::Nothing, BotEvent::Error)
    }

    fn handle_timeout(&mut self) -> BotEvent {
        if self.is_starting() {
            let seconds = STARTUP_TIMEOUT.as_secs();
            return BotEvent::Exited(format!("it did not answer {{\"ready\": true}} within {seconds} seconds"));
        }
        self.timeouts_in_a_row += 1;
        if self.late.len() == MAX_LATE_TICKS {
            self.late.remove(0);
        }
        self.late.extend(self.question.take().map(|question| question.tick));
        BotEvent::Timeout
    }
}
