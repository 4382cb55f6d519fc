//! The dungeon's part of a tick: bombs, flames, hit points, ammo and blocks that break.

use bevy::prelude::*;

use super::{
    Agent, Board, Game, Happening, InGame, Path, Phase, Position, Score, Seats, Stuck, Tick, Wall,
    treasure::collect_treasure,
};
use crate::{
    grid::{CellPos, Dir, Edge, Grid},
    level::settings::DungeonRules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            burn.in_set(Phase::Burn),
            collect_ammo.after(collect_treasure).in_set(Phase::Collect),
            age.in_set(Phase::Age),
            explode.in_set(Phase::Explode),
            sweep.in_set(Phase::Sweep),
        ),
    );
}

pub(super) fn is_dungeon(game: Res<Game>) -> bool {
    game.opening.dungeon().is_some()
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub hp: i32,
    pub ammo: u32,
}

/// An agent with no hit points left. It stays where it fell, and blocks the way.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Fallen;

#[derive(Component, Clone, Copy, Debug)]
#[require(InGame)]
pub(crate) struct Bomb {
    pub at: CellPos,
    pub owner: u32,
    pub fuse: u32,
    /// Its tick, and its place among that tick's bombs.
    pub laid: (u32, usize),
}

#[derive(Component, Clone, Copy, Debug)]
#[require(InGame)]
pub(crate) struct Flame {
    pub at: CellPos,
    pub owner: u32,
    /// When its bomb was laid. Older bombs hit first, which decides who breaks a block.
    laid: (u32, usize),
}

#[derive(Component, Clone, Copy, Debug)]
#[require(InGame)]
pub(crate) struct Ammo {
    pub at: CellPos,
    pub life: u32,
}

/// Beside [`Wall::Block`], makes it a soft block or ore.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Breakable {
    pub is_ore: bool,
    pub hits: u32,
    pub points: u32,
}

impl Breakable {
    pub fn new(is_ore: bool, rules: DungeonRules) -> Self {
        let (hits, points) =
            if is_ore { (rules.ore_hits, rules.ore_points) } else { (rules.soft_hits, rules.soft_points) };
        Self { is_ore, hits, points }
    }
}

/// The ticks at which ammo is due to drop.
#[derive(Resource, Debug, Default)]
pub(crate) struct Drops(pub Vec<u32>);

/// The cells that a bomb sets alight. A ray takes in the first block or bomb and ends there.
pub(crate) fn blast(grid: &Grid, at: CellPos, power: u32, has_bomb: impl Fn(CellPos) -> bool) -> Vec<CellPos> {
    let mut cells = vec![at];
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

fn burn(
    mut commands: Commands,
    (game, seats): (Res<Game>, Res<Seats>),
    flames: Query<&Flame>,
    mut fighters: Query<(Entity, &Agent, &Position, &mut Fighter), Without<Fallen>>,
    (mut blocks, mut bombs): (Query<(&Wall, &mut Breakable)>, Query<&mut Bomb>),
    mut scores: Query<&mut Score>,
    mut happenings: MessageWriter<Happening>,
) {
    let Some(rules) = game.opening.dungeon() else { return };
    let mut flames: Vec<_> = flames.iter().collect();
    flames.sort_by_key(|flame| (flame.at.reading_order(), flame.laid));
    let on = |at: CellPos| {
        let first = flames.partition_point(|flame| flame.at.reading_order() < at.reading_order());
        flames[first..].iter().take_while(move |flame| flame.at == at)
    };
    let mut earnings = Vec::new();
    for (entity, agent, &Position(at), mut fighter) in &mut fighters {
        for flame in on(at) {
            fighter.hp -= 1;
            happenings.write(Happening::Hurt { at, seat: agent.seat, by: flame.owner });
            earnings.extend((flame.owner != agent.seat).then_some((flame, rules.hurt_points)));
        }
        if fighter.hp <= 0 {
            commands.entity(entity).insert(Fallen).remove::<(Path, Stuck)>();
        }
    }
    for (wall, mut block) in &mut blocks {
        let Wall::Block(at) = *wall else { continue };
        for flame in on(at) {
            block.hits = block.hits.saturating_sub(1);
            earnings.extend((block.hits == 0).then_some((flame, block.points)));
        }
    }
    for mut bomb in bombs.iter_mut().filter(|bomb| on(bomb.at).next().is_some()) {
        bomb.fuse = 0;
    }
    for (flame, points) in earnings {
        if let Ok(mut score) = scores.get_mut(seats[flame.owner as usize]) {
            score.0 = score.0.saturating_add(points);
            happenings.write(Happening::Earned { seat: flame.owner, at: flame.at, points });
        }
    }
}

fn collect_ammo(
    mut commands: Commands,
    ammo: Query<(Entity, &Ammo)>,
    mut fighters: Query<(&Position, &mut Fighter), Without<Fallen>>,
    mut happenings: MessageWriter<Happening>,
) {
    for (entity, &Ammo { at, life }) in &ammo {
        if let Some((_, mut fighter)) = fighters.iter_mut().find(|(position, _)| position.0 == at) {
            fighter.ammo += 1;
            happenings.write(Happening::Armed { at });
            // Ammo taken in its last tick is left to expire, and so still comes back.
            if life > 1 {
                commands.entity(entity).despawn();
            }
        }
    }
}

fn age(
    mut commands: Commands,
    game: Res<Game>,
    mut drops: ResMut<Drops>,
    mut bombs: Query<&mut Bomb>,
    mut ammo: Query<(Entity, &mut Ammo)>,
    flames: Query<Entity, With<Flame>>,
) {
    let Some(rules) = game.opening.dungeon() else { return };
    for mut bomb in &mut bombs {
        bomb.fuse = bomb.fuse.saturating_sub(1);
        if bomb.laid.0 == game.tick {
            // The tick of laying counts towards the delay.
            drops.0.push(game.tick + rules.ammo_delay - 1);
        }
    }
    for (entity, mut ammo) in &mut ammo {
        ammo.life -= 1;
        if ammo.life == 0 {
            drops.0.push(game.tick + rules.ammo_delay);
            commands.entity(entity).despawn();
        }
    }
    flames.iter().for_each(|flame| commands.entity(flame).despawn());
}

fn explode(
    mut commands: Commands,
    game: Res<Game>,
    board: Res<Board>,
    bombs: Query<&Bomb>,
    mut happenings: MessageWriter<Happening>,
) {
    let Some(rules) = game.opening.dungeon() else { return };
    for &Bomb { at, owner, laid, .. } in bombs.iter().filter(|bomb| bomb.fuse == 0) {
        let cells = blast(board.grid(), at, rules.power, |cell| bombs.iter().any(|bomb| bomb.at == cell));
        commands.spawn_batch(cells.into_iter().map(move |at| Flame { at, owner, laid }));
        happenings.write(Happening::Exploded);
    }
}

fn sweep(mut commands: Commands, bombs: Query<(Entity, &Bomb)>, blocks: Query<(Entity, &Breakable)>) {
    let spent = bombs.iter().filter(|(_, bomb)| bomb.fuse == 0).map(|(entity, _)| entity);
    let broken = blocks.iter().filter(|(_, block)| block.hits == 0).map(|(entity, _)| entity);
    spent.chain(broken).for_each(|entity| commands.entity(entity).despawn());
}

#[cfg(test)]
mod tests;
