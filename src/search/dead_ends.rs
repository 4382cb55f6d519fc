//! Dead-end filling: the one-cell branches of a board, in which there is only one way to go.
//!
//! A cell with one open side is filled in, again and again, until only the core is left. A path climbs
//! out of its start's branch, crosses the core, and climbs down into its goal's. Only the middle needs a search.
//!
//! The branches are trees, and are kept as chains by heavy-path decomposition. A climb is then a few
//! slices of one array, however long it is.

use super::{Cost, Outcome};
use crate::grid::{CellPos, Dir, Grid};

const IN_CORE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct DeadEnds {
    /// The board with its dead ends filled in.
    pub core: Grid,
    /// The filled cells, chain by chain. A chain leads towards the core, and comes before the one that it joins.
    cells: Vec<CellPos>,
    /// For each cell of the board, its index in `cells`.
    places: Vec<u32>,
    chains: Vec<Chain>,
}

#[derive(Clone, Copy, Debug)]
struct Chain {
    /// The index after its last cell.
    end: u32,
    /// The cell that its last one leads to.
    joins: CellPos,
}

impl DeadEnds {
    /// Every cell of the board must cost the same.
    pub fn new(grid: &Grid) -> Self {
        let (mut core, size) = (grid.clone(), grid.size());
        // Each cell is filled before the one that it leads to.
        let mut filled = Vec::new();
        for mut cell in size.cells() {
            while let exits = core.exits()[size.index(cell)]
                && exits.count_ones() == 1
            {
                core.set_block(cell, true);
                let next = cell.step(Dir::ALL[exits.trailing_zeros() as usize]);
                filled.push((std::mem::replace(&mut cell, next), next));
            }
        }

        // A chain goes on into the branch with the most cells.
        let mut behind = vec![0u32; size.area()];
        for &(cell, next) in &filled {
            behind[size.index(next)] += behind[size.index(cell)] + 1;
        }
        let heaviest_branch = |cell: CellPos| {
            let branches = grid.neighbours(cell).filter(|&side| !core.is_open(side));
            branches
                .map(|side| (behind[size.index(side)], side))
                .filter(|&(weight, _)| weight < behind[size.index(cell)])
                .max_by_key(|&(weight, _)| weight)
                .map(|(_, side)| side)
        };

        let (mut cells, mut chains) = (Vec::with_capacity(filled.len()), Vec::new());
        for (top, joins) in
            filled.into_iter().filter(|&(top, joins)| core.is_open(joins) || heaviest_branch(joins) != Some(top))
        {
            let start = cells.len();
            cells.extend(std::iter::successors(Some(top), |&cell| heaviest_branch(cell)));
            cells[start..].reverse();
            chains.push(Chain { end: cells.len() as u32, joins });
        }
        let mut places = vec![IN_CORE; size.area()];
        (0..).zip(&cells).for_each(|(place, &cell)| places[size.index(cell)] = place);
        Self { core, cells, places, chains }
    }

    /// A shortest path, given a search between two cells of the core.
    pub fn find(&self, from: CellPos, to: CellPos, search_core: impl FnOnce(CellPos, CellPos) -> Outcome) -> Outcome {
        // The end that is earlier in `cells` climbs, until the two meet or both are in the core.
        let (mut ends, mut climbs) = ([from, to], [Vec::new(), Vec::new()]);
        while let places = ends.map(|end| self.places[self.core.size().index(end)])
            && places[0] != places[1]
        {
            let side = usize::from(places[1] < places[0]);
            let (place, other_place) = (places[side], places[1 - side]);
            let chain = self.chains[self.chains.partition_point(|chain| chain.end <= place)];
            climbs[side].push(&self.cells[place as usize..chain.end.min(other_place) as usize]);
            ends[side] = if other_place < chain.end { ends[1 - side] } else { chain.joins };
        }

        let in_one_branch = || Outcome { path: vec![ends[0]], cost: Some(Cost::ZERO), ..Outcome::default() };
        let mut outcome = if ends[0] == ends[1] { in_one_branch() } else { search_core(ends[0], ends[1]) };
        let steps: usize = climbs.iter().flatten().map(|climb| climb.len()).sum();
        if let Some(cost) = outcome.cost.as_mut().filter(|_| steps > 0) {
            *cost = *cost + Cost::STRAIGHT * steps as u32;
            let mut path = Vec::with_capacity(steps + outcome.path.len());
            climbs[0].iter().for_each(|climb| path.extend_from_slice(climb));
            path.append(&mut outcome.path);
            climbs[1].iter().rev().for_each(|climb| path.extend(climb.iter().rev()));
            outcome.path = path;
        }
        outcome
    }
}
