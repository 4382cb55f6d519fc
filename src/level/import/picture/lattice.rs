//! Finds the grid on which a picture's walls lie.
//!
//! Along each axis, the places where ink meets paper are counted. A grid fits if nearly all of them lie on its lines.
//! It is kept only if every square is then clearly wall or clearly floor.

use std::ops::Range;

use super::tones::{Ink, Pixel};

/// Walls are thin, and no cells of their own, if they differ from the corridors by this factor.
const THIN_RATIO: f64 = 1.3;
/// The share of a blurred picture's edges that may lie off the grid.
const STRAY_SHARE: f64 = 0.04;

/// A rectangle of pixels: its columns, and its rows.
#[derive(Clone, Debug)]
pub(super) struct Area([Range<usize>; 2]);

impl Area {
    pub fn all(ink: Ink) -> Self {
        Self(ink.size().map(|side| 0..side))
    }

    /// The box round the long lines and all that touches them. That leaves out a margin and a caption.
    pub fn of_long_lines(ink: Ink) -> Option<Self> {
        let mut area = Self::all(ink);
        for axis in [1, 0, 1] {
            let longest_run = |at| area.runs(ink, 1 - axis, at).filter(|run| run.0).map(|run| run.1).max().unwrap_or(0);
            let runs: Vec<_> = area.0[axis].clone().map(|at| (at, longest_run(at))).collect();
            let longest = runs.iter().map(|(_, run)| *run).max().filter(|&run| run > 0)?;
            let bands = runs.chunk_by(|a, b| (a.1 > 0) == (b.1 > 0));
            let bands: Vec<_> = bands.filter(|band| band.iter().any(|(_, run)| run * 3 >= longest)).collect();
            area.0[axis] = bands.first()?.first()?.0..bands.last()?.last()?.0 + 1;
        }
        Some(area)
    }

    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// The runs along one row (axis 0) or column (axis 1): whether each is ink, and its length.
    fn runs(&self, ink: Ink, axis: usize, at: usize) -> impl Iterator<Item = (bool, usize)> {
        let is_ink = move |along| (if axis == 0 { ink.at(along, at) } else { ink.at(at, along) }) == Pixel::Ink;
        let mut pixels = self.0[axis].clone().map(is_ink).peekable();
        std::iter::from_fn(move || {
            let is_ink = pixels.next()?;
            Some((is_ink, 1 + std::iter::from_fn(|| pixels.next_if_eq(&is_ink)).count()))
        })
    }
}

/// What the runs of an area add up to.
struct Measurements {
    /// For each axis and each place on it, the lines in which a run ends there.
    edges: [Vec<usize>; 2],
    /// The number of runs of each length, of paper and of ink.
    run_lengths: [Vec<usize>; 2],
}

impl Measurements {
    fn new(ink: Ink, area: &Area) -> Self {
        let mut edges = area.0.clone().map(|side| vec![0; side.len() + 1]);
        let mut run_lengths = [0; 2].map(|_| vec![0; edges[0].len().max(edges[1].len())]);
        for axis in [0, 1] {
            for at in area.0[1 - axis].clone() {
                let mut end = 0;
                for (is_ink, length) in area.runs(ink, axis, at) {
                    end += length;
                    edges[axis][end] += 1;
                    run_lengths[usize::from(is_ink)][length] += 1;
                }
            }
            edges[axis][area.0[axis].len()] = 0;
        }
        Self { edges, run_lengths }
    }

    fn length(&self, axis: usize) -> f64 {
        (self.edges[axis].len() - 1) as f64
    }

    /// The mean of the shortest runs of ink that are common.
    fn wall_thickness(&self) -> Option<f64> {
        let counts = &self.run_lengths[1];
        let total: usize = counts.iter().sum();
        let shortest = counts.iter().position(|&count| count * 10 > total)?;
        let close = || counts.iter().enumerate().skip(shortest).take(if shortest > 1 { 2 } else { 1 });
        Some(
            close().map(|(length, count)| length * count).sum::<usize>() as f64
                / close().map(|it| *it.1).sum::<usize>() as f64,
        )
    }

    /// Whether a tenth of the runs of paper are about this long. A blurred picture also fits grids that are too fine.
    fn has_corridors_of(&self, width: f64) -> bool {
        let counts = &self.run_lengths[0];
        let close: usize = counts.iter().take((width * 1.4) as usize + 1).skip((width * 0.6) as usize).sum();
        close * 10 > counts.iter().sum()
    }

    /// Whether most runs of ink have one length, give or take a pixel.
    fn has_even_walls(&self) -> bool {
        let counts = &self.run_lengths[1];
        counts.windows(2).any(|close| close.iter().sum::<usize>() * 2 > counts.iter().sum())
    }

    /// Whether nearly all edges lie where `is_on_a_line` says, or with `is_exact` all of them.
    fn edges_fit(&self, axis: usize, is_exact: bool, is_on_a_line: impl Fn(f64) -> bool) -> bool {
        let edges = &self.edges[axis];
        let mut strays_left = if is_exact { 0.0 } else { edges.iter().sum::<usize>() as f64 * STRAY_SHARE };
        edges.iter().enumerate().filter(|(at, count)| **count > 0 && !is_on_a_line(*at as f64)).all(|(_, count)| {
            strays_left -= *count as f64;
            strays_left >= 0.0
        })
    }

    /// Walls of one thickness at even distances. An outer wall may be thicker, by up to `overhang` on its outside.
    fn fit_walls(&self, axis: usize, thickness: f64, slack: f64) -> Option<Strips> {
        let edges = &self.edges[axis];
        let border = edges.iter().position(|&count| count * 2 > edges.iter().copied().max().unwrap_or(0))? as f64;
        let extra = if border > thickness + slack { border - thickness } else { 0.0 };
        let fit =
            |cells: usize, overhang: f64| {
                let pitch = (self.length(axis) - 2.0 * overhang - thickness) / cells as f64;
                let is_on_a_wall = |at: f64| {
                    let is_on_border = at.min(self.length(axis) - at) <= thickness + extra;
                    is_on_border || (at - overhang + slack).rem_euclid(pitch) <= thickness + 2.0 * slack + 1e-6
                };
                let corridor = pitch - thickness;
                let has_room = corridor >= 2.0 * slack + 1.0 + slack.min(1.0) && corridor * 2.0 >= thickness;
                let is_even = slack > 0.0 || (pitch.fract() == 0.0 && thickness.fract() == 0.0);
                let is_likely = || (slack == 0.0 && corridor > thickness) || self.has_corridors_of(corridor);
                (has_room && is_even && is_likely() && self.edges_fit(axis, slack == 0.0, is_on_a_wall))
                    .then_some(Strips { start: overhang, pitch, thickness, count: 2 * cells + 1 })
            };
        let most_cells = (self.length(axis) / (thickness + 1.0)) as usize;
        (2..=most_cells)
            .find_map(|cells| [0.0, extra / 2.0, extra].into_iter().find_map(|overhang| fit(cells, overhang)))
    }

    /// Square blocks of one size, at least two pixels wide.
    fn fit_blocks(&self, slack: f64) -> Option<[Strips; 2]> {
        let mean_run = |counts: &Vec<usize>| {
            counts.iter().enumerate().map(|(length, count)| length * count).sum::<usize>() as f64
                / counts.iter().sum::<usize>() as f64
        };
        let widest = mean_run(&self.run_lengths[0]).min(mean_run(&self.run_lengths[1])) + 1.0;
        let least_pitch = if slack == 0.0 { 2.0 } else { 3.0 * slack };
        (3..=(self.length(0) / least_pitch) as usize).find_map(|columns| {
            let rows = (self.length(1) * columns as f64 / self.length(0)).round().max(1.0) as usize;
            let strips = [(0, columns), (1, rows)].map(|(axis, count)| {
                let pitch = self.length(axis) / count as f64;
                Strips { start: 0.0, pitch: 2.0 * pitch, thickness: pitch, count }
            });
            let fits = |axis: usize| {
                let pitch = strips[axis].thickness;
                let is_on_a_line = |at: f64| (at + slack).rem_euclid(pitch) <= 2.0 * slack;
                (slack > 0.0 || pitch.fract() == 0.0)
                    && pitch <= widest
                    && self.edges_fit(axis, slack == 0.0, is_on_a_line)
            };
            ((strips[0].thickness - strips[1].thickness).abs() <= slack
                && fits(0)
                && fits(1)
                && (slack == 0.0 || self.has_corridors_of(strips[0].thickness)))
            .then_some(strips)
        })
    }
}

/// The squares along one axis. The even ones are `thickness` wide, and the odd ones take the rest of each `pitch`.
#[derive(Clone, Copy, Debug)]
struct Strips {
    start: f64,
    pitch: f64,
    thickness: f64,
    count: usize,
}

impl Strips {
    fn bounds(self, strip: usize) -> [f64; 2] {
        [strip, strip + 1].map(|edge| self.start + (edge / 2) as f64 * self.pitch + (edge % 2) as f64 * self.thickness)
    }

    fn is_thin(self) -> bool {
        let corridor = self.pitch - self.thickness;
        corridor.max(self.thickness) >= THIN_RATIO * corridor.min(self.thickness)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub area: Area,
    strips: [Strips; 2],
    /// The pixels by which an edge may miss its line.
    slack: f64,
    pub has_thin_walls: bool,
}

impl Lattice {
    pub fn of_pixels(area: Area) -> Self {
        let strips = area.0.clone().map(|side| Strips { start: 0.0, pitch: 2.0, thickness: 1.0, count: side.len() });
        Self { area, strips, slack: 0.0, has_thin_walls: false }
    }

    /// The grids that fit, from the most exact.
    pub fn candidates(ink: Ink, area: Area) -> Vec<Self> {
        let measured = Measurements::new(ink, &area);
        let longest_side = measured.length(0).max(measured.length(1));
        let mut candidates = Vec::new();
        for slack in [0.0, 1.0, 2.0, 3.0].into_iter().filter(|slack| longest_side >= 25.0 * slack) {
            let walls = measured.wall_thickness().and_then(|thickness| {
                Some([measured.fit_walls(0, thickness, slack)?, measured.fit_walls(1, thickness, slack)?])
            });
            for strips in walls.into_iter().chain(measured.fit_blocks(slack)) {
                let has_thin_walls = strips.iter().any(|strips| strips.is_thin());
                candidates.push(Self { area: area.clone(), strips, slack, has_thin_walls });
            }
        }

        // Corridors of one pixel show that the picture was not scaled. Between even walls, a few are only specks.
        let one_pixel_corridors = measured.run_lengths[0][1];
        let is_fine = one_pixel_corridors * 8 > measured.run_lengths[0].iter().sum();
        let is_rough = longest_side <= 64.0 || (one_pixel_corridors > 0 && !measured.has_even_walls());
        if ink.is_sharp() && (is_fine || is_rough) {
            let exact_fits = candidates.iter().take_while(|lattice| lattice.slack == 0.0).count();
            candidates.insert(if is_fine { exact_fits } else { candidates.len() }, Self::of_pixels(area));
        }
        candidates
    }

    pub fn squares(&self) -> [usize; 2] {
        self.strips.map(|strips| strips.count)
    }

    pub fn cell_pixels(&self) -> f64 {
        self.strips[0].pitch / if self.has_thin_walls { 1.0 } else { 2.0 }
    }

    pub fn pixels_in_a_cell(&self) -> usize {
        self.cell_pixels().powi(2) as usize
    }

    /// The square of the cell that a pixel is in, or is nearest to.
    pub fn cell_square_at(&self, x: usize, y: usize) -> [usize; 2] {
        [(0, x), (1, y)].map(|(axis, at)| {
            let Strips { start, pitch, thickness, count } = self.strips[axis];
            let at = (at - self.area.0[axis].start) as f64 + 0.5 - start;
            if self.has_thin_walls {
                (((at - thickness / 2.0) / pitch) as usize * 2 + 1).min(count - 2)
            } else {
                ((at * 2.0 / pitch) as usize).min(count - 1)
            }
        })
    }

    /// The pixels of a strip, less `inset` on each side. There is always at least one.
    fn pixels(&self, axis: usize, strip: usize, inset: f64) -> Range<usize> {
        let ([from, to], side) = (self.strips[axis].bounds(strip), &self.area.0[axis]);
        let first = ((from + inset).round().min(from.midpoint(to).floor()) as usize).min(side.len() - 1);
        side.start + first..side.start + ((to - inset).round() as usize).clamp(first + 1, side.len())
    }

    /// It is `None` if the square is partly ink.
    pub fn is_wall(&self, ink: Ink, x: usize, y: usize) -> Option<bool> {
        let inset = |axis: usize| match self.slack {
            0.0 if !self.has_thin_walls => 0.0,
            slack => slack.max((self.strips[axis].pitch - self.strips[axis].thickness) / 5.0),
        };
        let inside = [self.pixels(0, x, inset(0)), self.pixels(1, y, inset(1))];
        let (mut inked, mut seen) = (0, 0);
        let mut count = |pixel: Pixel| {
            inked += usize::from(pixel == Pixel::Ink);
            seen += usize::from(!matches!(pixel, Pixel::Mark(_)));
        };
        // A thin wall may lie a little off its line, so ink anywhere across it counts.
        let across = |pixels: &mut dyn Iterator<Item = Pixel>| {
            pixels.min_by_key(|&pixel| (pixel != Pixel::Ink, pixel == Pixel::Paper)).unwrap_or(Pixel::Paper)
        };
        match (self.has_thin_walls, x % 2, y % 2) {
            (true, 0, 0) => return Some(true),
            (true, 0, _) => inside[1]
                .clone()
                .for_each(|y| count(across(&mut self.pixels(0, x, -self.slack / 2.0).map(|x| ink.at(x, y))))),
            (true, _, 0) => inside[0]
                .clone()
                .for_each(|x| count(across(&mut self.pixels(1, y, -self.slack / 2.0).map(|y| ink.at(x, y))))),
            _ => Area(inside).pixels().for_each(|(x, y)| count(ink.at(x, y))),
        }
        // A cell between thin walls may have a letter or an arrow in it.
        let is_thin_cell = self.has_thin_walls && x % 2 == 1 && y % 2 == 1;
        match inked * 10 / seen.max(1) {
            0..=1 => Some(false),
            2..=4 if is_thin_cell => Some(false),
            8.. => Some(true),
            _ => None,
        }
    }
}
