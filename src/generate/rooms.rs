//! Rooms and corridors: the board is cut into plots, and a small maze says which are joined.

use rand::RngExt;

use super::{Dice, dig, open_corners, trees};
use crate::grid::{CellPos, Grid, Size};

/// The least width and height of a plot.
const PLOT: (i32, i32) = (7, 6);

pub(super) fn rooms(size: Size, dice: &mut Dice) -> Grid {
    let mut grid = Grid::solid(size);
    let (columns, rows) = ((size.width() / PLOT.0).max(1), (size.height() / PLOT.1).max(1));
    let plots = Size::new(columns as usize, rows as usize).expect("there are fewer plots than cells");
    let doors: Vec<_> = plots
        .cells()
        .map(|plot| {
            let xs = span(plot.x, columns, size.width(), dice);
            let ys = span(plot.y, rows, size.height(), dice);
            for y in ys.clone() {
                xs.clone().for_each(|x| grid.set_block(CellPos::new(x, y), false));
            }
            CellPos::new(dice.random_range(xs), dice.random_range(ys))
        })
        .collect();
    let links = trees::kruskal(plots, dice);
    for edge in plots.edges() {
        // A few links beyond the tree give a choice of routes.
        if !links.has_thin_wall(edge) || dice.random_ratio(1, 2) {
            let [a, b] = edge.cells().map(|plot| doors[plots.index(plot)]);
            dig(&mut grid, a, b, dice.random());
        }
    }
    open_corners(&mut grid);
    grid
}

/// The columns or rows of a room, inside the `nth` of `count` plots along a side.
fn span(nth: i32, count: i32, side: i32, dice: &mut Dice) -> std::ops::Range<i32> {
    let (start, end) = (nth * side / count, (nth + 1) * side / count);
    let room = end - start - 2;
    if room < 1 {
        return start..end;
    }
    let length = dice.random_range(room.min(3)..=room);
    let first = start + 1 + dice.random_range(0..=room - length);
    first..first + length
}
