//! What the rivals will do if the player makes one move, and then waits.

use std::sync::Arc;

use bevy::prelude::*;

use super::Lookahead;
use crate::{
    grid::CellPos,
    level::moves::Move,
    sim::{
        Agent, Game, GameEvent, Path, Position, Snapshot,
        agents::{CurrentStep, Player, RestSchedule},
        board::TemporaryWall,
        game::GameConfig,
        navigation::{Brains, NavigationMap},
    },
};

/// How many ticks are run ahead. What is left of a rival's path by then is taken from its plan.
const HORIZON: u32 = 200;
/// How many of each rival's pick-ups are worth waiting for.
const PICKUPS: usize = 3;
/// Copying a larger game would hold up a frame.
const MAX_CELLS: usize = 1 << 16;
const MAX_AGENTS: usize = 32;

/// It has an entry for each rival, by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Forecast(pub Vec<RivalForecast>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RivalForecast {
    /// The cells that it enters on the way to its first pick-up. A portal is followed by its twin.
    pub route: Vec<CellPos>,
    /// Each cell that it enters, with the ticks until it does.
    pub visits: Vec<(CellPos, u32)>,
    pub pickups: Vec<Arrival>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub at: CellPos,
    pub ticks: u32,
    /// Whether the game is over before that.
    pub is_too_late: bool,
}

impl RivalForecast {
    /// The ticks until it first enters a cell.
    pub fn ticks_to(&self, cell: CellPos) -> Option<u32> {
        self.visits.iter().find(|(visited, _)| *visited == cell).map(|&(_, ticks)| ticks)
    }

    /// How much later than in `other` it gets to the treasure that it goes to first there.
    pub fn delay_against(&self, other: &Self) -> Option<i64> {
        let before = other.pickups.first()?;
        let after = self.pickups.iter().find(|pickup| pickup.at == before.at)?;
        Some(i64::from(after.ticks) - i64::from(before.ticks))
    }

    fn enter(&mut self, cell: CellPos, ticks: u32) {
        self.visits.push((cell, ticks));
        if self.pickups.is_empty() {
            self.route.push(cell);
        }
    }
}

/// Whether a game can be copied and run ahead. A bot's program cannot be copied, and a brain may think for long.
pub(crate) fn can_look_ahead(config: &GameConfig, brains: &Brains) -> bool {
    let is_small = config.level.size().area() <= MAX_CELLS && config.seats.len() <= MAX_AGENTS;
    is_small && config.seats.iter().all(|seat| seat.is_player() || brains.rival_in(seat).is_some())
}

/// Makes one forecast at a time, and keeps its copy of the game for the next.
pub(crate) struct Forecaster {
    game: Lookahead,
    so_far: Forecast,
    ticks: u32,
    first_move: (u32, Move),
}

impl Forecaster {
    pub fn new(brains: &Brains) -> Self {
        Self { game: Lookahead::new(brains), so_far: default(), ticks: 0, first_move: (0, Move::Wait) }
    }

    /// Starts on a position in which the player in `seat` is about to make a move.
    pub fn begin(&mut self, position: &Snapshot, seat: u32, first_move: Move) {
        position.restore(&mut self.game.world);
        self.reset(seat, first_move);
    }

    pub fn begin_at_start(&mut self, config: &Arc<GameConfig>) {
        self.game.start(config);
        self.reset(0, Move::Wait);
    }

    fn reset(&mut self, seat: u32, first_move: Move) {
        let config = &self.game.game().config;
        self.so_far = Forecast(vec![default(); config.seats.len() - config.player_count()]);
        self.ticks = 0;
        self.first_move = (seat, first_move);
    }

    /// Runs a tick, and gives the forecast once it is complete.
    pub fn advance(&mut self) -> Option<Forecast> {
        let (seat, next) = std::mem::replace(&mut self.first_move, (0, Move::Wait));
        let events = self.game.tick(seat, next);
        self.ticks += 1;
        let input = (&mut self.so_far, (self.ticks, events));
        let is_anything_coming = self.game.world.run_system_cached_with(note_tick, input).unwrap_or(false);

        let is_over = self.game.is_over();
        if is_anything_coming && !is_over && self.ticks < HORIZON {
            return None;
        }
        self.game.world.run_system_cached_with(add_plans, (&mut self.so_far, (self.ticks, is_over))).ok();
        Some(std::mem::take(&mut self.so_far))
    }
}

/// Adds a tick to the forecast, and says whether more of it is to come.
fn note_tick(
    (InMut(forecast), In((ticks, events))): (InMut<Forecast>, In<(u32, Vec<GameEvent>)>),
    game: Res<Game>,
    rivals: Query<(&Agent, &Position, &CurrentStep, Has<Path>), Without<Player>>,
    temporary_walls: Query<(), With<TemporaryWall>>,
) -> bool {
    let mut is_anything_coming = false;
    for (agent, position, step, has_path) in &rivals {
        let rival = &mut forecast.0[agent.seat as usize];
        for event in &events {
            if let GameEvent::Teleported { seat, from, .. } = *event
                && seat == agent.seat
            {
                rival.enter(from, ticks);
            }
        }
        if step.has_just_ended {
            rival.enter(position.0, ticks);
        }
        let is_own_pickup =
            |it: &GameEvent| matches!(*it, GameEvent::TreasureCollected { seat, .. } if seat == agent.seat);
        if events.iter().any(is_own_pickup) {
            rival.pickups.push(Arrival { at: position.0, ticks, is_too_late: false });
        }

        let may_set_out = !temporary_walls.is_empty() || game.level().spawns_treasure();
        is_anything_coming |= rival.pickups.len() < PICKUPS && (has_path || may_set_out);
    }
    // In real time a rival plans only in the tick after a change.
    is_anything_coming || !events.is_empty() && forecast.0.iter().any(|rival| rival.pickups.len() < PICKUPS)
}

/// Where the run ends before a rival arrives, the rest of its way is the one that it has planned.
fn add_plans(
    (InMut(forecast), In((ticks, is_over))): (InMut<Forecast>, In<(u32, bool)>),
    map: NavigationMap,
    rivals: Query<(&Agent, &CurrentStep, &Path, Option<&RestSchedule>)>,
) {
    for (agent, step, path, rests) in &rivals {
        let (rival, Some(at)) = (&mut forecast.0[agent.seat as usize], path.last_cell()) else { continue };
        if rival.pickups.is_empty() {
            rival.route.extend(path.ahead());
        }
        let ticks = ticks + path.ticks_to_go(map.actual(), step, rests);
        rival.pickups.push(Arrival { at, ticks, is_too_late: is_over });
    }
}
