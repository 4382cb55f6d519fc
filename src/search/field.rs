//! For every cell, the goal that is cheapest to reach. All agents share it when they choose.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::grid::{CellPos, Grid, Size};

/// A cost and a goal's cell index. Of two goals at one cost the lower index wins, so the
/// field does not depend on the order in which goals came and went.
type Claim = (u32, u32);

const UNCLAIMED: Claim = (u32::MAX, u32::MAX);

/// Adding or removing a goal revisits only the cells nearest to that goal.
#[derive(Debug)]
pub(crate) struct NearestField {
    size: Size,
    claims: Vec<Claim>,
    open: BinaryHeap<Reverse<(Claim, u32)>>,
}

impl NearestField {
    pub fn new(size: Size) -> Self {
        Self { size, claims: vec![UNCLAIMED; size.area()], open: BinaryHeap::new() }
    }

    /// The nearest goal to a cell, and the ticks that it takes to get there.
    pub fn nearest(&self, pos: CellPos) -> Option<(CellPos, u32)> {
        let claim = self.size.contains(pos).then(|| self.claims[self.size.index(pos)]);
        let (cost, goal) = claim.filter(|&claim| claim != UNCLAIMED)?;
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
            self.release(grid, goal);
        }
        for &goal in added.iter().filter(|&&goal| grid.is_open(goal)) {
            self.claim(goal, (0, self.size.index(goal) as u32));
        }
        while let Some(Reverse((claim, index))) = self.open.pop() {
            if self.claims[index as usize] == claim {
                let cell = self.size.pos(index as usize);
                let further = (claim.0 + u32::from(grid.cost(cell)), claim.1);
                grid.neighbours(cell).for_each(|next| self.claim(next, further));
            }
        }
    }

    fn claim(&mut self, cell: CellPos, claim: Claim) {
        let index = self.size.index(cell);
        if claim < self.claims[index] {
            self.claims[index] = claim;
            self.open.push(Reverse((claim, index as u32)));
        }
    }

    /// Clears a goal's cells, and queues the cells around them to spread back in.
    fn release(&mut self, grid: &Grid, goal: CellPos) {
        let owner = self.size.index(goal) as u32;
        self.claims[owner as usize] = UNCLAIMED;
        let mut stack = vec![goal];
        while let Some(cell) = stack.pop() {
            for next in grid.neighbours(cell) {
                let index = self.size.index(next);
                let claim = self.claims[index];
                if claim.1 == owner {
                    self.claims[index] = UNCLAIMED;
                    stack.push(next);
                } else if claim != UNCLAIMED {
                    self.open.push(Reverse((claim, index as u32)));
                }
            }
        }
    }
}
