//! What a bot has printed and got wrong: for the terminal, the HUD and the replay.

use bevy::prelude::*;

use crate::{
    sim::{
        Agent,
        agents::{BotNote, NoteKind, TickRecord},
    },
    user_text::{one_line, print_stderr},
};

/// How many different errors are printed for each bot. Later ones are only counted.
const MAX_PRINTED_ERRORS: usize = 20;
/// A note keeps the end of its text, which in a traceback says the most.
const MAX_NOTE_BYTES: usize = 1000;

/// What has gone wrong with a bot in this game.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct BotErrors {
    pub errors: u32,
    pub timeouts: u32,
    /// The latest message, to show under its name.
    pub latest: Option<String>,
    pub(super) printed: Vec<String>,
    pub(super) has_explained_moves: bool,
}

impl BotErrors {
    /// The heading is not part of the message, so one that comes in every tick is still printed once.
    pub(super) fn report(&mut self, agent: &Agent, heading: &str, message: String) {
        let whole = format!("{heading}\n{message}").trim_start().to_owned();
        if self.printed.len() < MAX_PRINTED_ERRORS && !self.printed.contains(&message) {
            self.printed.push(message);
            whole.lines().for_each(|line| print_stderr!("[{}] {line}", one_line(&agent.name)));
        }
        self.latest = Some(whole);
    }

    pub(super) fn forget_messages(&mut self) {
        *self = Self { errors: self.errors, timeouts: self.timeouts, ..default() };
    }
}

/// The notes that wait for the next tick's record.
#[derive(Component, Debug, Default)]
pub(super) struct BotNotes(Vec<BotNote>);

impl BotNotes {
    pub fn add(&mut self, agent: &Agent, kind: NoteKind, text: &str) {
        let end = &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_NOTE_BYTES))..];
        self.0.push(BotNote { seat: agent.seat, kind, text: end.trim_end().into() });
    }

    pub fn add_printed(&mut self, agent: &Agent, text: &str) {
        if !text.trim().is_empty() {
            self.add(agent, NoteKind::Print, text);
        }
    }
}

pub(super) fn record_notes(mut record: ResMut<TickRecord>, mut bots: Query<&mut BotNotes>) {
    for mut notes in &mut bots {
        record.notes.append(&mut notes.0);
    }
    record.notes.sort_by_key(|note| note.seat);
}
