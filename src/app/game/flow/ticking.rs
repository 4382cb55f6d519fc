//! When ticks run: on a fixed timestep, one at a time, when a player acts, or flat out.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::time::Instant, prelude::*};

use super::{
    current::CurrentGame,
    ending::GameEnded,
    phase::{GamePhase, PendingTicks},
    player_moves::{PendingEdits, is_waiting_for_move, take_input},
    seek::run_replay_tick,
    speed::GameSpeed,
    undo::save_undo_point,
};
use crate::{
    app::{
        platform::idle::Awake,
        requests::{GameSource, PreviewStyle},
        screens::{FrameSet, Menu},
        ui::timings::Timings,
        view::{agents::SmoothPosition, is_game_shown},
    },
    bots::program,
    launch::WindowOptions,
    sim::{self, Game, GameOver, agents::TickInput},
};

/// The most of a frame that ticks may take, so that the window always answers.
const FRAME_BUDGET: Duration = Duration::from_millis(25);
/// While paused the timestep stays as short as this, so that a single tick comes promptly.
const MAX_PAUSED_STEP_SECONDS: f32 = 0.125;
/// How long a game that runs flat out waits for each bot before it looks at the clock.
const WAIT_PER_BOT: Duration = Duration::from_millis(1);

pub fn plugin(app: &mut App) {
    app.init_resource::<TickBudget>().add_systems(First, reset_budget);
    let may_tick = is_game_shown.and_then(is_time_passing).and_then(has_budget).and_then(not(is_waiting_for_move));
    app.add_systems(FixedUpdate, fixed_tick.run_if(may_tick));
    let systems = (
        listen_to_bots.run_if(is_source_live),
        tick_flat_out.run_if(is_time_passing.and_then(is_flat_out)),
        set_timestep,
        make_step_due.run_if(is_waiting_for_move),
        stay_awake,
    );
    app.add_systems(Update, systems.chain().run_if(is_game_shown).in_set(FrameSet::Input));
}

/// When the frame's first fixed tick began. That one always runs, however slow the frame.
#[derive(Resource, Debug, Default)]
struct TickBudget(Option<Instant>);

fn reset_budget(mut budget: ResMut<TickBudget>) {
    budget.0 = None;
}

fn has_budget(budget: Res<TickBudget>) -> bool {
    budget.0.is_none_or(|began| began.elapsed() < FRAME_BUDGET)
}

#[derive(SystemParam)]
struct GameClock<'w> {
    preview: Option<Res<'w, PreviewStyle>>,
    phase: Option<Res<'w, State<GamePhase>>>,
    menu: Res<'w, State<Menu>>,
    pending: Res<'w, PendingTicks>,
}

impl GameClock<'_> {
    fn is_in(&self, phase: GamePhase) -> bool {
        self.phase.as_ref().is_some_and(|now| *now.get() == phase)
    }

    fn is_running(&self) -> bool {
        if let Some(style) = &self.preview {
            return **style != PreviewStyle::Still;
        }
        let is_stepping = self.is_in(GamePhase::Paused) && self.pending.0 > 0;
        **self.menu == Menu::Closed && (self.is_in(GamePhase::Running) || is_stepping)
    }
}

fn is_time_passing(clock: GameClock) -> bool {
    clock.is_running()
}

fn is_flat_out(clock: GameClock, speed: Res<GameSpeed>) -> bool {
    speed.factor().is_infinite() && clock.is_in(GamePhase::Running)
}

fn is_source_live(current: Option<CurrentGame>) -> bool {
    current.is_some_and(|current| current.live().is_some())
}

fn set_timestep(
    (game, options, speed): (Res<Game>, Res<WindowOptions>, Res<GameSpeed>),
    clock: GameClock,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let normal = options.tick_step.map_or(1.0 / game.level().settings.pace as f32, |step| step.as_secs_f32());
    let seconds =
        if clock.is_in(GamePhase::Paused) { normal.min(MAX_PAUSED_STEP_SECONDS) } else { normal / speed.factor() };
    fixed.set_timestep(Duration::from_secs_f32(seconds.max(0.001)));
}

/// While a game waits for its player, the next step is due at once, so that a key never waits for the beat.
///
/// It waits for the last move's glide to end, which a fixed step with no tick in it does.
fn make_step_due(agents: Query<&SmoothPosition>, mut fixed: ResMut<Time<Fixed>>) {
    if agents.iter().all(|smooth| smooth.from == smooth.to) {
        let rest = fixed.timestep().saturating_sub(fixed.overstep());
        fixed.accumulate_overstep(rest);
    }
}

fn stay_awake(clock: GameClock, mut awake: ResMut<Awake>) {
    if clock.is_running() || (clock.is_in(GamePhase::Countdown) && **clock.menu == Menu::Closed) {
        awake.keep();
    }
}

/// Bots are heard in every frame, so that one which crashes or reloads during a pause shows it.
fn listen_to_bots(world: &mut World) {
    program::collect_answers(world, Duration::ZERO);
}

fn fixed_tick(world: &mut World) {
    world.resource_mut::<TickBudget>().0.get_or_insert_with(Instant::now);
    run_tick(world, Duration::ZERO);
}

fn tick_flat_out(world: &mut World) {
    let began = Instant::now();
    while began.elapsed() < FRAME_BUDGET && run_tick(world, WAIT_PER_BOT) {}
}

/// Runs a tick if every bot has answered. It is false if the game has no tick left.
fn run_tick(world: &mut World, wait_per_bot: Duration) -> bool {
    let is_live = matches!(world.resource(), GameSource::Live(_));
    if is_live && !program::collect_answers(world, wait_per_bot) {
        return true;
    }
    let mut pending = world.resource_mut::<PendingTicks>();
    pending.0 = pending.0.saturating_sub(1);

    let began = Instant::now();
    let has_run = if is_live { run_live_tick(world) } else { run_replay_tick(world) };
    if has_run {
        world.resource_mut::<Timings>().ticks.add(began.elapsed());
    }
    has_run
}

fn run_live_tick(world: &mut World) -> bool {
    if world.contains_resource::<GameOver>() && world.resource::<PendingEdits>().0.is_empty() {
        return false;
    }
    let has_run = step_live_game(world);
    if has_run && world.contains_resource::<GameOver>() {
        world.trigger(GameEnded);
    }
    has_run
}

/// Runs a tick on what the players have pressed.
pub fn step_live_game(world: &mut World) -> bool {
    save_undo_point(world);
    let input = world.run_system_cached(take_input).unwrap_or_default();
    sim::step(world, TickInput::Live(input))
}
