//! A record of every step of a search, which can be read at any moment of it.

use super::{
    Cost, Options, Outcome, Problem, Searcher,
    frontier::{Node, Priority},
};
use crate::grid::{CellPos, Size, WalkerState};

/// A cell as it goes onto the open list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub cell: CellPos,
    /// The keys held and the bars flipped on the way to it.
    pub state: WalkerState,
    pub parent: CellPos,
    pub g: Cost,
    pub h: Cost,
    pub priority: Priority,
    /// Whether this is the half of a bidirectional search that starts at the goal.
    pub backward: bool,
}

impl Offer {
    pub fn f(&self) -> Cost {
        self.g + self.h
    }

    fn node(&self) -> Node {
        Node::new(self.cell, self.state)
    }
}

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Opened,
    Improved { from: Cost },
    Kept { at: Cost },
    Closed,
}

/// Is told of each step of a search. The unit type ignores them all, and compiles to nothing.
pub(crate) trait Tracer {
    const IS_LISTENING: bool = true;

    fn queued(&mut self, _offer: Offer, _verdict: Verdict) {}
    fn passed(&mut self, _node: Node, _g: Cost, _verdict: Verdict) {}
    fn taken(&mut self, _node: Node, _backward: bool) {}
}

impl Tracer for () {
    const IS_LISTENING: bool = false;
}

/// Collects the cells that were ever on the open list.
impl Tracer for Vec<CellPos> {
    fn queued(&mut self, offer: Offer, verdict: Verdict) {
        if verdict == Verdict::Opened {
            self.push(offer.cell);
        }
    }
}

const NEVER: u32 = u32::MAX;

/// One stay on the open list. Times count the cells taken so far.
#[derive(Clone, Copy, Debug)]
struct QueueEntry {
    offer: Offer,
    queued_at: u32,
    /// When it was taken, or replaced by a cheaper entry.
    removed_at: u32,
    /// The entry before this one for the same cell.
    earlier: u32,
}

impl QueueEntry {
    fn state_at(&self, t: usize) -> Option<CellState> {
        let closed_at = Some(self.removed_at as usize).filter(|&removed_at| removed_at <= t);
        (self.queued_at as usize <= t).then_some(CellState { offer: self.offer, closed_at })
    }
}

/// What one step did to one neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub cell: CellPos,
    pub state: WalkerState,
    pub g: Cost,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug)]
struct TraceStep {
    entry: u32,
    first_note: u32,
    analysed_before: u32,
}

/// Where a cell stands at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellState {
    pub offer: Offer,
    /// The time at which it was taken, or none while it is open.
    pub closed_at: Option<usize>,
}

/// A finished search. Time `t` is the moment after `t` cells were taken and expanded, and the
/// state at `t` is worked out from `t` alone, so stepping back is no different from stepping on.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub options: Options,
    pub from: CellPos,
    pub to: CellPos,
    pub outcome: Outcome,
    size: Size,
    entries: Vec<QueueEntry>,
    /// Each cell's newest entry.
    newest: Vec<u32>,
    steps: Vec<TraceStep>,
    notes: Vec<Note>,
    reached: u32,
}

impl Trace {
    pub fn record(problem: &Problem) -> Self {
        let mut trace = Self::empty(problem);
        trace.outcome = Searcher::default().solve_traced(problem, &mut trace);
        trace
    }

    /// A search of which only the order of its cells is known, and perhaps its path. A cell counts as
    /// open from when a neighbour was taken. Its costs and parents mean nothing.
    #[cfg(feature = "gui")]
    pub fn of_order(problem: &Problem, order: &[CellPos], path: Vec<CellPos>) -> Self {
        let (grid, mut trace) = (problem.map.grid, Self::empty(problem));
        let open = |trace: &mut Self, cell| {
            if trace.history(cell).next().is_none() {
                let (state, g, h, priority) = (WalkerState::default(), Cost::ZERO, Cost::ZERO, Priority::ONLY);
                trace.queued(Offer { cell, state, parent: cell, g, h, priority, backward: false }, Verdict::Opened);
            }
        };
        for &cell in order.iter().filter(|&&cell| grid.is_open(cell)) {
            open(&mut trace, cell);
            trace.taken(cell.into(), false);
            if cell != problem.goal {
                grid.neighbours(cell).for_each(|next| open(&mut trace, next));
            }
        }
        trace.outcome = Outcome {
            cost: (!path.is_empty()).then(|| super::steps::path_cost(grid, &path)),
            path,
            analysed: trace.reached.saturating_sub(1) as usize,
            expanded: trace.end(),
            ..Outcome::default()
        };
        trace
    }

    fn empty(problem: &Problem) -> Self {
        let size = problem.map.grid.size();
        Self {
            options: problem.options,
            from: problem.start.cell,
            to: problem.goal,
            outcome: Outcome::default(),
            size,
            entries: Vec::new(),
            newest: vec![NEVER; size.area()],
            steps: Vec::new(),
            notes: Vec::new(),
            reached: 0,
        }
    }

    /// The time at which the search ended.
    pub fn end(&self) -> usize {
        self.steps.len()
    }

    /// The cell taken at time `t`, which counts from 1.
    pub fn taken_at(&self, t: usize) -> Option<Offer> {
        Some(self.entries[self.steps.get(t.checked_sub(1)?)?.entry as usize].offer)
    }

    /// What happened to the neighbours of the cell taken at time `t`.
    pub fn notes_at(&self, t: usize) -> &[Note] {
        let start = |step: usize| self.steps.get(step).map_or(self.notes.len(), |step| step.first_note as usize);
        t.checked_sub(1).map_or(&[], |step| &self.notes[start(step)..start(step + 1)])
    }

    pub fn analysed_at(&self, t: usize) -> usize {
        self.steps.get(t).map_or(self.outcome.analysed, |step| step.analysed_before as usize)
    }

    /// Among fixtures, this is for whichever state the cell was last reached in.
    pub fn cell_at(&self, cell: CellPos, t: usize) -> Option<CellState> {
        self.history(cell).find_map(|entry| entry.state_at(t))
    }

    /// As [`cell_at`](Self::cell_at), for a walker in one state.
    #[cfg(feature = "gui")]
    pub fn node_at(&self, cell: CellPos, state: WalkerState, t: usize) -> Option<CellState> {
        self.history(cell).filter(|entry| entry.offer.state == state).find_map(|entry| entry.state_at(t))
    }

    /// The first `most` cells of the open list at time `t`, in order, and its whole length.
    /// A bidirectional search has two lists: this is the one whose turn comes next.
    pub fn queue_at(&self, t: usize, most: usize) -> (Vec<Offer>, usize) {
        let backward = self.taken_at(t + 1).is_some_and(|next| next.backward);
        let queued_at = &self.entries[..self.entries.partition_point(|entry| entry.queued_at as usize <= t)];
        let waiting =
            queued_at.iter().filter(|entry| entry.removed_at as usize > t && entry.offer.backward == backward);
        let mut queue: Vec<_> = waiting.map(|entry| entry.offer).collect();
        let length = queue.len();
        if length > most {
            queue.select_nth_unstable_by_key(most, |offer| offer.priority);
            queue.truncate(most);
        }
        queue.sort_unstable_by_key(|offer| offer.priority);
        (queue, length)
    }

    /// The first time at which two searches take different cells.
    #[cfg(feature = "gui")]
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let cell = |trace: &Self, t| trace.taken_at(t).map(|offer| offer.cell);
        (1..=self.end().max(other.end())).find(|&t| cell(self, t) != cell(other, t))
    }

    fn history(&self, cell: CellPos) -> impl Iterator<Item = &QueueEntry> {
        let newest = if self.size.contains(cell) { self.newest[self.size.index(cell)] } else { NEVER };
        std::iter::successors(self.entries.get(newest as usize), |entry| self.entries.get(entry.earlier as usize))
    }

    /// Ends a node's stay on one side's open list, and gives the index of its entry.
    fn close_entry(&mut self, node: Node, backward: bool) -> u32 {
        let is_wanted = |entry: &QueueEntry| entry.offer.node() == node && entry.offer.backward == backward;
        let mut index = self.newest[self.size.index(node.cell())];
        while !is_wanted(&self.entries[index as usize]) {
            index = self.entries[index as usize].earlier;
        }
        let removed_at = &mut self.entries[index as usize].removed_at;
        *removed_at = (*removed_at).min(self.steps.len() as u32);
        index
    }
}

impl Tracer for Trace {
    fn queued(&mut self, offer: Offer, verdict: Verdict) {
        if verdict != Verdict::Opened {
            self.close_entry(offer.node(), offer.backward);
        }
        let is_new = self.history(offer.cell).all(|entry| entry.offer.state != offer.state);
        self.reached += u32::from(is_new);

        let earlier = std::mem::replace(&mut self.newest[self.size.index(offer.cell)], self.entries.len() as u32);
        self.entries.push(QueueEntry { offer, queued_at: self.steps.len() as u32, removed_at: NEVER, earlier });
        self.passed(offer.node(), offer.g, verdict);
    }

    fn passed(&mut self, node: Node, g: Cost, verdict: Verdict) {
        self.notes.push(Note { cell: node.cell(), state: node.state(), g, verdict });
    }

    fn taken(&mut self, node: Node, backward: bool) {
        let step = self.steps.len();
        self.steps.push(TraceStep {
            entry: NEVER,
            first_note: self.notes.len() as u32,
            analysed_before: self.reached - 1,
        });
        self.steps[step].entry = self.close_entry(node, backward);
    }
}
