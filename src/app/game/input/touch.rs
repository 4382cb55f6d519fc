//! Fingers on a game's board: a tap walks or aims, a swipe steers, and a watcher's drag pans.

use bevy::prelude::*;

use super::{
    aim_preview::update_preview,
    aiming::{AimCursor, AimOrRaiseWall, follow_mouse},
    mouse::{PlayerClick, WatcherClick},
    steering::accepts_moves,
};
use crate::{
    app::{
        game::flow::{current::CurrentGame, phase::Resume, player_moves::InputBuffer, start::GameStarted},
        screens::{FrameSet, Menu, Screen},
        ui::touch::{Gesture, Gestures},
        view::camera::{BoardCamera, cell_at, cell_centre},
    },
    grid::{CellPos, Dir},
    sim::{Board, Game, Position, agents::Player},
};

/// How far a finger moves, in UI units, before it steers.
const SWIPE_LENGTH: f32 = 24.0;
/// A finger covers about this many UI units round the point that it touches.
const FINGER_RADIUS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<TapsBuildWalls>().add_observer(toggle_wall_taps);
    app.init_resource::<TapsOnlyLook>().add_observer(toggle_looking);
    app.add_observer(|_: On<GameStarted>, mut only_look: ResMut<TapsOnlyLook>| only_look.0 = false);
    let can_use_board = in_state(Screen::Game).and_then(in_state(Menu::Closed));
    let systems = (
        unpin.run_if(resource_exists_and_changed::<Game>).before(follow_mouse),
        (point_at_tap, steer_by_swipe.run_if(accepts_moves), pan_by_drag).after(follow_mouse).before(update_preview),
        // A tap walks the route that the preview has just found for its cell.
        act_on_tap.after(update_preview),
    );
    app.add_systems(Update, systems.run_if(can_use_board).in_set(FrameSet::React));
}

/// Whether a watcher's tap stands for a right click.
#[derive(Resource, Debug, Default)]
pub struct TapsBuildWalls(pub bool);

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleWallTaps;

fn toggle_wall_taps(_: On<ToggleWallTaps>, mut builds_walls: ResMut<TapsBuildWalls>) {
    builds_walls.0 = !builds_walls.0;
}

/// Whether a player's tap asks about a cell, and does not walk there.
#[derive(Resource, Debug, Default)]
pub struct TapsOnlyLook(pub bool);

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleLooking;

fn toggle_looking(_: On<ToggleLooking>, mut only_look: ResMut<TapsOnlyLook>, mut aim: ResMut<AimCursor>) {
    only_look.0 = !only_look.0;
    aim.pinned = None;
}

fn unpin(mut aim: ResMut<AimCursor>) {
    aim.pinned = None;
}

/// The place on the board that was tapped in this frame.
fn tapped_place(gestures: &Gestures, camera: &BoardCamera) -> Option<Vec2> {
    gestures.0.iter().rev().find_map(|&gesture| match gesture {
        Gesture::Tap(point) if camera.pane().contains(point) => Some(camera.to_board(point, camera.pane())),
        _ => None,
    })
}

/// On a phone a cell is smaller than a finger, so a tap on a wall means the nearest floor under that finger.
fn cell_meant(place: Vec2, camera: &BoardCamera, board: &Board) -> CellPos {
    let tapped = cell_at(place);
    let around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| tapped.offset(dx, dy)));
    let distance = |cell: &CellPos| cell_centre(*cell).distance(place);
    let in_reach =
        around.filter(|cell| board.grid().is_open(*cell) && distance(cell) < 0.71 + FINGER_RADIUS / camera.zoom);
    in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(tapped)
}

/// While a wall is aimed, the first tap on a cell shows the detours, and the second raises the wall.
/// In a puzzle, the first tap on a rival asks about it, and the second walks there.
fn point_at_tap(
    (gestures, camera, board): (Res<Gestures>, Res<BoardCamera>, Res<Board>),
    (current, only_look): (CurrentGame, Res<TapsOnlyLook>),
    rivals: Query<&Position, Without<Player>>,
    mut aim: ResMut<AimCursor>,
    mut commands: Commands,
) {
    let Some(place) = tapped_place(&gestures, &camera).filter(|_| current.players() > 0) else { return };
    let is_looking = only_look.0 && aim.player.is_none();
    let cell = if is_looking { cell_at(place) } else { cell_meant(place, &camera, &board) };
    let is_on_rival = current.is_turn_based() && rivals.iter().any(|position| position.0 == cell);
    aim.pinned = (is_looking || (is_on_rival && aim.pinned != Some(cell))).then_some(cell);
    aim.follows_mouse = false;
    aim.at = Some(cell);
    if aim.tapped.replace(cell) == Some(cell) && aim.player.is_some() {
        commands.trigger(AimOrRaiseWall(None));
    }
}

fn act_on_tap(
    (gestures, camera): (Res<Gestures>, Res<BoardCamera>),
    (current, aim, builds_walls): (CurrentGame, Res<AimCursor>, Res<TapsBuildWalls>),
    mut was_aiming: Local<bool>,
    mut commands: Commands,
) {
    let is_aiming = std::mem::replace(&mut *was_aiming, aim.player.is_some()) || aim.player.is_some();
    let Some(place) = tapped_place(&gestures, &camera) else { return };
    if current.players() == 0 {
        commands.trigger(WatcherClick {
            place,
            button: if builds_walls.0 { MouseButton::Right } else { MouseButton::Left },
        });
    } else if let Some(cell) = aim.at.filter(|_| !is_aiming && aim.pinned.is_none()) {
        commands.trigger(PlayerClick { cell, is_right: false });
    }
}

/// The finger that is steering.
#[derive(Clone, Copy, Debug, Default)]
struct Swipe {
    /// Where it was when it last steered, or came down.
    origin: Vec2,
    dir: Option<Dir>,
}

fn direction_of(movement: Vec2) -> Dir {
    match (movement.x.abs() > movement.y.abs(), movement.x > 0.0, movement.y > 0.0) {
        (true, true, _) => Dir::Right,
        (true, false, _) => Dir::Left,
        (false, _, true) => Dir::Down,
        (false, _, false) => Dir::Up,
    }
}

/// Turn by turn a swipe is one step. In a race it runs on to the next wall, but among bombs only until the finger lifts.
fn steer_by_swipe(
    (gestures, camera, current): (Res<Gestures>, Res<BoardCamera>, CurrentGame),
    mut aim: ResMut<AimCursor>,
    mut time: Resume,
    mut players: Query<(&Player, &mut InputBuffer)>,
    mut swipe: Local<Swipe>,
) {
    let first = players.iter_mut().find(|(player, _)| player.index == 0 && current.players() > 0);
    let Some((_, mut buffer)) = first else { return };
    for &gesture in &gestures.0 {
        match gesture {
            Gesture::Drag { start, from, to } if camera.pane().contains(start) => {
                if from == start {
                    *swipe = Swipe { origin: start, dir: None };
                }
                if swipe.origin.distance(to) < SWIPE_LENGTH {
                    continue;
                }
                let dir = direction_of(to - std::mem::replace(&mut swipe.origin, to));
                let is_new_direction = swipe.dir.replace(dir) != Some(dir);
                if aim.player.is_some() {
                    aim.nudge(dir, current.game.level().size());
                } else if is_new_direction {
                    buffer.swipe(dir, !current.is_turn_based());
                    time.skip_countdown();
                }
            }
            Gesture::DragEnd if current.game.config.dungeon().is_some() => buffer.stop_running(),
            _ => {}
        }
    }
}

fn pan_by_drag(gestures: Res<Gestures>, current: CurrentGame, mut camera: ResMut<BoardCamera>) {
    for &gesture in gestures.0.iter().filter(|_| current.players() == 0) {
        if let Gesture::Drag { start, from, to } = gesture
            && camera.pane().contains(start)
        {
            camera.pan(to - from);
        }
    }
}
