//! The connected parts of a board, which tell at once whether a route exists.

use std::ops::Range;

use super::{CellPos, Grid, Size};

const SOLID: u32 = u32::MAX;

/// Every open cell, grouped by the region that it is in.
#[derive(Clone, Debug)]
pub(crate) struct Regions {
    size: Size,
    labels: Vec<u32>,
    /// Cell indices, one region after another.
    members: Vec<u32>,
    starts: Vec<u32>,
}

impl Regions {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut labels = vec![SOLID; size.area()];
        let mut members = Vec::new();
        let mut starts = Vec::new();
        for seed in size.cells() {
            if !grid.is_open(seed) || labels[size.index(seed)] != SOLID {
                continue;
            }
            let label = starts.len() as u32;
            let mut next = members.len();
            starts.push(next as u32);
            labels[size.index(seed)] = label;
            members.push(size.index(seed) as u32);
            while let Some(&cell) = members.get(next) {
                next += 1;
                for index in grid.neighbours(size.pos(cell as usize)).map(|pos| size.index(pos)) {
                    if labels[index] == SOLID {
                        labels[index] = label;
                        members.push(index as u32);
                    }
                }
            }
        }
        starts.push(members.len() as u32);
        Self { size, labels, members, starts }
    }

    /// The region of a cell, or none if it is solid.
    pub fn of(&self, pos: CellPos) -> Option<u32> {
        let label = self.size.contains(pos).then(|| self.labels[self.size.index(pos)]);
        label.filter(|&label| label != SOLID)
    }

    /// As [`of`](Self::of) for a cell that is known to be open. One region needs no looking up.
    pub fn of_open(&self, pos: CellPos) -> Option<u32> {
        if self.starts.len() == 2 { Some(0) } else { self.of(pos) }
    }

    pub fn connected(&self, a: CellPos, b: CellPos) -> bool {
        self.of(a).is_some() && self.of(a) == self.of(b)
    }

    pub fn all(&self) -> Range<u32> {
        0..self.starts.len() as u32 - 1
    }

    /// The region with the most cells; of equals, the first.
    pub fn largest(&self) -> Option<u32> {
        self.all().rev().max_by_key(|&region| self.area(region))
    }

    pub fn area(&self, region: u32) -> usize {
        self.span(region).len()
    }

    /// The `n`th cell of a region, for `n` below its area.
    pub fn nth(&self, region: u32, n: usize) -> CellPos {
        self.size.pos(self.members[self.span(region).start + n] as usize)
    }

    pub fn cells(&self, region: u32) -> impl Iterator<Item = CellPos> {
        (0..self.area(region)).map(move |n| self.nth(region, n))
    }

    fn span(&self, region: u32) -> Range<usize> {
        self.starts[region as usize] as usize..self.starts[region as usize + 1] as usize
    }
}
