//! Paints the layers of a Tiled map onto a board, from the bottom one up.

use std::collections::{BTreeMap, BTreeSet};

use tiled::{ChunkData, Layer, LayerType, TileLayer};

use super::{
    cell_kind::CellKind,
    footprint::{self, CellRect, Outline, Point},
};
use crate::{
    grid::{CellPos, Fixture, Size},
    level::{Level, map::Map, tiles::FLOOR},
};

/// Characters for the costs and treasure values that the default legend lacks.
const SPARE_SYMBOLS: &str = "123456789bcdefhijklmnqrtuvwxyzBCDEFHIJKLMNQRTUVWXYZ";
/// The most cells that all tiles and objects cover, counting a cell once for each corner of a polygon round it.
const MAX_PAINTED: u64 = 1 << 28;

/// What a layer takes from the groups that it is in.
#[derive(Clone, Copy, Default)]
struct Inherited {
    kind: Option<CellKind>,
    offset: Point,
    is_hidden: bool,
}

pub(super) struct TmxImporter<'a> {
    tmx: &'a tiled::Map,
    fills: Vec<(CellRect, Outline, CellKind)>,
    /// The box around everything drawn, which gives an infinite map its size.
    bounds: Option<CellRect>,
    pub warnings: BTreeSet<String>,
}

impl<'a> TmxImporter<'a> {
    pub fn new(tmx: &'a tiled::Map) -> Self {
        let mut importer = Self { tmx, fills: Vec::new(), bounds: None, warnings: BTreeSet::new() };
        tmx.layers().for_each(|layer| importer.add_layer(layer, Inherited::default()));
        importer
    }

    pub fn has_marks(&self) -> bool {
        !self.fills.is_empty()
    }

    fn tile_size(&self) -> Point {
        [self.tmx.tile_width as f32, self.tmx.tile_height as f32]
    }

    /// What has no known kind is decoration, and only extends the bounds.
    fn add(&mut self, rect: CellRect, outline: Outline, kind: Option<CellKind>) {
        self.bounds = Some(self.bounds.unwrap_or(rect).union(rect));
        self.fills.extend(kind.map(|kind| (rect, outline, kind)));
    }

    fn add_layer(&mut self, layer: Layer, group: Inherited) {
        let own = Inherited {
            kind: CellKind::from_properties(&layer.properties, &[&layer.user_type, &layer.name]).or(group.kind),
            offset: [group.offset[0] + layer.offset_x, group.offset[1] + layer.offset_y],
            is_hidden: group.is_hidden || !layer.visible,
        };
        let fills_before = self.fills.len();
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|child| self.add_layer(child, own)),
            LayerType::Image(_) => {}
            LayerType::Tiles(tiles) => self.add_tiles(&tiles, &layer.name, own),
            LayerType::Objects(objects) => {
                objects.objects().for_each(|object| self.add_object(&object, &layer.name, own))
            }
        }
        if own.is_hidden && self.fills.drain(fills_before..).count() > 0 {
            let name = &layer.name;
            self.warnings
                .insert(format!("the layer \"{name}\" is hidden, so its marks are left out; show it to use them"));
        }
    }

    fn add_tiles(&mut self, tiles: &TileLayer, layer_name: &str, layer: Inherited) {
        let areas: Vec<CellRect> = match tiles {
            TileLayer::Finite(layer) => vec![CellRect::new(0, 0, layer.width() as i32, layer.height() as i32)],
            TileLayer::Infinite(layer) => {
                let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                layer.chunks().map(|((x, y), _)| CellRect::new(x * width, y * height, width, height)).collect()
            }
        };
        let [right, down] =
            [0, 1].map(|axis| (layer.offset[axis] / self.tile_size()[axis]).clamp(-1e6, 1e6).round() as i32);

        let mut first_unknown = None;
        for cell in areas.into_iter().flat_map(CellRect::cells) {
            let Some(tile) = tiles.get_tile(cell.x, cell.y) else { continue };
            if tile.get_tile().is_none() && tile.id() >= tile.get_tileset().tilecount {
                first_unknown = first_unknown.into_iter().chain([cell]).min_by_key(|cell| cell.reading_order());
            }
            let kind = CellKind::from_tile(tile.get_tile()).or(layer.kind);
            self.add(CellRect::new(cell.x + right, cell.y + down, 1, 1), Outline::Box, kind);
        }
        self.warnings.extend(first_unknown.map(|cell| unknown_tile(&format!("at {cell}"), layer_name)));
    }

    fn add_object(&mut self, object: &tiled::Object, layer_name: &str, layer: Inherited) {
        let tile = object.get_tile();
        if tile.is_some_and(|tile| tile.get_tile().is_none() && tile.id() >= tile.get_tileset().tilecount) {
            self.warnings.insert(unknown_tile("of an object", layer_name));
        }
        let own_kind = CellKind::of_one_thing(&object.properties, &[&object.user_type, &object.name]);
        let kind = own_kind.or(CellKind::from_tile(tile.and_then(|tile| tile.get_tile()))).or(layer.kind);
        if kind.is_some() && object.visible {
            let (rect, outline) = footprint::of_object(object, layer.offset, self.tile_size());
            self.add(rect, outline, kind);
        } else if kind.is_some() {
            self.warnings
                .insert(format!("a hidden object in the layer \"{layer_name}\" is left out; show it to use it"));
        }
    }

    pub fn paint(&mut self) -> Result<Level, String> {
        let board = match self.bounds {
            Some(bounds) if self.tmx.infinite() => bounds,
            _ => CellRect::new(0, 0, self.tmx.width as i32, self.tmx.height as i32),
        };
        let [width, height] = [board.max.x - board.min.x, board.max.y - board.min.y].map(|span| span as usize + 1);
        let size = Size::new(width, height).map_err(|error| error.to_string())?;
        let work =
            self.fills.iter().map(|(rect, outline, _)| rect.intersection(board).area() * outline.corners() as u64);
        if work.fold(0, u64::saturating_add) > MAX_PAINTED {
            return Err("the map has too many large objects; paint them as tiles".into());
        }

        self.drop_doors_without_keys();
        let symbols = self.symbols()?;
        let mut map = Map::new(size);
        for (rect, outline, kind) in &self.fills {
            let on_board = rect.intersection(board);
            if on_board.area() == 0 && symbols[kind] != FLOOR {
                self.warnings.insert("something that is marked lies off the map, and is left out".into());
            }
            for cell in on_board.cells().filter(|&cell| outline.covers(cell)) {
                map.set(CellPos::new(cell.x - board.min.x, cell.y - board.min.y), symbols[kind]);
            }
        }

        let mut level = Level::maze("", map);
        level.settings.tiles =
            symbols.iter().filter_map(|(kind, symbol)| Some((symbol.to_string(), kind.custom_tile()?))).collect();
        Ok(level)
    }

    /// Many maps call a way out `door`, and mean no lock by it.
    fn drop_doors_without_keys(&mut self) {
        let fixture =
            |kind: &CellKind| if let CellKind::Symbol(symbol) = kind { Fixture::from_symbol(*symbol) } else { None };
        if !self.fills.iter().filter_map(|(.., kind)| fixture(kind)).any(|fixture| fixture.is_picked_up()) {
            let before = self.fills.len();
            self.fills.retain(|(.., kind)| fixture(kind).is_none_or(|fixture| !fixture.name.ends_with("door")));
            self.warnings
                .extend((self.fills.len() < before).then(|| "no key is marked, so its doors are left out".into()));
        }
    }

    /// The character for each kind of cell that the map has.
    fn symbols(&self) -> Result<BTreeMap<CellKind, char>, String> {
        let kinds: BTreeSet<_> = self.fills.iter().map(|(.., kind)| *kind).collect();
        let mut spare = SPARE_SYMBOLS.chars().filter(|&symbol| !kinds.contains(&CellKind::Symbol(symbol)));
        let mut symbols = BTreeMap::new();
        for (.., kind) in &self.fills {
            if !symbols.contains_key(kind) {
                let symbol = if let CellKind::Symbol(symbol) = kind { Some(*symbol) } else { spare.next() };
                symbols.insert(*kind, symbol.ok_or("the map has too many different costs and treasure values")?);
            }
        }
        Ok(symbols)
    }
}

fn unknown_tile(place: &str, layer_name: &str) -> String {
    format!("the tile {place} in the layer \"{layer_name}\" is in no tileset; paint it again in Tiled")
}
