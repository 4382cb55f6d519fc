//! What is to be planned, as a graph with a start and a goal for each agent, and the plan that answers it.

use std::{collections::HashMap, ops::Deref};

use super::pibt::{Guide, UNREACHABLE};
use crate::grid::{CellPos, Dir};

/// The most agents times cells, since each agent has its distance from every cell in four bytes.
const MAX_DISTANCES: usize = 1 << 28;

/// A cell, by its number.
pub type Vertex = u32;

/// The vertices one step away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbours {
    vertices: [Vertex; 4],
    len: u8,
}

impl FromIterator<Vertex> for Neighbours {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Vertex>>(vertices: I) -> Self {
        let mut neighbours = Self::default();
        for vertex in vertices {
            neighbours.vertices[usize::from(neighbours.len)] = vertex;
            neighbours.len += 1;
        }
        neighbours
    }
}

impl Deref for Neighbours {
    type Target = [Vertex];

    fn deref(&self) -> &[Vertex] {
        &self.vertices[..self.len.into()]
    }
}

/// One agent's part in a problem.
#[derive(Clone, Debug)]
pub struct Trip {
    pub start: CellPos,
    pub goal: CellPos,
    /// Otherwise it only has to get out of the others' way.
    pub must_arrive: bool,
    /// Cells that others can enter and it cannot, such as doors to which it has no key.
    pub barred: Vec<CellPos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    #[error("{agents} agents on {cells} cells are too many: the limit is {}", MAX_DISTANCES / cells)]
    TooLarge { agents: usize, cells: usize },
    #[error("no way leads from {start} to {goal}")]
    NoWay { agent: usize, start: CellPos, goal: CellPos },
}

#[derive(Debug)]
pub struct Problem {
    pub(super) cells: Vec<CellPos>,
    successors: Vec<Neighbours>,
    pub(super) starts: Vec<Vertex>,
    pub(super) goals: Vec<Vertex>,
    pub(super) must_arrive: Vec<bool>,
    barred: Vec<Vec<Vertex>>,
    /// For each agent, the steps to its goal from each vertex.
    distances: Vec<Vec<u32>>,
    pub may_rotate: bool,
}

impl Problem {
    /// `step` says where a step from one of `cells` lands. No two trips may have the same start.
    pub fn new(
        cells: Vec<CellPos>,
        step: impl Fn(CellPos, Dir) -> Option<CellPos>,
        trips: &[Trip],
    ) -> Result<Self, ProblemError> {
        if trips.len().saturating_mul(cells.len()) > MAX_DISTANCES {
            return Err(ProblemError::TooLarge { agents: trips.len(), cells: cells.len() });
        }
        let vertices: HashMap<CellPos, Vertex> = cells.iter().copied().zip(0..).collect();
        let vertex = |cell: CellPos| vertices.get(&cell).copied();
        let steps_from = |&cell: &CellPos| {
            Dir::ALL.into_iter().filter_map(|dir| vertex(step(cell, dir).filter(|&next| next != cell)?)).collect()
        };
        let successors: Vec<Neighbours> = cells.iter().map(steps_from).collect();
        let predecessors = reversed(&successors);

        let (starts, goals, barred, distances) = Default::default();
        let must_arrive = trips.iter().map(|trip| trip.must_arrive).collect();
        let mut problem = Self { cells, successors, starts, goals, must_arrive, barred, distances, may_rotate: true };
        for (agent, trip) in trips.iter().enumerate() {
            let no_way = ProblemError::NoWay { agent, start: trip.start, goal: trip.goal };
            let (start, goal) = vertex(trip.start).zip(vertex(trip.goal)).ok_or(no_way)?;
            let barred: Vec<_> = trip.barred.iter().copied().filter_map(vertex).collect();
            let distances = distances_to(goal, &predecessors, &barred);
            if trip.must_arrive && distances[start as usize] == UNREACHABLE {
                return Err(no_way);
            }
            problem.starts.push(start);
            problem.goals.push(goal);
            problem.barred.push(barred);
            problem.distances.push(distances);
        }
        Ok(problem)
    }

    /// On a board of walls, where every step counts as one.
    #[cfg(not(target_family = "wasm"))]
    pub fn on_grid(grid: &crate::grid::Grid, trips: &[Trip]) -> Result<Self, ProblemError> {
        let cells = grid.size().cells().filter(|&cell| grid.is_open(cell)).collect();
        Self::new(cells, |cell, dir| grid.can_step(cell, dir).then(|| cell.step(dir)), trips)
    }

    /// For each agent, its cell at each time.
    pub fn cells_of(&self, plan: &Plan) -> impl Iterator<Item = Vec<CellPos>> {
        plan.0.iter().map(|path| path.iter().map(|&vertex| self.cells[vertex as usize]).collect())
    }

    /// The steps that an agent would take if it were alone.
    pub fn lone_cost(&self, agent: usize) -> u32 {
        self.distance(agent, self.starts[agent])
    }
}

impl Guide for Problem {
    #[inline]
    fn steps(&self, agent: usize, from: Vertex) -> Neighbours {
        let (all, barred) = (self.successors[from as usize], &self.barred[agent]);
        if barred.is_empty() { all } else { all.iter().copied().filter(|next| !barred.contains(next)).collect() }
    }

    #[inline]
    fn distance(&self, agent: usize, from: Vertex) -> u32 {
        self.distances[agent][from as usize]
    }

    fn may_rotate(&self) -> bool {
        self.may_rotate
    }
}

/// A cell is entered from at most four others, whether it is a portal or not.
fn reversed(successors: &[Neighbours]) -> Vec<Neighbours> {
    let mut predecessors = vec![Neighbours::default(); successors.len()];
    for (from, steps) in (0..).zip(successors) {
        for &to in steps.iter() {
            predecessors[to as usize] = predecessors[to as usize].iter().copied().chain([from]).collect();
        }
    }
    predecessors
}

/// Breadth-first search, backwards from the goal.
fn distances_to(goal: Vertex, predecessors: &[Neighbours], barred: &[Vertex]) -> Vec<u32> {
    let mut distances = vec![UNREACHABLE; predecessors.len()];
    distances[goal as usize] = 0;
    let mut queue = Vec::with_capacity(predecessors.len());
    queue.push(goal);
    let mut next = 0;
    while let Some(&vertex) = queue.get(next) {
        next += 1;
        if barred.contains(&vertex) {
            continue;
        }
        for &before in predecessors[vertex as usize].iter() {
            if distances[before as usize] == UNREACHABLE {
                distances[before as usize] = distances[vertex as usize] + 1;
                queue.push(before);
            }
        }
    }
    distances
}

/// For each agent, its vertex at each time from 0. After its last one it stays where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan(pub Vec<Vec<Vertex>>);

impl Plan {
    /// From where everyone is at each time.
    pub(super) fn of_configurations(configurations: &[&[Vertex]]) -> Self {
        let path_of = |agent: usize| {
            let end = configurations[configurations.len() - 1][agent];
            let arrival = configurations.iter().rposition(|all| all[agent] != end).map_or(0, |last_away| last_away + 1);
            configurations[..=arrival].iter().map(|all| all[agent]).collect()
        };
        Self((0..configurations[0].len()).map(path_of).collect())
    }

    /// For each agent, the time from which it stays where it is.
    #[cfg(not(target_family = "wasm"))]
    pub fn costs(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|path| path.len() as u64 - 1)
    }
}
