//! What a program did, as `python/pyamaze/recording.py` writes it.

#![cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window shows how a program's agents move"))]

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{
    grid::{CellPos, Dir, Edge, Grid, Size},
    search::Notation,
};

/// A cell that is `[row, column]` from 1 in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell(pub CellPos);

impl From<[i32; 2]> for Cell {
    fn from(numbers: [i32; 2]) -> Self {
        Self(Notation::RowColumn.cell(numbers))
    }
}

impl From<Cell> for [i32; 2] {
    fn from(Cell(cell): Cell) -> Self {
        [cell.y + 1, cell.x + 1]
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Recording {
    pub mazes: Vec<RecordedMaze>,
    /// The index of the maze that each call of `run()` was for.
    pub runs: Vec<usize>,
    /// The last line of the traceback.
    pub error: Option<String>,
    pub has_timed_out: bool,
    pub has_window_failed: bool,
    /// What each call of `input()` returned.
    pub answers: Vec<String>,
    /// The files that the program is made of.
    pub sources: Vec<PathBuf>,
}

impl Recording {
    /// The last maze that was run, or else the last that was made.
    pub fn last_maze(&self) -> Option<&RecordedMaze> {
        self.runs.last().map_or(self.mazes.last(), |&index| self.mazes.get(index))
    }

    /// A program can reach into the module that records it, so what the rest relies on is checked once.
    pub(super) fn is_sound(&self) -> bool {
        self.mazes.iter().all(|maze| {
            let is_agent = |index: usize| index < maze.agents.len();
            Size::new(maze.cols, maze.rows).is_ok()
                && !maze.walls.is_empty()
                && maze.walls.iter().all(|walls| walls.len() == maze.rows * maze.cols)
                && maze.paths().all(|path| is_agent(path.agent) && path.walls < maze.walls.len())
                && maze.agents.iter().all(|agent| !agent.placed_on.is_empty())
                && [maze.arrow_keys, maze.wasd_keys].into_iter().flatten().all(is_agent)
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct RecordedMaze {
    pub rows: usize,
    pub cols: usize,
    /// The bits of each cell's open sides, as the maze was made and after each change.
    walls: Vec<Vec<u8>>,
    pub goal: Cell,
    pub is_light: bool,
    pub agents: Vec<RecordedAgent>,
    /// The calls of `tracePath`, which play one after another.
    pub traces: Vec<RecordedTrace>,
    pub labels: Vec<[String; 2]>,
    pub marked: Vec<Cell>,
    /// The agents that keys steer.
    pub arrow_keys: Option<usize>,
    pub wasd_keys: Option<usize>,
    /// The distinct cells whose walls the program read.
    pub looked_at: usize,
    /// Those cells in order, for each different search.
    pub searches: Vec<Vec<Cell>>,
    pub was_shown: bool,
}

impl RecordedMaze {
    pub fn size(&self) -> Size {
        Size::new(self.cols, self.rows).expect("the recording was found sound")
    }

    pub fn paths(&self) -> impl Iterator<Item = &RecordedPath> {
        self.traces.iter().flat_map(|trace| &trace.paths)
    }

    /// The maze as it was made, before the program changed it.
    pub fn first_grid(&self) -> Grid {
        self.grid(0)
    }

    pub fn last_grid(&self) -> Grid {
        self.grid(self.walls.len() - 1)
    }

    /// A side that the program opened from one cell only is a wall that can be passed that way.
    pub fn grid(&self, walls: usize) -> Grid {
        let size = self.size();
        let is_open = |cell, dir: Dir| self.walls[walls][size.index(cell)] & dir.bit() != 0;
        let mut grid = Grid::new(size);
        for edge in size.edges() {
            let ([first, second], dir) = (edge.cells(), edge.side());
            let sides = [(first, dir), (second, dir.opposite())];
            if !sides.iter().all(|&(cell, dir)| is_open(cell, dir)) {
                grid.set_thin_wall(Edge::new(first, dir), true);
                for (cell, dir) in sides.into_iter().filter(|&(cell, dir)| is_open(cell, dir)) {
                    grid.open_one_way(cell, dir);
                }
            }
        }
        grid
    }

    /// An agent that has no path and no keys marks a cell, often one with a cost that only the program knows.
    pub fn has_markers(&self) -> bool {
        let mut moves = vec![false; self.agents.len()];
        for agent in self.paths().map(|path| path.agent).chain(self.arrow_keys).chain(self.wasd_keys) {
            moves[agent] = true;
        }
        moves.contains(&false)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct RecordedAgent {
    pub color: AgentColor,
    pub shape: AgentShape,
    pub filled: bool,
    pub footprints: bool,
    /// Where it was made, and each cell that the program then put it on.
    pub placed_on: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum AgentColor {
    Dark,
    Light,
    Black,
    Red,
    Cyan,
    Green,
    Blue,
    Yellow,
}

impl AgentColor {
    /// Each shows on a dark board and on a light one.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Dark => [0x6b, 0x67, 0x7d],
            Self::Light => [0xcf, 0xc8, 0xba],
            Self::Black => [0x3c, 0x3a, 0x44],
            Self::Red => [0xe5, 0x48, 0x4d],
            Self::Cyan => [0x22, 0xc3, 0xd6],
            Self::Green => [0x3f, 0xb9, 0x50],
            Self::Blue => [0x3d, 0x8b, 0xfd],
            Self::Yellow => [0xf0, 0xb9, 0x0b],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AgentShape {
    Square,
    Arrow,
}

#[derive(Clone, Debug, Deserialize)]
pub struct RecordedTrace {
    /// They play together.
    pub paths: Vec<RecordedPath>,
    /// Whether each agent goes when its path ends.
    pub kill: bool,
    /// The milliseconds that a step takes.
    pub delay: u32,
    pub show_marked: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct RecordedPath {
    pub agent: usize,
    pub start: Cell,
    pub goal: Cell,
    pub kind: PathKind,
    /// A list or a string may go on beyond the goal.
    pub steps: Vec<RecordedStep>,
    /// Whether it is a dict that would lead from the goal to the start.
    pub is_reversed: bool,
    /// Which of the maze's walls stood when the path was given.
    pub walls: usize,
}

impl RecordedPath {
    /// The start, and every other cell that the path names in turn.
    pub fn all_cells(&self) -> Vec<CellPos> {
        let named = self.steps.iter().filter_map(|step| match step {
            RecordedStep::To(cell) => Some(cell.0),
            RecordedStep::Turn(_) => None,
        });
        let mut cells: Vec<_> = std::iter::once(self.start.0).chain(named).collect();
        cells.dedup();
        cells
    }

    /// The cells that the agent stands on, which stops at its goal.
    pub fn cells(&self) -> Vec<CellPos> {
        let mut cells = self.all_cells();
        if let Some(at_goal) = cells.iter().position(|&cell| cell == self.goal.0) {
            cells.truncate(at_goal + 1);
        }
        cells
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PathKind {
    Dict,
    List,
    Str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum RecordedStep {
    To(Cell),
    Turn(Turn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Turn {
    #[serde(rename = "C")]
    Clockwise,
    #[serde(rename = "A")]
    Anticlockwise,
}
