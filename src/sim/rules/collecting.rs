//! An agent that stands on treasure collects it. Of several, chance picks one.

use bevy::prelude::*;

use crate::sim::{
    agents::{Agent, Fallen, Position, Score},
    board::TreasureIndex,
    events::GameEvent,
    game::Game,
    game_state::AddGameState,
    tick::{Phase, Tick},
};

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<TreasuresCollected>().add_systems(Tick, collect_treasure.in_set(Phase::Collect));
}

/// How many treasures have been collected in this game.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct TreasuresCollected(pub u64);

pub(super) fn collect_treasure(
    mut commands: Commands,
    (game, index): (Res<Game>, Res<TreasureIndex>),
    mut collected: ResMut<TreasuresCollected>,
    mut agents: Query<(&Agent, &Position, &mut Score), Without<Fallen>>,
    mut events: MessageWriter<GameEvent>,
) {
    let mut on_treasure: Vec<_> = agents.iter_mut().filter(|(_, position, _)| index.has(position.0)).collect();
    on_treasure.sort_by_key(|(agent, position, _)| (position.0.reading_order(), agent.seat));

    for on_one_cell in on_treasure.chunk_by_mut(|(_, a, _), (_, b, _)| a == b) {
        let (_, &Position(at), _) = on_one_cell[0];
        let (winner, _, score) = &mut on_one_cell[game.break_tie(at, on_one_cell.len())];
        for (entity, treasure) in index.on(at) {
            score.add(treasure.value);
            collected.0 += 1;
            commands.entity(entity).despawn();
            events.write(GameEvent::TreasureCollected { seat: winner.seat, at, value: treasure.value });
        }
    }
}
