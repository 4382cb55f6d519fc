//! Thin-walled mazes: four ways to pick a spanning tree of the cells, and loops to add to it.

use rand::{RngExt, seq::SliceRandom};

use super::{Bias, GameRng, random_below, random_cell};
use crate::grid::{CellPos, Dir, Edge, Grid, Size};

/// How much likelier the backtracker is to follow its bias than to cross it.
const BIAS_ODDS: usize = 5;

/// A maze being carved out of a board that starts with every wall standing.
struct MazeBuilder {
    grid: Grid,
    visited: Vec<bool>,
}

impl MazeBuilder {
    fn new(size: Size) -> Self {
        let mut grid = Grid::new(size);
        for edge in size.edges() {
            grid.set_thin_wall(edge, true);
        }
        Self { grid, visited: vec![false; size.area()] }
    }

    /// False for a cell that is off the board.
    fn is_unvisited(&self, cell: CellPos) -> bool {
        self.grid.size().contains(cell) && !self.visited[self.grid.size().index(cell)]
    }

    fn visit(&mut self, cell: CellPos) {
        self.visited[self.grid.size().index(cell)] = true;
    }

    /// Removes the wall on one side of a cell, and returns the cell beyond it.
    fn carve(&mut self, cell: CellPos, dir: Dir) -> CellPos {
        self.grid.set_thin_wall(Edge::new(cell, dir), false);
        cell.step(dir)
    }
}

/// A randomised depth-first search.
pub(super) fn backtracker(size: Size, bias: Option<Bias>, rng: &mut GameRng) -> Grid {
    let mut maze = MazeBuilder::new(size);
    let mut stack = vec![size.bottom_right()];
    let mut choices = Vec::new();
    while let Some(&cell) = stack.last() {
        maze.visit(cell);

        // A favoured direction is listed several times, so that it is drawn more often.
        choices.clear();
        for dir in Dir::ALL.into_iter().filter(|&dir| maze.is_unvisited(cell.step(dir))) {
            let is_favoured = bias.is_some_and(|bias| (bias == Bias::Horizontal) == dir.is_horizontal());
            let weight = if is_favoured { BIAS_ODDS } else { 1 };
            choices.extend(std::iter::repeat_n(dir, weight));
        }

        if choices.is_empty() {
            stack.pop();
        } else {
            let dir = choices[random_below(rng, choices.len())];
            stack.push(maze.carve(cell, dir));
        }
    }
    maze.grid
}

/// Grows the maze from one cell, through a random wall of its frontier each time.
pub(super) fn prim(size: Size, rng: &mut GameRng) -> Grid {
    let mut maze = MazeBuilder::new(size);
    let first = random_cell(size, rng);
    maze.visit(first);

    let mut frontier = Dir::ALL.map(|dir| (first, dir)).to_vec();
    while !frontier.is_empty() {
        let (cell, dir) = frontier.swap_remove(random_below(rng, frontier.len()));
        if maze.is_unvisited(cell.step(dir)) {
            let next = maze.carve(cell, dir);
            maze.visit(next);
            for dir in Dir::ALL {
                if maze.is_unvisited(next.step(dir)) {
                    frontier.push((next, dir));
                }
            }
        }
    }
    maze.grid
}

/// Takes the edges in random order, and puts a wall on each one whose cells are already connected.
pub(super) fn kruskal(size: Size, rng: &mut GameRng) -> Grid {
    /// The find of a union-find, with path halving.
    fn find_root(parents: &mut [u32], mut cell: usize) -> usize {
        while parents[cell] as usize != cell {
            parents[cell] = parents[parents[cell] as usize];
            cell = parents[cell] as usize;
        }
        cell
    }

    let mut grid = Grid::new(size);
    let mut parents: Vec<u32> = (0..size.area() as u32).collect();
    let mut edges: Vec<_> = size.edges().collect();
    edges.shuffle(rng);

    for edge in edges {
        let [a, b] = edge.cells().map(|cell| find_root(&mut parents, size.index(cell)));
        if a == b {
            grid.set_thin_wall(edge, true);
        } else {
            parents[a.max(b)] = a.min(b) as u32;
        }
    }
    grid
}

/// Joins each cell to the maze by a loop-erased random walk.
pub(super) fn wilson(size: Size, rng: &mut GameRng) -> Grid {
    let mut maze = MazeBuilder::new(size);
    maze.visit(CellPos::new(size.width() / 2, size.height() / 2));

    // Keeping only the last exit from each cell erases the walk's loops.
    let mut last_exit = vec![Dir::Up; size.area()];
    for start in size.cells() {
        let mut cell = start;
        while maze.is_unvisited(cell) {
            let dir = Dir::ALL[usize::from(rng.random::<u8>() % 4)];
            if size.contains(cell.step(dir)) {
                last_exit[size.index(cell)] = dir;
                cell = cell.step(dir);
            }
        }

        cell = start;
        while maze.is_unvisited(cell) {
            maze.visit(cell);
            cell = maze.carve(cell, last_exit[size.index(cell)]);
        }
    }
    maze.grid
}

/// Removes walls at random, but never opens a 2×2 square, so that the board still looks like a maze.
pub(super) fn add_loops(grid: &mut Grid, percent: u8, rng: &mut GameRng) {
    let mut walls: Vec<_> = grid.size().edges().filter(|&edge| grid.has_thin_wall(edge)).collect();
    walls.shuffle(rng);

    // First remove every wall that can go, to learn how many the percentage is taken of.
    walls.retain(|&wall| {
        grid.set_thin_wall(wall, false);
        let [cell, _] = wall.cells();
        let opens_a_square = [1, 3].iter().any(|&turn| grid.can_cut(cell, wall.side(), wall.side().turned(turn)));
        grid.set_thin_wall(wall, opens_a_square);
        !opens_a_square
    });

    // Then put back those beyond the percentage.
    let removed_count = (walls.len() * usize::from(percent.min(100))).div_ceil(100);
    for &wall in &walls[removed_count..] {
        grid.set_thin_wall(wall, true);
    }
}
