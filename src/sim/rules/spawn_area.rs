//! Where treasure and ammo may spawn: on free cells that some agent can get to.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::occupancy::{FreeCells, Occupancy, Placement};
use crate::{
    generate::{GameRng, random_below},
    grid::{CellPos, CellSet},
    search::{Flood, SearchMap, Start},
    sim::{
        agents::{Keys, Position},
        board::{Board, FixtureIndex, TreasureIndex},
        game::Dungeon,
    },
};

/// The random tries at a free cell before all cells are gone through.
const TRIES: usize = 24;
/// Among fixtures, this many agents always get a search of their own. The rest get one only if they
/// stand where no earlier search has been.
const ALWAYS_SEARCHED: usize = 8;

#[derive(SystemParam)]
pub(super) struct SpawnArea<'w, 's> {
    board: Res<'w, Board>,
    fixtures: Res<'w, FixtureIndex>,
    treasure: Res<'w, TreasureIndex>,
    dungeon: Option<Res<'w, Dungeon>>,
    occupancy: Occupancy<'w, 's>,
    agents: Query<'w, 's, (&'static Position, &'static Keys)>,
}

impl SpawnArea<'_, '_> {
    pub fn agent_count(&self) -> usize {
        self.agents.iter().len()
    }

    /// Whether an agent's next step could change what is within reach, as one through a gate does.
    pub fn is_anyone_on_a_fixture(&self) -> bool {
        !self.fixtures.is_empty() && self.agents.iter().any(|(position, _)| self.fixtures.get(position.0).is_some())
    }

    /// How many of the cells with treasure some agent can get to.
    pub fn count_reachable(&self) -> usize {
        if self.goes_by_regions() {
            let (regions, allowed) = (self.board.regions(), self.allowed_regions());
            // In the dungeon a portal may lead anywhere, as a bomb may.
            let is_allowed = |cell| regions.of(cell).is_some_and(|region| allowed.binary_search(&region).is_ok());
            self.treasure.cells().filter(|&cell| self.fixtures.has_portals() || is_allowed(cell)).count()
        } else {
            let reachable = self.reachable_among_fixtures();
            self.treasure.cells().filter(|&cell| reachable.contains(cell)).count()
        }
    }

    /// Up to `count` different cells, each as likely as any other.
    pub fn pick_cells(&self, count: usize, rng: &mut GameRng) -> Vec<CellPos> {
        let mut free = self.occupancy.free_cells(Placement::Spawn);
        let allowed = self.allowed_regions();
        let mut picked = Vec::new();
        if self.goes_by_regions() {
            picked = self.pick_by_trying(&allowed, &mut free, count, rng);
        }
        if picked.len() == count {
            return picked;
        }

        let mut rest = if self.goes_by_regions() {
            allowed.iter().flat_map(|&region| self.board.regions().cells(region)).collect()
        } else {
            Vec::from_iter(self.reachable_among_fixtures().iter())
        };
        rest.retain(|&cell| free.take(cell));
        while picked.len() < count && !rest.is_empty() {
            picked.push(rest.swap_remove(random_below(rng, rest.len())));
        }
        picked
    }

    /// Tries random cells, which is quick unless the board is nearly full. Then it gives too few.
    fn pick_by_trying(&self, allowed: &[u32], free: &mut FreeCells, count: usize, rng: &mut GameRng) -> Vec<CellPos> {
        let regions = self.board.regions();
        // The allowed regions' cells are numbered one region after another, and these are where each ends.
        let mut ends = Vec::new();
        let mut area = 0;
        for &region in allowed {
            area += regions.area(region);
            ends.push(area);
        }

        let mut random_cell = || {
            let number = random_below(rng, area);
            let index = ends.partition_point(|&end| end <= number);
            regions.nth(allowed[index], ends[index] - 1 - number)
        };
        let mut picked = Vec::new();
        while area > 0 && picked.len() < count {
            let Some(cell) = (0..TRIES).map(|_| random_cell()).find(|&cell| free.take(cell)) else { break };
            picked.push(cell);
        }
        picked
    }

    /// Whether the board's regions tell what can be reached, with no search.
    fn goes_by_regions(&self) -> bool {
        self.fixtures.is_empty() || self.dungeon.is_some()
    }

    /// The regions with an agent in them, in order. Bombs can open a way to any.
    fn allowed_regions(&self) -> Vec<u32> {
        let regions = self.board.regions();
        let is_one_inhabited_region = regions.all().len() == 1 && !self.agents.is_empty();
        if self.dungeon.is_some() || is_one_inhabited_region {
            return regions.all().collect();
        }
        let inhabited: BTreeSet<_> = self.agents.iter().filter_map(|(position, _)| regions.of(position.0)).collect();
        inhabited.into_iter().collect()
    }

    /// The cells that some agent can walk to.
    fn reachable_among_fixtures(&self) -> CellSet {
        let mut starts: Vec<_> = self.agents.iter().map(|(position, keys)| (position.0.packed(), keys.0)).collect();
        starts.sort_unstable();
        // A flood that goes on from the others misses only their starts, and those matter only in these two cases.
        let needs_separate_floods = starts.array_windows().any(|[a, b]| a.0 == b.0 && a.1 != b.1)
            || starts.iter().any(|&(cell, _)| self.treasure.has(CellPos::unpacked(cell)));

        let (map, size) = (SearchMap::with_fixtures(self.board.grid(), &self.fixtures), self.board.grid().size());
        let (mut flood, mut reached, mut last_start) = (Flood::default(), CellSet::new(size), None);
        for (number, (cell, keys)) in starts.into_iter().enumerate() {
            let start = Start { cell: CellPos::unpacked(cell), state: self.fixtures.state_with(keys) };
            if last_start.replace(start) != Some(start) && (number < ALWAYS_SEARCHED || !reached.contains(start.cell)) {
                if number == 0 || needs_separate_floods {
                    flood.forget(size);
                }
                flood.add_reachable(map, start, &mut reached);
            }
        }
        reached
    }
}
