//! What each character of a map stands for.

use std::{collections::BTreeMap, fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text_limits::MAX_SHORT_NAME_LENGTH;
use crate::{generate::MUD_COST, grid::Fixture};

pub(crate) const FLOOR: char = '.';
pub(crate) const BLOCK: char = '#';
pub(crate) const MUD: char = '~';
pub(crate) const PLAYER: char = 'P';
pub(crate) const AGENT: char = 'A';
pub(crate) const TREASURE: char = '$';
pub(crate) const SOFT: char = '%';
pub(crate) const ORE: char = '*';
pub(crate) const AMMO: char = '!';

/// The most tiles that a level can define.
pub(crate) const MAX_CUSTOM_TILES: usize = 64;
/// Characters that a level cannot redefine: drawings, generators and saving rely on them.
pub(crate) const RESERVED: [char; 7] = [FLOOR, BLOCK, PLAYER, AGENT, '-', '|', '\''];
/// Ground that a tile can name in place of a file, in the order of the tile sheet.
pub(crate) const GROUND_SPRITES: [&str; 4] = ["water", "grass", "sand", "ice"];
/// Treasure that a tile can name in place of a file, in the order of the sprite sheet.
pub(crate) const TREASURE_SPRITES: [&str; 4] = ["coin", "gem", "chest", "crown"];

/// Which of the [`TREASURE_SPRITES`] a treasure of this worth usually is.
pub(crate) fn treasure_rank(value: u32) -> usize {
    [2, 4, 8].iter().filter(|&&least| value >= least).count()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CustomTile {
    /// The name in the editor.
    #[schemars(length(max = MAX_SHORT_NAME_LENGTH))]
    pub name: Option<String>,
    /// The ticks that it takes to enter.
    #[schemars(range(min = 1, max = 255))]
    pub cost: u8,
    /// Whether it is a wall.
    pub solid: bool,
    /// Puts a treasure worth this many points on the cell.
    #[schemars(range(min = 1, max = 1000))]
    pub treasure: Option<u32>,
    /// A colour such as "#3a7bd5".
    pub color: Option<String>,
    /// water, grass, sand, ice, coin, gem, chest, crown, or a PNG file in the level's folder or pack.
    pub sprite: Option<String>,
}

impl Default for CustomTile {
    fn default() -> Self {
        Self { name: None, cost: 1, solid: false, treasure: None, color: None, sprite: None }
    }
}

impl CustomTile {
    #[cfg(feature = "gui")]
    pub fn rgb(&self) -> Option<Rgb> {
        self.color.as_ref()?.parse().ok()
    }

    /// Whether it is one of the built-in grounds, which are drawn with a shore.
    #[cfg(feature = "gui")]
    pub fn is_natural(&self) -> bool {
        self.treasure.is_none() && self.sprite.as_deref().is_some_and(|name| GROUND_SPRITES.contains(&name))
    }

    /// The picture file that it names, if its sprite is not a built-in one.
    pub fn sprite_file(&self) -> Option<&str> {
        self.sprite.as_deref().filter(|name| !GROUND_SPRITES.contains(name) && !TREASURE_SPRITES.contains(name))
    }
}

/// A colour, written `#rrggbb` or `#rgb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub [u8; 3]);

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits: Option<Vec<u8>> =
            text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(full) if full.len() == 6 => Ok(Self([0, 2, 4].map(|at| full[at] * 16 + full[at + 1]))),
            _ => Err(format!("\"{text}\" is not a colour such as \"#3a7bd5\"")),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// What stands on a cell when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Block,
    Soft,
    Ore,
    Ammo,
    Player,
    Agent,
    Treasure(u32),
    Fixture(Fixture),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub cost: u8,
    pub piece: Option<Piece>,
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self.piece, Some(Piece::Block | Piece::Soft | Piece::Ore))
    }
}

/// The default tiles together with a level's own, which take precedence.
#[derive(Clone, Debug, Default)]
pub(crate) struct Legend {
    custom: BTreeMap<char, Tile>,
}

impl Legend {
    pub fn new(tiles: &BTreeMap<String, CustomTile>) -> Self {
        let define = |(key, tile): (&String, &CustomTile)| {
            let piece = if tile.solid { Some(Piece::Block) } else { tile.treasure.map(Piece::Treasure) };
            Some((key.parse().ok()?, Tile { cost: tile.cost, piece }))
        };
        Self { custom: tiles.iter().filter_map(define).collect() }
    }

    /// The one spelling that maps keep of a typed character, if it is a tile.
    pub fn canonical(&self, typed: char) -> Option<char> {
        match typed {
            _ if self.custom.contains_key(&typed) => Some(typed),
            ' ' | '\u{a0}' => Some(FLOOR),
            'S' | 's' | 'a' => Some(AGENT),
            'G' | 'g' => Some(TREASURE),
            'p' => Some(PLAYER),
            FLOOR | BLOCK | MUD | PLAYER | AGENT | TREASURE | SOFT | ORE | AMMO => Some(typed),
            _ => Fixture::from_symbol(typed).map(|_| typed),
        }
    }

    pub fn tile(&self, symbol: char) -> Tile {
        let piece = match symbol {
            _ if let Some(&tile) = self.custom.get(&symbol) => return tile,
            BLOCK => Some(Piece::Block),
            SOFT => Some(Piece::Soft),
            ORE => Some(Piece::Ore),
            AMMO => Some(Piece::Ammo),
            PLAYER => Some(Piece::Player),
            AGENT => Some(Piece::Agent),
            TREASURE => Some(Piece::Treasure(1)),
            FLOOR | MUD => None,
            _ => Fixture::from_symbol(symbol).map(Piece::Fixture),
        };
        Tile { cost: if symbol == MUD { MUD_COST } else { 1 }, piece }
    }
}
