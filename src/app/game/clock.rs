//! When ticks run: on a fixed timestep, one at a time, or flat out.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    is_on_show,
    menus::Menu,
    pieces::Glide,
    session::{Session, Source},
};
use crate::{
    app::Frame,
    bots::program,
    sim::{self, Game},
};

/// Multiples of the level's pace.
pub(super) const SPEEDS: [f32; 9] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, f32::INFINITY];
/// The most of a frame that ticks may take, so that the window always answers.
const BUDGET: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, |mut commands: Commands| commands.insert_resource(Deadline(Instant::now() + BUDGET)));
    app.add_systems(FixedUpdate, (come_to_rest, fixed_tick).chain().run_if(is_on_show));
    app.add_systems(Update, (set_pace, between_ticks).chain().run_if(is_on_show).in_set(Frame::Input));
}

#[derive(Resource, Debug)]
struct Deadline(Instant);

fn set_pace(
    game: Res<Game>,
    time: Res<Time>,
    mut session: ResMut<Session>,
    menu: Res<State<Menu>>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let usual = session.staging.tick_step.map_or(1.0 / game.level().settings.pace as f32, |step| step.as_secs_f32());
    // While paused the step stays short, so that a single tick comes promptly.
    let step = if session.is_paused { usual.min(0.125) } else { usual / SPEEDS[session.speed] };
    fixed.set_timestep(Duration::from_secs_f32(step.max(0.001)));
    if **menu == Menu::Closed {
        session.countdown = session.countdown.saturating_sub(time.delta());
    }
}

/// Each step starts where the last one ended, and goes nowhere unless a tick follows.
fn come_to_rest(mut glides: Query<&mut Glide>) {
    for mut glide in &mut glides {
        glide.from = glide.to;
    }
}

fn is_running(world: &World) -> bool {
    let session = world.resource::<Session>();
    let is_held = session.is_paused && session.steps == 0;
    !is_held && session.countdown.is_zero() && **world.resource::<State<Menu>>() == Menu::Closed
}

fn fixed_tick(world: &mut World, mut last_frame: Local<Option<Instant>>) {
    let deadline = world.resource::<Deadline>().0;
    // One tick a frame always runs, however slow the frame.
    let is_first = last_frame.replace(deadline) != Some(deadline);
    if is_running(world) && (is_first || Instant::now() < deadline) {
        advance(world, Duration::ZERO);
    }
}

/// Listens to the bots every frame, and at full speed fills the frame with ticks.
fn between_ticks(world: &mut World) {
    program::gather(world, Duration::ZERO);
    let session = world.resource::<Session>();
    if SPEEDS[session.speed].is_infinite() && !session.is_paused {
        let deadline = Instant::now() + BUDGET;
        while is_running(world) && Instant::now() < deadline && advance(world, Duration::from_millis(1)) {}
    }
}

/// Runs a tick if every bot has answered. False if the game has none left.
fn advance(world: &mut World, patience: Duration) -> bool {
    if !program::gather(world, patience) {
        return true;
    }
    let mut session = world.resource_mut::<Session>();
    session.steps = session.steps.saturating_sub(1);
    match &session.source {
        Source::Live(_) => sim::tick(world),
        Source::Replay(replay) => replay.clone().step(world),
    }
}
