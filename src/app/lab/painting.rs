//! Changes the lab's board with the mouse: painting on it, and dragging the start and the goal.

use bevy::prelude::*;

use super::{board_history::BoardHistory, experiment::Experiment};
use crate::{
    app::view::{
        camera::{BoardCamera, cell_at, cell_centre, edge_at},
        canvas::{PointerEvent, places_along},
    },
    level::tiles::{BLOCK, FLOOR, MUD},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabBrush {
    Block,
    ThinWall,
    Mud,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Drag {
    Start,
    Goal,
    Paint { erase: bool, last: Vec2 },
}

/// The brush, and what the mouse is holding in which pane.
#[derive(Debug)]
pub struct LabPainter {
    pub brush: LabBrush,
    pub history: BoardHistory,
    drag: Option<(usize, Drag)>,
}

impl LabPainter {
    pub fn new(experiment: &Experiment) -> Self {
        let brush = if experiment.map.has_walls() { LabBrush::ThinWall } else { LabBrush::Block };
        Self { brush, history: BoardHistory::new(experiment), drag: None }
    }

    /// Returns whether the board changed.
    pub fn handle(
        &mut self,
        event: PointerEvent,
        pane: usize,
        experiment: &mut Experiment,
        camera: &BoardCamera,
    ) -> bool {
        let place = match event {
            PointerEvent::Down { at, erase } => {
                let is_on =
                    |cell| !erase && (cell_at(at) == cell || cell_centre(cell).distance(at) * camera.zoom < 12.0);
                // Painting over what is already there takes it away.
                let is_painted = match self.brush {
                    LabBrush::ThinWall => experiment.map.wall(edge_at(at)),
                    brush => experiment.map.get(cell_at(at)) == if brush == LabBrush::Mud { MUD } else { BLOCK },
                };
                let brush = Drag::Paint { erase: erase || is_painted, last: at };
                self.drag = Some((
                    pane,
                    if is_on(experiment.from) {
                        Drag::Start
                    } else if is_on(experiment.to) {
                        Drag::Goal
                    } else {
                        brush
                    },
                ));
                at
            }
            PointerEvent::Move(at) => at,
            PointerEvent::Up => {
                if self.drag.take_if(|(held_in, _)| *held_in == pane).is_some() {
                    self.history.commit(experiment);
                }
                return false;
            }
        };
        let (cell, brush) = (cell_at(place), self.brush);
        match self.drag.as_mut().filter(|(held_in, _)| *held_in == pane).map(|(_, drag)| drag) {
            Some(Drag::Start) => experiment.grid.is_open(cell) && std::mem::replace(&mut experiment.from, cell) != cell,
            Some(Drag::Goal) => experiment.grid.is_open(cell) && std::mem::replace(&mut experiment.to, cell) != cell,
            Some(Drag::Paint { erase, last }) => {
                let from = std::mem::replace(last, place);
                places_along(from, place).filter(|&at| paint(experiment, brush, at, place - from, *erase)).count() > 0
            }
            None => false,
        }
    }
}

/// Returns whether anything changed.
fn paint(experiment: &mut Experiment, brush: LabBrush, place: Vec2, way: Vec2, erase: bool) -> bool {
    let (cell, edge) = (cell_at(place), edge_at(place));
    if brush == LabBrush::ThinWall {
        // A drag draws only the edges that run along it.
        let runs_along = way == Vec2::ZERO || edge.side().is_horizontal() == (way.y.abs() > way.x.abs());
        let changes = runs_along && experiment.map.size().contains_edge(edge) && experiment.map.wall(edge) == erase;
        experiment.map.set_wall(edge, experiment.map.wall(edge) != changes);
        return changes;
    }
    let symbol = if erase {
        FLOOR
    } else if brush == LabBrush::Mud {
        MUD
    } else {
        BLOCK
    };
    let changes = experiment.map.size().contains(cell)
        && experiment.map.get(cell) != symbol
        && (symbol != BLOCK || ![experiment.from, experiment.to].contains(&cell));
    if changes {
        experiment.map.set(cell, symbol);
    }
    changes
}
