//! Flames last one tick. They hurt agents, damage blocks, and set off other bombs.

use bevy::prelude::*;

use crate::{
    grid::CellPos,
    sim::{
        agents::{Agent, Fallen, Fighter, Path, Position, Score, Seats},
        board::{Bomb, Breakable, Flame, Wall},
        events::{BombTarget, GameEvent},
        game::Dungeon,
        navigation::Stuck,
    },
};

pub(super) fn burn(
    mut commands: Commands,
    (dungeon, seats): (Res<Dungeon>, Res<Seats>),
    flames: Populated<&Flame>,
    mut fighters: Query<(Entity, &Agent, &Position, &mut Fighter), Without<Fallen>>,
    (mut blocks, mut bombs): (Query<(&Wall, &mut Breakable)>, Query<&mut Bomb>),
    mut scores: Query<&mut Score>,
    mut events: MessageWriter<GameEvent>,
) {
    let mut flames: Vec<_> = flames.iter().collect();
    flames.sort_by_key(|flame| (flame.at.reading_order(), flame.bomb_laid));
    let flames_on = |at: CellPos| {
        let first = flames.partition_point(|flame| flame.at.reading_order() < at.reading_order());
        flames[first..].iter().take_while(move |flame| flame.at == at)
    };
    let mut rewards = Vec::new();

    for (entity, agent, &Position(at), mut fighter) in &mut fighters {
        for flame in flames_on(at) {
            fighter.hp -= 1;
            events.write(GameEvent::AgentHurt { seat: agent.seat, at, by: flame.owner });
            if flame.owner != agent.seat {
                rewards.push((flame, dungeon.hurt_points, BombTarget::Player));
            }
        }
        if fighter.hp <= 0 {
            commands.entity(entity).insert(Fallen).remove::<(Path, Stuck)>();
        }
    }

    for (wall, mut block) in &mut blocks {
        for flame in wall.block().into_iter().flat_map(flames_on) {
            block.hits_left = block.hits_left.saturating_sub(1);
            if block.hits_left == 0 {
                rewards.push((flame, block.points, if block.is_ore { BombTarget::Ore } else { BombTarget::SoftBlock }));
            }
        }
    }

    for mut bomb in &mut bombs {
        if flames_on(bomb.at).next().is_some() {
            bomb.fuse = 0;
        }
    }

    for (flame, points, target) in rewards {
        if let Some(Ok(mut score)) = seats.agent(flame.owner).map(|owner| scores.get_mut(owner)) {
            score.add(points);
            events.write(GameEvent::BombScored { seat: flame.owner, at: flame.at, points, target });
        }
    }
}

pub(super) fn put_out_flames(mut commands: Commands, flames: Query<Entity, With<Flame>>) {
    for flame in &flames {
        commands.entity(flame).despawn();
    }
}
