//! The player's cursor on the board, and aiming a temporary wall with it.

use bevy::prelude::*;

use super::{player_controls::ControlSet, steering::accepts_moves};
use crate::{
    app::{
        game::flow::{
            hints::AskForHint,
            phase::{GamePhase, Resume},
            player_moves::InputBuffer,
            start::GameStarted,
        },
        notice::Notice,
        screens::{FrameSet, Menu},
        ui::sound::PlaySound,
        view::camera::{BoardCamera, cell_at},
    },
    grid::{CellPos, Dir, Size},
    language::tr,
    level::moves::Move,
    sim::{
        GameOver, Path, Position,
        agents::Player,
        rules::temporary_walls::{WallError, WallRules},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<AimCursor>();
    app.add_observer(aim_or_raise_wall.run_if(accepts_moves)).add_observer(raise_wall).add_observer(cancel_aiming);
    app.add_systems(OnExit(GamePhase::Aiming), |mut aim: ResMut<AimCursor>| aim.player = None);
    app.add_systems(OnEnter(Menu::Pause), |mut commands: Commands| commands.trigger(CancelAiming));
    app.add_observer(put_cursor_away::<AskForHint>).add_observer(put_cursor_away::<GameStarted>);
    app.add_systems(Update, follow_mouse.in_set(FrameSet::React));
}

#[derive(Resource, Debug, Default)]
pub struct AimCursor {
    /// Whoever is aiming a wall.
    pub player: Option<Entity>,
    pub at: Option<CellPos>,
    /// Whether the mouse has moved since a key was last pressed.
    pub follows_mouse: bool,
    /// The cell that was last tapped since aiming began.
    pub tapped: Option<CellPos>,
    /// The cell that a finger has asked about. With no mouse to point, it stays until the next move.
    pub pinned: Option<CellPos>,
}

impl AimCursor {
    /// The cursor and the mouse belong to whoever is aiming, or else to the first player.
    pub fn belongs_to(&self, entity: Entity, player: &Player) -> bool {
        self.player.map_or(player.index == 0, |aiming| aiming == entity)
    }

    pub fn nudge(&mut self, dir: Dir, board: Size) {
        if let Some(next) = self.at.map(|at| at.step(dir)).filter(|&next| board.contains(next)) {
            self.at = Some(next);
        }
    }
}

/// Starts to aim a wall, or raises the one that is aimed. With no player it is for whoever has the cursor.
#[derive(Event, Clone, Copy, Debug)]
pub struct AimOrRaiseWall(pub Option<Entity>);

#[derive(Event, Clone, Copy, Debug)]
pub struct RaiseWall {
    pub player: Entity,
    pub at: CellPos,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct CancelAiming;

fn aim_or_raise_wall(
    event: On<AimOrRaiseWall>,
    (rules, over): (WallRules, Option<Res<GameOver>>),
    players: Query<(Entity, &Player, &Position)>,
    paths: Query<&Path>,
    (mut aim, mut next_phase): (ResMut<AimCursor>, ResMut<NextState<GamePhase>>),
    mut commands: Commands,
) {
    let is_meant = |entity, player: &Player| event.0.map_or(aim.belongs_to(entity, player), |meant| meant == entity);
    let own = players.iter().find(|(entity, player, _)| is_meant(*entity, player));
    let (Some((player, _, &Position(here))), None) = (own, over) else { return };

    if let Some(at) = aim.at.filter(|_| aim.player == Some(player)) {
        return commands.trigger(RaiseWall { player, at });
    }
    if matches!(rules.check(player, here), Err(WallError::NoneLeft)) {
        return commands.run_system_cached_with(refuse_wall, WallError::NoneLeft);
    }

    // The cursor starts in front of the rival who is closest to a treasure.
    let mut paths: Vec<_> = paths.iter().collect();
    paths.sort_by_key(|path| path.len());
    let in_front = paths.into_iter().flat_map(Path::ahead).find(|&cell| rules.check(player, cell).is_ok());
    *aim = AimCursor { player: Some(player), at: in_front.or(Some(here)), ..default() };
    next_phase.set(GamePhase::Aiming);
}

fn raise_wall(
    raise: On<RaiseWall>,
    rules: WallRules,
    mut buffers: Query<&mut InputBuffer>,
    mut time: Resume,
    mut commands: Commands,
) -> Result {
    match rules.check(raise.player, raise.at) {
        Ok(_) => {
            buffers.get_mut(raise.player)?.press(Move::Wall(raise.at));
            time.skip_countdown();
            commands.trigger(CancelAiming);
        }
        Err(why) => commands.run_system_cached_with(refuse_wall, why),
    }
    Ok(())
}

fn refuse_wall(In(why): In<WallError>, mut notice: ResMut<Notice>, mut commands: Commands) {
    notice.tell(tr!("controls-wall-refused", why = why.to_string()));
    commands.trigger(PlaySound::Deny);
}

fn cancel_aiming(_: On<CancelAiming>, mut aim: ResMut<AimCursor>, mut time: Resume) {
    if aim.player.take().is_some() {
        time.resume();
    }
}

/// What is said of the cursor's cell would take the place of a hint, or of a new level's text.
fn put_cursor_away<E: Event>(_: On<E>, mut aim: ResMut<AimCursor>) {
    aim.follows_mouse = false;
    aim.pinned = None;
}

pub fn follow_mouse(
    (camera, buttons): (Res<BoardCamera>, Res<ButtonInput<MouseButton>>),
    control_sets: Query<&ControlSet>,
    over: Option<Res<GameOver>>,
    mut aim: ResMut<AimCursor>,
    mut last_cursor: Local<Option<Vec2>>,
) {
    let has_moved = std::mem::replace(&mut *last_cursor, camera.cursor) != camera.cursor;
    let is_someone_playing = !control_sets.is_empty() && over.is_none();
    if !is_someone_playing {
        aim.at = None;
        aim.follows_mouse = false;
        return;
    }

    aim.follows_mouse |= has_moved || buttons.get_just_released().next().is_some();
    match camera.hovered().filter(|_| aim.follows_mouse) {
        Some(place) => aim.at = Some(cell_at(place)),
        None if aim.player.is_none() => aim.at = aim.pinned,
        None => {}
    }
}
