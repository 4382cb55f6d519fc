//! For every cell, the goal that is cheapest to reach. All agents share it when they choose.

use super::{ReachedGoal, SearchMap, Start, bucket_ring::BucketRing, frontier::Node};
use crate::grid::{CellPos, Grid, NearbyFilter, Size, StateSet, WalkerState};

/// Of two goals at one cost the lower node wins, as in a [`Flood`](super::Flood). The field therefore
/// does not depend on the order in which goals came and went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    ticks: u32,
    goal: Node,
}

impl Label {
    const UNREACHED: Self = Self { ticks: u32::MAX, goal: Node::NONE };

    fn further(self, ticks: u32) -> Self {
        Self { ticks: self.ticks.saturating_add(ticks), ..self }
    }
}

/// Adding or removing a goal revisits only the cells nearest to that goal.
#[derive(Debug)]
pub(crate) struct NearestField {
    size: Size,
    states: StateSet,
    /// Where the labels of each state begin.
    layer_starts: [usize; WalkerState::COUNT],
    labels: Vec<Label>,
    /// They are in reading order.
    goals: Vec<CellPos>,
    queue: BucketRing<(Label, Node)>,
}

impl NearestField {
    /// A field with no goals. No step on its map may lead out of `states`.
    pub fn new(size: Size, states: StateSet) -> Self {
        let mut layer_starts = [0; WalkerState::COUNT];
        for (layer, state) in states.iter().enumerate() {
            layer_starts[state.index()] = layer * size.area();
        }
        let labels = vec![Label::UNREACHED; size.area() * states.count()];
        Self { size, states, layer_starts, labels, goals: Vec::new(), queue: BucketRing::default() }
    }

    /// The start's state must be one of the field's.
    pub fn nearest(&self, start: impl Into<Start>) -> Option<ReachedGoal> {
        let Start { cell, state } = start.into();
        let label = self.size.contains(cell).then(|| self.label(Node::new(cell, state)))?;
        (label != Label::UNREACHED).then(|| ReachedGoal { cell: label.goal.cell(), ticks: label.ticks })
    }

    /// A cheapest path from a cell to its nearest goal, both included, on a board with no fixtures.
    pub fn path(&self, grid: &Grid, from: CellPos) -> Vec<CellPos> {
        let downhill = |&cell: &CellPos| {
            let leads_on = |&next: &CellPos| self.label(next.into()).further(grid.cost(next).into());
            grid.neighbours(cell).find(|next| leads_on(next) == self.label(cell.into()))
        };
        std::iter::successors(self.nearest(from).map(|_| from), downhill).collect()
    }

    /// Mends the field for these goals, which are in reading order. `map` must be the same on every call.
    pub fn set_goals(&mut self, map: SearchMap, goals: impl Iterator<Item = CellPos>) {
        let goals: Vec<_> = goals.filter(|&goal| map.grid.is_open(goal)).collect();
        let (nearby, old_goals) = (map.nearby_filter(), std::mem::take(&mut self.goals));
        let lacks = |cells: &[CellPos], cell: &CellPos| {
            cells.binary_search_by_key(&cell.reading_order(), |other| other.reading_order()).is_err()
        };

        let mut cleared = Vec::new();
        for &goal in old_goals.iter().filter(|goal| lacks(&goals, goal)) {
            self.clear_nodes_of(goal, map, &nearby, &mut cleared);
        }
        // What is left round the cleared nodes spreads back in, and the new goals spread out.
        let mut seeds: Vec<_> =
            cleared.into_iter().filter_map(|node| Some((self.best_step(map, node)?, node))).collect();
        for &goal in goals.iter().filter(|goal| lacks(&old_goals, goal)) {
            seeds.extend(self.nodes_on(goal).map(|node| (Label { ticks: 0, goal: node }, node)));
        }
        self.spread(map, &nearby, seeds);
        self.goals = goals;
    }

    fn nodes_on(&self, cell: CellPos) -> impl Iterator<Item = Node> + use<> {
        self.states.iter().map(move |state| Node::new(cell, state))
    }

    #[inline]
    fn index(&self, node: Node) -> usize {
        self.layer_starts[node.state().index()] + self.size.index(node.cell())
    }

    #[inline]
    fn label(&self, node: Node) -> Label {
        self.labels[self.index(node)]
    }

    /// Clears every node whose nearest goal is this one, and adds them to `cleared`.
    fn clear_nodes_of(&mut self, goal: CellPos, map: SearchMap, nearby: &NearbyFilter, cleared: &mut Vec<Node>) {
        let (states, mut next) = (self.states, cleared.len());
        let on_goal = self.nodes_on(goal);
        let mut clear = |node: Node, cleared: &mut Vec<Node>| {
            let index = self.index(node);
            if self.labels[index] != Label::UNREACHED && self.labels[index].goal.cell() == goal {
                self.labels[index] = Label::UNREACHED;
                cleared.push(node);
            }
        };
        on_goal.for_each(|node| clear(node, cleared));
        while let Some(&node) = cleared.get(next) {
            next += 1;
            map.each_predecessor(node, states, nearby, |before, _| clear(before, cleared));
        }
    }

    /// The best label that a node can get from the nodes that it can step to.
    fn best_step(&self, map: SearchMap, node: Node) -> Option<Label> {
        let mut best = Label::UNREACHED;
        map.each_successor(node, |next, cost| best = best.min(self.label(next).further(cost)));
        (best != Label::UNREACHED).then_some(best)
    }

    /// Dijkstra's algorithm, backwards from the seeds, for as long as it improves labels.
    fn spread(&mut self, map: SearchMap, nearby: &NearbyFilter, mut seeds: Vec<(Label, Node)>) {
        seeds.sort_unstable_by_key(|(label, _)| std::cmp::Reverse(label.ticks));
        let (states, mut wave, mut ticks) = (self.states, Vec::new(), 0);
        loop {
            if self.queue.is_empty() {
                let Some((cheapest, _)) = seeds.last() else { return };
                ticks = cheapest.ticks;
            }
            while let Some((label, node)) = seeds.pop_if(|(label, _)| label.ticks == ticks) {
                self.relax(node, label);
            }

            self.queue.take(ticks, &mut wave);
            for &(label, node) in &wave {
                if self.label(node) == label {
                    map.each_predecessor(node, states, nearby, |before, cost| self.relax(before, label.further(cost)));
                }
            }
            ticks += 1;
        }
    }

    #[inline]
    fn relax(&mut self, node: Node, label: Label) {
        let index = self.index(node);
        if label < self.labels[index] {
            self.labels[index] = label;
            self.queue.push(label.ticks, (label, node));
        }
    }
}
