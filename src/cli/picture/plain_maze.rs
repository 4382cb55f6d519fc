//! A maze in black on white and nothing else, to print or to be read again.

use std::io::{self, Write};

use image::{ImageEncoder, Rgb, RgbImage, codecs::png::PngEncoder};

use super::ImageFormat;
use crate::{
    grid::{CellPos, Dir, Edge, Grid},
    level::tiles,
};

const BLACK: [u8; 3] = [0, 0, 0];
const START: [u8; 3] = [0x1e, 0xa0, 0x3c];
const GOAL: [u8; 3] = [0xdc, 0x28, 0x28];
const SOLUTION: [u8; 3] = [0x32, 0x5a, 0xdc];
/// The longest side of the picture, unless its cells need more.
const PIXELS: i32 = 1600;

/// In pixels from the picture's corner. Its edges are `from` and `to`.
#[derive(Clone, Copy, Debug)]
struct Shape {
    from: [i32; 2],
    to: [i32; 2],
    colour: [u8; 3],
    is_round: bool,
}

/// The board is laid out in squares: one for each cell, and with thin walls also one for each wall and each post.
pub struct PlainMaze<'a> {
    grid: &'a Grid,
    has_thin_walls: bool,
    /// The squares of wall that are added round the cells.
    frame: i32,
    /// The pixels across a cell, and across a thin wall.
    cell: i32,
    wall: i32,
    /// The places in the frame that are left open as the way in and the way out.
    gaps: Vec<[i32; 2]>,
    marks: Vec<Shape>,
}

impl<'a> PlainMaze<'a> {
    pub fn new(grid: &'a Grid, start: Option<CellPos>, goals: &[CellPos], solution: &[CellPos]) -> Self {
        let size = grid.size();
        let has_thin_walls = size.edges().any(|edge| grid.has_thin_wall(edge));
        let side_out = |cell: CellPos| {
            [Dir::Up, Dir::Down, Dir::Left, Dir::Right].into_iter().find(|&dir| !size.contains(cell.step(dir)))
        };
        let open_border = size.cells().filter(|&cell| grid.is_open(cell) && side_out(cell).is_some()).count();
        let pitch = (PIXELS / size.longest_side() as i32).min(48);
        let (cell, wall) = match (has_thin_walls, pitch) {
            (false, _) => (pitch.max(1), pitch.max(1)),
            (true, ..3) => (if size.longest_side() > 2048 { 1 } else { 2 }, 1),
            (true, _) => (pitch - (pitch / 10).max(1), (pitch / 10).max(1)),
        };
        let frame = i32::from(has_thin_walls || open_border > 2);
        let mut maze = Self { grid, has_thin_walls, frame, cell, wall, gaps: Vec::new(), marks: Vec::new() };

        // Gaps need no colour, but they cannot say which end is which among several goals.
        let ends: Vec<_> = start.into_iter().chain(goals.iter().copied()).collect();
        let ways_out: Option<Vec<_>> = ends.iter().map(|&cell| Some((cell, side_out(cell)?))).collect();
        let ways_out = ways_out.filter(|ways| ways.len() == 2 && start.is_some() && ends[0].manhattan(ends[1]) > 1);
        for &(cell, dir) in ways_out.iter().flatten() {
            let ([x, y], (right, down)) = (maze.square(cell), dir.delta());
            maze.gaps.push([x + right, y + down]);
        }

        let steps = solution.array_windows().filter(|[from, to]| from.manhattan(*to) == 1);
        let lines = steps.map(|ends| ends.map(|cell| maze.square(cell)));
        let ways = ways_out.iter().flatten().zip(&maze.gaps).map(|((cell, _), gap)| [maze.square(*cell), *gap]);
        let lines = lines.chain(ways.filter(|_| !solution.is_empty() && frame == 1));
        maze.marks = lines.map(|squares| maze.shape(squares, 0.3, SOLUTION, false)).collect();
        if ways_out.is_none() {
            // Their shapes differ too, for a printer with no colours.
            let start = start.map(|cell| maze.shape([maze.square(cell); 2], 0.7, START, true));
            let goals = goals.iter().map(|&cell| maze.shape([maze.square(cell); 2], 0.6, GOAL, false));
            maze.marks.extend(start.into_iter().chain(goals).collect::<Vec<_>>());
        }
        maze
    }

    fn square(&self, cell: CellPos) -> [i32; 2] {
        [cell.x, cell.y].map(|at| if self.has_thin_walls { 2 * at + 1 } else { at + self.frame })
    }

    fn squares(&self) -> [i32; 2] {
        self.square(self.grid.size().bottom_right()).map(|last| last + 1 + self.frame)
    }

    /// The pixel at which a square starts, after a margin of one cell.
    fn pixel(&self, square: i32) -> i32 {
        self.cell + (square + 1) / 2 * self.wall + square / 2 * self.cell
    }

    /// The box from the middle of one square to that of another, `share` of a cell thick.
    fn shape(&self, squares: [[i32; 2]; 2], share: f32, colour: [u8; 3], is_round: bool) -> Shape {
        let thickness = ((self.cell as f32 * share) as i32).max(1);
        let start = |square: i32| (self.pixel(square) + self.pixel(square + 1) - thickness) / 2;
        let from = [0, 1].map(|axis| start(squares[0][axis].min(squares[1][axis])));
        let to = [0, 1].map(|axis| start(squares[0][axis].max(squares[1][axis])) + thickness);
        Shape { from, to, colour, is_round }
    }

    fn is_wall(&self, [x, y]: [i32; 2]) -> bool {
        if self.gaps.contains(&[x, y]) {
            return false;
        } else if !self.has_thin_walls {
            return !self.grid.is_open(CellPos::new(x - self.frame, y - self.frame));
        }
        let cell = CellPos::new(x / 2, y / 2);
        let is_closed = |side: Dir| {
            self.grid.has_thin_wall(Edge::new(cell, side))
                || !self.grid.is_open(cell)
                || !self.grid.is_open(cell.step(side))
        };
        let [width, height] = self.squares();
        match (x % 2, y % 2) {
            (1, 1) => !self.grid.is_open(cell),
            (0, 1) => is_closed(Dir::Left),
            (1, 0) => is_closed(Dir::Up),
            _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 => true,
            _ => [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter().any(|beside| self.is_wall(beside)),
        }
    }

    /// The walls as runs along each row of squares, and then the marks.
    fn shapes(&self) -> impl Iterator<Item = Shape> {
        let [width, height] = self.squares();
        let runs_in_row = move |y| {
            let row: Vec<_> = (0..width).map(|x| (x, self.is_wall([x, y]))).collect();
            let shape = |run: &[(i32, bool)]| Shape {
                from: [run[0].0, y].map(|square| self.pixel(square)),
                to: [run[0].0 + run.len() as i32, y + 1].map(|square| self.pixel(square)),
                colour: BLACK,
                is_round: false,
            };
            row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1).map(shape).collect::<Vec<_>>()
        };
        (0..height).flat_map(runs_in_row).chain(self.marks.iter().copied())
    }

    /// A PNG is painted here and not from the SVG, because it may have millions of walls.
    pub fn write(&self, out: &mut dyn Write, format: ImageFormat) -> io::Result<()> {
        let [width, height] = self.squares().map(|squares| (self.pixel(squares) + self.cell) as u32);
        if format == ImageFormat::Svg {
            return self.write_svg(out, width, height);
        }
        let mut picture = RgbImage::from_pixel(width, height, Rgb([255; 3]));
        for Shape { from, to, colour, is_round } in self.shapes() {
            let twice_off_centre = |at: i32, axis: usize| 2 * at + 1 - from[axis] - to[axis];
            for (x, y) in (from[1]..to[1]).flat_map(|y| (from[0]..to[0]).map(move |x| (x, y))) {
                if !is_round
                    || twice_off_centre(x, 0).pow(2) + twice_off_centre(y, 1).pow(2) <= (to[0] - from[0]).pow(2)
                {
                    picture.put_pixel(x as u32, y as u32, Rgb(colour));
                }
            }
        }
        PngEncoder::new(out)
            .write_image(&picture, width, height, image::ExtendedColorType::Rgb8)
            .map_err(io::Error::other)
    }

    fn write_svg(&self, out: &mut dyn Write, width: u32, height: u32) -> io::Result<()> {
        let size = format!(r#"width="{width}" height="{height}""#);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" shape-rendering="crispEdges">"#
        )?;
        writeln!(out, r##"<rect {size} fill="#ffffff"/>"##)?;
        for Shape { from: [x, y], to, colour, is_round } in self.shapes() {
            let (width, height) = (to[0] - x, to[1] - y);
            let fill = if colour == BLACK { String::new() } else { format!(r#" fill="{}""#, tiles::Rgb(colour)) };
            let rounding =
                if is_round { format!(r#" rx="{}" shape-rendering="auto""#, width / 2) } else { String::new() };
            writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{fill}{rounding}/>"#)?;
        }
        writeln!(out, "</svg>")
    }
}
