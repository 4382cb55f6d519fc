//! A contraction hierarchy. Nodes are removed from a graph one by one, least important first, and
//! shortcuts preserve the distances between the rest. A search then needs only the edges that lead
//! to more important nodes.
//!
//! A shortcut is not needed if there is a witness: a path that avoids the removed node and is no longer.

use std::{cmp::Reverse, collections::BinaryHeap};

const WORK_BUDGET_PER_NODE: usize = 100;
/// The nodes that one witness search expands. Giving up early only adds a needless shortcut.
const MAX_WITNESS_EXPANSIONS: usize = 60;

/// What decides the order of contraction, and with it which of equally short paths is found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tuning {
    /// How much a node's depth adds to its importance.
    pub depth_weight: usize,
    /// A node's importance is judged by about this many of its edges.
    pub sampled_edges: usize,
    /// The edges that witness searches may look at in all, besides a share for each node. Nodes that
    /// are left when it runs out stay a plain graph, which is slower to search but just as exact.
    pub work_budget: usize,
}

/// An entry of a node's adjacency list.
#[derive(Clone, Copy, Debug)]
pub(super) struct GraphEdge {
    pub to: u32,
    pub id: EdgeId,
    pub cost: u64,
}

/// The index of an original edge or a shortcut, and a low bit that is set if it is walked backwards.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EdgeId(u32);

impl EdgeId {
    pub fn new(index: usize) -> Self {
        Self((index as u32) << 1)
    }

    pub fn index(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_reversed(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The upward edges of each node. Nodes are numbered from the least important.
#[derive(Debug, Default)]
pub(super) struct Hierarchy {
    /// Where each node's edges start in `edges`.
    starts: Vec<u32>,
    edges: Vec<GraphEdge>,
}

impl Hierarchy {
    #[inline]
    pub fn upward_edges(&self, node: u32) -> &[GraphEdge] {
        let start = self.starts[node as usize] as usize;
        let end = self.starts[node as usize + 1] as usize;
        &self.edges[start..end]
    }
}

/// What comes of contracting a graph.
pub(super) struct Contraction {
    pub hierarchy: Hierarchy,
    /// Each node's old number, in the new order.
    pub order: Vec<u32>,
    /// The two halves of each shortcut. Shortcuts' indexes follow those of the original edges.
    pub shortcuts: Vec<[EdgeId; 2]>,
}

impl Contraction {
    /// `graph` has `edge_count` edges, and lists each from both ends. `estimate` must never exceed
    /// the distance between two nodes.
    pub fn new(
        graph: Vec<Vec<GraphEdge>>,
        edge_count: usize,
        tuning: Tuning,
        estimate: impl Fn(u32, u32) -> u64,
    ) -> Self {
        let node_count = graph.len();
        let mut builder = HierarchyBuilder {
            graph,
            edge_count,
            tuning,
            depths: vec![0; node_count],
            labels: vec![WitnessLabel::default(); node_count],
            ..HierarchyBuilder::default()
        };

        // Each entry is an importance and a node. The node's bits are reversed, to scatter ties over the board.
        let mut queue: BinaryHeap<Reverse<(usize, u32)>> =
            (0..node_count as u32).map(|node| Reverse((0, node.reverse_bits()))).collect();
        let mut order = Vec::new();
        while builder.work < tuning.work_budget + WORK_BUDGET_PER_NODE * node_count
            && let Some(Reverse((_, reversed_node))) = queue.pop()
        {
            let node = reversed_node.reverse_bits() as usize;
            let stride = (builder.graph[node].len() / tuning.sampled_edges).max(1);
            let mut shortcuts = builder.candidate_shortcuts(node, stride);

            // Importance is updated lazily: a node goes back if it is now clearly more important than the next.
            let importance = builder.importance(node, shortcuts.len() * stride);
            if queue.peek().is_some_and(|&Reverse((next, _))| importance > next + next / 16) {
                queue.push(Reverse((importance, reversed_node)));
                continue;
            }

            if stride > 1 {
                shortcuts = builder.candidate_shortcuts(node, 1);
            }
            shortcuts.retain(|&pair| !builder.has_witness(node, pair, &estimate));
            builder.contract(node, shortcuts);
            order.push(node as u32);
        }

        // Any nodes that the budget did not reach go on top.
        for Reverse((_, reversed_node)) in queue.into_sorted_vec() {
            order.push(reversed_node.reverse_bits());
        }
        builder.finish(order)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct WitnessLabel {
    cost: u64,
    /// The label is stale unless this is the number of the current search.
    search: u32,
}

#[derive(Debug, Default)]
struct HierarchyBuilder {
    /// A contracted node keeps its own list, which then holds exactly its upward edges.
    graph: Vec<Vec<GraphEdge>>,
    /// The number of original edges.
    edge_count: usize,
    tuning: Tuning,
    shortcuts: Vec<[EdgeId; 2]>,
    /// For each node, the length of the longest chain of contracted nodes below it.
    depths: Vec<usize>,
    labels: Vec<WitnessLabel>,
    open: BinaryHeap<Reverse<(u64, u32)>>,
    search: u32,
    /// How much of the budget has been spent.
    work: usize,
}

impl HierarchyBuilder {
    /// Favours nodes that add few shortcuts for the edges that they remove, and keeps the depth even
    /// across the board.
    fn importance(&self, node: usize, shortcut_count: usize) -> usize {
        1000 * shortcut_count / self.graph[node].len().max(1) + self.tuning.depth_weight * self.depths[node]
    }

    /// Removes a node from its neighbours' lists, and joins the far ends of each pair of its edges.
    fn contract(&mut self, node: usize, pairs: Vec<[GraphEdge; 2]>) {
        for edge in self.graph[node].clone() {
            let neighbour = edge.to as usize;
            self.graph[neighbour].retain(|back| back.to as usize != node);
            self.depths[neighbour] = self.depths[neighbour].max(self.depths[node] + 1);
        }

        for [a, b] in pairs {
            let id = EdgeId::new(self.edge_count + self.shortcuts.len());
            let cost = a.cost + b.cost;
            self.shortcuts.push([a.id.reversed(), b.id]);
            self.set_edge(a.to, GraphEdge { to: b.to, id, cost });
            self.set_edge(b.to, GraphEdge { to: a.to, id: id.reversed(), cost });
        }
    }

    /// Adds an edge, or replaces the one between the same nodes.
    fn set_edge(&mut self, from: u32, new: GraphEdge) {
        let edges = &mut self.graph[from as usize];
        match edges.iter_mut().find(|edge| edge.to == new.to) {
            Some(old) => *old = new,
            None => edges.push(new),
        }
    }

    /// The pairs of a node's edges that have no witness of one or two edges. It tries one edge in `stride`.
    fn candidate_shortcuts(&mut self, node: usize, stride: usize) -> Vec<[GraphEdge; 2]> {
        let Self { graph, labels, search, work, .. } = self;
        let mut candidates = Vec::new();
        for (index, &first) in graph[node].iter().enumerate().skip(stride.div_ceil(2)).step_by(stride) {
            *search += 1;
            for edge in &graph[first.to as usize] {
                if edge.to as usize != node {
                    labels[edge.to as usize] = WitnessLabel { cost: edge.cost, search: *search };
                }
            }

            for &second in &graph[node][..index] {
                let is_witness = |via: u32, remaining_cost: u64| {
                    let label = labels[via as usize];
                    label.search == *search && label.cost + remaining_cost <= first.cost + second.cost
                };
                let last_edges = &graph[second.to as usize];
                let witness_position = if is_witness(second.to, 0) {
                    Some(0)
                } else {
                    last_edges.iter().position(|edge| is_witness(edge.to, edge.cost))
                };

                *work += 1 + witness_position.unwrap_or(last_edges.len());
                if witness_position.is_none() {
                    candidates.push([first, second]);
                }
            }
        }
        candidates
    }

    /// Whether a bounded A* finds a witness for two of a node's edges.
    fn has_witness(
        &mut self,
        node: usize,
        [first, second]: [GraphEdge; 2],
        estimate: impl Fn(u32, u32) -> u64,
    ) -> bool {
        let Self { graph, labels, open, search, work, .. } = self;
        let (start, goal) = (first.to, second.to);
        let max_cost = first.cost + second.cost;

        *search += 1;
        // No path improves on a cost of 0, so the search never enters `node`.
        labels[node] = WitnessLabel { cost: 0, search: *search };
        labels[start as usize] = WitnessLabel { cost: 0, search: *search };
        open.clear();
        open.push(Reverse((0, start)));

        for _ in 0..MAX_WITNESS_EXPANSIONS {
            let Some(Reverse((_, current))) = open.pop() else { break };
            let g = labels[current as usize].cost;
            *work += 4 * graph[current as usize].len();

            for edge in &graph[current as usize] {
                let label = &mut labels[edge.to as usize];
                let cost = g + edge.cost;
                if label.search == *search && cost >= label.cost {
                    continue;
                }
                let f = cost + estimate(edge.to, goal);
                if f > max_cost {
                    continue;
                }
                if edge.to == goal {
                    return true;
                }
                *label = WitnessLabel { cost, search: *search };
                open.push(Reverse((f, edge.to)));
            }
        }
        false
    }

    /// Renumbers the nodes by their places in `order`, and packs their edges into one array.
    fn finish(self, order: Vec<u32>) -> Contraction {
        let mut ranks = vec![0u32; order.len()];
        for (rank, &node) in order.iter().enumerate() {
            ranks[node as usize] = rank as u32;
        }

        let mut starts = vec![0];
        let mut edges = Vec::new();
        for &node in &order {
            let upward = self.graph[node as usize].iter();
            edges.extend(upward.map(|edge| GraphEdge { to: ranks[edge.to as usize], ..*edge }));
            starts.push(edges.len() as u32);
        }
        Contraction { hierarchy: Hierarchy { starts, edges }, order, shortcuts: self.shortcuts }
    }
}
