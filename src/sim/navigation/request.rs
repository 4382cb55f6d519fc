//! One agent's request for a path, and the search that answers it.

use crate::{
    grid::CellPos,
    search::{Problem, Refusal, Searcher},
    sim::interrupt::Interrupt,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct PathRequest<'a> {
    pub problem: Problem<'a>,
    pub seat: u32,
    pub since_tick: u32,
    /// Whether it is on the actual board and that has only walls and mud, so that agents can share answers.
    pub is_shareable: bool,
    /// Whether the view wants the cells that the search analyses.
    pub is_traced: bool,
    pub interrupt: Interrupt,
}

#[derive(Debug, Default)]
pub(super) struct PathResult {
    pub route: Option<Route>,
    pub refusal: Option<Refusal>,
    pub analysed: usize,
    pub analysed_cells: Vec<CellPos>,
    /// Whether it was read from a search that another agent had set off.
    pub is_shared: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Route {
    /// Every cell from the start to the target.
    pub cells: Vec<CellPos>,
    pub ticks: u64,
}

impl PathRequest<'_> {
    /// Runs A*, or whichever search the level gave the agent.
    pub fn search(&self, searcher: &mut Searcher) -> PathResult {
        if self.interrupt.is_requested() {
            return PathResult::default();
        }
        let mut analysed_cells = Vec::new();
        let outcome = if self.is_traced {
            searcher.solve_traced(&self.problem, &mut analysed_cells)
        } else {
            searcher.solve(&self.problem)
        };

        let route = outcome.cost.and_then(|cost| cost.as_whole()).map(|ticks| Route { cells: outcome.path, ticks });
        PathResult { route, refusal: outcome.refusal, analysed: outcome.analysed, analysed_cells, is_shared: false }
    }
}
