//! Undo and redo without limit. Each step keeps only what it changed.

use std::mem::swap;

use crate::{
    grid::{CellPos, Edge},
    level::{Level, map::Map, settings::Settings},
};

/// What differs between two versions. Applying it swaps them, so it is its own inverse.
#[derive(Debug, Default)]
struct Patch {
    cells: Vec<(CellPos, char)>,
    walls: Vec<Edge>,
    settings: Option<Box<Settings>>,
    /// The whole other board, when its size differs or it is a generator's.
    board: Option<Option<Map>>,
}

impl Patch {
    /// The patch that turns `now` into `before`.
    fn between(now: &Level, before: &Level) -> Self {
        let settings = (now.settings != before.settings).then(|| before.settings.clone().into());
        match (&now.map, &before.map) {
            (Some(new), Some(old)) if new.size() == old.size() => Self {
                cells: old
                    .size()
                    .cells()
                    .filter(|&pos| new.get(pos) != old.get(pos))
                    .map(|pos| (pos, old.get(pos)))
                    .collect(),
                walls: old.size().edges().filter(|&edge| new.wall(edge) != old.wall(edge)).collect(),
                settings,
                board: None,
            },
            _ => Self { settings, board: Some(before.map.clone()), ..Self::default() },
        }
    }

    fn apply(&mut self, level: &mut Level) {
        if let Some(settings) = &mut self.settings {
            swap(&mut **settings, &mut level.settings);
        }
        match (&mut self.board, &mut level.map) {
            (Some(board), map) => swap(board, map),
            (None, Some(map)) => {
                for (pos, symbol) in &mut self.cells {
                    let replaced = map.get(*pos);
                    map.set(*pos, std::mem::replace(symbol, replaced));
                }
                self.walls.iter().for_each(|&edge| map.set_wall(edge, !map.wall(edge)));
            }
            (None, None) => {}
        }
    }
}

#[derive(Debug)]
pub struct History {
    /// The level as of the last commit.
    pub settled: Level,
    past: Vec<Patch>,
    future: Vec<Patch>,
}

impl History {
    pub fn new(level: &Level) -> Self {
        Self { settled: level.clone(), past: Vec::new(), future: Vec::new() }
    }

    /// Makes one step of all that changed since the last. Returns whether anything did.
    pub fn commit(&mut self, level: &Level) -> bool {
        let has_changed = *level != self.settled;
        if has_changed {
            self.past.push(Patch::between(level, &self.settled));
            self.future.clear();
            self.settled.clone_from(level);
        }
        has_changed
    }

    pub fn can(&self, redo: bool) -> bool {
        !if redo { &self.future } else { &self.past }.is_empty()
    }

    /// Undoes one step, or redoes it.
    pub fn undo_or_redo(&mut self, redo: bool, level: &mut Level) {
        self.commit(level);
        let (from, to) = if redo { (&mut self.future, &mut self.past) } else { (&mut self.past, &mut self.future) };
        if let Some(mut patch) = from.pop() {
            patch.apply(level);
            to.push(patch);
            self.settled.clone_from(level);
        }
    }
}
