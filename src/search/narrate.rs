//! A search in plain words: why it took each cell, and what became of its neighbours.

use super::{
    Algorithm, Notation, QueueOrder,
    trace::{Note, Offer, Trace, Verdict},
};
use crate::language::tr;

/// One sentence on why the cell at time `t` was the one taken.
pub(crate) fn why_taken(trace: &Trace, t: usize, notation: Notation) -> Option<String> {
    let taken = trace.taken_at(t)?;
    let algorithm = trace.options.algorithm;
    let (queue, _) = trace.queue_at(t - 1, 2);
    let runner_up = queue.into_iter().find(|other| (other.cell, other.state) != (taken.cell, taken.state));

    let reason = if t == 1 {
        tr!("search-because-start").into()
    } else if algorithm == Algorithm::WallFollower {
        tr!("search-because-first-way").into()
    } else if let Some(other) = runner_up {
        why_before(algorithm, taken, other, notation)
    } else {
        tr!("search-because-only").into()
    };
    let cell = notation.name_with_state(taken.cell, taken.state);
    Some(if taken.backward {
        tr!("search-took-backward-because", cell = cell, reason = reason)
    } else {
        tr!("search-took-because", cell = cell, reason = reason)
    })
}

/// That sentence without its reason, so that it names no other cell.
pub(crate) fn what_was_taken(trace: &Trace, t: usize, notation: Notation) -> Option<String> {
    let taken = trace.taken_at(t)?;
    let cell = notation.name_with_state(taken.cell, taken.state);
    Some(if taken.backward { tr!("search-took-backward", cell = cell) } else { tr!("search-took", cell = cell) })
}

/// Why `first` stands before `other` in the queue, as a sentence to stand after a colon.
pub(crate) fn why_before(algorithm: Algorithm, first: Offer, other: Offer, notation: Notation) -> String {
    let rival = notation.name_with_state(other.cell, other.state);
    let order = algorithm.info().queue_order;
    let (letter, own, rivals) = match order {
        QueueOrder::Oldest => return tr!("search-because-oldest", other = rival),
        QueueOrder::Newest => return tr!("search-because-newest", other = rival),
        QueueOrder::LowestG => ("g", first.g, other.g),
        QueueOrder::LowestH => ("h", first.h, other.h),
        QueueOrder::LowestF => ("f", first.f(), other.f()),
    };
    let decider = if first.state != other.state {
        "state"
    } else if first.cell.y < other.cell.y {
        "row"
    } else {
        "column"
    };

    if own < rivals {
        tr!("search-because-lowest", letter = letter, own = own.shown(), other = rival, others = rivals.shown())
    } else if order != QueueOrder::LowestF {
        tr!("search-because-tie", letter = letter, own = own.shown(), other = rival, decider = decider)
    } else if first.h < other.h {
        tr!("search-because-lower-h", f = own.shown(), other = rival, own = first.h.shown(), others = other.h.shown())
    } else {
        tr!("search-because-double-tie", f = own.shown(), h = first.h.shown(), other = rival, decider = decider)
    }
}

/// What became of one neighbour at time `t`.
pub(crate) fn what_happened(trace: &Trace, t: usize, note: Note) -> String {
    let Note { cell, state, g, verdict } = note;
    let algorithm = trace.options.algorithm;
    let h = trace.node_at(cell, state, t).map(|found| found.offer.h).unwrap_or_default();
    let result = match verdict {
        Verdict::Opened if algorithm.info().queue_order == QueueOrder::LowestH => {
            tr!("search-note-new-h", h = h.shown())
        }
        Verdict::Opened if algorithm.uses_heuristic() => {
            tr!("search-note-new-f", g = g.shown(), h = h.shown(), f = (g + h).shown())
        }
        Verdict::Opened => tr!("search-note-new-g", g = g.shown()),
        Verdict::Improved { from } => tr!("search-note-cheaper", before = from.shown(), g = g.shown()),
        Verdict::Kept { at } if at <= g => tr!("search-note-no-better", before = at.shown(), g = g.shown()),
        Verdict::Kept { .. } => tr!("search-note-queued").into(),
        Verdict::Closed if algorithm == Algorithm::WallFollower => tr!("search-note-visited").into(),
        Verdict::Closed => tr!("search-note-closed").into(),
    };

    let has_changed_state = trace.taken_at(t).is_some_and(|taken| taken.state != state);
    if has_changed_state { tr!("search-note-new-state", state = state.to_string(), note = result) } else { result }
}
