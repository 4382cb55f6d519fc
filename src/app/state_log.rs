//! Logs the window's state and its input in every frame: on a desktop with `RUST_LOG=starhoard=debug`,
//! and on a page with `?debug`. It shows in a bug report where things stood, and lets a test wait for a state.

use bevy::{diagnostic::FrameCount, input::mouse::MouseButtonInput, prelude::*};

use super::{
    game::flow::phase::GamePhase,
    lab::Experiment,
    notice::Notice,
    platform,
    screens::{Menu, Screen},
    ui::{buttons::OnPress, fade::ScreenFade, key_queue::KeyQueue},
    view::camera::BoardCamera,
};
use crate::sim::{Game, summary::Summary};

pub fn plugin(app: &mut App) {
    if platform::is_state_logged() {
        app.add_systems(Last, describe_state.pipe(describe_buttons).pipe(log_with_hash));
    }
}

fn describe_state(
    (screen, menu, fade): (Res<State<Screen>>, Res<State<Menu>>, Res<ScreenFade>),
    (phase, game): (Option<Res<State<GamePhase>>>, Option<Res<Game>>),
    (camera, keys, notice, frames): (Res<BoardCamera>, Res<KeyQueue>, Res<Notice>, Res<FrameCount>),
    experiment: Option<Res<Experiment>>,
    mut buttons: MessageReader<MouseButtonInput>,
    mut button_count: Local<usize>,
) -> Vec<String> {
    *button_count += buttons.read().count();
    let corner = camera.to_screen(Vec2::ZERO, camera.pane()) * camera.density;
    let cursor = (camera.cursor.unwrap_or(Vec2::NEG_ONE) * camera.density).round();
    vec![
        format!("frame={}", frames.0),
        format!("screen={:?}", screen.get()),
        format!("menu={:?}", menu.get()),
        phase.map_or("phase=None".into(), |phase| format!("phase={:?}", phase.get())),
        format!("tick={}", game.map_or(0, |game| game.tick)),
        format!("step={}", experiment.map_or(0, |experiment| experiment.time)),
        format!("fading={}", fade.is_fading()),
        format!("keys={}", keys.presses_handled()),
        format!("buttons={}", *button_count),
        format!("cursor={},{}", cursor.x, cursor.y),
        format!("board={},{},{}", corner.x, corner.y, camera.zoom * camera.density),
        format!("notice={}", one_word(&notice.text)),
    ]
}

/// Adds each button's first words, with its centre and its size in physical pixels.
fn describe_buttons(
    In(mut fields): In<Vec<String>>,
    buttons: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<OnPress>>,
    (children, texts): (Query<&Children>, Query<&Text>),
) -> Vec<String> {
    for (button, node, place) in buttons.iter().filter(|(_, node, _)| !node.is_empty()) {
        if let Some(text) = texts.iter_many(children.iter_descendants_depth_first(button)).next() {
            let (centre, size) = (place.translation, node.size());
            fields.push(format!("button:{}={},{},{},{}", one_word(text), centre.x, centre.y, size.x, size.y));
        }
    }
    fields
}

fn log_with_hash(In(mut fields): In<Vec<String>>, world: &mut World) {
    if world.get_resource::<State<GamePhase>>().is_some_and(|phase| **phase == GamePhase::Finished) {
        fields.extend(Summary::of(world).map(|summary| format!("hash={}", summary.state_hash)));
    }
    platform::log_state(&fields.join(" "));
}

fn one_word(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join("_")
}
