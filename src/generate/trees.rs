//! Thin-walled mazes: four ways to pick a spanning tree of the cells, and loops to add to it.

use rand::{RngExt, seq::SliceRandom};

use super::{Bias, Dice, below, random_cell};
use crate::grid::{CellPos, Dir, Edge, Grid, Size};

/// How much likelier the backtracker is to follow its bias than to cross it.
const BIAS_ODDS: usize = 5;

/// A maze being carved out of a board with every wall standing.
struct Carving {
    grid: Grid,
    joined: Vec<bool>,
}

impl Carving {
    fn new(size: Size) -> Self {
        let mut grid = Grid::new(size);
        size.edges().for_each(|edge| grid.set_thin_wall(edge, true));
        Self { grid, joined: vec![false; size.area()] }
    }

    fn is_fresh(&self, cell: CellPos) -> bool {
        self.grid.size().contains(cell) && !self.joined[self.grid.size().index(cell)]
    }

    fn join(&mut self, cell: CellPos) {
        self.joined[self.grid.size().index(cell)] = true;
    }

    fn carve(&mut self, cell: CellPos, dir: Dir) -> CellPos {
        self.grid.set_thin_wall(Edge::new(cell, dir), false);
        cell.step(dir)
    }
}

pub(super) fn backtracker(size: Size, bias: Option<Bias>, dice: &mut Dice) -> Grid {
    let mut maze = Carving::new(size);
    let mut stack = vec![size.bottom_right()];
    let mut choices = Vec::new();
    while let Some(&cell) = stack.last() {
        maze.join(cell);
        choices.clear();
        for dir in Dir::ALL.into_iter().filter(|&dir| maze.is_fresh(cell.step(dir))) {
            let favoured = bias.is_some_and(|bias| (bias == Bias::Horizontal) == dir.is_horizontal());
            choices.extend(std::iter::repeat_n(dir, if favoured { BIAS_ODDS } else { 1 }));
        }
        if choices.is_empty() {
            stack.pop();
        } else {
            stack.push(maze.carve(cell, choices[below(dice, choices.len())]));
        }
    }
    maze.grid
}

pub(super) fn prim(size: Size, dice: &mut Dice) -> Grid {
    let mut maze = Carving::new(size);
    let first = random_cell(size, dice);
    maze.join(first);
    let mut border = Dir::ALL.map(|dir| (first, dir)).to_vec();
    while !border.is_empty() {
        let (cell, dir) = border.swap_remove(below(dice, border.len()));
        if maze.is_fresh(cell.step(dir)) {
            let next = maze.carve(cell, dir);
            maze.join(next);
            border.extend(Dir::ALL.into_iter().filter(|&dir| maze.is_fresh(next.step(dir))).map(|dir| (next, dir)));
        }
    }
    maze.grid
}

pub(super) fn kruskal(size: Size, dice: &mut Dice) -> Grid {
    fn root(leaders: &mut [u32], mut cell: usize) -> usize {
        while leaders[cell] as usize != cell {
            leaders[cell] = leaders[leaders[cell] as usize];
            cell = leaders[cell] as usize;
        }
        cell
    }

    let mut grid = Grid::new(size);
    let mut leaders: Vec<u32> = (0..size.area() as u32).collect();
    let mut edges: Vec<_> = size.edges().collect();
    edges.shuffle(dice);
    for edge in edges {
        let [a, b] = edge.cells().map(|cell| root(&mut leaders, size.index(cell)));
        if a == b {
            grid.set_thin_wall(edge, true);
        } else {
            leaders[a.max(b)] = a.min(b) as u32;
        }
    }
    grid
}

pub(super) fn wilson(size: Size, dice: &mut Dice) -> Grid {
    let mut maze = Carving::new(size);
    maze.join(CellPos::new(size.width() / 2, size.height() / 2));
    // Keeping only the last way out of each cell erases the walk's loops.
    let mut way_out = vec![Dir::Up; size.area()];
    for start in size.cells() {
        let mut cell = start;
        while maze.is_fresh(cell) {
            let dir = Dir::ALL[usize::from(dice.random::<u8>() % 4)];
            if size.contains(cell.step(dir)) {
                way_out[size.index(cell)] = dir;
                cell = cell.step(dir);
            }
        }
        cell = start;
        while maze.is_fresh(cell) {
            maze.join(cell);
            cell = maze.carve(cell, way_out[size.index(cell)]);
        }
    }
    maze.grid
}

/// Takes down walls at random, but never the last one at a post, so that it stays a maze.
pub(super) fn add_loops(grid: &mut Grid, percent: u8, dice: &mut Dice) {
    let mut walls: Vec<_> = grid.size().edges().filter(|&edge| grid.has_thin_wall(edge)).collect();
    walls.shuffle(dice);
    walls.retain(|&wall| {
        grid.set_thin_wall(wall, false);
        let [cell, _] = wall.cells();
        let opens_a_square = [1, 3].iter().any(|&turn| grid.can_cut(cell, wall.side(), wall.side().turned(turn)));
        grid.set_thin_wall(wall, opens_a_square);
        !opens_a_square
    });
    let gone = (walls.len() * usize::from(percent.min(100))).div_ceil(100);
    walls[gone..].iter().for_each(|&wall| grid.set_thin_wall(wall, true));
}
