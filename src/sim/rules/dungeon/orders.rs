//! In the dungeon, agents and bombs are in each other's way, so the order of a tick's orders matters.

use bevy::{platform::collections::HashSet, prelude::*};

use crate::{
    grid::WalkerState,
    sim::{
        agents::{Action, CurrentStep, Fallen, Fighter, Order, Position, Seats, TickRecord},
        board::{Bomb, LayingOrder},
        events::GameEvent,
        game::Dungeon,
        navigation::NavigationMap,
    },
};

/// Goes through the orders one by one. It lays the bombs, and cancels each new step into a cell that is taken.
pub(super) fn block_steps_and_lay_bombs(
    mut commands: Commands,
    (dungeon, seats, record): (Res<Dungeon>, Res<Seats>, Res<TickRecord>),
    map: NavigationMap,
    mut agents: Query<(&Position, &mut CurrentStep, &mut Fighter, Has<Fallen>)>,
    mut events: MessageWriter<GameEvent>,
) {
    if record.orders.is_empty() {
        return;
    }
    let mut bombs = map.actual().blocked.to_vec();
    // An agent in mud holds both the cell that it is leaving and the one that it is entering.
    let mut held = HashSet::new();
    for (position, step, ..) in &agents {
        held.insert(position.0);
        if !step.has_just_begun() {
            held.insert(step.destination(position));
        }
    }

    for &Order { seat, action } in &record.orders {
        let Some(Ok((position, mut step, mut fighter, false))) = seats.agent(seat).map(|it| agents.get_mut(it)) else {
            continue;
        };
        let at = position.0;
        match action {
            Action::Move(_) if step.has_just_begun() => {
                let (landing, _) =
                    map.fixtures.enter(map.board.grid(), step.destination(position), WalkerState::default());
                if bombs.contains(&landing) || !held.insert(landing) {
                    *step = CurrentStep::default();
                } else if step.ticks == 1 {
                    held.remove(&at);
                }
            }
            Action::Bomb if !step.is_under_way() && fighter.ammo > 0 && !bombs.contains(&at) => {
                fighter.ammo -= 1;
                let laid = LayingOrder { tick: record.tick, place_in_tick: bombs.len() };
                commands.spawn(Bomb { at, owner: seat, fuse: dungeon.fuse, laid });
                bombs.push(at);
                events.write(GameEvent::BombLaid { seat, at });
            }
            Action::Move(_) | Action::Bomb | Action::Wait => {}
        }
    }
}
