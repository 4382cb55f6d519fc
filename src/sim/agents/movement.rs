//! The movement system: a path gives an intent, an intent becomes an order, and an order starts a step.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{
    Action, Agent, CurrentStep, Fallen, Intent, Keys, Order, Path, Position, RestSchedule, Seats, TickRecord, is_live,
};
use crate::sim::{
    board::{Board, FixtureIndex},
    game::{Game, in_dungeon},
    random::RandomStream,
    tick::{Phase, Tick},
};

pub(super) fn plugin(app: &mut App) {
    let decide_orders = (collect_orders, shuffle_orders.run_if(in_dungeon)).chain().run_if(is_live);
    app.add_systems(Tick, cancel_steps_into_walls.in_set(Phase::Think));
    app.add_systems(Tick, (follow_paths, decide_orders, start_steps, advance_steps).chain().in_set(Phase::Move));
}

/// Runs before planning, so that a route never starts beyond a new wall.
pub(in crate::sim) fn cancel_steps_into_walls(
    board: Res<Board>,
    mut agents: Query<(&Position, &mut CurrentStep, Has<Fallen>)>,
) {
    for (position, mut step, is_fallen) in &mut agents {
        if step.dir.is_some_and(|dir| is_fallen || !board.grid().can_step(position.0, dir)) {
            *step = CurrentStep::default();
        }
    }
}

pub(in crate::sim) fn follow_paths(
    mut agents: Query<(&Position, &CurrentStep, &mut Path, &mut Intent, Option<&mut RestSchedule>)>,
) {
    for (position, step, mut path, mut intent, rests) in &mut agents {
        if path.delay > 0 {
            path.delay -= 1;
        } else if !step.is_under_way()
            && let Some(dir) = path.next_cell().and_then(|next| position.0.dir_to(next))
        {
            let is_resting = rests.is_some_and(|mut rests| rests.takes_rest());
            intent.0 = if is_resting { Action::Wait } else { Action::Move(dir) };
        }
    }
}

pub(in crate::sim) fn collect_orders(
    game: Res<Game>,
    mut record: ResMut<TickRecord>,
    mut agents: Query<(&Agent, &CurrentStep, &mut Intent), Without<Fallen>>,
) {
    // A table by seat puts a crowd in order far more quickly than a sort.
    let mut actions = vec![Action::Wait; game.config.seats.len()];
    for (agent, step, mut intent) in &mut agents {
        let action = std::mem::take(&mut intent.0);
        if !step.is_under_way() {
            actions[agent.seat as usize] = action;
        }
    }
    if game.config.may_act(game.tick) {
        let orders = (0..).zip(actions).map(|(seat, action)| Order { seat, action });
        record.orders.reserve(game.config.seats.len());
        record.orders.extend(orders.filter(|order| order.action != Action::Wait));
    }
}

/// Agents block each other in the dungeon, so no seat may always go first.
fn shuffle_orders(game: Res<Game>, mut record: ResMut<TickRecord>) {
    if record.orders.len() > 1 {
        record.orders.shuffle(&mut game.config.rng(RandomStream::MoveOrder { tick: game.tick }));
    }
}

pub(in crate::sim) fn start_steps(
    (seats, record): (Res<Seats>, Res<TickRecord>),
    (board, fixtures): (Res<Board>, Res<FixtureIndex>),
    mut agents: Query<(&Agent, &Position, &mut CurrentStep, &Keys), Without<Fallen>>,
) {
    // With the orders by seat, the agents can be gone through as they lie in memory.
    let mut dirs = vec![None; seats.len()];
    for order in &record.orders {
        if let (Action::Move(dir), Some(slot)) = (order.action, dirs.get_mut(order.seat as usize)) {
            slot.get_or_insert(dir);
        }
    }

    let grid = board.grid();
    grid.prefetch_exits(record.orders.len());
    for (agent, &Position(at), mut step, keys) in &mut agents {
        if let Some(dir) = dirs[agent.seat as usize]
            && !step.is_under_way()
            && fixtures.step(grid, at, fixtures.state_with(keys.0), dir).is_some()
        {
            let ticks = if grid.has_terrain() { grid.cost(at.step(dir)) } else { 1 };
            *step = CurrentStep { dir: Some(dir), ticks, ..default() };
        }
    }
}

pub(in crate::sim) fn advance_steps(mut agents: Query<(&mut Position, &mut CurrentStep, Option<&mut Path>)>) {
    for (mut position, mut step, path) in &mut agents {
        step.has_just_ended = false;
        let Some(dir) = step.dir else { continue };
        step.ticks_done += 1;
        if step.ticks_left() == 0 {
            position.0 = position.0.step(dir);
            *step = CurrentStep { has_just_ended: true, ..default() };
            if let Some(mut path) = path {
                path.arrive_at(position.0);
            }
        }
    }
}
