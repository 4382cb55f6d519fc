//! A search in plain words: why it took each cell, and how good its answer is.

use super::{
    Algorithm, Cost, Options, Outcome, Searcher,
    trace::{Note, Offer, Trace, Verdict},
};
use crate::grid::{CellPos, Grid};

/// How cells are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `(x,y)` from 0.
    #[default]
    Xy,
    /// `(row, column)` from 1, as pyamaze has it.
    RowColumn,
}

impl Notation {
    pub fn name(self, cell: CellPos) -> String {
        match self {
            Self::Xy => format!("({cell})"),
            Self::RowColumn => format!("({}, {})", cell.y + 1, cell.x + 1),
        }
    }
}

/// One sentence on why the cell at time `t` was the one taken.
pub(crate) fn why_taken(trace: &Trace, t: usize, notation: Notation) -> Option<String> {
    let taken = trace.taken_at(t)?;
    let algorithm = trace.options.algorithm;
    let runner_up = trace.queue_at(t - 1, 2).0.into_iter().find(|other| other.cell != taken.cell);
    let reason = match runner_up {
        _ if t == 1 => "the search begins at the start".into(),
        _ if algorithm == Algorithm::WallFollower => {
            "it is the first way open, trying left, ahead, right, then back".into()
        }
        None => "it is the only cell in the queue".into(),
        Some(other) => why_before(algorithm, taken, other, notation),
    };
    let side = if taken.backward { " from the goal's side" } else { "" };
    Some(format!("Took {}{side}: {reason}.", notation.name(taken.cell)))
}

/// Why `first` stands before `other` in the queue.
pub(crate) fn why_before(algorithm: Algorithm, first: Offer, other: Offer, notation: Notation) -> String {
    let rival = notation.name(other.cell);
    let (letter, own, rivals) = match algorithm {
        Algorithm::Bfs => return format!("it has waited longer than {rival}"),
        Algorithm::Dfs => return format!("it was added after {rival}, and the newest goes first"),
        Algorithm::Dijkstra => ("g", first.g, other.g),
        Algorithm::Greedy => ("h", first.h, other.h),
        _ => ("f", first.f(), other.f()),
    };
    let place = if first.cell.y < other.cell.y { "it is in a higher row" } else { "it is further left" };
    if own < rivals {
        format!("its {letter} of {own} is the lowest; {rival} has {rivals}")
    } else if letter != "f" {
        format!("{letter} ties at {own} with {rival}; {place}")
    } else if first.h < other.h {
        format!("f ties at {own} with {rival}; its h is lower, {} against {}", first.h, other.h)
    } else {
        format!("f ties at {own} and h at {} with {rival}; {place}", first.h)
    }
}

/// What became of one neighbour at time `t`.
pub(crate) fn what_happened(trace: &Trace, t: usize, note: Note) -> String {
    let Note { cell, g, verdict } = note;
    let algorithm = trace.options.algorithm;
    match (verdict, trace.cell_at(cell, t)) {
        (Verdict::Opened, Some(state)) if algorithm == Algorithm::Greedy => {
            format!("new: queued with h = {}", state.offer.h)
        }
        (Verdict::Opened, Some(state)) if algorithm.uses_heuristic() => {
            format!("new: queued with f = {g} + {} = {}", state.offer.h, state.offer.f())
        }
        (Verdict::Opened, _) => format!("new: reached with g = {g}"),
        (Verdict::Improved { from }, _) => format!("cheaper this way: g falls from {from} to {g}"),
        (Verdict::Kept { at }, _) if at <= g => format!("already queued with g = {at}; {g} is no better"),
        (Verdict::Kept { .. }, _) => "already queued".into(),
        (Verdict::Closed, _) if algorithm == Algorithm::WallFollower => "visited before".into(),
        (Verdict::Closed, _) => "already closed".into(),
    }
}

/// How a search that makes no promise compares with the best path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortfall {
    pub caveat: &'static str,
    pub best: Cost,
    pub missed_by: Cost,
}

impl Shortfall {
    /// `None` if the search promises the best path, or found none.
    pub fn measure(grid: &Grid, options: Options, outcome: &Outcome) -> Option<Self> {
        let caveat = options.caveat(grid)?;
        let exact = Options { moves: options.moves, ..Options::default() };
        let best = Searcher::default().find(grid, *outcome.path.first()?, *outcome.path.last()?, exact).cost?;
        Some(Self { caveat, best, missed_by: outcome.cost? - best })
    }
}

impl std::fmt::Display for Shortfall {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "The best path is not promised: {}. ", self.caveat)?;
        if self.missed_by == Cost::ZERO {
            return write!(f, "This time it found a best one all the same.");
        }
        let percent = 100.0 * self.missed_by.as_f64() / self.best.as_f64();
        write!(f, "This one costs {} more than the best, {} ({percent:.0}% over).", self.missed_by, self.best)
    }
}
