//! Up to 128 cells of the board as bit sets, so that "everywhere I could be next" is a few shifts.

use crate::{
    grid::{CellPos, Dir, Edge},
    level::settings::DungeonRules,
    sim::Sight,
};

/// A bit for each cell of the arena, row by row.
pub(super) type Cells = u128;

/// The side of the part of a larger board that it looks at.
const WINDOW: i32 = 11;

pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

pub(super) const fn only(cell: usize) -> Cells {
    1 << cell
}

#[derive(Clone, Debug)]
pub(super) struct Arena {
    pub rules: DungeonRules,
    pub is_whole_board: bool,
    /// Blocks that nothing breaks.
    pub hard: Cells,
    origin: CellPos,
    width: i32,
    height: i32,
    /// For each direction, the cells with no thin wall or edge on that side.
    exits: [Cells; 4],
}

impl Arena {
    pub fn around(centre: CellPos, sight: &Sight, rules: DungeonRules) -> Self {
        let size = sight.grid.size();
        let is_whole_board = size.area() <= Cells::BITS as usize && size.width() <= 64;
        let [width, height] =
            [size.width(), size.height()].map(|side| if is_whole_board { side } else { side.min(WINDOW) });
        let origin = CellPos::new(
            (centre.x - width / 2).clamp(0, size.width() - width),
            (centre.y - height / 2).clamp(0, size.height() - height),
        );
        let mut arena = Self { rules, is_whole_board, hard: 0, origin, width, height, exits: [0; 4] };
        for cell in 0..(width * height) as usize {
            let at = arena.position(cell);
            arena.hard |= Cells::from(!sight.grid.is_open(at)) << cell;
            for dir in Dir::ALL {
                let is_clear = arena.cell(at.step(dir)).is_some() && !sight.grid.has_thin_wall(Edge::new(at, dir));
                arena.exits[dir as usize] |= Cells::from(is_clear) << cell;
            }
        }
        arena.hard &= !arena.cells(sight.soft.iter().chain(&sight.ore).copied());
        arena
    }

    pub fn cell(&self, at: CellPos) -> Option<usize> {
        let (x, y) = (at.x - self.origin.x, at.y - self.origin.y);
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn cells(&self, all: impl IntoIterator<Item = CellPos>) -> Cells {
        all.into_iter().filter_map(|at| self.cell(at)).fold(0, |cells, cell| cells | only(cell))
    }

    pub fn position(&self, cell: usize) -> CellPos {
        self.origin.offset(cell as i32 % self.width, cell as i32 / self.width)
    }

    #[inline]
    pub fn step(&self, cells: Cells, dir: Dir) -> Cells {
        let (free, row) = (cells & self.exits[dir as usize], self.width as u32 & 127);
        match dir {
            Dir::Up => free >> row,
            Dir::Right => free << 1,
            Dir::Down => free << row,
            Dir::Left => free >> 1,
        }
    }

    /// The cells one step from any of these, blocks or not.
    #[inline]
    pub fn beside(&self, cells: Cells) -> Cells {
        self.step(cells, Dir::Up)
            | self.step(cells, Dir::Right)
            | self.step(cells, Dir::Down)
            | self.step(cells, Dir::Left)
    }

    /// The flames of bombs on `cells`. A ray takes in the first of `stops`, and ends there.
    pub fn blast(&self, cells: Cells, stops: Cells) -> Cells {
        let mut flames = cells;
        for dir in Dir::ALL {
            let mut tip = cells;
            for _ in 0..self.rules.power {
                tip = self.step(tip, dir);
                flames |= tip;
                tip &= !stops;
            }
        }
        flames
    }

    /// The cells first reached after 0, 1, 2… steps round `solid`.
    pub fn rings(&self, from: Cells, solid: Cells) -> impl Iterator<Item = Cells> {
        let mut seen = from | solid;
        std::iter::successors(Some(from), move |&ring| {
            let next = self.beside(ring) & !seen;
            seen |= next;
            (next != 0).then_some(next)
        })
    }
}
