//! The `prepared` search: a subgoal graph under a contraction hierarchy.
//!
//! Its tables are built once, and serve until the board changes:
//!
//! 1. [`subgoals`]: a shortest path bends only at the ends of walls, so those cells are the nodes of a
//!    graph. Mud and the cells round it are nodes too.
//! 2. [`landmarks`]: each node's distances to eight landmarks give A* a strong heuristic.
//! 3. [`hierarchy`]: the graph is contracted. A count of work bounds this step. The nodes that are left
//!    over stay a plain graph, which is slower to search but just as exact.
//!
//! A query links both ends to the graph, searches upwards from both by A* with the landmarks, and
//! unpacks the result into every cell of the path.
//!
//! It serves four or eight directions, and both blocks and thin walls. With mud in eight directions it
//! leaves the search to plain A*, since an edge's cost would then depend on its direction.
//!
//! docs/performance.md has the measurements.

mod hierarchy;
mod landmarks;
mod subgoals;

use std::{cmp::Reverse, collections::BinaryHeap};

use hierarchy::{EdgeId, GraphEdge, Hierarchy, Tuning};
use landmarks::{LandmarkDistances, Landmarks};
use subgoals::Subgoals;

use super::{
    Cost, Moves, Outcome,
    dead_ends::DeadEnds,
    steps::{extend_line, path_cost},
};
use crate::grid::{CellPos, Grid, Regions};

const NO_NODE: u32 = u32::MAX;

// The two sides of a query, as indexes: the search from the start, and the search from the goal.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// The tables for one board.
#[derive(Debug)]
pub(super) struct Prepared {
    regions: Regions,
    /// In eight directions the graph covers only what is left without these. Rivals, who move in four,
    /// have to keep the very paths of the whole graph.
    dead_ends: Option<DeadEnds>,
    /// `None` for mud in eight directions.
    graph: Option<ContractedGraph>,
}

#[derive(Debug)]
struct ContractedGraph {
    subgoals: Subgoals,
    /// The packed start, bend and end of each edge between subgoals.
    edge_shapes: Vec<[u32; 3]>,
    hierarchy: Hierarchy,
    landmarks: Landmarks,
}

/// What one side of a query knows about a node.
#[derive(Clone, Copy, Debug, Default)]
struct NodeLabel {
    g: u64,
    h: u64,
    parent: u32,
    /// The edge from the parent.
    edge: EdgeId,
    /// The label is stale unless this is the number of the current search.
    search: u32,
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

/// A link from the start or the goal to a subgoal.
#[derive(Clone, Copy, Debug)]
struct EndpointLink {
    node: u32,
    cost: u64,
}

/// The memory of the two upward searches. Each array is indexed by side.
#[derive(Debug, Default)]
pub(super) struct HierarchyScratch {
    labels: Vec<[NodeLabel; 2]>,
    open: [BinaryHeap<Reverse<OpenEntry>>; 2],
    endpoint_links: [Vec<EndpointLink>; 2],
    search: u32,
}

impl HierarchyScratch {
    /// Makes every label stale, by raising the search number.
    fn begin_search(&mut self, node_count: usize) {
        if self.labels.len() < node_count || self.search == u32::MAX {
            *self = Self { labels: vec![Default::default(); node_count], ..Self::default() };
        }
        self.search += 1;
    }
}

impl Prepared {
    pub fn new(grid: &Grid, moves: Moves) -> Self {
        let has_symmetric_costs = moves == Moves::Four || !grid.has_terrain();
        let dead_ends = (moves == Moves::Eight && has_symmetric_costs).then(|| DeadEnds::new(grid));
        let core = dead_ends.as_ref().map_or(grid, |dead_ends| &dead_ends.core);
        let regions = Regions::new(core);
        let graph = has_symmetric_costs.then(|| ContractedGraph::new(core, &regions, moves));
        Self { regions, dead_ends, graph }
    }

    /// Returns `None` if the search is left to plain A*.
    pub fn find(&self, grid: &Grid, from: CellPos, to: CellPos, scratch: &mut HierarchyScratch) -> Option<Outcome> {
        let graph = self.graph.as_ref()?;
        let mut search = |grid: &Grid, from, to| {
            if !self.regions.connected(from, to) {
                return Outcome::default();
            }
            match graph.subgoals.direct_path(grid, from, to) {
                Some(path) => Outcome { cost: Some(path_cost(grid, &path)), path, ..Outcome::default() },
                None => graph.search(grid, [from, to], scratch),
            }
        };
        Some(match &self.dead_ends {
            Some(dead_ends) => dead_ends.find(from, to, |from, to| search(&dead_ends.core, from, to)),
            None => search(grid, from, to),
        })
    }
}

impl ContractedGraph {
    fn new(grid: &Grid, regions: &Regions, moves: Moves) -> Self {
        let mut subgoals = Subgoals::new(grid, moves);
        let mut graph = vec![Vec::<GraphEdge>::new(); subgoals.cells.len()];
        let mut edge_shapes = Vec::new();
        for (node, &from) in (0u32..).zip(&subgoals.cells) {
            subgoals.each_linked(grid, from, |cell| {
                let Some(to) = subgoals.node_at(grid, cell) else { return };
                // An edge can be found from both of its ends.
                if graph[node as usize].iter().any(|edge| edge.to == to) {
                    return;
                }

                let id = EdgeId::new(edge_shapes.len());
                let cost = subgoals.link_cost(grid, from, cell);
                edge_shapes.push([from, subgoals.bend(from, cell), cell].map(CellPos::packed));
                graph[node as usize].push(GraphEdge { to, id, cost });
                graph[to as usize].push(GraphEdge { to: node, id: id.reversed(), cost });
            });
        }

        let largest_region = regions.largest();
        let seed_node = subgoals.cells.iter().position(|&cell| regions.of(cell) == largest_region);
        let mut landmarks = Landmarks::new(&graph, seed_node.map(|node| node as u32));

        let tuning = match moves {
            // Rivals' paths depend on these numbers, so they must not change.
            Moves::Four => Tuning { depth_weight: 100, sampled_edges: usize::MAX, work_budget: 500_000_000 },
            Moves::Eight => Tuning { depth_weight: 700, sampled_edges: 3, work_budget: 200_000_000 },
        };
        let (hierarchy, order) = Hierarchy::new(graph, edge_shapes.len(), tuning, |a, b| {
            subgoals.distance(subgoals.cells[a as usize], subgoals.cells[b as usize])
        });
        subgoals.renumber(grid, &order);
        landmarks.renumber(&order);
        Self { subgoals, edge_shapes, hierarchy, landmarks }
    }

    /// Replaces `links` with those that join a start or a goal to the graph.
    fn link_endpoint(&self, grid: &Grid, end: CellPos, links: &mut Vec<EndpointLink>) {
        links.clear();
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
        straight.max(self.landmarks.estimate(node, *end_distances))
    }

    /// Bidirectional A*, in which each side follows only the edges that lead up the hierarchy.
    fn search(&self, grid: &Grid, ends: [CellPos; 2], scratch: &mut HierarchyScratch) -> Outcome {
        let Self { subgoals, hierarchy, landmarks, .. } = self;
        scratch.begin_search(subgoals.cells.len());
        let HierarchyScratch { labels, open, endpoint_links, search } = scratch;
        let search = *search;

        for side in [FORWARD, BACKWARD] {
            self.link_endpoint(grid, ends[side], &mut endpoint_links[side]);
        }
        let end_distances = endpoint_links.each_ref().map(|links| landmarks.distances_via(links));
        let estimate = |node: u32, side: usize| self.estimate(node, ends[1 - side], &end_distances[1 - side]);

        let mut outcome = Outcome::default();
        for side in [FORWARD, BACKWARD] {
            open[side].clear();
            outcome.analysed += endpoint_links[side].len();
            open[side].extend(endpoint_links[side].iter().map(|&EndpointLink { node, cost }| {
                let h = estimate(node, side);
                labels[node as usize][side] =
                    NodeLabel { g: cost, h, parent: NO_NODE, edge: EdgeId::default(), search };
                OpenEntry::new(cost + h, node)
            }));
        }

        let mut best_cost = u64::MAX;
        let mut meeting_node = NO_NODE;
        loop {
            let side = if lowest_f(&open[BACKWARD]) < lowest_f(&open[FORWARD]) { BACKWARD } else { FORWARD };
            let Some(Reverse(entry)) = open[side].pop() else { break };
            let (f, node) = (entry.f(), entry.node());
            if f >= best_cost {
                break;
            }

            let NodeLabel { g, h, .. } = labels[node as usize][side];
            // The entry is stale if a cheaper path to its node has been found since it was queued.
            if f > g + h {
                continue;
            }
            outcome.expanded += 1;

            // Of two equally cheap meetings, the lower node wins.
            let opposite = labels[node as usize][1 - side];
            if opposite.search == search && (g + opposite.g, node) < (best_cost, meeting_node) {
                best_cost = g + opposite.g;
                meeting_node = node;
            }

            // Stall on demand: a node that is cheaper to reach from above is on no shortest upward path.
            // In eight directions nodes have so many edges that the test costs more than it saves.
            let edges = hierarchy.upward_edges(node);
            let is_cheaper_from_above = |edge: &GraphEdge| {
                let above = labels[edge.to as usize][side];
                above.search == search && above.g + edge.cost < g
            };
            if subgoals.moves == Moves::Four && edges.iter().any(is_cheaper_from_above) {
                continue;
            }

            for edge in edges {
                let label = &mut labels[edge.to as usize][side];
                let is_new = label.search != search;
                let next_g = g + edge.cost;
                if !is_new && next_g >= label.g {
                    continue;
                }
                let h = if is_new { estimate(edge.to, side) } else { label.h };
                if next_g + h < best_cost {
                    outcome.analysed += usize::from(is_new);
                    *label = NodeLabel { g: next_g, h, parent: node, edge: edge.id, search };
                    open[side].push(OpenEntry::new(next_g + h, edge.to));
                }
            }
        }
        if meeting_node == NO_NODE {
            return outcome;
        }

        // The links charge each end half of its mud, but a path pays for all of the goal's and none of the start's.
        let [half_start, half_goal] = ends.map(|end| u64::from(grid.cost(end)) * (Cost::STRAIGHT.0 / 2));
        outcome.cost = Some(Cost(best_cost + half_goal - half_start));
        outcome.path = self.unpack_path(ends, meeting_node, labels, (best_cost / Cost::STRAIGHT.0) as usize);
        outcome
    }

    /// Every cell of the path through `meeting_node`. `max_steps` serves only to size the result.
    fn unpack_path(
        &self,
        [from, to]: [CellPos; 2],
        meeting_node: u32,
        labels: &[[NodeLabel; 2]],
        max_steps: usize,
    ) -> Vec<CellPos> {
        // The edges still to walk, with the next one last.
        let mut pending = Vec::with_capacity(64);
        let last_subgoal = self.push_parent_edges(labels, meeting_node, BACKWARD, &mut pending);
        pending.reverse();
        let first_subgoal = self.push_parent_edges(labels, meeting_node, FORWARD, &mut pending);

        let mut path = Vec::with_capacity(max_steps.min(labels.len() * 64) + 1);
        path.push(from);
        let mut walk = |[start, bend, end]: [CellPos; 3]| {
            extend_line(&mut path, start, bend);
            extend_line(&mut path, bend, end);
        };

        walk([from, self.subgoals.bend(from, first_subgoal), first_subgoal]);
        while let Some(mut edge) = pending.pop() {
            // Split shortcuts until the next edge is one of the subgoal graph's own.
            while let Some(shortcut) = edge.index().checked_sub(self.edge_shapes.len()) {
                let [a, b] = self.hierarchy.shortcuts[shortcut];
                let (first_half, second_half) = if edge.is_reversed() { (b.reversed(), a.reversed()) } else { (a, b) };
                pending.push(second_half);
                edge = first_half;
            }
            let [a, bend, b] = self.edge_shapes[edge.index()].map(CellPos::unpacked);
            walk(if edge.is_reversed() { [b, bend, a] } else { [a, bend, b] });
        }
        walk([last_subgoal, self.subgoals.bend(to, last_subgoal), to]);
        path
    }

    /// Follows one side's parents from `node`, and pushes each edge as it is walked from the start to
    /// the goal. Returns the subgoal at which that side entered the graph.
    fn push_parent_edges(
        &self,
        labels: &[[NodeLabel; 2]],
        mut node: u32,
        side: usize,
        edges: &mut Vec<EdgeId>,
    ) -> CellPos {
        loop {
            let label = labels[node as usize][side];
            if label.parent == NO_NODE {
                return self.subgoals.cells[node as usize];
            }
            edges.push(if side == FORWARD { label.edge } else { label.edge.reversed() });
            node = label.parent;
        }
    }
}

#[inline]
fn lowest_f(open: &BinaryHeap<Reverse<OpenEntry>>) -> u64 {
    open.peek().map_or(u64::MAX, |Reverse(entry)| entry.f())
}
