//! A tuned loop for untraced jump point search in eight directions.
//!
//! Its path is as short as the general loop's, but may be another, and it counts other work:
//!
//! - [`DeadEnds`] are walked and not searched.
//! - The open list is a row of narrow buckets by f, which are never sorted. A jump point that is taken
//!   too early is taken again, and the search ends only once no bucket can hold a better path.

use super::{
    Cost, Heuristic, Moves, Outcome,
    dead_ends::DeadEnds,
    jump_points::{JumpPoints, JumpSuccessors},
    steps::extend_line,
};
use crate::grid::{CellPos, Grid, Size};

/// A bucket is 2¹⁶ units of cost wide, which is about a seventh of a step.
const BUCKET_WIDTH_BITS: u32 = 16;
/// A record holds g below this bit, and its search's number above.
const SEARCH_SHIFT: u32 = 48;
const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct TunedJumps {
    dead_ends: DeadEnds,
    search: CoreSearch,
}

#[derive(Debug)]
struct CoreSearch {
    size: Size,
    points: JumpPoints,
    /// The lowest g of each cell. Search numbers count down, so any record of this search is below every older one.
    records: Vec<u64>,
    search_number: u64,
    entries: Vec<Entry>,
    /// The newest entry of each bucket.
    buckets: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    g: Cost,
    packed_cell: u32,
    parent: u32,
    /// The entry before it in its bucket.
    older: u32,
}

impl TunedJumps {
    pub fn new(grid: &Grid) -> Self {
        let dead_ends = DeadEnds::new(grid);
        let (records, entries, buckets) = Default::default();
        let points = JumpPoints::new(&dead_ends.core);
        Self {
            dead_ends,
            search: CoreSearch { size: grid.size(), points, records, search_number: 0, entries, buckets },
        }
    }

    pub fn find(&mut self, from: CellPos, to: CellPos) -> Outcome {
        self.dead_ends.find(from, to, |from, to| self.search.run(from, to))
    }
}

impl CoreSearch {
    fn run(&mut self, from: CellPos, to: CellPos) -> Outcome {
        if self.search_number == 0 {
            (self.search_number, self.records) = (u64::MAX >> SEARCH_SHIFT, vec![u64::MAX; self.size.area()]);
        }
        self.search_number -= 1;
        let Self { size, points, records, entries, buckets, .. } = self;
        let (stamp, successors) = (self.search_number << SEARCH_SHIFT, JumpSuccessors::new(points, to, Moves::Eight));
        let least_f = Heuristic::Octile.estimate(from, to);
        let bucket_of = |f: Cost| ((f - least_f).0 >> BUCKET_WIDTH_BITS) as usize;

        entries.clear();
        entries.push(Entry { g: Cost::ZERO, packed_cell: from.packed(), parent: 0, older: NONE });
        buckets.clear();
        buckets.push(0);
        records[size.index(from)] = stamp;

        let (mut current, mut expanded, mut best) = (0, 0, None::<u32>);
        while let Some(&index) = buckets.get(current) {
            if index == NONE && best.is_some() {
                break;
            } else if index == NONE {
                current += buckets[current..].iter().take_while(|&&newest| newest == NONE).count();
                continue;
            }
            let Entry { g, packed_cell, parent, older } = entries[index as usize];
            let cell = CellPos::unpacked(packed_cell);
            buckets[current] = older;
            let cannot_be_better = |best: u32| g + Heuristic::Octile.estimate(cell, to) >= entries[best as usize].g;
            if records[size.index(cell)] != stamp | g.0 || best.is_some_and(cannot_be_better) {
                continue;
            }
            expanded += 1;
            if cell == to {
                best = Some(index);
                continue;
            }

            successors.each_jump(cell, CellPos::unpacked(entries[parent as usize].packed_cell), |next, cost| {
                let (g, record) = (g + cost, &mut records[size.index(next)]);
                if stamp | g.0 < *record {
                    *record = stamp | g.0;
                    let bucket = bucket_of(g + Heuristic::Octile.estimate(next, to));
                    if bucket >= buckets.len() {
                        buckets.resize(bucket * 2, NONE);
                    }
                    let older = std::mem::replace(&mut buckets[bucket], entries.len() as u32);
                    entries.push(Entry { g, packed_cell: next.packed(), parent: index, older });
                }
            });
        }

        let path = best.map(|last| self.path_to(last)).unwrap_or_default();
        let cost = best.map(|last| self.entries[last as usize].g);
        Outcome { path, cost, analysed: self.entries.len() - 1, expanded, ..Outcome::default() }
    }

    fn path_to(&self, last: u32) -> Vec<CellPos> {
        let mut entry = self.entries[last as usize];
        let mut path = Vec::with_capacity(entry.g.ticks() as usize + 1);
        path.push(CellPos::unpacked(entry.packed_cell));
        while entry.g > Cost::ZERO {
            let parent = self.entries[entry.parent as usize];
            extend_line(&mut path, CellPos::unpacked(entry.packed_cell), CellPos::unpacked(parent.packed_cell));
            entry = parent;
        }
        path.reverse();
        path
    }
}
