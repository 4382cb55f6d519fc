//! Mazes that are listed cell by cell, each with its open sides, as pyamaze and the mms simulator save them.

use super::{
    fault::{Report, Span},
    map::Map,
};
use crate::grid::{CellPos, Dir, Size};

/// People open the outer wall on purpose for a way in and a way out, but not more often.
const MAX_ENTRANCES: usize = 2;

/// One line of the file.
pub(super) struct CellRecord {
    pub pos: CellPos,
    /// The direction bits of the sides with no wall.
    pub open_sides: u8,
    pub line: usize,
}

impl CellRecord {
    fn is_open(&self, side: Dir) -> bool {
        self.open_sides & side.bit() != 0
    }
}

/// `name` gives a cell as the file names it.
pub(super) fn to_map(mut rows: Vec<CellRecord>, name: &dyn Fn(CellPos) -> String, report: &mut Report) -> Option<Map> {
    let Some(corner) = rows.iter().map(|row| row.pos).reduce(|a, b| CellPos::new(a.x.max(b.x), a.y.max(b.y))) else {
        return report.give_up(Span::line(0), "the file lists no cells", "");
    };
    let size = Size::new(corner.x as usize + 1, corner.y as usize + 1).ok()?;

    rows.sort_by_key(|row| row.pos.reading_order());
    report_conflicting_rows(&rows, name, report);
    rows.dedup_by_key(|row| row.pos);

    let missing = size.cells().enumerate().find(|&(index, pos)| rows.get(index).is_none_or(|row| row.pos != pos));
    if let Some((_, missing)) = missing {
        // The error points at the farthest cell, because a typo there makes the maze too large.
        let farthest = rows.iter().max_by_key(|row| row.pos.x.max(row.pos.y))?;
        let message = format!("cell {} has no row, in a maze that reaches {}", name(missing), name(corner));
        return report.give_up(Span::line(farthest.line), message, "give every cell a row");
    }

    report_open_border(size, &rows, name, report);
    Some(build_map(size, &rows, name, report))
}

/// Reports each cell that is listed twice with different walls. `rows` must be sorted by cell.
fn report_conflicting_rows(rows: &[CellRecord], name: &dyn Fn(CellPos) -> String, report: &mut Report) {
    for (earlier, later) in rows.iter().zip(rows.iter().skip(1)) {
        if earlier.pos == later.pos && earlier.open_sides != later.open_sides {
            let message = format!("cell {} is also on line {}, with other walls", name(later.pos), earlier.line + 1);
            report.error(Span::line(later.line), message, "remove one of the two");
        }
    }
}

/// A file that has lost its last lines lists a smaller maze, with sides that open onto nothing.
fn report_open_border(size: Size, rows: &[CellRecord], name: &dyn Fn(CellPos) -> String, report: &mut Report) {
    for side in Dir::ALL {
        let open: Vec<_> = rows.iter().filter(|row| row.is_open(side) && !size.contains(row.pos.step(side))).collect();
        let Some(first) = open.first() else { continue };
        let others =
            if open.len() > 1 { format!(", as are {} more on that side", open.len() - 1) } else { String::new() };
        let message = format!("cell {} is open onto nothing, at the edge of a maze of {size}{others}", name(first.pos));
        if open.len() > MAX_ENTRANCES {
            report.error(
                Span::line(first.line),
                message,
                "the file may be cut short; add the missing cells, or close those sides",
            );
        } else {
            report.warn(Span::line(first.line), message, "that is read as a wall; if cells are missing, add them");
        }
    }
}

/// `rows` must hold every cell once, in reading order.
fn build_map(size: Size, rows: &[CellRecord], name: &dyn Fn(CellPos) -> String, report: &mut Report) -> Map {
    let mut map = Map::new(size);
    for edge in size.edges() {
        let [first, second] = edge.cells().map(|pos| &rows[size.index(pos)]);
        let is_open = first.is_open(edge.side());
        if is_open != second.is_open(edge.side().opposite()) {
            let (open, closed) = if is_open { (first, second) } else { (second, first) };
            let (here, there) = (name(open.pos), name(closed.pos));
            let message = format!("the wall between {here} and {there} is open from {here} only");
            let help = format!("make this line and line {} agree", closed.line + 1);
            report.error(Span::line(open.line), message, &help);
        }
        map.set_wall(edge, !is_open);
    }
    map
}
