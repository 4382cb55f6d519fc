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
    match stored {
        "Player" => return Some(tr!("game-name-player")),
        "Novice" => return Some(tr!("menus-novice")),
        "Adept" => return Some(tr!("menus-adept")),
        "Champion" => return Some(tr!("menus-champion")),
        _ => {}
    }
    Some(match Look::VARIANTS.iter().find(|look| look.to_string() == stored)? {
        Look::Scout => tr!("game-name-scout"),
        Look::Ranger => tr!("game-name-ranger"),
        Look::Imp => tr!("game-name-imp"),
        Look::Slime => tr!("game-name-slime"),
        Look::Ghost => tr!("game-name-ghost"),
        Look::Robot => tr!("game-name-robot"),
        Look::Fox => tr!("game-name-fox"),
        Look::Owl => tr!("game-name-owl"),
    })
}
