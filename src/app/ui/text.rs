//! Words that several screens put together in the same way.

use crate::level::Level;

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.into() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

/// A number of ticks as a player counts them: in turns, or in seconds.
pub fn describe_ticks(level: &Level, ticks: u32) -> String {
    let pace = level.settings.pace;
    if level.settings.turn_based {
        format!("{ticks} turn{}", if ticks == 1 { "" } else { "s" })
    } else if ticks / pace < 60 {
        format!("{:.1} s", ticks as f32 / pace as f32)
    } else {
        minutes_and_seconds(ticks / pace)
    }
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
