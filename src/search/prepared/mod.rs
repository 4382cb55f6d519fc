//! The `prepared` search: a subgoal graph under a contraction hierarchy.
//!
//! Its tables are built once, and serve until the board changes:
//!
//! 1. [`subgoals`]: a shortest path bends only at the ends of walls, so those cells are the nodes of a
//!    graph. Mud and the cells round it are nodes too.
//! 2. [`landmarks`]: each node's distances to a few landmarks give A* a strong heuristic.
//! 3. [`hierarchy`]: the graph is contracted. A count of work bounds this step. The nodes that are left
//!    over stay a plain graph, which is slower to search but just as exact.
//!
//! A [`query`] links both ends to the graph, searches upwards from both by A* with the landmarks, and
//! has [`edge_paths`] unpack the result into every cell of the path.
//!
//! It serves four or eight directions, and both blocks and thin walls. With mud in eight directions it
//! leaves the search to plain A*, since an edge's cost would then depend on its direction.
//!
//! docs/performance.md has the measurements.

mod edge_paths;
mod hierarchy;
mod landmarks;
mod query;
mod subgoals;

use edge_paths::EdgePaths;
use hierarchy::{Contraction, GraphEdge, Hierarchy, Tuning};
use landmarks::Landmarks;
pub(super) use query::HierarchyScratch;
use subgoals::Subgoals;

use super::{Moves, Outcome, dead_ends::DeadEnds, steps::path_cost};
use crate::grid::{CellPos, Grid, Regions};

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
    edge_paths: EdgePaths,
    hierarchy: Hierarchy,
    landmarks: Landmarks,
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
        let mut edge_paths = EdgePaths::default();
        for (node, &from) in (0u32..).zip(&subgoals.cells) {
            subgoals.each_linked(grid, from, |cell| {
                let Some(to) = subgoals.node_at(grid, cell) else { return };
                // An edge can be found from both of its ends.
                if graph[node as usize].iter().any(|edge| edge.to == to) {
                    return;
                }

                let id = edge_paths.push_link(from, subgoals.bend(from, cell), cell);
                let cost = subgoals.link_cost(grid, from, cell);
                graph[node as usize].push(GraphEdge { to, id, cost });
                graph[to as usize].push(GraphEdge { to: node, id: id.reversed(), cost });
            });
        }

        let largest_region = regions.largest();
        let seed_node = subgoals.cells.iter().position(|&cell| regions.of(cell) == largest_region);
        let mut landmarks = Landmarks::new(&graph, seed_node.map(|node| node as u32), moves);

        let tuning = match moves {
            // Rivals' paths depend on these numbers, so they must not change.
            Moves::Four => Tuning { depth_weight: 100, sampled_edges: usize::MAX, work_budget: 500_000_000 },
            Moves::Eight => Tuning { depth_weight: 700, sampled_edges: 3, work_budget: 200_000_000 },
        };
        let Contraction { hierarchy, order, shortcuts } = Contraction::new(graph, edge_paths.len(), tuning, |a, b| {
            subgoals.distance(subgoals.cells[a as usize], subgoals.cells[b as usize])
        });
        subgoals.renumber(grid, &order);
        landmarks.renumber(&order);
        edge_paths.push_shortcuts(shortcuts);
        Self { subgoals, edge_paths, hierarchy, landmarks }
    }
}
