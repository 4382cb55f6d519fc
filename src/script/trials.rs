//! Runs a program on many seeded mazes, counts how it fares, and looks for the smallest on which it goes wrong.

use serde::Serialize;

use super::{
    recording::{RecordedMaze, Recording},
    runner::{self, Console},
    settings::ScriptSettings,
    verdicts::judge,
};
use crate::{
    grid::Grid,
    search::{Options, Searcher, path_check::PathVerdict},
};

/// The `loopPercent` of the trials, in turn.
const LOOPS: [u8; 6] = [0, 100, 0, 50, 0, 20];
/// The rows and columns at which a fault is looked for again, and the mazes that are tried at each.
const SMALL_SIZES: [[i32; 2]; 9] = [[2, 2], [2, 3], [3, 3], [3, 4], [4, 4], [4, 5], [5, 5], [6, 6], [8, 8]];
const MAZES_PER_SMALL_SIZE: u64 = 6;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub mazes: u32,
    pub solved: u32,
    pub shortest: u32,
    /// These two are sums over the solved mazes.
    pub looked_at: usize,
    pub astar_looked_at: usize,
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            mazes: self.mazes + other.mazes,
            solved: self.solved + other.solved,
            shortest: self.shortest + other.shortest,
            looked_at: self.looked_at + other.looked_at,
            astar_looked_at: self.astar_looked_at + other.astar_looked_at,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// It holds the exception's name.
    Error(String),
    Timeout,
    NoPath,
    Path(&'static str),
    Longer,
}

/// One way in which a program went wrong on one maze.
#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
    /// It is `None` if the program made no maze.
    pub maze: Option<Grid>,
    pub seed: u64,
    loops: u8,
}

impl Fault {
    fn area(&self) -> usize {
        self.maze.as_ref().map_or(usize::MAX, |maze| maze.size().area())
    }
}

#[derive(Clone, Debug, Default)]
pub struct TrialResults {
    pub without_loops: Tally,
    pub with_loops: Tally,
    /// The worst kind of fault, on the smallest maze that showed it.
    pub fault: Option<Fault>,
}

impl TrialResults {
    pub fn total(&self) -> Tally {
        self.without_loops + self.with_loops
    }

    /// A path that is only longer than the shortest is not faulty.
    pub fn is_faulty(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.kind != FaultKind::Longer)
    }
}

/// Maze `n`, from 0, has the settings' seed plus `n`. Fails only if Python cannot be started.
pub fn run_trials(
    settings: &ScriptSettings,
    count: u32,
    should_stop: impl Fn() -> bool,
    after_each: impl Fn(),
) -> Result<TrialResults, String> {
    let mut results = TrialResults::default();
    // A program that hangs on one kind of maze is not waited for on that kind again.
    let (mut hangs_without_loops, mut hangs_with_loops) = (false, false);
    for (number, loops) in (0..u64::from(count)).zip(LOOPS.into_iter().cycle()).take_while(|_| !should_stop()) {
        let (tally, hangs) = match loops {
            0 => (&mut results.without_loops, &mut hangs_without_loops),
            _ => (&mut results.with_loops, &mut hangs_with_loops),
        };
        if *hangs {
            tally.mazes += 1;
        } else {
            let (score, fault) = run_trial(settings, number, loops, &should_stop)?;
            *tally = *tally + score;
            *hangs = fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Timeout);
            let faults = results.fault.take().into_iter().chain(fault);
            results.fault = faults.min_by_key(|fault| (fault.kind == FaultKind::Longer, fault.area()));
        }
        after_each();
    }

    if let Some(fault) = results.fault.as_ref().filter(|fault| fault.maze.is_some() && fault.kind != FaultKind::NoPath)
    {
        let ever_works = results.total().solved > 0;
        if let Some(smaller) = find_smaller(settings, fault, ever_works, &should_stop)? {
            results.fault = Some(smaller);
        }
    }
    Ok(results)
}

/// Looks for the same kind of fault on small mazes, from the smallest up.
fn find_smaller(
    settings: &ScriptSettings,
    fault: &Fault,
    ever_works: bool,
    should_stop: &impl Fn() -> bool,
) -> Result<Option<Fault>, String> {
    let loops = if fault.loops > 0 { 100 } else { 0 };
    let fails_only_at_times = ever_works && matches!(fault.kind, FaultKind::Error(_) | FaultKind::Path(_));
    for size in SMALL_SIZES.into_iter().filter(|[rows, cols]| ((rows * cols) as usize) < fault.area()) {
        let settings = ScriptSettings { size: Some(size), ..settings.clone() };
        let (mut same_fault, mut works_at_this_size) = (None, false);
        for number in (0..MAZES_PER_SMALL_SIZE).take_while(|_| !should_stop()) {
            let (score, found) = run_trial(&settings, number, loops, should_stop)?;
            works_at_this_size |= score.solved > 0;
            if fault.kind != FaultKind::Timeout && found.as_ref().is_some_and(|found| found.kind == FaultKind::Timeout)
            {
                break;
            }
            same_fault = same_fault.or(found.filter(|found| found.kind == fault.kind));
            // A program with cells written into it fails on every maze that is too small, for another reason.
            if same_fault.is_some() && (works_at_this_size || !fails_only_at_times) {
                return Ok(same_fault);
            }
        }
    }
    Ok(None)
}

fn run_trial(
    settings: &ScriptSettings,
    number: u64,
    loops: u8,
    should_stop: &impl Fn() -> bool,
) -> Result<(Tally, Option<Fault>), String> {
    let seed = settings.seed.wrapping_add(number);
    let settings = ScriptSettings { seed, trial_loops: Some(loops), ..settings.clone() };
    let recording = runner::run(&settings, Console::None, should_stop)?;
    let (tally, fault) = score(&recording);
    let fault = fault.map(|Mistake { kind, message, maze }| Fault {
        kind,
        message,
        maze: maze.map(RecordedMaze::first_grid),
        seed,
        loops,
    });
    Ok((tally, fault))
}

struct Mistake<'a> {
    kind: FaultKind,
    message: String,
    maze: Option<&'a RecordedMaze>,
}

/// A run is solved if it has a walk and none is faulty, and shortest if every walk is.
fn score(recording: &Recording) -> (Tally, Option<Mistake<'_>>) {
    let unsolved =
        |kind, message, maze| (Tally { mazes: 1, ..Tally::default() }, Some(Mistake { kind, message, maze }));
    if let Some(error) = &recording.error {
        let exception = error.split(':').next().unwrap_or_default().to_owned();
        let kind = if recording.has_timed_out { FaultKind::Timeout } else { FaultKind::Error(exception) };
        return unsolved(kind, error.clone(), recording.mazes.last());
    }

    let mut tally = Tally { mazes: 1, solved: 0, shortest: 1, ..Tally::default() };
    let mut detour = None;
    for maze in &recording.mazes {
        let mut walks = judge(maze);
        walks.retain(|walk| walk.check.verdict != PathVerdict::Visits);
        if let Some(faulty) = walks.iter().find(|walk| walk.check.verdict.is_faulty()) {
            return unsolved(FaultKind::Path(faulty.check.verdict.name()), faulty.message.clone(), Some(maze));
        }
        if let Some(longer) = walks.iter().find(|walk| walk.check.verdict != PathVerdict::Shortest) {
            tally.shortest = 0;
            let mistake = Mistake { kind: FaultKind::Longer, message: longer.message.clone(), maze: Some(maze) };
            detour = detour.or((!maze.has_markers()).then_some(mistake));
        }
        if let Some(path) = walks.last().map(|walk| walk.path) {
            let astar = Searcher::default().find(&maze.grid(path.walls), path.start.0, path.goal.0, Options::default());
            tally.solved = 1;
            tally.looked_at += maze.looked_at;
            // A* takes the goal, but has no need of its walls.
            tally.astar_looked_at += astar.expanded.saturating_sub(1);
        }
    }
    if tally.solved == 0 {
        return unsolved(FaultKind::NoPath, "It gives tracePath no path to check.".into(), recording.mazes.last());
    }
    (tally, detour)
}
