//! A board to work a search on by hand, in black and white: blank, or filled in up to some step.

use super::{
    search::SearchPicture,
    sheet::{Anchor, Inks, Sheet, Swatch, within},
};
use crate::{grid::Size, language::tr};

/// On a larger board the numbers in a cell would be too small to read on paper.
const MAX_SIDE: u32 = 40;
const CELL_PIXELS: u32 = 84;
const CLOSED: &str = "#e2e2e2";
const PATH: &str = "#9a9a9a";

pub fn check_size(size: Size) -> Result<(), String> {
    if size.longest_side() > MAX_SIDE {
        return Err(format!("--worksheet draws boards of up to {MAX_SIDE} cells a side, and this is {size}"));
    }
    Ok(())
}

/// With no `time` it is blank.
pub fn draw(picture: SearchPicture, time: Option<usize>) -> String {
    let SearchPicture { problem, trace, notation, .. } = picture;
    let (grid, ink) = (problem.map.grid, Inks::PRINT.ink);
    let mut sheet = Sheet::new(problem.map, grid.size().longest_side() * CELL_PIXELS, Inks::PRINT);
    let state_of = |cell| time.and_then(|time| trace.cell_at(cell, time));
    let is_finished = time == Some(trace.end());

    sheet.fill(CLOSED, |cell| state_of(cell).is_some_and(|state| state.closed_at.is_some()));
    sheet.grid_lines();
    sheet.mud_and_walls();
    sheet.rulers(notation);
    if is_finished {
        sheet.path(&trace.outcome.path, PATH, 0.0);
    }
    sheet.fixtures(0.2, 0.51, 0.24);
    for (cell, letter) in [(trace.from, "S"), (trace.to, "G")] {
        sheet.badge(within(cell, 0.2, 0.51), 0.135, ink, letter);
    }
    for cell in grid.size().cells().filter(|&cell| grid.is_open(cell)) {
        if grid.cost(cell) > 1 {
            sheet.text(within(cell, 0.9, 0.51), 0.17, Anchor::End, &format!("×{}", grid.cost(cell)));
        }
        let Some(state) = state_of(cell) else { continue };
        match state.closed_at {
            Some(order) => sheet.text(within(cell, 0.89, 0.22), 0.19, Anchor::End, &format!("#{order}")),
            None => sheet.outline(cell, true),
        }
        if state.offer.parent != cell {
            sheet.arrow(cell, state.offer.parent);
        }
    }

    let [from, to] = [trace.from, trace.to].map(|cell| notation.name(cell));
    sheet.caption(&tr!("picture-task", search = trace.options.describe(), from = from, to = to));
    if let Some(time) = time {
        picture.write_costs(&mut sheet, time);
        fill_in_legend(picture, &mut sheet, time);
    }
    sheet.explain_board();
    let has_h = trace.options.algorithm.uses_heuristic();
    sheet.caption(if has_h { tr!("picture-each-cell") } else { tr!("picture-each-cell-without-h") });
    if is_finished {
        picture.tell_route(&mut sheet, ink, true);
    }
    sheet.finish(&picture.title())
}

fn fill_in_legend(picture: SearchPicture, sheet: &mut Sheet, time: usize) {
    let (trace, outcome) = (picture.trace, &picture.trace.outcome);
    sheet.explain(Swatch::Fill(CLOSED.into()), tr!("search-closed"));
    sheet.explain(Swatch::Outline { is_dashed: true }, tr!("picture-in-queue"));
    match (outcome.steps().zip(outcome.cost), trace.taken_at(time)) {
        (Some((steps, cost)), _) if time == trace.end() => {
            sheet.explain(Swatch::Fill(PATH.into()), tr!("search-path"));
            sheet.caption(&tr!("picture-finished", step = time, steps = steps, cost = cost.shown()));
        }
        (None, _) if time == trace.end() => sheet.caption(&tr!("picture-finished-with-no-path", step = time)),
        (_, Some(taken)) => {
            sheet.outline(taken.cell, false);
            sheet.explain(Swatch::Outline { is_dashed: false }, tr!("picture-just-taken"));
            sheet.caption(&tr!("picture-after-step", step = time));
        }
        (_, None) => sheet.caption(tr!("picture-before-first-step")),
    }
    if !picture.problem.map.fixtures.is_empty() {
        sheet.caption(tr!("picture-states"));
    }
}
