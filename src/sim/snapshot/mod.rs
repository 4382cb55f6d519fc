//! A game's whole state at one tick, to go back to.

mod pieces;

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy::{ecs::query::QueryFilter, platform::collections::HashMap, prelude::*};

use self::pieces::Pieces;
use super::{
    agents::{Seats, TickRecord},
    board::{Board, Breakable, Cell, FixtureIndex, TemporaryWall, Wall},
    events::GameEvent,
    game::Game,
    game_state::{GameStateRegistry, Restore},
    setup::start_game,
};

/// A game as it stood after one tick, with its random generators.
///
/// A restored game goes on exactly as it did before, given the same input. A [`Brain`](super::Brain)
/// is included if it implements [`snapshot`](super::Brain::snapshot). A mod's own components and
/// resources are not, and treasure and other pieces may come back as new entities.
///
/// ```
/// use bevy::prelude::*;
/// use starhoard::{level::Level, sim::{self, Game, Setup, SimPlugin, Snapshot}};
///
/// let mut app = App::new();
/// let world = app.add_plugins(SimPlugin).world_mut();
/// Setup::new(Level::from_drawing("A..$")?, 7).start(world)?;
/// let start = Snapshot::take(world).expect("there is a game");
/// while sim::tick(world) {}
/// start.restore(world);
/// assert_eq!(world.resource::<Game>().tick(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Snapshot {
    game: Game,
    layout: Arc<Layout>,
    pieces: Pieces,
    /// The resources and the agents' components that each feature has registered.
    registered: Vec<Restore>,
}

impl Snapshot {
    /// Saves the game in `world`, if there is one. Call it between ticks.
    pub fn take(world: &mut World) -> Option<Self> {
        let game = world.get_resource::<Game>()?.clone();
        let (layout, pieces) = (Layout::of(world), Pieces::of(world));
        let agents = world.resource::<Seats>();
        let registered = world.resource::<GameStateRegistry>().saves.iter().map(|save| save(world, agents)).collect();
        Some(Self { game, layout, pieces, registered })
    }

    /// The number of the last tick that had run.
    pub fn tick(&self) -> u32 {
        self.game.tick
    }

    /// Puts the game back as it was. If `world` still has this game, its agents keep their entities.
    pub fn restore(&self, world: &mut World) {
        let is_same_game = world.get_resource::<Game>().is_some_and(|now| Arc::ptr_eq(&now.config, &self.game.config));
        if !is_same_game {
            start_game(world, self.game.config.clone(), Some(TickRecord::default()));
        }

        if !Arc::ptr_eq(&Layout::of(world), &self.layout) {
            match_entities::<Cell, ()>(world, &self.layout.cells);
            match_entities::<Wall, IsPermanent>(world, &self.layout.walls);
        }
        self.pieces.respawn(world);
        Layout::remember(world, self.layout.clone());

        // These come last, because spawning the pieces has set off observers that change them.
        let agents = world.resource::<Seats>().0.clone();
        for restore in &self.registered {
            restore(world, &agents);
        }
        world.resource_mut::<Messages<GameEvent>>().clear();
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("tick", &self.tick()).finish_non_exhaustive()
    }
}

/// A hash of all that later ticks depend on, but for the tick's number, the permanent walls and what
/// a [`Brain`](super::Brain) keeps to itself. Two positions of one game that share it go on alike.
pub(crate) fn position_key(world: &mut World) -> u64 {
    let mut hasher = DefaultHasher::new();
    (Pieces::of(world), world.resource::<FixtureIndex>().bars_flipped).hash(&mut hasher);
    let agents = world.resource::<Seats>();
    for add_to_key in &world.resource::<GameStateRegistry>().key_parts {
        add_to_key(world, agents, &mut hasher);
    }
    hasher.finish()
}

type IsPermanent = (Without<Breakable>, Without<TemporaryWall>);

/// The cells and the permanent walls. There can be millions and they seldom change, so snapshots share them.
#[derive(PartialEq)]
struct Layout {
    cells: Vec<Cell>,
    walls: Vec<Wall>,
}

/// The latest layout, with the stamp of the grid that it belongs to.
#[derive(Resource)]
struct LatestLayout(u64, Arc<Layout>);

impl Layout {
    fn of(world: &mut World) -> Arc<Self> {
        let stamp = world.resource::<Board>().grid().stamp();
        let latest = world.remove_resource::<LatestLayout>();
        let layout = match latest {
            Some(LatestLayout(made_for, layout)) if made_for == stamp => layout,
            _ => {
                let now = Self { cells: all::<_, ()>(world), walls: all::<_, IsPermanent>(world) };
                // A temporary or a broken wall changes the grid, but not the layout.
                latest.map(|latest| latest.1).filter(|layout| **layout == now).unwrap_or_else(|| Arc::new(now))
            }
        };
        Self::remember(world, layout.clone());
        layout
    }

    fn remember(world: &mut World, layout: Arc<Self>) {
        let stamp = world.resource::<Board>().grid().stamp();
        world.insert_resource(LatestLayout(stamp, layout));
    }
}

fn all<C: Component + Copy, F: QueryFilter + 'static>(world: &mut World) -> Vec<C> {
    world.run_system_cached(|found: Query<&C, F>| found.iter().copied().collect::<Vec<C>>()).unwrap_or_default()
}

/// Despawns and spawns as few entities as it takes for those with a `C` to be the saved ones.
fn match_entities<C: Component + Copy + Eq + Hash, F: QueryFilter>(world: &mut World, saved: &[C]) {
    let mut missing = HashMap::<C, usize>::new();
    for &value in saved {
        *missing.entry(value).or_default() += 1;
    }
    let mut take_missing =
        |value: &C| missing.get_mut(value).filter(|count| **count > 0).map(|count| *count -= 1).is_some();

    let mut present = world.query_filtered::<(Entity, &C), F>();
    let surplus: Vec<_> =
        present.iter(world).filter(|(_, value)| !take_missing(value)).map(|(entity, _)| entity).collect();
    for entity in surplus {
        world.despawn(entity);
    }
    for &value in saved.iter().filter(|value| take_missing(value)) {
        world.spawn(value);
    }
}
