//! What agents are called on screen. The names that replays and results keep are the same in every language.

use strum::VariantArray;

use super::game::GameConfig;
use crate::{language::tr, level::settings::Look};

impl GameConfig {
    /// An agent's name in the current language. The level's own translation comes before that of a default name.
    pub fn shown_name(&self, seat: u32) -> String {
        let Some(seat) = self.seats.get(seat as usize) else { return String::new() };
        let own = self.level.shown_word(&seat.name);
        if own != seat.name {
            return own.into();
        }

        let numbered = own.split_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
        match (default_name(numbered.map_or(own, |(name, _)| name)), numbered) {
            (Some(name), Some((_, number))) => tr!("game-name-numbered", name = name, number = number),
            (Some(name), None) => name.into(),
            (None, _) => own.into(),
        }
    }
}

/// The translation of a name that is given to an agent which has none of its own.
fn default_name(stored: &str) -> Option<&'static str> {
    Some(match stored {
        "Player" => tr!("game-name-player"),
        "Novice" => tr!("menus-novice"),
        "Adept" => tr!("menus-adept"),
        "Champion" => tr!("menus-champion"),
        _ => Look::VARIANTS.iter().find(|look| look.to_string() == stored)?.shown_name(),
    })
}
