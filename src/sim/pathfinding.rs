//! The pathfinding system: searches for an agent when its target or the board has changed.

use std::collections::VecDeque;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Action, Agent, Game, Happening, Hoard, Intent, Phase, Position, Stride, Tick,
    crowd::CROWD,
    dungeon::Fallen,
    memory::Memory,
    movement::Gait,
    searching::{self, Found, Request, Workers},
    targeting::{Aim, Target},
    works::{Keys, Revision, Ways},
};
use crate::{
    grid::CellPos,
    search::{Algorithm, Course, Options, Refusal},
};

/// A tick's searches run in batches of this many, longest waiting first…
const BATCH: usize = 2048;
/// …until they have analysed this many cells. The rest wait for the next tick.
const BUDGET: usize = 1_000_000;

/// Two agents can undo each other's plates for ever. After this many flips on the way to one
/// target, each hesitates for longer the higher its seat, until one gets through.
const PATIENCE: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (find_paths.in_set(Phase::Search), follow_paths.in_set(Phase::Steer)));
}

/// The route that an agent is walking.
#[derive(Component, Clone, Debug)]
pub struct Path {
    ahead: VecDeque<CellPos>,
    /// The first of them again. Three systems read it in every tick, and here it is in the cache.
    next: Option<CellPos>,
    /// Ticks left to wait, as a head start for people.
    pub(crate) delay: u32,
}

impl Path {
    /// The cells still to be entered, ending with the target. A portal is followed by its twin.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> + DoubleEndedIterator {
        self.ahead.iter().copied()
    }

    /// Drops the first cell if the agent now stands on it.
    pub(super) fn reach(&mut self, cell: CellPos) {
        if self.next == Some(cell) {
            self.ahead.pop_front();
            self.next = self.ahead.front().copied();
        }
    }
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
#[require(Aim)]
pub(super) struct Navigator {
    options: Options,
    planned: Option<Cause>,
    /// The tick since which it has been in need of a search.
    asking_since: Option<u32>,
    /// How often the fixtures have changed on its way to this target.
    upsets: u32,
}

impl Navigator {
    pub fn new(options: Options) -> Self {
        Self { options, planned: None, asking_since: None, upsets: 0 }
    }
}

/// All that a plan depends on. While this stays the same there is no reason to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cause {
    target: Option<CellPos>,
    ways: Revision,
    memory: u64,
    /// With no target: whether there is treasure all the same.
    tempted: bool,
}

#[derive(Component, Clone, Debug)]
pub(crate) struct LastSearch {
    pub from: CellPos,
    pub to: CellPos,
    pub options: Options,
    pub analysed: usize,
    /// The cells analysed, if [`KeepAnalysed`] covers this agent.
    pub cells: Vec<CellPos>,
}

/// Asks for the analysed cells of the seats below this number.
#[derive(Resource, Debug)]
pub(crate) struct KeepAnalysed(pub u32);

/// Why an agent is waiting.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Stuck {
    #[strum(to_string = "it is walled off from its treasure")]
    WalledOff,
    #[strum(to_string = "{0}")]
    Refused(Refusal),
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Walker {
    entity: Entity,
    agent: &'static Agent,
    position: &'static Position,
    stride: &'static Stride,
    keys: &'static Keys,
    aim: &'static Aim,
    target: &'static Target,
    memory: Option<&'static Memory>,
    navigator: &'static mut Navigator,
    path: Option<&'static mut Path>,
    last: Option<&'static mut LastSearch>,
    is_stuck: Has<Stuck>,
}

impl WalkerItem<'_, '_> {
    fn cause(&self, ways: Revision, hoard: &Hoard) -> Cause {
        let tempted = self.target.0.is_none() && *self.aim != Aim::Nothing && hoard.cells().len() > 0;
        Cause { target: self.target.0, ways, memory: self.memory.map_or(0, |memory| memory.revision), tempted }
    }

    /// Whether something else has moved it off its path.
    fn has_strayed(&self) -> bool {
        self.path.as_ref().is_some_and(|path| match path.next {
            Some(next) => next.manhattan(self.position.0) != 1,
            None => Some(self.stride.destination(self.position)) != self.target.0,
        })
    }

    fn stop(&mut self, commands: &mut Commands, why: Option<Stuck>) {
        commands
            .entity(self.entity)
            .remove::<(Path, Stuck)>()
            .insert_if(why.unwrap_or(Stuck::WalledOff), || why.is_some());
    }

    /// Sets off on what was found, and gives the ticks that it will take.
    fn take(&mut self, commands: &mut Commands, request: &Request, found: Found, delay: u32) -> Option<u64> {
        let Request { from, to, options, .. } = *request;
        let last = LastSearch { from, to, options, analysed: found.analysed, cells: found.cells };
        // Writing in place spares a crowd thousands of moves between tables.
        match &mut self.last {
            Some(old) => **old = last,
            None => drop(commands.entity(self.entity).insert(last)),
        }
        let Some((mut cells, ticks)) = found.route else {
            self.stop(commands, Some(found.refusal.map_or(Stuck::WalledOff, Stuck::Refused)));
            return None;
        };
        if self.stride.dir.is_some() {
            cells.insert(0, from);
        }
        let path = Path { next: cells.first().copied(), ahead: cells.into(), delay };
        match &mut self.path {
            Some(old) => **old = path,
            None => drop(commands.entity(self.entity).insert(path).remove::<Stuck>()),
        }
        Some(ticks + u64::from(self.stride.ticks_left()))
    }
}

pub(super) fn find_paths(
    mut commands: Commands,
    (game, hoard, ways): (Res<Game>, Res<Hoard>, Ways),
    keep: Option<Res<KeepAnalysed>>,
    (mut searches, mut workers): (ResMut<Searches>, Local<Workers>),
    mut walkers: Query<Walker, Without<Fallen>>,
    mut happenings: MessageWriter<Happening>,
) {
    let (revision, are_plain, bombs, board) = (ways.revision(), ways.are_plain(), ways.bombs(), &*ways.board);
    let has_portals = ways.works.fixtures.portals().next().is_some();
    let mut asking = Vec::new();
    for mut walker in &mut walkers {
        let cause = walker.cause(revision, &hoard);
        if walker.navigator.planned == Some(cause) && !walker.has_strayed() {
            searches.waited += u64::from(walker.is_stuck);
            continue;
        }
        let from = walker.stride.destination(walker.position);
        // The regions tell at once that there is no way, unless the agent cannot know it.
        let may_reach = |&to: &CellPos| {
            let is_joined = || board.grid().is_open(to) && board.regions().of_open(from) == board.regions().of_open(to);
            has_portals || walker.memory.is_some() || is_joined()
        };
        let Some(to) = cause.target.filter(may_reach) else {
            walker.stop(&mut commands, (cause.tempted || cause.target.is_some()).then_some(Stuck::WalledOff));
            *walker.navigator = Navigator { planned: Some(cause), ..Navigator::new(walker.navigator.options) };
            continue;
        };
        let course = Course { grid: walker.memory.map_or(board.grid(), |memory| &memory.grid), ..ways.course(&bombs) };
        let is_outdated = walker.navigator.options.algorithm == Algorithm::Prepared && board.has_changed();
        let request = Request {
            from,
            to,
            options: if is_outdated { Options::default() } else { walker.navigator.options },
            course: (!are_plain || walker.memory.is_some()).then_some((course, ways.works.gear(*walker.keys))),
            keeps_analysed: keep.as_ref().is_some_and(|keep| walker.agent.seat < keep.0),
        };
        asking.push((*walker.navigator.asking_since.get_or_insert(game.tick), request, walker));
    }
    // Seat order keeps the agents in that order in memory as they gain their paths.
    asking.sort_by_key(|(.., walker)| walker.agent.seat);
    let mut order: Vec<_> = (0..asking.len()).collect();
    // Searches to one place run faster one after another.
    let is_crowd = asking.len() > CROWD;
    order.sort_by_cached_key(|&place| {
        (asking[place].0, is_crowd.then(|| [asking[place].1.to, asking[place].1.from].map(CellPos::packed)))
    });
    let requests: Vec<_> = order.iter().map(|&place| asking[place].1).collect();
    let mut answers: Vec<_> = order.iter().map(|_| None).collect();
    order
        .iter()
        .zip(search_within_budget(&mut workers, &ways, &requests))
        .for_each(|(&place, found)| answers[place] = found);
    for ((_, request, mut walker), found) in asking.into_iter().zip(answers) {
        let same_target = walker.navigator.planned.is_some_and(|old| old.target == Some(request.to));
        let Some(found) = found else {
            // While only the board has changed, the old path is better than standing still.
            if !same_target {
                walker.stop(&mut commands, None);
            }
            searches.waited += u64::from(!same_target || walker.path.is_none());
            continue;
        };
        searches.count += u64::from(!found.is_shared);
        searches.analysed += found.analysed as u64;
        let Navigator { options, planned, upsets, .. } = *walker.navigator;
        let is_upset = planned.is_some_and(|old| old.ways.1 != revision.1);
        let upsets = if same_target { upsets + u32::from(is_upset) } else { 0 };
        *walker.navigator =
            Navigator { planned: Some(walker.cause(revision, &hoard)), upsets, ..Navigator::new(options) };
        let delay = match walker.path.as_ref().filter(|_| same_target) {
            _ if is_upset && upsets >= PATIENCE => upsets * (walker.agent.seat % PATIENCE),
            Some(path) => path.delay,
            None => game.opening.head_start(),
        };
        if let Some(cost) = walker.take(&mut commands, &request, found, delay) {
            happenings.write(Happening::Planned { seat: walker.agent.seat, at: request.to, cost });
        }
    }
}

/// An answer for each request that the tick's budget stretches to.
fn search_within_budget(workers: &mut Workers, ways: &Ways, requests: &[Request]) -> Vec<Option<Found>> {
    let (grid, mut spent) = (ways.board.grid(), 0);
    let mut answers: Vec<_> = requests.iter().map(|_| None).collect();
    let (groups, mut alone) = (searching::shareable(grid, requests), vec![true; requests.len()]);
    groups.iter().flatten().for_each(|&place| alone[place] = false);
    // A crowd walks in convoys, whose members often ask the very same thing.
    let is_echo = |&place: &usize| requests.len() > CROWD && place > 0 && requests[place].repeats(&requests[place - 1]);
    let (echoes, alone): (Vec<_>, Vec<_>) = (0..requests.len()).filter(|&place| alone[place]).partition(is_echo);
    let mut jobs: Vec<_> =
        groups.iter().map(|group| (&group[..], true)).chain(alone.chunks(BATCH).map(|batch| (batch, false))).collect();
    jobs.sort_by_key(|(places, _)| places[0]);
    for (places, is_shared) in jobs {
        let batch: Vec<_> = places.iter().map(|&place| requests[place]).collect();
        let found = match is_shared {
            true => searching::find_together(grid, batch[0].to, batch.iter().map(|request| request.from)).collect(),
            false => workers.find_all(grid, &batch),
        };
        spent += found.iter().map(|found: &Found| found.analysed).sum::<usize>();
        places.iter().zip(found).for_each(|(&place, found)| answers[place] = Some(found));
        if spent >= BUDGET && requests.len() > BATCH {
            break;
        }
    }
    for place in echoes {
        answers[place] = answers[place - 1].as_ref().map(Found::echo);
    }
    answers
}

fn follow_paths(mut agents: Query<(&Position, &Stride, &mut Path, &mut Intent, Option<&mut Gait>)>) {
    for (position, stride, mut path, mut intent, gait) in &mut agents {
        if path.delay > 0 {
            path.delay -= 1;
        } else if let (Some(dir), None) = (path.next.and_then(|next| position.0.dir_to(next)), stride.dir) {
            let rests = gait.is_some_and(|mut gait| {
                gait.walked = (gait.walked + 1) % (gait.steps + 1);
                gait.walked == 0
            });
            intent.0 = if rests { Action::Wait } else { Action::Move(dir) };
        }
    }
}
