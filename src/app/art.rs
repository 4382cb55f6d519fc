//! Pictures and fonts. Each has a fixed handle, so a theme or a pack can swap what is behind it.

use std::collections::BTreeMap;

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    image::ImageSampler,
    prelude::*,
};
use image::{RgbaImage, imageops};
use strum::VariantArray;

use super::Frame;
use crate::{
    files::{self, Folder},
    level::{
        Level,
        home::{Home, decode_picture},
        pack::SHEETS,
        settings::Look,
        tiles::{CustomTile, FIXTURES, GROUND_SPRITES, Rgb, TREASURE_SPRITES},
    },
};

pub(super) const TEXT_FONT: Handle<Font> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000001");
pub(super) const TITLE_FONT: Handle<Font> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000002");
/// The sprite sheet, with the level's own treasure in the rows below it.
pub(super) const SPRITES: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000003");
/// The tile sheet, with the level's own tiles and the editor's marks in the rows below it.
pub(super) const TILES: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000004");
pub(super) const GLOW: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000005");
pub(super) const LOGO: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000006");
const LAYOUT: Handle<TextureAtlasLayout> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000007");

/// Pixels to a tile, and tiles to a row of either sheet.
pub(super) const SIDE: u32 = 16;
/// The rows of either sheet once it is extended.
pub(super) const ROWS: u32 = 20;

/// Places on the sprite sheet. docs/level-format.md has its layout.
pub(super) mod sprite {
    use crate::{grid::Fixture, level::settings::Look};

    pub const TREASURE: usize = 128;
    pub const BOMB: usize = 144;
    pub const AMMO: usize = 148;
    pub const SOFT: usize = 150;
    pub const ORE: usize = 151;
    pub const HEART: usize = 154;
    pub const QUESTION: usize = 156;
    pub const FLAG: usize = 157;
    pub const SHADOW: usize = 159;
    pub const FLAME: usize = 160;
    pub const SPARKLE: usize = 164;
    pub const POINTER: usize = 174;
    pub const BRUSH: usize = 176;
    pub const ERASER: usize = 180;
    pub const UNDO: usize = 181;
    pub const PLAY: usize = 183;
    pub const PAUSE: usize = 184;
    pub const FORWARD: usize = 185;
    pub const BACK: usize = 186;
    pub const FIRST: usize = 187;
    pub const LAST: usize = 188;
    pub const BLOCK: usize = 189;
    pub const THIN_WALL: usize = 190;
    pub const MUD: usize = 191;
    pub const KEY: usize = 192;
    pub const DOOR: usize = 195;
    /// Up, then down.
    pub const PLATE: usize = 198;
    /// Shut, then open.
    pub const BARS: usize = 200;
    pub const GATE: usize = 202;
    /// Whole, then about to fall.
    pub const TEMPORARY: usize = 206;
    pub const PORTAL: usize = 208;
    pub const OMEN: usize = 212;
    /// Filled, then empty.
    pub const STAR: usize = 216;
    pub const PADLOCK: usize = 218;
    pub const PUFF: usize = 224;
    /// The digits from 1 to 9.
    pub const DIGITS: usize = 228;
    pub const CUSTOM: usize = 256;

    /// Columns of a character's row.
    pub const WALK_UP: usize = 4;
    pub const WALK_RIGHT: usize = 8;
    pub const IDLE: usize = 12;
    pub const PUZZLED: usize = 14;
    pub const FALLEN: usize = 15;

    pub const fn character(look: Look, column: usize) -> usize {
        look as usize * 16 + column
    }

    /// A fixture as it looks while the bars are as they started, or `flipped`.
    pub fn fixture(fixture: Fixture, flipped: bool) -> usize {
        match fixture {
            Fixture::Key(kind) => KEY + usize::from(kind),
            Fixture::Door(kind) => DOOR + usize::from(kind),
            Fixture::Plate => PLATE + usize::from(flipped),
            Fixture::Bars { start_shut } => BARS + usize::from(start_shut == flipped),
            Fixture::Gate(dir) => GATE + dir as usize,
            Fixture::Portal(_) => PORTAL,
        }
    }

    /// The first of four frames: a coin, a gem, a chest or a crown.
    pub fn treasure(value: u32) -> usize {
        TREASURE + 4 * [2, 4, 8].iter().filter(|&&least| value >= least).count()
    }
}

/// Places on the tile sheet.
pub(super) mod tile {
    pub const ROUGH: usize = 8;
    pub const SOLID: usize = 9;
    pub const WATER: usize = 10;
    pub const CALM: usize = 14;
    pub const TORCH: usize = 64;
    pub const SMALL_TORCH: usize = 68;
    pub const ORNAMENT: usize = 72;
    pub const CUSTOM: usize = 80;
    /// The eight characters, treasure, a soft block, ore and ammo, then the fixtures and the nine portals.
    pub const MARKS: usize = 144;
    pub const FIXTURES: usize = MARKS + 12;
    pub const PORTALS: usize = FIXTURES + super::FIXTURES.len();
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    for (handle, path) in [(TEXT_FONT, "fonts/text.ttf"), (TITLE_FONT, "fonts/title.ttf")] {
        put(&mut world.resource_mut(), &handle, Font::from_bytes(files::embedded(path).to_vec()));
    }
    put(&mut world.resource_mut(), &LOGO, to_image(picture("art/logo.png", &default(), None)));
    put(
        &mut world.resource_mut(),
        &GLOW,
        Image { sampler: ImageSampler::linear(), ..to_image(picture("art/glow.png", &default(), None)) },
    );
    put(&mut world.resource_mut(), &LAYOUT, TextureAtlasLayout::from_grid(UVec2::splat(SIDE), SIDE, ROWS, None, None));
    app.init_resource::<Wardrobe>().add_systems(Update, dress.run_if(resource_changed::<Wardrobe>).in_set(Frame::Move));
}

/// What decides the art: the theme, and the level on show.
#[derive(Resource, Debug, Default)]
pub(super) struct Wardrobe {
    pub is_light: bool,
    pub home: Home,
    pub tiles: BTreeMap<String, CustomTile>,
}

impl Wardrobe {
    pub fn fit(&mut self, level: &Level) {
        (self.home, self.tiles) = (level.home.clone(), level.settings.tiles.clone());
    }

    /// A custom tile's place among the level's own.
    pub fn slot(&self, symbol: char) -> Option<(usize, &CustomTile)> {
        self.tiles
            .iter()
            .enumerate()
            .find(|(_, (key, _))| key.starts_with(symbol))
            .map(|(slot, (_, tile))| (slot, tile))
    }
}

pub(super) fn atlas(index: usize) -> TextureAtlas {
    TextureAtlas { layout: LAYOUT, index }
}

/// A sprite one cell across.
pub(super) fn cell_sprite(index: usize) -> Sprite {
    Sprite { custom_size: Some(Vec2::ONE), ..Sprite::from_atlas_image(SPRITES, atlas(index)) }
}

pub(super) fn to_image(picture: RgbaImage) -> Image {
    Image::from_dynamic(picture.into(), true, RenderAssetUsages::default())
}

pub(super) fn put<A: Asset>(assets: &mut Assets<A>, handle: &Handle<A>, asset: A) {
    assets.insert(handle, asset).expect("the handle is alive");
}

/// The first sound copy of a picture: the chapter's, the pack's, the user's, or the built-in one.
fn picture(path: &str, home: &Home, size: Option<(u32, u32)>) -> RgbaImage {
    let usual = [Folder::Disk(files::data_dir()), Folder::Embedded("".into())];
    let (pack, own) =
        (home.pack.as_ref().map(|pack| &pack.folder), home.chapter().and_then(|chapter| chapter.sheet(path)));
    let places =
        pack.zip(own.as_deref()).into_iter().chain(pack.into_iter().chain(&usual).map(|folder| (folder, path)));
    let mut sound = places.filter_map(|(folder, path)| decode_picture(&folder.read(path.as_ref()).ok()?).ok());
    sound.find(|picture| size.is_none_or(|size| picture.dimensions() == size)).expect("the built-in art is sound")
}

struct Sheet(RgbaImage);

impl Sheet {
    fn load((path, size): (&str, (u32, u32)), home: &Home) -> Self {
        let mut sheet = RgbaImage::new(SIDE * SIDE, SIDE * ROWS);
        imageops::replace(&mut sheet, &picture(path, home, Some(size)), 0, 0);
        Self(sheet)
    }

    fn corner(index: usize) -> (u32, u32) {
        (index as u32 % SIDE * SIDE, index as u32 / SIDE * SIDE)
    }

    fn get(&self, index: usize) -> RgbaImage {
        let (x, y) = Self::corner(index);
        imageops::crop_imm(&self.0, x, y, SIDE, SIDE).to_image()
    }

    fn draw(&mut self, index: usize, tile: &RgbaImage) {
        let (x, y) = Self::corner(index);
        imageops::overlay(&mut self.0, tile, x.into(), y.into());
    }
}

fn dress(wardrobe: Res<Wardrobe>, mut images: ResMut<Assets<Image>>) {
    let [dark, light, pieces] = SHEETS;
    let mut tiles = Sheet::load(if wardrobe.is_light { light } else { dark }, &wardrobe.home);
    let mut sprites = Sheet::load(pieces, &wardrobe.home);
    for (slot, custom) in wardrobe.tiles.values().enumerate() {
        let picture = custom_picture(custom, &wardrobe.home, &tiles, &sprites);
        sprites.draw(sprite::CUSTOM + slot, &picture);
        tiles.draw(tile::CUSTOM + slot, &tiles.get(0));
        tiles.draw(tile::CUSTOM + slot, &picture);
    }
    let characters = Look::VARIANTS.iter().map(|&look| sprite::character(look, sprite::IDLE));
    let pieces = [sprite::TREASURE, sprite::SOFT, sprite::ORE, sprite::AMMO];
    let fixtures = FIXTURES.map(|(_, fixture, _)| sprite::fixture(fixture, false));
    for (slot, mark) in characters.chain(pieces).chain(fixtures).chain([sprite::PORTAL; 9]).enumerate() {
        tiles.draw(tile::MARKS + slot, &sprites.get(mark));
    }
    (0..9).for_each(|digit| tiles.draw(tile::PORTALS + digit, &sprites.get(sprite::DIGITS + digit)));
    put(&mut images, &TILES, to_image(tiles.0));
    put(&mut images, &SPRITES, to_image(sprites.0));
}

/// The first frame of the built-in treasure that a tile names, or that suits its value.
pub(super) fn treasure_frames(custom: &CustomTile) -> Option<usize> {
    let named = TREASURE_SPRITES.iter().position(|name| Some(*name) == custom.sprite.as_deref());
    named.map(|kind| sprite::TREASURE + 4 * kind).or(custom.treasure.map(sprite::treasure))
}

fn custom_picture(custom: &CustomTile, home: &Home, tiles: &Sheet, sprites: &Sheet) -> RgbaImage {
    let ground = GROUND_SPRITES.iter().position(|name| Some(*name) == custom.sprite.as_deref());
    let mut picture =
        match (custom.sprite_file().and_then(|name| home.picture(name).ok()), ground, treasure_frames(custom)) {
            (Some(own), ..) => imageops::resize(&own, SIDE, SIDE, imageops::FilterType::Nearest),
            (_, Some(ground), _) => tiles.get(tile::WATER + ground),
            (.., Some(treasure)) => sprites.get(treasure),
            _ => tiles.get(if custom.solid { tile::SOLID } else { tile::ROUGH }),
        };
    if let Some(Rgb(colour)) = custom.rgb() {
        for pixel in picture.pixels_mut() {
            let brightness = u32::from(pixel.0[..3].iter().copied().max().unwrap_or(0));
            pixel.0[..3].copy_from_slice(&colour.map(|channel| (u32::from(channel) * brightness / 255) as u8));
        }
    }
    picture
}
