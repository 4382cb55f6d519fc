//! Tiled maps. What a tile or object means comes from its properties, its class or its layer.

mod validate;

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
    path::Path,
};

use tiled::{ChunkData, Layer, LayerType, ObjectShape, Orientation, Properties, PropertyValue, TileLayer};
use validate::{InvalidTmx, validate_xml, with_csv_layers};

use super::{
    Level,
    fault::{self, Report, Span},
    map::Map,
    origin::LevelOrigin,
    tiles::{self, CustomTile, FLOOR},
};
use crate::{
    grid::{CellPos, Size},
    storage::STORAGE,
};

const NAMING_HELP: &str = "name a layer `walls`, `mud`, `agents`, `players` or `treasure`; or give tiles or objects \
    one of those words as their class; or give them the property `solid`, `cost` or `treasure`. \
    `starhoard template tiled` writes a map to start from";
/// Characters for the costs and treasure values that the default legend lacks.
const SPARE_SYMBOLS: &str = "123456789bcdefhijklmnqrtuvwxyzBCDEFHIJKLMNQRTUVWXYZ";

/// What a tile or an object puts on the cells that it covers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CellKind {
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

    /// Properties take precedence over `words`, which are tried in order.
    fn from_properties(properties: &Properties, words: &[&str]) -> Option<Self> {
        let solid = number_property(properties, "solid");
        let treasure = number_property(properties, "treasure");
        let cost = number_property(properties, "cost");
        match (solid, treasure, cost) {
            (Some(1..), ..) => Some(Self::Symbol(tiles::BLOCK)),
            (_, Some(1), _) => Some(Self::Symbol(tiles::TREASURE)),
            (_, Some(value @ 2..), _) => Some(Self::Treasure(value.min(1000) as u32)),
            (.., Some(3)) => Some(Self::Symbol(tiles::MUD)),
            (.., Some(cost @ 2..)) => Some(Self::Cost(cost.min(255) as u8)),
            _ => words.iter().find_map(|word| Self::from_word(word)),
        }
    }

    fn from_tile(tile: Option<tiled::Tile>) -> Option<Self> {
        let tile = tile?;
        Self::from_properties(&tile.properties, &[&tile.user_type])
    }

    /// The tile that a level must define for this kind, if the default legend lacks it.
    fn custom_tile(self) -> Option<CustomTile> {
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

pub(super) fn read(report: &mut Report, origin: &LevelOrigin) -> Option<Level> {
    let text = report.text;
    if let Err(InvalidTmx { span, message }) = validate_xml(text) {
        return report.give_up(span, message, "");
    }

    let open = |path: &Path| -> io::Result<Cursor<String>> {
        let xml = if path == origin.file { with_csv_layers(text) } else { read_linked_file(origin, path)? };
        Ok(Cursor::new(xml))
    };
    let tmx = match tiled::Loader::with_reader(open).load_tmx_map(&origin.file) {
        Ok(tmx) => tmx,
        Err(error) => {
            let help = "check that it opens in Tiled, with its tilesets beside it";
            return report.give_up(None, format!("cannot read the Tiled map: {error}"), help);
        }
    };

    let map_tag = text.find("<map").map(|at| Span::of_bytes(text, at..at + 4));
    if tmx.orientation != Orientation::Orthogonal {
        let help = "change Orientation in Tiled's Map Properties";
        return report.give_up(map_tag, "only orthogonal maps have square cells", help);
    }

    let mut importer = TmxImporter { tmx: &tmx, fills: Vec::new(), bounds: None };
    for layer in tmx.layers() {
        importer.add_layer(layer, None);
    }
    if importer.fills.is_empty() {
        let message = "nothing in this map is marked as a wall, mud, a start or treasure";
        return report.give_up(map_tag, message, NAMING_HELP);
    }
    match importer.into_level() {
        Ok(level) => Some(level),
        Err(why) => report.give_up(map_tag, why, ""),
    }
}

/// Reads and validates a tileset or a template that the map refers to.
fn read_linked_file(origin: &LevelOrigin, path: &Path) -> io::Result<String> {
    let bytes = match (&origin.pack, &origin.folder) {
        (Some(pack), _) => pack.folder.read(path)?.into_owned(),
        (None, Some(folder)) => STORAGE.read(&folder.path_of(path))?,
        (None, None) => return Err(io::ErrorKind::NotFound.into()),
    };
    let text = fault::decode(path.display(), &bytes).map_err(|error| io::Error::other(error.brief()))?;

    if let Err(InvalidTmx { span, message }) = validate_xml(&text) {
        return Err(io::Error::other(format!("line {}: {message}", span.line + 1)));
    }
    // A template that names a template could name itself, and the loader would never return.
    if text.contains("<template") && text.contains("template=") {
        return Err(io::Error::other("a template cannot use a template"));
    }
    Ok(text)
}

/// A rectangle of cells that includes both corners.
#[derive(Clone, Copy)]
struct CellRect {
    min: CellPos,
    max: CellPos,
}

impl CellRect {
    fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { min: CellPos::new(left, top), max: CellPos::new(left + width - 1, top + height - 1) }
    }

    fn union(self, other: Self) -> Self {
        Self {
            min: CellPos::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: CellPos::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }
}

/// Collects the layers as filled rectangles, bottom layer first, so that upper layers overwrite lower ones.
struct TmxImporter<'a> {
    tmx: &'a tiled::Map,
    fills: Vec<(CellRect, CellKind)>,
    /// The box around everything drawn, which gives an infinite map its size.
    bounds: Option<CellRect>,
}

impl TmxImporter<'_> {
    /// A rectangle of no known kind is decoration, and only extends the bounds.
    fn add_rect(&mut self, rect: CellRect, kind: Option<CellKind>) {
        self.bounds = Some(self.bounds.unwrap_or(rect).union(rect));
        if let Some(kind) = kind {
            self.fills.push((rect, kind));
        }
    }

    fn add_layer(&mut self, layer: Layer, group_kind: Option<CellKind>) {
        let layer_kind = CellKind::from_properties(&layer.properties, &[&layer.user_type, &layer.name]).or(group_kind);
        match layer.layer_type() {
            LayerType::Group(group) => {
                for child in group.layers() {
                    self.add_layer(child, layer_kind);
                }
            }
            LayerType::Image(_) => {}
            LayerType::Tiles(tiles) => self.add_tiles(&tiles, layer_kind),
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    self.add_object(&object, layer_kind);
                }
            }
        }
    }

    fn add_tiles(&mut self, tiles: &TileLayer, layer_kind: Option<CellKind>) {
        let areas: Vec<CellRect> = match tiles {
            TileLayer::Finite(layer) => vec![CellRect::new(0, 0, layer.width() as i32, layer.height() as i32)],
            TileLayer::Infinite(layer) => {
                let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                layer.chunks().map(|((x, y), _)| CellRect::new(x * width, y * height, width, height)).collect()
            }
        };

        for area in areas {
            for y in area.min.y..=area.max.y {
                for x in area.min.x..=area.max.x {
                    if let Some(tile) = tiles.get_tile(x, y) {
                        let kind = CellKind::from_tile(tile.get_tile()).or(layer_kind);
                        self.add_rect(CellRect::new(x, y, 1, 1), kind);
                    }
                }
            }
        }
    }

    fn add_object(&mut self, object: &tiled::Object, layer_kind: Option<CellKind>) {
        let own_kind = CellKind::from_properties(&object.properties, &[&object.user_type, &object.name]);
        let tile_kind = CellKind::from_tile(object.get_tile().and_then(|tile| tile.get_tile()));
        if let Some(kind) = own_kind.or(tile_kind).or(layer_kind) {
            self.add_rect(self.cells_under(object), Some(kind));
        }
    }

    /// The cells whose centres an object's box covers, or else the one under its middle.
    fn cells_under(&self, object: &tiled::Object) -> CellRect {
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => (width, height),
            _ => (0.0, 0.0),
        };
        // Tiled gives a tile object's bottom left corner, and any other object's top left.
        let top = if object.tile_data().is_some() { object.y - height } else { object.y };

        let (min_x, max_x) = cell_span(object.x, width, self.tmx.tile_width);
        let (min_y, max_y) = cell_span(top, height, self.tmx.tile_height);
        CellRect { min: CellPos::new(min_x, min_y), max: CellPos::new(max_x, max_y) }
    }

    fn into_level(self) -> Result<Level, String> {
        let board = match self.bounds {
            Some(bounds) if self.tmx.infinite() => bounds,
            _ => CellRect::new(0, 0, self.tmx.width as i32, self.tmx.height as i32),
        };
        let width = (board.max.x - board.min.x + 1) as usize;
        let height = (board.max.y - board.min.y + 1) as usize;
        let size = Size::new(width, height).map_err(|error| error.to_string())?;

        let mut map = Map::new(size);
        let mut spare_symbols = SPARE_SYMBOLS.chars();
        let mut custom_symbols: BTreeMap<CellKind, char> = BTreeMap::new();
        for (rect, kind) in self.fills {
            let symbol = if let CellKind::Symbol(symbol) = kind {
                symbol
            } else if let Some(&symbol) = custom_symbols.get(&kind) {
                symbol
            } else {
                let symbol = spare_symbols.next().ok_or("the map has too many different costs and treasure values")?;
                custom_symbols.insert(kind, symbol);
                symbol
            };

            for y in rect.min.y.max(board.min.y)..=rect.max.y.min(board.max.y) {
                for x in rect.min.x.max(board.min.x)..=rect.max.x.min(board.max.x) {
                    map.set(CellPos::new(x - board.min.x, y - board.min.y), symbol);
                }
            }
        }

        let mut level = Level::maze("", map);
        for (kind, symbol) in custom_symbols {
            if let Some(tile) = kind.custom_tile() {
                level.settings.tiles.insert(symbol.into(), tile);
            }
        }
        Ok(level)
    }
}

/// The first and the last cell that an object covers along one axis. The arguments are in pixels.
fn cell_span(start: f32, length: f32, tile_size: u32) -> (i32, i32) {
    let [from, to] = [start, start + length].map(|pixel| (pixel / tile_size as f32).clamp(-1e6, 1e6));
    let first = from.round() as i32;
    let last = to.round() as i32 - 1;
    if first <= last {
        return (first, last);
    }
    let middle = from.midpoint(to).floor() as i32;
    (middle, middle)
}
