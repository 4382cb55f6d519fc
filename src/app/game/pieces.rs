//! Sprites for whatever the simulation spawns. It knows nothing of them: observers attach them.

use bevy::prelude::*;

use super::{Session, is_on_show};
use crate::{
    app::{
        Frame,
        art::{self, cell_sprite, sprite},
        lens::{Framing, Lens, middle, to_world},
        theme::Palette,
    },
    grid::CellPos,
    sim::{
        Agent, Game, Phase, Position, Stride, Stuck, Tick, Treasure, Wall,
        dungeon::{Ammo, Bomb, Breakable, Fallen},
    },
};

/// How far each kind of thing stands in front of the board.
pub(super) mod depth {
    pub const FIXTURES: f32 = 0.6;
    pub const DARKNESS: f32 = 0.8;
    pub const TRAILS: f32 = 1.0;
    pub const PICKUPS: f32 = 2.0;
    pub const AGENTS: f32 = 3.0;
    pub const EFFECTS: f32 = 5.0;
}

/// Lifts feet off the cell's lower wall.
const LIFT: Vec2 = Vec2::new(0.0, -0.1);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dress_agent)
        .add_observer(dress_treasure)
        .add_observer(dress_bomb)
        .add_observer(dress_ammo)
        .add_observer(dress_block);
    app.add_systems(Tick, aim_glides.in_set(Phase::Publish));
    let animate = (move_agents, pose_agents, follow, animate_pickups, burn_fuses, crack_blocks, dim_glows);
    app.add_systems(Update, animate.chain().run_if(is_on_show).in_set(Frame::Move));
}

/// An agent's place at the last tick and at this one, and where it is drawn between them.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Glide {
    pub from: Vec2,
    pub to: Vec2,
    pub now: Vec2,
}

/// The sign over an agent's head.
#[derive(Component, Debug)]
struct Badge;

#[derive(Component, Debug)]
struct Glow;

#[derive(Component, Debug)]
pub(super) struct Pickup {
    first_frame: usize,
    frames: usize,
    age: f32,
}

pub(super) fn glow(colour: Color, cells: f32) -> impl Bundle {
    (
        Glow,
        Sprite { image: art::GLOW, color: colour, custom_size: Some(Vec2::splat(cells)), ..default() },
        Transform::from_xyz(0.0, 0.0, -0.5),
    )
}

pub(super) fn standing(at: CellPos, index: usize, depth: f32) -> impl Bundle {
    (cell_sprite(index), Transform::from_translation(to_world(middle(at), depth)))
}

/// In a crowd, agents and treasure are one sprite each.
fn dress_agent(
    add: On<Add, Agent>,
    agents: Query<(&Agent, &Position)>,
    game: Res<Game>,
    mut commands: Commands,
) -> Result {
    let (agent, position) = agents.get(add.entity)?;
    let place = middle(position.0);
    let body = standing(position.0, sprite::character(agent.look, sprite::IDLE), depth::AGENTS);
    let mut agent = commands.entity(add.entity);
    agent.insert((Glide { from: place, to: place, now: place }, body));
    if !game.is_crowded() {
        agent.insert(children![
            (cell_sprite(sprite::SHADOW), Transform::from_xyz(0.0, -0.06, -0.4)),
            (Badge, cell_sprite(sprite::POINTER), Transform::from_xyz(0.0, 0.75, 1.0), Visibility::Hidden),
        ]);
    }
    Ok(())
}

fn dress_treasure(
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
    piece.insert((Pickup { first_frame, frames, age: 0.0 }, standing(at, first_frame, depth::PICKUPS)));
    if !game.is_crowded() {
        piece.with_child(glow(Color::srgba(1.0, 0.8, 0.35, 0.2), 2.4));
        if (2..=9).contains(&value) {
            piece.with_child((cell_sprite(sprite::DIGITS + value as usize - 1), Transform::from_xyz(0.1, -0.1, 0.1)));
        }
    }
    Ok(())
}

fn dress_ammo(add: On<Add, Ammo>, ammo: Query<&Ammo>, mut commands: Commands) -> Result {
    let pickup = Pickup { first_frame: sprite::AMMO, frames: 2, age: 0.0 };
    commands.entity(add.entity).insert((pickup, standing(ammo.get(add.entity)?.at, sprite::AMMO, depth::PICKUPS)));
    Ok(())
}

fn dress_bomb(add: On<Add, Bomb>, bombs: Query<&Bomb>, mut commands: Commands) -> Result {
    commands.entity(add.entity).insert((
        standing(bombs.get(add.entity)?.at, sprite::BOMB, depth::PICKUPS),
        children![glow(Color::srgba(1.0, 0.4, 0.2, 0.2), 2.0)],
    ));
    Ok(())
}

fn dress_block(add: On<Add, Breakable>, walls: Query<&Wall>, mut commands: Commands) -> Result {
    if let Wall::Block(at) = *walls.get(add.entity)? {
        commands.entity(add.entity).insert(standing(at, sprite::SOFT, depth::FIXTURES));
    }
    Ok(())
}

fn aim_glides(mut agents: Query<(&Position, &Stride, &mut Glide)>) {
    for (position, stride, mut glide) in &mut agents {
        let waded = f32::from(stride.done) / f32::from(stride.ticks.max(1));
        (glide.from, glide.to) = (glide.to, middle(position.0).lerp(middle(stride.destination(position)), waded));
        // Only a portal takes anyone this far.
        if glide.from.distance_squared(glide.to) > 1.5 {
            glide.from = glide.to;
        }
    }
}

/// Ends every glide and every pickup's entrance, after the game has jumped to another tick.
pub(super) fn settle(mut glides: Query<&mut Glide>, mut pickups: Query<&mut Pickup>) {
    glides.iter_mut().for_each(|mut glide| (glide.from, glide.now) = (glide.to, glide.to));
    pickups.iter_mut().for_each(|mut pickup| pickup.age = 1.0);
}

pub(super) fn piece_scale(lens: &Lens) -> f32 {
    (lens.speck / lens.zoom).max(1.0)
}

fn move_agents(fixed: Res<Time<Fixed>>, lens: Res<Lens>, mut agents: Query<(&Agent, &mut Glide, &mut Transform)>) {
    for (agent, mut glide, mut transform) in &mut agents {
        glide.now = glide.from.lerp(glide.to, fixed.overstep_fraction().min(1.0));
        // Lower on the board is nearer, and the seat settles who is in front on one cell.
        let order = (glide.now.y + (agent.seat % 16) as f32 / 200.0) / (lens.board.y + 1.0);
        *transform = Transform::from_translation(to_world(glide.now + LIFT, depth::AGENTS + order))
            .with_scale(Vec2::splat(piece_scale(&lens)).extend(1.0));
    }
}

pub(super) fn set_frame(sprite: &mut Sprite, index: usize) {
    if let Some(atlas) = &mut sprite.texture_atlas {
        atlas.index = index;
    }
}

type Poser<'a> = (&'a Agent, &'a Glide, &'a mut Sprite, Option<&'a Children>, Has<Stuck>, Has<Fallen>);

fn pose_agents(
    (time, session, palette, game): (Res<Time>, Res<Session>, Res<Palette>, Res<Game>),
    mut agents: Query<Poser, Without<Badge>>,
    mut badges: Query<(&mut Sprite, &mut Visibility, &mut Transform), With<Badge>>,
) {
    let first_person = (game.opening.seats.len() - game.opening.people()) as u32;
    for (agent, glide, mut body, children, is_stuck, is_fallen) in &mut agents {
        let beat = |per_second: f32, frames: usize| {
            (time.elapsed_secs() * per_second + agent.seat as f32 * 0.37) as usize % frames
        };
        let way = glide.to - glide.from;
        let column = match way {
            _ if is_fallen => sprite::FALLEN,
            Vec2::ZERO if is_stuck => sprite::PUZZLED,
            Vec2::ZERO => sprite::IDLE + beat(2.0, 2),
            _ if way.x != 0.0 => sprite::WALK_RIGHT + beat(10.0, 4),
            _ if way.y < 0.0 => sprite::WALK_UP + beat(10.0, 4),
            _ => beat(10.0, 4),
        };
        body.flip_x = way.x < 0.0;
        set_frame(&mut body, sprite::character(agent.look, column));
        let is_marked = session.backdrop.is_none()
            && (agent.seat >= first_person || (agent.seat == session.chosen && first_person > 1));
        let mut own = badges.iter_many_mut(children.into_iter().flatten());
        if let Some((mut badge, mut visibility, mut transform)) = own.fetch_next() {
            visibility.set_if_neq(if is_stuck || (is_marked && !is_fallen) {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            badge.color = if is_stuck { Color::WHITE } else { palette.of(agent.look) };
            set_frame(&mut badge, if is_stuck { sprite::QUESTION } else { sprite::POINTER });
            transform.scale = Vec3::splat(if is_stuck { 1.0 } else { 0.6 });
            transform.translation.y = if is_stuck { 0.9 } else { 0.6 } + 0.05 * (time.elapsed_secs() * 5.0).sin();
        }
    }
}

fn follow(time: Res<Time>, session: Res<Session>, agents: Query<(&Agent, Ref<Glide>)>, mut lens: ResMut<Lens>) {
    let followed = agents.iter().find(|(agent, _)| agent.seat == session.chosen && lens.framing == Framing::Follow);
    if let Some((_, glide)) = followed {
        lens.centre.smooth_nudge(
            &glide.now,
            if glide.is_added() { f32::INFINITY } else { 6.0 },
            time.delta_secs().max(0.001),
        );
    }
}

fn animate_pickups(time: Res<Time>, lens: Res<Lens>, mut pickups: Query<(&mut Pickup, &mut Sprite, &mut Transform)>) {
    for (mut pickup, mut sprite, mut transform) in &mut pickups {
        pickup.age += time.delta_secs();
        // A glint runs through the frames, and then it rests on the first.
        let beat =
            (time.elapsed_secs() * 8.0 + transform.translation.x * 3.0 + transform.translation.y.abs()) as usize % 12;
        set_frame(&mut sprite, pickup.first_frame + if beat < pickup.frames { beat } else { 0 });
        let size = 0.85 * piece_scale(&lens) * EaseFunction::BackOut.sample_clamped(pickup.age * 4.0);
        transform.scale = Vec2::splat(size).extend(1.0);
    }
}

fn burn_fuses(time: Res<Time>, game: Res<Game>, mut bombs: Query<(&Bomb, &mut Sprite, &mut Transform)>) {
    let full = game.opening.dungeon().unwrap_or_default().fuse as f32;
    for (bomb, mut sprite, mut transform) in &mut bombs {
        let burnt = 1.0 - bomb.fuse as f32 / full;
        set_frame(&mut sprite, sprite::BOMB + ((burnt * 4.0) as usize).min(3));
        let throb = (time.elapsed_secs() * if burnt > 0.7 { 24.0 } else { 8.0 }).sin();
        transform.scale = Vec2::splat(0.95 + 0.08 * burnt * throb).extend(1.0);
    }
}

fn crack_blocks(game: Res<Game>, mut blocks: Query<(&Breakable, &mut Sprite), Changed<Breakable>>) {
    let whole = game.opening.dungeon().unwrap_or_default().ore_hits;
    for (block, mut sprite) in blocks.iter_mut().filter(|(block, _)| block.is_ore) {
        set_frame(
            &mut sprite,
            sprite::ORE
                + if block.hits >= whole {
                    0
                } else if block.hits > 1 {
                    1
                } else {
                    2
                },
        );
    }
}

/// Ink on parchment gives no light.
fn dim_glows(palette: Res<Palette>, mut glows: Query<&mut Visibility, With<Glow>>) {
    for mut visibility in &mut glows {
        visibility.set_if_neq(if palette.is_light { Visibility::Hidden } else { Visibility::Inherited });
    }
}
