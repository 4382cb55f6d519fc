//! Words that several screens put together in the same way.

use crate::{
    language::{decimal, tr},
    level::Level,
};

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.into() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

/// A number of ticks as a player counts them: in turns, or in seconds.
pub fn describe_ticks(level: &Level, ticks: u32) -> String {
    let pace = level.settings.pace;
    if level.settings.turn_based {
        count_ticks(level, ticks)
    } else if ticks / pace < 60 {
        tr!("game-seconds", seconds = decimal(ticks as f32 / pace as f32, 1))
    } else {
        minutes_and_seconds(ticks / pace)
    }
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A short time, which is counted and not timed.
pub fn count_ticks(level: &Level, ticks: u32) -> String {
    if level.settings.turn_based { tr!("game-turns", count = ticks) } else { tr!("game-ticks", count = ticks) }
}

/// For a name that stands first, since levels write the names of their tiles in lower case.
pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
