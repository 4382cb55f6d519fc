//! The landmark heuristic: each node's distances to a few nodes that lie far apart.
//!
//! No path between two places is shorter than the difference of their distances to a landmark. Among
//! walls, that is a far better estimate than the straight line.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{hierarchy::GraphEdge, query::EndpointLink};
use crate::search::Moves;

/// So many fill a cache line.
const MAX_LANDMARKS: usize = 16;
/// Rounding can widen a difference of distances by this many units.
const MAX_ROUNDING_ERROR: u32 = 2;

/// A place's distance to each landmark, rounded down to whole units.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct LandmarkDistances([i32; MAX_LANDMARKS]);

#[derive(Debug)]
pub(super) struct Landmarks {
    by_node: Vec<LandmarkDistances>,
    /// How many landmarks there are.
    count: usize,
    /// A unit of distance is a cost of `1 << unit_shift`, chosen so that every distance fits in an `i32`.
    unit_shift: u32,
    /// The units that are taken off each estimate.
    margin: u32,
}

impl Landmarks {
    /// Picks as each landmark the node that is furthest from those before it.
    ///
    /// All of them are connected to `seed_node`. In other parts of the graph the estimates are admissible but weak.
    pub fn new(graph: &[Vec<GraphEdge>], seed_node: Option<u32>, moves: Moves) -> Self {
        // Rivals' paths depend on the estimates in four directions, so those must not change.
        let count = if moves == Moves::Eight { MAX_LANDMARKS } else { 8 };
        let by_node = vec![LandmarkDistances::default(); graph.len()];
        let mut landmarks = Self { by_node, count, unit_shift: 0, margin: MAX_ROUNDING_ERROR };
        let Some(seed_node) = seed_node else { return landmarks };

        // Each node's distance to its nearest landmark. Until there is one, the seed stands in for it.
        let mut to_nearest = dijkstra(graph, seed_node);
        let max_distance = 2 * to_nearest.iter().flatten().max().copied().unwrap_or(0);
        landmarks.unit_shift = (max_distance >> 30).checked_ilog2().map_or(0, |bits| bits + 1);

        // With no margin, a search can stop short of the many paths that are only as good as its best.
        if moves == Moves::Eight && landmarks.unit_shift == 0 {
            landmarks.margin = 0;
        }

        for landmark in 0..count {
            let furthest = (0u32..).zip(&to_nearest).max_by_key(|&(_, distance)| distance);
            let landmark_node = furthest.map_or(seed_node, |(node, _)| node);
            for (node, distance) in dijkstra(graph, landmark_node).into_iter().enumerate() {
                landmarks.by_node[node].0[landmark] = (distance.unwrap_or(0) >> landmarks.unit_shift) as i32;
                to_nearest[node] = if landmark == 0 { distance } else { distance.min(to_nearest[node]) };
            }
        }
        landmarks
    }

    /// `order` gives each node's old number.
    pub fn renumber(&mut self, order: &[u32]) {
        self.by_node = order.iter().map(|&old| self.by_node[old as usize]).collect();
    }

    /// The distances of a cell to the landmarks, given all of its links to the graph.
    pub fn distances_via(&self, links: &[EndpointLink]) -> LandmarkDistances {
        let mut shortest = [i32::MAX; MAX_LANDMARKS];
        for link in links {
            let from_node = self.by_node[link.node as usize].0;
            let to_node = (link.cost >> self.unit_shift).min(1 << 30) as i32;
            shortest = std::array::from_fn(|landmark| shortest[landmark].min(from_node[landmark] + to_node));
        }
        LandmarkDistances(shortest)
    }

    /// A lower bound on the cost from a node to the cell that has the distances `target`.
    #[inline]
    pub fn estimate(&self, node: u32, target: &LandmarkDistances) -> u64 {
        let own = &self.by_node[node as usize];
        let differences = own.0[..self.count].iter().zip(&target.0).map(|(a, b)| (a - b).abs());
        let largest = differences.fold(0, i32::max) as u32;
        u64::from(largest.saturating_sub(self.margin)) << self.unit_shift
    }
}

/// The distance to each node, or `None` if it cannot be reached.
fn dijkstra(graph: &[Vec<GraphEdge>], from: u32) -> Vec<Option<u64>> {
    let mut distances: Vec<Option<u64>> = vec![None; graph.len()];
    distances[from as usize] = Some(0);
    let mut open = BinaryHeap::from([Reverse((0, from))]);

    while let Some(Reverse((distance, node))) = open.pop() {
        // The entry is stale if a shorter path has been found since it was queued.
        if distances[node as usize] != Some(distance) {
            continue;
        }
        for edge in &graph[node as usize] {
            let known = &mut distances[edge.to as usize];
            let new = distance + edge.cost;
            if known.is_none_or(|old| new < old) {
                *known = Some(new);
                open.push(Reverse((new, edge.to)));
            }
        }
    }
    distances
}
