//! The pathfinding system: `request_paths` marks who needs a path, and `find_paths` runs A* for them.

use std::hash::{Hash, Hasher};

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    NavigationMap, Plan, PlanStep,
    batching::{MIN_BATCHED, Searchers},
    memory::Memory,
    plate_contest::{BarsFlippedByRival, ContestedFlips},
    request::{PathRequest, PathResult, Route},
    targeting::{Goal, Target},
    triggers::{NeedsPath, ReplanCauses},
};
use crate::{
    grid::CellPos,
    search::{Algorithm, Options, Problem, Refusal, Start},
    sim::{
        agents::{Agent, CurrentStep, Fallen, Keys, Path, Position},
        board::TreasureIndex,
        events::GameEvent,
        game::Game,
        game_state::AddGameState,
        interrupt::Interrupt,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_game_resource::<Searches>();
    app.add_agent_component::<Navigator>().add_agent_component::<LastSearch>().add_agent_component::<Stuck>();
    app.hash_component::<Navigator>();
    app.add_systems(
        Plan,
        (
            request_paths.in_set(PlanStep::RequestPaths),
            find_paths.run_if(any_with_component::<NeedsPath>).in_set(PlanStep::FindPaths),
        ),
    );
}

/// The work that the pathfinding system has done in this game.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Searches {
    /// How many searches were run.
    pub count: u64,
    /// The cells that they analysed, in all.
    pub analysed: u64,
    /// The ticks that agents spent with somewhere to go but no path, summed over them.
    pub waited: u64,
}

/// How an agent searches, and what it last planned for.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Navigator {
    options: Options,
    planned_for: Destination,
    contested_flips: ContestedFlips,
}

impl Navigator {
    pub fn new(options: Options) -> Self {
        Self { options, planned_for: Destination::Nowhere, contested_flips: default() }
    }
}

impl Hash for Navigator {
    /// The options are the same for the whole game.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.planned_for, self.contested_flips).hash(hasher);
    }
}

/// Where an agent wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Destination {
    Nowhere,
    /// It wants treasure and there is some, but none that it can reach.
    OutOfReach,
    Cell(CellPos),
}

impl Destination {
    fn of(goal: &Goal, target: &Target, treasure: &TreasureIndex) -> Self {
        match target.0 {
            Some(cell) => Self::Cell(cell),
            None if *goal != Goal::None && !treasure.is_empty() => Self::OutOfReach,
            None => Self::Nowhere,
        }
    }
}

/// Why an agent is waiting.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Stuck {
    #[strum(to_string = "it is walled off from its treasure")]
    WalledOff,
    #[strum(to_string = "{0}")]
    Refused(Refusal),
}

/// An agent's latest search, for the view and the lab.
#[derive(Component, Clone, Debug)]
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows searches"))]
pub(crate) struct LastSearch {
    pub start: Start,
    pub goal: CellPos,
    pub options: Options,
    pub analysed: usize,
    /// They are kept only for the seats that [`TracedSeats`] covers.
    pub analysed_cells: Vec<CellPos>,
}

/// Asks for the analysed cells of the seats below this number, and for the sketches of brains.
#[derive(Resource, Debug)]
pub(crate) struct TracedSeats(pub u32);

#[derive(QueryData)]
struct Traveller {
    entity: Entity,
    position: &'static Position,
    step: &'static CurrentStep,
    goal: &'static Goal,
    target: &'static Target,
    navigator: &'static Navigator,
    path: Option<&'static Path>,
    is_stuck: Has<Stuck>,
}

impl TravellerItem<'_, '_> {
    /// Whether something other than its own steps has moved it.
    fn has_left_path(&self) -> bool {
        self.path.is_some_and(|path| match path.next_cell() {
            Some(next) => next.manhattan(self.position.0) != 1,
            None => Some(self.step.destination(self.position)) != self.target.0,
        })
    }
}

/// An agent needs a path when its target is new, the map has changed, or it is no longer on its path.
fn request_paths(
    mut commands: Commands,
    (game, causes, treasure): (Res<Game>, Res<ReplanCauses>, Res<TreasureIndex>),
    mut searches: ResMut<Searches>,
    agents: Query<Traveller, Without<Fallen>>,
    already_waiting: Query<(), With<NeedsPath>>,
) {
    let mut markers = Vec::new();
    for agent in &agents {
        let has_new_target = Destination::of(agent.goal, agent.target, &treasure) != agent.navigator.planned_for;
        if has_new_target || causes.map_changed || agent.has_left_path() {
            markers.push((agent.entity, NeedsPath { since_tick: game.tick }));
        } else if agent.is_stuck && !already_waiting.contains(agent.entity) {
            searches.waited += 1;
        }
    }
    if !markers.is_empty() {
        commands.insert_batch_if_new(markers);
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Requester {
    entity: Entity,
    agent: &'static Agent,
    position: &'static Position,
    step: &'static CurrentStep,
    keys: &'static Keys,
    goal: &'static Goal,
    target: &'static Target,
    needs_path: &'static NeedsPath,
    memory: Option<&'static Memory>,
    navigator: &'static mut Navigator,
    path: Option<&'static mut Path>,
    last_search: Option<&'static mut LastSearch>,
}

/// Searches for each agent that needs a path, and gives it a [`Path`] or marks it [`Stuck`].
fn find_paths(
    mut commands: Commands,
    (game, map, treasure): (Res<Game>, NavigationMap, Res<TreasureIndex>),
    (traced, flipped, interrupt): (Option<Res<TracedSeats>>, Res<BarsFlippedByRival>, Res<Interrupt>),
    (mut searches, mut searchers): (ResMut<Searches>, Local<Searchers>),
    mut agents: Query<Requester, Without<Fallen>>,
    mut events: MessageWriter<GameEvent>,
) {
    let traced_seats = traced.map_or(0, |traced| traced.0);
    // They are taken as they lie in memory, which a swarm needs. No answer depends on that order.
    let count = agents.iter().size_hint().1.unwrap_or(0);
    let (mut waiting, mut requests) = (Vec::with_capacity(count), Vec::with_capacity(count));
    for mut requester in &mut agents {
        match Destination::of(requester.goal, requester.target, &treasure) {
            Destination::Cell(goal) if requester.may_reach(goal, &map) => {
                requests.push(path_request(&requester, requester.memory, goal, &map, traced_seats, *interrupt));
                waiting.push(requester);
            }
            destination => requester.give_up(&mut commands, destination),
        }
    }

    let results = if requests.len() < MIN_BATCHED {
        requests.iter().map(|request| Some(request.search(&mut searchers.main))).collect()
    } else {
        searchers.search_in_batches(map.board.grid(), &requests)
    };
    if interrupt.is_requested() {
        return;
    }

    let mut found = Vec::with_capacity(count);
    for ((mut requester, request), result) in waiting.into_iter().zip(&requests).zip(results) {
        let goal = request.problem.goal;
        let Some(mut result) = result else {
            // Its turn comes in a later tick. Until then an old path to the same target is better than none.
            if !requester.is_replanning_for(goal) {
                commands.entity(requester.entity).remove::<(Path, Stuck)>();
            }
            searches.waited += u64::from(!requester.is_replanning_for(goal) || requester.path.is_none());
            continue;
        };
        searches.count += u64::from(!result.is_shared);
        searches.analysed += result.analysed as u64;

        let delay = requester.delay_for(goal, &result, &game, &map, flipped.0);
        requester.finish_request(&mut commands, &request.problem, &mut result);
        match result.route {
            Some(route) => {
                let ticks = route.ticks + u64::from(requester.step.ticks_left());
                found.push((request.seat, goal, ticks));
                requester.set_path(&mut commands, route, delay);
            }
            None => {
                let why = result.refusal.map_or(Stuck::WalledOff, Stuck::Refused);
                commands.entity(requester.entity).remove::<Path>().insert(why);
            }
        }
    }
    found.sort_unstable_by_key(|&(seat, ..)| seat);
    events.write_batch(found.into_iter().map(|(seat, at, ticks)| GameEvent::PathFound { seat, at, ticks }));
}

fn path_request<'a>(
    requester: &RequesterItem,
    memory: Option<&'a Memory>,
    goal: CellPos,
    map: &'a NavigationMap,
    traced_seats: u32,
    interrupt: Interrupt,
) -> PathRequest<'a> {
    let is_shareable = map.has_only_walls_and_mud() && memory.is_none();
    let own_options = requester.navigator.options;
    // Preparing again after every change would take far longer than searching.
    let has_outdated_tables = own_options.algorithm == Algorithm::Prepared && map.board.revision() > 0;
    // Among fixtures and in the dark, every agent uses textbook A*.
    let options = if is_shareable && !has_outdated_tables { own_options } else { Options::default() };

    let start = map.start(requester.step.destination(requester.position), requester.keys);
    PathRequest {
        problem: Problem { map: map.known_to(memory), start, goal, options },
        seat: requester.agent.seat,
        since_tick: requester.needs_path.since_tick,
        is_shareable,
        is_traced: requester.agent.seat < traced_seats,
        interrupt,
    }
}

impl RequesterItem<'_, '_> {
    /// The board's regions tell at once that there is no way, unless portals join them or the agent cannot know.
    fn may_reach(&self, goal: CellPos, map: &NavigationMap) -> bool {
        if self.memory.is_some() || map.fixtures.has_portals() {
            return true;
        }
        let (from, regions) = (self.step.destination(self.position), map.board.regions());
        map.board.grid().is_open(goal) && regions.of_open(from) == regions.of_open(goal)
    }

    fn is_replanning_for(&self, goal: CellPos) -> bool {
        self.navigator.planned_for == Destination::Cell(goal)
    }

    /// Stops an agent for which there is nothing to search.
    fn give_up(&mut self, commands: &mut Commands, destination: Destination) {
        *self.navigator = Navigator { planned_for: destination, ..Navigator::new(self.navigator.options) };
        let mut agent = commands.entity(self.entity);
        agent.remove::<(NeedsPath, Path, Stuck)>();
        if destination != Destination::Nowhere {
            agent.insert(Stuck::WalledOff);
        }
    }

    /// The ticks that the agent waits before it walks a new path.
    fn delay_for(
        &mut self,
        goal: CellPos,
        result: &PathResult,
        game: &Game,
        map: &NavigationMap,
        flipped: bool,
    ) -> u32 {
        if !self.is_replanning_for(goal) {
            self.navigator.contested_flips = default();
            return game.config.head_start();
        }
        if flipped {
            let old_route = self.path.iter().flat_map(|path| path.ahead());
            let new_route = result.route.iter().flat_map(|route| route.cells.iter().copied());
            let flips = &mut self.navigator.contested_flips;
            if let Some(wait) = flips.count(&map.fixtures, old_route.chain(new_route), self.agent.seat) {
                return wait;
            }
        }
        self.path.as_ref().map_or(game.config.head_start(), |path| path.delay)
    }

    fn finish_request(&mut self, commands: &mut Commands, problem: &Problem, result: &mut PathResult) {
        let Problem { start, goal, options, .. } = *problem;
        self.navigator.planned_for = Destination::Cell(goal);
        commands.entity(self.entity).remove::<NeedsPath>();

        let analysed_cells = std::mem::take(&mut result.analysed_cells);
        let search = LastSearch { start, goal, options, analysed: result.analysed, analysed_cells };
        // Writing in place spares a crowd thousands of commands.
        match &mut self.last_search {
            Some(last) => **last = search,
            None => _ = commands.entity(self.entity).insert(search),
        }
    }

    fn set_path(&mut self, commands: &mut Commands, route: Route, delay: u32) {
        let mut path = Path::new(&route.cells, delay);
        // A route begins where the current step ends, which is behind an agent that is standing still.
        path.arrive_at(self.position.0);
        match &mut self.path {
            Some(old) => **old = path,
            None => _ = commands.entity(self.entity).insert(path).remove::<Stuck>(),
        }
    }
}
