//! Keys, doors, plates, bars, gates and portals, and the one rule for stepping among them.

use std::collections::BTreeMap;

use super::{CellPos, Dir, Grid};

/// Something on a cell that changes where a step may go, or what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fixture {
    /// Goes to whoever steps on it first. There are three kinds, from 0.
    Key(u8),
    /// Lets through only those who hold its key.
    Door(u8),
    /// Each step onto it flips all bars.
    Plate,
    Bars {
        start_shut: bool,
    },
    /// Cannot be entered or left against its arrow.
    Gate(Dir),
    /// Lands whoever enters on the other portal of its number.
    Portal(u8),
}

/// All that a walker's way depends on besides its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gear {
    /// A bit for each kind of key held.
    pub keys: u8,
    /// Whether the bars are the other way from how they started.
    pub flipped: bool,
}

impl Gear {
    pub const COUNT: usize = 16;

    pub fn index(self) -> usize {
        usize::from(self.keys) << 1 | usize::from(self.flipped)
    }

    pub fn from_index(index: usize) -> Self {
        Self { keys: (index >> 1) as u8, flipped: index & 1 == 1 }
    }
}

/// The fixtures of a board, by cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fixtures {
    by_cell: BTreeMap<(i32, i32), Fixture>,
    portals: BTreeMap<u8, Vec<CellPos>>,
}

impl FromIterator<(CellPos, Fixture)> for Fixtures {
    fn from_iter<I: IntoIterator<Item = (CellPos, Fixture)>>(all: I) -> Self {
        let mut fixtures = Self::default();
        all.into_iter().for_each(|(at, fixture)| fixtures.set(at, Some(fixture)));
        fixtures
    }
}

impl Fixtures {
    pub fn is_empty(&self) -> bool {
        self.by_cell.is_empty()
    }

    pub fn get(&self, at: CellPos) -> Option<Fixture> {
        self.by_cell.get(&at.reading_order()).copied()
    }

    pub fn set(&mut self, at: CellPos, fixture: Option<Fixture>) {
        if let Some(Fixture::Portal(number)) = self.by_cell.remove(&at.reading_order()) {
            self.portals.entry(number).or_default().retain(|&cell| cell != at);
        }
        if let Some(Fixture::Portal(number)) = fixture {
            self.portals.entry(number).or_default().push(at);
        }
        self.by_cell.extend(fixture.map(|fixture| (at.reading_order(), fixture)));
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (CellPos, Fixture)> {
        self.by_cell.iter().map(|(&(y, x), &fixture)| (CellPos::new(x, y), fixture))
    }

    /// The portals that have exactly one twin. Any other is plain floor.
    pub fn portals(&self) -> impl Iterator<Item = CellPos> {
        self.portals.values().filter(|cells| cells.len() == 2).flatten().copied()
    }

    pub fn twin(&self, at: CellPos) -> Option<CellPos> {
        let Fixture::Portal(number) = self.get(at)? else { return None };
        let [a, b] = self.portals[&number][..] else { return None };
        Some(if at == a { b } else { a })
    }

    /// Where a step lands, and with what gear, unless it cannot be taken.
    pub fn step(&self, grid: &Grid, from: CellPos, gear: Gear, dir: Dir) -> Option<(CellPos, Gear)> {
        let (to, against) = (from.step(dir), Some(Fixture::Gate(dir.opposite())));
        if !grid.can_step(from, dir) || self.get(from) == against {
            return None;
        }
        match self.get(to) {
            ahead if ahead == against => None,
            Some(Fixture::Door(kind)) if gear.keys & 1 << kind == 0 => None,
            Some(Fixture::Bars { start_shut }) if start_shut != gear.flipped => None,
            Some(Fixture::Key(kind)) => Some((to, Gear { keys: gear.keys | 1 << kind, ..gear })),
            Some(Fixture::Plate) => Some((to, Gear { flipped: !gear.flipped, ..gear })),
            Some(Fixture::Portal(_)) => Some((self.twin(to).filter(|&twin| grid.is_open(twin)).unwrap_or(to), gear)),
            _ => Some((to, gear)),
        }
    }
}
