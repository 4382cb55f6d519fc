//! How far a search that makes no promise falls short of the best path.

use super::{Cost, Options, Outcome, Problem, Searcher};
use crate::language::tr;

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
        let this_time = if self.missed_by == Cost::ZERO {
            tr!("search-best-all-the-same").into()
        } else {
            let percent = format!("{:.0}", 100.0 * self.missed_by.as_f64() / self.best.as_f64());
            tr!("search-costs-more", more = self.missed_by.shown(), best = self.best.shown(), percent = percent)
        };
        write!(f, "{} {this_time}", tr!("search-not-promised", reason = self.caveat))
    }
}
