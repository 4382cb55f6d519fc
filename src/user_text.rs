//! Keeps what users wrote from acting as a command, in a terminal, an SVG or a spreadsheet.

use std::io::Write;

/// Whether a terminal would obey a character, or turn the text after it round.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with a space for each control character.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(is_command, " ")
}

/// The text with its lines and tabs, and any other control character spelt out. JSON keeps its meaning.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' | '\t' => safe.push(character),
            _ if is_command(character) => safe += &format!("\\u{:04x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    safe
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is full or closed.
macro_rules! print_stderr {
    ($($arguments:tt)*) => { $crate::user_text::write_stderr(&format!($($arguments)*)) };
}
pub(crate) use print_stderr;

pub(crate) fn write_stderr(line: &str) {
    // There is nowhere left to report a failure.
    let _ = std::io::stderr().write_all((printable(line) + "\n").as_bytes());
}

/// For an element's text or an attribute in double quotes.
pub(crate) fn xml_text(text: &str) -> String {
    let text = one_line(text).replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A spreadsheet would run a field that starts like a formula.
pub(crate) fn csv_field(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!("{guard}{text}")
}
