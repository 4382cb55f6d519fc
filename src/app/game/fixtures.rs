//! Sprites for keys, doors, plates, bars, gates and portals, for temporary walls, and for omens.

use bevy::prelude::*;

use super::{
    aiming::Preview,
    is_on_show,
    pieces::{depth, glow, set_frame, standing},
};
use crate::{
    app::{
        Frame,
        art::{cell_sprite, sprite},
        lens::{middle, to_world},
    },
    grid::Fixture,
    sim::{
        Game, Omen, Wall,
        masonry::Temporary,
        works::{Device, Works},
    },
};

/// The ticks before it falls in which a temporary wall looks worn.
const WORN: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dress_device).add_observer(dress_temporary).add_observer(dress_omen);
    app.world_mut().spawn((GhostWall, cell_sprite(sprite::TEMPORARY), Visibility::Hidden));
    app.add_systems(
        Update,
        ((work_devices, wear_walls, swirl_omens).run_if(is_on_show), show_ghost).in_set(Frame::Draw),
    );
}

/// The wall that is being aimed.
#[derive(Component, Debug)]
struct GhostWall;

fn dress_device(add: On<Add, Device>, devices: Query<&Device>, mut commands: Commands) -> Result {
    let &Device { at, fixture } = devices.get(add.entity)?;
    let mut device = commands.entity(add.entity);
    device.insert(standing(at, sprite::fixture(fixture, false), depth::FIXTURES));
    if let Fixture::Portal(number) = fixture {
        let digit = (cell_sprite(sprite::DIGITS + usize::from(number) - 1), Transform::from_xyz(0.0, 0.0, 0.01));
        device.insert(children![digit, glow(Color::srgba(0.7, 0.5, 1.0, 0.25), 2.2)]);
    }
    Ok(())
}

fn dress_temporary(add: On<Add, Temporary>, walls: Query<&Wall>, mut commands: Commands) -> Result {
    if let Wall::Block(at) = *walls.get(add.entity)? {
        let light = children![glow(Color::srgba(0.5, 0.85, 1.0, 0.25), 2.4)];
        commands.entity(add.entity).insert((standing(at, sprite::TEMPORARY, depth::PICKUPS), light));
    }
    Ok(())
}

fn dress_omen(add: On<Add, Omen>, omens: Query<&Omen>, mut commands: Commands) -> Result {
    let treasure = omens.get(add.entity)?.treasure;
    let faint = Sprite { color: Color::WHITE.with_alpha(0.4), ..cell_sprite(sprite::treasure(treasure.value)) };
    let promise = children![(faint, Transform::from_scale(Vec3::splat(0.6)))];
    commands.entity(add.entity).insert((standing(treasure.at, sprite::OMEN, depth::PICKUPS), promise));
    Ok(())
}

fn work_devices(time: Res<Time>, works: Res<Works>, mut devices: Query<(&Device, &mut Sprite, &mut Transform)>) {
    for (device, mut sprite, mut transform) in &mut devices {
        let spin =
            if matches!(device.fixture, Fixture::Portal(_)) { (time.elapsed_secs() * 7.0) as usize % 4 } else { 0 };
        set_frame(&mut sprite, sprite::fixture(device.fixture, works.flipped) + spin);
        if matches!(device.fixture, Fixture::Key(_)) {
            transform.translation.y = 0.05 * (time.elapsed_secs() * 3.0).sin() - middle(device.at).y;
        }
    }
}

fn wear_walls(game: Res<Game>, mut walls: Query<(&Temporary, &mut Sprite)>) {
    let worn = game.level().settings.walls.map_or(0, |walls| WORN.min(walls.ticks / 3));
    for (&Temporary(left), mut sprite) in &mut walls {
        set_frame(&mut sprite, sprite::TEMPORARY + usize::from(left <= worn));
    }
}

fn swirl_omens(time: Res<Time>, mut omens: Query<&mut Sprite, With<Omen>>) {
    for mut sprite in &mut omens {
        set_frame(&mut sprite, sprite::OMEN + (time.elapsed_secs() * 8.0) as usize % 4);
    }
}

fn show_ghost(preview: Res<Preview>, ghost: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<GhostWall>>) {
    let (mut sprite, mut transform, mut visibility) = ghost.into_inner();
    visibility.set_if_neq(if preview.wall.is_some() { Visibility::Visible } else { Visibility::Hidden });
    if let Some((at, objection)) = preview.wall {
        sprite.color =
            if objection.is_some() { Color::srgba(1.0, 0.3, 0.3, 0.5) } else { Color::WHITE.with_alpha(0.75) };
        transform.translation = to_world(middle(at), depth::EFFECTS);
    }
}
