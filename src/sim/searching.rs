//! Runs one tick's searches: shared where many have one goal, and on every core when there are many.

use bevy::tasks::{ComputeTaskPool, TaskPool};

use crate::{
    grid::{CellPos, Gear, Grid},
    search::{Course, NearestField, Options, Refusal, Router, Searcher},
};

/// Fewer searches than this are not worth waking other threads for.
const PARALLEL_FROM: usize = 48;
/// Fewer agents than this never share a search.
const SHARED_FROM: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Request<'a> {
    pub from: CellPos,
    pub to: CellPos,
    pub options: Options,
    /// Set where more than walls and mud matter, or the agent knows another board than the true one.
    pub course: Option<(Course<'a>, Gear)>,
    pub keeps_analysed: bool,
}

#[derive(Debug, Default)]
pub(super) struct Found {
    /// The cells after the start, and the ticks that they take.
    pub route: Option<(Vec<CellPos>, u64)>,
    pub refusal: Option<Refusal>,
    pub analysed: usize,
    pub cells: Vec<CellPos>,
    /// Whether it was read from a search that another agent had set off.
    pub is_shared: bool,
}

impl Request<'_> {
    pub fn repeats(&self, other: &Self) -> bool {
        let is_ordinary = self.course.is_none() && other.course.is_none() && !self.keeps_analysed;
        is_ordinary && (self.from, self.to, self.options) == (other.from, other.to, other.options)
    }
}

impl Found {
    /// The same answer for another agent, at no cost.
    pub fn echo(&self) -> Self {
        Self { route: self.route.clone(), refusal: self.refusal, is_shared: true, ..Self::default() }
    }
}

/// The memory of one thread's searches.
#[derive(Debug, Default)]
struct Worker(Searcher, Router);

#[derive(Debug, Default)]
pub(super) struct Workers(Vec<Worker>);

impl Worker {
    fn find(&mut self, grid: &Grid, &Request { from, to, options, course, keeps_analysed }: &Request) -> Found {
        let Self(searcher, router) = self;
        if let Some((course, gear)) = course {
            let route = router.route(course, from, gear, to).map(|route| (route.cells, route.ticks.into()));
            let cells = if keeps_analysed { router.analysed.clone() } else { Vec::new() };
            return Found { route, analysed: router.analysed.len(), cells, ..Found::default() };
        }
        let mut cells = Vec::new();
        let mut outcome = match keeps_analysed {
            true => searcher.find_traced(grid, from, to, options, &mut cells),
            false => searcher.find(grid, from, to, options),
        };
        outcome.path.drain(..outcome.path.len().min(1));
        let route = outcome.cost.and_then(|cost| Some((outcome.path, cost.as_whole()?)));
        Found { route, refusal: outcome.refusal, analysed: outcome.analysed, cells, is_shared: false }
    }
}

impl Workers {
    /// An answer for each request, in order. They do not depend on the number of threads.
    pub fn find_all(&mut self, grid: &Grid, requests: &[Request]) -> Vec<Found> {
        let pool = (requests.len() >= PARALLEL_FROM).then(|| ComputeTaskPool::get_or_init(TaskPool::default));
        let threads = pool.map_or(1, |pool| pool.thread_num().max(1));
        self.0.resize_with(self.0.len().max(threads), Worker::default);
        let (first, rest) = self.0.split_first_mut().expect("there is at least one");
        let Some(pool) = pool.filter(|_| threads > 1) else {
            return requests.iter().map(|request| first.find(grid, request)).collect();
        };
        requests.iter().for_each(|request| first.0.prepare(grid, request.options));
        rest.iter_mut().for_each(|worker| worker.0.learn_from(&first.0));
        let mut shares = self.0.iter_mut().zip(requests.chunks(requests.len().div_ceil(threads)));
        let work = |(worker, share): (&mut Worker, &[Request])| {
            share.iter().map(|request| worker.find(grid, request)).collect::<Vec<_>>()
        };
        let (own, mut found) = (shares.next(), Vec::new());
        let others = pool.scope(|scope| {
            shares.for_each(|share| scope.spawn(async move { work(share) }));
            found = own.map(work).unwrap_or_default();
        });
        found.extend(others.into_iter().flatten());
        found
    }
}

/// The places of the requests that are better served together: a group for each far goal of many.
pub(super) fn shareable(grid: &Grid, requests: &[Request]) -> Vec<Vec<usize>> {
    // A* looks at about the square of the distance, and a shared search at the whole board.
    let effort = |&place: &usize| (requests[place].from.manhattan(requests[place].to) as usize).pow(2);
    let is_ordinary = |&place: &usize| requests[place].course.is_none() && requests[place].options.is_textbook();
    let mut places: Vec<_> = (0..requests.len()).filter(is_ordinary).collect();
    places.sort_by_key(|&place| requests[place].to.packed());
    let groups = places.chunk_by(|&a, &b| requests[a].to == requests[b].to);
    let worth_it = |group: &&[usize]| {
        group.len() >= SHARED_FROM && group.iter().map(effort).sum::<usize>() > 8 * grid.size().area()
    };
    groups.filter(worth_it).map(Vec::from).collect()
}

/// One search outwards from `to`, and the path that it gives each start.
pub(super) fn find_together(
    grid: &Grid,
    to: CellPos,
    starts: impl Iterator<Item = CellPos>,
) -> impl Iterator<Item = Found> {
    let mut field = NearestField::new(grid.size());
    field.update(grid, &[], &[to]);
    starts.enumerate().map(move |(number, from)| Found {
        route: field.nearest(from).map(|(_, ticks)| (field.path(grid, from).split_off(1), ticks.into())),
        analysed: if number == 0 { grid.open_cells() } else { 0 },
        is_shared: number > 0,
        ..Found::default()
    })
}
