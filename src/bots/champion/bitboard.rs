//! Up to 128 cells of the board as bit sets, so that finding every cell one step away takes a few shifts.

use crate::{
    grid::{CellPos, Dir, Edge, KeySet},
    level::settings::DungeonRules,
    sim::Sight,
};

/// A bit for each cell of a [`Bitboard`], row by row. A single cell is named by the index of its bit.
pub(super) type CellSet = u128;

/// The side of the square that is taken from a board too large for a [`CellSet`].
const WINDOW_SIDE: i32 = 11;

/// Ground that takes longer than this to enter is walked round.
const MAX_COST: usize = 8;

/// The cells of a set, lowest first.
pub(super) fn cells_in(mut set: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let cell = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(cell)
    })
}

/// The set that holds only `cell`.
#[inline]
pub(super) const fn bit(cell: usize) -> CellSet {
    1 << cell
}

#[inline]
pub(super) const fn contains(set: CellSet, cell: usize) -> bool {
    set & bit(cell) != 0
}

/// The permanent walls of the whole board, or of a window on it.
#[derive(Clone, Debug)]
pub(super) struct Bitboard {
    pub rules: DungeonRules,
    pub is_whole_board: bool,
    /// Blocks that nothing breaks.
    pub hard_blocks: CellSet,
    origin: CellPos,
    width: i32,
    height: i32,
    /// For each direction, the cells with no thin wall or edge on that side.
    exits: [CellSet; 4],
    /// The same for a walker, whom fixtures stop as well. Flames cross them all.
    walker_exits: [CellSet; 4],
    /// Each portal, with its twin.
    portals: Vec<(CellSet, CellSet)>,
    /// The cells that take more than one tick to enter, by that number of ticks.
    slow: Vec<(usize, CellSet)>,
}

/// The cells that a walker may be on, tick by tick. Wading into a cell is like waiting before it and then stepping.
pub(super) struct Frontier<'a> {
    board: &'a Bitboard,
    /// Entry k has the cells on which it may have stood for the last k + 1 ticks.
    stood: [CellSet; MAX_COST],
}

impl<'a> Frontier<'a> {
    pub fn new(board: &'a Bitboard, from: CellSet) -> Self {
        let mut stood = [0; MAX_COST];
        stood[0] = from;
        Self { board, stood }
    }

    /// The cells that it can enter in the next tick, blocks included.
    #[inline]
    pub fn entered(&self) -> CellSet {
        let by_cost = |cost: usize| self.board.neighbours(self.stood[cost - 1]);
        self.board.slow.iter().fold(by_cost(1), |entered, &(cost, cells)| entered & !cells | by_cost(cost) & cells)
    }

    #[inline]
    pub fn remove(&mut self, cells: CellSet) {
        self.stood[..self.board.max_cost()].iter_mut().for_each(|stood| *stood &= !cells);
    }

    /// Goes on by a tick, after which it may be on `cells`. Returns whether that makes any difference.
    #[inline]
    pub fn advance(&mut self, cells: CellSet) -> bool {
        let mut has_changed = false;
        for ticks in (0..self.board.max_cost()).rev() {
            let stood = if ticks == 0 { cells } else { self.stood[ticks - 1] & cells };
            has_changed |= std::mem::replace(&mut self.stood[ticks], stood) != stood;
        }
        has_changed
    }
}

impl Bitboard {
    /// The whole board if it fits, or else a window around `centre`. Doors open to `keys`.
    pub fn around(centre: CellPos, keys: KeySet, sight: &Sight, rules: DungeonRules) -> Self {
        let size = sight.grid.size();
        let is_whole_board = size.area() <= CellSet::BITS as usize && size.width() <= 64;
        let crop = |side: i32| if is_whole_board { side } else { side.min(WINDOW_SIDE) };
        let width = crop(size.width());
        let height = crop(size.height());
        let origin = CellPos::new(
            (centre.x - width / 2).clamp(0, size.width() - width),
            (centre.y - height / 2).clamp(0, size.height() - height),
        );

        let mut board = Self {
            rules,
            is_whole_board,
            hard_blocks: 0,
            origin,
            width,
            height,
            exits: [0; 4],
            walker_exits: [0; 4],
            portals: Vec::new(),
            slow: Vec::new(),
        };
        for cell in 0..(width * height) as usize {
            let at = board.position(cell);
            if !sight.grid.is_open(at) {
                board.hard_blocks |= bit(cell);
            }
            for dir in Dir::ALL {
                if board.cell(at.step(dir)).is_some() && !sight.grid.has_thin_wall(Edge::new(at, dir)) {
                    board.exits[dir as usize] |= bit(cell);
                }
            }
        }

        let breakable = board.cell_set(sight.soft.iter().chain(&sight.ore).copied());
        board.hard_blocks &= !breakable;
        board.walker_exits = board.exits;
        if sight.grid.has_terrain() || !sight.fixtures.is_empty() {
            (0..(width * height) as usize).for_each(|cell| board.add_ground(cell, keys, sight));
        }
        board
    }

    /// Plates are kept out of plans, because the bars are taken to stay as they are.
    fn add_ground(&mut self, cell: usize, keys: KeySet, sight: &Sight) {
        let (at, state) = (self.position(cell), sight.fixtures.state_with(keys));
        let (fixture, cost) = (sight.fixtures.get(at), usize::from(sight.grid.cost(at)));
        let (landing, after) = sight.fixtures.enter(sight.grid, at, state);
        let is_usable = cost <= MAX_COST && after.flipped == state.flipped && self.cell(landing).is_some();
        for dir in Dir::ALL {
            if fixture.is_some_and(|fixture| !fixture.can_leave(dir)) {
                self.walker_exits[dir as usize] &= !bit(cell);
            }
            if !is_usable || fixture.is_some_and(|fixture| !fixture.can_enter(dir, state)) {
                self.walker_exits[dir as usize] &= !self.step(bit(cell), dir.opposite());
            }
        }

        if is_usable && landing != at {
            self.portals.push((bit(cell), self.cell_set([landing])));
        } else if is_usable && cost > 1 {
            match self.slow.iter_mut().find(|(known, _)| *known == cost) {
                Some((_, cells)) => *cells |= bit(cell),
                None => self.slow.push((cost, bit(cell))),
            }
        }
    }

    /// The ticks that it takes to enter a cell.
    pub fn cost(&self, cell: usize) -> usize {
        self.slow.iter().find(|(_, cells)| contains(*cells, cell)).map_or(1, |(cost, _)| *cost)
    }

    pub fn slow_ground(&self) -> &[(usize, CellSet)] {
        &self.slow
    }

    #[inline]
    fn max_cost(&self) -> usize {
        self.slow.iter().fold(1, |most, (cost, _)| most.max(*cost))
    }

    /// The index of a position, or `None` if it is outside the window.
    pub fn cell(&self, at: CellPos) -> Option<usize> {
        let (x, y) = (at.x - self.origin.x, at.y - self.origin.y);
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    /// Positions outside the window are left out.
    pub fn cell_set(&self, positions: impl IntoIterator<Item = CellPos>) -> CellSet {
        positions.into_iter().filter_map(|at| self.cell(at)).fold(0, |set, cell| set | bit(cell))
    }

    pub fn position(&self, cell: usize) -> CellPos {
        self.origin.offset(cell as i32 % self.width, cell as i32 / self.width)
    }

    /// Moves every cell one step, and drops those that meet a thin wall or the edge.
    #[inline]
    pub fn step(&self, cells: CellSet, dir: Dir) -> CellSet {
        let movable = cells & self.exits[dir as usize];
        let row = self.width as u32 & 127;
        match dir {
            Dir::Up => movable >> row,
            Dir::Right => movable << 1,
            Dir::Down => movable << row,
            Dir::Left => movable >> 1,
        }
    }

    /// Swaps each portal among these cells for its twin.
    #[inline]
    fn through_portals(&self, cells: CellSet) -> CellSet {
        let plain = self.portals.iter().fold(cells, |cells, (portal, _)| cells & !portal);
        self.portals.iter().filter(|(portal, _)| cells & portal != 0).fold(plain, |cells, (_, twin)| cells | twin)
    }

    /// Where a walker on any of these cells lands after one move, blocks included.
    #[inline]
    pub fn walk(&self, cells: CellSet, dir: Dir) -> CellSet {
        self.through_portals(self.step(cells & self.walker_exits[dir as usize], dir))
    }

    /// The cells one move from any of these, blocks included.
    #[inline]
    pub fn neighbours(&self, cells: CellSet) -> CellSet {
        let step = |dir: Dir| self.step(cells & self.walker_exits[dir as usize], dir);
        self.through_portals(step(Dir::Up) | step(Dir::Right) | step(Dir::Down) | step(Dir::Left))
    }

    /// The cells from which one move lands on any of these. Gates and portals make them differ from the neighbours.
    #[inline]
    pub fn predecessors(&self, cells: CellSet) -> CellSet {
        let entered = self.through_portals(cells);
        let from = |dir: Dir| self.step(entered, dir.opposite()) & self.walker_exits[dir as usize];
        from(Dir::Up) | from(Dir::Right) | from(Dir::Down) | from(Dir::Left)
    }

    /// The cells that burn if bombs on `bombs` explode. A ray includes the first obstacle and ends there.
    pub fn blast(&self, bombs: CellSet, obstacles: CellSet) -> CellSet {
        let mut flames = bombs;
        for dir in Dir::ALL {
            let mut ray_tips = bombs;
            for _ in 0..self.rules.power {
                ray_tips = self.step(ray_tips, dir);
                flames |= ray_tips;
                ray_tips &= !obstacles;
            }
        }
        flames
    }

    /// A breadth-first search round `solid`: the cells first reached after 0, 1, 2… ticks.
    pub fn distance_layers(&self, from: CellSet, solid: CellSet) -> impl Iterator<Item = CellSet> {
        let (mut frontier, mut reached) = (Frontier::new(self, from), from);
        std::iter::successors(Some(from), move |_| {
            let layer = frontier.entered() & !(reached | solid);
            reached |= layer;
            frontier.advance(reached).then_some(layer)
        })
    }
}
