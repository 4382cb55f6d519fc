//! A bomb's fuse, its blast, and its end.

use bevy::prelude::*;

use super::AmmoDrops;
use crate::{
    grid::{CellPos, Dir, Edge, Grid},
    sim::{
        board::{Board, Bomb, BombIndex, Breakable, Flame, MapChanged},
        events::GameEvent,
        game::{Dungeon, Game},
    },
};

/// The cells that a bomb sets alight. A ray takes in the first block or bomb and ends there.
pub(crate) fn blast_cells(grid: &Grid, at: CellPos, power: u32, has_bomb: impl Fn(CellPos) -> bool) -> Vec<CellPos> {
    let mut cells = Vec::with_capacity(1 + Dir::ALL.len() * power as usize);
    cells.push(at);
    for dir in Dir::ALL {
        let mut cell = at;
        for _ in 0..power {
            if !grid.size().contains(cell.step(dir)) || grid.has_thin_wall(Edge::new(cell, dir)) {
                break;
            }
            cell = cell.step(dir);
            cells.push(cell);
            if !grid.is_open(cell) || has_bomb(cell) {
                break;
            }
        }
    }
    cells
}

pub(super) fn burn_fuses(
    (game, dungeon): (Res<Game>, Res<Dungeon>),
    mut ammo_drops: ResMut<AmmoDrops>,
    mut bombs: Query<&mut Bomb>,
) {
    for mut bomb in &mut bombs {
        bomb.fuse = bomb.fuse.saturating_sub(1);
        if bomb.laid.tick == game.tick {
            // A bomb comes back as ammo, and the tick of laying counts towards the delay.
            ammo_drops.schedule(game.tick + dungeon.ammo_delay - 1);
        }
    }
}

pub(super) fn explode(
    mut commands: Commands,
    (dungeon, board, index): (Res<Dungeon>, Res<Board>, Res<BombIndex>),
    bombs: Query<&Bomb>,
    mut events: MessageWriter<GameEvent>,
) {
    let mut exploding: Vec<_> = bombs.iter().filter(|bomb| bomb.fuse == 0).collect();
    exploding.sort_by_key(|bomb| bomb.laid);
    for &Bomb { at, owner, laid, .. } in exploding {
        let cells = blast_cells(board.grid(), at, dungeon.power, |cell| index.contains(&cell));
        commands.spawn_batch(cells.into_iter().map(move |at| Flame { at, owner, bomb_laid: laid }));
        events.write(GameEvent::BombExploded { seat: owner, at });
    }
}

pub(super) fn remove_spent_bombs_and_broken_blocks(
    mut commands: Commands,
    game: Res<Game>,
    bombs: Query<(Entity, &Bomb)>,
    blocks: Query<(Entity, &Breakable)>,
) {
    for (entity, bomb) in &bombs {
        let (is_new, is_spent) = (bomb.laid.tick == game.tick, bomb.fuse == 0);
        if is_spent {
            commands.entity(entity).despawn();
        }
        // A bomb that came and went within one tick was never in anyone's way.
        if is_new != is_spent {
            commands.trigger(MapChanged);
        }
    }
    for (entity, _) in blocks.iter().filter(|(_, block)| block.hits_left == 0) {
        commands.entity(entity).despawn();
    }
}
