//! What the things on a level's board are called.

use super::{
    Level,
    tiles::{BLOCK, MUD, TREASURE_SPRITES, treasure_rank},
};
use crate::grid::CellPos;

/// The name of the level's own tile for a treasure, or else that of its usual picture.
pub(crate) fn treasure_name(level: &Level, at: CellPos, value: u32) -> String {
    let drawn = level.settings.tiles.get(&level.map().get(at).to_string()).filter(|tile| tile.treasure == Some(value));
    let own = drawn.or_else(|| level.settings.tiles.values().find(|tile| tile.treasure == Some(value)));
    own.and_then(|tile| tile.name.clone()).unwrap_or_else(|| TREASURE_SPRITES[treasure_rank(value)].into())
}

/// The name of a cell's ground, or of the wall that fills it.
pub(crate) fn ground_name(level: &Level, at: CellPos) -> String {
    let symbol = level.map().get(at);
    let own = level.settings.tiles.get(&symbol.to_string()).filter(|tile| tile.treasure.is_none());
    let usual = match (own, symbol) {
        (Some(tile), _) if tile.solid => "wall",
        (Some(tile), _) if tile.cost > 1 => "rough ground",
        (None, BLOCK) => "wall",
        (None, MUD) => "mud",
        _ => "floor",
    };
    own.and_then(|tile| tile.name.clone()).unwrap_or_else(|| usual.into())
}
