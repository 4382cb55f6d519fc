//! How a crowd's searches fit into a tick.
//!
//! - Agents that ask exactly the same thing get one answer, since a crowd walks in convoys.
//! - Many agents with one far target share one search outwards from it.
//! - The other searches run on every core, and their answers do not depend on the number of threads.
//! - A tick has a budget of analysed cells. Those who have waited longest go first, and the rest wait.

use bevy::tasks::{ComputeTaskPool, TaskPool};

use super::request::{PathRequest, PathResult, Route};
use crate::{
    grid::{Grid, StateSet, WalkerState},
    search::{NearestField, SearchMap, Searcher},
    sim::game::CROWD_SIZE,
};

/// Fewer agents than this never share a search, so there is no point in batching theirs.
pub(super) const MIN_BATCHED: usize = 32;
/// Fewer searches than this are not worth waking other threads for.
const MIN_PARALLEL: usize = 48;
/// The budget is checked after each batch of this many searches.
const BATCH_SIZE: usize = 2048;
const ANALYSED_CELLS_PER_TICK: usize = 1_000_000;

/// A searcher for each thread.
#[derive(Debug, Default)]
pub(super) struct Searchers {
    pub main: Searcher,
    others: Vec<Searcher>,
}

/// Requests that are answered in one go, by their places in the queue.
enum Job<'a> {
    SharedSearch(&'a [usize]),
    SeparateSearches(&'a [usize]),
}

impl Searchers {
    /// An answer for each request that the tick's budget stretches to, in the order of the requests.
    pub fn search_in_batches(&mut self, grid: &Grid, requests: &[PathRequest]) -> Vec<Option<PathResult>> {
        let is_crowd = requests.len() > CROWD_SIZE;
        let mut order: Vec<_> = (0..requests.len()).collect();
        order.sort_by_cached_key(|&index| {
            let PathRequest { problem, seat, since_tick, .. } = &requests[index];
            // Searches to one place run faster one after another.
            (*since_tick, is_crowd.then(|| [problem.goal.packed(), problem.start.cell.packed()]), *seat)
        });
        let queue: Vec<_> = order.iter().map(|&index| &requests[index]).collect();

        let mut results: Vec<_> = requests.iter().map(|_| None).collect();
        for (index, result) in order.into_iter().zip(self.search_queue(grid, &queue, is_crowd)) {
            results[index] = result;
        }
        results
    }

    fn search_queue(&mut self, grid: &Grid, queue: &[&PathRequest], is_crowd: bool) -> Vec<Option<PathResult>> {
        let groups = groups_worth_sharing(grid, queue);
        let mut is_grouped = vec![false; queue.len()];
        for &place in groups.iter().flatten() {
            is_grouped[place] = true;
        }
        let repeats_previous = |&place: &usize| is_crowd && place > 0 && is_duplicate(queue[place], queue[place - 1]);
        let (duplicates, separate): (Vec<_>, Vec<_>) =
            (0..queue.len()).filter(|&place| !is_grouped[place]).partition(repeats_previous);

        let mut jobs: Vec<_> = groups.iter().map(|group| Job::SharedSearch(group)).collect();
        jobs.extend(separate.chunks(BATCH_SIZE).map(Job::SeparateSearches));
        jobs.sort_by_key(|job| job.places()[0]);

        let mut results: Vec<_> = queue.iter().map(|_| None).collect();
        let mut analysed = 0;
        for job in jobs {
            let batch: Vec<_> = job.places().iter().map(|&place| queue[place]).collect();
            let answers = match job {
                Job::SharedSearch(_) => search_from_goal(grid, &batch),
                Job::SeparateSearches(_) => self.search_in_parallel(grid, &batch),
            };
            for (&place, result) in job.places().iter().zip(answers) {
                analysed += result.analysed;
                results[place] = Some(result);
            }
            if analysed >= ANALYSED_CELLS_PER_TICK && queue.len() > BATCH_SIZE {
                break;
            }
        }

        for place in duplicates {
            results[place] = results[place - 1].as_ref().map(shared_copy);
        }
        results
    }

    fn search_in_parallel(&mut self, grid: &Grid, batch: &[&PathRequest]) -> Vec<PathResult> {
        let search_all = |searcher: &mut Searcher, requests: &[&PathRequest]| -> Vec<PathResult> {
            grid.prefetch_exits(requests.len());
            requests.iter().map(|request| request.search(searcher)).collect()
        };
        if batch.len() < MIN_PARALLEL {
            return search_all(&mut self.main, batch);
        }

        let pool = ComputeTaskPool::get_or_init(TaskPool::default);
        let threads = pool.thread_num().max(1);
        for request in batch {
            self.main.prepare(grid, request.problem.options);
        }
        self.others.resize_with(threads - 1, Searcher::default);
        for other in &mut self.others {
            other.share_tables_of(&self.main);
        }

        let share = batch.len().div_ceil(threads);
        let (own_share, other_shares) = batch.split_at(share);
        let mut results = Vec::new();
        let other_results = pool.scope(|scope| {
            for (searcher, requests) in self.others.iter_mut().zip(other_shares.chunks(share)) {
                scope.spawn(async move { search_all(searcher, requests) });
            }
            results = search_all(&mut self.main, own_share);
        });
        results.extend(other_results.into_iter().flatten());
        results
    }
}

impl Job<'_> {
    fn places(&self) -> &[usize] {
        let (Self::SharedSearch(places) | Self::SeparateSearches(places)) = self;
        places
    }
}

fn is_duplicate(request: &PathRequest, earlier: &PathRequest) -> bool {
    let question = |request: &PathRequest| (request.problem.start, request.problem.goal, request.problem.options);
    request.is_shareable && earlier.is_shareable && !request.is_traced && question(request) == question(earlier)
}

fn shared_copy(result: &PathResult) -> PathResult {
    PathResult { route: result.route.clone(), refusal: result.refusal, is_shared: true, ..PathResult::default() }
}

/// The places in the queue of the requests for each far target of many.
fn groups_worth_sharing(grid: &Grid, queue: &[&PathRequest]) -> Vec<Vec<usize>> {
    let can_share = |&place: &usize| queue[place].is_shareable && queue[place].problem.options.is_textbook();
    let mut places: Vec<_> = (0..queue.len()).filter(can_share).collect();
    places.sort_by_key(|&place| queue[place].problem.goal.packed());

    // A* looks at about the square of the distance, and a shared search at the whole board.
    let effort = |&place: &usize| {
        let problem = &queue[place].problem;
        u64::from(problem.start.cell.manhattan(problem.goal)).pow(2)
    };
    places
        .chunk_by(|&a, &b| queue[a].problem.goal == queue[b].problem.goal)
        .filter(|group| {
            group.len() >= MIN_BATCHED && group.iter().map(effort).sum::<u64>() > 8 * grid.size().area() as u64
        })
        .map(Vec::from)
        .collect()
}

/// One search outwards from the goal that all of a group have, and the path that it gives each of them.
fn search_from_goal(grid: &Grid, group: &[&PathRequest]) -> Vec<PathResult> {
    let mut field = NearestField::new(grid.size(), StateSet::only(WalkerState::default()));
    field.set_goals(SearchMap::new(grid), [group[0].problem.goal].into_iter());

    let read_path = |request: &&PathRequest| {
        let from = request.problem.start.cell;
        let route = field.nearest(from).map(|goal| Route { cells: field.path(grid, from), ticks: goal.ticks.into() });
        PathResult { route, is_shared: true, ..PathResult::default() }
    };
    let mut results: Vec<_> = group.iter().map(read_path).collect();
    // The work is counted once, for the first of them.
    results[0].is_shared = false;
    results[0].analysed = grid.open_cells();
    results
}
