//! Turns a map into the textures that the board's shader reads.
//!
//! Walls and mud are drawn from tiles centred on the vertices between cells, picked by what
//! meets there. Sixteen tiles then cover every way in which they can join.

use image::{Rgba, RgbaImage};
use strum::VariantArray;

use crate::{
    app::ui::art::{SpriteSheets, tile},
    grid::{CellPos, Dir, Edge, Fixture},
    level::{
        map::Map,
        settings::Look,
        tiles::{AGENT, AMMO, BLOCK, FLOOR, MUD, ORE, PLAYER, SOFT, TREASURE},
    },
};

/// Each area of this many cells gets a torch, if it has a wall to hang one on.
const TORCH_AREA: (i32, i32) = (6, 4);
const TORCH_REACH: i32 = 4;

/// How much of a map the board itself shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStyle<'a> {
    /// Torches and worn floors. Whatever moves is a sprite.
    Game,
    /// A plain floor in even light.
    Diagram,
    /// Even light, with starts and treasure drawn in. The agents have these looks, in order.
    Editor(&'a [Look]),
}

pub struct Texels {
    pub cells: RgbaImage,
    pub vertices: RgbaImage,
}

/// Scrambles a position, so that ornaments stay put when the board changes.
fn position_hash(pos: CellPos) -> u32 {
    let mixed = (pos.x as u32).wrapping_mul(0x9e37_79b1) ^ (pos.y as u32 + 7).wrapping_mul(0x85eb_ca77);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}

impl Texels {
    pub fn new(map: &Map, sheets: &SpriteSheets, style: BoardStyle) -> Self {
        let size = map.size();
        let (width, height) = (size.width() as u32, size.height() as u32);
        let is = |symbol, pos| size.contains(pos) && map.get(pos) == symbol;
        let is_mud =
            |pos| is(MUD, pos) && sheets.slot(MUD).is_none_or(|(_, own)| own.sprite.is_none() && own.color.is_none());
        // The board's edge is a wall, which is drawn unless blocks show it all the way round.
        let mut rim =
            size.cells().filter(|&pos| !size.contains(pos.offset(-1, -1)) || !size.contains(pos.offset(1, 1)));
        let needs_frame = rim.any(|pos| !is(BLOCK, pos));
        let is_walled = |pos: CellPos, side| {
            let edge = Edge::new(pos, side);
            let [a, b] = edge.cells();
            map.wall(edge) || (needs_frame && size.contains(a) != size.contains(b))
        };
        let vertices = RgbaImage::from_fn(width + 1, height + 1, |x, y| {
            let here = CellPos::new(x as i32, y as i32);
            let around = [here.offset(-1, -1), here.offset(0, -1), here.offset(-1, 0), here];
            let arms = [
                is_walled(around[1], Dir::Left),
                is_walled(here, Dir::Up),
                is_walled(here, Dir::Left),
                is_walled(around[2], Dir::Up),
            ];
            Rgba([mask(around.map(|pos| is(BLOCK, pos))), mask(arms), mask(around.map(is_mud)), 0])
        });
        let (mut agents, mut players) = (0, 0);
        let mut cells = RgbaImage::from_fn(width, height, |x, y| {
            let pos = CellPos::new(x as i32, y as i32);
            let (symbol, hash) = (map.get(pos), position_hash(pos) as usize);
            let custom = (symbol != FLOOR && symbol != BLOCK && !is_mud(pos)).then(|| sheets.slot(symbol)).flatten();
            let ground = match (custom, style) {
                (Some((slot, own)), _) if own.treasure.is_none() || matches!(style, BoardStyle::Editor(_)) => {
                    tile::CUSTOM + slot
                }
                (_, BoardStyle::Diagram) => tile::CALM,
                (_, BoardStyle::Game) if hash % 14 == 0 => 4 + hash / 14 % 4,
                _ => hash % 4,
            };
            let next = |count: &mut usize| std::mem::replace(count, *count + 1);
            let mark = match (symbol, style) {
                _ if custom.is_some() => None,
                (PLAYER, BoardStyle::Editor(_)) => Some(next(&mut players) % 2),
                (AGENT, BoardStyle::Editor(looks)) => {
                    Some(looks.get(next(&mut agents)).map_or(Look::Imp as usize, |&look| look as usize))
                }
                (_, BoardStyle::Editor(_)) => {
                    let mut marked = [TREASURE, SOFT, ORE, AMMO].into_iter().chain(Fixture::all().map(|it| it.symbol));
                    marked.position(|known| known == symbol).map(|index| Look::VARIANTS.len() + index)
                }
                _ => None,
            };
            let has_face = symbol == BLOCK && size.contains(pos.step(Dir::Down)) && !is(BLOCK, pos.step(Dir::Down));
            let ornament =
                (style == BoardStyle::Game && has_face && hash % 9 == 0).then_some(tile::ORNAMENT + hash / 9 % 4);

            let decor = mark.map(|mark| tile::MARKS + mark).or(ornament).unwrap_or(0);
            let shore = custom.filter(|(_, own)| own.is_natural()).map_or(0, |(_, own)| {
                let is_open = |pos| size.contains(pos) && !is(symbol, pos) && !is(BLOCK, pos);
                mask(Dir::ALL.map(|dir| is_open(pos.step(dir)))) | u8::from(own.solid) << 4
            });
            Rgba([ground as u8, decor as u8, 0, shore])
        });
        if style == BoardStyle::Game {
            light_torches(&mut cells, map, |pos| is_walled(pos, Dir::Up));
        }
        Self { cells, vertices }
    }
}

fn mask(bits: [bool; 4]) -> u8 {
    (0..4).map(|bit| u8::from(bits[bit]) << bit).sum()
}

fn light_torches(cells: &mut RgbaImage, map: &Map, has_north_wall: impl Fn(CellPos) -> bool) {
    let size = map.size();
    let holder = |pos: CellPos| match map.get(pos) {
        _ if !size.contains(pos) => None,
        BLOCK => (map.get(pos.step(Dir::Down)) != BLOCK).then_some((pos, tile::TORCH, 0.7)),
        _ => has_north_wall(pos).then_some((pos, tile::SMALL_TORCH, 0.0)),
    };
    for area in size.cells().filter(|pos| pos.x % TORCH_AREA.0 == 0 && pos.y % TORCH_AREA.1 == 0) {
        // The last column of an area is left out, so that two torches never touch.
        let spots = (0..TORCH_AREA.1).flat_map(|dy| (0..TORCH_AREA.0 - 1).map(move |dx| area.offset(dx, dy)));
        let Some((torch, art, drop)) = spots.filter_map(holder).min_by_key(|&(pos, ..)| position_hash(pos)) else {
            continue;
        };
        cells[(torch.x as u32, torch.y as u32)].0[1] = art as u8;
        let reach = -TORCH_REACH..=TORCH_REACH;
        for (dx, dy) in reach.clone().flat_map(|dy| reach.clone().map(move |dx| (dx, dy))) {
            let pos = torch.offset(dx, dy);
            if size.contains(pos) {
                let nearness = (1.0 - (dx as f32).hypot(dy as f32 - drop) / (TORCH_REACH as f32 + 0.3)).max(0.0);
                let light = &mut cells[(pos.x as u32, pos.y as u32)].0[2];
                *light = light.saturating_add((nearness * nearness * 300.0) as u8);
            }
        }
    }
}
