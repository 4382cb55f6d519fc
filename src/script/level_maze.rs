//! A level as a pyamaze program sees it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::recording::Cell;
use crate::{
    grid::{CellPos, Dir, Grid},
    level::{Format, Level, fault},
    search::{Moves, Notation, SearchMap, Searcher},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LevelMaze {
    rows: i32,
    cols: i32,
    /// The bits of each cell's open sides, row by row.
    walls: Vec<u8>,
    start: Option<Cell>,
    goal: Option<Cell>,
}

impl LevelMaze {
    /// It comes with a warning for each way in which it differs from the level.
    pub fn new(level: &Level) -> (Self, Vec<String>) {
        let (grid, size) = (level.grid(), level.size());
        let mut warnings = Vec::new();
        if grid.has_terrain() || !level.fixtures().is_empty() {
            warnings.push("pyamaze has only walls, so mud, keys, doors, gates and portals are plain floor".into());
        }

        let mut walls = grid.exits().to_vec();
        for corner in [size.bottom_right(), CellPos::default()].into_iter().filter(|&corner| !grid.is_open(corner)) {
            if let Some(floor) = dig_to_floor(&grid, corner, &mut walls) {
                let [corner, floor] = [corner, floor].map(|cell| Notation::RowColumn.name(cell));
                warnings.push(format!("programs expect floor at {corner}, so a passage leads from there to {floor}"));
            }
        }

        // pyamaze's own files leave the start and the goal to the program.
        let text = level.origin.bytes().ok().and_then(|bytes| fault::decode("", &bytes).ok()).unwrap_or_default();
        let has_ends = Format::of_text(&level.origin.file, &text) != Format::Pyamaze;
        let start = level.starts().first().copied().filter(|_| has_ends);
        let treasures = if has_ends { level.treasures() } else { Vec::new() };
        let nearest = |start| Searcher::default().nearest_of(SearchMap::new(&grid), start, &treasures, Moves::Four);
        let goal = start.and_then(nearest).or(treasures.first().copied());
        let maze =
            Self { rows: size.height(), cols: size.width(), walls, start: start.map(Cell), goal: goal.map(Cell) };
        (maze, warnings)
    }
}

/// Opens a dead end from the nearest floor to a solid cell, which makes no other way shorter. Gives that floor.
fn dig_to_floor(grid: &Grid, solid: CellPos, open_sides: &mut [u8]) -> Option<CellPos> {
    let size = grid.size();
    let mut way_back: Vec<Option<Dir>> = vec![None; size.area()];
    let mut queue = VecDeque::from([solid]);
    let floor = loop {
        let cell = queue.pop_front()?;
        if open_sides[size.index(cell)] != 0 {
            break cell;
        }
        for dir in Dir::ALL {
            let next = cell.step(dir);
            if size.contains(next) && next != solid && way_back[size.index(next)].is_none() {
                way_back[size.index(next)] = Some(dir.opposite());
                queue.push_back(next);
            }
        }
    };

    let mut cell = floor;
    while let Some(dir) = way_back[size.index(cell)] {
        open_sides[size.index(cell)] |= dir.bit();
        cell = cell.step(dir);
        open_sides[size.index(cell)] |= dir.opposite().bit();
    }
    Some(floor)
}
