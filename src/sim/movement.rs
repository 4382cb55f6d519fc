//! The movement system: intents become orders, and orders become steps.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{
    Action, Agent, Board, Game, Happening, Intent, Path, Phase, Position, Seats, Stride, Tick,
    dungeon::{Bomb, Fallen, Fighter},
    opening::Stream,
    turn::{Turn, is_live},
    works::{Keys, Works},
};
use crate::grid::Dir;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, turn_back_from_walls.in_set(Phase::Think));
    app.add_systems(Tick, (take_orders.run_if(is_live), obey_orders, advance_strides).chain().in_set(Phase::Act));
}

/// Makes an agent rest for a tick after so many steps.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Gait {
    pub steps: u32,
    pub walked: u32,
}

/// Runs before planning, so that a route never starts beyond a new wall.
pub(super) fn turn_back_from_walls(board: Res<Board>, mut agents: Query<(&Position, &mut Stride, Has<Fallen>)>) {
    for (position, mut stride, fallen) in &mut agents {
        if stride.dir.is_some_and(|dir| fallen || !board.grid().can_step(position.0, dir)) {
            *stride = Stride::default();
        }
    }
}

fn take_orders(
    game: Res<Game>,
    mut turn: ResMut<Turn>,
    mut agents: Query<(&Agent, &Stride, &mut Intent), Without<Fallen>>,
) {
    for (agent, stride, mut intent) in &mut agents {
        let action = std::mem::take(&mut intent.0);
        if action != Action::Wait && stride.dir.is_none() && game.opening.may_act(game.tick) {
            turn.orders.push((agent.seat, action));
        }
    }
    turn.orders.sort_by_key(|order| order.0);
    // Order matters only where agents block each other.
    if game.opening.dungeon().is_some() && turn.orders.len() > 1 {
        turn.orders.shuffle(&mut game.opening.dice(Stream::Order { tick: game.tick }));
    }
}

type Mover<'a> = (&'a Position, &'a mut Stride, &'a Keys, Option<&'a mut Fighter>, Has<Fallen>);

fn obey_orders(
    mut commands: Commands,
    (game, seats, turn): (Res<Game>, Res<Seats>, Res<Turn>),
    (board, works): (Res<Board>, Res<Works>),
    bombs: Query<&Bomb>,
    mut agents: Query<Mover>,
    mut happenings: MessageWriter<Happening>,
) {
    let rules = game.opening.dungeon();
    let mut mined: Vec<_> = bombs.iter().map(|bomb| bomb.at).collect();
    // Only looked up, never iterated. A wader holds both the cell it leaves and the one it enters.
    let mut held = bevy::platform::collections::HashSet::new();
    if rules.is_some() && !turn.orders.is_empty() {
        held.extend(agents.iter().flat_map(|(position, stride, ..)| [position.0, stride.destination(position)]));
    }
    // Read in one tight loop, a crowd's cells come from memory together and not one by one below.
    if game.is_crowded() {
        std::hint::black_box(agents.iter().filter(|(position, ..)| board.grid().can_step(position.0, Dir::Up)).count());
    }
    for &(seat, action) in &turn.orders {
        let Some(Ok((&Position(at), mut stride, &keys, fighter, false))) =
            seats.get(seat as usize).map(|&agent| agents.get_mut(agent))
        else {
            continue;
        };
        match (action, rules, fighter) {
            _ if stride.dir.is_some() => {}
            (Action::Move(dir), ..)
                if let Some((to, _)) = works.fixtures.step(board.grid(), at, works.gear(keys), dir) =>
            {
                let ticks = if board.grid().has_terrain() { board.grid().cost(at.step(dir)) } else { 1 };
                if rules.is_some() && (mined.contains(&to) || !held.insert(to)) {
                    continue;
                }
                if ticks == 1 {
                    held.remove(&at);
                }
                *stride = Stride { dir: Some(dir), ticks, ..default() };
            }
            (Action::Bomb, Some(rules), Some(mut fighter)) if fighter.ammo > 0 && !mined.contains(&at) => {
                fighter.ammo -= 1;
                commands.spawn(Bomb { at, owner: seat, fuse: rules.fuse, laid: (game.tick, mined.len()) });
                mined.push(at);
                happenings.write(Happening::BombLaid);
            }
            _ => {}
        }
    }
}

pub(super) fn advance_strides(mut agents: Query<(&mut Position, &mut Stride, Option<&mut Path>)>) {
    for (mut position, mut stride, path) in &mut agents {
        stride.has_arrived = false;
        let Some(dir) = stride.dir else { continue };
        stride.done += 1;
        if stride.ticks_left() == 0 {
            position.0 = position.0.step(dir);
            *stride = Stride { has_arrived: true, ..default() };
            if let Some(mut path) = path {
                path.reach(position.0);
            }
        }
    }
}
