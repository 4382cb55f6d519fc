//! A search in colour: at one step, finished, or from start to end as a GIF.

use std::io::{self, Write};

use image::RgbaImage;

use super::{
    ImageFormat,
    cell_pixels::{self, MAX_CELLS_AS_SHAPES},
    render,
    sheet::{Anchor, Inks, NUMBER_SCALE, Sheet, Swatch, centre, within},
    write_gif,
};
use crate::{
    language::tr,
    search::{Notation, Problem, route, trace::Trace},
};

const OPEN: &str = "#7fd6a4";
const CLOSED: &str = "#9dbdf0";
const CURRENT: &str = "#ffc533";
const PATH: &str = "#d9442e";
const WAYPOINT: &str = "#6a3fb5";
const GIF_PIXELS: u32 = 720;
/// A route that meets more fixtures than this has only its first ones told.
const MAX_ROUTE_EVENTS: usize = 20;

/// A recorded search, with all that a picture says of it.
#[derive(Clone, Copy)]
pub struct SearchPicture<'a> {
    pub name: &'a str,
    pub problem: &'a Problem<'a>,
    pub trace: &'a Trace,
    pub notation: Notation,
}

impl<'a> SearchPicture<'a> {
    /// It shows the search after `time` steps. A GIF leads up to that.
    pub fn write(self, out: &mut dyn Write, format: ImageFormat, time: usize) -> io::Result<()> {
        let length = if time == self.trace.end() { self.trace.outcome.path.len() } else { 0 };
        if format != ImageFormat::Gif {
            return format.write_still(out, &self.draw(1100, time, length, length > 0).finish(&self.title()));
        }

        let most = if self.problem.map.grid.size().area() > 20_000 { 20 } else { 60 };
        let spread =
            |total: usize, frames: usize| (1..=frames.min(total)).map(move |frame| total * frame / frames.min(total));
        let pause = (6000 / time.max(1) as u32).clamp(80, 450);
        let searching = spread(time, most).map(|time| (time, 0, pause));
        let tracing = spread(length, most / 5).map(|shown| (time, shown, 70));
        let frames = [(0, 0, 600)].into_iter().chain(searching).chain(tracing).chain([(time, length, 2500)]);
        // Every frame has the captions, since all must be of one size.
        let draw = |(time, shown, millis)| Ok((self.frame(time, shown, length > 0)?, millis));
        write_gif(out, Vec::from_iter(frames).into_iter().map(draw))
    }

    fn frame(self, time: usize, shown: usize, tells_route: bool) -> io::Result<RgbaImage> {
        let map = self.problem.map;
        if map.grid.size().area() <= MAX_CELLS_AS_SHAPES {
            return render(&self.draw(GIF_PIXELS, time, shown, tells_route).finish(&self.title()));
        }
        let mut sheet = Sheet::bare(map, GIF_PIXELS, 2, Inks::COLOUR);
        self.annotate(&mut sheet, time, shown, tells_route);
        let place = sheet.board_place();
        let mut picture = render(&sheet.finish(&self.title()))?;
        let [open, closed] = [OPEN, CLOSED].map(cell_pixels::ink);
        let tint = |cell| self.trace.cell_at(cell, time).map(|state| state.closed_at.map_or(open, |_| closed));
        cell_pixels::paint(&mut picture, place, map.grid, tint);
        Ok(picture)
    }

    pub(super) fn title(self) -> String {
        format!("{}: {}", self.trace.options.algorithm.title(), self.name)
    }

    /// The search at `time`, with the last `shown` cells of its path.
    fn draw(self, pixels: u32, time: usize, shown: usize, tells_route: bool) -> Sheet<'a> {
        let (trace, map) = (self.trace, self.problem.map);
        let mut sheet = Sheet::new(map, pixels, Inks::COLOUR);
        let is_closed = |cell| trace.cell_at(cell, time).map(|state| state.closed_at.is_some());
        let current = trace.taken_at(time).filter(|_| shown == 0).map(|taken| taken.cell);
        sheet.fill(CLOSED, |cell| is_closed(cell) == Some(true));
        sheet.fill(OPEN, |cell| is_closed(cell) == Some(false));
        sheet.fill(CURRENT, |cell| Some(cell) == current);
        sheet.mud_and_walls();
        self.annotate(&mut sheet, time, shown, tells_route);
        sheet
    }

    /// All that goes over the cells and round the board.
    fn annotate(self, sheet: &mut Sheet, time: usize, shown: usize, tells_route: bool) {
        let (trace, map, has_numbers) = (self.trace, self.problem.map, sheet.scale >= NUMBER_SCALE);
        let path = &trace.outcome.path;
        sheet.path(&path[path.len() - shown..], PATH, 0.0);
        sheet.fixtures(0.5, 0.5, if has_numbers { 0.36 } else { 0.8 });
        let radius = if has_numbers { 0.17 } else { 0.42 };
        sheet.badge(centre(trace.from), radius, Inks::COLOUR.ink, "S");
        sheet.badge(centre(trace.to), radius, PATH, "G");
        if has_numbers {
            self.write_costs(sheet, time);
        }

        for (colour, name) in [
            (OPEN, tr!("search-open")),
            (CLOSED, tr!("search-closed")),
            (CURRENT, tr!("search-current")),
            (PATH, tr!("search-path")),
        ] {
            sheet.explain(Swatch::Fill(colour.into()), name);
        }
        sheet.explain_board();
        sheet.one_line_caption(&self.progress(time, shown));
        if !map.fixtures.is_empty() {
            sheet.rulers(self.notation);
        }
        if tells_route {
            self.tell_route(sheet, WAYPOINT, shown == path.len());
        }
    }

    /// f in the top left of each reached cell, with g and h along its bottom.
    pub(super) fn write_costs(self, sheet: &mut Sheet, time: usize) {
        for state in self.problem.map.grid.size().cells().filter_map(|cell| self.trace.cell_at(cell, time)) {
            let offer = state.offer;
            sheet.text(within(offer.cell, 0.11, 0.8), 0.2, Anchor::Start, &format!("g{}", offer.g.shown_briefly()));
            if self.trace.options.algorithm.uses_heuristic() {
                sheet.text(
                    within(offer.cell, 0.11, 0.23),
                    0.24,
                    Anchor::Start,
                    &format!("f{}", offer.f().shown_briefly()),
                );
                sheet.text(within(offer.cell, 0.89, 0.8), 0.2, Anchor::End, &format!("h{}", offer.h.shown_briefly()));
            }
        }
    }

    /// Says what the path does at each fixture, and letters those places on the board.
    pub(super) fn tell_route(self, sheet: &mut Sheet, colour: &str, marks_board: bool) {
        let Problem { map, start, .. } = *self.problem;
        let events = route::events(map, start, &self.trace.outcome, self.notation);
        let radius = if sheet.scale >= NUMBER_SCALE { 0.11 } else { 0.3 };
        for (index, (letter, event)) in ('a'..).zip(&events).take(MAX_ROUTE_EVENTS).enumerate() {
            // A fixture may be entered more than once.
            let earlier = events[..index].iter().filter(|other| other.cell == event.cell).count();
            let place = within(event.cell, 0.84 + 2.0 * radius * earlier as f32, 0.5);
            if marks_board {
                sheet.badge(place, radius, colour, &letter.to_string());
            }
            sheet.caption(&format!("{letter}. {}", event.sentence));
        }
        if events.len() > MAX_ROUTE_EVENTS {
            sheet.caption(&tr!("picture-more-fixtures", count = events.len() - MAX_ROUTE_EVENTS));
        }
    }

    fn progress(self, time: usize, shown: usize) -> String {
        let (outcome, map) = (&self.trace.outcome, self.problem.map);
        let stage = match (outcome.steps(), outcome.cost) {
            (Some(steps), Some(cost)) if shown > 0 => tr!("search-found", steps = steps, cost = cost.shown()),
            (None, _) if time == self.trace.end() => {
                if outcome.refusal.is_some() { tr!("picture-stopped") } else { tr!("search-no-path") }.into()
            }
            _ => tr!("picture-step", step = time),
        };
        let analysed = self.trace.analysed_at(time);
        let work = if map.fixtures.is_empty() {
            tr!("picture-work", analysed = analysed, cells = map.grid.open_cells())
        } else {
            tr!("picture-work-among-fixtures", analysed = analysed)
        };
        format!("{stage} · {work}")
    }
}
