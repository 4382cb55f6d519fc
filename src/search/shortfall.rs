//! How far a search that makes no promise falls short of the best path.

use super::{Cost, Options, Outcome, Problem, Searcher};

/// How a search that makes no promise compares with the best path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortfall {
    pub caveat: &'static str,
    pub best: Cost,
    pub missed_by: Cost,
}

impl Shortfall {
    /// `None` if the search promises the best path, or found none.
    pub fn measure(problem: &Problem, outcome: &Outcome) -> Option<Self> {
        let caveat = problem.options.caveat(problem.map.grid)?;
        let cost = outcome.cost?;
        let options = Options { moves: problem.options.moves, ..Options::default() };
        let best = Searcher::default().solve(&Problem { options, ..*problem }).cost?;
        Some(Self { caveat, best, missed_by: cost - best })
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
