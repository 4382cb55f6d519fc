//! Puts starts, treasure and fixtures on a generated maze, for the daily puzzle and the endless mode.

use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::{
    Level,
    map::Map,
    settings::Settings,
    tiles::{CustomTile, FLOOR, Legend, TREASURE, TREASURE_SPRITES, treasure_rank},
};
use crate::{
    generate::GameRng,
    grid::{CellPos, Dir, Edge, Grid, Regions},
    search::{Flood, SearchMap},
};

/// The characters of treasure worth 1, 2, 4 and 8.
const TREASURE_SYMBOLS: [char; 4] = [TREASURE, 'd', 'c', 'w'];

/// Fixtures that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FixtureSet {
    Gate,
    KeyAndDoor,
    PlateAndBars,
    Portals,
}

pub(crate) struct Furnisher {
    map: Map,
    /// The maze with a block in place of each fixture that can stop a walker. It stays in one piece,
    /// so fixtures make short cuts and never shut anyone in.
    always_open: Grid,
    /// The cells of bare floor, in random order.
    free_cells: Vec<CellPos>,
    portal_pairs: u8,
}

impl Furnisher {
    pub fn new(maze: Grid, rng: &mut GameRng) -> Self {
        let map = Map::from_grid(&maze);
        let mut free_cells: Vec<_> = map.find(FLOOR).collect();
        free_cells.shuffle(rng);
        Self { map, always_open: maze, free_cells, portal_pairs: 0 }
    }

    pub fn put(&mut self, at: CellPos, symbol: char) {
        self.map.set(at, symbol);
        self.free_cells.retain(|&cell| cell != at);
    }

    /// Puts a character on a random cell of bare floor, if there is one.
    pub fn put_anywhere(&mut self, symbol: char) -> Option<CellPos> {
        let at = *self.free_cells.first()?;
        self.put(at, symbol);
        Some(at)
    }

    /// The ticks from a cell to each one that can be reached from it.
    pub fn ticks_from(&self, start: CellPos) -> HashMap<CellPos, u32> {
        let (grid, fixtures) = (self.map.grid(&Legend::default()), self.map.fixtures(&Legend::default()));
        let map = SearchMap::with_fixtures(&grid, &fixtures);
        let reached = Flood::default().nearest_goals(map, start.into(), usize::MAX, |_| true);
        reached.into_iter().map(|goal| (goal.cell, goal.ticks)).collect()
    }

    /// A random one of the free cells with the most merit.
    pub fn best_free_cell<K: Ord>(&self, merit: impl Fn(CellPos) -> K) -> Option<CellPos> {
        self.free_cells.iter().copied().max_by_key(|&cell| merit(cell))
    }

    /// `value` is 1, 2, 4 or 8.
    pub fn put_treasure(&mut self, at: CellPos, value: u32) {
        self.put(at, TREASURE_SYMBOLS[treasure_rank(value)]);
    }

    /// Adds as much of a set as the maze has room for.
    pub fn add_fixtures(&mut self, set: FixtureSet) -> Option<()> {
        match set {
            FixtureSet::Gate => {
                let at = self.close_off(Self::is_corridor)?;
                let is_upright = self.always_open.is_open(at.step(Dir::Up)) && !self.map.wall(Edge::new(at, Dir::Up));
                let arrows = if is_upright { ['^', 'v'] } else { ['<', '>'] };
                self.map.set(at, arrows[(at.x + at.y) as usize % 2]);
            }
            FixtureSet::KeyAndDoor => {
                let door = self.close_off(Self::is_corridor)?;
                self.map.set(door, 'K');
                self.put_anywhere('k');
            }
            FixtureSet::PlateAndBars => {
                let open = self.close_off(Self::is_corridor)?;
                self.map.set(open, ':');
                self.put_anywhere('_');
                let shut = self.close_off(Self::is_corridor)?;
                self.map.set(shut, '=');
            }
            FixtureSet::Portals => {
                let first = self.close_off(|_, _| true)?;
                let far = self.map.size().longest_side() / 2;
                let second = self.close_off(|_, cell| cell.manhattan(first) >= far)?;
                self.portal_pairs += 1;
                for at in [first, second] {
                    self.map.set(at, char::from(b'0' + self.portal_pairs));
                }
            }
        }
        Some(())
    }

    /// Takes a free cell that suits, that everyone can do without, and that is next to no other such cell.
    fn close_off(&mut self, suits: impl Fn(&Self, CellPos) -> bool) -> Option<CellPos> {
        let can_be_spared = |cell: CellPos| {
            let mut without = self.always_open.clone();
            without.set_block(cell, true);
            Regions::new(&without).all().len() == 1
        };
        let at = self.free_cells.iter().copied().find(|&cell| suits(self, cell) && can_be_spared(cell))?;
        self.always_open.set_block(at, true);
        self.free_cells.retain(|cell| cell.manhattan(at) > 1);
        Some(at)
    }

    fn is_corridor(&self, cell: CellPos) -> bool {
        let exits = Dir::ALL.map(|dir| self.always_open.can_step(cell, dir));
        matches!(exits, [true, false, true, false] | [false, true, false, true])
    }

    /// The level, with a tile for each kind of treasure on its map.
    pub fn into_level(self, mut settings: Settings) -> Level {
        for (rank, symbol) in TREASURE_SYMBOLS.into_iter().enumerate().skip(1).filter(|&(_, it)| self.map.contains(it))
        {
            let tile = CustomTile {
                name: Some(TREASURE_SPRITES[rank].into()),
                treasure: Some(1 << rank),
                ..CustomTile::default()
            };
            settings.tiles.insert(symbol.into(), tile);
        }
        Level { settings, map: Some(self.map), origin: Default::default() }
    }
}
