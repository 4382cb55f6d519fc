//! Text that stays over a place on the board. It is UI and not a sprite, so it is crisp at any zoom.

use bevy::prelude::*;

use super::{agents::SmoothPosition, camera::BoardCamera, options::Overlays};
use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{
            text::shorten,
            theme::Role,
            widgets::{BoxColours, boxed, centred, one_line, set_shown, set_text, visible_if},
        },
    },
    language::tr,
    sim::{Sketch, game::InGame},
};

const LABEL_SIZE: Vec2 = Vec2::new(600.0, 30.0);

pub fn plugin(app: &mut App) {
    app.add_observer(add_speech_bubble);
    app.add_systems(Update, (update_speech_bubbles, place_labels).chain().in_set(FrameSet::Draw));
}

#[derive(Component, Debug)]
#[require(GlobalZIndex(-1))]
pub struct BoardLabel(pub Vec2);

/// On the text that shows a bot's own words, with the bot's entity.
#[derive(Component, Debug)]
struct SpeechOf(Entity);

pub fn board_label(place: Vec2) -> impl Bundle {
    let (width, height) = (px(LABEL_SIZE.x), px(LABEL_SIZE.y));
    (BoardLabel(place), centred(Node { position_type: PositionType::Absolute, width, height, ..default() }))
}

fn add_speech_bubble(add: On<Add, Sketch>, mut commands: Commands) {
    let words = (SpeechOf(add.entity), one_line("", 14.0, Role::Text));
    let bubble = (boxed(default(), 6.0, 1.0), BoxColours(Role::Panel, Role::Edge), children![words]);
    commands.spawn((InGame, board_label(Vec2::ZERO), children![bubble]));
}

fn update_speech_bubbles(
    mut commands: Commands,
    (overlays, camera): (Res<Overlays>, Res<BoardCamera>),
    mut speeches: Query<(Entity, &SpeechOf, &mut Text)>,
    (bots, parents): (Query<(&Sketch, &SmoothPosition)>, Query<&ChildOf>),
    mut labels: Query<(&mut BoardLabel, &mut Node)>,
) -> Result {
    for (entity, &SpeechOf(bot), mut text) in &mut speeches {
        let root = parents.root_ancestor(entity);
        // Going back to before a bot first drew takes its sketch away.
        let Ok((sketch, position)) = bots.get(bot) else {
            commands.entity(root).despawn();
            continue;
        };
        let (mut label, mut node) = labels.get_mut(root)?;
        set_text(&mut text, &shorten(shown_speech(&sketch.text), 70));
        set_shown(&mut node, !sketch.text.is_empty() && overlays.routes && overlays.text);
        let gap = Vec2::Y * (0.7 * camera.piece_scale() + 18.0 / camera.zoom);
        let fits_above = camera.to_screen(position.now - gap, camera.pane()).y >= min_label_y(&camera);
        label.0 = if fits_above { position.now - gap } else { position.now + gap };
    }
    Ok(())
}

/// Replays keep what the built-in champion says in English, so it is translated here. Other bots' words stay their own.
fn shown_speech(text: &str) -> &str {
    match text {
        "fetching ammo" => tr!("hud-speech-ammo"),
        "fetching treasure" => tr!("hud-speech-treasure"),
        "mining" => tr!("hud-speech-mining"),
        "setting a trap" => tr!("hud-speech-trap"),
        "blocking the way out" => tr!("hud-speech-blocking"),
        "holding ground" => tr!("hud-speech-holding"),
        "opening a way" => tr!("hud-speech-opening"),
        _ => text,
    }
}

/// Keeps a label over the top row from going behind the header, unless that row has gone there too.
fn min_label_y(camera: &BoardCamera) -> f32 {
    let board_top = camera.to_screen(Vec2::ZERO, camera.pane()).y;
    (camera.pane().min.y + LABEL_SIZE.y / 2.0).min(board_top)
}

pub fn place_labels(
    camera: Res<BoardCamera>,
    screen: Res<State<Screen>>,
    mut labels: Query<(&BoardLabel, &mut Node, &mut Visibility)>,
) {
    for (BoardLabel(place), mut node, mut visibility) in &mut labels {
        let centre = camera.to_screen(*place, camera.pane());
        let corner = (centre.with_y(centre.y.max(min_label_y(&camera))) - LABEL_SIZE / 2.0).round();
        if node.display != Display::None && (node.left, node.top) != (px(corner.x), px(corner.y)) {
            (node.left, node.top) = (px(corner.x), px(corner.y));
        }
        visibility.set_if_neq(visible_if(**screen == Screen::Game));
    }
}
