//! Untraced A* with its usual heuristic: the shared loop's order and counts, without its heap.
//!
//! f never falls and rises little in a step, so the open list is a ring of buckets by f. Only the
//! bucket in hand is kept sorted.

mod flat;

use super::{Cost, Outcome};
use crate::grid::{CellPos, Grid};

const BUCKETS: usize = 512;
/// Straight, then diagonal, each clockwise from up.
const STEPS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
/// In eight directions a bucket is 2¹³ units of cost wide, so the ring spans nine steps.
const WIDTH_BITS: u32 = 13;
/// Two different estimates on one board are over 2⁵ units apart.
const H_SLACK_BITS: u32 = 5;

/// A cell's record in one word, from the top: the search's number, whether the cell is still open,
/// g, and the step that led there.
const SEARCH_SHIFT: u32 = 49;
const OPEN: u64 = 1 << 48;
const G_SHIFT: u32 = 3;

/// The side of the frame that a short search on a large board tries first.
const WINDOW: i32 = 249;

/// The cells that have records. Short searches centre it on their start, so that all of them use
/// the same memory and find it in the cache.
#[derive(Clone, Copy, Debug)]
struct Frame {
    corner: CellPos,
    width: i32,
    height: i32,
}

impl Frame {
    fn index(self, cell: CellPos) -> usize {
        ((cell.y - self.corner.y) * self.width + cell.x - self.corner.x) as usize
    }

    /// Whether a cell's neighbours are all inside.
    fn surrounds(self, cell: CellPos) -> bool {
        (1..self.width - 1).contains(&(cell.x - self.corner.x))
            && (1..self.height - 1).contains(&(cell.y - self.corner.y))
    }

    fn path(self, nodes: &[u64], from: CellPos, to: CellPos) -> Vec<CellPos> {
        let back = |&cell: &CellPos| {
            let (dx, dy) = STEPS[(nodes[self.index(cell)] & 7) as usize];
            (cell != from).then(|| cell.offset(-dx, -dy))
        };
        let mut path = Vec::with_capacity(from.manhattan(to) as usize * 3 / 2 + 1);
        path.extend(std::iter::successors(Some(to), back));
        path.reverse();
        path
    }
}

#[derive(Debug, Default)]
pub(super) struct Textbook {
    nodes: Vec<u64>,
    /// Counts down, so that any record of this search is below every older one.
    search: u64,
    ring: Ring,
    piles: [flat::Pile; 2],
}

#[derive(Debug, Default)]
struct Ring {
    buckets: Vec<Vec<u64>>,
    filled: [u64; BUCKETS / 64],
    /// The bucket in hand, best last, and its place in the ring.
    hand: Vec<u64>,
    place: usize,
}

impl Ring {
    fn reset(&mut self, place: usize) {
        self.buckets.resize(BUCKETS, Vec::new());
        while self.advance() {}
        self.hand.clear();
        self.place = place % BUCKETS;
    }

    #[inline]
    fn push(&mut self, place: usize, key: u64) {
        let place = place % BUCKETS;
        if place == self.place {
            let at = self.hand.iter().rposition(|&other| other > key).map_or(0, |at| at + 1);
            self.hand.insert(at, key);
        } else {
            self.buckets[place].push(key);
            self.filled[place / 64] |= 1 << (place % 64);
        }
    }

    #[inline]
    fn advance(&mut self) -> bool {
        let (mut word, mut mask) = (self.place / 64, u64::MAX << (self.place % 64));
        for _ in 0..=self.filled.len() {
            if let bits @ 1.. = self.filled[word] & mask {
                self.place = word * 64 + bits.trailing_zeros() as usize;
                self.filled[word] &= !(1 << (self.place % 64));
                self.hand.clear();
                std::mem::swap(&mut self.hand, &mut self.buckets[self.place]);
                return true;
            }
            (word, mask) = ((word + 1) % self.filled.len(), u64::MAX);
        }
        false
    }
}

impl Textbook {
    /// With `EIGHT`, every cell must cost the same. In four directions costs are whole ticks.
    pub fn find<const EIGHT: bool>(&mut self, grid: &Grid, from: CellPos, to: CellPos) -> Outcome {
        let size = grid.size();
        let near = Frame { corner: from.offset(-WINDOW / 2, -WINDOW / 2), width: WINDOW, height: WINDOW };
        // The margin also keeps rows from falling on one cache set when the width is a power of two.
        let whole = Frame { corner: CellPos::new(-2, -2), width: size.width() + 9, height: size.height() + 4 };
        let is_short = from.manhattan(to) < WINDOW as u32 / 4 && size.longest_side() > WINDOW as u32;
        let found = is_short.then(|| self.within::<EIGHT>(near, grid, from, to)).flatten();
        found.or_else(|| self.within::<EIGHT>(whole, grid, from, to)).expect("no search leaves the board")
    }

    /// Makes every record in the frame stale, and gives that of a start.
    fn begin(&mut self, frame: Frame) -> u64 {
        if self.search == 0 {
            (self.search, self.nodes) = (u64::MAX >> SEARCH_SHIFT, Vec::new());
        }
        self.nodes.resize(self.nodes.len().max((frame.width * frame.height) as usize), u64::MAX);
        self.search -= 1;
        self.search << SEARCH_SHIFT | OPEN
    }

    /// `None` if it gets to the edge of the frame.
    fn within<const EIGHT: bool>(&mut self, frame: Frame, grid: &Grid, from: CellPos, to: CellPos) -> Option<Outcome> {
        if !EIGHT && !grid.has_terrain() {
            return self.flat(frame, grid, from, to);
        }
        let (size, exits, fresh) = (grid.size(), grid.exits(), self.begin(frame));
        let (nodes, ring) = (&mut self.nodes[..], &mut self.ring);
        let offsets = STEPS.map(|(dx, dy)| (dy * frame.width + dx) as isize);
        let entry = |cell: CellPos, g: u64| {
            let (dx, dy) = (u64::from(cell.x.abs_diff(to.x)), u64::from(cell.y.abs_diff(to.y)));
            if EIGHT {
                let h = Cost::STRAIGHT.0 * dx.max(dy) + (Cost::DIAGONAL.0 - Cost::STRAIGHT.0) * dx.min(dy);
                (
                    ((g + h) >> WIDTH_BITS) as usize,
                    (g + h) << (64 - WIDTH_BITS) | h >> H_SLACK_BITS << 24 | u64::from(cell.packed()),
                )
            } else {
                ((g + dx + dy) as usize, (dx + dy) << 24 | u64::from(cell.packed()))
            }
        };
        let (mut outcome, (place, key)) = (Outcome::default(), entry(from, 0));
        nodes[frame.index(from)] = fresh;
        ring.reset(place);
        ring.push(place, key);
        loop {
            let Some(key) = ring.hand.pop() else {
                if !ring.advance() {
                    return Some(outcome);
                }
                if ring.hand.len() > 1 {
                    ring.hand.retain(|&key| nodes[frame.index(CellPos::unpacked(key as u32))] & OPEN != 0);
                    ring.hand.sort_unstable_by(|a, b| b.cmp(a));
                }
                continue;
            };
            let cell = CellPos::unpacked(key as u32);
            let index = frame.index(cell);
            let node = nodes[index];
            if node & OPEN == 0 {
                continue;
            }
            nodes[index] = node ^ OPEN;
            outcome.expanded += 1;
            let g = (node & (OPEN - 1)) >> G_SHIFT;
            if cell == to {
                outcome.path = frame.path(nodes, from, to);
                outcome.cost = Some(Cost(if EIGHT { g } else { g * Cost::STRAIGHT.0 }));
                return Some(outcome);
            }
            if !frame.surrounds(cell) {
                return None;
            }
            let ways = if EIGHT {
                with_diagonals(exits, size.index(cell), size.width() as usize)
            } else {
                exits[size.index(cell)]
            };
            // Which neighbours improve is worked out without branching, since it is hard to predict.
            let record = |step: usize| {
                let length = match (EIGHT, step) {
                    (true, ..4) => Cost::STRAIGHT.0,
                    (true, _) => Cost::DIAGONAL.0,
                    _ => grid.cost(cell.offset(STEPS[step].0, STEPS[step].1)).into(),
                };
                fresh | (g + length) << G_SHIFT
            };
            let mut better = 0u32;
            for (step, &offset) in offsets.iter().enumerate().take(if EIGHT { 8 } else { 4 }) {
                let next = index.wrapping_add_signed(offset * isize::from(ways >> step & 1));
                better |= u32::from(record(step) | 7 < nodes[next]) << step;
            }
            while better != 0 {
                let step = better.trailing_zeros() as usize & 7;
                better &= better - 1;
                let next = index.wrapping_add_signed(offsets[step]);
                let node = record(step);
                outcome.analysed += usize::from(nodes[next] >> SEARCH_SHIFT != self.search);
                nodes[next] = node | step as u64;
                let (place, key) = entry(cell.offset(STEPS[step].0, STEPS[step].1), (node & (OPEN - 1)) >> G_SHIFT);
                ring.push(place, key);
            }
        }
    }
}

/// A cell's four exits, and above them a bit for each diagonal that has both ways round open.
#[inline]
pub(super) fn with_diagonals(exits: &[u8], index: usize, width: usize) -> u8 {
    let own = exits[index];
    let beyond = |dir: u8, next: usize| exits.get(next).copied().unwrap_or(0) * (own >> dir & 1);
    let (up, right) = (beyond(0, index.wrapping_sub(width)), beyond(1, index + 1));
    let (down, left) = (beyond(2, index + width), beyond(3, index.wrapping_sub(1)));
    own | (up >> 1 & right & 1) << 4
        | (right >> 2 & down >> 1 & 1) << 5
        | (down >> 3 & left >> 2 & 1) << 6
        | (left & up >> 3 & 1) << 7
}
