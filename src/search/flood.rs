//! Dijkstra's algorithm in four directions, for when only distances are wanted and no path.
//!
//! A step costs the same from whichever side a cell is entered, so the first way to a node is the
//! cheapest. One bit for each node is therefore all that it keeps.

use std::{collections::HashSet, ops::ControlFlow};

use super::{SearchMap, Start, bucket_ring::BucketRing, frontier::Node};
use crate::grid::{CellPos, CellSet, Dir, Size, WalkerState};

/// A goal, and the time that it takes to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReachedGoal {
    pub cell: CellPos,
    pub ticks: u32,
}

/// The memory of a flood, kept from one to the next.
#[derive(Debug, Default)]
pub(crate) struct Flood {
    visited: Visited,
    queue: BucketRing<Node>,
    /// The nodes at the present distance.
    wave: Vec<Node>,
    /// Room for the neighbours of a wave.
    neighbours: Vec<Node>,
}

#[derive(Debug, Default)]
struct Visited {
    /// For each cell, the number of the last flood to reach it, and below that a bit for each state.
    marks: Vec<u32>,
    /// The mark of a cell that this flood has not reached. Older marks are lower.
    blank: u32,
}

impl Visited {
    const NEXT_FLOOD: u32 = 1 << WalkerState::COUNT;

    /// Says whether the node is new.
    #[inline]
    fn insert_if(&mut self, is_wanted: bool, index: usize, state: WalkerState) -> bool {
        let old = self.marks[index].max(self.blank);
        self.marks[index] = old | u32::from(is_wanted) << state.index();
        self.marks[index] != old
    }
}

impl Flood {
    /// Shows `visit` the goals that can be reached, until it breaks. Returns how many nodes that took.
    ///
    /// The cheapest comes first. Ties go by state and then in reading order, as in the general search loop.
    pub fn visit_goals(
        &mut self,
        map: SearchMap,
        start: Start,
        is_goal: impl Fn(CellPos) -> bool,
        mut visit: impl FnMut(ReachedGoal) -> ControlFlow<()>,
    ) -> usize {
        let (mut goals, mut work) = (Vec::new(), 0);
        // Among fixtures a cell is reached once for each state, and only the first time counts.
        let mut seen = HashSet::new();
        self.forget(map.grid.size());
        self.spread(map, start, |wave, ticks| {
            work += wave.len();
            goals.extend(wave.iter().filter(|node| is_goal(node.cell())));
            goals.sort_unstable();
            let mut cells =
                goals.drain(..).map(Node::cell).filter(|&cell| map.fixtures.is_empty() || seen.insert(cell));
            cells.try_for_each(|cell| visit(ReachedGoal { cell, ticks }))
        });
        work
    }

    /// The first `most` goals that can be reached, cheapest first.
    pub fn nearest_goals(
        &mut self,
        map: SearchMap,
        start: Start,
        most: usize,
        is_goal: impl Fn(CellPos) -> bool,
    ) -> Vec<ReachedGoal> {
        let mut goals = Vec::new();
        if most > 0 {
            self.visit_goals(map, start, is_goal, |goal| {
                goals.push(goal);
                if goals.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        goals
    }

    /// Adds the cells to which a walker can step, leaving out what has been flooded since [`Self::forget`].
    pub fn add_reachable(&mut self, map: SearchMap, start: Start, cells: &mut CellSet) {
        self.spread(map, start, |wave, ticks| {
            if ticks > 0 {
                cells.extend(wave.iter().map(|node| node.cell()));
            }
            ControlFlow::Continue(())
        });
    }

    /// Makes every node of a board unvisited.
    pub fn forget(&mut self, size: Size) {
        let visited = &mut self.visited;
        if visited.marks.len() < size.area() || visited.blank.checked_add(Visited::NEXT_FLOOD).is_none() {
            *visited = Visited { marks: vec![0; size.area()], blank: 0 };
        }
        visited.blank += Visited::NEXT_FLOOD;
    }

    /// Shows `visit` the nodes at each distance in turn, in no particular order.
    fn spread(&mut self, map: SearchMap, start: Start, mut visit: impl FnMut(&[Node], u32) -> ControlFlow<()>) {
        let Self { visited, queue, wave, neighbours } = self;
        let (grid, size, nearby) = (map.grid, map.grid.size(), map.nearby_filter());
        queue.clear();
        if grid.is_open(start.cell) && visited.insert_if(true, size.index(start.cell), start.state) {
            queue.push(0, Node::new(start.cell, start.state));
        }

        for ticks in 0.. {
            queue.take(ticks, wave);
            if (wave.is_empty() && queue.is_empty()) || visit(wave, ticks).is_break() {
                return;
            }

            neighbours.resize(neighbours.len().max(wave.len() * Dir::ALL.len()), Node::default());
            let mut count = 0;
            for &node in &*wave {
                let (cell, state) = (node.cell(), node.state());
                if nearby.may_be_near(cell) {
                    map.each_successor(node, |next, cost| {
                        if visited.insert_if(true, size.index(next.cell()), next.state()) {
                            queue.push(ticks + cost, next);
                        }
                    });
                    continue;
                }

                // Which steps are open and new is hard to predict, so this loop has no branches.
                let exits = grid.exits()[size.index(cell)];
                for dir in Dir::ALL {
                    let is_open = exits & dir.bit() != 0;
                    let (dx, dy) = dir.delta();
                    let next = cell.offset(dx * i32::from(is_open), dy * i32::from(is_open));
                    neighbours[count] = Node::new(next, state);
                    count += usize::from(visited.insert_if(is_open, size.index(next), state));
                }
            }

            if grid.has_terrain() {
                neighbours[..count]
                    .iter()
                    .for_each(|&next| queue.push(ticks + u32::from(grid.cost(next.cell())), next));
            } else {
                queue.push_all(ticks + 1, &neighbours[..count]);
            }
        }
    }
}
