//! pyamaze's CSV: a row for each cell, saying which of its sides are open.

use std::fmt::Write;

use super::{
    fault::{Report, Spot},
    map::Map,
};
use crate::grid::{CellPos, Dir, Grid, Size};

/// The columns after `cell`, as pyamaze orders them.
const SIDES: [(&str, Dir); 4] = [("E", Dir::Right), ("W", Dir::Left), ("N", Dir::Up), ("S", Dir::Down)];

struct Row {
    pos: CellPos,
    open: u8,
    line: usize,
}

/// A cell as pyamaze names it.
fn name(pos: CellPos) -> String {
    format!("({}, {})", pos.y + 1, pos.x + 1)
}

pub(super) fn read(report: &mut Report) -> Option<Map> {
    let mut rows = read_rows(report).filter(|_| !report.failed())?;
    let Some(corner) = rows.iter().map(|row| row.pos).reduce(|a, b| CellPos::new(a.x.max(b.x), a.y.max(b.y))) else {
        return report.give_up(Spot::line(0), "there are no cells below the header", "");
    };
    let size = Size::new(corner.x as usize + 1, corner.y as usize + 1).ok()?;
    rows.sort_by_key(|row| row.pos.reading_order());
    for twins in rows.windows(2).filter(|pair| pair[0].pos == pair[1].pos && pair[0].open != pair[1].open) {
        let message = format!("cell {} is also on line {}, with other walls", name(twins[1].pos), twins[0].line + 1);
        report.error(Spot::line(twins[1].line), message, "remove one of the two");
    }
    rows.dedup_by_key(|row| row.pos);
    if let Some((_, gap)) =
        size.cells().enumerate().find(|&(index, pos)| rows.get(index).is_none_or(|row| row.pos != pos))
    {
        let last = rows.iter().max_by_key(|row| row.pos.x.max(row.pos.y))?;
        let message = format!("cell {} has no row, in a maze that reaches {}", name(gap), name(corner));
        return report.give_up(Spot::line(last.line), message, "give every cell a row");
    }
    let mut map = Map::new(size);
    for edge in size.edges() {
        let [a, b] = edge.cells().map(|pos| &rows[size.index(pos)]);
        let open = [a.open & edge.side().bit() != 0, b.open & edge.side().opposite().bit() != 0];
        if open[0] != open[1] {
            let (opened, closed) = if open[0] { (a, b) } else { (b, a) };
            let (here, there) = (name(opened.pos), name(closed.pos));
            let message = format!("the wall between {here} and {there} is open from {here} only");
            report.error(
                Spot::line(opened.line),
                message,
                &format!("make this line and line {} agree", closed.line + 1),
            );
        }
        map.set_wall(edge, !open[0]);
    }
    map.mark_corners();
    Some(map)
}

/// The header's separator, and the columns of `cell` and the four sides.
fn header(line: &str) -> Option<(u8, [usize; 5])> {
    [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
        let names: Vec<_> =
            line.splitn(64, char::from(separator)).map(|name| name.trim().trim_matches(['"', '\'']).trim()).collect();
        let column = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        Some((separator, [column("cell")?, column("E")?, column("W")?, column("N")?, column("S")?]))
    })
}

fn read_rows(report: &mut Report) -> Option<Vec<Row>> {
    let text = report.text;
    let Some((top, (separator, columns))) =
        text.lines().enumerate().find_map(|(number, line)| Some((number, header(line)?)))
    else {
        return report.give_up(
            Spot::line(0),
            "no line is a pyamaze header",
            "it names the columns cell, E, W, N and S",
        );
    };
    let start: usize = text.split_inclusive('\n').take(top + 1).map(str::len).sum();
    let body = &text.as_bytes()[start..];
    let mut reader = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(body);
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    while !report.is_full() && reader.read_record(&mut record).unwrap_or(false) {
        // The reader counts a record from the blank lines before it.
        let place = record.position()?;
        let line = top
            + place.line() as usize
            + body[place.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        if record.iter().all(|field| field.trim().is_empty()) {
            continue;
        }
        match read_row(&record, columns) {
            Ok((pos, open)) => rows.push(Row { pos, open, line }),
            Err((message, help)) => report.error(Spot::line(line), message, help),
        }
    }
    Some(rows)
}

fn read_row(record: &csv::StringRecord, columns: [usize; 5]) -> Result<(CellPos, u8), (String, &'static str)> {
    let field = |column: usize| record.get(columns[column]).unwrap_or_default().trim();
    let numbers = field(0).trim_matches(['(', ')', '"']).split_once([',', ';']);
    let (row, column) = numbers
        .and_then(|(row, column)| Some((row.trim().parse().ok()?, column.trim().parse().ok()?)))
        .filter(|&(row, column)| row > 0 && column > 0)
        .ok_or_else(|| {
            (format!("\"{:.30}\" is not a cell", field(0)), "write the row and column from 1, in quotes: \"(2, 1)\"")
        })?;
    let pos = Size::new(column, row).map_err(|error| (error.to_string(), ""))?.bottom_right();
    let mut open = 0;
    for (index, (letter, side)) in SIDES.into_iter().enumerate() {
        let value = field(index + 1);
        match value.to_lowercase().replace(',', ".").as_str() {
            "true" => open |= side.bit(),
            "false" => {}
            number if number.parse() == Ok(1.0) => open |= side.bit(),
            number if number.parse() == Ok(0.0) => {}
            _ => {
                return Err((
                    format!("{letter} of cell {} is \"{value:.30}\"", name(pos)),
                    "write 1 for open or 0 for a wall",
                ));
            }
        }
    }
    Ok((pos, open))
}

/// Column by column with no final line end, because pyamaze takes the size from the last line.
pub(super) fn write(grid: &Grid) -> String {
    let mut text = String::from("  cell  ,E,W,N,S");
    for x in 0..grid.size().width() {
        for pos in (0..grid.size().height()).map(|y| CellPos::new(x, y)) {
            let [e, w, n, s] = SIDES.map(|(_, side)| u8::from(grid.can_step(pos, side)));
            let _ = write!(text, "\r\n\"{}\",{e},{w},{n},{s}", name(pos));
        }
    }
    text
}
