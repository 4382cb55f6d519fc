//! A game's first position with nothing left to chance, and the entities made from it.

use std::sync::Arc;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{
    Agent, Board, Brains, Cell, Game, GameOver, Happening, Hoard, InGame, Position, Searches, Seats, Treasure, Wall,
    brain::EXPLORER,
    characters::Quarry,
    crowd::{CROWD, Crowd},
    dungeon::{Ammo, Breakable, Drops, Fighter},
    masonry::Mason,
    memory::{EXPLORER_SIGHT, MAX_REMEMBERED, Memory},
    movement::Gait,
    pathfinding::Navigator,
    person::Person,
    spawning::{self, Spawner},
    targeting::{Aim, Scent},
    turn::{Requests, Script, Turn},
    works::{Device, Works},
};
use crate::{
    generate::Dice,
    grid::CellPos,
    level::{
        Level,
        settings::{AgentSettings, DungeonRules, Look},
        tiles::Piece,
    },
};

/// The length of a dungeon match whose level sets none.
pub(crate) const DUNGEON_TICKS: u32 = 1802;

const USUAL_NOTICE: u32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Opening {
    /// With its generator and scatter already turned into a map.
    pub level: Arc<Level>,
    pub seed: u64,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub name: String,
    pub look: Look,
    pub start: CellPos,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Control {
    Person(u8),
    Brain(String),
    /// Something outside the simulation sets its intent.
    Program,
}

/// Each use of chance has dice of its own, so that one cannot disturb another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    Setup,
    Spawns,
    Brain { seat: u32 },
    Order { tick: u32 },
    Tie { tick: u32, at: CellPos },
}

impl Stream {
    pub fn dice(self, seed: u64) -> Dice {
        let (kind, detail) = match self {
            Self::Setup => (1, 0),
            Self::Spawns => (2, 0),
            Self::Brain { seat } => (3, u64::from(seat)),
            Self::Order { tick } => (4, u64::from(tick)),
            Self::Tie { tick, at } => (5, u64::from(tick) << 24 | (at.y as u64) << 12 | at.x as u64),
        };
        Dice::seed_from_u64(Dice::seed_from_u64(seed).random::<u64>() ^ (kind << 56 | detail))
    }
}

impl Opening {
    pub fn dice(&self, stream: Stream) -> Dice {
        stream.dice(self.seed)
    }

    /// The seed of a seat's brain or bot.
    pub fn seed_of(&self, seat: u32) -> u32 {
        self.dice(Stream::Brain { seat }).random()
    }

    pub fn dungeon(&self) -> Option<DungeonRules> {
        self.level.settings.dungeon
    }

    pub fn last_tick(&self) -> Option<u32> {
        self.level.settings.goal.ticks.or(self.dungeon().map(|_| DUNGEON_TICKS))
    }

    /// In the dungeon the first tick passes before anyone has seen the board.
    pub fn may_act(&self, tick: u32) -> bool {
        tick > 1 || self.dungeon().is_none()
    }

    pub fn people(&self) -> usize {
        self.seats.iter().rev().take_while(|seat| matches!(seat.control, Control::Person(_))).count()
    }

    pub fn head_start(&self) -> u32 {
        if self.people() > 0 { self.level.settings.head_start } else { 0 }
    }

    /// How many ticks ahead treasure is announced.
    pub fn notice(&self) -> u32 {
        let usual = if self.people() > 0 && self.dungeon().is_none() { USUAL_NOTICE } else { 0 };
        self.level.settings.spawn.as_ref().and_then(|rule| rule.notice).unwrap_or(usual)
    }

    /// How far a seat sees, if it does not know the whole board.
    pub(super) fn sight_of(&self, seat: &Seat) -> Option<u32> {
        let Control::Brain(brain) = &seat.control else { return None };
        self.level.settings.darkness.or((brain == EXPLORER).then_some(EXPLORER_SIGHT))
    }

    /// Each agent that has to explore keeps a board of its own.
    pub fn check_memory(&self) -> Result<(), String> {
        let (explorers, size) = (self.seats.iter().filter_map(|seat| self.sight_of(seat)).count(), self.level.size());
        match MAX_REMEMBERED / size.area() {
            most if explorers > most => {
                Err(format!("a board of {size} takes at most {most} explorers or agents in the dark, not {explorers}"))
            }
            _ => Ok(()),
        }
    }

    /// Replaces any game in the world with this one. With a script it is a replay.
    pub fn begin(self, world: &mut World, script: Option<Script>) {
        clear(world);
        world.insert_resource(Board::new(self.level.size()));
        world.insert_resource(Hoard::default());
        world.insert_resource(Works::default());
        world.insert_resource(Scent::default());
        world.insert_resource(Quarry::default());
        if self.seats.len() > CROWD {
            world.insert_resource(Crowd::default());
        }
        world.insert_resource(Searches::default());
        world.insert_resource(Drops::default());
        world.insert_resource(Requests::default());
        world.insert_resource(Spawner::new(&self));
        world.insert_resource(Game { opening: self.clone(), tick: 0 });
        self.spawn_board(world);
        let mut board = world.resource_mut::<Board>();
        board.opened_at = board.revision();
        let seats = (0..).zip(&self.seats).map(|(number, seat)| self.spawn_agent(world, number, seat)).collect();
        world.insert_resource(Seats(seats));
        // Tick 0 does nothing but stock the board.
        let recorded = script.as_ref().and_then(|script| script.0.first().filter(|turn| turn.tick == 0));
        world.insert_resource(recorded.cloned().unwrap_or_else(Turn::default));
        match script {
            Some(script) => world.insert_resource(script),
            None => world.run_system_cached(spawning::roll_spawns).expect("its resources were just inserted"),
        }
        world.run_system_cached(spawning::place_spawns).expect("its resources were just inserted");
        super::foresight::foresee(world);
    }

    fn spawn_board(&self, world: &mut World) {
        let (map, legend) = (self.level.map(), self.level.legend());
        let rules = self.dungeon().unwrap_or_default();
        world.spawn_batch(map.size().cells().map(|at| Cell { at, cost: legend.tile(map.get(at)).cost }));
        world.spawn_batch(map.walls().map(Wall::Thin));
        world.spawn_batch(
            map.pieces(&legend).filter(|(_, piece)| *piece == Piece::Block).map(|(at, _)| Wall::Block(at)),
        );
        for (at, piece) in map.pieces(&legend) {
            match piece {
                Piece::Soft | Piece::Ore => {
                    world.spawn((Wall::Block(at), Breakable::new(piece == Piece::Ore, rules)));
                }
                Piece::Ammo if self.dungeon().is_some() => {
                    world.spawn(Ammo { at, life: rules.ammo_lifetime });
                }
                Piece::Fixture(fixture) => {
                    world.spawn(Device { at, fixture });
                }
                Piece::Treasure(value) => {
                    world.spawn(Treasure::new(at, value));
                    world.write_message(Happening::Spawned { at });
                }
                _ => {}
            }
        }
    }

    fn spawn_agent(&self, world: &mut World, number: u32, seat: &Seat) -> Entity {
        let brain = match &seat.control {
            Control::Brain(name) => Some(world.resource::<Brains>().make(name, self.seed_of(number).into())),
            _ => None,
        };
        let memory = self.sight_of(seat).map(|sight| Memory::new(world.resource(), sight));
        let mut agent =
            world.spawn((Agent { seat: number, name: seat.name.clone(), look: seat.look }, Position(seat.start)));
        if let Some(rules) = self.dungeon() {
            agent.insert(Fighter { hp: rules.hp as i32, ammo: rules.ammo });
        }
        if let Control::Person(index) = seat.control {
            agent.insert(Person::new(index));
            if let Some(walls) = self.level.settings.walls {
                agent.insert(Mason(walls.count));
            }
        }
        if let Some((aim, mind)) = brain {
            let own = self.level.settings.agents.get(number as usize);
            let aim = if aim == Aim::Share && self.seats.len() > CROWD { Aim::Crowd } else { aim };
            agent.insert((Navigator::new(own.map(AgentSettings::options).unwrap_or_default()), aim));
            if let Some(mind) = mind {
                agent.insert(mind);
            }
            if let Some(memory) = memory {
                agent.insert(memory);
            }
            if let Some(steps) = own.and_then(|own| own.rest) {
                agent.insert(Gait { steps, walked: 0 });
            }
        }
        agent.id()
    }
}

/// Removes the game from the world.
pub(crate) fn clear(world: &mut World) {
    // The indexes go first, so that the hooks have nothing to keep up.
    world.remove_resource::<Board>();
    world.remove_resource::<Hoard>();
    world.remove_resource::<Works>();
    world.remove_resource::<Crowd>();
    world.remove_resource::<Game>();
    world.remove_resource::<GameOver>();
    world.remove_resource::<Script>();
    world.resource_mut::<Messages<Happening>>().clear();
    let pieces: Vec<_> = world.query_filtered::<Entity, With<InGame>>().iter(world).collect();
    for entity in pieces.into_iter().rev() {
        world.despawn(entity);
    }
}
