//! Words that several screens put together in the same way.

use crate::level::Level;

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.into() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

/// A number of ticks as a player counts them: in turns, or in seconds.
pub fn describe_ticks(level: &Level, ticks: u32) -> String {
    let pace = level.settings.pace;
    if level.settings.turn_based {
        count_ticks(level, ticks)
    } else if ticks / pace < 60 {
        format!("{:.1} s", ticks as f32 / pace as f32)
    } else {
        minutes_and_seconds(ticks / pace)
    }
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A short time, which is counted and not timed.
pub fn count_ticks(level: &Level, ticks: u32) -> String {
    format!("{ticks} {}{}", if level.settings.turn_based { "turn" } else { "tick" }, if ticks == 1 { "" } else { "s" })
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
