//! Reads the Fluent files in the data folder. A faulty message is left out, and reported with its file and line.
//!
//! Fluent's parser and formatter panic on some text, such as a broken escape or braces nested very deep. So each
//! message is parsed alone, and only once its braces are known to hold what the game's own messages use.

use std::{collections::HashMap, path::PathBuf};

use fluent_bundle::FluentResource;

use crate::storage::STORAGE;

/// For all of one language's files together. A whole translation takes about a tenth of it.
pub(super) const MAX_BYTES: usize = 1 << 20;
/// Fluent gives up on a message that fills in more than this.
const MAX_PLACEABLES: usize = 100;
/// Further faults are only counted.
const MAX_FAULTS: usize = 10;
const BLANK: [char; 2] = [' ', '\n'];

/// The lines of one message, and the number of the first.
struct Entry {
    line: usize,
    text: String,
}

/// What is wrong, and at which byte of its entry.
type Fault = (usize, String);

/// Gives the sound messages, and the faults. `english` is the text of the shipped English files.
pub(super) fn read(files: &[PathBuf], english: &[String]) -> (Vec<FluentResource>, Vec<String>) {
    let english: Vec<Entry> = english.iter().flat_map(|source| split(source)).collect();
    let english: HashMap<&str, &str> = english.iter().map(|entry| (identifier(&entry.text), &*entry.text)).collect();
    let (mut messages, mut faults, mut room) = (Vec::new(), Vec::new(), MAX_BYTES);
    for file in files {
        let shown = file.display();
        let bytes = match STORAGE.read(file) {
            Ok(bytes) if bytes.len() <= room => bytes,
            Ok(_) => {
                faults.push(format!("{shown}: a language's files are over the limit of {} MB", MAX_BYTES >> 20));
                continue;
            }
            Err(error) => {
                faults.push(format!("{shown}: {error}"));
                continue;
            }
        };
        room -= bytes.len();

        let (source, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if is_damaged {
            let line = source.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
            faults.push(format!("{shown}:{line}: this is not UTF-8 text"));
            continue;
        }
        for entry in split(&source) {
            match parse(&entry.text, &english) {
                Ok(message) => messages.push(message),
                Err((at, why)) => {
                    let line = entry.line + entry.text.trim_end().bytes().take(at).filter(|&it| it == b'\n').count();
                    faults.push(format!("{shown}:{line}: {why}"));
                }
            }
        }
    }
    if faults.len() > MAX_FAULTS {
        let more = faults.split_off(MAX_FAULTS).len();
        faults.push(format!("and {more} more"));
    }
    (messages, faults)
}

/// A message starts at the margin. Comments become blank lines, which keeps the lines' numbers.
fn split(source: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for (index, line) in source.lines().enumerate() {
        let line = if line.starts_with('#') { "" } else { line };
        let starts_message = line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-');
        match entries.last_mut() {
            Some(entry) if !starts_message => entry.text.extend([line, "\n"]),
            _ if line.trim().is_empty() => {}
            _ => entries.push(Entry { line: index + 1, text: format!("{line}\n") }),
        }
    }
    entries
}

fn parse(text: &str, english: &HashMap<&str, &str>) -> Result<FluentResource, Fault> {
    check_braces(text, english)?;
    let resource = FluentResource::try_new(text.to_owned())
        .map_err(|(_, errors)| errors.first().map(|error| (error.pos.start, error.to_string())).unwrap_or_default())?;
    match identifier(text) {
        id if id.starts_with('-') || english.contains_key(id) => Ok(resource),
        id => Err((0, format!("the game has no message `{id}`; check its spelling"))),
    }
}

/// Braces may hold a variable that the English message has, a choice by one, quoted text, or another message.
fn check_braces(text: &str, english: &HashMap<&str, &str>) -> Result<(), Fault> {
    let original = english.get(identifier(text));
    let (mut rest, mut count) = (text, 0);
    while let Some(brace) = rest.find('{') {
        let at = text.len() - rest.len() + brace;
        count += 1;
        if count > MAX_PLACEABLES {
            return Err((at, format!("a message can have at most {MAX_PLACEABLES} pairs of braces")));
        }

        let inside = rest[brace + 1..].trim_start_matches(BLANK);
        if let Some(variable) = inside.strip_prefix('$') {
            let name = identifier(variable);
            if original.is_some_and(|original| !original.split('$').skip(1).any(|part| identifier(part) == name)) {
                return Err((at, format!("the English message has no variable `${name}`")));
            }
            rest = variable;
            continue;
        }
        let name = identifier(inside);
        let after = match inside.strip_prefix('"') {
            Some(quoted) => after_quoted(quoted),
            None if name.starts_with('-') || english.contains_key(name) => Some(&inside[name.len()..]),
            None => None,
        };
        rest = after
            .and_then(|after| after.trim_start_matches(BLANK).strip_prefix('}'))
            .ok_or_else(|| (at, "braces must hold a $variable, \"quoted text\" or the id of a message".to_owned()))?;
    }
    Ok(())
}

/// The name that `text` starts with, which may be empty.
fn identifier(text: &str) -> &str {
    text.split(|letter: char| !(letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'))).next().unwrap_or("")
}

/// What follows the closing quote, if there is one on the line and the escapes before it are whole.
fn after_quoted(mut text: &str) -> Option<&str> {
    loop {
        text = &text[text.find(['"', '\\', '\n'])?..];
        let Some(escape) = text.strip_prefix('\\') else { return text.strip_prefix('"') };
        let digits = match escape.chars().next()? {
            '"' | '\\' => 0,
            'u' => 4,
            'U' => 6,
            _ => return None,
        };
        let (code, rest) = escape[1..].split_at_checked(digits)?;
        if !code.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        text = rest;
    }
}
