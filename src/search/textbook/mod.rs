//! A tuned loop for untraced A* with its usual heuristic.
//!
//! It expands cells in the same order as the general search loop, and reports the same counts. It is
//! faster for these reasons:
//!
//! - The open list is a ring of buckets by f, in place of a heap. This works because f never falls, and
//!   rises only a little in one step. Only the current bucket is kept sorted.
//! - With four directions and no mud, two lists are enough, and they are filled without branches.
//!   That loop is in [`uniform`].
//! - A short search on a large board works in a [`SearchWindow`] round its start, which stays in the
//!   cache. If it reaches the window's edge, it starts again on the whole board.
//! - Memory is kept between searches. Each record holds the number of its search, so none is ever cleared.
//!
//! # Records
//!
//! A cell's record is one `u64`. From the highest bits down, it holds the search's number, whether the
//! cell is open, g, and the step that led to it. Search numbers count down, so one comparison tells
//! whether a new record should replace an old one. The new record is lower if the old one is from an
//! earlier search or has a higher g, and is never lower than that of a closed cell.
//!
//! # Keys
//!
//! An entry of the open list is one `u64` too, and the lowest is expanded first. From the highest bits
//! down, it holds f's offset within its bucket (in eight directions only), h, and the packed cell. Ties
//! in f therefore go to the lower h, and then to the first cell in reading order.

mod buckets;
mod uniform;

use buckets::BucketQueue;
use uniform::KeyStack;

use super::{Cost, Outcome};
use crate::grid::{CellPos, Grid};

/// Straight, then diagonal, each clockwise from up.
const STEPS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

// The layout of a record.
const SEARCH_SHIFT: u32 = 49;
const OPEN: u64 = 1 << 48;
const G_SHIFT: u32 = 3;
const STEP_MASK: u64 = 7;

// The layout of a key.
const H_SHIFT: u32 = 24;
const CELL_MASK: u32 = 0xff_ffff;

/// In eight directions a bucket is 2¹³ units of cost wide, so the ring spans nine steps.
const BUCKET_WIDTH_BITS: u32 = 13;
/// Two different values of h on one board are over 2⁵ units apart, so a key can drop that many bits.
const H_DROPPED_BITS: u32 = 5;

/// The side of the window that a short search on a large board tries first.
const WINDOW_SIDE: i32 = 249;

#[inline]
fn g_of(record: u64) -> u64 {
    (record & (OPEN - 1)) >> G_SHIFT
}

/// Whether `new` should replace `old`. The step is masked, so that an equal g does not count as better.
#[inline]
fn improves(new: u64, old: u64) -> bool {
    (new | STEP_MASK) < old
}

#[inline]
fn cell_of(key: u64) -> CellPos {
    CellPos::unpacked(key as u32)
}

/// The bucket and the key of a cell that is reached at a cost of `g`.
#[inline]
fn queue_entry<const EIGHT: bool>(cell: CellPos, g: u64, goal: CellPos) -> (usize, u64) {
    let dx = u64::from(cell.x.abs_diff(goal.x));
    let dy = u64::from(cell.y.abs_diff(goal.y));
    let packed_cell = u64::from(cell.packed());
    if EIGHT {
        let h = Cost::STRAIGHT.0 * dx.max(dy) + (Cost::DIAGONAL.0 - Cost::STRAIGHT.0) * dx.min(dy);
        let f = g + h;
        let f_bits = f << (64 - BUCKET_WIDTH_BITS);
        let h_bits = (h >> H_DROPPED_BITS) << H_SHIFT;
        ((f >> BUCKET_WIDTH_BITS) as usize, f_bits | h_bits | packed_cell)
    } else {
        let h = dx + dy;
        ((g + h) as usize, (h << H_SHIFT) | packed_cell)
    }
}

/// The rectangle of cells that have records. Short searches centre it on their start, so that all of
/// them use the same memory and find it in the cache.
#[derive(Clone, Copy, Debug)]
struct SearchWindow {
    corner: CellPos,
    width: i32,
    height: i32,
}

impl SearchWindow {
    fn centred_on(cell: CellPos) -> Self {
        Self { corner: cell.offset(-WINDOW_SIDE / 2, -WINDOW_SIDE / 2), width: WINDOW_SIDE, height: WINDOW_SIDE }
    }

    /// The margin gives every cell's neighbours a record. It also keeps rows from falling on one cache
    /// set when the board's width is a power of two.
    fn whole_board(grid: &Grid) -> Self {
        let size = grid.size();
        Self { corner: CellPos::new(-2, -2), width: size.width() + 9, height: size.height() + 4 }
    }

    #[inline]
    fn index(self, cell: CellPos) -> usize {
        ((cell.y - self.corner.y) * self.width + cell.x - self.corner.x) as usize
    }

    /// Whether all of a cell's neighbours are inside.
    #[inline]
    fn surrounds(self, cell: CellPos) -> bool {
        (1..self.width - 1).contains(&(cell.x - self.corner.x))
            && (1..self.height - 1).contains(&(cell.y - self.corner.y))
    }

    /// Follows the records' steps back from the goal.
    fn trace_path(self, records: &[u64], from: CellPos, to: CellPos) -> Vec<CellPos> {
        let parent = |&cell: &CellPos| {
            let (dx, dy) = STEPS[(records[self.index(cell)] & STEP_MASK) as usize];
            (cell != from).then(|| cell.offset(-dx, -dy))
        };
        let mut path = Vec::with_capacity(from.manhattan(to) as usize * 3 / 2 + 1);
        path.extend(std::iter::successors(Some(to), parent));
        path.reverse();
        path
    }
}

/// The memory of the tuned loop.
#[derive(Debug, Default)]
pub(super) struct TunedAStar {
    records: Vec<u64>,
    /// Counts down, so that any record of this search is below every older one.
    search_number: u64,
    queue: BucketQueue,
    /// The open list of the loop in [`uniform`].
    stacks: [KeyStack; 2],
}

impl TunedAStar {
    /// Searches in eight directions if `EIGHT`, and otherwise in four.
    ///
    /// In eight directions every cell must cost the same. In four, g is counted in whole ticks.
    pub fn find<const EIGHT: bool>(&mut self, grid: &Grid, from: CellPos, to: CellPos) -> Outcome {
        let is_short = from.manhattan(to) < WINDOW_SIDE as u32 / 4;
        let is_large_board = grid.size().longest_side() > WINDOW_SIDE as u32;
        if is_short
            && is_large_board
            && let Some(outcome) = self.search_in::<EIGHT>(SearchWindow::centred_on(from), grid, from, to)
        {
            return outcome;
        }
        self.search_in::<EIGHT>(SearchWindow::whole_board(grid), grid, from, to).expect("no search leaves the board")
    }

    /// Makes every record in the window stale, and returns the record of a start: open, with a g of 0.
    fn begin_search(&mut self, window: SearchWindow) -> u64 {
        if self.search_number == 0 {
            self.search_number = u64::MAX >> SEARCH_SHIFT;
            self.records = Vec::new();
        }
        let area = (window.width * window.height) as usize;
        self.records.resize(self.records.len().max(area), u64::MAX);
        self.search_number -= 1;
        (self.search_number << SEARCH_SHIFT) | OPEN
    }

    /// Returns `None` if the search reaches the edge of the window.
    fn search_in<const EIGHT: bool>(
        &mut self,
        window: SearchWindow,
        grid: &Grid,
        from: CellPos,
        to: CellPos,
    ) -> Option<Outcome> {
        if !EIGHT && !grid.has_terrain() {
            return self.search_uniform(window, grid, from, to);
        }

        let size = grid.size();
        let exits = grid.exits();
        let start_record = self.begin_search(window);
        let records = &mut self.records[..];
        let queue = &mut self.queue;
        let offsets = STEPS.map(|(dx, dy)| (dy * window.width + dx) as isize);
        let mut outcome = Outcome::default();

        let (bucket, key) = queue_entry::<EIGHT>(from, 0, to);
        records[window.index(from)] = start_record;
        queue.reset(bucket);
        queue.push(bucket, key);

        loop {
            let Some(key) = queue.current.pop() else {
                if !queue.advance() {
                    return Some(outcome);
                }
                if queue.current.len() > 1 {
                    queue.current.retain(|&key| records[window.index(cell_of(key))] & OPEN != 0);
                    queue.current.sort_unstable_by(|a, b| b.cmp(a));
                }
                continue;
            };

            let cell = cell_of(key);
            let index = window.index(cell);
            let record = records[index];
            // The key is stale if a cheaper path has closed its cell since it was queued.
            if record & OPEN == 0 {
                continue;
            }
            records[index] = record ^ OPEN;
            outcome.expanded += 1;

            let g = g_of(record);
            if cell == to {
                outcome.path = window.trace_path(records, from, to);
                outcome.cost = Some(Cost(if EIGHT { g } else { g * Cost::STRAIGHT.0 }));
                return Some(outcome);
            }
            if !window.surrounds(cell) {
                return None;
            }

            let open_steps = if EIGHT {
                with_diagonals(exits, size.index(cell), size.width() as usize)
            } else {
                exits[size.index(cell)]
            };
            let neighbour = |step: usize| cell.offset(STEPS[step].0, STEPS[step].1);
            let record_after = |step: usize| {
                let step_cost = match (EIGHT, step) {
                    (true, ..4) => Cost::STRAIGHT.0,
                    (true, _) => Cost::DIAGONAL.0,
                    (false, _) => u64::from(grid.cost(neighbour(step))),
                };
                start_record | ((g + step_cost) << G_SHIFT)
            };

            // Which neighbours improve is hard to predict, so it is worked out without branches.
            // A blocked step is compared with this cell's own record, which is closed and cannot improve.
            let mut improving_steps = 0u32;
            for (step, &offset) in offsets.iter().enumerate().take(if EIGHT { 8 } else { 4 }) {
                let next = index.wrapping_add_signed(offset * isize::from((open_steps >> step) & 1));
                improving_steps |= u32::from(improves(record_after(step), records[next])) << step;
            }

            while improving_steps != 0 {
                let step = improving_steps.trailing_zeros() as usize & 7;
                improving_steps &= improving_steps - 1;

                let next = index.wrapping_add_signed(offsets[step]);
                let next_record = record_after(step);
                let is_new = records[next] >> SEARCH_SHIFT != self.search_number;
                outcome.analysed += usize::from(is_new);
                records[next] = next_record | step as u64;

                let (bucket, key) = queue_entry::<EIGHT>(neighbour(step), g_of(next_record), to);
                queue.push(bucket, key);
            }
        }
    }
}

/// A bit for each of [`STEPS`] that is open from a cell. A diagonal is open if both ways round its corner are.
#[inline]
pub(super) fn with_diagonals(exits: &[u8], index: usize, width: usize) -> u8 {
    const UP: u8 = 0;
    const RIGHT: u8 = 1;
    const DOWN: u8 = 2;
    const LEFT: u8 = 3;

    // The exits of each neighbour, or 0 if the step to it is blocked.
    let own = exits[index];
    let exits_beyond = |dir: u8, next: usize| exits.get(next).copied().unwrap_or(0) * ((own >> dir) & 1);
    let above = exits_beyond(UP, index.wrapping_sub(width));
    let right = exits_beyond(RIGHT, index + 1);
    let below = exits_beyond(DOWN, index + width);
    let left = exits_beyond(LEFT, index.wrapping_sub(1));

    let up_right = (above >> RIGHT) & (right >> UP) & 1;
    let down_right = (right >> DOWN) & (below >> RIGHT) & 1;
    let down_left = (below >> LEFT) & (left >> DOWN) & 1;
    let up_left = (left >> UP) & (above >> LEFT) & 1;
    own | (up_right << 4) | (down_right << 5) | (down_left << 6) | (up_left << 7)
}
