//! One breadth-first search, a tick at a time, within the limits of its pass.

use bevy::{ecs::system::SystemState, platform::collections::HashMap, prelude::*};

use super::{
    Aid, PlayerInfluence, Question,
    branches::{Branch, BranchLister, BranchRequest, ToolUse},
    lower_bound::{Estimate, LowerBound},
    places::{Place, keep_best_per_cell},
    ranking::{self, KnownWays, Rank, Ranker},
    size_factor,
};
use crate::{
    grid::{CellPos, CellSet},
    level::moves::Move,
    puzzle::{Lookahead, job::pause},
    sim::{
        GameEvent, Path, Position, Snapshot,
        agents::{CurrentStep, Seats},
        board::TemporaryWall,
        position_key,
    },
};

/// Where the player is kept while their cell does not matter, so that positions which differ only in it are equal.
const OFF_BOARD: CellPos = CellPos::new(-1, -1);
/// The most states of one tick that are held in memory on a small board. A pass that needs more gives up.
const MAX_STATES_PER_TICK: u64 = 40_000;
/// On a large board the places take longer than the tick, so this many of them count as one more state.
const PLACES_PER_STATE: usize = 500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// How many ticks later than the lower bound a win may come.
    pub max_delay: Option<u32>,
    /// How many states are kept for each tick.
    pub width: Option<usize>,
    pub tools: ToolUse,
}

pub(super) enum PassEnd {
    /// It has the moves of its quickest win, if it found one. If it is complete, it left nothing out.
    Finished {
        moves: Option<Vec<Move>>,
        is_complete: bool,
    },
    OutOfBudget,
}

/// A position of the game, with every place that the player can be in it.
struct State {
    snapshot: Snapshot,
    key: u64,
    places: Vec<Place>,
    estimate: Estimate,
    /// Only a beam search needs it.
    rank: Option<Rank>,
    /// Whether later ticks were left out on the way here, because nothing moved in them.
    has_skipped_ticks: bool,
}

/// What all passes share.
pub(super) struct Search {
    pub states: u64,
    budget: u64,
    max_per_tick: usize,
    seat: u32,
    without: Option<Aid>,
    influence: PlayerInfluence,
    /// Whether anything but ties depends on the number of the tick.
    has_clock: bool,
    start: Snapshot,
    start_place: Place,
    bound: LowerBound,
    known_ways: KnownWays,
    lister: SystemState<BranchLister<'static, 'static>>,
    ranker: SystemState<Ranker<'static, 'static>>,
    temporary_walls: QueryState<(), With<TemporaryWall>>,
}

struct Pass {
    limits: Limits,
    /// Only wins before this tick are looked for.
    deadline: u32,
    is_complete: bool,
    /// The states after the tick that is being worked out, and their indices by key.
    next: Vec<State>,
    next_by_key: HashMap<u64, usize>,
    /// For each position in which nothing moves, the cells that the player has been on in it.
    visited_at_rest: HashMap<u64, CellSet>,
}

impl Search {
    /// Starts from the position that `game` is in.
    pub fn new(game: &mut Lookahead, question: &Question, influence: PlayerInfluence) -> Self {
        let (config, tick) = (&question.config, game.game().tick);
        let (cell, ticks_left) = player_destination(game);
        let start_place = Place::start(cell, tick + ticks_left.max((!config.may_act(tick + 1)).into()));
        park_player(game, influence);
        Self {
            states: 0,
            budget: question.budget,
            max_per_tick: (MAX_STATES_PER_TICK / size_factor(config)).max(1) as usize,
            seat: config.seats.len() as u32 - 1,
            without: question.without,
            influence,
            has_clock: config.last_tick().is_some() || config.level.spawns_treasure(),
            start: Snapshot::take(&mut game.world).expect("a game has been started"),
            start_place,
            bound: LowerBound::new(config),
            known_ways: default(),
            lister: SystemState::new(&mut game.world),
            ranker: SystemState::new(&mut game.world),
            temporary_walls: game.world.query_filtered(),
        }
    }

    /// Looks for a win before the tick `to_beat`.
    pub async fn run(&mut self, game: &mut Lookahead, limits: Limits, to_beat: u32) -> PassEnd {
        self.start.restore(&mut game.world);
        let estimate = self.bound.estimate(&game.world);
        let soonest = self.soonest_win(&estimate, &self.start_place, self.start.tick());
        if soonest >= to_beat {
            return PassEnd::Finished { moves: None, is_complete: true };
        }
        let deadline = limits.max_delay.map_or(to_beat, |delay| to_beat.min(soonest.saturating_add(delay + 1)));
        let is_complete = self.influence != PlayerInfluence::Unknown;
        let mut pass = Pass {
            limits,
            deadline,
            is_complete,
            next: Vec::new(),
            next_by_key: default(),
            visited_at_rest: default(),
        };

        self.add_state(game, &mut pass, vec![self.start_place.clone()], false);
        while !pass.next.is_empty() {
            pass.narrow_to_width();
            pass.next_by_key.clear();
            for state in std::mem::take(&mut pass.next) {
                for branch in self.branches_of(game, &mut pass, &state) {
                    if self.states >= self.budget || pass.next.len() > self.max_per_tick {
                        return PassEnd::OutOfBudget;
                    }
                    if let Some(moves) = self.try_branch(game, &mut pass, &state, branch) {
                        return PassEnd::Finished {
                            moves: Some(moves),
                            is_complete: pass.is_complete || game.game().tick == soonest,
                        };
                    }
                    pause().await;
                }
            }
        }
        PassEnd::Finished { moves: None, is_complete: pass.is_complete && deadline == to_beat }
    }

    /// The first tick in which the game could be won from a place, once tick `now` has run.
    fn soonest_win(&self, estimate: &Estimate, place: &Place, now: u32) -> u32 {
        if self.bound.is_sound { estimate.soonest_win(place, now) } else { now }
    }

    fn branches_of(&mut self, game: &mut Lookahead, pass: &mut Pass, state: &State) -> Vec<Branch> {
        state.snapshot.restore(&mut game.world);
        let request = BranchRequest {
            places: &state.places,
            tools: pass.limits.tools,
            without: self.without,
            are_steps_harmless: self.influence == PlayerInfluence::Deeds,
        };
        let mut branches = self.lister.get(&game.world).expect("the game has one player").list(&request);
        pass.is_complete &= !branches.has_gaps;

        let now = state.snapshot.tick();
        branches.all.retain_mut(|branch| {
            branch.places.retain(|place| self.soonest_win(&state.estimate, place, now + 1) < pass.deadline);
            !branch.places.is_empty()
        });
        branches.all
    }

    /// Runs a branch's tick. Gives the moves if it wins, and otherwise adds the state that follows.
    fn try_branch(
        &mut self,
        game: &mut Lookahead,
        pass: &mut Pass,
        state: &State,
        branch: Branch,
    ) -> Option<Vec<Move>> {
        let Branch { made, from, mut places } = branch;
        self.states = (self.states + 1 + (places.len() / PLACES_PER_STATE) as u64).min(self.budget);
        if game.game().tick != state.snapshot.tick() {
            state.snapshot.restore(&mut game.world);
        }
        if let Some(cell) = from {
            put_player(game, cell);
        }
        let events = game.tick(self.seat, made);
        let now = game.game().tick;

        // A tie is drawn by the tick's number, so it could have gone otherwise in a tick that was left out.
        pass.is_complete &= !(state.has_skipped_ticks && was_tie(game, &events));
        if game.is_over() {
            let simplest = places.iter().min_by_key(|place| place.move_count());
            return simplest.filter(|_| game.is_won()).map(|place| place.moves_until(now));
        }

        // In the dungeon a step can fail.
        if let Move::Step(_) = made {
            let (cell, ticks_left) = player_destination(game);
            (places[0].cell, places[0].ready_at) = (cell, now + ticks_left);
        }
        park_player(game, self.influence);
        self.add_state(game, pass, places, state.has_skipped_ticks);
        None
    }

    /// Adds the position that `game` is in to the next tick's states, or adds the places to an equal one.
    fn add_state(&mut self, game: &mut Lookahead, pass: &mut Pass, mut places: Vec<Place>, has_skipped_ticks: bool) {
        let (key, now) = (position_key(&mut game.world), game.game().tick);
        let known = pass.next_by_key.get(&key).copied();
        let estimate = known.map_or_else(|| self.bound.estimate(&game.world), |at| pass.next[at].estimate.clone());
        places.retain(|place| self.soonest_win(&estimate, place, now).max(now + 1) < pass.deadline);

        // Where nothing moves, waiting gains nothing. Without this, a game with its rivals shut in would have no end.
        let is_at_rest = self.is_at_rest(game);
        if is_at_rest {
            let visited = pass.visited_at_rest.entry(key).or_insert_with(|| CellSet::new(game.game().level().size()));
            places.retain(|place| !place.is_ready(now) || visited.insert(place.cell));
        }
        let has_skipped_ticks = has_skipped_ticks || is_at_rest;

        if let Some(index) = known {
            let state = &mut pass.next[index];
            state.places.append(&mut places);
            state.has_skipped_ticks |= has_skipped_ticks;
            keep_best_per_cell(&mut state.places, now);
        } else if !places.is_empty() {
            let rank = pass.limits.width.map(|_| {
                let ranker = self.ranker.get(&game.world).expect("the game has one player");
                ranker.rank(&mut self.bound, &mut self.known_ways)
            });
            let snapshot = Snapshot::take(&mut game.world).expect("a game has been started");
            pass.next_by_key.insert(key, pass.next.len());
            pass.next.push(State { snapshot, key, places, estimate, rank, has_skipped_ticks });
            // Narrowing as it goes keeps a wide beam within its memory.
            if pass.limits.width.is_some_and(|width| pass.next.len() >= (8 * width).min(self.max_per_tick)) {
                pass.narrow_to_width();
            }
        }
    }

    fn is_at_rest(&mut self, game: &Lookahead) -> bool {
        let is_walking = |&agent: &Entity| game.world.get::<Path>(agent).is_some();
        let is_anyone_walking = game.world.resource::<Seats>().iter().any(is_walking);
        !self.has_clock && !is_anyone_walking && self.temporary_walls.iter(&game.world).next().is_none()
    }
}

impl Pass {
    fn narrow_to_width(&mut self) {
        let Some(width) = self.limits.width.filter(|&width| self.next.len() > width) else { return };
        let own_ticks = |state: &State| state.places.iter().map(|place| state.estimate.trip_from(place.cell)).min();
        let ranks: Vec<_> = self.next.iter().filter_map(|state| state.rank.zip(own_ticks(state))).collect();

        let mut all: Vec<_> = self.next.drain(..).map(Some).collect();
        self.next = ranking::choose(&ranks, width).into_iter().filter_map(|index| all[index].take()).collect();
        self.next_by_key = self.next.iter().enumerate().map(|(index, state)| (state.key, index)).collect();
        self.is_complete = false;
    }
}

/// The cell where the player's step ends, and the ticks until it does.
fn player_destination(game: &Lookahead) -> (CellPos, u32) {
    let player = game.world.entity(game.player());
    let (position, step) = player.components::<(&Position, &CurrentStep)>();
    (step.destination(position), step.ticks_left().into())
}

fn put_player(game: &mut Lookahead, cell: CellPos) {
    let player = game.player();
    game.world.entity_mut(player).insert((Position(cell), CurrentStep::default()));
}

/// A step into costly treasure has to be simulated to its end, so the player stays on the board for that.
fn park_player(game: &mut Lookahead, influence: PlayerInfluence) {
    match player_destination(game) {
        (_, 0) if influence == PlayerInfluence::Deeds => put_player(game, OFF_BOARD),
        // This forgets that a step has just ended, which nothing asks in the next tick.
        (cell, 0) => put_player(game, cell),
        _ => {}
    }
}

/// Whether several agents reached a treasure or a key at once.
fn was_tie(game: &Lookahead, events: &[GameEvent]) -> bool {
    let seats = game.world.resource::<Seats>();
    let agents_on = |cell| seats.iter().filter(|&&agent| game.world.get(agent) == Some(&Position(cell))).count();
    events.iter().any(|event| match *event {
        GameEvent::TreasureCollected { at, .. } | GameEvent::KeyTaken { at, .. } => agents_on(at) > 1,
        _ => false,
    })
}
