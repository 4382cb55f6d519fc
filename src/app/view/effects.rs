//! Short-lived things: bursts, flames, rising points, and the camera's shake.

use bevy::prelude::*;

use super::{
    GameJumped,
    camera::{BoardCamera, cell_centre, to_world},
    is_game_shown,
    labels::{BoardLabel, board_label, place_labels},
    options::ShowEffects,
    pieces::{depth, set_frame},
};
use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{
            art::{TITLE_FONT, cell_sprite, sprite},
            theme::Palette,
        },
    },
    grid::CellPos,
    language::tr,
    sim::{Game, GameEvent, board::Flame, game::InGame},
};

/// The most bursts that are started in one frame.
const MAX_BURSTS: usize = 40;
const BURST_FRAMES: f32 = 4.0;
/// With cells smaller than this, rising points would hide the board.
const MIN_ZOOM_FOR_TEXT: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_observer(show_flame).add_observer(clear_effects);
    let start_effects = (show_gains_and_losses, show_dust_and_shake).run_if(is_game_shown);
    let systems = (start_effects, play_bursts, raise_texts).chain();
    app.add_systems(Update, systems.before(place_labels).in_set(FrameSet::Draw));
}

/// Plays its frames once.
#[derive(Component, Debug)]
#[require(InGame)]
struct Burst {
    first_frame: usize,
    timer: Timer,
}

#[derive(Component, Debug)]
#[require(InGame)]
struct RisingText(Timer);

fn burst(first_frame: usize, at: CellPos, size: f32, seconds: f32) -> impl Bundle {
    let translation = to_world(cell_centre(at), depth::EFFECTS);
    let transform = Transform::from_translation(translation).with_scale(Vec3::new(size, size, 1.0));
    (Burst { first_frame, timer: Timer::from_seconds(seconds, TimerMode::Once) }, cell_sprite(first_frame), transform)
}

/// A flame lasts one tick, too short to see, so its picture outlives it.
fn show_flame(add: On<Add, Flame>, flames: Query<&Flame>, bursts: Query<&Burst>, mut commands: Commands) -> Result {
    // A game that runs flat out lights many at once.
    if bursts.iter().len() < 2 * MAX_BURSTS {
        commands.spawn(burst(sprite::FLAME, flames.get(add.entity)?.at, 1.15, 0.45));
    }
    Ok(())
}

type IsEffect = Or<(With<Burst>, With<RisingText>)>;

fn clear_effects(_: On<GameJumped>, effects: Query<Entity, IsEffect>, mut commands: Commands) {
    for effect in &effects {
        commands.entity(effect).despawn();
    }
}

fn show_gains_and_losses(
    mut events: MessageReader<GameEvent>,
    (game, screen, show_effects): (Res<Game>, Res<State<Screen>>, Res<ShowEffects>),
    (palette, camera): (Res<Palette>, Res<BoardCamera>),
    mut commands: Commands,
) {
    let colour_of = |seat: u32| palette.of(game.config.seats[seat as usize].look);
    let words_for = |event: &GameEvent| match *event {
        GameEvent::TreasureCollected { seat, at, value: points } | GameEvent::BombScored { seat, at, points, .. } => {
            Some((at, format!("+{points}"), colour_of(seat)))
        }
        GameEvent::AmmoCollected { at, .. } => Some((at, tr!("hud-gained-ammo").into(), palette.text)),
        GameEvent::KeyTaken { at, .. } => Some((at, tr!("hud-gained-key").into(), palette.accent)),
        GameEvent::AgentHurt { at, .. } => Some((at.offset(0, -1), "-♥".into(), palette.danger)),
        _ => None,
    };
    let is_in_view = |at| camera.pane().contains(camera.to_screen(cell_centre(at), camera.pane()));
    let most = if show_effects.0 { MAX_BURSTS } else { 0 };

    for (at, text, colour) in events.read().filter_map(words_for).filter(|(at, ..)| is_in_view(*at)).take(most) {
        commands.spawn(burst(sprite::SPARKLE, at, 1.6 * camera.piece_scale(), 0.35));
        if **screen == Screen::Game && camera.zoom > MIN_ZOOM_FOR_TEXT {
            let font = TextFont::from_font_size(24.0).with_font(TITLE_FONT);
            let shadow = TextShadow { offset: Vec2::splat(2.0), color: palette.background };
            commands.spawn((
                board_label(cell_centre(at) - Vec2::Y * 0.6),
                RisingText(Timer::from_seconds(0.8, TimerMode::Once)),
                children![(Text::new(text), font, TextColor(colour), shadow)],
            ));
        }
    }
    events.clear();
}

fn show_dust_and_shake(
    mut events: MessageReader<GameEvent>,
    (screen, show_effects): (Res<State<Screen>>, Res<ShowEffects>),
    mut camera: ResMut<BoardCamera>,
    mut commands: Commands,
) {
    if !show_effects.0 || **screen != Screen::Game {
        return events.clear();
    }
    for (index, event) in events.read().enumerate() {
        let (dusty_cells, shake): (&[_], f32) = match *event {
            GameEvent::WallRaised { at, .. } => (&[at], 3.0),
            GameEvent::WallFell { at } => (&[at], 0.0),
            GameEvent::Teleported { from, to, .. } => (&[from, to], 0.0),
            GameEvent::BarsFlipped { .. } => (&[], 2.0),
            GameEvent::BombExploded { .. } => (&[], 5.0),
            GameEvent::AgentHurt { .. } => (&[], 8.0),
            _ => continue,
        };
        camera.shake = camera.shake.max(shake);
        for &at in dusty_cells.iter().filter(|_| index < MAX_BURSTS) {
            commands.spawn(burst(sprite::PUFF, at, 1.4, 0.35));
        }
    }
}

fn play_bursts(time: Res<Time>, mut bursts: Query<(Entity, &mut Burst, &mut Sprite)>, mut commands: Commands) {
    for (entity, mut burst, mut sprite) in &mut bursts {
        if burst.timer.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        } else {
            set_frame(&mut sprite, burst.first_frame + (burst.timer.fraction() * BURST_FRAMES) as usize);
        }
    }
}

fn raise_texts(
    time: Res<Time>,
    camera: Res<BoardCamera>,
    mut texts: Query<(Entity, &mut RisingText, &mut BoardLabel)>,
    mut commands: Commands,
) {
    for (entity, mut rising, mut label) in &mut texts {
        label.0.y -= 60.0 * rising.0.fraction_remaining() * time.delta_secs() / camera.zoom;
        if rising.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
