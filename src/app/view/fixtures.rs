//! Sprites for fixtures, temporary walls and announced treasure.

use bevy::prelude::*;

use super::{
    camera::cell_centre,
    is_game_shown,
    pieces::{depth, glow, set_frame, sprite_on_cell},
};
use crate::{
    app::{
        screens::FrameSet,
        ui::art::{cell_sprite, sprite},
    },
    sim::{
        Game, Wall,
        board::{AnnouncedTreasure, FixtureIndex, PlacedFixture, TemporaryWall},
    },
};

/// The ticks before it falls in which a temporary wall looks worn.
const WORN: u32 = 6;

pub fn plugin(app: &mut App) {
    app.add_observer(add_fixture_sprite).add_observer(add_wall_sprite).add_observer(add_announcement_sprite);
    let animate = (animate_fixtures, wear_walls, animate_announcements);
    app.add_systems(Update, animate.run_if(is_game_shown).in_set(FrameSet::Draw));
}

fn add_fixture_sprite(add: On<Add, PlacedFixture>, fixtures: Query<&PlacedFixture>, mut commands: Commands) -> Result {
    let &PlacedFixture { at, fixture } = fixtures.get(add.entity)?;
    let mut entity = commands.entity(add.entity);
    entity.insert(sprite_on_cell(at, fixture.sprite(false), depth::FIXTURES));
    if let Some(number) = fixture.portal_number() {
        let swirl = Sprite { custom_size: Some(Vec2::splat(0.66)), ..cell_sprite(fixture.sprite(false)) };
        let frame = (cell_sprite(sprite::portal_frame(number)), Transform::from_xyz(0.0, 0.0, 0.01));
        entity.insert((swirl, children![frame, glow(Color::srgba(0.7, 0.5, 1.0, 0.25), 2.2)]));
    }
    Ok(())
}

fn add_wall_sprite(add: On<Add, TemporaryWall>, walls: Query<&Wall>, mut commands: Commands) -> Result {
    if let Wall::Block(at) = *walls.get(add.entity)? {
        let light = children![glow(Color::srgba(0.5, 0.85, 1.0, 0.25), 2.4)];
        commands.entity(add.entity).insert((sprite_on_cell(at, sprite::TEMPORARY_WALL, depth::PICKUPS), light));
    }
    Ok(())
}

fn add_announcement_sprite(
    add: On<Add, AnnouncedTreasure>,
    announced: Query<&AnnouncedTreasure>,
    mut commands: Commands,
) -> Result {
    let treasure = announced.get(add.entity)?.treasure;
    let faint = Sprite { color: Color::WHITE.with_alpha(0.4), ..cell_sprite(sprite::treasure(treasure.value)) };
    let faint_treasure = children![(faint, Transform::from_scale(Vec3::splat(0.6)))];
    commands
        .entity(add.entity)
        .insert((sprite_on_cell(treasure.at, sprite::ANNOUNCED_TREASURE, depth::PICKUPS), faint_treasure));
    Ok(())
}

/// Portals spin, and what can be picked up bobs.
fn animate_fixtures(
    time: Res<Time>,
    index: Res<FixtureIndex>,
    mut fixtures: Query<(&PlacedFixture, &mut Sprite, &mut Transform)>,
) {
    for (&PlacedFixture { at, fixture }, mut sprite, mut transform) in &mut fixtures {
        let spin = if fixture.portal_number().is_some() { (time.elapsed_secs() * 7.0) as usize % 4 } else { 0 };
        set_frame(&mut sprite, fixture.sprite(index.bars_flipped) + spin);
        if fixture.is_picked_up() {
            transform.translation.y = 0.05 * (time.elapsed_secs() * 3.0).sin() - cell_centre(at).y;
        }
    }
}

fn wear_walls(game: Res<Game>, mut walls: Query<(&TemporaryWall, &mut Sprite)>) {
    let worn = game.level().settings.walls.map_or(0, |walls| WORN.min(walls.ticks / 3));
    for (wall, mut sprite) in &mut walls {
        set_frame(&mut sprite, sprite::TEMPORARY_WALL + usize::from(wall.ticks_left <= worn));
    }
}

fn animate_announcements(time: Res<Time>, mut announced: Query<&mut Sprite, With<AnnouncedTreasure>>) {
    for mut sprite in &mut announced {
        set_frame(&mut sprite, sprite::ANNOUNCED_TREASURE + (time.elapsed_secs() * 8.0) as usize % 4);
    }
}
