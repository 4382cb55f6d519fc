//! Short-lived things: bursts, flames, rising points, and the words over a bot's head.

use bevy::prelude::*;

use super::{
    Session, is_on_show,
    pieces::{Glide, depth, piece_scale, set_frame},
};
use crate::{
    app::{
        Frame, Screen,
        art::{TITLE_FONT, cell_sprite, sprite},
        lens::{Lens, middle, to_world},
        theme::{Palette, Role},
        ui::widgets::{Paint, boxed, centred, one_line, set_shown, set_text, shorten},
    },
    sim::{Game, Happening, InGame, Sketch, dungeon::Flame},
};

/// The most bursts started in one frame.
const MOST_BURSTS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ignite).add_observer(give_voice);
    app.add_systems(
        Update,
        ((celebrate, jolt).run_if(is_on_show), play_bursts, raise_points, speak, place_labels)
            .chain()
            .in_set(Frame::Draw),
    );
}

/// Plays four frames once.
#[derive(Component, Debug)]
#[require(InGame)]
struct Burst {
    first_frame: usize,
    timer: Timer,
}

/// A UI node that stays over a place on the board, so that its text is crisp at any zoom.
#[derive(Component, Debug)]
#[require(GlobalZIndex(-1))]
pub(super) struct Label(pub Vec2);

#[derive(Component, Debug)]
#[require(InGame)]
struct Rising(Timer);

/// On the text that shows a bot's own words.
#[derive(Component, Debug)]
struct Speech(Entity);

const LABEL_SIZE: Vec2 = Vec2::new(600.0, 30.0);

pub(super) fn label(place: Vec2) -> impl Bundle {
    (
        Label(place),
        centred(Node {
            position_type: PositionType::Absolute,
            width: px(LABEL_SIZE.x),
            height: px(LABEL_SIZE.y),
            ..default()
        }),
    )
}

fn burst(first_frame: usize, place: Vec2, size: f32, seconds: f32) -> impl Bundle {
    let transform = Transform::from_translation(to_world(place, depth::EFFECTS)).with_scale(Vec3::new(size, size, 1.0));
    (Burst { first_frame, timer: Timer::from_seconds(seconds, TimerMode::Once) }, cell_sprite(first_frame), transform)
}

/// A flame lasts one tick, too short to see, so its picture outlives it.
fn ignite(
    add: On<Add, Flame>,
    flames: Query<&Flame>,
    bursts: Query<(), With<Burst>>,
    mut commands: Commands,
) -> Result {
    // Seeking through a replay lights many at once.
    if bursts.iter().len() < 2 * MOST_BURSTS {
        commands.spawn(burst(sprite::FLAME, middle(flames.get(add.entity)?.at), 1.15, 0.45));
    }
    Ok(())
}

fn celebrate(
    mut happenings: MessageReader<Happening>,
    (game, session, palette, lens): (Res<Game>, Res<Session>, Res<Palette>, Res<Lens>),
    mut commands: Commands,
) {
    let colour_of = |seat: u32| palette.of(game.opening.seats[seat as usize].look);
    let shown = happenings.read().filter_map(|happening| match *happening {
        Happening::Collected { seat, at, value: points } | Happening::Earned { seat, at, points } => {
            Some((at, format!("+{points}"), colour_of(seat)))
        }
        Happening::Armed { at } => Some((at, "ammo".into(), palette.text)),
        Happening::KeyTaken { at } => Some((at, "key".into(), palette.accent)),
        Happening::Hurt { at, .. } => Some((at.offset(0, -1), "-♥".into(), palette.danger)),
        _ => None,
    });
    let shown = shown.filter(|(at, ..)| lens.pane().contains(lens.to_screen(middle(*at), lens.pane())));
    for (at, text, colour) in
        shown.collect::<Vec<_>>().into_iter().take(if session.is_calm() { MOST_BURSTS } else { 0 })
    {
        commands.spawn(burst(sprite::SPARKLE, middle(at), 1.6 * piece_scale(&lens), 0.35));
        if session.backdrop.is_none() && lens.zoom > 10.0 {
            let shadow = TextShadow { offset: Vec2::splat(2.0), color: palette.background };
            let words =
                (Text::new(text), TextFont::from_font_size(24.0).with_font(TITLE_FONT), TextColor(colour), shadow);
            commands.spawn((
                label(middle(at) - Vec2::Y * 0.6),
                Rising(Timer::from_seconds(0.8, TimerMode::Once)),
                children![words],
            ));
        }
    }
}

/// Puffs of dust, and a shake of the view for whatever lands heavily.
fn jolt(
    mut happenings: MessageReader<Happening>,
    session: Res<Session>,
    mut lens: ResMut<Lens>,
    mut commands: Commands,
) {
    for (index, happening) in happenings.read().enumerate().filter(|_| session.is_calm() && session.backdrop.is_none())
    {
        let (puffs, shake): (&[_], f32) = match *happening {
            Happening::WallRaised { at } => (&[at], 3.0),
            Happening::WallFell { at } => (&[at], 0.0),
            Happening::Teleported { from, to } => (&[from, to], 0.0),
            Happening::Flipped => (&[], 2.0),
            Happening::Exploded => (&[], 5.0),
            Happening::Hurt { .. } => (&[], 8.0),
            _ => continue,
        };
        lens.shake = lens.shake.max(shake);
        for &at in puffs.iter().filter(|_| index < MOST_BURSTS) {
            commands.spawn(burst(sprite::PUFF, middle(at), 1.4, 0.35));
        }
    }
}

fn play_bursts(time: Res<Time>, mut bursts: Query<(Entity, &mut Burst, &mut Sprite)>, mut commands: Commands) {
    for (entity, mut burst, mut sprite) in &mut bursts {
        if burst.timer.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        } else {
            set_frame(&mut sprite, burst.first_frame + (burst.timer.fraction() * 4.0) as usize);
        }
    }
}

fn raise_points(
    time: Res<Time>,
    lens: Res<Lens>,
    mut points: Query<(Entity, &mut Rising, &mut Label)>,
    mut commands: Commands,
) {
    for (entity, mut rising, mut label) in &mut points {
        label.0.y -= 60.0 * rising.0.fraction_remaining() * time.delta_secs() / lens.zoom;
        if rising.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

fn give_voice(add: On<Add, Sketch>, mut commands: Commands) {
    let words = (Speech(add.entity), one_line("", 14.0, Role::Text));
    commands.spawn((
        InGame,
        label(Vec2::ZERO),
        children![(boxed(default(), 6.0, 1.0), Paint(Role::Panel, Role::Edge), children![words])],
    ));
}

fn speak(
    (session, lens): (Option<Res<Session>>, Res<Lens>),
    mut speeches: Query<(Entity, &Speech, &mut Text)>,
    (bots, parents): (Query<(&Sketch, &Glide)>, Query<&ChildOf>),
    mut labels: Query<(&mut Label, &mut Node)>,
) {
    for (entity, Speech(bot), mut text) in &mut speeches {
        if let (Ok((sketch, glide)), Ok((mut label, mut node))) =
            (bots.get(*bot), labels.get_mut(parents.root_ancestor(entity)))
        {
            set_text(&mut text, &shorten(&sketch.text, 70));
            set_shown(
                &mut node,
                !sketch.text.is_empty()
                    && session.as_ref().is_some_and(|session| session.shows_routes && !session.staging.hide_text),
            );
            label.0 = glide.now - Vec2::Y * (0.7 * piece_scale(&lens) + 18.0 / lens.zoom);
        }
    }
}

pub(super) fn place_labels(
    lens: Res<Lens>,
    screen: Res<State<Screen>>,
    mut labels: Query<(&Label, &mut Node, &mut Visibility)>,
) {
    for (Label(place), mut node, mut visibility) in &mut labels {
        let corner = (lens.to_screen(*place, lens.pane()) - LABEL_SIZE / 2.0).round();
        if node.display != Display::None && (node.left, node.top) != (px(corner.x), px(corner.y)) {
            (node.left, node.top) = (px(corner.x), px(corner.y));
        }
        visibility.set_if_neq(if **screen == Screen::Game { Visibility::Inherited } else { Visibility::Hidden });
    }
}
