//! What the classes, names and properties in a Tiled map mean.

use tiled::{Properties, PropertyValue};

use crate::{
    grid::Fixture,
    level::tiles::{self, CustomTile, FLOOR},
};

/// The custom properties that are read.
pub(super) const PROPERTIES: [&str; 3] = ["solid", "treasure", "cost"];

/// What a tile or an object puts on the cells that it covers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CellKind {
    /// A character of the default legend.
    Symbol(char),
    Cost(u8),
    Treasure(u32),
}

impl CellKind {
    /// Reads a name or a class, in the singular or the plural.
    fn from_word(word: &str) -> Option<Self> {
        let symbol = match word.trim().to_lowercase().trim_end_matches('s') {
            "wall" | "solid" | "block" | "collision" => tiles::BLOCK,
            "floor" => FLOOR,
            "mud" => tiles::MUD,
            "player" => tiles::PLAYER,
            "agent" | "start" => tiles::AGENT,
            "treasure" | "goal" => tiles::TREASURE,
            "soft" | "crate" => tiles::SOFT,
            "ore" => tiles::ORE,
            "ammo" => tiles::AMMO,
            _ => return None,
        };
        Some(Self::Symbol(symbol))
    }

    /// Reads a fixture's name, such as `jade key`. With no colour a key or a door is gold.
    fn from_fixture_name(name: &str) -> Option<Self> {
        let words = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let wanted = words(name);
        let is_named = |fixture: &Fixture| match fixture.portal_number() {
            Some(number) => wanted == format!("portal{number}") || (wanted == "portal" && number == 1),
            None => {
                let short_name = fixture.name.split_once(' ').map_or(fixture.name, |(_, rest)| rest);
                wanted == words(fixture.name) || wanted == words(short_name)
            }
        };
        Fixture::all().find(is_named).map(|fixture| Self::Symbol(fixture.symbol))
    }

    /// As [`Self::from_properties`], for a tile or an object. A layer cannot be a fixture, since many are called `doors`.
    pub fn of_one_thing(properties: &Properties, words: &[&str]) -> Option<Self> {
        Self::from_properties(properties, words).or_else(|| words.iter().find_map(|word| Self::from_fixture_name(word)))
    }

    /// Properties take precedence over `words`, which are tried in order.
    pub fn from_properties(properties: &Properties, words: &[&str]) -> Option<Self> {
        let [solid, treasure, cost] = PROPERTIES.map(|name| number_property(properties, name));
        match (solid, treasure, cost) {
            (Some(1..), ..) => Some(Self::Symbol(tiles::BLOCK)),
            (_, Some(1), _) => Some(Self::Symbol(tiles::TREASURE)),
            (_, Some(value @ 2..), _) => Some(Self::Treasure(value.min(1000) as u32)),
            (.., Some(3)) => Some(Self::Symbol(tiles::MUD)),
            (.., Some(cost @ 2..)) => Some(Self::Cost(cost.min(255) as u8)),
            _ => words.iter().find_map(|word| Self::from_word(word)),
        }
    }

    pub fn from_tile(tile: Option<tiled::Tile>) -> Option<Self> {
        let tile = tile?;
        Self::of_one_thing(&tile.properties, &[&tile.user_type])
    }

    /// The tile that a level must define for this kind, if the default legend lacks it.
    pub fn custom_tile(self) -> Option<CustomTile> {
        match self {
            Self::Symbol(_) => None,
            Self::Cost(cost) => Some(CustomTile {
                name: Some(format!("Cost {cost}")),
                cost,
                sprite: Some("sand".into()),
                ..CustomTile::default()
            }),
            Self::Treasure(value) => Some(CustomTile {
                name: Some(format!("Worth {value}")),
                treasure: Some(value),
                ..CustomTile::default()
            }),
        }
    }
}

/// A property as a whole number, whatever its type and the letter case of its name. True is 1.
fn number_property(properties: &Properties, name: &str) -> Option<i64> {
    // Properties are in a hash map, so the least key is taken to make the choice repeatable.
    let (_, value) = properties.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name)).min_by_key(|(key, _)| *key)?;
    match value {
        PropertyValue::BoolValue(on) => Some(i64::from(*on)),
        PropertyValue::IntValue(number) => Some(i64::from(*number)),
        PropertyValue::FloatValue(number) => Some(number.round() as i64),
        PropertyValue::StringValue(text) if text.eq_ignore_ascii_case("true") => Some(1),
        PropertyValue::StringValue(text) => text.trim().parse().ok(),
        _ => None,
    }
}
