//! For every cell, the goal that is cheapest to reach. All agents share it when they choose.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::grid::{CellPos, Grid, Size};

/// A cost and a goal's cell index. Of two goals at one cost the lower index wins, so the
/// field does not depend on the order in which goals came and went.
type NearestGoal = (u32, u32);

const UNREACHED: NearestGoal = (u32::MAX, u32::MAX);

/// Adding or removing a goal revisits only the cells nearest to that goal.
#[derive(Debug)]
pub(crate) struct NearestField {
    size: Size,
    nearest: Vec<NearestGoal>,
    open: BinaryHeap<Reverse<(NearestGoal, u32)>>,
}

impl NearestField {
    pub fn new(size: Size) -> Self {
        Self { size, nearest: vec![UNREACHED; size.area()], open: BinaryHeap::new() }
    }

    /// The nearest goal to a cell, and the ticks that it takes to get there.
    pub fn nearest(&self, pos: CellPos) -> Option<(CellPos, u32)> {
        let entry = self.size.contains(pos).then(|| self.nearest[self.size.index(pos)]);
        let (cost, goal) = entry.filter(|&entry| entry != UNREACHED)?;
        Some((self.size.pos(goal as usize), cost))
    }

    /// A cheapest path from a cell to its nearest goal, both included.
    pub fn path(&self, grid: &Grid, from: CellPos) -> Vec<CellPos> {
        let downhill = |&cell: &CellPos| {
            let (goal, ticks) = self.nearest(cell)?;
            grid.neighbours(cell)
                .find(|&next| Some((goal, ticks.wrapping_sub(grid.cost(next).into()))) == self.nearest(next))
        };
        std::iter::successors(self.nearest(from).map(|_| from), downhill).collect()
    }

    /// Takes in goals that went and came. `grid` must be the same on every call.
    pub fn update(&mut self, grid: &Grid, removed: &[CellPos], added: &[CellPos]) {
        for &goal in removed.iter().filter(|&&goal| grid.is_open(goal)) {
            self.remove_goal(grid, goal);
        }
        for &goal in added.iter().filter(|&&goal| grid.is_open(goal)) {
            self.relax(goal, (0, self.size.index(goal) as u32));
        }
        while let Some(Reverse((entry, index))) = self.open.pop() {
            if self.nearest[index as usize] == entry {
                let cell = self.size.pos(index as usize);
                let further = (entry.0 + u32::from(grid.cost(cell)), entry.1);
                for next in grid.neighbours(cell) {
                    self.relax(next, further);
                }
            }
        }
    }

    fn relax(&mut self, cell: CellPos, entry: NearestGoal) {
        let index = self.size.index(cell);
        if entry < self.nearest[index] {
            self.nearest[index] = entry;
            self.open.push(Reverse((entry, index as u32)));
        }
    }

    /// Clears a goal's cells, and queues the cells around them to spread back in.
    fn remove_goal(&mut self, grid: &Grid, goal: CellPos) {
        let owner = self.size.index(goal) as u32;
        self.nearest[owner as usize] = UNREACHED;
        let mut stack = vec![goal];
        while let Some(cell) = stack.pop() {
            for next in grid.neighbours(cell) {
                let index = self.size.index(next);
                let entry = self.nearest[index];
                if entry.1 == owner {
                    self.nearest[index] = UNREACHED;
                    stack.push(next);
                } else if entry != UNREACHED {
                    self.open.push(Reverse((entry, index as u32)));
                }
            }
        }
    }
}
