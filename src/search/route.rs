//! A path among fixtures, as the lab and pictures show it: what happens on the way, and where it doubles back.

use std::collections::HashMap;

use super::{Notation, Outcome, SearchMap, Start};
use crate::{grid::CellPos, language::tr};

/// A line through a cell is moved aside by this share of a cell for each earlier line through it.
const LANE_WIDTH: f32 = 0.13;
const LANES: u8 = 4;

/// A step of a path that enters a fixture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RouteEvent {
    pub cell: CellPos,
    pub sentence: String,
}

pub(crate) fn events(map: SearchMap, start: Start, outcome: &Outcome, notation: Notation) -> Vec<RouteEvent> {
    let Start { mut cell, mut state } = start;
    let mut events = Vec::new();
    for (step, dir) in (1_usize..).zip(outcome.directions().unwrap_or_default()) {
        let entered = cell.step(dir);
        let Some((landing, after)) = map.step(cell, state, dir) else { break };
        let sentence = map.fixtures.get(entered).and_then(|fixture| {
            let (place, name) = (notation.name(entered), fixture.shown_name());
            if landing != entered {
                let exit = notation.name(landing);
                Some(tr!("search-route-portal", step = step, cell = place, fixture = name, exit = exit))
            } else if fixture.is_picked_up() {
                (after != state).then(|| tr!("search-route-picks-up", step = step, cell = place, fixture = name))
            } else if after.flipped != state.flipped {
                Some(tr!("search-route-flips", step = step, cell = place, fixture = name))
            } else if fixture.depends_on_bars() {
                Some(tr!("search-route-bars", step = step, cell = place))
            } else {
                Some(tr!("search-route-passes", step = step, cell = place, fixture = name))
            }
        });
        events.extend(sentence.map(|sentence| RouteEvent { cell: entered, sentence }));
        (cell, state) = (landing, after);
    }
    events
}

/// A stretch of a path to draw, as places in cells from the board's top left corner.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub points: Vec<[f32; 2]>,
    /// Whether it is a jump, as from a portal to its twin.
    pub is_jump: bool,
}

/// The walks of a path and the jumps between them. A way back runs beside the way out.
pub(crate) fn strokes(path: &[CellPos]) -> Vec<Stroke> {
    let mut passes = HashMap::new();
    let mut place = |cell: &CellPos| {
        let lane = passes.entry(*cell).and_modify(|lane| *lane = (*lane + 1) % LANES).or_insert(0u8);
        [cell.x, cell.y].map(|index| index as f32 + 0.5 + f32::from(*lane) * LANE_WIDTH)
    };
    let are_neighbours = |a: &CellPos, b: &CellPos| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;

    let mut strokes: Vec<Stroke> = Vec::new();
    for walk in path.chunk_by(are_neighbours) {
        let points: Vec<_> = walk.iter().map(&mut place).collect();
        if let Some(&last) = strokes.last().and_then(|stroke| stroke.points.last()) {
            strokes.push(Stroke { points: vec![last, points[0]], is_jump: true });
        }
        strokes.push(Stroke { points, is_jump: false });
    }
    strokes
}
