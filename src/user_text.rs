//! Keeps what users wrote from acting as a command, in a terminal or a spreadsheet.

/// The text on one line, with a space for each control character.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A spreadsheet would run a field that starts like a formula.
pub(crate) fn csv_field(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!("{guard}{text}")
}
