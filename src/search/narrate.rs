//! A search in plain words: why it took each cell, and what became of its neighbours.

use super::{
    Algorithm, Notation, QueueOrder,
    trace::{Note, Offer, Trace, Verdict},
};

/// One sentence on why the cell at time `t` was the one taken.
pub(crate) fn why_taken(trace: &Trace, t: usize, notation: Notation) -> Option<String> {
    let taken = trace.taken_at(t)?;
    let algorithm = trace.options.algorithm;
    let (queue, _) = trace.queue_at(t - 1, 2);
    let runner_up = queue.into_iter().find(|other| (other.cell, other.state) != (taken.cell, taken.state));

    let reason = if t == 1 {
        "the search begins at the start".into()
    } else if algorithm == Algorithm::WallFollower {
        "it is the first way open, trying left, ahead, right, then back".into()
    } else if let Some(other) = runner_up {
        why_before(algorithm, taken, other, notation)
    } else {
        "it is the only cell in the queue".into()
    };
    Some(format!("{}: {reason}.", what_was_taken(trace, t, notation)?))
}

/// The start of that sentence, which names no other cell.
pub(crate) fn what_was_taken(trace: &Trace, t: usize, notation: Notation) -> Option<String> {
    let taken = trace.taken_at(t)?;
    let side = if taken.backward { " from the goal's side" } else { "" };
    Some(format!("Took {}{side}", notation.name_with_state(taken.cell, taken.state)))
}

/// Why `first` stands before `other` in the queue.
pub(crate) fn why_before(algorithm: Algorithm, first: Offer, other: Offer, notation: Notation) -> String {
    let rival = notation.name_with_state(other.cell, other.state);
    let order = algorithm.info().queue_order;
    let (letter, own, rivals) = match order {
        QueueOrder::Oldest => return format!("it has waited longer than {rival}"),
        QueueOrder::Newest => return format!("it was added after {rival}, and the newest goes first"),
        QueueOrder::LowestG => ("g", first.g, other.g),
        QueueOrder::LowestH => ("h", first.h, other.h),
        QueueOrder::LowestF => ("f", first.f(), other.f()),
    };
    let tie_break = if first.state != other.state {
        "its keys and bars come first in order"
    } else if first.cell.y < other.cell.y {
        "it is in a higher row"
    } else {
        "it is further left"
    };

    if own < rivals {
        format!("its {letter} of {own} is the lowest; {rival} has {rivals}")
    } else if order != QueueOrder::LowestF {
        format!("{letter} ties at {own} with {rival}; {tie_break}")
    } else if first.h < other.h {
        format!("f ties at {own} with {rival}; its h is lower, {} against {}", first.h, other.h)
    } else {
        format!("f ties at {own} and h at {} with {rival}; {tie_break}", first.h)
    }
}

/// What became of one neighbour at time `t`.
pub(crate) fn what_happened(trace: &Trace, t: usize, note: Note) -> String {
    let Note { cell, state, g, verdict } = note;
    let algorithm = trace.options.algorithm;
    let h = trace.node_at(cell, state, t).map(|found| found.offer.h).unwrap_or_default();
    let result = match verdict {
        Verdict::Opened if algorithm.info().queue_order == QueueOrder::LowestH => format!("new: queued with h = {h}"),
        Verdict::Opened if algorithm.uses_heuristic() => format!("new: queued with f = {g} + {h} = {}", g + h),
        Verdict::Opened => format!("new: reached with g = {g}"),
        Verdict::Improved { from } => format!("cheaper this way: g falls from {from} to {g}"),
        Verdict::Kept { at } if at <= g => format!("already queued with g = {at}; {g} is no better"),
        Verdict::Kept { .. } => "already queued".into(),
        Verdict::Closed if algorithm == Algorithm::WallFollower => "visited before".into(),
        Verdict::Closed => "already closed".into(),
    };

    let has_changed_state = trace.taken_at(t).is_some_and(|taken| taken.state != state);
    if has_changed_state { format!("now with {state}; {result}") } else { result }
}
