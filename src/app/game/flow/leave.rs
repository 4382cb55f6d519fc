//! Leaves a game, finished or not, for the screen that it was opened from.

use bevy::prelude::*;

use super::{
    ending::print_result,
    player_moves::MoveHistory,
    watch_replay::{SuspendedGame, resume_suspended_game},
};
use crate::{
    app::{
        requests::{OpenGame, RecordWin},
        screens::{Menu, OpenMenu, Screen, ShowScreen},
    },
    launch::WindowOptions,
    replay::Recorder,
    sim::{Game, GameOver},
    user_text::print_stderr,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(ReturnScreen(Screen::Title));
    app.add_observer(remember_return_screen).add_observer(leave_game).add_observer(keep_win_and_leave);
    app.add_observer(leave_for_ending);
    app.add_systems(Last, (resume_suspended_game, close_game).chain().run_if(on_message::<AppExit>));
}

/// Leaving the replay of a live game goes back to that game.
#[derive(Event, Clone, Copy, Debug)]
pub struct LeaveGame;

/// Leaves a test play that was won, and makes it the level's recorded win.
#[derive(Event, Clone, Copy, Debug)]
pub struct KeepWin;

/// Leaves the campaign's last level for its ending.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShowEnding;

#[derive(Resource, Debug)]
pub struct ReturnScreen(pub Screen);

fn remember_return_screen(_: On<OpenGame>, screen: Res<State<Screen>>, mut return_screen: ResMut<ReturnScreen>) {
    // A game that follows another goes back to where the first was opened.
    if !matches!(**screen, Screen::Game | Screen::Blank) {
        return_screen.0 = **screen;
    }
}

fn leave_game(
    _: On<LeaveGame>,
    suspended: Option<Res<SuspendedGame>>,
    back: Res<ReturnScreen>,
    mut commands: Commands,
) {
    if suspended.is_some() {
        commands.run_system_cached(resume_suspended_game);
    } else {
        // The next screen clears the game as it opens, so that none goes in the middle of a frame.
        commands.run_system_cached(close_game);
        commands.trigger(ShowScreen(back.0));
    }
}

fn keep_win_and_leave(_: On<KeepWin>, game: Res<Game>, history: Single<&MoveHistory>, mut commands: Commands) {
    let win = crate::level::settings::Win { seed: game.config.seed as u32, moves: history.0.to_string() };
    commands.trigger(RecordWin { win, ticks: game.tick });
    commands.trigger(LeaveGame);
}

fn leave_for_ending(_: On<ShowEnding>, mut commands: Commands) {
    commands.run_system_cached(close_game);
    commands.trigger(ShowScreen(Screen::Title));
    commands.trigger(OpenMenu(Menu::Ending));
}

fn close_game(world: &mut World) {
    finish_recording(world);
    // A match that ended has printed its result already.
    let options = std::mem::take(&mut *world.resource_mut::<WindowOptions>());
    if options.print_result && world.contains_resource::<Game>() && !world.contains_resource::<GameOver>() {
        print_result(world);
    }
}

pub fn finish_recording(world: &mut World) {
    if let Err(error) = Recorder::finish(world) {
        print_stderr!("error: cannot write the recording: {error}");
    }
}
