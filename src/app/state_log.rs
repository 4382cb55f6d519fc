//! With `RUST_LOG=starhoard=debug`, logs the window's state and its input in every frame.
//! It shows in a bug report where the window stood, and lets a test wait for a state.

use bevy::{input::mouse::MouseButtonInput, log::tracing, prelude::*};

use super::{
    game::flow::phase::GamePhase,
    screens::{Menu, Screen},
    ui::key_queue::KeyQueue,
    view::camera::BoardCamera,
};
use crate::sim::Game;

pub fn plugin(app: &mut App) {
    if tracing::enabled!(tracing::Level::DEBUG) {
        app.add_systems(Last, log_state);
    }
}

fn log_state(
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    phase: Option<Res<State<GamePhase>>>,
    (game, camera, keys): (Option<Res<Game>>, Res<BoardCamera>, Res<KeyQueue>),
    mut buttons: MessageReader<MouseButtonInput>,
    (mut button_count, mut frame): (Local<usize>, Local<u64>),
) {
    *button_count += buttons.read().count();
    *frame += 1;
    let (screen, menu) = (screen.get(), menu.get());
    let phase = phase.map_or("None".into(), |phase| format!("{:?}", phase.get()));
    let tick = game.map_or(0, |game| game.tick);
    let corner = camera.to_screen(Vec2::ZERO, camera.pane()) * camera.density;
    let cursor = (camera.cursor.unwrap_or(Vec2::NEG_ONE) * camera.density).round();
    debug!(
        "frame={} screen={screen:?} menu={menu:?} phase={phase} tick={tick} keys={} buttons={} cursor={},{} board={},{},{}",
        *frame,
        keys.presses_handled(),
        *button_count,
        cursor.x,
        cursor.y,
        corner.x,
        corner.y,
        camera.zoom * camera.density,
    );
}
