//! Pictures and fonts. Each has a fixed handle, so a theme or a pack can swap what is behind it.

use std::collections::BTreeMap;

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    image::ImageSampler,
    prelude::*,
};
use image::{RgbaImage, imageops};
use strum::VariantArray;

use crate::{
    app::screens::FrameSet,
    files::{self, Folder},
    grid::Fixture,
    level::{
        Level,
        origin::{LevelOrigin, decode_picture},
        pack::SHEETS,
        settings::Look,
        tiles::{CustomTile, GROUND_SPRITES, Rgb, TREASURE_SPRITES},
    },
    storage::STORAGE,
};

pub const TEXT_FONT: Handle<Font> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000001");
pub const TITLE_FONT: Handle<Font> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000002");
/// The sprite sheet, with the level's own treasure in the rows below it.
pub const SPRITES: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000003");
/// The tile sheet, with the level's own tiles and the editor's marks in the rows below it.
pub const TILES: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000004");
pub const GLOW: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000005");
pub const LOGO: Handle<Image> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000006");
const LAYOUT: Handle<TextureAtlasLayout> = uuid_handle!("5d1c7c0e-51a7-4c0b-9a01-000000000007");

/// Pixels to a tile, and tiles to a row of either sheet.
pub const SIDE: u32 = 16;
/// The rows of either sheet once it is extended.
pub const ROWS: u32 = 20;

/// Places on the sprite sheet. docs/level-format.md has its layout, and each fixture knows its own.
pub mod sprite {
    use crate::level::{settings::Look, tiles::treasure_rank};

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
    /// Whole, then about to fall.
    pub const TEMPORARY_WALL: usize = 206;
    pub const ANNOUNCED_TREASURE: usize = 212;
    /// Filled, then empty.
    pub const STAR: usize = 216;
    pub const PADLOCK: usize = 218;
    pub const PUFF: usize = 224;
    /// The digits from 1 to 9.
    const DIGITS: usize = 228;
    /// The frames that tell the nine pairs of portals apart.
    pub const PORTAL_FRAMES: usize = 240;
    /// Earned, then not.
    pub const MEDAL: usize = 249;
    pub const CUSTOM: usize = 256;

    /// Columns of a character's row.
    pub const WALK_DOWN: usize = 0;
    pub const WALK_UP: usize = 4;
    pub const WALK_RIGHT: usize = 8;
    pub const IDLE: usize = 12;
    pub const PUZZLED: usize = 14;
    pub const FALLEN: usize = 15;

    pub const fn character(look: Look, column: usize) -> usize {
        look as usize * 16 + column
    }

    pub const fn portrait(look: Look, is_fallen: bool) -> usize {
        character(look, if is_fallen { FALLEN } else { IDLE })
    }

    pub const fn digit(number: usize) -> usize {
        DIGITS + number - 1
    }

    pub fn portal_frame(number: u8) -> usize {
        PORTAL_FRAMES + usize::from(number) - 1
    }

    /// The first of four frames: a coin, a gem, a chest or a crown.
    pub fn treasure(value: u32) -> usize {
        TREASURE + 4 * treasure_rank(value)
    }
}

/// Places on the tile sheet.
pub mod tile {
    pub const ROUGH: usize = 8;
    pub const SOLID: usize = 9;
    pub const WATER: usize = 10;
    pub const CALM: usize = 14;
    pub const TORCH: usize = 64;
    pub const SMALL_TORCH: usize = 68;
    pub const ORNAMENT: usize = 72;
    pub const CUSTOM: usize = 80;
    /// The eight characters, treasure, a soft block, ore and ammo, then the fixtures.
    pub const MARKS: usize = 144;
    pub const FIXTURES: usize = MARKS + 12;
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    for (handle, path) in [(TEXT_FONT, "fonts/text.ttf"), (TITLE_FONT, "fonts/title.ttf")] {
        replace_asset(&mut world.resource_mut(), &handle, Font::from_bytes(files::embedded(path).to_vec()));
    }
    replace_asset(&mut world.resource_mut(), &LOGO, to_image(picture("art/logo.png", &default(), None)));
    replace_asset(
        &mut world.resource_mut(),
        &GLOW,
        Image { sampler: ImageSampler::linear(), ..to_image(picture("art/glow.png", &default(), None)) },
    );
    replace_asset(
        &mut world.resource_mut(),
        &LAYOUT,
        TextureAtlasLayout::from_grid(UVec2::splat(SIDE), SIDE, ROWS, None, None),
    );
    app.init_resource::<SpriteSheets>()
        .add_systems(Update, build_sheets.run_if(resource_changed::<SpriteSheets>).in_set(FrameSet::Move));
}

/// What the sprite and tile sheets are built from. Changing it builds them again.
#[derive(Resource, Debug, Default)]
pub struct SpriteSheets {
    pub is_light: bool,
    pub origin: LevelOrigin,
    pub tiles: BTreeMap<String, CustomTile>,
}

impl SpriteSheets {
    pub fn use_level(&mut self, level: &Level) {
        (self.origin, self.tiles) = (level.origin.clone(), level.settings.tiles.clone());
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

pub fn atlas(index: usize) -> TextureAtlas {
    TextureAtlas { layout: LAYOUT, index }
}

/// A sprite one cell across.
pub fn cell_sprite(index: usize) -> Sprite {
    Sprite { custom_size: Some(Vec2::ONE), ..Sprite::from_atlas_image(SPRITES, atlas(index)) }
}

pub fn to_image(picture: RgbaImage) -> Image {
    Image::from_dynamic(picture.into(), true, RenderAssetUsages::default())
}

pub fn replace_asset<A: Asset>(assets: &mut Assets<A>, handle: &Handle<A>, asset: A) {
    assets.insert(handle, asset).expect("the handle is alive");
}

/// The first sound copy of a picture: the chapter's, the pack's, the user's, or the built-in one.
fn picture(path: &str, origin: &LevelOrigin, size: Option<(u32, u32)>) -> RgbaImage {
    let usual = [Folder::Stored(STORAGE.data_dir()), Folder::Embedded("".into())];
    let (pack, own) =
        (origin.pack.as_ref().map(|pack| &pack.folder), origin.chapter().and_then(|chapter| chapter.sheet(path)));
    let places =
        pack.zip(own.as_deref()).into_iter().chain(pack.into_iter().chain(&usual).map(|folder| (folder, path)));
    let mut sound = places.filter_map(|(folder, path)| decode_picture(&folder.read(path.as_ref()).ok()?).ok());
    sound.find(|picture| size.is_none_or(|size| picture.dimensions() == size)).expect("the built-in art is sound")
}

struct Sheet(RgbaImage);

impl Sheet {
    fn load((path, size): (&str, (u32, u32)), origin: &LevelOrigin) -> Self {
        Self::of(&picture(path, origin, Some(size)))
    }

    fn of(picture: &RgbaImage) -> Self {
        let mut sheet = RgbaImage::new(SIDE * SIDE, SIDE * ROWS);
        imageops::replace(&mut sheet, picture, 0, 0);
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

fn build_sheets(sheets: Res<SpriteSheets>, mut images: ResMut<Assets<Image>>) {
    let [dark, light, pieces] = SHEETS;
    let mut tiles = Sheet::load(if sheets.is_light { light } else { dark }, &sheets.origin);
    let mut sprites = Sheet::load(pieces, &sheets.origin);
    // A pack's own sheet need not have the last row.
    let built_in = Sheet::of(&decode_picture(files::embedded(pieces.0)).expect("the built-in art is sound"));
    for index in sprite::PORTAL_FRAMES..sprite::CUSTOM {
        if sprites.get(index).pixels().all(|pixel| pixel.0[3] == 0) {
            sprites.draw(index, &built_in.get(index));
        }
    }
    for (slot, custom) in sheets.tiles.values().enumerate() {
        let picture = custom_picture(custom, &sheets.origin, &tiles, &sprites);
        sprites.draw(sprite::CUSTOM + slot, &picture);
        tiles.draw(tile::CUSTOM + slot, &tiles.get(0));
        tiles.draw(tile::CUSTOM + slot, &picture);
    }
    let characters = Look::VARIANTS.iter().map(|&look| sprite::character(look, sprite::IDLE));
    let pieces = [sprite::TREASURE, sprite::SOFT, sprite::ORE, sprite::AMMO];
    for (slot, mark) in characters.chain(pieces).enumerate() {
        tiles.draw(tile::MARKS + slot, &sprites.get(mark));
    }
    for (slot, fixture) in Fixture::all().enumerate() {
        tiles.draw(tile::FIXTURES + slot, &sprites.get(fixture.sprite(false)));
        if let Some(number) = fixture.portal_number() {
            tiles.draw(tile::FIXTURES + slot, &sprites.get(sprite::portal_frame(number)));
            tiles.draw(tile::FIXTURES + slot, &sprites.get(sprite::digit(number.into())));
        }
    }
    replace_asset(&mut images, &TILES, to_image(tiles.0));
    replace_asset(&mut images, &SPRITES, to_image(sprites.0));
}

/// The first frame of the built-in treasure that a tile names, or that suits its value.
pub fn treasure_frames(custom: &CustomTile) -> Option<usize> {
    let named = TREASURE_SPRITES.iter().position(|name| Some(*name) == custom.sprite.as_deref());
    named.map(|kind| sprite::TREASURE + 4 * kind).or(custom.treasure.map(sprite::treasure))
}

fn custom_picture(custom: &CustomTile, origin: &LevelOrigin, tiles: &Sheet, sprites: &Sheet) -> RgbaImage {
    let ground = GROUND_SPRITES.iter().position(|name| Some(*name) == custom.sprite.as_deref());
    let mut picture =
        match (custom.sprite_file().and_then(|name| origin.picture(name).ok()), ground, treasure_frames(custom)) {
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
