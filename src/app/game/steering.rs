//! Gives people's keys, buttons and clicks to their agents.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Cue, Session,
    aiming::{Preview, Trowel, preview},
    controls::Click,
    is_in_front,
};
use crate::{
    app::{
        Frame, Menu,
        input::{Held, Steer},
        saves::Control,
        ui::Command,
    },
    grid::Dir,
    level::moves::{Move, Moves},
    sim::{Game, GameOver, person::Person},
};

pub(super) fn plugin(app: &mut App) {
    let can_play = is_in_front.and_then(in_state(Menu::Closed));
    app.add_systems(Update, (steer, hold).run_if(can_play).in_set(Frame::Input));
    app.add_systems(Update, point.after(preview).run_if(is_in_front).in_set(Frame::Move));
}

/// A player who is alone can use either set of keys.
fn is_theirs(set: usize, person: &Person, session: &Session) -> bool {
    session.people() == 1 || usize::from(person.index) == set
}

fn is_heard(session: &Session) -> bool {
    !session.is_paused || session.staging.single_step
}

fn steer(
    mut steers: MessageReader<Steer>,
    (game, mut session): (Res<Game>, ResMut<Session>),
    mut trowel: Trowel,
    mut people: Query<(Entity, &mut Person)>,
    mut commands: Commands,
) {
    let (settings, is_turn_based) = (&game.level().settings, session.is_turn_based());
    for &Steer { set, control, is_repeat } in steers.read() {
        let own = people.iter_mut().find(|(_, person)| is_theirs(set, person, &session));
        let Some((entity, mut person)) = own.filter(|_| is_heard(&session)) else { continue };
        let is_aiming = trowel.aiming.mason == Some(entity);
        trowel.aiming.follows_mouse = false;
        let next = match (control, control.dir()) {
            (_, Some(dir)) if is_aiming => {
                trowel.nudge(dir);
                None
            }
            (Control::Wall | Control::Bomb, _) if is_repeat => None,
            (Control::Wall | Control::Bomb, _) if is_aiming => trowel.raise_aimed(),
            _ if is_aiming => {
                trowel.aiming.mason = None;
                None
            }
            (Control::Undo, _) => {
                commands.write_message(Command::Undo);
                None
            }
            // A held key walks on in real time by `hold`, and otherwise must not run ahead of the eye.
            _ if is_repeat && (!is_turn_based || person.has_move(|_| true)) => None,
            (_, Some(dir)) => Some(Move::Step(dir)),
            (Control::Wall, _) if settings.walls.is_some() => {
                trowel.take_up(entity);
                None
            }
            (Control::Wall | Control::Bomb, _) if settings.dungeon.is_some() => Some(Move::Bomb),
            (Control::Wait | Control::Bomb, _) if is_turn_based => Some(Move::Wait),
            _ => None,
        };
        if let Some(next) = next {
            person.press(next);
            session.countdown = Duration::ZERO;
        }
    }
}

fn hold(held: Res<Held>, session: Res<Session>, mut people: Query<&mut Person>) {
    for mut person in people.iter_mut().filter(|_| !session.is_turn_based()) {
        for dir in Dir::ALL {
            let is_down = (0..2).any(|set| is_theirs(set, &person, &session) && held.0[set][dir as usize].is_some());
            person.hold(dir, is_down);
        }
    }
}

/// The mouse, and the commands for a wall, belong to whoever is aiming or else to the first player.
fn point(
    (mut clicks, mut asked): (MessageReader<Click>, MessageReader<Command>),
    (mut session, preview, over): (ResMut<Session>, Res<Preview>, Option<Res<GameOver>>),
    mut trowel: Trowel,
    mut people: Query<(Entity, &mut Person)>,
    mut commands: Commands,
) {
    let (click, asked) = (clicks.read().last(), asked.read().last());
    let mason = trowel.aiming.mason;
    let own = people.iter_mut().find(|(entity, person)| mason.map_or(person.index == 0, |mason| mason == *entity));
    let Some((entity, mut person)) = own.filter(|_| is_heard(&session) && over.is_none()) else { return };
    let wall = match (click, asked) {
        (Some(click), _) if click.is_right || mason.is_some() => trowel.raise(entity, click.cell),
        (Some(click), _) if preview.walk.as_ref().is_some_and(|walk| walk.cells.last() == Some(&click.cell)) => {
            person.orders = Moves::repeat(Move::WalkTo(click.cell), 1);
            session.countdown = Duration::ZERO;
            None
        }
        (Some(_), _) => return commands.trigger(Cue::Refused),
        (_, Some(Command::Wall)) if mason.is_some() => trowel.raise_aimed(),
        (_, Some(Command::Wall)) => return trowel.take_up(entity),
        (_, Some(Command::CancelWall)) => return trowel.aiming.mason = None,
        _ => None,
    };
    if let Some(wall) = wall {
        person.press(wall);
        session.countdown = Duration::ZERO;
    }
}
