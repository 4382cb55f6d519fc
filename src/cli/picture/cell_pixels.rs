//! Paints a large board's cells straight onto a picture, since a million shapes in each frame would take minutes.

use image::{Rgba, RgbaImage};

use super::sheet::Inks;
use crate::{
    grid::{CellPos, Dir, Edge, Grid},
    level::tiles::Rgb,
};

/// Boards with more cells than this are painted here.
pub const MAX_CELLS_AS_SHAPES: usize = 128 * 128;

/// Where a board lies in its picture.
#[derive(Clone, Copy, Debug)]
pub struct BoardPlace {
    pub corner: [i32; 2],
    /// Pixels to a cell.
    pub scale: i32,
}

pub fn ink(colour: &str) -> Rgba<u8> {
    let Rgb([red, green, blue]) = colour.parse().expect("the inks are colours");
    Rgba([red, green, blue, u8::MAX])
}

/// Only bare floor is painted, so that what is already drawn on the board stays on top.
pub fn paint(picture: &mut RgbaImage, place: BoardPlace, grid: &Grid, tint: impl Fn(CellPos) -> Option<Rgba<u8>>) {
    let BoardPlace { corner: [left, top], scale } = place;
    let [floor, wall, mud] = [Inks::COLOUR.floor, Inks::COLOUR.ink, Inks::COLOUR.mud].map(ink);
    for cell in grid.size().cells() {
        let ground = if grid.cost(cell) > 1 { mud } else { floor };
        let colour = if grid.is_open(cell) { tint(cell).unwrap_or(ground) } else { wall };
        let [on_left, on_top] = [Dir::Left, Dir::Up].map(|side| grid.has_thin_wall(Edge::new(cell, side)));
        for (across, down) in (0..scale).flat_map(|down| (0..scale).map(move |across| (across, down))) {
            let pixel = &mut picture[((left + cell.x * scale + across) as u32, (top + cell.y * scale + down) as u32)];
            if *pixel == floor {
                *pixel = if (on_left && across == 0) || (on_top && down == 0) { wall } else { colour };
            }
        }
    }
}
