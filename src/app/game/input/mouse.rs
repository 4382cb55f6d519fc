//! The mouse on a game's board: zooming, panning, a player's clicks and a watcher's edits.

use bevy::{ecs::system::SystemParam, input::mouse::AccumulatedMouseScroll, prelude::*};

use super::aim_preview::update_preview;
use crate::{
    app::{
        game::flow::{current::CurrentGame, phase::PendingTicks, player_moves::PendingEdits, start::GameStarted},
        saves::preferences::keyboard::Keyboard,
        screens::{FrameSet, Menu, Screen},
        ui::scroll::wheel_notches,
        view::{
            agents::SmoothPosition,
            camera::{BoardCamera, ZOOM_STEP, cell_at, edge_at},
            options::SelectedAgent,
        },
    },
    grid::{CellPos, Dir},
    sim::{Agent, Board, Game, GameOver, Wall, agents::Edit, game::EndReason},
};

/// A press that moves further than this, in UI units, is a drag and not a click.
const CLICK_SLOP: f32 = 6.0;
/// UI units a second.
const KEY_PAN_SPEED: f32 = 700.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<WallCursor>()
        .init_resource::<HasThinWalls>()
        .add_observer(note_kind_of_walls)
        .add_observer(watcher_click);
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
pub struct WatcherClick {
    pub place: Vec2,
    pub button: MouseButton,
}

fn zoom_by_wheel(scroll: Res<AccumulatedMouseScroll>, mut camera: ResMut<BoardCamera>) {
    if let Some(place) = camera.hovered().filter(|_| scroll.delta.y != 0.0) {
        camera.zoom_by(ZOOM_STEP.powf(wheel_notches(&scroll)), place);
    }
}

/// The keys that lie where a US keyboard has W, D, S and A, in the order of [`Dir::ALL`].
pub fn pan_keys() -> [KeyCode; 4] {
    let keyboard = Keyboard::current();
    [KeyCode::KeyW, KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA].map(|position| keyboard.code_at(position))
}

/// For players these keys steer, and in a replay the arrows seek.
fn pan_by_keys(
    time: Res<Time>,
    keys: Res<ButtonInput<KeyCode>>,
    current: CurrentGame,
    screen: Res<State<Screen>>,
    mut camera: ResMut<BoardCamera>,
    mut is_key_stale: Local<bool>,
) {
    use KeyCode::*;
    // W opens watch mode from the title, and must not also pan it.
    *is_key_stale = (*is_key_stale || screen.is_changed()) && keys.get_pressed().len() > 0;
    if *is_key_stale {
        return;
    }

    let pans = Dir::ALL.into_iter().zip(pan_keys()).zip([ArrowUp, ArrowRight, ArrowDown, ArrowLeft]);
    for ((dir, letter), arrow_key) in pans.filter(|_| current.players() == 0) {
        if keys.pressed(letter) || (current.live().is_some() && keys.pressed(arrow_key)) {
            camera.pan(IVec2::from(dir.delta()).as_vec2() * -KEY_PAN_SPEED * time.delta_secs());
        }
    }
}

fn may_edit(current: &CurrentGame) -> bool {
    current.live().is_some() && current.players() == 0
}

#[derive(Resource, Debug, Default)]
struct HasThinWalls(bool);

fn note_kind_of_walls(_: On<GameStarted>, game: Res<Game>, mut has_thin_walls: ResMut<HasThinWalls>) {
    has_thin_walls.0 = game.level().map().has_walls();
}

#[derive(SystemParam)]
struct WallPicker<'w> {
    board: Res<'w, Board>,
    has_thin_walls: Res<'w, HasThinWalls>,
    keys: Res<'w, ButtonInput<KeyCode>>,
}

impl WallPicker<'_> {
    /// In a maze of thin walls a place means the nearest edge, and otherwise a block. Shift swaps them.
    fn wall_at(&self, place: Vec2) -> Option<Wall> {
        let prefers_thin = self.has_thin_walls.0 != self.keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
        let (grid, cell, edge) = (self.board.grid(), cell_at(place), edge_at(place));
        if grid.is_open(cell) && (prefers_thin || grid.has_thin_wall(edge)) {
            grid.size().contains_edge(edge).then_some(Wall::Thin(edge))
        } else {
            grid.size().contains(cell).then_some(Wall::Block(cell))
        }
    }
}

fn aim_wall_cursor(current: CurrentGame, camera: Res<BoardCamera>, picker: WallPicker, mut cursor: ResMut<WallCursor>) {
    cursor.0 = camera.hovered().filter(|_| may_edit(&current)).and_then(|place| picker.wall_at(place));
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
    (camera, picker): (Res<BoardCamera>, WallPicker),
    agents: Query<(&Agent, &SmoothPosition)>,
    (mut selected, mut edits, mut pending): (ResMut<SelectedAgent>, ResMut<PendingEdits>, ResMut<PendingTicks>),
) {
    let reach = (8.0 / camera.zoom).max(0.45);
    let clicked_agent = agents.iter().find(|(_, smooth)| smooth.now.distance(click.place) < reach);
    let cell = cell_at(click.place);
    let edit = match (click.button, clicked_agent) {
        (MouseButton::Right, _) => picker.wall_at(click.place).map(Edit::ToggleWall),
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
