//! The cells along each edge of the hierarchy.
//!
//! An edge that bends only a few times keeps its straight lines, and any other its two halves. Splitting every
//! shortcut down to the subgoal graph's own edges would cost a cache miss for each bend of a path.

use super::hierarchy::EdgeId;
use crate::grid::CellPos;

/// With so many, an edge takes half of a cache line.
const MAX_LINES: usize = 15;
/// Cells are written this many at a time and the surplus is cut off, since a line's length cannot be predicted.
pub(super) const CELLS_PER_WRITE: usize = 8;

/// Indexed by [`EdgeId::index`].
#[derive(Debug, Default)]
pub(super) struct EdgePaths(Vec<EdgePath>);

#[derive(Clone, Copy, Debug)]
enum EdgePath {
    Lines(Polyline),
    Halves([EdgeId; 2]),
}

impl EdgePaths {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds an edge between two subgoals.
    pub fn push_link(&mut self, start: CellPos, bend: CellPos, end: CellPos) -> EdgeId {
        let lines = [Line::between(start, bend), Line::between(bend, end)];
        self.0.push(EdgePath::Lines(Polyline::default().joined_with(lines).expect("two lines fit")));
        EdgeId::new(self.0.len() - 1)
    }

    /// Adds shortcuts, each of which comes after its halves.
    pub fn push_shortcuts(&mut self, shortcuts: Vec<[EdgeId; 2]>) {
        self.0.reserve_exact(shortcuts.len());
        for halves in shortcuts {
            let join = |joined: Polyline, half: EdgeId| match &self.0[half.index()] {
                EdgePath::Lines(polyline) => joined.joined_with(polyline.lines(half.is_reversed())),
                EdgePath::Halves(_) => None,
            };
            let joined = halves.into_iter().try_fold(Polyline::default(), join);
            self.0.push(joined.map_or(EdgePath::Halves(halves), EdgePath::Lines));
        }
    }

    /// Adds the cells after `cell` along some edges, of which the first to walk is the last in the list.
    pub fn extend_path(&self, path: &mut Vec<CellPos>, mut cell: CellPos, mut edges: Vec<EdgeId>) {
        while let Some(edge) = edges.pop() {
            match self.0[edge.index()] {
                EdgePath::Halves([a, b]) if edge.is_reversed() => edges.extend([a.reversed(), b.reversed()]),
                EdgePath::Halves([a, b]) => edges.extend([b, a]),
                EdgePath::Lines(ref polyline) => {
                    for line in polyline.lines(edge.is_reversed()) {
                        cell = line.extend_path(path, cell);
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Polyline {
    count: u8,
    lines: [Line; MAX_LINES],
}

impl Polyline {
    /// Returns `None` if they do not fit.
    fn joined_with(mut self, lines: impl IntoIterator<Item = Line>) -> Option<Self> {
        for line in lines.into_iter().filter(|line| line.steps() > 0) {
            match self.lines[..self.count.into()].last_mut() {
                Some(last) if last.delta() == line.delta() => {
                    *last = Line::new(line.delta(), last.steps() + line.steps())
                }
                _ => {
                    *self.lines.get_mut(usize::from(self.count))? = line;
                    self.count += 1;
                }
            }
        }
        Some(self)
    }

    #[inline]
    fn lines(&self, is_reversed: bool) -> impl Iterator<Item = Line> {
        let lines = &self.lines[..self.count.into()];
        (0..lines.len()).map(move |n| if is_reversed { lines[lines.len() - 1 - n].reversed() } else { lines[n] })
    }
}

/// Some steps along a row, a column or a diagonal: twelve bits for their number, and two for each axis.
#[derive(Clone, Copy, Debug, Default)]
struct Line(u16);

impl Line {
    fn new((dx, dy): (i32, i32), steps: i32) -> Self {
        Self((steps << 4 | (dy + 1) << 2 | (dx + 1)) as u16)
    }

    fn between(from: CellPos, to: CellPos) -> Self {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        Self::new((dx.signum(), dy.signum()), dx.abs().max(dy.abs()))
    }

    fn steps(self) -> i32 {
        i32::from(self.0 >> 4)
    }

    fn delta(self) -> (i32, i32) {
        (i32::from(self.0 & 0b11) - 1, i32::from(self.0 >> 2 & 0b11) - 1)
    }

    fn reversed(self) -> Self {
        let (dx, dy) = self.delta();
        Self::new((-dx, -dy), self.steps())
    }

    /// Adds the cells after `from`, and returns the last.
    #[inline]
    fn extend_path(self, path: &mut Vec<CellPos>, from: CellPos) -> CellPos {
        let ((dx, dy), length) = (self.delta(), path.len() + self.steps() as usize);
        let mut cell = from;
        while path.len() < length {
            let cells: [_; CELLS_PER_WRITE] = std::array::from_fn(|_| {
                cell = cell.offset(dx, dy);
                cell
            });
            path.extend_from_slice(&cells);
        }
        path.truncate(length);
        from.offset(dx * self.steps(), dy * self.steps())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::MAX_SIDE, search::steps::extend_line};

    /// Joins the links through some bends into one shortcut, and walks that both ways.
    fn assert_walks_through(bends: &[CellPos]) {
        let mut paths = EdgePaths::default();
        let links: Vec<_> = bends.array_windows().map(|&[from, to]| paths.push_link(from, from, to)).collect();
        let whole = links[1..].iter().fold(links[0], |so_far, &link| {
            paths.push_shortcuts(vec![[link.reversed(), so_far.reversed()]]);
            EdgeId::new(paths.len() - 1).reversed()
        });

        let mut expected = vec![bends[0]];
        bends.array_windows().for_each(|&[from, to]| extend_line(&mut expected, from, to));
        for edge in [whole, whole.reversed()] {
            let mut path = vec![expected[0]];
            paths.extend_path(&mut path, expected[0], vec![edge]);
            assert_eq!(path, expected);
            expected.reverse();
        }
    }

    #[test]
    fn a_shortcut_gives_every_cell_however_often_it_bends() {
        for links in 1..3 * MAX_LINES as i32 {
            let zigzag: Vec<_> = (0..=links).map(|n| CellPos::new(n * 9, n % 2 * 9)).collect();
            assert_walks_through(&zigzag);
        }
    }

    #[test]
    fn a_line_can_cross_the_largest_board() {
        assert_walks_through(&[0, 5, MAX_SIDE as i32 - 1].map(|n| CellPos::new(n, n)));
    }
}
