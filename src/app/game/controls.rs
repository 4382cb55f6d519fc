//! The view's keys and mouse, and what a watcher can do to a game.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::{
    clock::SPEEDS,
    is_in_front,
    pieces::Glide,
    session::{self, Session, Source},
};
use crate::{
    app::{
        Frame, Menu, lab,
        lens::{Framing, Lens, ZOOM_STEP, cell_at, edge_at},
        ui::{Command, Notice},
    },
    grid::{CellPos, Dir, Grid},
    sim::{
        Agent, Board, Game, GameOver, LastSearch, Reason, Seats, Wall,
        turn::{Edit, Requests},
    },
};

/// Up, right, down and left, as in [`Dir::ALL`].
const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA];
const ARROWS: [KeyCode; 4] = [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
/// A press that moves further than this, in UI units, is a drag and not a click.
const CLICK_SLOP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallCursor>().add_message::<Click>();
    app.add_systems(
        Update,
        (use_mouse, pan_by_keys).run_if(in_state(Menu::Closed)).run_if(is_in_front).in_set(Frame::Input),
    );
    app.add_systems(Update, obey.run_if(is_in_front).in_set(Frame::React));
}

/// The wall that a right click would put up or take down.
#[derive(Resource, Debug, Default)]
pub(super) struct WallCursor(pub Option<Wall>);

/// A click on the board while someone plays.
#[derive(Message, Clone, Copy, Debug)]
pub(super) struct Click {
    pub cell: CellPos,
    pub is_right: bool,
}

fn pan_by_keys(time: Res<Time>, keys: Res<ButtonInput<KeyCode>>, session: Res<Session>, mut lens: ResMut<Lens>) {
    let is_live = matches!(session.source, Source::Live(_));
    for (slot, dir) in Dir::ALL.into_iter().enumerate().filter(|_| session.people() == 0) {
        if keys.pressed(WASD[slot]) || (is_live && keys.pressed(ARROWS[slot])) {
            lens.pan(IVec2::from(dir.delta()).as_vec2() * -700.0 * time.delta_secs());
        }
    }
}

/// In a maze of thin walls a click means the nearest edge, and otherwise a block. Shift swaps them.
fn wall_at(place: Vec2, grid: &Grid, prefers_thin: bool) -> Option<Wall> {
    let (cell, edge) = (cell_at(place), edge_at(place));
    let is_thin = grid.is_open(cell) && (prefers_thin || grid.has_thin_wall(edge));
    if is_thin {
        grid.size().contains_edge(edge).then_some(Wall::Thin(edge))
    } else {
        grid.size().contains(cell).then_some(Wall::Block(cell))
    }
}

/// While a button is down: where the mouse last was, and whether this has become a drag.
type Press = Option<(Vec2, bool)>;

fn use_mouse(
    (buttons, keys, scroll): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>, Res<AccumulatedMouseScroll>),
    (game, board, over): (Res<Game>, Res<Board>, Option<Res<GameOver>>),
    (mut lens, mut session, mut requests, mut cursor): (
        ResMut<Lens>,
        ResMut<Session>,
        ResMut<Requests>,
        ResMut<WallCursor>,
    ),
    agents: Query<(&Agent, &Glide)>,
    (mut press, mut has_thin_walls): (Local<Press>, Local<bool>),
    mut commands: Commands,
) {
    let may_edit = session.people() == 0 && matches!(session.source, Source::Live(_));
    if board.is_added() {
        *has_thin_walls = game.level().map().has_walls();
    }
    let prefers_thin = *has_thin_walls != keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    cursor.0 = lens.hovered().filter(|_| may_edit).and_then(|place| wall_at(place, board.grid(), prefers_thin));
    if let Some(place) = lens.hovered().filter(|_| scroll.delta.y != 0.0) {
        let notches = if scroll.unit == MouseScrollUnit::Line { scroll.delta.y } else { scroll.delta.y / 40.0 };
        lens.zoom_by(ZOOM_STEP.powf(notches), place);
    }
    if buttons.get_just_pressed().next().is_some() {
        *press = lens.cursor.filter(|_| lens.hovered().is_some()).map(|at| (at, false));
    }
    if let (Some((last, is_drag)), Some(now)) = (&mut *press, lens.cursor)
        && (*is_drag || last.distance(now) > CLICK_SLOP)
    {
        lens.pan(now - *last);
        (*last, *is_drag) = (now, true);
    }
    let released = press.take_if(|_| buttons.get_pressed().next().is_none());
    let (Some((_, false)), Some(place)) = (released, lens.hovered()) else { return };
    if session.people() > 0 {
        commands.write_message(Click { cell: cell_at(place), is_right: buttons.just_released(MouseButton::Right) });
        return;
    }
    let reach = (8.0 / lens.zoom).max(0.45);
    let edit = if buttons.just_released(MouseButton::Right) {
        cursor.0.map(Edit::ToggleWall)
    } else if let Some((agent, _)) = agents.iter().find(|(_, glide)| glide.now.distance(place) < reach) {
        session.chosen = agent.seat;
        None
    } else {
        (buttons.just_released(MouseButton::Left) && board.grid().is_open(cell_at(place)))
            .then(|| Edit::DropTreasure(cell_at(place)))
    };
    if let Some(edit) = edit.filter(|_| may_edit && over.is_none_or(|over| over.reason == Reason::NoTreasure)) {
        requests.0.push(edit);
        // Edits are made by a tick, so a paused or finished hunt gets one.
        session.steps = u32::from(session.is_paused);
        commands.remove_resource::<GameOver>();
    }
}

fn obey(
    mut asked: MessageReader<Command>,
    (game, seats): (Res<Game>, Res<Seats>),
    (mut session, mut lens, mut notice): (ResMut<Session>, ResMut<Lens>, ResMut<Notice>),
    searches: Query<&LastSearch>,
    mut commands: Commands,
) {
    for &command in asked.read() {
        // Whoever is at the keys does not want the window to close on them.
        session.staging.close_after = session.staging.close_after.filter(|_| session.since_end.is_none());
        match command {
            Command::Pause => session.is_paused = !session.is_paused || session.staging.single_step,
            Command::Step => (session.is_paused, session.steps) = (true, session.steps + 1),
            Command::Slower => session.speed = session.speed.saturating_sub(1),
            Command::Faster => session.speed = (session.speed + 1).min(SPEEDS.len() - 1),
            Command::Routes => session.shows_routes ^= true,
            Command::Footprints => session.shows_footprints ^= true,
            Command::Analysed => session.shows_analysed ^= true,
            Command::NextAgent => session.chosen = (session.chosen + 1) % (seats.len() as u32).max(1),
            Command::Pick(seat) => session.chosen = seat as u32,
            Command::Follow if lens.framing == Framing::Follow => lens.framing = Framing::Free,
            Command::Follow => (lens.framing, lens.zoom) = (Framing::Follow, lens.zoom.max(48.0)),
            Command::Seek(seconds) => commands.queue(move |world: &mut World| {
                let game = world.resource::<Game>();
                session::seek(
                    world,
                    game.tick.saturating_add_signed(i32::from(seconds) * game.level().settings.pace as i32),
                );
            }),
            Command::Lab => match seats.get(session.chosen as usize).and_then(|&agent| searches.get(agent).ok()) {
                Some(search) => {
                    let (search, name) = (search.clone(), game.opening.seats[session.chosen as usize].name.clone());
                    commands.queue(move |world: &mut World| lab::open_search(world, &name, &search));
                }
                None => notice.tell("This agent has not searched yet. Tab picks another."),
            },
            _ => {}
        }
    }
}
