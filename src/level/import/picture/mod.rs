//! Reads a picture of a maze: its two main colours are wall and floor, and any others are marks.

mod lattice;
mod tones;

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};
use lattice::{Area, Lattice};
use tones::{Ink, Pixel, Tones};

use super::{
    Unreadable,
    layout::CellLayout,
    legend::MazeLegend,
    symbol_grid::{Symbol, SymbolGrid},
};
use crate::grid::MAX_SIDE;

/// Room for the largest board with a pixel for each thin wall, and a margin.
const MAX_PIXELS_A_SIDE: u32 = 8400;
/// Indices among the symbols. The colours of marks follow them.
const INK: u8 = 0;
const PAPER: u8 = 1;

pub(super) fn read(bytes: &[u8], legend: Option<&MazeLegend>) -> Result<SymbolGrid, Unreadable> {
    let blank =
        || Unreadable::new("the picture is all of one colour", "a maze needs walls that stand out from its floor");
    let tones = Tones::of(&decode(bytes)?).ok_or_else(blank)?;
    let [dark, light] = tones.inks();
    let grid = match legend {
        Some(legend) => {
            let ink = if legend.calls_wall(&light.symbol().name) { light } else { dark };
            let by_pixel = || sample(ink, &Lattice::of_pixels(Area::all(ink)));
            find_maze(ink).or_else(|| find_open_board(ink)).or_else(by_pixel)
        }
        None => find_either_maze(dark, light).or_else(|| find_open_board(dark)),
    };
    grid.unwrap_or_else(|| {
        let help = "it needs straight walls on an even grid; with --legend \"wall=black\" each pixel is a cell";
        Err(Unreadable::new("no grid of cells was found in the picture", help))
    })
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, Unreadable> {
    let damaged = |error: &dyn std::fmt::Display| {
        Unreadable::new(format!("cannot read the picture: {error}"), "save it again as PNG, GIF, BMP or JPEG")
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| damaged(&error))?;
    let mut decoder = reader.into_decoder().map_err(|error| damaged(&error))?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_PIXELS_A_SIDE {
        let message = format!(
            "a picture of {width}x{height} pixels is too large: it may have {MAX_SIDE} cells a side, in up to {MAX_PIXELS_A_SIDE} pixels"
        );
        return Err(Unreadable::new(message, "scale it down"));
    }
    let orientation = decoder.orientation().map_err(|error| damaged(&error))?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn wall_index(grid: &SymbolGrid) -> usize {
    grid.symbols.iter().position(|symbol| Some(&symbol.name) == grid.ink.as_ref()).unwrap_or(usize::MAX)
}

fn leaves_a_maze(grid: &SymbolGrid) -> bool {
    grid.evidence(wall_index(grid)).leaves_a_maze
}

/// Walls are dark, unless light ones make a maze where dark ones do not, or make one on a much coarser grid.
fn find_either_maze(dark: Ink, light: Ink) -> Option<Result<SymbolGrid, Unreadable>> {
    let with_dark_walls = find_maze(dark);
    let squares_to_beat = match &with_dark_walls {
        Some(Err(_)) => return with_dark_walls,
        Some(Ok(grid)) if leaves_a_maze(grid) => grid.square_count() * 2 / 3,
        _ => usize::MAX,
    };
    let is_better = |grid: &SymbolGrid| grid.square_count() < squares_to_beat && leaves_a_maze(grid);
    find_maze(light).filter(|grid| grid.as_ref().is_ok_and(is_better)).or(with_dark_walls)
}

/// A maze with a wall round it, and perhaps a margin and a caption outside that.
fn find_maze(ink: Ink) -> Option<Result<SymbolGrid, Unreadable>> {
    let grid = Lattice::candidates(ink, Area::of_long_lines(ink)?).iter().find_map(|lattice| sample(ink, lattice))?;
    grid.as_ref().map_or(true, |grid| grid.has_thin_walls || grid.evidence(wall_index(grid)).encloses).then_some(grid)
}

/// A board with floor at its edges, so that all of the picture is part of it.
fn find_open_board(ink: Ink) -> Option<Result<SymbolGrid, Unreadable>> {
    let lattices = Lattice::candidates(ink, Area::all(ink));
    lattices.iter().filter(|lattice| !lattice.has_thin_walls).find_map(|lattice| sample(ink, lattice))
}

/// It is `None` if some square is neither clearly wall nor clearly floor.
fn sample(ink: Ink, lattice: &Lattice) -> Option<Result<SymbolGrid, Unreadable>> {
    let [width, height] = lattice.squares();
    if let Err(too_large) = SymbolGrid::board_size(width, height, lattice.has_thin_walls) {
        return Some(Err(too_large));
    }
    let mut squares = Vec::with_capacity(width * height);
    for y in 0..height {
        for x in 0..width {
            squares.push(if lattice.is_wall(ink, x, y)? { INK } else { PAPER });
        }
    }
    add_marks(ink, lattice, &mut squares);

    let symbols: Vec<Symbol> = [ink.symbol(), ink.other().symbol()].into_iter().chain(tones::mark_symbols()).collect();
    Some(SymbolGrid::new(symbols, squares, width, lattice.has_thin_walls).map(|mut grid| {
        grid.layout = Some(CellLayout::Picture(lattice.cell_pixels().round() as u32));
        grid.ink = Some(ink.symbol().name);
        grid
    }))
}

/// A dot that spills over a few cells marks the one that has most of it. Anything larger marks every cell that it is on.
fn add_marks(ink: Ink, lattice: &Lattice, squares: &mut [u8]) {
    let width = lattice.squares()[0];
    let least_pixels = (lattice.pixels_in_a_cell() / 40).max(1);
    for mark in ink.marks() {
        let mut pixels_by_square = std::collections::BTreeMap::new();
        for (x, y) in lattice.area.pixels().filter(|&(x, y)| ink.at(x, y) == Pixel::Mark(mark)) {
            let [x, y] = lattice.cell_square_at(x, y);
            *pixels_by_square.entry(y * width + x).or_insert(0) += 1;
        }
        pixels_by_square.retain(|_, pixels| *pixels >= least_pixels);
        let Some((&densest, _)) = pixels_by_square.iter().max_by_key(|(_, pixels)| **pixels) else { continue };

        let reach = if lattice.has_thin_walls { 2 } else { 1 };
        let is_near = |square: &usize| {
            (square % width).abs_diff(densest % width).max((square / width).abs_diff(densest / width)) <= reach
        };
        if pixels_by_square.keys().all(is_near) {
            pixels_by_square.retain(|square, _| *square == densest);
        }
        pixels_by_square.keys().for_each(|&square| squares[square] = PAPER + 1 + mark);
    }
}
