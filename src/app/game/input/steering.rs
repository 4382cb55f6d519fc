//! Gives a player's controls and clicks to their agent.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::{Fire, TriggerState};

use super::{
    aim_preview::AimPreview,
    aiming::{AimCursor, AimOrRaiseWall, CancelAiming, RaiseWall},
    mouse::PlayerClick,
    player_controls::{BoundControl, UseControl},
};
use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            phase::{GamePhase, Resume},
            player_moves::InputBuffer,
            undo::Undo,
        },
        saves::preferences::PlayerControl,
        ui::{bindings::PressKind, sound::PlaySound},
    },
    grid::Dir,
    launch::WindowOptions,
    level::moves::Move,
    sim::{GameOver, agents::Player},
};

pub fn plugin(app: &mut App) {
    app.add_observer(use_control.run_if(accepts_moves)).add_observer(walk_or_build_on_click.run_if(accepts_moves));
    app.add_observer(make_move.run_if(accepts_moves));
    app.add_systems(RunFixedMainLoop, hold_directions.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop));
}

/// Under `--single_step` a game is always paused, and a move waits for the next tick.
pub fn accepts_moves(phase: Option<Res<State<GamePhase>>>, options: Res<WindowOptions>) -> bool {
    phase.is_some_and(|phase| **phase != GamePhase::Paused || options.single_step)
}

fn use_control(
    fire: On<Fire<UseControl>>,
    controls: Query<&BoundControl>,
    (current, over): (CurrentGame, Option<Res<GameOver>>),
    mut aim: ResMut<AimCursor>,
    mut time: Resume,
    mut players: Query<(Entity, &Player, &mut InputBuffer)>,
    mut commands: Commands,
) {
    let (Some(kind), Ok(&BoundControl { set, control })) = (PressKind::of(&fire), controls.get(fire.action)) else {
        return;
    };
    let own = players.iter_mut().find(|(_, player, _)| set.belongs_to(player, current.players()));
    let Some((entity, _, mut buffer)) = own else { return };
    let (settings, is_repeat) = (&current.game.level().settings, kind == PressKind::Repeat);
    aim.follows_mouse = false;
    if is_repeat && matches!(control, PlayerControl::Wall | PlayerControl::Bomb) {
        return;
    }

    if aim.player == Some(entity) {
        return match (control, control.dir()) {
            (_, Some(dir)) => aim.nudge(dir, current.game.level().size()),
            (PlayerControl::Wall | PlayerControl::Bomb, _) => commands.trigger(AimOrRaiseWall(Some(entity))),
            _ => commands.trigger(CancelAiming),
        };
    }
    if control == PlayerControl::Undo {
        return commands.trigger(Undo);
    }
    // In real time a held key walks on by itself. Turn by turn it must not run ahead of the eye.
    if over.is_some() || (is_repeat && (!current.is_turn_based() || buffer.has_move())) {
        return;
    }

    let next = match (control, control.dir()) {
        (_, Some(dir)) => Move::Step(dir),
        (PlayerControl::Wall, _) if settings.walls.is_some() => return commands.trigger(AimOrRaiseWall(Some(entity))),
        (PlayerControl::Wall | PlayerControl::Bomb, _) if settings.dungeon.is_some() => Move::Bomb,
        (PlayerControl::Wait | PlayerControl::Bomb, _) if current.is_turn_based() => Move::Wait,
        _ => return,
    };
    buffer.press(next);
    if aim.player.is_none() {
        time.skip_countdown();
    }
}

/// A move that a button on the screen makes for the first player.
#[derive(Event, Clone, Copy, Debug)]
pub struct MakeMove(pub Move);

fn make_move(make: On<MakeMove>, mut time: Resume, mut players: Query<(&Player, &mut InputBuffer)>) {
    if let Some((_, mut buffer)) = players.iter_mut().find(|(player, _)| player.index == 0) {
        buffer.press(make.0);
        time.skip_countdown();
    }
}

fn hold_directions(
    current: If<CurrentGame>,
    controls: Query<(&BoundControl, &TriggerState)>,
    mut players: Query<(&Player, &mut InputBuffer)>,
) {
    for (player, mut buffer) in players.iter_mut().filter(|_| !current.is_turn_based()) {
        for dir in Dir::ALL {
            let is_down = controls.iter().any(|(bound, state)| {
                bound.control.dir() == Some(dir)
                    && bound.set.belongs_to(player, current.players())
                    && *state != TriggerState::None
            });
            buffer.set_held(dir, is_down);
        }
    }
}

fn walk_or_build_on_click(
    click: On<PlayerClick>,
    (aim, preview, over): (Res<AimCursor>, Res<AimPreview>, Option<Res<GameOver>>),
    mut time: Resume,
    mut players: Query<(Entity, &Player, &mut InputBuffer)>,
    mut commands: Commands,
) {
    let own = players.iter_mut().find(|(entity, player, _)| aim.belongs_to(*entity, player));
    let (Some((player, _, mut buffer)), None) = (own, over) else { return };

    if click.is_right || aim.player.is_some() {
        commands.trigger(RaiseWall { player, at: click.cell });
    } else if preview.walk.as_ref().is_some_and(|walk| walk.cells.last() == Some(&click.cell)) {
        buffer.walk_to(click.cell);
        time.skip_countdown();
    } else {
        commands.trigger(PlaySound::Deny);
    }
}
