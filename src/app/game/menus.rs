//! The pause menu, and when it and the result screen open.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};

use super::{
    Occasion, is_in_front,
    session::{Session, Source},
};
use crate::{
    app::{
        Frame, Menu, Screen,
        theme::Role,
        ui::{
            Command,
            menu::{dialog, menu, menu_item},
            widgets::heading,
        },
    },
    sim::{Game, GameOver, Reason},
};

/// Long enough to see how it ended.
const RESULT_DELAY: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn_pause);
    app.add_systems(Update, (pause_when_left, open_and_close).run_if(is_in_front).in_set(Frame::Move));
}

/// A watched hunt that has run out of treasure goes on if more is dropped.
pub(super) fn is_open_ended(session: &Session, over: Option<&GameOver>) -> bool {
    session.people() == 0 && over.is_some_and(|over| over.reason == Reason::NoTreasure)
}

fn pause_when_left(
    mut changes: MessageReader<WindowFocused>,
    (session, menu): (Res<Session>, Res<State<Menu>>),
    mut next: ResMut<NextState<Menu>>,
    mut has_focus: Local<bool>,
) {
    let is_racing =
        session.people() > 0 && !session.is_turn_based() && !session.is_paused && session.since_end.is_none();
    for change in changes.read() {
        // Some desktops open a window with the news that it has no focus.
        let had_focus = std::mem::replace(&mut *has_focus, change.focused);
        if had_focus && !change.focused && is_racing && **menu == Menu::Closed {
            next.set(Menu::Pause);
        }
    }
}

fn open_and_close(
    mut asked: MessageReader<Command>,
    (session, over): (Res<Session>, Option<Res<GameOver>>),
    menu: Res<State<Menu>>,
    mut next: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    let has_result = matches!(session.source, Source::Live(_)) && !is_open_ended(&session, over.as_deref());
    let is_due = has_result && session.since_end.is_some_and(|since| since > RESULT_DELAY);
    if is_due && **menu == Menu::Closed && matches!(*next, NextState::Unchanged) {
        next.set(Menu::Result);
    }
    for command in asked.read() {
        match (command, **menu) {
            (Command::Menu, Menu::Closed) => next.set(Menu::Pause),
            (Command::Menu | Command::Resume, Menu::Pause) => next.set(Menu::Closed),
            (Command::Menu, Menu::Result) => _ = commands.write_message(Command::Back),
            _ => {}
        }
    }
}

/// A button's words, the key that also presses it, and its command.
pub(super) type Choice<'a> = (&'a str, &'a str, Command);

/// The ways to start again.
pub(super) fn restarts(game: &Game, session: &Session) -> Vec<Choice<'static>> {
    match (&session.source, session.may_reshuffle(), game.opening.dungeon()) {
        (Source::Replay(_), ..) => vec![("Restart", "R", Command::Retry)],
        _ if matches!(session.occasion, Occasion::Endless(_)) => vec![("New run", "R", Command::Retry)],
        (_, false, _) => vec![("Retry", "R", Command::Retry)],
        (.., Some(_)) => vec![("New map", "R", Command::NewMaze), ("Same map again", "", Command::Retry)],
        (.., None) => vec![("Retry", "R", Command::Retry), ("New maze", "N", Command::NewMaze)],
    }
}

/// A menu of `first`, and then the ways out of a game.
pub(super) fn choices(first: Vec<Choice>, back_key: &str, session: &Session) -> impl Bundle + use<> {
    let back = match session.origin {
        Screen::Editor => "Back to the editor",
        Screen::Browser => "Back to the list",
        _ => "Back to the menu",
    };
    let replay = matches!(session.source, Source::Live(_)).then_some(("Watch the replay", "", Command::WatchReplay));
    let items = first.into_iter().chain(replay).chain([(back, back_key, Command::Back)]);
    menu(1, items.map(|(text, key, command)| menu_item(text, key, command)).collect())
}

fn spawn_pause(mut commands: Commands, game: Res<Game>, session: Res<Session>) {
    let (resume, settings) = (("Resume", "Esc", Command::Resume), ("Settings", "", Command::Open(Menu::Settings)));
    let first = [vec![resume], restarts(&game, &session), vec![settings]].concat();
    commands.spawn(dialog(Menu::Pause, children![heading("Paused", 48.0, Role::Accent), choices(first, "", &session)]));
}
