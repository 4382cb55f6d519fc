//! A small board and its search, as text.

use crate::{
    grid::Grid,
    level::{
        drawing::{self, DrawingStyle},
        map::Map,
    },
    search::trace::Trace,
};

const COLUMNS: i32 = 125;
const LINES: i32 = 61;

pub fn fits(grid: &Grid) -> bool {
    let size = grid.size();
    let fits = |across, down| size.width() * across < COLUMNS && size.height() * down < LINES;
    fits(4, 2) || (fits(1, 1) && !size.edges().any(|edge| grid.has_thin_wall(edge)))
}

pub fn draw(grid: &Grid, trace: &Trace) -> String {
    let mut map = Map::from_grid(grid);
    for cell in grid.size().cells().filter(|&cell| trace.cell_at(cell, trace.end()).is_some() && grid.cost(cell) == 1) {
        map.set(cell, ':');
    }
    trace.outcome.path.iter().for_each(|&cell| map.set(cell, '*'));
    map.set(trace.from, 'S');
    map.set(trace.to, 'G');
    drawing::write(&map, DrawingStyle::default()) + "S start  G goal  * path  : analysed  ~ mud\n"
}
