//! The movement system: a path gives an intent, an intent becomes an order, and an order starts a step.

use bevy::prelude::*;
use rand::seq::SliceRandom;

use super::{
    Action, Agent, CurrentStep, Fallen, Intent, Keys, Order, Path, Position, RestSchedule, Seats, TickRecord, is_live,
};
use crate::{
    grid::Dir,
    sim::{
        board::{Board, FixtureIndex},
        game::{Game, in_dungeon},
        random::RandomStream,
        tick::{Phase, Tick},
    },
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
    let may_act = game.config.may_act(game.tick);
    for (agent, step, mut intent) in &mut agents {
        let action = std::mem::take(&mut intent.0);
        if may_act && action != Action::Wait && !step.is_under_way() {
            record.orders.push(Order { seat: agent.seat, action });
        }
    }
    record.orders.sort_by_key(|order| order.seat);
}

/// Agents block each other in the dungeon, so no seat may always go first.
fn shuffle_orders(game: Res<Game>, mut record: ResMut<TickRecord>) {
    if record.orders.len() > 1 {
        record.orders.shuffle(&mut game.config.rng(RandomStream::MoveOrder { tick: game.tick }));
    }
}

pub(in crate::sim) fn start_steps(
    (game, seats, record): (Res<Game>, Res<Seats>, Res<TickRecord>),
    (board, fixtures): (Res<Board>, Res<FixtureIndex>),
    mut agents: Query<(&Position, &mut CurrentStep, &Keys), Without<Fallen>>,
) {
    let grid = board.grid();
    if game.is_crowded() {
        // Reading a crowd's cells in one tight loop fetches them from memory together, not one by one below.
        std::hint::black_box(agents.iter().filter(|(position, ..)| grid.can_step(position.0, Dir::Up)).count());
    }

    for order in &record.orders {
        if let Action::Move(dir) = order.action
            && let Some(agent) = seats.agent(order.seat)
            && let Ok((&Position(at), mut step, keys)) = agents.get_mut(agent)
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
