//! Faults in a level that reads well but would not play well.

use super::{
    Level,
    fault::{Report, Spot},
    tiles::Piece,
};
use crate::grid::{CellPos, Grid, Regions};

/// Which cells can be reached from some start.
pub(crate) struct Reach {
    regions: Regions,
    /// The regions that hold a start, sorted.
    homes: Vec<u32>,
}

impl Reach {
    pub fn new(level: &Level) -> Self {
        let (map, legend) = (level.map(), level.legend());
        let mut grid: Grid = map.grid(&legend);
        let mut starts = Vec::new();
        for (pos, piece) in map.pieces(&legend) {
            match piece {
                Piece::Agent | Piece::Player => starts.push(pos),
                // With bombs, these are no more than a delay.
                Piece::Soft | Piece::Ore if level.settings.dungeon.is_some() => grid.set_block(pos, false),
                _ => {}
            }
        }
        let regions = Regions::new(&grid);
        let mut homes: Vec<_> = starts.iter().filter_map(|&start| regions.of(start)).collect();
        if homes.is_empty() {
            homes.extend(regions.largest());
        }
        homes.sort_unstable();
        Self { regions, homes }
    }

    /// Whether a cell is open but nobody can get to it.
    pub fn is_cut_off(&self, pos: CellPos) -> bool {
        self.regions.of(pos).is_some_and(|region| self.homes.binary_search(&region).is_err())
    }
}

pub(super) fn inspect(level: &Level, spot: impl Fn(CellPos) -> Option<Spot>, report: &mut Report) {
    let Some(map) = &level.map else { return };
    let (legend, reach) = (level.legend(), Reach::new(level));
    if reach.homes.is_empty() {
        report.flaw(spot(CellPos::default()), "the board has no floor", "");
    }
    let mut needs_bombs = None;
    let mut points = 0;
    for (pos, piece) in map.pieces(&legend) {
        match piece {
            Piece::Treasure(_) if reach.is_cut_off(pos) => {
                report.flaw(
                    spot(pos),
                    format!("nobody can reach the treasure at {pos}"),
                    "open a way to it from a start, or move it",
                );
            }
            Piece::Treasure(value) => points += u64::from(value),
            Piece::Soft | Piece::Ore | Piece::Ammo => needs_bombs = needs_bombs.or(Some(pos)),
            _ => {}
        }
    }
    if level.settings.dungeon.is_some() {
        return;
    }
    if let Some(pos) = needs_bombs {
        report.warn(spot(pos), "soft blocks, ore and ammo do nothing without bombs", "add a [dungeon] table");
    }
    if let Some(goal) =
        level.settings.goal.score.filter(|&goal| u64::from(goal) > points && level.spawn_rule().is_none())
    {
        report.warn(
            None,
            format!("the goal is {goal} points, but the treasure within reach is worth {points}"),
            "add a [spawn] table, or lower the goal",
        );
    }
}
