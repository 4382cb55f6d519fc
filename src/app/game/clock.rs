//! When ticks run: on a fixed timestep, one at a time, when a person acts, or flat out.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    aiming::Aiming,
    is_on_show,
    pieces::Glide,
    session::{Session, Source},
};
use crate::{
    app::{Frame, Menu, idle::Awake, meter::Meter},
    bots::program,
    sim::{
        self, Game, GameOver, Position, Stride,
        dungeon::Fallen,
        person::Person,
        works::{Keys, Ways},
    },
};

/// Multiples of the level's pace.
pub(super) const SPEEDS: [f32; 9] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, f32::INFINITY];
/// The most of a frame that ticks may take, so that the window always answers.
const BUDGET: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>();
    app.add_systems(First, |mut commands: Commands| commands.insert_resource(Deadline(Instant::now() + BUDGET)));
    app.add_systems(FixedUpdate, (come_to_rest, fixed_tick).chain().run_if(is_on_show));
    app.add_systems(Update, (set_pace, between_ticks, stay_awake).chain().run_if(is_on_show).in_set(Frame::Input));
}

#[derive(Resource, Debug)]
struct Deadline(Instant);

/// Whether the latest fixed step found a turn-based game waiting for its player.
#[derive(Resource, Debug, Default)]
struct Waiting(bool);

fn set_pace(
    (game, time, waiting): (Res<Game>, Res<Time>, Res<Waiting>),
    mut session: ResMut<Session>,
    menu: Res<State<Menu>>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let usual = session.staging.tick_step.map_or(1.0 / game.level().settings.pace as f32, |step| step.as_secs_f32());
    // While paused the step stays short, so that a single tick comes promptly.
    let step = if session.is_paused { usual.min(0.125) } else { usual / SPEEDS[session.speed] };
    fixed.set_timestep(Duration::from_secs_f32(step.max(0.001)));
    if waiting.0 {
        // The next step is due at once, so that a key never waits for the beat.
        let rest = fixed.timestep().saturating_sub(fixed.overstep());
        fixed.accumulate_overstep(rest);
    }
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

/// Whether time is passing, if only on the countdown.
fn is_unpaused(world: &World) -> bool {
    let session = world.resource::<Session>();
    let is_held = (session.is_paused && session.steps == 0) || world.resource::<Aiming>().mason.is_some();
    !is_held && (session.backdrop.is_some() || **world.resource::<State<Menu>>() == Menu::Closed)
}

fn is_running(world: &World) -> bool {
    is_unpaused(world) && world.resource::<Session>().countdown.is_zero()
}

fn stay_awake(world: &mut World) {
    let staging = world.resource::<Session>().staging;
    let is_busy = match world.contains_resource::<GameOver>() {
        true => staging.endless || staging.close_after.is_some(),
        false => is_unpaused(world),
    };
    if is_busy || world.resource::<Meter>().is_shown {
        world.resource_mut::<Awake>().keep();
    }
}

fn awaits_move(ways: Ways, mut people: Query<(&mut Person, &Position, &Stride, &Keys), Without<Fallen>>) -> bool {
    let bombs = ways.bombs();
    !people.is_empty()
        && people.iter_mut().all(|(mut person, &Position(at), stride, &keys)| {
            let can_step = |dir| ways.course(&bombs).step(at, ways.works.gear(keys), dir).is_some();
            stride.dir.is_none() && !person.has_move(can_step)
        })
}

fn fixed_tick(world: &mut World, mut last_frame: Local<Option<Instant>>) -> Result {
    let deadline = world.resource::<Deadline>().0;
    // One tick a frame always runs, however slow the frame.
    let is_first = last_frame.replace(deadline) != Some(deadline);
    let is_waiting = world.resource::<Session>().is_turn_based() && world.run_system_cached(awaits_move)?;
    world.resource_mut::<Waiting>().0 = is_waiting;
    if !is_waiting && is_running(world) && (is_first || Instant::now() < deadline) {
        advance(world, Duration::ZERO);
    }
    Ok(())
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
    let began = Instant::now();
    let has_run = match &session.source {
        Source::Live(_) => sim::tick(world),
        Source::Replay(replay) => replay.clone().step(world),
    };
    if has_run {
        world.resource_mut::<Meter>().count_tick(began.elapsed());
    }
    has_run
}
