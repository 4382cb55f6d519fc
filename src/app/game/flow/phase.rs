//! The phases of a game on the game screen, and what leads from one to another.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{current::CurrentGame, player_moves::PendingEdits, start::GameStarted};
use crate::{
    app::screens::{FrameSet, Menu, Screen},
    launch::WindowOptions,
    sim::GameOver,
};

const COUNTDOWN: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.add_sub_state::<GamePhase>().init_resource::<Countdown>().init_resource::<PendingTicks>();
    app.init_resource::<WasPaused>();
    app.add_observer(enter_first_phase).add_observer(toggle_pause).add_observer(step_one_tick);
    let systems =
        (count_down.run_if(in_state(GamePhase::Countdown).and_then(in_state(Menu::Closed))), follow_game_over);
    app.add_systems(Update, systems.chain().run_if(in_state(Screen::Game)).in_set(FrameSet::React));
}

/// It lives on in the lab, which a game can wait behind.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game | Screen::Lab)]
pub enum GamePhase {
    /// Players get their bearings, until the time runs out or one of them moves.
    Countdown,
    #[default]
    Running,
    /// A player is choosing a cell for a wall, and time stands still.
    Aiming,
    Paused,
    Finished,
}

/// The time that is left of the countdown.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Countdown(Duration);

impl Countdown {
    /// It is `None` if the game waits for the first move, however long that takes.
    pub fn seconds_left(self) -> Option<u64> {
        (self.0 <= COUNTDOWN).then(|| self.0.as_secs() + 1)
    }
}

/// The single ticks that a paused game has been asked for.
#[derive(Resource, Debug, Default)]
pub struct PendingTicks(pub u32);

/// Whether a finished game was paused, for when it goes on after all.
#[derive(Resource, Debug, Default)]
struct WasPaused(bool);

#[derive(Event, Clone, Copy, Debug)]
pub struct TogglePause;

#[derive(Event, Clone, Copy, Debug)]
pub struct StepOneTick;

/// Lets time go on.
#[derive(SystemParam)]
pub struct Resume<'w> {
    options: Res<'w, WindowOptions>,
    countdown: ResMut<'w, Countdown>,
    pub next_phase: ResMut<'w, NextState<GamePhase>>,
}

impl Resume<'_> {
    /// Goes back to the countdown if there is any left of it.
    pub fn resume(&mut self) {
        let phase = if self.options.single_step {
            GamePhase::Paused
        } else if self.countdown.0.is_zero() {
            GamePhase::Running
        } else {
            GamePhase::Countdown
        };
        self.next_phase.set(phase);
    }

    /// For when a player has moved.
    pub fn skip_countdown(&mut self) {
        if !std::mem::take(&mut self.countdown.0).is_zero() {
            self.resume();
        }
    }
}

fn enter_first_phase(
    started: On<GameStarted>,
    current: CurrentGame,
    phase: Option<Res<State<GamePhase>>>,
    mut pending: ResMut<PendingTicks>,
    mut time: Resume,
) {
    pending.0 = 0;
    let is_paused = match *started {
        GameStarted::Preview(_) => return,
        GameStarted::Opened | GameStarted::Restarted => time.options.paused || time.options.single_step,
        GameStarted::Reloaded => phase.is_some_and(|phase| **phase == GamePhase::Paused),
    };
    let needs_countdown = current.players() > 0 && !current.is_turn_based() && !is_paused;
    let has_text_to_read = current.players() == 1 && !current.game.level().settings.hint.is_empty();
    time.countdown.0 = match (needs_countdown, has_text_to_read) {
        (false, _) => Duration::ZERO,
        (true, false) => COUNTDOWN,
        (true, true) => Duration::MAX,
    };
    if is_paused { time.next_phase.set(GamePhase::Paused) } else { time.resume() }
}

fn count_down(clock: Res<Time>, mut time: Resume) {
    time.countdown.0 = time.countdown.0.saturating_sub(clock.delta());
    if time.countdown.0.is_zero() {
        time.resume();
    }
}

fn toggle_pause(_: On<TogglePause>, phase: Res<State<GamePhase>>, mut time: Resume) {
    match **phase {
        GamePhase::Countdown | GamePhase::Running => time.next_phase.set(GamePhase::Paused),
        GamePhase::Paused => time.resume(),
        GamePhase::Aiming | GamePhase::Finished => {}
    }
}

fn step_one_tick(
    _: On<StepOneTick>,
    phase: Res<State<GamePhase>>,
    mut next_phase: ResMut<NextState<GamePhase>>,
    mut pending: ResMut<PendingTicks>,
) {
    if **phase != GamePhase::Finished {
        next_phase.set(GamePhase::Paused);
        pending.0 += 1;
    }
}

/// Enters and leaves [`GamePhase::Finished`]. An undo, a seek or a watcher's edit can bring a game back.
fn follow_game_over(
    (current, over, edits): (CurrentGame, Option<Res<GameOver>>, Res<PendingEdits>),
    phase: Res<State<GamePhase>>,
    mut was_paused: ResMut<WasPaused>,
    mut time: Resume,
) {
    if !matches!(*time.next_phase, NextState::Unchanged) {
        return;
    }
    let is_over = match current.replay() {
        Some(replay) => current.game.tick >= replay.ticks(),
        None => over.is_some() && edits.0.is_empty(),
    };
    match (**phase == GamePhase::Finished, is_over) {
        (false, true) => {
            was_paused.0 = **phase == GamePhase::Paused;
            time.next_phase.set(GamePhase::Finished);
        }
        (true, false) if was_paused.0 => time.next_phase.set(GamePhase::Paused),
        (true, false) => time.resume(),
        (true, true) | (false, false) => {}
    }
}
