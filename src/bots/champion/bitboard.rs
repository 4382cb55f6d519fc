//! Up to 128 cells of the board as bit sets, so that finding every cell one step away takes a few shifts.

use crate::{
    grid::{CellPos, Dir, Edge},
    level::settings::DungeonRules,
    sim::Sight,
};

/// A bit for each cell of a [`Bitboard`], row by row. A single cell is named by the index of its bit.
pub(super) type CellSet = u128;

/// The side of the square that is taken from a board too large for a [`CellSet`].
const WINDOW_SIDE: i32 = 11;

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
}

impl Bitboard {
    /// The whole board if it fits, or else a window around `centre`.
    pub fn around(centre: CellPos, sight: &Sight, rules: DungeonRules) -> Self {
        let size = sight.grid.size();
        let is_whole_board = size.area() <= CellSet::BITS as usize && size.width() <= 64;
        let crop = |side: i32| if is_whole_board { side } else { side.min(WINDOW_SIDE) };
        let width = crop(size.width());
        let height = crop(size.height());
        let origin = CellPos::new(
            (centre.x - width / 2).clamp(0, size.width() - width),
            (centre.y - height / 2).clamp(0, size.height() - height),
        );

        let mut board = Self { rules, is_whole_board, hard_blocks: 0, origin, width, height, exits: [0; 4] };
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
        board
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

    /// The cells one step from any of these, blocks included.
    #[inline]
    pub fn neighbours(&self, cells: CellSet) -> CellSet {
        self.step(cells, Dir::Up)
            | self.step(cells, Dir::Right)
            | self.step(cells, Dir::Down)
            | self.step(cells, Dir::Left)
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

    /// A breadth-first search round `solid`: the cells first reached after 0, 1, 2… steps.
    pub fn distance_layers(&self, from: CellSet, solid: CellSet) -> impl Iterator<Item = CellSet> {
        let mut seen = from | solid;
        std::iter::successors(Some(from), move |&layer| {
            let next = self.neighbours(layer) & !seen;
            seen |= next;
            (next != 0).then_some(next)
        })
    }
}
