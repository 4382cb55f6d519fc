//! The results file, in JSON Lines. The first line is the plan, and a record is added as each game ends.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{GameResult, Plan};
use crate::{
    files,
    level::{
        LevelError,
        fault::{Report, Span, decode},
    },
    storage::STORAGE,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct JournalHeader {
    starhoard_tournament: u32,
    #[serde(flatten)]
    plan: Plan,
}

struct JournalError {
    /// Counted from 0.
    line: usize,
    message: String,
}

#[derive(Debug)]
pub(crate) struct Journal {
    pub plan: Plan,
    /// The finished games, by their number in the plan.
    pub records: BTreeMap<u64, GameResult>,
    file: Option<File>,
}

impl Journal {
    pub const MAX_BOTS: usize = 100;

    pub fn new(plan: Plan) -> Self {
        Self { plan, records: BTreeMap::new(), file: None }
    }

    pub fn load(path: &Path) -> Result<Self, LevelError> {
        let bytes = STORAGE
            .read(path)
            .map_err(|error| LevelError::about(path.display(), format!("cannot read the file: {error}"), ""))?;
        let text = decode(path.display(), &bytes)?;

        let mut report = Report::new(path.display(), &text);
        let journal = match Self::parse(&text) {
            Ok(journal) => Some(journal),
            Err(JournalError { line, message }) => report.give_up(Span::line(line), message, ""),
        };
        let (journal, _) = report.finish(journal)?;
        Ok(journal)
    }

    fn parse(text: &str) -> Result<Self, JournalError> {
        let mut lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).peekable();
        let header = lines.next().map_or("", |(_, line)| line);
        let plan = Self::parse_header(header).map_err(|message| JournalError { line: 0, message: message.into() })?;

        let mut journal = Self::new(plan);
        while let Some((number, line)) = lines.next() {
            match serde_json::from_str::<GameResult>(line) {
                Ok(record) if record.game < journal.plan.len() && record.winner.is_none_or(|seat| seat < 2) => {
                    journal.insert(record).map_err(|game| {
                        let message =
                            format!("game {game} has another winner on an earlier line; delete one of the two");
                        JournalError { line: number, message }
                    })?;
                }
                // Killing the process can cut the last line short. That game is played again.
                Err(error) if error.is_eof() && lines.peek().is_none() => {}
                _ => {
                    let message = "this line is damaged; delete it, and that game will be played again";
                    return Err(JournalError { line: number, message: message.into() });
                }
            }
        }
        Ok(journal)
    }

    /// Adds a record in memory. Fails with the game's number if that is known to have another winner.
    pub fn insert(&mut self, record: GameResult) -> Result<(), u64> {
        let known = self.records.entry(record.game).or_insert_with(|| record.clone());
        if known.winner == record.winner { Ok(()) } else { Err(record.game) }
    }

    fn parse_header(line: &str) -> Result<Plan, &'static str> {
        // The version is read first, because a newer header may have other fields.
        let json: serde_json::Value = line.parse().unwrap_or_default();
        if json["starhoard_tournament"].as_u64().is_some_and(|version| version > u64::from(VERSION)) {
            return Err("these results are in a newer format; update Starhoard");
        }

        match JournalHeader::deserialize(json) {
            Ok(JournalHeader { plan, .. }) if plan.games > 0 && (2..=Self::MAX_BOTS).contains(&plan.names.len()) => {
                Ok(plan)
            }
            _ => Err("these are not a tournament's results; `--results FILE` writes them"),
        }
    }

    /// Writes the plan and the records so far. Records that are added later are appended to the same file.
    pub fn save_to(&mut self, path: &Path) -> io::Result<()> {
        let header = JournalHeader { starhoard_tournament: VERSION, plan: self.plan.clone() };
        files::write_with(path, |out| {
            writeln!(out, "{}", serde_json::to_string(&header)?)?;
            for record in self.records.values() {
                writeln!(out, "{}", serde_json::to_string(record)?)?;
            }
            Ok(())
        })?;
        self.file = Some(File::options().append(true).open(path)?);
        Ok(())
    }

    pub fn add(&mut self, record: GameResult) -> io::Result<()> {
        let line = serde_json::to_string(&record)? + "\n";
        self.records.insert(record.game, record);
        if let Some(file) = &mut self.file {
            file.write_all(line.as_bytes())?;
        }
        Ok(())
    }
}
