//! One query: bidirectional A*, in which each side follows only the edges that lead up the hierarchy.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    ContractedGraph,
    edge_paths::CELLS_PER_WRITE,
    hierarchy::{EdgeId, GraphEdge},
    landmarks::LandmarkDistances,
};
use crate::{
    grid::{CellPos, Grid},
    search::{Cost, Moves, Outcome, steps::extend_line},
};

const NO_NODE: u32 = u32::MAX;
/// The g of a node that has not been reached. A cost can be added to it with no overflow.
const UNREACHED: u64 = u64::MAX / 2;

/// The memory of the search from the start, and of that from the goal.
#[derive(Debug, Default)]
pub(in crate::search) struct HierarchyScratch([UpwardSearch; 2]);

#[derive(Debug, Default)]
struct UpwardSearch {
    /// The links from this side's end to the graph.
    links: Vec<EndpointLink>,
    /// Each node's g. It lies apart from the labels, since most edges need nothing else.
    g: Vec<u64>,
    labels: Vec<NodeLabel>,
    /// The nodes that have a g.
    reached: Vec<u32>,
    open: BinaryHeap<Reverse<OpenEntry>>,
}

/// A link from the start or the goal to a subgoal.
#[derive(Clone, Copy, Debug)]
pub(super) struct EndpointLink {
    pub node: u32,
    pub cost: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct NodeLabel {
    f: u64,
    parent: u32,
    /// The edge from the parent.
    edge: EdgeId,
}

/// An f and a node in one number, which compares without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct OpenEntry(u128);

impl OpenEntry {
    fn new(f: u64, node: u32) -> Reverse<Self> {
        Reverse(Self(u128::from(f) << 64 | u128::from(node)))
    }

    fn f(self) -> u64 {
        (self.0 >> 64) as u64
    }

    fn node(self) -> u32 {
        self.0 as u32
    }
}

impl UpwardSearch {
    fn clear(&mut self, node_count: usize) {
        for node in self.reached.drain(..) {
            self.g[node as usize] = UNREACHED;
        }
        self.g.resize(node_count, UNREACHED);
        self.labels.resize(node_count, NodeLabel::default());
        self.links.clear();
        self.open.clear();
    }

    /// Opens each node that the end is linked to.
    #[inline(always)]
    fn open_links(&mut self, estimate: impl Fn(u32) -> u64) {
        self.reached.extend(self.links.iter().map(|link| link.node));
        self.open.extend(self.links.iter().map(|&EndpointLink { node, cost }| {
            let f = cost + estimate(node);
            self.g[node as usize] = cost;
            self.labels[node as usize] = NodeLabel { f, parent: NO_NODE, edge: EdgeId::default() };
            OpenEntry::new(f, node)
        }));
    }

    /// Opens each node to which an edge of `parent` is a cheaper way, unless its f would reach `limit`.
    #[inline(always)]
    fn relax(&mut self, parent: u32, edges: &[GraphEdge], limit: u64, estimate: impl Fn(u32) -> u64) {
        let parent_g = self.g[parent as usize];
        for edges in edges.chunks(u64::BITS as usize) {
            // Which edges are cheaper cannot be predicted, so they are first marked in bits, with no branch.
            let is_cheaper = |edge: &GraphEdge| parent_g + edge.cost < self.g[edge.to as usize];
            let mut cheaper = edges.iter().rev().fold(0, |bits, edge| bits << 1 | u64::from(is_cheaper(edge)));
            while cheaper != 0 {
                let edge = edges[cheaper.trailing_zeros() as usize];
                cheaper &= cheaper - 1;

                let g = parent_g + edge.cost;
                let f = g + estimate(edge.to);
                if f < limit {
                    if std::mem::replace(&mut self.g[edge.to as usize], g) == UNREACHED {
                        self.reached.push(edge.to);
                    }
                    self.labels[edge.to as usize] = NodeLabel { f, parent, edge: edge.id };
                    self.open.push(OpenEntry::new(f, edge.to));
                }
            }
        }
    }

    #[inline]
    fn lowest_f(&self) -> u64 {
        self.open.peek().map_or(u64::MAX, |Reverse(entry)| entry.f())
    }

    /// Follows the parents from a node, and calls `visit` with each edge. Returns the node that has none.
    fn trace_back(&self, mut node: u32, mut visit: impl FnMut(EdgeId)) -> u32 {
        while let NodeLabel { parent, edge, .. } = self.labels[node as usize]
            && parent != NO_NODE
        {
            visit(edge);
            node = parent;
        }
        node
    }
}

impl ContractedGraph {
    pub(super) fn search(&self, grid: &Grid, ends: [CellPos; 2], scratch: &mut HierarchyScratch) -> Outcome {
        let HierarchyScratch(sides) = scratch;
        for (search, end) in sides.iter_mut().zip(ends) {
            search.clear(self.subgoals.cells.len());
            self.link_endpoint(grid, end, &mut search.links);
        }
        let end_distances = sides.each_ref().map(|search| self.landmarks.distances_via(&search.links));
        let estimate = |node: u32, side: usize| self.estimate(node, ends[1 - side], &end_distances[1 - side]);
        for (side, search) in sides.iter_mut().enumerate() {
            search.open_links(|node| estimate(node, side));
        }

        let mut outcome = Outcome::default();
        let (mut best_cost, mut meeting_node) = (UNREACHED, NO_NODE);
        loop {
            let side = usize::from(sides[1].lowest_f() < sides[0].lowest_f());
            let Some(Reverse(entry)) = sides[side].open.pop().filter(|Reverse(entry)| entry.f() < best_cost) else {
                break;
            };
            let (search, node) = (&sides[side], entry.node());
            // The entry is stale if a cheaper path to its node has been found since it was queued.
            if entry.f() > search.labels[node as usize].f {
                continue;
            }
            outcome.expanded += 1;

            // Of two equally cheap meetings, the lower node wins.
            let (g, opposite_g) = (search.g[node as usize], sides[1 - side].g[node as usize]);
            if opposite_g != UNREACHED {
                (best_cost, meeting_node) = (best_cost, meeting_node).min((g + opposite_g, node));
            }

            // Stall on demand: a node that is cheaper to reach from above is on no shortest upward path.
            // In eight directions nodes have so many edges that the test costs more than it saves.
            let edges = self.hierarchy.upward_edges(node);
            let is_cheaper_from_above = |edge: &GraphEdge| search.g[edge.to as usize] + edge.cost < g;
            if self.subgoals.moves == Moves::Eight || !edges.iter().any(is_cheaper_from_above) {
                sides[side].relax(node, edges, best_cost, |node| estimate(node, side));
            }
        }
        outcome.analysed = sides.iter().map(|search| search.reached.len()).sum();
        if meeting_node == NO_NODE {
            return outcome;
        }

        // The links charge each end half of its mud, but a path pays for all of the goal's and none of the start's.
        let [half_start, half_goal] = ends.map(|end| u64::from(grid.cost(end)) * (Cost::STRAIGHT.0 / 2));
        outcome.cost = Some(Cost(best_cost + half_goal - half_start));
        let max_steps = (best_cost / Cost::STRAIGHT.0).min(grid.size().area() as u64) as usize;
        outcome.path = self.unpack_path(ends, sides, meeting_node, max_steps);
        outcome
    }

    /// Adds the links that join a start or a goal to the graph.
    fn link_endpoint(&self, grid: &Grid, end: CellPos, links: &mut Vec<EndpointLink>) {
        let mut add_link = |cell: CellPos| {
            if let Some(node) = self.subgoals.node_at(grid, cell) {
                links.push(EndpointLink { node, cost: self.subgoals.link_cost(grid, end, cell) });
            }
        };
        if self.subgoals.node_at(grid, end).is_some() {
            add_link(end);
        } else {
            self.subgoals.each_linked(grid, end, add_link);
        }
    }

    #[inline(always)]
    fn estimate(&self, node: u32, end: CellPos, end_distances: &LandmarkDistances) -> u64 {
        let straight = self.subgoals.distance(self.subgoals.cells[node as usize], end);
        straight.max(self.landmarks.estimate(node, end_distances))
    }

    /// Every cell of the path through `meeting_node`. `max_steps` serves only to size the result.
    fn unpack_path(
        &self,
        [from, to]: [CellPos; 2],
        [forward, backward]: &[UpwardSearch; 2],
        meeting_node: u32,
        max_steps: usize,
    ) -> Vec<CellPos> {
        // The edges go from the goal's end to the start's, each as it is walked towards the goal.
        let mut edges = Vec::with_capacity(64);
        let last_node = backward.trace_back(meeting_node, |edge| edges.push(edge.reversed()));
        edges.reverse();
        let first_node = forward.trace_back(meeting_node, |edge| edges.push(edge));

        let [first, last] = [first_node, last_node].map(|node| self.subgoals.cells[node as usize]);
        let (first_bend, last_bend) = (self.subgoals.bend(from, first), self.subgoals.bend(to, last));
        let mut path = Vec::with_capacity(max_steps + CELLS_PER_WRITE);
        path.push(from);
        extend_line(&mut path, from, first_bend);
        extend_line(&mut path, first_bend, first);
        self.edge_paths.extend_path(&mut path, first, edges);
        extend_line(&mut path, last, last_bend);
        extend_line(&mut path, last_bend, to);
        path
    }
}
