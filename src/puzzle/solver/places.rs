//! Where the player may be in one position of the game, and the moves that lead to each place.

use std::{iter, sync::Arc};

use crate::{grid::CellPos, level::moves::Move};

#[derive(Clone)]
pub(super) struct Place {
    /// The cell that the player stands on, or is on the way into.
    pub cell: CellPos,
    /// The tick in which their last move ends. If that is past, they have waited since.
    pub ready_at: u32,
    last_move: Option<Arc<MadeMove>>,
}

/// A link in a list that runs back to the start. Places share the moves that they have in common.
struct MadeMove {
    before: Option<Arc<MadeMove>>,
    waits_before: u32,
    made: Move,
    /// How many moves the list has up to here, without the waits.
    count: u32,
}

impl Drop for MadeMove {
    /// Dropping a long list link by link, from inside each other, would overflow the stack.
    fn drop(&mut self) {
        let mut next = self.before.take();
        while let Some(mut link) = next.and_then(Arc::into_inner) {
            next = link.before.take();
        }
    }
}

impl Place {
    pub fn start(cell: CellPos, ready_at: u32) -> Self {
        Self { cell, ready_at, last_move: None }
    }

    pub fn is_ready(&self, now: u32) -> bool {
        self.ready_at <= now
    }

    /// The place after a move that is made once tick `now` has run, and that takes `ticks`.
    pub fn after(&self, made: Move, now: u32, cell: CellPos, ticks: u32) -> Self {
        let link = MadeMove {
            before: self.last_move.clone(),
            waits_before: now - self.ready_at,
            made,
            count: self.move_count() + 1,
        };
        Self { cell, ready_at: now + ticks, last_move: Some(Arc::new(link)) }
    }

    /// Every move, with the waits, up to the tick `end`.
    pub fn moves_until(&self, end: u32) -> Vec<Move> {
        let waits = |count: u32| iter::repeat_n(Move::Wait, count as usize);
        let links = iter::successors(self.last_move.as_deref(), |link| link.before.as_deref());
        let backwards = links.flat_map(|link| iter::once(link.made).chain(waits(link.waits_before)));
        let mut moves: Vec<_> = waits(end.saturating_sub(self.ready_at)).chain(backwards).collect();
        moves.reverse();
        moves
    }

    pub fn move_count(&self) -> u32 {
        self.last_move.as_ref().map_or(0, |link| link.count)
    }
}

/// Keeps one place for each cell: the one that is ready first, and of those the one with the fewest moves.
pub(super) fn keep_best_per_cell(places: &mut Vec<Place>, now: u32) {
    places.sort_by_key(|place| (place.cell.reading_order(), place.ready_at.max(now), place.move_count()));
    places.dedup_by_key(|place| place.cell);
}
