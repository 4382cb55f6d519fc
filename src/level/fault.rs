//! What is wrong with a file, where, and how to mend it.

use std::{fmt, ops::Range};

use serde::Serialize;

use super::diagnostic::{EXCERPT_LENGTH, Excerpt};
use crate::user_text::one_line;

/// A file with more faults than this is the wrong kind of file, and the rest would not help.
const MAX_FAULTS: usize = 100;

/// A place in a text, counted from 0 in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub line: usize,
    pub column: usize,
    pub width: usize,
}

impl Span {
    pub fn new(line: usize, column: usize) -> Self {
        Self { line, column, width: 1 }
    }

    /// A place in a text that begins here, which may be in the middle of a line.
    pub fn within(self, line: usize, column: usize) -> Self {
        Self::new(line, column + if line == self.line { self.column } else { 0 })
    }

    /// The whole of a line.
    pub fn line(line: usize) -> Self {
        Self { line, column: 0, width: usize::MAX }
    }

    pub fn of_bytes(text: &str, bytes: Range<usize>) -> Self {
        let before = text.get(..bytes.start).unwrap_or(text);
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Self {
            line: before.matches('\n').count(),
            column: last_line.chars().count(),
            width: text.get(bytes).map_or(1, |inside| inside.chars().take(EXCERPT_LENGTH).count()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    /// The file cannot be used.
    Error,
    /// The file can be used, but fails `check`.
    #[serde(rename = "error")]
    Flaw,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Fault {
    pub severity: Severity,
    pub file: String,
    /// The line and the column count from 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
    pub help: Option<String>,
    #[serde(skip)]
    pub(super) excerpt: Option<Excerpt>,
}

impl Fault {
    /// The fault on one line.
    pub fn brief(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let help = self.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
        format!("{}{line}: {}{help}", self.file, self.message)
    }
}

/// Why a level could not be read. It displays every fault, each with its file and line.
#[derive(Clone, Debug)]
pub struct LevelError(pub(crate) Vec<Fault>);

impl LevelError {
    pub(crate) fn about(file: impl fmt::Display, message: impl Into<String>, help: &str) -> Self {
        let mut report = Report::new(file, "");
        report.error(None, message, help);
        Self(report.faults)
    }

    /// The first error, on one line.
    pub(crate) fn brief(&self) -> String {
        self.0.iter().find(|fault| fault.severity == Severity::Error).map(Fault::brief).unwrap_or_default()
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for LevelError {}

/// Gathers the faults of one text.
pub(crate) struct Report<'a> {
    pub text: &'a str,
    file: String,
    faults: Vec<Fault>,
}

impl<'a> Report<'a> {
    pub fn new(file: impl fmt::Display, text: &'a str) -> Self {
        Self { text, file: one_line(&file.to_string()), faults: Vec::new() }
    }

    /// An empty report on the same text, for a reading that may be thrown away.
    pub fn fork(&self) -> Self {
        Self::new(&self.file, self.text)
    }

    pub fn append(&mut self, other: Self) {
        self.faults.extend(other.faults);
    }

    /// Whether any fault's message or help has these words.
    pub fn mentions(&self, words: &str) -> bool {
        self.faults.iter().flat_map(|fault| fault.help.iter().chain([&fault.message])).any(|text| text.contains(words))
    }

    pub fn error(&mut self, span: impl Into<Option<Span>>, message: impl Into<String>, help: &str) {
        self.add(Severity::Error, span.into(), message.into(), help);
    }

    pub fn flaw(&mut self, span: impl Into<Option<Span>>, message: impl Into<String>, help: &str) {
        self.add(Severity::Flaw, span.into(), message.into(), help);
    }

    pub fn warn(&mut self, span: impl Into<Option<Span>>, message: impl Into<String>, help: &str) {
        self.add(Severity::Warning, span.into(), message.into(), help);
    }

    /// Reports an error that ends the reading.
    pub fn give_up<T>(&mut self, span: impl Into<Option<Span>>, message: impl Into<String>, help: &str) -> Option<T> {
        self.error(span, message, help);
        None
    }

    pub fn failed(&self) -> bool {
        self.faults.iter().any(|fault| fault.severity == Severity::Error)
    }

    /// Whether there are too many errors for more reading to be of use.
    pub fn is_full(&self) -> bool {
        self.faults.len() >= MAX_FAULTS && self.failed()
    }

    /// The value with the lesser faults, or all the faults if any is an error.
    pub fn finish<T>(mut self, value: Option<T>) -> Result<(T, Vec<Fault>), LevelError> {
        self.faults.sort_by_key(|fault| (fault.line, fault.column));
        match value {
            Some(value) if !self.failed() => Ok((value, self.faults)),
            _ => Err(LevelError(self.faults)),
        }
    }

    fn add(&mut self, severity: Severity, span: Option<Span>, message: String, help: &str) {
        // The first of each severity always gets in, because it decides the outcome.
        if self.faults.len() >= MAX_FAULTS && self.faults.iter().any(|fault| fault.severity == severity) {
            return;
        }
        let excerpt = span.map(|place| Excerpt::new(&self.file, self.text, place));
        self.faults.push(Fault {
            severity,
            file: self.file.clone(),
            line: span.map(|span| span.line + 1),
            column: span.map(|span| span.column + 1),
            message: one_line(&message),
            help: Some(one_line(help)).filter(|help| !help.is_empty()),
            excerpt,
        });
    }
}

/// A file's text with plain line ends. A byte-order mark picks UTF-16; otherwise it is UTF-8.
pub(crate) fn decode(file: impl fmt::Display, bytes: &[u8]) -> Result<String, LevelError> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    let bad = if damaged { text.find(char::REPLACEMENT_CHARACTER) } else { text.find('\0') };
    let Some(at) = bad else { return Ok(text) };
    let mut report = Report::new(file, &text);
    report.error(Span::of_bytes(&text, at..at + 1), "this is not UTF-8 text", "save the file with the UTF-8 encoding");
    Err(LevelError(report.faults))
}

/// Advice for a name that is not one of `known`: the nearest, or else all of them.
pub(crate) fn suggest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> String {
    let name: String = name.chars().take(EXCERPT_LENGTH).collect();
    let known: Vec<String> = known.into_iter().map(|known| known.as_ref().to_owned()).collect();
    let nearest =
        known.iter().map(|known| (strsim::jaro_winkler(&name, known), known)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, nearest)) if likeness > 0.75 => format!("did you mean `{nearest}`?"),
        _ => format!("choose from: {}", known.join(", ")),
    }
}
