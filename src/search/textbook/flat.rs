//! The commonest search of all: four directions, and every step costing one.
//!
//! A step then leaves f as it is or raises it by two, so two lists make the whole queue. A step that
//! leaves it lowers h below that of every cell in hand, so the list in hand is a stack.

use super::{Frame, G_SHIFT, OPEN, SEARCH_SHIFT, STEPS, Textbook};
use crate::{
    grid::{CellPos, Grid},
    search::{Cost, Outcome},
};

/// Places in [`STEPS`], against reading order, so that the first cell of a tie ends up on top.
const ORDER: [usize; 4] = [2, 1, 3, 0];

/// A list that is always written to and grows only if asked, which spares a branch that is hard to predict.
#[derive(Debug, Default)]
pub(super) struct Pile {
    keys: Vec<u64>,
    len: usize,
}

impl Pile {
    fn make_room(&mut self) {
        if self.keys.len() < self.len + ORDER.len() {
            self.keys.resize(self.len * 2 + 64, 0);
        }
    }

    fn push_if(&mut self, is_wanted: bool, key: u64) {
        self.keys[self.len] = key;
        self.len += usize::from(is_wanted);
    }
}

impl Textbook {
    /// `None` if it gets to the edge of the frame.
    pub(super) fn flat(&mut self, frame: Frame, grid: &Grid, from: CellPos, to: CellPos) -> Option<Outcome> {
        let fresh = self.begin(frame);
        let (nodes, [mut hand, mut later]) = (&mut self.nodes[..], std::mem::take(&mut self.piles));
        let (size, exits, mut outcome) = (grid.size(), grid.exits(), Outcome::default());
        let key = |cell: CellPos, h: u32| u64::from(h) << 24 | u64::from(cell.packed() & 0xff_ffff);
        (hand.len, later.len, nodes[frame.index(from)]) = (0, 0, fresh);
        hand.make_room();
        hand.push_if(true, key(from, from.manhattan(to)));
        let is_within = loop {
            if hand.len == 0 {
                for place in 0..std::mem::take(&mut later.len) {
                    let key = later.keys[place];
                    later.push_if(nodes[frame.index(CellPos::unpacked(key as u32))] & OPEN != 0, key);
                }
                std::mem::swap(&mut hand, &mut later);
                hand.keys[..hand.len].sort_unstable_by(|a, b| b.cmp(a));
                if hand.len == 0 {
                    break true;
                }
            }
            // Nothing in hand is stale: a cell's f can fall only to the f in hand.
            hand.len -= 1;
            let (cell, h) = (CellPos::unpacked(hand.keys[hand.len] as u32), (hand.keys[hand.len] >> 24) as u32);
            let index = frame.index(cell);
            let node = nodes[index];
            nodes[index] = node ^ OPEN;
            outcome.expanded += 1;
            if h == 0 {
                outcome.path = frame.path(nodes, from, to);
                outcome.cost = Some(Cost(((node & (OPEN - 1)) >> G_SHIFT) * Cost::STRAIGHT.0));
                break true;
            }
            if !frame.surrounds(cell) {
                break false;
            }
            hand.make_room();
            later.make_room();
            let (ways, record) = (exits[size.index(cell)], (node & !7) + (1 << G_SHIFT));
            let nears = [cell.y > to.y, cell.x < to.x, cell.y < to.y, cell.x > to.x];
            for step in ORDER {
                let (dx, dy) = STEPS[step];
                let slot = &mut nodes[index.wrapping_add_signed((dy * frame.width + dx) as isize)];
                let is_better = (ways >> step & 1 == 1) & (record | 7 < *slot);
                outcome.analysed += usize::from(is_better & (*slot >> SEARCH_SHIFT != self.search));
                *slot = std::hint::select_unpredictable(is_better, record | step as u64, *slot);
                hand.push_if(is_better & nears[step], key(cell.offset(dx, dy), h - 1));
                later.push_if(is_better & !nears[step], key(cell.offset(dx, dy), h + 1));
            }
        };
        self.piles = [hand, later];
        is_within.then_some(outcome)
    }
}
