//! Applies the fixtures that agents have just entered. What each kind does is in `grid::fixtures`.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::sim::{
    agents::{Agent, CurrentStep, Keys, Path, Player, Position, movement},
    board::{Board, FixtureIndex, MapChanged, PlacedFixture},
    events::GameEvent,
    game::Game,
    navigation::BarsFlippedByRival,
    tick::{Phase, Tick},
};

pub(super) fn plugin(app: &mut App) {
    let activate = activate_fixtures.run_if(any_with_component::<PlacedFixture>);
    app.add_systems(Tick, activate.after(movement::advance_steps).in_set(Phase::Move));
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Arrival {
    agent: &'static Agent,
    step: &'static CurrentStep,
    position: &'static mut Position,
    keys: &'static mut Keys,
    path: Option<&'static mut Path>,
    is_player: Has<Player>,
}

/// Runs once everyone has moved, so that nobody's step depends on who went first.
fn activate_fixtures(
    mut commands: Commands,
    (game, board): (Res<Game>, Res<Board>),
    (mut fixtures, mut flipped_by_rival): (ResMut<FixtureIndex>, ResMut<BarsFlippedByRival>),
    mut agents: Query<Arrival>,
    placed: Query<(Entity, &PlacedFixture)>,
    mut events: MessageWriter<GameEvent>,
) {
    let is_on_fixture = |arrival: &ArrivalItem| fixtures.get(arrival.position.0).is_some();
    let mut arrivals: Vec<_> = agents.iter_mut().filter(|it| it.step.has_just_ended && is_on_fixture(it)).collect();
    arrivals.sort_by_key(|arrival| (arrival.position.0.reading_order(), arrival.agent.seat));

    for mut on_one_cell in arrivals.chunk_by_mut(|a, b| a.position.0 == b.position.0) {
        let at = on_one_cell[0].position.0;
        if fixtures.get(at).is_some_and(|fixture| fixture.is_picked_up()) {
            let winner = game.break_tie(at, on_one_cell.len());
            on_one_cell = &mut on_one_cell[winner..=winner];
            for (entity, _) in placed.iter().filter(|(_, fixture)| fixture.at == at) {
                commands.entity(entity).despawn();
            }
            events.write(GameEvent::KeyTaken { seat: on_one_cell[0].agent.seat, at });
        }

        for arrival in on_one_cell {
            let seat = arrival.agent.seat;
            let (landing, state) = fixtures.enter(board.grid(), at, fixtures.state_with(arrival.keys.0));
            arrival.keys.set_if_neq(Keys(state.keys));

            if state.flipped != fixtures.bars_flipped {
                fixtures.bars_flipped = state.flipped;
                flipped_by_rival.0 |= !arrival.is_player;
                commands.trigger(MapChanged);
                events.write(GameEvent::BarsFlipped { seat, at });
            }

            if landing != at {
                arrival.position.0 = landing;
                if let Some(path) = &mut arrival.path {
                    path.arrive_at(landing);
                }
                events.write(GameEvent::Teleported { seat, from: at, to: landing });
            }
        }
    }
}
