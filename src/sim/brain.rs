//! Brains: Rust code that decides for an agent, registered under a name that levels can use.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Action, Agent, Intent, KeepAnalysed, Lookout, Phase, SeenAgent, Sight, Tick, dungeon::Fallen, targeting::Aim,
    turn::is_live,
};
use crate::grid::CellPos;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brains>();
    let think = think.run_if(is_live).run_if(any_with_component::<Mind>);
    app.add_systems(Tick, think.in_set(Phase::Think).after(super::movement::turn_back_from_walls));
}

/// Decides for one agent, once a tick.
///
/// For games to repeat, it should depend on nothing but what it sees and the seed that it was
/// made with.
pub trait Brain: Send + Sync + 'static {
    /// Chooses what `me` does next.
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision;

    /// What lay behind its latest decision, for the window to draw. It has no effect on the game.
    fn sketch(&self) -> Option<Sketch> {
        None
    }
}

/// A brain's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Walk to the treasure that is cheapest to reach.
    Hunt,
    /// Walk to a cell. Giving the same cell again does not cause a new search.
    GoTo(CellPos),
    /// Do this now, with no search.
    Act(Action),
}

/// Adds [`add_brain`](Self::add_brain) to Bevy's `App`.
pub trait AddBrain {
    /// Lets levels ask for `brain = "NAME"`, and the command line for `--bot builtin:NAME`.
    /// `make` is called with a seed for each agent that uses it.
    fn add_brain<B: Brain>(&mut self, name: &str, make: impl Fn(u64) -> B + Send + Sync + 'static) -> &mut Self;
}

impl AddBrain for App {
    fn add_brain<B: Brain>(&mut self, name: &str, make: impl Fn(u64) -> B + Send + Sync + 'static) -> &mut Self {
        let maker: Maker = std::sync::Arc::new(move |seed| Box::new(make(seed)));
        self.world_mut().get_resource_or_init::<Brains>().0.insert(name.to_lowercase(), maker);
        self
    }
}

type Maker = std::sync::Arc<dyn Fn(u64) -> Box<dyn Brain> + Send + Sync>;

/// The brain of an agent that a level says nothing about.
pub(crate) const DEFAULT_BRAIN: &str = "hunter";
/// Brains that are only a standing aim, and so cost nothing from tick to tick.
const AIMS: [(&str, Aim); 6] = [
    (DEFAULT_BRAIN, Aim::Share),
    ("nearest", Aim::Nearest),
    ("richest", Aim::Richest),
    ("thief", Aim::Thief),
    ("planner", Aim::Planner),
    (EXPLORER, Aim::Nearest),
];
/// The brain that knows only the walls that it has seen.
pub(super) const EXPLORER: &str = "explorer";

#[derive(Resource, Clone, Default)]
pub(crate) struct Brains(BTreeMap<String, Maker>);

impl Brains {
    pub fn names(&self) -> Vec<&str> {
        let aims = AIMS.iter().map(|(name, _)| *name).filter(|name| !self.0.contains_key(*name));
        aims.chain(self.0.keys().map(String::as_str)).collect()
    }

    pub(super) fn make(&self, name: &str, seed: u64) -> (Aim, Option<Mind>) {
        match self.0.get(name) {
            Some(make) => (Aim::Nothing, Some(Mind(make(seed)))),
            None => (AIMS.iter().find(|(known, _)| *known == name).map_or(Aim::Nothing, |(_, aim)| *aim), None),
        }
    }
}

#[derive(Component)]
pub(super) struct Mind(Box<dyn Brain>);

/// What a bot wants drawn for it.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sketch {
    /// Cells to join with a line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<CellPos>,
    /// Cells to tint.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<CellPos>,
    /// Words over its head.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

type Thinker<'a> = (Entity, &'a Agent, &'a mut Mind, &'a mut Aim, &'a mut Intent, Option<&'a Sketch>);

fn think(
    mut commands: Commands,
    lookout: Lookout,
    watched: Option<Res<KeepAnalysed>>,
    mut minds: Query<Thinker, Without<Fallen>>,
) {
    if !lookout.game.opening.may_act(lookout.game.tick) {
        return;
    }
    let sight = Sight { tick: lookout.game.tick - 1, ..lookout.sight() };
    for (entity, agent, mut mind, mut aim, mut intent, drawn) in &mut minds {
        let Some(me) =
            sight.agents.binary_search_by_key(&agent.seat, |seen| seen.seat).ok().map(|at| &sight.agents[at])
        else {
            continue;
        };
        aim.set_if_neq(match mind.0.decide(me, &sight) {
            Decision::Hunt => Aim::Nearest,
            Decision::GoTo(cell) => Aim::Cell(cell),
            Decision::Act(action) => {
                intent.0 = action;
                Aim::Nothing
            }
        });
        if let Some(sketch) = watched.as_ref().and_then(|_| mind.0.sketch()).filter(|sketch| drawn != Some(sketch)) {
            commands.entity(entity).insert(sketch);
        }
    }
}
