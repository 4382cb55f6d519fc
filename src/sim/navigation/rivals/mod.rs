//! The built-in rivals. Each is one file that says how it chooses its treasure, and is listed in [`ALL`].

mod crowd;
mod explorer;
mod finder;
mod hunter;
pub(super) mod nearest;
mod planner;
mod richest;
mod thief;

use bevy::{platform::collections::HashSet, prelude::*};
pub(super) use finder::{FinderMemory, TreasureFinder, Wanted};

use crate::{
    grid::CellPos,
    search::Start,
    sim::{
        agents::{CurrentStep, Position},
        board::Board,
        game_state::AddGameState,
    },
};

pub(super) static ALL: &[&Rival] =
    &[&hunter::RIVAL, &nearest::RIVAL, &richest::RIVAL, &thief::RIVAL, &planner::RIVAL, &explorer::RIVAL];

/// The brain of an agent that a level says nothing about.
pub(crate) const DEFAULT_RIVAL: &str = "hunter";

pub(super) fn plugin(app: &mut App) {
    app.add_agent_component::<TargetHint>().hash_component::<TargetHint>();
    for plugin in ALL.iter().filter_map(|rival| rival.plugin) {
        plugin(app);
    }
}

/// A brain that is only a rule for choosing treasure, and so costs nothing until something changes.
#[derive(Debug)]
pub(crate) struct Rival {
    /// What a level calls it.
    pub name: &'static str,
    /// A sentence on how it chooses, given the name of its agent.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows it"))]
    pub rule: fn(&str) -> String,
    /// Whether its choice depends on where the player stands.
    pub watches_player: bool,
    /// How far it sees, if it knows only the walls that it has seen.
    pub sight: Option<u32>,
    /// Picks a treasure that it can reach. With `None` it goes for the nearest.
    pub(super) choose: fn(Choice) -> Option<CellPos>,
    /// Chooses for all of its kind at once, on a board of walls and mud that they all know.
    pub(super) choose_together: Option<fn(GroupChoice)>,
    /// Adds any systems and state of its own.
    plugin: Option<fn(&mut App)>,
}

impl Rival {
    /// A rival that goes for the nearest treasure. Others start from it.
    const fn new(name: &'static str, rule: fn(&str) -> String) -> Self {
        Self { name, rule, watches_player: false, sight: None, choose: |_| None, choose_together: None, plugin: None }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|rival| rival.name == name)
    }
}

impl PartialEq for Rival {
    /// Each is a static of its own.
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// What one rival knows when it chooses.
pub(super) struct Choice<'a, 'round> {
    pub start: Start,
    pub finder: &'a mut TreasureFinder<'round>,
    /// The treasure that those in earlier seats are heading for.
    pub claimed: &'a HashSet<CellPos>,
    pub hint: Option<CellPos>,
}

/// A cell that a rival's own systems suggest. It is passed on in [`Choice::hint`].
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct TargetHint(pub Option<CellPos>);

/// What rivals of one kind know when they choose together.
pub(super) struct GroupChoice<'a, 'w, 'round> {
    /// They are in the order of their seats.
    pub members: &'a mut [GroupMember<'w>],
    pub board: &'a Board,
    pub finder: &'a mut TreasureFinder<'round>,
    pub is_crowd: bool,
    pub has_map_changed: bool,
}

pub(super) struct GroupMember<'w> {
    pub seat: u32,
    pub position: Position,
    pub step: CurrentStep,
    pub target: Mut<'w, Option<CellPos>>,
}

impl GroupMember<'_> {
    /// Where it will be when it can next turn.
    fn start(&self) -> CellPos {
        self.step.destination(&self.position)
    }
}
