//! The open list and the record of each node, shared by every search that keeps a queue.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Cost, Outcome,
    steps::extend_line,
    trace::{Offer, Tracer, Verdict},
};
use crate::grid::{CellPos, Size, WalkerState};

/// A cell and a walker's state, packed so that nodes sort by state, then row, then column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(u32);

impl Node {
    /// It sorts after every node.
    pub(super) const NONE: Self = Self(u32::MAX);
    const CELL_BITS: u32 = 24;
    const BITS: u32 = Self::CELL_BITS + WalkerState::COUNT.ilog2();

    pub fn new(cell: CellPos, state: WalkerState) -> Self {
        Self((state.index() as u32) << Self::CELL_BITS | cell.packed())
    }

    pub fn cell(self) -> CellPos {
        CellPos::unpacked(self.0)
    }

    pub fn state(self) -> WalkerState {
        WalkerState::from_index(self.layer())
    }

    fn layer(self) -> usize {
        (self.0 >> Self::CELL_BITS) as usize % WalkerState::COUNT
    }
}

impl From<CellPos> for Node {
    fn from(cell: CellPos) -> Self {
        Self(cell.packed())
    }
}

/// Which of the waiting nodes a search takes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QueueOrder {
    LowestF,
    LowestG,
    LowestH,
    Oldest,
    Newest,
}

impl QueueOrder {
    /// Whether a cheaper way to a waiting node moves it up the queue.
    pub fn depends_on_cost(self) -> bool {
        match self {
            Self::LowestF | Self::LowestG => true,
            Self::LowestH | Self::Oldest | Self::Newest => false,
        }
    }
}

/// A node's place in the open list, lowest first: its rank in the queue's order, then h, then the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Priority(u128);

impl Priority {
    /// For a search that never has two cells to choose from.
    pub(super) const ONLY: Self = Self(0);
    const H_BITS: u32 = 40;
    const RANK_SHIFT: u32 = Self::H_BITS + Node::BITS;
    const MAX_RANK: u64 = (u128::MAX >> Self::RANK_SHIFT) as u64;

    fn new(rank: u64, h: Cost, node: Node) -> Self {
        Self(u128::from(rank) << Self::RANK_SHIFT | u128::from(h.0) << Node::BITS | u128::from(node.0))
    }

    fn node(self) -> Node {
        Node(self.0 as u32 % (1 << Node::BITS))
    }

    pub(super) fn rank(self) -> u64 {
        (self.0 >> Self::RANK_SHIFT) as u64
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct NodeRecord {
    g: Cost,
    parent: Node,
    /// The search's stamp while open, and one more once closed. Anything lower is from an earlier search.
    mark: u32,
}

/// A heap with its newest best entry held in front of it, since that is so often taken next.
#[derive(Debug, Default)]
struct OpenList {
    front: Option<Priority>,
    rest: BinaryHeap<Reverse<Priority>>,
}

impl OpenList {
    #[inline]
    fn push(&mut self, new: Priority) {
        if let Some(old) = self.front.replace(new) {
            self.front = Some(old.min(new));
            self.rest.push(Reverse(old.max(new)));
        }
    }

    /// Brings the best entry to the front.
    #[inline]
    fn first(&mut self) -> Option<Priority> {
        match &mut self.front {
            None => self.front = self.rest.pop().map(|best| best.0),
            Some(front) => {
                if let Some(mut best) = self.rest.peek_mut().filter(|best| best.0 < *front) {
                    std::mem::swap(front, &mut best.0);
                }
            }
        }
        self.front
    }
}

/// Memory that outlives a search, so that the next one need not clear or allocate it.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    records: Vec<NodeRecord>,
    open: OpenList,
    stamp: u32,
}

/// One search in progress, growing from one root.
pub(super) struct Frontier<'a, H> {
    scratch: &'a mut Scratch,
    /// The records in a row. An odd number keeps rows from falling on one cache set.
    row_length: usize,
    /// The records in one layer, which covers the board for one state.
    layer_length: usize,
    /// Where each state's layer begins. Only the default state's begins at 0, so 0 also means none yet.
    layer_starts: [usize; WalkerState::COUNT],
    layer_count: usize,
    order: QueueOrder,
    estimate: H,
    pub is_backward: bool,
    /// Nodes ever put on the open list, the root too.
    pub reached: usize,
    pub expanded: usize,
}

impl<'a, H: Fn(CellPos) -> Cost> Frontier<'a, H> {
    pub fn new(scratch: &'a mut Scratch, size: Size, order: QueueOrder, estimate: H) -> Self {
        if scratch.stamp >= u32::MAX - 3 {
            *scratch = Scratch::default();
        }
        scratch.open.front = None;
        scratch.open.rest.clear();
        scratch.stamp += 2;

        let row_length = size.width() as usize | 5;
        let mut frontier = Self {
            scratch,
            row_length,
            layer_length: row_length * size.height() as usize,
            layer_starts: [0; WalkerState::COUNT],
            layer_count: 0,
            order,
            estimate,
            is_backward: false,
            reached: 0,
            expanded: 0,
        };
        frontier.grow();
        frontier
    }

    /// Makes room for nodes in a state. Most searches reach few states, so none is made ahead.
    pub fn add_layer(&mut self, state: WalkerState) {
        if state != WalkerState::default() && self.layer_starts[state.index()] == 0 {
            self.layer_starts[state.index()] = self.layer_count * self.layer_length;
            self.grow();
        }
    }

    fn grow(&mut self) {
        self.layer_count += 1;
        let length = self.layer_count * self.layer_length;
        if self.scratch.records.len() < length {
            self.scratch.records.resize(length, NodeRecord::default());
        }
    }

    fn index(&self, node: Node) -> usize {
        let cell = node.cell();
        self.layer_starts[node.layer()] + cell.y as usize * self.row_length + cell.x as usize
    }

    /// Puts the root on the open list.
    pub fn start(&mut self, root: Node, tracer: &mut impl Tracer) {
        self.offer(root, root, Cost::ZERO, tracer);
    }

    /// Offers a way to `node` through `parent` at cost `g`.
    #[inline(always)]
    pub fn offer(&mut self, node: Node, parent: Node, g: Cost, tracer: &mut impl Tracer) {
        let (index, stamp) = (self.index(node), self.scratch.stamp);
        let record = &mut self.scratch.records[index];
        let verdict = if record.mark < stamp {
            self.reached += 1;
            Verdict::Opened
        } else if record.mark > stamp {
            return tracer.passed(node, g, Verdict::Closed);
        } else if self.order.depends_on_cost() && g < record.g {
            Verdict::Improved { from: record.g }
        } else {
            return tracer.passed(node, g, Verdict::Kept { at: record.g });
        };
        *record = NodeRecord { g, parent, mark: stamp };

        let h = (self.estimate)(node.cell());
        let rank = match self.order {
            // A search that goes by g has no heuristic, so its f is its g.
            QueueOrder::LowestF | QueueOrder::LowestG => (g + h).0,
            QueueOrder::LowestH => h.0,
            QueueOrder::Oldest => self.reached as u64,
            QueueOrder::Newest => Priority::MAX_RANK - self.reached as u64,
        };
        let priority = Priority::new(rank, h, node);
        self.scratch.open.push(priority);

        let (cell, state, backward) = (node.cell(), node.state(), self.is_backward);
        tracer.queued(Offer { cell, state, parent: parent.cell(), g, h, priority, backward }, verdict);
    }

    /// The priority of the node that would be taken next.
    #[inline]
    pub fn peek(&mut self) -> Option<Priority> {
        // An improved node leaves its older entry behind, to be dropped here.
        while let Some(first) = self.scratch.open.first() {
            if self.scratch.records[self.index(first.node())].mark == self.scratch.stamp {
                return Some(first);
            }
            self.scratch.open.front = None;
        }
        None
    }

    /// Closes the first node of the open list, and gives it with its g.
    #[inline]
    pub fn pop(&mut self, tracer: &mut impl Tracer) -> Option<(Node, Cost)> {
        let node = self.peek()?.node();
        self.scratch.open.front = None;
        self.expanded += 1;
        let index = self.index(node);
        let record = &mut self.scratch.records[index];
        record.mark += 1;
        tracer.taken(node, self.is_backward);
        Some((node, record.g))
    }

    /// The best known cost to a node, if it has been reached.
    pub fn g(&self, node: Node) -> Option<Cost> {
        let record = self.scratch.records[self.index(node)];
        (record.mark >= self.scratch.stamp).then_some(record.g)
    }

    /// The node that a reached node was reached from. The root is its own parent.
    pub fn parent(&self, node: Node) -> Node {
        self.scratch.records[self.index(node)].parent
    }

    fn ancestors(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&child| Some(self.parent(child)).filter(|&parent| parent != child))
    }

    /// Every node from the root to a reached one.
    pub fn nodes_to(&self, node: Node) -> Vec<Node> {
        let mut nodes: Vec<_> = self.ancestors(node).collect();
        nodes.reverse();
        nodes
    }

    /// Every cell from the root to a reached node, with the cells inside jumps filled in.
    pub fn path_to(&self, node: Node) -> Vec<CellPos> {
        let mut path = vec![node.cell()];
        for ancestor in self.ancestors(node).skip(1) {
            let last = path[path.len() - 1];
            extend_line(&mut path, last, ancestor.cell());
        }
        path.reverse();
        path
    }

    /// The work done so far, with the path to `end` if the search found one.
    pub fn outcome(&self, end: Option<(Node, Cost)>) -> Outcome {
        Outcome {
            path: end.map(|(node, _)| self.path_to(node)).unwrap_or_default(),
            cost: end.map(|(_, cost)| cost),
            analysed: self.reached - 1,
            expanded: self.expanded,
            ..Outcome::default()
        }
    }
}
