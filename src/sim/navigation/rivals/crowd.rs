//! How thousands of hunters choose: by straight distance, from a spatial hash, with no search.
//!
//! Only those whose treasure is gone choose again, and a new treasure calls the one hunter nearest
//! to it. So a spawn costs one search, and a collection one for each hunter that was after it.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{GroupChoice, GroupMember};
use crate::grid::{CellPos, Size};

/// How many cells further off a treasure seems for each hunter that is after it already.
const PENALTY_PER_CLAIM: u32 = 1;
/// How many buckets away an unclaimed treasure looks for a hunter.
const CALLING_RANGE: i32 = 4;

pub(super) fn choose_together(GroupChoice { members, board, finder, has_map_changed, .. }: GroupChoice) {
    let (size, regions, treasure) = (board.grid().size(), board.regions(), finder.treasure);
    // From here on a treasure is its index in `cells`, and a hunter its index in `members`.
    let cells: Vec<_> = treasure.cells().filter(|&cell| board.grid().is_open(cell)).collect();
    let region_of: Vec<_> = cells.iter().map(|&cell| regions.of_open(cell)).collect();
    let positions: Vec<_> = members.iter().map(|member| member.position.0).collect();

    // Hunters keep a target that is still there and still within reach.
    let index_by_cell: HashMap<u32, usize> = cells.iter().map(|cell| cell.packed()).zip(0..).collect();
    let kept_target = |member: &GroupMember| {
        let index = *index_by_cell.get(&member.target.filter(|&cell| treasure.has(cell))?.packed())?;
        (!has_map_changed || region_of[index] == regions.of_open(member.position.0)).then_some(index)
    };
    let mut choices: Vec<_> = members.iter().map(kept_target).collect();
    let mut claims = vec![0; cells.len()];
    for &index in choices.iter().flatten() {
        claims[index] += 1;
    }

    // An unclaimed treasure calls the nearest hunter to whom it is closer than that hunter's target.
    let hunters = SpatialHash::new(size, &positions);
    for (index, &cell) in cells.iter().enumerate() {
        let distance_if_better = |hunter: usize| {
            let (at, distance) = (positions[hunter], positions[hunter].manhattan(cell));
            let is_better = choices[hunter].is_none_or(|old| distance < at.manhattan(cells[old]));
            (is_better && regions.of_open(at) == region_of[index]).then_some(distance)
        };
        if claims[index] == 0
            && let Some(hunter) = hunters.lowest_score(cell, CALLING_RANGE, distance_if_better)
        {
            if let Some(old) = choices[hunter].replace(index) {
                claims[old] -= 1;
            }
            claims[index] = 1;
        }
    }

    // A hunter that still has no target takes the nearest, and shuns those that many are after.
    let regions_with_treasure: HashSet<_> = region_of.iter().collect();
    let treasures = SpatialHash::new(size, &cells);
    for (member, mut choice) in members.iter_mut().zip(choices) {
        let at = member.position.0;
        if choice.is_none() && regions_with_treasure.contains(&regions.of_open(at)) {
            let region = regions.of_open(at);
            let score = |index: usize| {
                (region_of[index] == region).then(|| at.manhattan(cells[index]) + PENALTY_PER_CLAIM * claims[index])
            };
            choice = treasures.lowest_score(at, i32::MAX, score);
            if let Some(index) = choice {
                claims[index] += 1;
            }
        }
        member.target.set_if_neq(choice.map(|index| cells[index]));
    }
}

/// The indices of some cells, sorted into square buckets that hold about one each.
struct SpatialHash {
    bucket_side: i32,
    /// The number of buckets across and down.
    size: IVec2,
    /// Where each bucket begins in `items`.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl SpatialHash {
    fn new(board: Size, cells: &[CellPos]) -> Self {
        let bucket_side = (board.area() / cells.len().max(1)).isqrt() as i32 + 1;
        let size = IVec2::new(board.width(), board.height()) / bucket_side + 1;
        let bucket_of = |cell: &CellPos| (cell.y / bucket_side * size.x + cell.x / bucket_side) as usize;

        // This is a counting sort: count each bucket, sum the counts, and fill each bucket from its end.
        let mut starts = vec![0; size.element_product() as usize + 1];
        for cell in cells {
            starts[bucket_of(cell)] += 1;
        }
        for bucket in 1..starts.len() {
            starts[bucket] += starts[bucket - 1];
        }
        let mut items = vec![0; cells.len()];
        for (item, bucket) in (0..).zip(cells.iter().map(bucket_of)) {
            starts[bucket] -= 1;
            items[starts[bucket] as usize] = item;
        }
        Self { bucket_side, size, starts, items }
    }

    /// The item with the lowest score within `range` buckets. A score must not be below the item's distance.
    fn lowest_score(&self, from: CellPos, range: i32, score: impl Fn(usize) -> Option<u32>) -> Option<usize> {
        let centre = IVec2::new(from.x, from.y) / self.bucket_side;
        let mut best: Option<(u32, u32)> = None;
        for ring in 0..=range.min(self.size.max_element()) {
            let least_distance = (ring - 1) * self.bucket_side;
            if best.is_some_and(|(score, _)| score as i32 <= least_distance) {
                break;
            }
            for y in (centre.y - ring).max(0)..=(centre.y + ring).min(self.size.y - 1) {
                // A ring has the whole of its top and bottom rows, and only the two ends of the others.
                let step = if (y - centre.y).abs() == ring { 1 } else { 2 * ring as usize };
                for x in (centre.x - ring..=centre.x + ring).step_by(step).filter(|x| (0..self.size.x).contains(x)) {
                    let scored = self.bucket(x, y).iter().filter_map(|&item| Some((score(item as usize)?, item)));
                    best = scored.chain(best).min();
                }
            }
        }
        best.map(|(_, item)| item as usize)
    }

    fn bucket(&self, x: i32, y: i32) -> &[u32] {
        let bucket = (y * self.size.x + x) as usize;
        &self.items[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}
