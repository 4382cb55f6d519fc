//! What the things on a level's board are called, in the current language.

use super::{
    Level,
    settings::Look,
    tiles::{BLOCK, MUD, TREASURE_SPRITES, treasure_rank},
};
use crate::{grid::CellPos, language::tr};

/// The name of the level's own tile for a treasure, or else that of its usual picture.
pub(crate) fn treasure_name(level: &Level, at: CellPos, value: u32) -> String {
    let drawn = level.settings.tiles.get(&level.map().get(at).to_string()).filter(|tile| tile.treasure == Some(value));
    let own = drawn.or_else(|| level.settings.tiles.values().find(|tile| tile.treasure == Some(value)));
    let name = own.and_then(|tile| tile.name.as_deref());
    // Generated levels name their tiles after the pictures, and carry no translations.
    sprite_name(name.map_or(TREASURE_SPRITES[treasure_rank(value)], |name| level.shown_word(name))).into()
}

/// The name of a cell's ground, or of the wall that fills it.
pub(crate) fn ground_name(level: &Level, at: CellPos) -> String {
    let symbol = level.map().get(at);
    let own = level.settings.tiles.get(&symbol.to_string()).filter(|tile| tile.treasure.is_none());
    let usual = match (own, symbol) {
        (Some(tile), _) if tile.solid => tr!("pieces-wall"),
        (Some(tile), _) if tile.cost > 1 => tr!("pieces-rough-ground"),
        (None, BLOCK) => tr!("pieces-wall"),
        (None, MUD) => tr!("pieces-mud"),
        _ => tr!("pieces-floor"),
    };
    own.and_then(|tile| tile.name.as_deref()).map_or(usual, |name| level.shown_word(name)).into()
}

/// The name of one of the built-in pictures that a tile can have. Any other text comes back as it is.
pub(crate) fn sprite_name(sprite: &str) -> &str {
    match sprite {
        "water" => tr!("pieces-water"),
        "grass" => tr!("pieces-grass"),
        "sand" => tr!("pieces-sand"),
        "ice" => tr!("pieces-ice"),
        "coin" => tr!("pieces-coin"),
        "gem" => tr!("pieces-gem"),
        "chest" => tr!("pieces-chest"),
        "crown" => tr!("pieces-crown"),
        other => other,
    }
}

impl Look {
    pub fn shown_name(self) -> &'static str {
        match self {
            Self::Scout => tr!("game-name-scout"),
            Self::Ranger => tr!("game-name-ranger"),
            Self::Imp => tr!("game-name-imp"),
            Self::Slime => tr!("game-name-slime"),
            Self::Ghost => tr!("game-name-ghost"),
            Self::Robot => tr!("game-name-robot"),
            Self::Fox => tr!("game-name-fox"),
            Self::Owl => tr!("game-name-owl"),
        }
    }
}
