//! The brains that levels can ask for by name, and the system that lets them decide.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{
    pathfinding::TracedSeats,
    rivals::{self, Rival},
    targeting::{Goal, NewGoal, Target},
};
use crate::{
    grid::CellPos,
    sim::{
        agents::{Agent, Brain, Decision, Fallen, Intent, Sight, SightBuilder, Sketch, is_live, movement},
        game::{Controller, Seat},
        game_state::{AddGameState, Restore},
        interrupt::Interrupt,
        tick::{Phase, Tick},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brains>().add_game_state(save_brains);
    let run_brains = run_brains.run_if(any_with_component::<AgentBrain>.and_then(is_live));
    app.add_systems(Tick, run_brains.after(movement::cancel_steps_into_walls).in_set(Phase::Think));
}

/// Adds [`add_brain`](Self::add_brain) to Bevy's `App`.
pub trait AddBrain {
    /// Lets levels ask for `brain = "NAME"`, and the command line for `--bot builtin:NAME`.
    /// `make` is called with a seed for each agent that uses it.
    fn add_brain<B: Brain>(&mut self, name: &str, make: impl Fn(u64) -> B + Send + Sync + 'static) -> &mut Self;
}

impl AddBrain for App {
    fn add_brain<B: Brain>(&mut self, name: &str, make: impl Fn(u64) -> B + Send + Sync + 'static) -> &mut Self {
        let factory: BrainFactory = Arc::new(move |seed| Box::new(make(seed)));
        self.world_mut().get_resource_or_init::<Brains>().0.insert(name.to_lowercase(), factory);
        self
    }
}

type BrainFactory = Arc<dyn Fn(u64) -> Box<dyn Brain> + Send + Sync>;

/// The registered brains. One that has the name of a built-in rival takes its place.
#[derive(Resource, Clone, Default)]
pub(crate) struct Brains(BTreeMap<String, BrainFactory>);

impl Brains {
    pub fn names(&self) -> Vec<&str> {
        let rivals = rivals::ALL.iter().map(|rival| rival.name).filter(|name| !self.0.contains_key(*name));
        rivals.chain(self.0.keys().map(String::as_str)).collect()
    }

    /// The built-in rival in a seat. It is `None` for a player, a program or a registered brain.
    pub fn rival_in(&self, seat: &Seat) -> Option<&'static Rival> {
        match &seat.controller {
            Controller::Brain(name) if !self.0.contains_key(name) => Rival::named(name),
            _ => None,
        }
    }

    /// Gives an agent the brain or the rival's goal of that name. A rival with a cell to go to wants no treasure.
    pub(in crate::sim) fn install(agent: &mut EntityWorldMut, name: &str, seed: u64, goal: Option<CellPos>) {
        let brain = agent.resource::<Self>().0.get(name).map(|make| AgentBrain(make(seed)));
        match (brain, goal) {
            (Some(brain), _) => agent.insert((brain, Goal::None)),
            (None, Some(cell)) => agent.insert((Goal::Cell(cell), Target(goal))),
            (None, None) => agent.insert(Rival::named(name).map_or(Goal::None, Goal::Treasure)),
        };
    }
}

#[derive(Component)]
struct AgentBrain(Box<dyn Brain>);

#[derive(bevy::ecs::query::QueryData)]
#[query_data(mutable)]
struct Thinker {
    entity: Entity,
    agent: &'static Agent,
    brain: &'static mut AgentBrain,
    goal: &'static mut Goal,
    target: &'static mut Target,
    intent: &'static mut Intent,
    sketch: Option<&'static Sketch>,
    had_new_goal: Has<NewGoal>,
}

fn run_brains(
    mut commands: Commands,
    sight: SightBuilder,
    (traced, interrupt): (Option<Res<TracedSeats>>, Res<Interrupt>),
    mut thinkers: Query<Thinker, Without<Fallen>>,
) {
    let game = &sight.game;
    if !game.config.may_act(game.tick) {
        return;
    }
    // Brains see the game as the last tick left it.
    let sight = Sight { tick: game.tick - 1, ..sight.build() };

    for mut thinker in thinkers.iter_mut().take_while(|_| !interrupt.is_requested()) {
        let Ok(index) = sight.agents.binary_search_by_key(&thinker.agent.seat, |seen| seen.seat) else { continue };
        let goal = match thinker.brain.0.decide(&sight.agents[index], &sight) {
            Decision::Hunt => Goal::Treasure(&rivals::nearest::RIVAL),
            Decision::GoTo(cell) => Goal::Cell(cell),
            Decision::Act(action) => {
                thinker.intent.0 = action;
                Goal::None
            }
        };

        if thinker.had_new_goal {
            commands.entity(thinker.entity).remove::<NewGoal>();
        }
        if thinker.goal.set_if_neq(goal) {
            match goal {
                Goal::None => thinker.target.0 = None,
                Goal::Cell(cell) => thinker.target.0 = Some(cell),
                Goal::Treasure(_) => _ = commands.entity(thinker.entity).insert(NewGoal),
            }
        }

        // Sketches cost time, so they are asked for only when someone is looking.
        if traced.is_some()
            && let Some(sketch) = thinker.brain.0.sketch()
            && thinker.sketch != Some(&sketch)
        {
            commands.entity(thinker.entity).insert(sketch);
        }
    }
}

fn save_brains(world: &World, agents: &[Entity]) -> Restore {
    let saved: Vec<_> = agents.iter().map(|&agent| world.get::<AgentBrain>(agent)?.0.snapshot()).collect();
    Box::new(move |world, agents| {
        for (&agent, saved) in agents.iter().zip(&saved) {
            if let Some(copy) = saved.as_ref().and_then(|brain| brain.snapshot())
                && let Some(mut brain) = world.get_mut::<AgentBrain>(agent)
            {
                brain.0 = copy;
            }
        }
    })
}
