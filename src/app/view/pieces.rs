//! Sprites for treasure, ammo, bombs and blocks. The simulation knows nothing of them: observers attach them.

use bevy::prelude::*;

use super::{
    GameJumped,
    camera::{BoardCamera, cell_centre, to_world},
    is_game_shown,
};
use crate::{
    app::{
        screens::FrameSet,
        ui::{
            art::{self, cell_sprite, sprite},
            theme::Palette,
            widgets::visible_if,
        },
    },
    grid::CellPos,
    sim::{
        Game, Treasure, Wall,
        board::{Ammo, Bomb, Breakable},
    },
};

/// How far each kind of thing stands in front of the board.
pub mod depth {
    pub const FIXTURES: f32 = 0.6;
    pub const HEAT: f32 = 0.7;
    pub const DARKNESS: f32 = 0.8;
    pub const TRAILS: f32 = 1.0;
    pub const PICKUPS: f32 = 2.0;
    pub const AGENTS: f32 = 3.0;
    pub const EFFECTS: f32 = 5.0;
}

pub fn plugin(app: &mut App) {
    app.add_observer(add_treasure_sprite).add_observer(add_ammo_sprite).add_observer(skip_entrances);
    app.add_observer(add_bomb_sprite).add_observer(add_block_sprite);
    let animate = (animate_pickups, burn_fuses, crack_blocks, dim_glows);
    app.add_systems(Update, animate.chain().run_if(is_game_shown).in_set(FrameSet::Move));
}

#[derive(Component, Debug)]
struct Glow;

#[derive(Component, Debug)]
pub struct Pickup {
    first_frame: usize,
    frames: usize,
    age: f32,
}

pub fn glow(colour: Color, cells: f32) -> impl Bundle {
    (
        Glow,
        Sprite { image: art::GLOW, color: colour, custom_size: Some(Vec2::splat(cells)), ..default() },
        Transform::from_xyz(0.0, 0.0, -0.5),
    )
}

pub fn sprite_on_cell(at: CellPos, index: usize, depth: f32) -> impl Bundle {
    (cell_sprite(index), Transform::from_translation(to_world(cell_centre(at), depth)))
}

/// In a crowd, a treasure is one sprite.
fn add_treasure_sprite(
    add: On<Add, Treasure>,
    treasure: Query<&Treasure>,
    game: Res<Game>,
    mut commands: Commands,
) -> Result {
    let &Treasure { at, value } = treasure.get(add.entity)?;
    // Treasure looks like the level's own tile of that value, and best of all the one drawn here.
    let symbol = game.level().map().get(at);
    let own = game.level().settings.tiles.iter().enumerate().filter(|(_, (_, tile))| tile.treasure == Some(value));
    let (first_frame, frames) = match own.min_by_key(|(_, (key, _))| !key.starts_with(symbol)) {
        Some((slot, (_, tile))) if tile.sprite_file().is_some() || tile.color.is_some() => (sprite::CUSTOM + slot, 1),
        own => (own.and_then(|(_, (_, tile))| art::treasure_frames(tile)).unwrap_or(sprite::treasure(value)), 4),
    };
    let mut piece = commands.entity(add.entity);
    piece.insert((Pickup { first_frame, frames, age: 0.0 }, sprite_on_cell(at, first_frame, depth::PICKUPS)));
    if !game.is_crowded() {
        piece.with_child(glow(Color::srgba(1.0, 0.8, 0.35, 0.2), 2.4));
        if (2..=9).contains(&value) {
            piece.with_child((cell_sprite(sprite::digit(value as usize)), Transform::from_xyz(0.1, -0.1, 0.1)));
        }
    }
    Ok(())
}

fn add_ammo_sprite(add: On<Add, Ammo>, ammo: Query<&Ammo>, mut commands: Commands) -> Result {
    let pickup = Pickup { first_frame: sprite::AMMO, frames: 2, age: 0.0 };
    commands
        .entity(add.entity)
        .insert((pickup, sprite_on_cell(ammo.get(add.entity)?.at, sprite::AMMO, depth::PICKUPS)));
    Ok(())
}

fn add_bomb_sprite(add: On<Add, Bomb>, bombs: Query<&Bomb>, mut commands: Commands) -> Result {
    commands.entity(add.entity).insert((
        sprite_on_cell(bombs.get(add.entity)?.at, sprite::BOMB, depth::PICKUPS),
        children![glow(Color::srgba(1.0, 0.4, 0.2, 0.2), 2.0)],
    ));
    Ok(())
}

fn add_block_sprite(add: On<Add, Breakable>, walls: Query<&Wall>, mut commands: Commands) -> Result {
    if let Wall::Block(at) = *walls.get(add.entity)? {
        commands.entity(add.entity).insert(sprite_on_cell(at, sprite::SOFT, depth::FIXTURES));
    }
    Ok(())
}

/// Pickups pop in when they spawn, but not when a jump in time has spawned them again.
fn skip_entrances(_: On<GameJumped>, mut pickups: Query<&mut Pickup>) {
    for mut pickup in &mut pickups {
        pickup.age = 1.0;
    }
}

pub fn set_frame(sprite: &mut Sprite, index: usize) {
    if let Some(atlas) = &mut sprite.texture_atlas {
        atlas.index = index;
    }
}

fn animate_pickups(
    time: Res<Time>,
    camera: Res<BoardCamera>,
    mut pickups: Query<(&mut Pickup, &mut Sprite, &mut Transform)>,
) {
    for (mut pickup, mut sprite, mut transform) in &mut pickups {
        pickup.age += time.delta_secs();
        // A glint runs through the frames, and then it rests on the first.
        let beat =
            (time.elapsed_secs() * 8.0 + transform.translation.x * 3.0 + transform.translation.y.abs()) as usize % 12;
        set_frame(&mut sprite, pickup.first_frame + if beat < pickup.frames { beat } else { 0 });
        let size = 0.85 * camera.piece_scale() * EaseFunction::BackOut.sample_clamped(pickup.age * 4.0);
        transform.scale = Vec2::splat(size).extend(1.0);
    }
}

fn burn_fuses(time: Res<Time>, game: Res<Game>, mut bombs: Query<(&Bomb, &mut Sprite, &mut Transform)>) {
    let full = game.config.dungeon().unwrap_or_default().fuse as f32;
    for (bomb, mut sprite, mut transform) in &mut bombs {
        let burnt = 1.0 - bomb.fuse as f32 / full;
        set_frame(&mut sprite, sprite::BOMB + ((burnt * 4.0) as usize).min(3));
        let throb = (time.elapsed_secs() * if burnt > 0.7 { 24.0 } else { 8.0 }).sin();
        transform.scale = Vec2::splat(0.95 + 0.08 * burnt * throb).extend(1.0);
    }
}

fn crack_blocks(game: Res<Game>, mut blocks: Query<(&Breakable, &mut Sprite), Changed<Breakable>>) {
    let whole = game.config.dungeon().unwrap_or_default().ore_hits;
    for (block, mut sprite) in blocks.iter_mut().filter(|(block, _)| block.is_ore) {
        let cracks = match block.hits_left {
            hits if hits >= whole => 0,
            2.. => 1,
            _ => 2,
        };
        set_frame(&mut sprite, sprite::ORE + cracks);
    }
}

/// The light theme is ink on parchment, where nothing glows.
fn dim_glows(palette: Res<Palette>, mut glows: Query<&mut Visibility, With<Glow>>) {
    for mut visibility in &mut glows {
        visibility.set_if_neq(visible_if(!palette.is_light));
    }
}
