//! Tiled maps. What a tile or object means comes from its properties, its class or its layer.

mod vet;

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
    path::Path,
};

use tiled::{ChunkData, Layer, LayerType, ObjectShape, Orientation, Properties, PropertyValue, TileLayer};

use super::{
    Level,
    fault::{self, Report, Spot},
    home::Home,
    map::Map,
    tiles::{self, CustomTile, FLOOR},
};
use crate::{
    files,
    grid::{CellPos, Size},
};

const CONVENTION: &str = "name a layer `walls`, `mud`, `agents`, `players` or `treasure`; or give tiles or objects \
    one of those words as their class; or give them the property `solid`, `cost` or `treasure`. \
    `starhoard template tiled` writes a map to start from";
/// Characters for the costs and treasure values that the default legend lacks.
const SPARE_SYMBOLS: &str = "123456789bcdefhijklmnqrtuvwxyzBCDEFHIJKLMNQRTUVWXYZ";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Meaning {
    Symbol(char),
    Cost(u8),
    Treasure(u32),
}

fn by_word(word: &str) -> Option<Meaning> {
    Some(Meaning::Symbol(match word.trim().to_lowercase().trim_end_matches('s') {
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
    }))
}

fn meaning(properties: &Properties, words: &[&str]) -> Option<Meaning> {
    let number = |name: &str| {
        let named = properties.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name)).min_by_key(|(key, _)| *key);
        match named?.1 {
            PropertyValue::BoolValue(on) => Some(i64::from(*on)),
            PropertyValue::IntValue(number) => Some(i64::from(*number)),
            PropertyValue::FloatValue(number) => Some(number.round() as i64),
            PropertyValue::StringValue(text) => {
                text.trim().parse().ok().or(text.eq_ignore_ascii_case("true").then_some(1))
            }
            _ => None,
        }
    };
    match (number("solid"), number("treasure"), number("cost")) {
        (Some(1..), ..) => by_word("wall"),
        (_, Some(1), _) => by_word("treasure"),
        (_, Some(value @ 2..), _) => Some(Meaning::Treasure(value.min(1000) as u32)),
        (.., Some(3)) => by_word("mud"),
        (.., Some(cost @ 2..)) => Some(Meaning::Cost(cost.min(255) as u8)),
        _ => words.iter().find_map(|word| by_word(word)),
    }
}

pub(super) fn read(report: &mut Report, home: &Home) -> Option<Level> {
    let text = report.text;
    if let Err((spot, why)) = vet::vet(text) {
        return report.give_up(spot, why, "");
    }
    let open = |path: &Path| -> io::Result<Cursor<String>> {
        if path == home.file {
            return Ok(Cursor::new(vet::with_csv_layers(text)));
        }
        let bytes = match (&home.pack, &home.folder) {
            (Some(pack), _) => pack.folder.read(path)?.into_owned(),
            (None, Some(folder)) => files::read(&folder.path_of(path))?,
            (None, None) => return Err(io::ErrorKind::NotFound.into()),
        };
        let text = fault::decode(path.display(), &bytes).map_err(|error| io::Error::other(error.brief()))?;
        vet::vet(&text).map_err(|(spot, why)| io::Error::other(format!("line {}: {why}", spot.line + 1)))?;
        // A template that names a template could name itself.
        if text.contains("<template") && text.contains("template=") {
            return Err(io::Error::other("a template cannot use a template"));
        }
        Ok(Cursor::new(text))
    };
    let tmx = match tiled::Loader::with_reader(open).load_tmx_map(&home.file) {
        Ok(tmx) => tmx,
        Err(error) => {
            return report.give_up(
                None,
                format!("cannot read the Tiled map: {error}"),
                "check that it opens in Tiled, with its tilesets beside it",
            );
        }
    };
    let map_tag = text.find("<map").map(|at| Spot::of_bytes(text, at..at + 4));
    if tmx.orientation != Orientation::Orthogonal {
        return report.give_up(
            map_tag,
            "only orthogonal maps have square cells",
            "change Orientation in Tiled's Map Properties",
        );
    }
    let mut painter = Painter { tmx: &tmx, strokes: Vec::new(), extent: None };
    tmx.layers().for_each(|layer| painter.layer(layer, None));
    if painter.strokes.is_empty() {
        return report.give_up(
            map_tag,
            "nothing in this map is marked as a wall, mud, a start or treasure",
            CONVENTION,
        );
    }
    painter.level().map_err(|why| report.error(map_tag, why, "")).ok()
}

/// Gathers what the layers say, bottom layer first, as rectangles of cells.
struct Painter<'a> {
    tmx: &'a tiled::Map,
    strokes: Vec<([CellPos; 2], Meaning)>,
    /// The corners of everything drawn, which bound an infinite map.
    extent: Option<[CellPos; 2]>,
}

impl Painter<'_> {
    fn paint(&mut self, [low, high]: [CellPos; 2], meaning: Option<Meaning>) {
        let [least, most] = self.extent.unwrap_or([low, high]);
        self.extent = Some([
            CellPos::new(least.x.min(low.x), least.y.min(low.y)),
            CellPos::new(most.x.max(high.x), most.y.max(high.y)),
        ]);
        self.strokes.extend(meaning.map(|meaning| ([low, high], meaning)));
    }

    fn layer(&mut self, layer: Layer, inherited: Option<Meaning>) {
        let usual = meaning(&layer.properties, &[&layer.user_type, &layer.name]).or(inherited);
        let of_tile = |tile: Option<tiled::Tile>| tile.and_then(|tile| meaning(&tile.properties, &[&tile.user_type]));
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.layer(layer, usual)),
            LayerType::Image(_) => {}
            LayerType::Tiles(tiles) => {
                let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                let areas: Vec<_> = match &tiles {
                    TileLayer::Finite(all) => vec![(0, 0, all.width() as i32, all.height() as i32)],
                    TileLayer::Infinite(all) => {
                        all.chunks().map(|((x, y), _)| (x * width, y * height, width, height)).collect()
                    }
                };
                for (left, top, width, height) in areas {
                    for pos in (0..width * height).map(|n| CellPos::new(left + n % width, top + n / width)) {
                        if let Some(tile) = tiles.get_tile(pos.x, pos.y) {
                            self.paint([pos, pos], of_tile(tile.get_tile()).or(usual));
                        }
                    }
                }
            }
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    let own = meaning(&object.properties, &[&object.user_type, &object.name]);
                    if let Some(meaning) = own.or(of_tile(object.get_tile().and_then(|tile| tile.get_tile()))).or(usual)
                    {
                        self.paint(self.cells_under(&object), Some(meaning));
                    }
                }
            }
        }
    }

    /// The cells whose centres an object's box covers, or else the one under its middle.
    fn cells_under(&self, object: &tiled::Object) -> [CellPos; 2] {
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => (width, height),
            _ => (0.0, 0.0),
        };
        // A tile object hangs from its bottom left corner.
        let top = if object.tile_data().is_some() { object.y - height } else { object.y };
        let span = |start: f32, length: f32, tile: u32| {
            let [from, to] = [start, start + length].map(|pixel| (pixel / tile as f32).clamp(-1e6, 1e6));
            let (first, last) = (from.round() as i32, to.round() as i32 - 1);
            if first <= last {
                (first, last)
            } else {
                (from.midpoint(to).floor() as i32, from.midpoint(to).floor() as i32)
            }
        };
        let (xs, ys) = (span(object.x, width, self.tmx.tile_width), span(top, height, self.tmx.tile_height));
        [CellPos::new(xs.0, ys.0), CellPos::new(xs.1, ys.1)]
    }

    fn level(self) -> Result<Level, String> {
        let whole = [CellPos::default(), CellPos::new(self.tmx.width as i32 - 1, self.tmx.height as i32 - 1)];
        let [origin, far] = self.extent.filter(|_| self.tmx.infinite()).unwrap_or(whole);
        let size = Size::new((far.x - origin.x + 1) as usize, (far.y - origin.y + 1) as usize)
            .map_err(|error| error.to_string())?;
        let mut map = Map::new(size);
        let mut spare = SPARE_SYMBOLS.chars();
        let mut own = BTreeMap::new();
        for ([low, high], meaning) in self.strokes {
            let symbol = match meaning {
                Meaning::Symbol(symbol) => symbol,
                _ if let Some(&symbol) = own.get(&meaning) => symbol,
                _ => *own
                    .entry(meaning)
                    .or_insert(spare.next().ok_or("the map has too many different costs and treasure values")?),
            };
            for y in low.y.max(origin.y)..=high.y.min(far.y) {
                (low.x.max(origin.x)..=high.x.min(far.x))
                    .for_each(|x| map.set(CellPos::new(x - origin.x, y - origin.y), symbol));
            }
        }
        let mut level = Level::maze("", map);
        for (meaning, symbol) in own {
            let tile = match meaning {
                Meaning::Cost(cost) => CustomTile {
                    name: Some(format!("Cost {cost}")),
                    cost,
                    sprite: Some("sand".into()),
                    ..CustomTile::default()
                },
                Meaning::Treasure(value) => {
                    CustomTile { name: Some(format!("Worth {value}")), treasure: Some(value), ..CustomTile::default() }
                }
                Meaning::Symbol(_) => continue,
            };
            level.settings.tiles.insert(symbol.into(), tile);
        }
        Ok(level)
    }
}
