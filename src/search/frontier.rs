//! The open list and the record of each cell, shared by every search that keeps one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Algorithm, Cost,
    steps::extend_line,
    trace::{Offer, Tracer, Verdict},
};
use crate::grid::{CellPos, Size};

/// A cell's place in the open list, lowest first: a rank, then h, then the cell's row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Priority(u128);

impl Priority {
    /// For a search that never has two cells to choose from.
    pub(super) const ONLY: Self = Self(0);
    const INDEX_BITS: u32 = 24;
    const H_BITS: u32 = 40;

    fn new(rank: u64, h: Cost, cell: CellPos) -> Self {
        let tie = h.0 << Self::INDEX_BITS | u64::from(cell.packed());
        Self(u128::from(rank) << (Self::H_BITS + Self::INDEX_BITS) | u128::from(tie))
    }

    fn cell(self) -> CellPos {
        CellPos::unpacked(self.0 as u32)
    }

    pub(super) fn rank(self) -> u64 {
        (self.0 >> (Self::H_BITS + Self::INDEX_BITS)) as u64
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    g: Cost,
    parent: u32,
    /// `stamp` while open, `stamp + 1` once closed; anything lower is from an earlier search.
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
            Some(front) if let Some(mut best) = self.rest.peek_mut().filter(|best| best.0 < *front) => {
                std::mem::swap(front, &mut best.0)
            }
            Some(_) => {}
        }
        self.front
    }
}

/// Memory that outlives a search, so that the next one need not clear or allocate it.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    nodes: Vec<Node>,
    open: OpenList,
    stamp: u32,
}

/// One search in progress, growing from one root.
pub(super) struct Frontier<'a, H> {
    scratch: &'a mut Scratch,
    /// The records in a row. An odd number keeps rows from falling on one cache set.
    stride: usize,
    algorithm: Algorithm,
    estimate: H,
    pub backward: bool,
    /// Cells ever put on the open list, the root too.
    pub reached: usize,
    pub expanded: usize,
}

impl<'a, H: Fn(CellPos) -> Cost> Frontier<'a, H> {
    pub fn new(scratch: &'a mut Scratch, size: Size, algorithm: Algorithm, estimate: H) -> Self {
        let stride = size.width() as usize | 5;
        if scratch.stamp >= u32::MAX - 3 {
            *scratch = Scratch::default();
        }
        if scratch.nodes.len() < stride * size.height() as usize {
            scratch.nodes.resize(stride * size.height() as usize, Node::default());
        }
        scratch.open.front = None;
        scratch.open.rest.clear();
        scratch.stamp += 2;
        Self { scratch, stride, algorithm, estimate, backward: false, reached: 0, expanded: 0 }
    }

    fn index(&self, cell: CellPos) -> usize {
        cell.y as usize * self.stride + cell.x as usize
    }

    /// Puts the root on the open list.
    pub fn plant(&mut self, root: CellPos, tracer: &mut impl Tracer) {
        self.offer(root, root, Cost::ZERO, tracer);
    }

    /// Offers a way to `cell` through `parent` at cost `g`.
    #[inline(always)]
    pub fn offer(&mut self, cell: CellPos, parent: CellPos, g: Cost, tracer: &mut impl Tracer) {
        let index = self.index(cell);
        let stamp = self.scratch.stamp;
        let node = &mut self.scratch.nodes[index];
        let weighs_cost = !matches!(self.algorithm, Algorithm::Bfs | Algorithm::Dfs | Algorithm::Greedy);
        let verdict = if node.mark < stamp {
            self.reached += 1;
            Verdict::Opened
        } else if node.mark > stamp {
            return tracer.passed(cell, g, Verdict::Closed);
        } else if weighs_cost && g < node.g {
            Verdict::Improved { from: node.g }
        } else {
            return tracer.passed(cell, g, Verdict::Kept { at: node.g });
        };
        *node = Node { g, parent: parent.packed(), mark: stamp };
        let h = (self.estimate)(cell);
        let rank = match self.algorithm {
            Algorithm::Bfs => self.reached as u64,
            Algorithm::Dfs => u64::MAX - self.reached as u64,
            Algorithm::Greedy => h.0,
            _ => (g + h).0,
        };
        let priority = Priority::new(rank, h, cell);
        self.scratch.open.push(priority);
        tracer.queued(Offer { cell, parent, g, h, priority, backward: self.backward }, verdict);
    }

    /// The priority of the cell that would be taken next.
    #[inline]
    pub fn peek(&mut self) -> Option<Priority> {
        // An improved cell leaves its older entry behind, to be dropped here.
        while let Some(first) = self.scratch.open.first() {
            if self.scratch.nodes[self.index(first.cell())].mark == self.scratch.stamp {
                return Some(first);
            }
            self.scratch.open.front = None;
        }
        None
    }

    /// Closes the first cell of the open list, and gives it with its g.
    #[inline]
    pub fn take(&mut self, tracer: &mut impl Tracer) -> Option<(CellPos, Cost)> {
        let cell = self.peek()?.cell();
        self.scratch.open.front = None;
        self.expanded += 1;
        let index = self.index(cell);
        let node = &mut self.scratch.nodes[index];
        node.mark += 1;
        tracer.taken(cell, self.backward);
        Some((cell, node.g))
    }

    /// The best known cost to a cell, if it has been reached.
    pub fn g(&self, cell: CellPos) -> Option<Cost> {
        let node = self.scratch.nodes[self.index(cell)];
        (node.mark >= self.scratch.stamp).then_some(node.g)
    }

    /// The cell that a reached cell was reached from. The root is its own parent.
    pub fn parent(&self, cell: CellPos) -> CellPos {
        CellPos::unpacked(self.scratch.nodes[self.index(cell)].parent)
    }

    /// Every cell from a reached one back to the root, with the cells inside jumps filled in.
    pub fn back_from(&self, mut cell: CellPos) -> Vec<CellPos> {
        let mut path = vec![cell];
        loop {
            let parent = self.parent(cell);
            if parent == cell {
                return path;
            }
            extend_line(&mut path, cell, parent);
            cell = parent;
        }
    }
}
