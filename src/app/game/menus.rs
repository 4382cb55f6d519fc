//! The pause menu and the result screen.

use std::time::Duration;

use bevy::{prelude::*, ui::FocusPolicy};

use super::{
    is_in_front,
    session::{Session, Source},
};
use crate::{
    app::{
        Frame, Screen,
        art::sprite,
        theme::Role,
        ui::{
            Command, Focus, menu_item,
            widgets::{Paint, centred, column, heading, icon, label, one_line, panel, row, screen, shorten},
        },
    },
    sim::{Agent, Game, GameOver, Reason, Score, dungeon::Fallen, person::Person},
};

/// Long enough to see how it ended.
const RESULT_DELAY: Duration = Duration::from_millis(700);
const MOST_RANKED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>();
    app.add_systems(OnEnter(Menu::Pause), spawn_pause)
        .add_systems(OnEnter(Menu::Result), spawn_result.run_if(resource_exists::<GameOver>));
    app.add_systems(Update, open_and_close.run_if(is_in_front).in_set(Frame::Move));
    app.add_systems(Update, close.run_if(not(is_in_front)).in_set(Frame::Move));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    Closed,
    Pause,
    Result,
}

/// A watched hunt that has run out of treasure goes on if more is dropped.
pub(super) fn is_open_ended(session: &Session, over: Option<&GameOver>) -> bool {
    session.people() == 0 && over.is_some_and(|over| over.reason == Reason::NoTreasure)
}

fn open_and_close(
    mut asked: MessageReader<Command>,
    (session, over): (Res<Session>, Option<Res<GameOver>>),
    menu: Res<State<Menu>>,
    mut next: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    let has_result = matches!(session.source, Source::Live(_)) && !is_open_ended(&session, over.as_deref());
    if **menu == Menu::Closed && has_result && session.since_end.is_some_and(|since| since > RESULT_DELAY) {
        next.set(Menu::Result);
    }
    for command in asked.read() {
        match (command, **menu) {
            (Command::Menu, Menu::Closed) => next.set(Menu::Pause),
            (Command::Menu | Command::Resume, Menu::Pause) => next.set(Menu::Closed),
            (Command::Menu, Menu::Result) => {
                commands.write_message(Command::Back);
            }
            _ => {}
        }
    }
}

fn close(menu: Res<State<Menu>>, mut next: ResMut<NextState<Menu>>) {
    if **menu != Menu::Closed {
        next.set(Menu::Closed);
    }
}

fn dialog(menu: Menu, contents: impl Bundle) -> impl Bundle {
    let veil = (screen(centred(default())), Paint(Role::Veil, Role::Veil), FocusPolicy::Block, GlobalZIndex(5));
    (DespawnOnExit(menu), veil, children![(panel(centred(column(12.0))), contents)])
}

/// What can follow a game, whether it is paused or over.
fn choices(
    first: Option<(&str, &str, Command)>,
    back_key: &str,
    game: &Game,
    session: &Session,
) -> impl Bundle + use<> {
    let is_live = matches!(session.source, Source::Live(_));
    let fresh = match game.opening.dungeon() {
        Some(_) => [("New map", "R", Command::NewMaze), ("Same map again", "", Command::Retry)],
        None => [("Retry", "R", Command::Retry), ("New maze", "N", Command::NewMaze)],
    };
    let again = if is_live { &fresh[..] } else { &[("Restart", "R", Command::Retry)] };
    let back = match session.origin {
        Screen::Editor => "Back to the editor",
        Screen::Browser => "Back to the list",
        _ => "Title screen",
    };
    let replay = is_live.then_some(("Watch the replay", "", Command::WatchReplay));
    let items = first.into_iter().chain(again.iter().copied()).chain(replay).chain([(back, back_key, Command::Back)]);
    let items: Vec<_> = items.map(|(text, key, command)| menu_item(text, key, command)).collect();
    (Focus::default(), column(5.0), Children::spawn(SpawnIter(items.into_iter())))
}

fn spawn_pause(mut commands: Commands, game: Res<Game>, session: Res<Session>) {
    let choices = choices(Some(("Resume", "Esc", Command::Resume)), "", &game, &session);
    commands.spawn(dialog(Menu::Pause, children![heading("Paused", 48.0, Role::Accent), choices]));
}

fn spawn_result(
    mut commands: Commands,
    (game, session, over): (Res<Game>, Res<Session>, Res<GameOver>),
    agents: Query<(&Agent, &Score, Has<Person>, Has<Fallen>)>,
) {
    let mut ranked: Vec<_> = agents.iter().collect();
    ranked.sort_by_key(|(agent, score, ..)| (over.winner != Some(agent.seat), std::cmp::Reverse(score.0), agent.seat));
    let verdict = match ranked.first().filter(|_| over.winner.is_some()) {
        Some((.., true, _)) if session.people() == 1 => "You win!".into(),
        Some((agent, ..)) => format!("{} wins", shorten(&agent.name, 16)),
        None => "A draw".into(),
    };
    let listed = ranked.iter().enumerate().filter(|(rank, (.., is_person, _))| *rank < MOST_RANKED || *is_person);
    let rows = listed.map(|(_, &(agent, score, is_person, is_fallen))| {
        let role = if is_person { Role::Accent } else { Role::Text };
        let name = (one_line(shorten(&agent.name, 22), 18.0, role), Node { flex_grow: 1.0, ..default() });
        let portrait = icon(sprite::character(agent.look, if is_fallen { sprite::FALLEN } else { sprite::IDLE }), 32.0);
        (Node { width: px(290), ..row(10.0) }, children![portrait, name, heading(score.0.to_string(), 24.0, role)])
    });
    let seconds = game.tick / game.level().settings.pace;
    commands.spawn(dialog(
        Menu::Result,
        children![
            heading(verdict, 48.0, Role::Accent),
            label(format!("After {}:{:02}, {}.", seconds / 60, seconds % 60, over.reason), 16.0, Role::Faint),
            (column(2.0), Children::spawn(SpawnIter(rows.collect::<Vec<_>>().into_iter()))),
            choices(None, "Esc", &game, &session),
        ],
    ));
}
