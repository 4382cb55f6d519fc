//! Faults in a level that reads well but would not play well.

use std::collections::BTreeSet;

use super::{
    Level,
    fault::{Report, Span},
    tiles::{AGENT, Piece},
};
use crate::{
    grid::{CellPos, CellSet, Fixture, Regions, Size},
    language::tr,
    search::{Flood, SearchMap},
};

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
        let (size, mut grid) = (map.size(), map.grid(&legend));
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

        let mut cut_off: Vec<_> = size.cells().map(|cell| grid.is_open(cell)).collect();
        if fixtures.is_empty() {
            let entrances = starts.iter().copied().chain(fixtures.portals());
            for cell in regions_of(&regions, entrances).into_iter().flat_map(|region| regions.cells(region)) {
                cut_off[size.index(cell)] = false;
            }
        } else {
            // Someone else may step on a plate at any time, so then no bars are shut for good.
            let has_plate = fixtures.contains(Fixture::PLATE);
            let lasting = fixtures.iter().filter(|(_, fixture)| !(has_plate && fixture.depends_on_bars())).collect();
            let (mut flood, mut reached) = (Flood::default(), CellSet::new(size));
            flood.forget(size);
            for &start in &starts {
                reached.insert(start);
                flood.add_reachable(SearchMap::with_fixtures(&grid, &lasting), start.into(), &mut reached);
            }
            for cell in reached.iter() {
                cut_off[size.index(cell)] = false;
                cut_off[size.index(fixtures.twin(cell).unwrap_or(cell))] = false;
            }
        }

        let with_treasure = regions_of(&regions, map.treasures(&legend));
        let mut stranded = Vec::new();
        if fixtures.is_empty() && !with_treasure.is_empty() {
            let has_no_treasure = |cell| regions.of(cell).is_some_and(|region| !with_treasure.contains(&region));
            stranded.extend(map.find(AGENT).filter(|&cell| has_no_treasure(cell)));
        }
        Self { size, cut_off, stranded, has_floor: regions.largest().is_some() }
    }

    /// Whether a cell is open but nobody can get to it.
    pub fn is_cut_off(&self, pos: CellPos) -> bool {
        self.size.contains(pos) && self.cut_off[self.size.index(pos)]
    }
}

fn regions_of(regions: &Regions, cells: impl IntoIterator<Item = CellPos>) -> BTreeSet<u32> {
    cells.into_iter().filter_map(|cell| regions.of(cell)).collect()
}

/// Reports each kind of fixture that lacks its other half, once.
fn inspect_fixtures(level: &Level, span: impl Fn(CellPos) -> Option<Span>, report: &mut Report) {
    let fixtures = level.fixtures();
    let mut seen = BTreeSet::new();
    for (pos, fixture) in fixtures.iter().filter(|(_, fixture)| seen.insert(fixture.symbol)) {
        match fixture.missing_partner(pos, &fixtures) {
            Some(missing) if missing.fails_check => report.flaw(span(pos), missing.message, &missing.help),
            Some(missing) => report.warn(span(pos), missing.message, &missing.help),
            None => {}
        }
    }
}

pub(super) fn inspect(level: &Level, span: impl Fn(CellPos) -> Option<Span>, report: &mut Report) {
    let Some(map) = &level.map else { return };
    let (legend, reach) = (level.legend(), Reach::new(level));
    inspect_fixtures(level, &span, report);
    for &start in reach.stranded.iter().filter(|_| level.spawn_rule().is_none()) {
        report.warn(span(start), tr!("findings-stranded-agent", at = start.to_string()), "");
    }
    if !reach.has_floor {
        report.flaw(span(CellPos::default()), tr!("findings-no-floor"), "");
    }
    let mut needs_bombs = None;
    let mut points = 0_u64;
    for (pos, piece) in map.pieces(&legend) {
        match piece {
            Piece::Treasure(_) if reach.is_cut_off(pos) => {
                report.flaw(
                    span(pos),
                    tr!("findings-cut-off-treasure", at = pos.to_string()),
                    tr!("findings-cut-off-treasure-help"),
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
        report.warn(span(pos), tr!("findings-no-bombs"), tr!("findings-no-bombs-help"));
    }
    if let Some(goal) =
        level.settings.goal.score.filter(|&goal| u64::from(goal) > points && level.spawn_rule().is_none())
    {
        report.warn(
            None,
            tr!("findings-goal-too-high", goal = goal, points = points),
            tr!("findings-goal-too-high-help"),
        );
    }
}
