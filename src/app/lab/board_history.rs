//! Undo and redo for what is painted in the lab, and for its start and its goal.

use super::experiment::Experiment;
use crate::{grid::CellPos, level::map::Map};

/// The oldest boards are forgotten once all of them together have this many cells.
const MAX_CELLS_KEPT: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Board {
    map: Map,
    from: CellPos,
    to: CellPos,
}

impl Board {
    fn of(experiment: &Experiment) -> Self {
        Self { map: experiment.map.clone(), from: experiment.from, to: experiment.to }
    }
}

#[derive(Debug)]
pub struct BoardHistory {
    boards: Vec<Board>,
    /// The index of the board on show. Those after it can be redone.
    current: usize,
}

impl BoardHistory {
    pub fn new(experiment: &Experiment) -> Self {
        Self { boards: vec![Board::of(experiment)], current: 0 }
    }

    /// Makes one step of all that has changed since the last.
    pub fn commit(&mut self, experiment: &Experiment) {
        let board = Board::of(experiment);
        if board != self.boards[self.current] {
            self.boards.truncate(self.current + 1);
            if self.boards.len() * board.map.size().area() > MAX_CELLS_KEPT {
                self.boards.remove(0);
            }
            self.current = self.boards.len();
            self.boards.push(board);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.boards.len()
    }

    pub fn undo(&mut self, experiment: &mut Experiment) {
        self.commit(experiment);
        self.show(self.current.saturating_sub(1), experiment);
    }

    pub fn redo(&mut self, experiment: &mut Experiment) {
        self.commit(experiment);
        self.show(self.current + usize::from(self.can_redo()), experiment);
    }

    fn show(&mut self, index: usize, experiment: &mut Experiment) {
        if std::mem::replace(&mut self.current, index) != index {
            Board { map: experiment.map, from: experiment.from, to: experiment.to } = self.boards[index].clone();
            experiment.follow_edit();
        }
    }
}
