//! A snapshot's copy of everything on the board that comes and goes.

use bevy::prelude::*;

use crate::{
    grid::CellPos,
    sim::board::{
        Ammo, AnnouncedTreasure, Bomb, Breakable, Flame, PlacedFixture, TemporaryWall, Treasure, TreasureIndex, Wall,
    },
};

/// Each list is in a fixed order, so that equal boards give equal lists.
#[derive(Hash)]
pub(super) struct Pieces {
    /// Bots and the state hash see treasure by age, so it is kept and respawned oldest first.
    treasure: Vec<Treasure>,
    announced: Vec<AnnouncedTreasure>,
    fixtures: Vec<PlacedFixture>,
    bombs: Vec<Bomb>,
    flames: Vec<Flame>,
    ammo: Vec<Ammo>,
    breakables: Vec<(Wall, Breakable)>,
    temporary_walls: Vec<(Wall, TemporaryWall)>,
}

impl Pieces {
    pub fn of(world: &mut World) -> Self {
        world.run_system_cached(list_pieces).expect("it needs only the rules")
    }

    /// The solver does this in every state, so a kind of piece that has not changed is left alone.
    pub fn respawn(&self, world: &mut World) {
        let now = Self::of(world);
        let named = |placed: PlacedFixture| (placed, Name::new(placed.fixture.name));
        replace::<Treasure, _, _>(world, &now.treasure, &self.treasure, |it| it);
        replace::<AnnouncedTreasure, _, _>(world, &now.announced, &self.announced, |it| it);
        replace::<PlacedFixture, _, _>(world, &now.fixtures, &self.fixtures, named);
        replace::<Bomb, _, _>(world, &now.bombs, &self.bombs, |it| it);
        replace::<Flame, _, _>(world, &now.flames, &self.flames, |it| it);
        replace::<Ammo, _, _>(world, &now.ammo, &self.ammo, |it| it);
        replace::<Breakable, _, _>(world, &now.breakables, &self.breakables, |it| it);
        replace::<TemporaryWall, _, _>(world, &now.temporary_walls, &self.temporary_walls, |it| it);
    }
}

fn list_pieces(
    (treasure, announced): (Res<TreasureIndex>, Query<&AnnouncedTreasure>),
    fixtures: Query<&PlacedFixture>,
    (bombs, flames, ammo): (Query<&Bomb>, Query<&Flame>, Query<&Ammo>),
    breakables: Query<(&Wall, &Breakable)>,
    temporary_walls: Query<(&Wall, &TemporaryWall)>,
) -> Pieces {
    Pieces {
        treasure: treasure.oldest_first(),
        announced: by_cell(announced.iter().copied(), |it| it.treasure.at),
        fixtures: by_cell(fixtures.iter().copied(), |it| it.at),
        bombs: by_cell(bombs.iter().copied(), |it| it.at),
        flames: by_cell(flames.iter().copied(), |it| it.at),
        ammo: by_cell(ammo.iter().copied(), |it| it.at),
        breakables: walls_by_cell(&breakables),
        temporary_walls: walls_by_cell(&temporary_walls),
    }
}

fn by_cell<T>(pieces: impl Iterator<Item = T>, cell_of: impl Fn(&T) -> CellPos) -> Vec<T> {
    let mut pieces: Vec<_> = pieces.collect();
    pieces.sort_by_key(|piece| cell_of(piece).reading_order());
    pieces
}

fn walls_by_cell<C: Component + Copy>(walls: &Query<(&Wall, &C)>) -> Vec<(Wall, C)> {
    by_cell(walls.iter().map(|(&wall, &kind)| (wall, kind)), |(wall, _)| wall.block().unwrap_or_default())
}

/// Unless they are as saved, despawns every entity that has a `C` and spawns the saved ones.
fn replace<C: Component, T: Copy + PartialEq, B: Bundle>(
    world: &mut World,
    now: &[T],
    saved: &[T],
    bundle: fn(T) -> B,
) {
    if now == saved {
        return;
    }
    let list = |present: Query<Entity, With<C>>| present.iter().collect::<Vec<Entity>>();
    for entity in world.run_system_cached(list).unwrap_or_default() {
        world.despawn(entity);
    }
    for &piece in saved {
        world.spawn(bundle(piece));
    }
}
