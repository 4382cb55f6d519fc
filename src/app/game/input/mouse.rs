//! The mouse on a game's board: zooming, panning, a player's clicks and a watcher's edits.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::aim_preview::update_preview;
use crate::{
    app::{
        game::flow::{current::CurrentGame, phase::PendingTicks, player_moves::PendingEdits},
        screens::{FrameSet, Menu, Screen},
        view::{
            agents::SmoothPosition,
            camera::{BoardCamera, ZOOM_STEP, cell_at, edge_at},
            options::SelectedAgent,
        },
    },
    grid::{CellPos, Dir},
    sim::{Agent, Board, GameOver, Wall, agents::Edit, game::EndReason},
};

/// A press that moves further than this, in UI units, is a drag and not a click.
const CLICK_SLOP: f32 = 6.0;
/// UI units a second.
const KEY_PAN_SPEED: f32 = 700.0;
/// A touchpad scrolls in pixels, and this many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<WallCursor>().add_observer(watcher_click);
    let can_use_board = || in_state(Screen::Game).and_then(in_state(Menu::Closed));
    app.add_systems(
        Update,
        (zoom_by_wheel, pan_by_keys, aim_wall_cursor).run_if(can_use_board()).in_set(FrameSet::Input),
    );
    // A player's click walks the route that the preview has just found for its cell.
    app.add_systems(Update, drag_or_click.run_if(can_use_board()).after(update_preview).in_set(FrameSet::React));
}

/// The wall that a watcher's right click would put up or take down.
#[derive(Resource, Debug, Default)]
pub struct WallCursor(pub Option<Wall>);

#[derive(Event, Clone, Copy, Debug)]
pub struct PlayerClick {
    pub cell: CellPos,
    pub is_right: bool,
}

#[derive(Event, Clone, Copy, Debug)]
struct WatcherClick {
    place: Vec2,
    button: MouseButton,
}

fn zoom_by_wheel(scroll: Res<AccumulatedMouseScroll>, mut camera: ResMut<BoardCamera>) {
    if let Some(place) = camera.hovered().filter(|_| scroll.delta.y != 0.0) {
        let notches = match scroll.unit {
            MouseScrollUnit::Line => scroll.delta.y,
            MouseScrollUnit::Pixel => scroll.delta.y / PIXELS_PER_NOTCH,
        };
        camera.zoom_by(ZOOM_STEP.powf(notches), place);
    }
}

/// For players these keys steer, and in a replay the arrows seek.
fn pan_by_keys(
    time: Res<Time>,
    keys: Res<ButtonInput<KeyCode>>,
    current: CurrentGame,
    mut camera: ResMut<BoardCamera>,
) {
    use KeyCode::*;

    let pans = [
        (Dir::Up, KeyW, ArrowUp),
        (Dir::Right, KeyD, ArrowRight),
        (Dir::Down, KeyS, ArrowDown),
        (Dir::Left, KeyA, ArrowLeft),
    ];
    for (dir, letter, arrow_key) in pans.into_iter().filter(|_| current.players() == 0) {
        if keys.pressed(letter) || (current.live().is_some() && keys.pressed(arrow_key)) {
            camera.pan(IVec2::from(dir.delta()).as_vec2() * -KEY_PAN_SPEED * time.delta_secs());
        }
    }
}

fn may_edit(current: &CurrentGame) -> bool {
    current.live().is_some() && current.players() == 0
}

/// In a maze of thin walls a click means the nearest edge, and otherwise a block. Shift swaps them.
fn aim_wall_cursor(
    (current, board): (CurrentGame, Res<Board>),
    (camera, keys): (Res<BoardCamera>, Res<ButtonInput<KeyCode>>),
    mut cursor: ResMut<WallCursor>,
    mut has_thin_walls: Local<bool>,
) {
    if board.is_added() {
        *has_thin_walls = current.game.level().map().has_walls();
    }
    let prefers_thin = *has_thin_walls != keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    cursor.0 = camera.hovered().filter(|_| may_edit(&current)).and_then(|place| {
        let (grid, cell, edge) = (board.grid(), cell_at(place), edge_at(place));
        if grid.is_open(cell) && (prefers_thin || grid.has_thin_wall(edge)) {
            grid.size().contains_edge(edge).then_some(Wall::Thin(edge))
        } else {
            grid.size().contains(cell).then_some(Wall::Block(cell))
        }
    });
}

/// A button that went down on the board, and is still down.
struct MousePress {
    last_seen: Vec2,
    is_drag: bool,
}

fn drag_or_click(
    buttons: Res<ButtonInput<MouseButton>>,
    current: CurrentGame,
    mut camera: ResMut<BoardCamera>,
    mut press: Local<Option<MousePress>>,
    mut commands: Commands,
) {
    if buttons.get_just_pressed().next().is_some() {
        let on_board = camera.cursor.filter(|_| camera.hovered().is_some());
        *press = on_board.map(|last_seen| MousePress { last_seen, is_drag: false });
    }
    if let (Some(press), Some(now)) = (&mut *press, camera.cursor)
        && (press.is_drag || press.last_seen.distance(now) > CLICK_SLOP)
    {
        camera.pan(now - press.last_seen);
        *press = MousePress { last_seen: now, is_drag: true };
    }

    let released = press.take_if(|_| buttons.get_pressed().next().is_none());
    if released.is_some_and(|press| !press.is_drag)
        && let (Some(place), Some(&button)) = (camera.hovered(), buttons.get_just_released().next())
    {
        if current.players() > 0 {
            commands.trigger(PlayerClick { cell: cell_at(place), is_right: button == MouseButton::Right });
        } else {
            commands.trigger(WatcherClick { place, button });
        }
    }
}

fn watcher_click(
    click: On<WatcherClick>,
    (current, board, over): (CurrentGame, Res<Board>, Option<Res<GameOver>>),
    (camera, cursor): (Res<BoardCamera>, Res<WallCursor>),
    agents: Query<(&Agent, &SmoothPosition)>,
    (mut selected, mut edits, mut pending): (ResMut<SelectedAgent>, ResMut<PendingEdits>, ResMut<PendingTicks>),
) {
    let reach = (8.0 / camera.zoom).max(0.45);
    let clicked_agent = agents.iter().find(|(_, smooth)| smooth.now.distance(click.place) < reach);
    let cell = cell_at(click.place);
    let edit = match (click.button, clicked_agent) {
        (MouseButton::Right, _) => cursor.0.map(Edit::ToggleWall),
        (_, Some((agent, _))) => return selected.0 = agent.seat,
        (MouseButton::Left, None) if board.grid().is_open(cell) => Some(Edit::DropTreasure(cell)),
        _ => None,
    };

    let can_go_on = over.is_none_or(|over| over.reason == EndReason::NoTreasure);
    if let Some(edit) = edit.filter(|_| may_edit(&current) && can_go_on) {
        edits.0.push(edit);
        // Edits are made by a tick, so a paused hunt gets one.
        pending.0 = 1;
    }
}
