//! Pictures of a search. Each is an SVG first; a PNG or a GIF's frame is that SVG rendered.

use std::{
    fmt::Write as _,
    io::{self, Write},
    path::Path,
};

use image::{
    Delay, Frame, ImageEncoder, RgbaImage,
    codecs::{
        gif::{GifEncoder, Repeat},
        png::PngEncoder,
    },
};
use resvg::{tiny_skia, usvg};

use crate::{
    files,
    grid::{CellPos, Dir, Edge, Grid, Size},
    search::{SearchMap, trace::Trace},
};

/// The longest side of a board that can be drawn, in cells.
const MAX_SIDE: u32 = 1024;
const MARGIN: i32 = 20;
const HEADING: i32 = 44;
const FOOTER: i32 = 56;
const LEAST_WIDTH: i32 = 440;

const PAPER: &str = "#f6ecd2";
const FLOOR: &str = "#fffaf0";
const INK: &str = "#3d2f26";
const MUD: &str = "#b98a57";
const OPEN: &str = "#7fd6a4";
const CLOSED: &str = "#9dbdf0";
const CURRENT: &str = "#ffc533";
const PATH: &str = "#d9442e";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Svg,
    Png,
    Gif,
}

impl ImageFormat {
    pub fn choose(path: &Path, size: Size) -> Result<Self, String> {
        match files::extension(path).as_str() {
            _ if size.longest_side() > MAX_SIDE => {
                Err(format!("--image draws boards of up to {MAX_SIDE} cells a side, and this is {size}"))
            }
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            _ => Err(format!("cannot draw {}: end its name with .png, .svg or .gif", path.display())),
        }
    }

    pub fn draw(self, out: &mut dyn Write, title: &str, map: SearchMap, trace: &Trace) -> io::Result<()> {
        let grid = map.grid;
        let search_picture = SearchPicture::new(title, map, trace, if self == Self::Gif { 720 } else { 1100 });
        let (end, length) = (trace.end(), trace.outcome.path.len());
        match self {
            Self::Svg => out.write_all(search_picture.svg(end, length).as_bytes()),
            Self::Png => {
                let picture = render(&search_picture.svg(end, length))?;
                PngEncoder::new(out)
                    .write_image(&picture, picture.width(), picture.height(), image::ExtendedColorType::Rgba8)
                    .map_err(io::Error::other)
            }
            Self::Gif => {
                let most = if grid.size().area() > 20_000 { 20 } else { 60 };
                let spread = |total: usize, frames: usize| {
                    (1..=frames.min(total)).map(move |frame| total * frame / frames.min(total))
                };
                let pause = (6000 / end.max(1) as u32).clamp(80, 450);
                let searching = spread(end, most).map(|time| (time, 0, pause));
                let tracing = spread(length, most / 5).map(|shown| (end, shown, 70));
                let mut gif = GifEncoder::new_with_speed(out, 20);
                gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
                for (time, shown, millis) in
                    [(0, 0, 600)].into_iter().chain(searching).chain(tracing).chain([(end, length, 2500)])
                {
                    let frame = Frame::from_parts(
                        render(&search_picture.svg(time, shown))?,
                        0,
                        0,
                        Delay::from_numer_denom_ms(millis, 1),
                    );
                    gif.encode_frame(frame).map_err(io::Error::other)?;
                }
                Ok(())
            }
        }
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn render(svg: &str) -> io::Result<RgbaImage> {
    let font = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(files::embedded("fonts/text.ttf").to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(io::Error::other)?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixels.as_mut());
    Ok(RgbaImage::from_raw(width, height, pixels.take()).ok_or(io::ErrorKind::InvalidInput)?)
}

struct SearchPicture<'a> {
    title: String,
    grid: &'a Grid,
    trace: &'a Trace,
    /// Pixels to a cell.
    scale: i32,
    walls: String,
}

impl<'a> SearchPicture<'a> {
    fn new(title: &str, map: SearchMap<'a>, trace: &'a Trace, pixels: u32) -> Self {
        let grid = map.grid;
        let size = grid.size();
        let least = if size.edges().any(|edge| grid.has_thin_wall(edge)) { 3 } else { 1 };
        let scale = (pixels / size.longest_side()).clamp(least, 84) as i32;
        let title: String = title
            .chars()
            .filter(|letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'))
            .take(40)
            .collect();
        let title = escape(&title);
        let mut walls = fill(size, INK, |cell| !grid.is_open(cell));
        let thickness = (scale as f32 / 9.0).round().max(1.0) / scale as f32;
        let _ = write!(walls, r#"<g fill="none" stroke="{INK}" stroke-width="{thickness}" stroke-linecap="square">"#);
        for y in 0..size.height() {
            walls += r#"<path d="M0 0"#;
            for cell in (0..size.width()).map(|x| CellPos::new(x, y)) {
                if grid.has_thin_wall(Edge::new(cell, Dir::Left)) {
                    let _ = write!(walls, "M{} {y}v1", cell.x);
                }
                if grid.has_thin_wall(Edge::new(cell, Dir::Up)) {
                    let _ = write!(walls, "M{} {y}h1", cell.x);
                }
            }
            walls += r#""/>"#;
        }
        let _ = write!(walls, r#"<rect width="{}" height="{}"/></g>"#, size.width(), size.height());
        for (CellPos { x, y }, fixture) in map.fixtures.iter() {
            let symbol = escape(&fixture.symbol.to_string());
            let _ = write!(
                walls,
                r#"<text transform="translate({x}.5 {y}.5) scale(0.04)" y="4" font-size="12" text-anchor="middle">{symbol}</text>"#
            );
        }
        Self { title, grid, trace, scale, walls }
    }

    /// The search at `time`, with the last `shown` cells of its path.
    fn svg(&self, time: usize, shown: usize) -> String {
        let Self { grid, trace, scale, .. } = *self;
        let size = grid.size();
        let width = (size.width() * scale + 2 * MARGIN).max(LEAST_WIDTH);
        let (height, left) = (size.height() * scale + HEADING + FOOTER, (width - size.width() * scale) / 2);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="'Hoard Text', sans-serif" fill="{INK}">
<rect width="{width}" height="{height}" fill="{PAPER}"/><text x="{MARGIN}" y="29" font-size="19">{}: {}</text>
<g transform="translate({left} {HEADING}) scale({scale})"><rect width="{}" height="{}" fill="{FLOOR}"/>"#,
            trace.options.algorithm.title(),
            self.title,
            size.width(),
            size.height()
        );
        let is_closed = |cell| trace.cell_at(cell, time).map(|state| state.closed_at.is_some());
        let current = trace.taken_at(time).filter(|_| shown == 0).map(|taken| taken.cell);
        svg += &fill(size, CLOSED, |cell| is_closed(cell) == Some(true));
        svg += &fill(size, OPEN, |cell| is_closed(cell) == Some(false));
        svg += &fill(size, CURRENT, |cell| Some(cell) == current);
        svg += &format!(r#"<g opacity="0.55">{}</g>{}"#, fill(size, MUD, |cell| grid.cost(cell) > 1), self.walls);
        let stroke = (2.0 / scale as f32).max(if scale >= 40 { 0.1 } else { 0.28 });
        let path = &trace.outcome.path;
        // A path breaks off at a portal, and goes on from its twin.
        let are_neighbours = |a: &CellPos, b: &CellPos| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
        for leg in path[path.len() - shown..].chunk_by(are_neighbours).filter(|leg| leg.len() > 1) {
            let points: Vec<_> = leg.iter().rev().map(|cell| format!("{}.5,{}.5", cell.x, cell.y)).collect();
            let _ = write!(
                svg,
                r#"<polyline points="{}" fill="none" stroke="{PATH}" stroke-width="{stroke}" stroke-linejoin="round"/>"#,
                points.join(" ")
            );
        }
        let radius = (5.0 / scale as f32).max(if scale >= 40 { 0.17 } else { 0.42 });
        for (CellPos { x, y }, colour, letter) in [(trace.from, INK, 'S'), (trace.to, PATH, 'G')] {
            let _ = write!(
                svg,
                r#"<g transform="translate({x}.5 {y}.5) scale({})"><circle r="10" fill="{colour}"/><text y="5" font-size="14" text-anchor="middle" fill="{FLOOR}">{letter}</text></g>"#,
                radius / 10.0
            );
        }
        svg += "</g>\n";
        if scale >= 40 {
            self.numbers(&mut svg, time, left);
        }
        self.footer(&mut svg, time, shown, height);
        svg + "</svg>\n"
    }

    /// f in the top left of each reached cell, with g and h along its bottom.
    fn numbers(&self, svg: &mut String, time: usize, left: i32) {
        let (scale, inset) = (self.scale, self.scale / 9);
        for state in self.grid.size().cells().filter_map(|cell| self.trace.cell_at(cell, time)) {
            let offer = state.offer;
            let (x, y) = (left + offer.cell.x * scale, HEADING + offer.cell.y * scale);
            let mut text = |dx, dy, size: i32, anchor, words: String| {
                let _ = write!(
                    svg,
                    r#"<text x="{}" y="{}" font-size="{size}" text-anchor="{anchor}">{words}</text>"#,
                    x + dx,
                    y + dy
                );
            };
            text(inset, scale - inset, scale / 5, "start", format!("g{:.1}", offer.g));
            if self.trace.options.algorithm.uses_heuristic() {
                text(inset, scale / 3, scale / 4, "start", format!("f{:.1}", offer.f()));
                text(scale - inset, scale - inset, scale / 5, "end", format!("h{:.1}", offer.h));
            }
        }
    }

    fn footer(&self, svg: &mut String, time: usize, shown: usize, height: i32) {
        let outcome = &self.trace.outcome;
        let progress = match (outcome.steps(), outcome.cost) {
            (Some(steps), Some(cost)) if shown > 0 => format!("{steps} steps, cost {cost}"),
            (None, _) if time == self.trace.end() => {
                if outcome.refusal.is_some() { "Stopped" } else { "No path" }.into()
            }
            _ => format!("Step {time}"),
        };
        let (analysed, cells) = (self.trace.analysed_at(time), self.grid.open_cells());
        let _ = write!(
            svg,
            r#"<g font-size="14"><text x="{MARGIN}" y="{}">{progress} · {analysed} of {cells} cells analysed</text>"#,
            height - 32
        );
        let keys = [(OPEN, "open"), (CLOSED, "closed"), (PATH, "path"), (MUD, "mud")];
        for (x, (colour, name)) in (MARGIN..).step_by(80).zip(keys).take(3 + usize::from(self.grid.has_terrain())) {
            let _ = write!(
                svg,
                r#"<rect x="{x}" y="{}" width="12" height="12" fill="{colour}"/><text x="{}" y="{}">{name}</text>"#,
                height - 22,
                x + 17,
                height - 11
            );
        }
        *svg += "</g>";
    }
}

/// The cells that pass a test, as runs along each row.
fn fill(size: Size, colour: &str, test: impl Fn(CellPos) -> bool) -> String {
    let mut svg = format!(r#"<g fill="{colour}" shape-rendering="crispEdges">"#);
    for y in 0..size.height() {
        let row: Vec<_> = (0..size.width()).map(|x| (x, test(CellPos::new(x, y)))).collect();
        let runs = row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
        let runs: Vec<_> =
            runs.map(|run| format!("M{} {y}h{length}v1h-{length}z", run[0].0, length = run.len())).collect();
        if !runs.is_empty() {
            let _ = write!(svg, r#"<path d="{}"/>"#, runs.concat());
        }
    }
    svg + "</g>"
}
