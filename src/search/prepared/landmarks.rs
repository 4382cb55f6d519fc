//! Distances to a few far-flung nodes. No path between two places is shorter than the difference
//! of their distances to a third, which is a far better estimate than the straight line.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::hierarchy::Link;

const COUNT: usize = 8;
/// Rounding can widen a difference by this many units.
const SLACK: u32 = 2;

/// A place's distance to each landmark, rounded down to whole units.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Bearings([i32; COUNT]);

#[derive(Debug)]
pub(super) struct Landmarks {
    nodes: Vec<Bearings>,
    /// A unit is two to this power of cost, so that every distance fits.
    shift: u32,
}

impl Landmarks {
    /// Each landmark is the node furthest from those before it. All are joined to `first`; in other
    /// parts of the graph the estimates are sound but weak.
    pub fn new(graph: &[Vec<Link>], first: Option<u32>) -> Self {
        let mut landmarks = Self { nodes: vec![Bearings::default(); graph.len()], shift: 0 };
        let Some(first) = first else { return landmarks };
        let mut nearest = distances(graph, first);
        let span = 2 * nearest.iter().flatten().max().copied().unwrap_or(0);
        landmarks.shift = (span >> 30).checked_ilog2().map_or(0, |bits| bits + 1);
        for place in 0..COUNT {
            let furthest = (0..).zip(&nearest).max_by_key(|&(_, distance)| distance).map_or(first, |(node, _)| node);
            let found = distances(graph, furthest);
            for ((bearings, nearest), distance) in landmarks.nodes.iter_mut().zip(&mut nearest).zip(found) {
                bearings.0[place] = (distance.unwrap_or(0) >> landmarks.shift) as i32;
                *nearest = if place == 0 { distance } else { distance.min(*nearest) };
            }
        }
        landmarks
    }

    /// `order` gives each node's old number.
    pub fn renumber(&mut self, order: &[u32]) {
        self.nodes = order.iter().map(|&old| self.nodes[old as usize]).collect();
    }

    /// The bearings of a cell, from all the nodes that it is linked to and the links' costs.
    pub fn locate(&self, links: &[(u32, u64)]) -> Bearings {
        Bearings(links.iter().fold([i32::MAX; COUNT], |best, &(node, cost)| {
            let (there, cost) = (self.nodes[node as usize].0, (cost >> self.shift).min(1 << 30) as i32);
            std::array::from_fn(|place| best[place].min(there[place] + cost))
        }))
    }

    /// Never above the distance between a node and a located cell.
    #[inline]
    pub fn estimate(&self, node: u32, cell: Bearings) -> u64 {
        let gaps = self.nodes[node as usize].0.into_iter().zip(cell.0).map(|(a, b)| (a - b).abs());
        u64::from((gaps.fold(0, i32::max) as u32).saturating_sub(SLACK)) << self.shift
    }
}

fn distances(graph: &[Vec<Link>], from: u32) -> Vec<Option<u64>> {
    let (mut found, mut open) = (vec![None; graph.len()], BinaryHeap::from([Reverse((0, from))]));
    found[from as usize] = Some(0);
    while let Some(Reverse((distance, node))) = open.pop() {
        if found[node as usize] != Some(distance) {
            continue;
        }
        for link in &graph[node as usize] {
            let (old, new) = (&mut found[link.to as usize], distance + link.cost);
            if old.is_none_or(|old| new < old) {
                *old = Some(new);
                open.push(Reverse((new, link.to)));
            }
        }
    }
    found
}
