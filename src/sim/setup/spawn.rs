//! Spawns a game's entities, and despawns them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    language::tr,
    level::{settings::AgentSettings, tiles::Piece},
    sim::{
        agents::{Agent, Fighter, Player, Position, RestSchedule, Seats, TickRecord, WallsLeft},
        board::{Ammo, Board, Breakable, Cell, PlacedFixture, Treasure, Wall},
        events::GameEvent,
        game::{Controller, Dungeon, Game, GameConfig, InGame, Seat},
        game_state::GameStateRegistry,
        navigation::{
            self, Brains, Navigator, RightOfWay, Rival,
            memory::{MAX_REMEMBERED_CELLS, Memory},
        },
        rules::spawning::{self, Spawner},
    },
};

/// Replaces any game in the world. A replay gives the record of what spawned before the first tick.
pub(crate) fn start_game(world: &mut World, config: Arc<GameConfig>, recorded: Option<TickRecord>) {
    clear_game(world);
    world.insert_resource(Game { config: config.clone(), tick: 0 });
    world.insert_resource(Spawner::new(&config));
    if let Some(rules) = config.dungeon() {
        world.insert_resource(Dungeon(rules));
    }

    spawn_board(world, &config);
    let agents = (0..).zip(&config.seats).map(|(number, seat)| spawn_agent(world, &config, number, seat)).collect();
    world.insert_resource(Seats(agents));

    let is_live = recorded.is_none();
    world.insert_resource(recorded.unwrap_or_default());
    spawning::spawn_first_pieces(world, is_live);
    navigation::plan_ahead(world);
}

/// Removes the game from the world.
pub(crate) fn clear_game(world: &mut World) {
    // The board goes first, so that the hooks of a million walls have nothing to keep up.
    world.remove_resource::<Board>();
    world.remove_resource::<Seats>();
    let entities: Vec<_> = world.query_filtered::<Entity, With<InGame>>().iter(world).collect();
    for entity in entities.into_iter().rev() {
        world.despawn(entity);
    }

    for reset in world.resource::<GameStateRegistry>().resets.clone() {
        reset(world);
    }
    world.resource_mut::<Messages<GameEvent>>().clear();
}

/// Each agent that has to explore keeps a board of its own, which limits their number.
pub(crate) fn check_memory_limit(config: &GameConfig) -> Result<(), String> {
    let explorers = config.seats.iter().filter(|seat| sight_of(config, seat).is_some()).count();
    let size = config.level.size();
    let most = MAX_REMEMBERED_CELLS / size.area();
    if explorers > most {
        return Err(tr!("game-setup-too-many-explorers", size = size.to_string(), most = most, count = explorers));
    }
    Ok(())
}

/// How far a seat sees, if it does not know the whole board.
fn sight_of(config: &GameConfig, seat: &Seat) -> Option<u32> {
    let Controller::Brain(brain) = &seat.controller else { return None };
    config.level.settings.darkness.or_else(|| Rival::named(brain)?.sight)
}

fn spawn_board(world: &mut World, config: &GameConfig) {
    let (map, legend) = (config.level.map(), config.level.legend());
    world.insert_resource(Board::new(map.size()));
    world.spawn_batch(map.size().cells().map(|at| Cell { at, cost: legend.tile(map.get(at)).cost }));
    world.spawn_batch(map.walls().map(Wall::Thin));
    world.spawn_batch(map.pieces(&legend).filter(|(_, piece)| *piece == Piece::Block).map(|(at, _)| Wall::Block(at)));

    let rules = config.dungeon().unwrap_or_default();
    for (at, piece) in map.pieces(&legend) {
        match piece {
            Piece::Soft => world.spawn((Wall::Block(at), Breakable::soft(&rules))),
            Piece::Ore => world.spawn((Wall::Block(at), Breakable::ore(&rules))),
            Piece::Ammo if config.dungeon().is_some() => world.spawn(Ammo { at, ticks_left: rules.ammo_lifetime }),
            Piece::Fixture(fixture) => world.spawn((PlacedFixture { at, fixture }, Name::new(fixture.name))),
            Piece::Treasure(value) => world.spawn(Treasure::new(at, value)),
            Piece::Ammo | Piece::Block | Piece::Agent | Piece::Player => continue,
        };
    }
    world.resource_mut::<Board>().finish_building();
}

fn spawn_agent(world: &mut World, config: &GameConfig, number: u32, seat: &Seat) -> Entity {
    let settings = &config.level.settings;
    let memory = sight_of(config, seat).map(|sight| Memory::new(world.resource(), sight));
    let mut agent = world.spawn((
        Agent { seat: number, name: seat.name.clone(), look: seat.look },
        Name::new(seat.name.clone()),
        Position(seat.start),
    ));
    if let Some(rules) = config.dungeon() {
        agent.insert(Fighter { hp: rules.hp as i32, ammo: rules.ammo });
    }
    if config.level.has_solid_agents() {
        agent.insert(RightOfWay::default());
    }

    match &seat.controller {
        Controller::Player(index) => {
            agent.insert(Player { index: *index });
            if let Some(walls) = settings.walls {
                agent.insert(WallsLeft(walls.count));
            }
        }
        Controller::Brain(name) => {
            let own = settings.agents.get(number as usize);
            agent.insert(Navigator::new(own.map(AgentSettings::options).unwrap_or_default()));
            Brains::install(&mut agent, name, config.seed_of(number).into(), own.and_then(|own| own.goal));
            if let Some(memory) = memory {
                agent.insert(memory);
            }
            if let Some(steps) = own.and_then(|own| own.rest) {
                agent.insert(RestSchedule::new(steps));
            }
        }
        Controller::Program => {}
    }
    agent.id()
}
