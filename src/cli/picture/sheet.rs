//! A page with a board on it, under a title and over a legend and captions.

use std::fmt::Write as _;

use super::{
    cell_pixels::BoardPlace,
    text_wrap::{split_at_width, text_width, wrap},
};
use crate::{
    grid::{CellPos, Dir, Edge, Fixture, Size},
    language::tr,
    search::{Notation, SearchMap, route},
    user_text::xml_text,
};

const MARGIN: i32 = 20;
const HEADING: i32 = 44;
const RULER: i32 = 22;
const LINE_HEIGHT: i32 = 21;
const LEAST_WIDTH: i32 = 520;
/// No Latin letter of a caption is much wider than this, on average. Text is measured in these widths.
const LETTER_WIDTH: i32 = 7;
/// The pixels to a cell from which a cell has room for a pattern, and for numbers.
const PATTERN_SCALE: i32 = 8;
pub const NUMBER_SCALE: i32 = 40;

#[derive(Clone, Copy, Debug)]
pub struct Inks {
    pub paper: &'static str,
    pub floor: &'static str,
    pub ink: &'static str,
    pub block: &'static str,
    pub mud: &'static str,
}

impl Inks {
    pub const COLOUR: Self =
        Self { paper: "#f6ecd2", floor: "#fffaf0", ink: "#3d2f26", block: "#3d2f26", mud: "#b98a57" };
    pub const PRINT: Self =
        Self { paper: "#ffffff", floor: "#ffffff", ink: "#000000", block: "#555555", mud: "#aaaaaa" };
}

/// How an entry of the legend is shown.
#[derive(Clone, Debug)]
pub enum Swatch {
    Fill(String),
    Outline { is_dashed: bool },
    Mud,
    Fixture(Fixture),
}

#[derive(Clone, Copy, Debug, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Places are in cells from the board's top left corner, and sizes are shares of a cell.
pub struct Sheet<'a> {
    map: SearchMap<'a>,
    inks: Inks,
    /// Pixels to a cell.
    pub scale: i32,
    /// What is on the board, in pixels from its corner.
    body: String,
    has_rulers: bool,
    legend: Vec<(Swatch, String)>,
    /// Each has the most lines that it may take.
    captions: Vec<(String, usize)>,
}

pub fn centre(cell: CellPos) -> [f32; 2] {
    within(cell, 0.5, 0.5)
}

pub fn within(cell: CellPos, across: f32, down: f32) -> [f32; 2] {
    [cell.x as f32 + across, cell.y as f32 + down]
}

impl<'a> Sheet<'a> {
    /// The board's longest side is about `pixels` long.
    pub fn new(map: SearchMap<'a>, pixels: u32, inks: Inks) -> Self {
        let mut sheet = Self::bare(map, pixels, 3, inks);
        if sheet.scale < PATTERN_SCALE && map.grid.has_terrain() {
            sheet.fill(inks.mud, |cell| map.grid.cost(cell) > 1);
        }
        sheet
    }

    /// Its board is all floor. Among thin walls a cell has at least `thin_wall_scale` pixels.
    pub fn bare(map: SearchMap<'a>, pixels: u32, thin_wall_scale: u32, inks: Inks) -> Self {
        let (grid, size) = (map.grid, map.grid.size());
        let least = if size.edges().any(|edge| grid.has_thin_wall(edge)) { thin_wall_scale } else { 1 };
        let scale = (pixels / size.longest_side()).clamp(least, 84) as i32;
        let (width, height) = (size.width() * scale, size.height() * scale);
        let body = format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, inks.floor);
        Self { map, inks, scale, body, has_rulers: false, legend: Vec::new(), captions: Vec::new() }
    }

    fn width(&self) -> i32 {
        (self.size().width() * self.scale + 2 * (MARGIN + self.ruler_width())).max(LEAST_WIDTH)
    }

    fn ruler_width(&self) -> i32 {
        if self.has_rulers { RULER } else { 0 }
    }

    pub fn board_place(&self) -> BoardPlace {
        let left = (self.width() - self.size().width() * self.scale) / 2;
        BoardPlace { corner: [left, HEADING + self.ruler_width()], scale: self.scale }
    }

    fn size(&self) -> Size {
        self.map.grid.size()
    }

    fn pixels(&self, place: [f32; 2]) -> [f32; 2] {
        place.map(|cells| (cells * self.scale as f32 * 10.0).round() / 10.0)
    }

    /// Adds shapes whose unit is a cell.
    fn add_in_cells(&mut self, attributes: &str, shapes: &str) {
        let _ = write!(self.body, r#"<g transform="scale({})" {attributes}>{shapes}</g>"#, self.scale);
    }

    /// Colours the cells that pass a test, as runs along each row.
    pub fn fill(&mut self, colour: &str, test: impl Fn(CellPos) -> bool) {
        let shapes = paths_by_row(self.size(), |y, commands| {
            let row: Vec<_> = (0..self.size().width()).map(|x| (x, test(CellPos::new(x, y)))).collect();
            for run in row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1) {
                let _ = write!(commands, "M{} {y}h{length}v1h-{length}z", run[0].0, length = run.len());
            }
        });
        self.add_in_cells(&format!(r#"fill="{colour}" shape-rendering="crispEdges""#), &shapes);
    }

    pub fn grid_lines(&mut self) {
        let (width, height) = (self.size().width(), self.size().height());
        let down = (1..width).map(|x| format!("M{x} 0v{height}"));
        let commands: String = down.chain((1..height).map(|y| format!("M0 {y}h{width}"))).collect();
        let style = format!(r##"fill="none" stroke="#999999" stroke-width="{}""##, 1.0 / self.scale as f32);
        self.add_in_cells(&style, &format!(r#"<path d="M0 0{commands}"/>"#));
    }

    /// Mud is hatched, so that a cell's colour still says what the search has done with it.
    pub fn mud_and_walls(&mut self) {
        let (grid, size, Inks { ink, block, mud, .. }) = (self.map.grid, self.size(), self.inks);
        let row = |y| (0..size.width()).map(move |x| CellPos::new(x, y));
        if grid.has_terrain() && self.scale >= PATTERN_SCALE {
            let hatching = paths_by_row(size, |y, commands| {
                for CellPos { x, y } in row(y).filter(|&cell| grid.cost(cell) > 1) {
                    let _ = write!(commands, "M{x} {y}.5l.5-.5M{x} {}l1-1M{x}.5 {}l.5-.5", y + 1, y + 1);
                }
            });
            let width = (1.5 / self.scale as f32).max(0.035);
            self.add_in_cells(&format!(r#"fill="none" stroke="{mud}" stroke-width="{width}""#), &hatching);
        }
        self.fill(block, |cell| !grid.is_open(cell));

        let mut walls = paths_by_row(size, |y, commands| {
            for cell in row(y) {
                for (side, line) in [(Dir::Left, "v1"), (Dir::Up, "h1")] {
                    if grid.has_thin_wall(Edge::new(cell, side)) {
                        let _ = write!(commands, "M{} {y}{line}", cell.x);
                    }
                }
            }
        });
        let _ = write!(walls, r#"<rect width="{}" height="{}"/>"#, size.width(), size.height());
        let thickness = (self.scale as f32 / 9.0).round().clamp(1.0, 6.0) / self.scale as f32;
        let style = format!(r#"fill="none" stroke="{ink}" stroke-width="{thickness}" stroke-linecap="square""#);
        self.add_in_cells(&style, &walls);
    }

    /// Each is its character of the map in a box, `size` across, at a point within its cell.
    pub fn fixtures(&mut self, across: f32, down: f32, size: f32) {
        for (cell, fixture) in self.map.fixtures.iter() {
            let tag =
                fixture_tag(fixture, self.pixels(within(cell, across, down)), size * self.scale as f32, self.inks);
            self.body += &tag;
        }
    }

    /// Adds mud and each kind of fixture that the board has to the legend.
    pub fn explain_board(&mut self) {
        let grid = self.map.grid;
        let costs = || grid.size().cells().filter(|&cell| grid.is_open(cell)).map(|cell| grid.cost(cell));
        if let Some(cost) = costs().find(|&cost| cost > 1) {
            let is_even = costs().all(|other| other == 1 || other == cost);
            let swatch = if self.scale < PATTERN_SCALE { Swatch::Fill(self.inks.mud.into()) } else { Swatch::Mud };
            let name = if is_even { tr!("picture-mud", cost = cost) } else { tr!("picture-costly-ground").into() };
            self.explain(swatch, &name);
        }
        for fixture in Fixture::all().filter(|&fixture| self.map.fixtures.contains(fixture)) {
            self.explain(Swatch::Fixture(fixture), fixture.shown_name());
        }
    }

    /// A jump is dashed. The whole line is moved aside by `shift`.
    pub fn path(&mut self, path: &[CellPos], colour: &str, shift: f32) {
        let share = if self.scale >= NUMBER_SCALE { 0.08 } else { 0.24 };
        for stroke in route::strokes(path).into_iter().filter(|stroke| stroke.points.len() > 1) {
            let width = (share * self.scale as f32 / if stroke.is_jump { 2.0 } else { 1.0 }).max(2.0);
            let dashes = if stroke.is_jump { format!(r#" stroke-dasharray="{}""#, width * 2.0) } else { String::new() };
            let points = stroke.points.iter().map(|point| self.pixels(point.map(|cells| cells + shift)));
            let points: Vec<_> = points.map(|[x, y]| format!("{x},{y}")).collect();
            let _ = write!(
                self.body,
                r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"{dashes}/>"#,
                points.join(" ")
            );
        }
    }

    /// A disc with a letter or a number on it.
    pub fn badge(&mut self, place: [f32; 2], radius: f32, colour: &str, words: &str) {
        let ([x, y], radius) = (self.pixels(place), (radius * self.scale as f32).max(5.0));
        let _ = write!(self.body, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#);
        self.body += &text_element([x, y], radius * 1.4, Anchor::Middle, self.inks.floor, words);
    }

    pub fn outline(&mut self, cell: CellPos, is_dashed: bool) {
        let ([x, y], side) = (self.pixels(within(cell, 0.06, 0.06)), 0.88 * self.scale as f32);
        self.body += &outline_element([x, y], side, is_dashed, self.inks.ink);
    }

    /// An arrow from the middle of a cell, pointing at another.
    pub fn arrow(&mut self, cell: CellPos, towards: CellPos) {
        let [x, y] = self.pixels(centre(cell));
        let degrees = ((towards.y - cell.y) as f32).atan2((towards.x - cell.x) as f32).to_degrees().round();
        let _ = write!(
            self.body,
            r#"<path d="M-11 0H11M4-6L11 0L4 6" transform="translate({x} {y}) rotate({degrees}) scale({})" fill="none" stroke="{}" stroke-width="2"/>"#,
            self.scale as f32 / 84.0,
            self.inks.ink
        );
    }

    /// The place is halfway up the letters.
    pub fn text(&mut self, place: [f32; 2], size: f32, anchor: Anchor, words: &str) {
        self.body += &text_element(self.pixels(place), size * self.scale as f32, anchor, self.inks.ink, words);
    }

    /// Numbers the columns along the top, and the rows down the left.
    pub fn rulers(&mut self, notation: Notation) {
        let (size, scale, ink) = (self.size(), self.scale as f32, self.inks.ink);
        let font = (scale / 4.0).clamp(12.0, 16.0);
        for (x, number) in notation.ruler(size.width(), 26.0 / scale) {
            self.body +=
                &text_element([(x as f32 + 0.5) * scale, -14.0], font, Anchor::Middle, ink, &number.to_string());
        }
        for (y, number) in notation.ruler(size.height(), 16.0 / scale) {
            self.body += &text_element([-9.0, (y as f32 + 0.5) * scale], font, Anchor::End, ink, &number.to_string());
        }
        self.has_rulers = true;
    }

    pub fn explain(&mut self, swatch: Swatch, name: &str) {
        self.legend.push((swatch, name.into()));
    }

    pub fn caption(&mut self, sentence: &str) {
        self.captions.push((sentence.into(), usize::MAX));
    }

    /// For words that change from frame to frame of a GIF, whose frames must all be of one height.
    pub fn one_line_caption(&mut self, words: &str) {
        self.captions.push((words.into(), 1));
    }

    pub fn finish(self, title: &str) -> String {
        let Inks { paper, ink, .. } = self.inks;
        let (width, board_height) = (self.width(), self.size().height() * self.scale);
        let [left, top] = self.board_place().corner;

        let (mut footer, mut x, mut y) = (String::new(), MARGIN, top + board_height + LINE_HEIGHT);
        let line = |x: i32, y: i32, words: &str| text_element([x as f32, y as f32], 14.0, Anchor::Start, ink, words);
        for (swatch, name) in &self.legend {
            let entry_width = 36 + LETTER_WIDTH * text_width(name) as i32;
            if x > MARGIN && x + entry_width > width {
                (x, y) = (MARGIN, y + LINE_HEIGHT);
            }
            footer += &(swatch_element(swatch, [x as f32, y as f32 - 7.0], self.inks) + &line(x + 20, y, name));
            x += entry_width;
        }
        let letters = ((width - 2 * MARGIN) / LETTER_WIDTH) as usize;
        for words in self.captions.iter().flat_map(|(caption, most)| wrap(caption, letters).into_iter().take(*most)) {
            y += LINE_HEIGHT;
            footer += &line(MARGIN, y, &words);
        }

        let (title, _) = split_at_width(title, letters * 3 / 4);
        let (height, body) = (y + MARGIN, self.body);
        let heading = text_element([MARGIN as f32, 23.0], 19.0, Anchor::Start, ink, title);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="'Hoard Text', sans-serif">
<rect width="{width}" height="{height}" fill="{paper}"/>{heading}
<g transform="translate({left} {top})">{body}</g>
{footer}</svg>
"#
        )
    }
}

/// One path for each row keeps every attribute short enough for any viewer.
fn paths_by_row(size: Size, mut write_row: impl FnMut(i32, &mut String)) -> String {
    let mut shapes = String::new();
    for y in 0..size.height() {
        let mut commands = String::new();
        write_row(y, &mut commands);
        if !commands.is_empty() {
            let _ = write!(shapes, r#"<path d="{commands}"/>"#);
        }
    }
    shapes
}

fn text_element([x, y]: [f32; 2], size: f32, anchor: Anchor, colour: &str, words: &str) -> String {
    let words = xml_text(words);
    let baseline = y + size * 0.35;
    format!(
        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#
    )
}

fn outline_element([x, y]: [f32; 2], side: f32, is_dashed: bool, ink: &str) -> String {
    let style = if is_dashed { r#"stroke-width="1.5" stroke-dasharray="4 3""# } else { r#"stroke-width="2.5""# };
    format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="none" stroke="{ink}" {style}/>"#)
}

fn fixture_tag(fixture: Fixture, [x, y]: [f32; 2], side: f32, inks: Inks) -> String {
    let (left, top, Inks { floor, ink, .. }) = (x - side / 2.0, y - side / 2.0, inks);
    let rounding = side / 5.0;
    format!(
        r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{rounding}" fill="{floor}" stroke="{ink}"/>{}"#,
        text_element([x, y], side * 0.8, Anchor::Middle, ink, &fixture.symbol.to_string())
    )
}

fn swatch_element(swatch: &Swatch, [x, y]: [f32; 2], inks: Inks) -> String {
    let square = |fill: &str| {
        format!(
            r#"<rect x="{x}" y="{y}" width="14" height="14" fill="{fill}" stroke="{}" stroke-width="0.5"/>"#,
            inks.ink
        )
    };
    match swatch {
        Swatch::Fill(colour) => square(colour),
        Swatch::Outline { is_dashed } => outline_element([x, y], 14.0, *is_dashed, inks.ink),
        Swatch::Mud => {
            let hatching = format!("M{x} {y}m0 7l7-7m-7 14l14-14m-7 14l7-7");
            square(inks.floor) + &format!(r#"<path d="{hatching}" stroke="{}" stroke-width="1.5"/>"#, inks.mud)
        }
        Swatch::Fixture(fixture) => fixture_tag(*fixture, [x + 7.0, y + 7.0], 16.0, inks),
    }
}
