//! Faults in a level that reads well but would not play well.

use std::collections::BTreeSet;

use super::{
    Level,
    fault::{Report, Spot},
    tiles::{AGENT, FIXTURES, Piece},
};
use crate::{
    grid::{CellPos, Fixture, Fixtures, Gear, Grid, Regions, Size},
    search::{Course, Router},
};

/// Among fixtures each start takes a search of its own, so only this many are tried.
const MOST_STARTS: usize = 32;

/// Which open cells cannot be reached from any start.
pub(crate) struct Reach {
    size: Size,
    cut_off: Vec<bool>,
    /// The agents' starts from which no drawn treasure can be reached.
    stranded: Vec<CellPos>,
    has_floor: bool,
}

impl Reach {
    pub fn new(level: &Level) -> Self {
        let (map, legend) = (level.map(), level.legend());
        let (size, mut grid): (_, Grid) = (map.size(), map.grid(&legend));
        let mut starts = Vec::new();
        for (pos, piece) in map.pieces(&legend) {
            match piece {
                Piece::Agent | Piece::Player => starts.push(pos),
                // With bombs, these are no more than a delay.
                Piece::Soft | Piece::Ore if level.settings.dungeon.is_some() => grid.set_block(pos, false),
                _ => {}
            }
        }
        let (regions, fixtures) = (Regions::new(&grid), map.fixtures(&legend));
        if starts.is_empty() {
            starts.extend(regions.largest().map(|largest| regions.nth(largest, 0)));
        }
        let homes = |cells: &[CellPos]| cells.iter().filter_map(|&cell| regions.of(cell)).collect::<BTreeSet<_>>();
        let mut cut_off: Vec<_> = size.cells().map(|cell| grid.is_open(cell)).collect();
        let mut stranded = Vec::new();
        if fixtures.is_empty() || starts.len() > MOST_STARTS {
            let reached = homes(&[&starts[..], &fixtures.portals().collect::<Vec<_>>()].concat());
            reached
                .into_iter()
                .flat_map(|region| regions.cells(region))
                .for_each(|cell| cut_off[size.index(cell)] = false);
            let rich = homes(&map.treasures(&legend));
            let is_poor = |cell| regions.of(cell).is_some_and(|region| !rich.contains(&region));
            stranded.extend(map.find(AGENT).filter(|&cell| fixtures.is_empty() && !rich.is_empty() && is_poor(cell)));
        } else {
            let (mut router, course) = (Router::default(), Course { grid: &grid, fixtures: &fixtures, avoid: &[] });
            // Someone else may be the one to trip a plate.
            let has_plate = map.pieces(&legend).any(|(_, piece)| piece == Piece::Fixture(Fixture::Plate));
            for (&start, flipped) in starts.iter().flat_map(|start| [(start, false), (start, has_plate)]) {
                router.nearest(course, start, Gear { keys: 0, flipped }, |_| false);
                let reached = router.analysed.iter().flat_map(|&cell| [cell, fixtures.twin(cell).unwrap_or(cell)]);
                reached.chain([start]).for_each(|cell| cut_off[size.index(cell)] = false);
            }
        }
        Self { size, cut_off, stranded, has_floor: regions.largest().is_some() }
    }

    /// Whether a cell is open but nobody can get to it.
    pub fn is_cut_off(&self, pos: CellPos) -> bool {
        self.size.contains(pos) && self.cut_off[self.size.index(pos)]
    }
}

/// Reports each kind of fixture that lacks its other half, once.
fn inspect_fixtures(level: &Level, spot: impl Fn(CellPos) -> Option<Spot>, report: &mut Report) {
    let (map, legend) = (level.map(), level.legend());
    let (fixtures, mut kinds): (Fixtures, Vec<(CellPos, Fixture)>) = (map.fixtures(&legend), Vec::new());
    for (pos, piece) in map.pieces(&legend) {
        if let Piece::Fixture(fixture) = piece
            && kinds.iter().all(|known| known.1 != fixture)
        {
            kinds.push((pos, fixture));
        }
    }
    let lacks = |wanted| kinds.iter().all(|known| known.1 != wanted);
    for &(pos, fixture) in &kinds {
        match fixture {
            Fixture::Portal(number) if fixtures.twin(pos).is_none() => {
                report.flaw(
                    spot(pos),
                    format!("portal {number} leads nowhere"),
                    "draw each portal's digit exactly twice",
                );
            }
            Fixture::Door(kind) if lacks(Fixture::Key(kind)) => {
                let (symbol, _, name) = FIXTURES[usize::from(kind)];
                report.warn(spot(pos), "no key opens this door", &format!("draw a {name}: {symbol}"));
            }
            Fixture::Bars { .. } if lacks(Fixture::Plate) => {
                report.warn(spot(pos), "no plate moves these bars", "draw a plate: _")
            }
            _ => {}
        }
    }
}

pub(super) fn inspect(level: &Level, spot: impl Fn(CellPos) -> Option<Spot>, report: &mut Report) {
    let Some(map) = &level.map else { return };
    let (legend, reach) = (level.legend(), Reach::new(level));
    inspect_fixtures(level, &spot, report);
    for &start in reach.stranded.iter().filter(|_| level.spawn_rule().is_none()) {
        report.warn(spot(start), format!("the agent at {start} can reach no treasure"), "");
    }
    if !reach.has_floor {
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
