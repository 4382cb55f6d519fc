//! The list of what belongs to one game. Each feature registers its own resources and components,
//! so that a new game starts without them, a snapshot holds them, and the solver tells positions apart by them.

use std::hash::{DefaultHasher, Hash};

use bevy::prelude::*;

/// Puts a saved value back into the world. It is given the agents' entities by seat.
pub(crate) type Restore = Box<dyn Fn(&mut World, &[Entity]) + Send + Sync>;
/// Saves a value. It is given the agents' entities by seat.
pub(crate) type Save = fn(&World, &[Entity]) -> Restore;
/// Adds a value to a position's key. It is given the agents' entities by seat.
type AddToKey = fn(&World, &[Entity], &mut DefaultHasher);

#[derive(Resource, Clone, Default)]
pub(super) struct GameStateRegistry {
    pub resets: Vec<fn(&mut World)>,
    pub saves: Vec<Save>,
    pub key_parts: Vec<AddToKey>,
}

pub(crate) trait AddGameState {
    /// Adds a resource that always exists, and has its default value when a game starts.
    fn init_game_resource<R: Resource + Clone + Default>(&mut self) -> &mut Self;

    /// Registers a resource that a game may insert, and that goes with the game.
    fn add_game_resource<R: Resource + Clone>(&mut self) -> &mut Self;

    /// Registers a component that an agent may gain, lose or change during a game.
    fn add_agent_component<C: Component + Clone>(&mut self) -> &mut Self;

    /// Registers state that needs more than `Clone` to be saved.
    fn add_game_state(&mut self, save: Save) -> &mut Self;

    /// Makes a resource that later ticks depend on part of the [`position_key`](super::position_key).
    fn hash_resource<R: Resource + Hash>(&mut self) -> &mut Self;

    /// Makes an agent's component that later ticks depend on part of the [`position_key`](super::position_key).
    fn hash_component<C: Component + Hash>(&mut self) -> &mut Self;
}

impl AddGameState for App {
    fn init_game_resource<R: Resource + Clone + Default>(&mut self) -> &mut Self {
        registry(self).resets.push(|world| world.insert_resource(R::default()));
        self.init_resource::<R>().add_game_state(save_resource::<R>)
    }

    fn add_game_resource<R: Resource + Clone>(&mut self) -> &mut Self {
        registry(self).resets.push(remove_resource::<R>);
        self.add_game_state(save_resource::<R>)
    }

    fn add_agent_component<C: Component + Clone>(&mut self) -> &mut Self {
        self.add_game_state(save_component::<C>)
    }

    fn add_game_state(&mut self, save: Save) -> &mut Self {
        registry(self).saves.push(save);
        self
    }

    fn hash_resource<R: Resource + Hash>(&mut self) -> &mut Self {
        registry(self).key_parts.push(|world, _, hasher| world.get_resource::<R>().hash(hasher));
        self
    }

    fn hash_component<C: Component + Hash>(&mut self) -> &mut Self {
        registry(self).key_parts.push(|world, agents, hasher| {
            for &agent in agents {
                world.get::<C>(agent).hash(hasher);
            }
        });
        self
    }
}

fn registry(app: &mut App) -> Mut<'_, GameStateRegistry> {
    app.world_mut().get_resource_or_init()
}

fn remove_resource<R: Resource>(world: &mut World) {
    world.remove_resource::<R>();
}

fn save_resource<R: Resource + Clone>(world: &World, _: &[Entity]) -> Restore {
    let saved = world.get_resource::<R>().cloned();
    Box::new(move |world, _| match &saved {
        Some(value) => world.insert_resource(value.clone()),
        None => remove_resource::<R>(world),
    })
}

fn save_component<C: Component + Clone>(world: &World, agents: &[Entity]) -> Restore {
    let saved: Vec<_> = agents.iter().map(|&agent| world.get::<C>(agent).cloned()).collect();
    Box::new(move |world, agents| {
        for (&agent, value) in agents.iter().zip(&saved) {
            let Ok(mut agent) = world.get_entity_mut(agent) else { continue };
            match value {
                Some(value) => agent.insert(value.clone()),
                None => agent.remove::<C>(),
            };
        }
    })
}
