//! Stands in for a game's one player, and makes a list of moves.

use bevy::prelude::*;

use super::{
    agents::{Agent, CurrentStep, Fallen, LiveInput, Player, Position, TickInput},
    game::{Game, GameOver},
    navigation::WalkOrders,
    rules::move_errors::{MoveError, MoveRules},
    step::step,
};
use crate::{
    grid::CellPos,
    level::moves::{Move, MoveList},
};

/// The longest that a list is played, since a walk can be blocked for ever.
const MAX_TICKS: u32 = 100_000;

#[derive(Debug, Default)]
pub(crate) struct ScriptedPlayer {
    waiting: MoveList,
    /// The listed move that is being made. A walk stays here until its last step.
    current: MoveList,
    /// How many of the listed moves have been begun.
    begun: u64,
    /// What was done in each tick in which the player could act, with walks as their steps.
    pub made: Vec<Move>,
    first_refusal: Option<RefusedMove>,
}

/// A listed move that came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, `{listed}`, could not be made in tick {tick}: {why}")]
pub(crate) struct RefusedMove {
    /// Its place in the list, from 1, with each repeat counted.
    pub number: u64,
    pub listed: Move,
    pub tick: u32,
    pub why: MoveError,
}

/// The coming tick's part of a listed move.
struct Attempt {
    seat: u32,
    from: CellPos,
    listed: Move,
    single: Move,
    error: Option<MoveError>,
}

impl ScriptedPlayer {
    pub fn new(moves: MoveList) -> Self {
        Self { waiting: moves, ..default() }
    }

    /// Whether the player has moves left to make, or is still in the middle of one.
    pub fn is_busy(&self, world: &mut World) -> bool {
        let has_moves = self.current.first().or(self.waiting.first()).is_some();
        world.run_system_cached(stance).is_ok_and(|(_, step)| step.is_under_way() || has_moves)
    }

    /// Runs a tick, unless every move is made or the game is over. Returns whether it ran.
    pub fn play_tick(&mut self, world: &mut World) -> bool {
        if world.contains_resource::<GameOver>() || !self.is_busy(world) {
            return false;
        }
        let attempt = world.run_system_cached_with(next_attempt, &mut *self).ok().flatten();
        let mut input = LiveInput::default();
        if let Some(attempt) = &attempt {
            input.add_move(attempt.seat, attempt.single);
        }
        let has_run = step(world, TickInput::Live(input));

        if let Some(Attempt { from, listed, single, error, .. }) = attempt {
            // In the dungeon it is not known until the tick has run whether someone got there first.
            let has_stayed =
                |(at, step): (CellPos, CurrentStep)| at == from && !step.is_under_way() && !step.has_just_ended;
            let was_blocked = matches!(single, Move::Step(_)) && world.run_system_cached(stance).is_ok_and(has_stayed);
            let tick = world.resource::<Game>().tick;
            let why = error.or(was_blocked.then_some(MoveError::SomeoneInTheWay));
            let refusal = why.map(|why| RefusedMove { number: self.begun, listed, tick, why });
            self.first_refusal = self.first_refusal.or(refusal);
            self.made.push(single);
        }
        has_run
    }

    /// Runs ticks until every move is made, the game is over, or `goes_on` says no.
    pub fn play_while(&mut self, world: &mut World, goes_on: impl Fn() -> bool) {
        while world.resource::<Game>().tick < MAX_TICKS && goes_on() && self.play_tick(world) {}
    }

    pub fn play(&mut self, world: &mut World) {
        self.play_while(world, || true);
    }

    /// The first move that came to nothing. One that the end of the game cut off counts, unless it only fills time.
    pub fn first_refusal(&self, world: &World) -> Option<RefusedMove> {
        let unmade =
            self.current.first().map(|it| (self.begun, it)).or(self.waiting.first().map(|it| (self.begun + 1, it)));
        let cut_off = unmade.filter(|(_, listed)| !matches!(listed, Move::Wait | Move::Nearest));
        self.first_refusal.or(cut_off.filter(|_| world.contains_resource::<GameOver>()).map(|(number, listed)| {
            RefusedMove { number, listed, tick: world.resource::<Game>().tick + 1, why: MoveError::GameOver }
        }))
    }
}

type IsStandingPlayer = (With<Player>, Without<Fallen>);

/// It is skipped if the player has fallen.
fn stance(player: Single<(&Position, &CurrentStep), IsStandingPlayer>) -> (CellPos, CurrentStep) {
    (player.0.0, *player.1)
}

fn next_attempt(
    InMut(script): InMut<ScriptedPlayer>,
    (mut walks, rules): (WalkOrders, MoveRules),
    player: Single<(Entity, &Agent, &Position), With<Player>>,
) -> Option<Attempt> {
    let (entity, agent, &Position(from)) = *player;
    if !walks.can_act(entity) {
        return None;
    }
    if script.current.first().is_none() {
        script.current = MoveList::repeat(script.waiting.first()?, 1);
        script.waiting.pop_first();
        script.begun += 1;
    }

    let listed = script.current.first()?;
    let single = walks.next_move(entity, &mut script.current)?;
    let error = match (listed, single) {
        (Move::WalkTo(goal), Move::Wait) if goal != from => Some(rules.why_no_walk(goal)),
        (Move::Nearest, Move::Wait) => Some(MoveError::NoTreasure),
        _ => rules.check(entity, single).err(),
    };
    Some(Attempt { seat: agent.seat, from, listed, single, error })
}
