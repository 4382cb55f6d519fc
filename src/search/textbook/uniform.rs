//! The tuned loop for the commonest search: four directions, with every step costing one.
//!
//! A step towards the goal leaves f unchanged, and any other step raises it by two. The open list
//! therefore needs only two lists: one for the current f, and one for the next. A step towards the goal
//! also gives a lower h than that of any cell in the current list, so that list stays sorted as a stack.

use super::{
    CELL_MASK, G_SHIFT, H_SHIFT, OPEN, SEARCH_SHIFT, STEP_MASK, STEPS, SearchWindow, TunedAStar, cell_of, g_of,
    improves,
};
use crate::{
    grid::{CellPos, Grid},
    search::{Cost, Outcome},
};

/// Indexes into [`STEPS`] in reverse reading order, so that the first cell of a tie ends up on top of the stack.
const STEP_ORDER: [usize; 4] = [2, 1, 3, 0];

/// A stack with a conditional push that does not branch, since that branch would be hard to predict.
#[derive(Debug, Default)]
pub(super) struct KeyStack {
    keys: Vec<u64>,
    len: usize,
}

impl KeyStack {
    /// Makes room for the neighbours of one cell.
    fn reserve_neighbours(&mut self) {
        if self.keys.len() < self.len + STEP_ORDER.len() {
            self.keys.resize(self.len * 2 + 64, 0);
        }
    }

    /// Always writes the key, but keeps it only if `is_wanted`.
    fn push_if(&mut self, is_wanted: bool, key: u64) {
        self.keys[self.len] = key;
        self.len += usize::from(is_wanted);
    }

    /// Drops the keys of closed cells.
    #[inline]
    fn retain_open(&mut self, records: &[u64], window: SearchWindow) {
        let old_len = self.len;
        self.len = 0;
        for position in 0..old_len {
            let key = self.keys[position];
            let is_open = records[window.index(cell_of(key))] & OPEN != 0;
            self.push_if(is_open, key);
        }
    }
}

#[inline]
fn key_of(cell: CellPos, h: u32) -> u64 {
    (u64::from(h) << H_SHIFT) | u64::from(cell.packed() & CELL_MASK)
}

impl TunedAStar {
    /// Returns `None` if the search reaches the edge of the window.
    pub(super) fn search_uniform(
        &mut self,
        window: SearchWindow,
        grid: &Grid,
        from: CellPos,
        to: CellPos,
    ) -> Option<Outcome> {
        let start_record = self.begin_search(window);
        let records = &mut self.records[..];
        let size = grid.size();
        let exits = grid.exits();
        let mut outcome = Outcome::default();

        let [mut current, mut next] = std::mem::take(&mut self.stacks);
        current.len = 0;
        next.len = 0;
        records[window.index(from)] = start_record;
        current.reserve_neighbours();
        current.push_if(true, key_of(from, from.manhattan(to)));

        let stayed_in_window = loop {
            if current.len == 0 {
                next.retain_open(records, window);
                std::mem::swap(&mut current, &mut next);
                current.keys[..current.len].sort_unstable_by(|a, b| b.cmp(a));
                if current.len == 0 {
                    break true;
                }
            }

            // No key in the current list is stale, because no cell's f can fall below the current f.
            current.len -= 1;
            let key = current.keys[current.len];
            let cell = cell_of(key);
            let h = (key >> H_SHIFT) as u32;
            let index = window.index(cell);
            let record = records[index];
            records[index] = record ^ OPEN;
            outcome.expanded += 1;

            if h == 0 {
                outcome.path = window.trace_path(records, from, to);
                outcome.cost = Some(Cost(g_of(record) * Cost::STRAIGHT.0));
                break true;
            }
            if !window.surrounds(cell) {
                break false;
            }

            current.reserve_neighbours();
            next.reserve_neighbours();
            let open_steps = exits[size.index(cell)];
            let new_record = (record & !STEP_MASK) + (1 << G_SHIFT);
            let is_towards_goal = [cell.y > to.y, cell.x < to.x, cell.y < to.y, cell.x > to.x];

            // This loop uses `&` in place of `&&`, so that it has no branches.
            for step in STEP_ORDER {
                let (dx, dy) = STEPS[step];
                let slot = &mut records[index.wrapping_add_signed((dy * window.width + dx) as isize)];
                let is_passable = (open_steps >> step) & 1 == 1;
                let is_better = is_passable & improves(new_record, *slot);
                let is_new = *slot >> SEARCH_SHIFT != self.search_number;
                outcome.analysed += usize::from(is_better & is_new);
                *slot = std::hint::select_unpredictable(is_better, new_record | step as u64, *slot);

                let neighbour = cell.offset(dx, dy);
                current.push_if(is_better & is_towards_goal[step], key_of(neighbour, h - 1));
                next.push_if(is_better & !is_towards_goal[step], key_of(neighbour, h + 1));
            }
        };

        self.stacks = [current, next];
        stayed_in_window.then_some(outcome)
    }
}
