//! pyamaze's CSV: a row for each cell, saying which of its sides are open.

use std::fmt::Write;

use super::{
    cell_list::{self, CellRecord},
    fault::{Report, Span},
    map::Map,
};
use crate::grid::{CellPos, Dir, Grid, Size};

/// The columns after `cell`, as pyamaze orders them.
const SIDES: [(&str, Dir); 4] = [("E", Dir::Right), ("W", Dir::Left), ("N", Dir::Up), ("S", Dir::Down)];

struct CsvHeader {
    separator: u8,
    cell_column: usize,
    /// In the order of [`SIDES`].
    side_columns: [usize; 4],
}

struct RowError {
    message: String,
    help: &'static str,
}

/// A cell as pyamaze names it: the row and then the column, both from 1.
fn cell_name(pos: CellPos) -> String {
    format!("({}, {})", pos.y + 1, pos.x + 1)
}

/// A file whose header is damaged is still known by its cells, so that the header gets the blame.
pub(super) fn is_pyamaze(text: &str) -> bool {
    text.lines().any(|line| line.contains("\"(") || (line.contains(['c', 'C']) && parse_header(line).is_some()))
}

pub(super) fn read(report: &mut Report) -> Option<Map> {
    let rows = read_rows(report).filter(|_| !report.failed())?;
    let mut map = cell_list::to_map(rows, &cell_name, report)?;
    map.mark_corners();
    Some(map)
}

/// Tries each separator until one splits the line into all five column names.
fn parse_header(line: &str) -> Option<CsvHeader> {
    [b',', b';', b'\t', b'|'].into_iter().find_map(|separator| {
        let names: Vec<_> =
            line.splitn(64, char::from(separator)).map(|name| name.trim().trim_matches(['"', '\'']).trim()).collect();
        let column = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        Some(CsvHeader {
            separator,
            cell_column: column("cell")?,
            side_columns: [column("E")?, column("W")?, column("N")?, column("S")?],
        })
    })
}

fn read_rows(report: &mut Report) -> Option<Vec<CellRecord>> {
    let text = report.text;
    let found = text.lines().enumerate().find_map(|(number, line)| Some((number, parse_header(line)?)));
    let Some((header_line, header)) = found else {
        let help = "it names the columns cell, E, W, N and S";
        return report.give_up(Span::line(0), "no line is a pyamaze header", help);
    };

    let body_start: usize = text.split_inclusive('\n').take(header_line + 1).map(str::len).sum();
    let body = &text.as_bytes()[body_start..];
    let mut reader =
        csv::ReaderBuilder::new().delimiter(header.separator).has_headers(false).flexible(true).from_reader(body);

    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    while !report.is_full() && reader.read_record(&mut record).unwrap_or(false) {
        // A record's position is that of the blank lines before it, so those are added.
        let position = record.position()?;
        let blank_lines = body[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = header_line + position.line() as usize + blank_lines;

        if record.iter().all(|field| field.trim().is_empty()) {
            continue;
        }
        match read_row(&record, &header, line) {
            Ok(row) => rows.push(row),
            Err(RowError { message, help }) => report.error(Span::line(line), message, help),
        }
    }
    Some(rows)
}

fn read_row(record: &csv::StringRecord, header: &CsvHeader, line: usize) -> Result<CellRecord, RowError> {
    let field = |column: usize| record.get(column).unwrap_or_default().trim();
    let pos = parse_cell(field(header.cell_column))?;

    let mut open_sides = 0;
    for ((letter, side), column) in SIDES.into_iter().zip(header.side_columns) {
        let value = field(column);
        let Some(is_open) = parse_flag(value) else {
            let message = format!("{letter} of cell {} is \"{value:.30}\"", cell_name(pos));
            return Err(RowError { message, help: "write 1 for open or 0 for a wall" });
        };
        if is_open {
            open_sides |= side.bit();
        }
    }
    Ok(CellRecord { pos, open_sides, line })
}

/// The inverse of [`cell_name`].
fn parse_cell(text: &str) -> Result<CellPos, RowError> {
    let not_a_cell = || RowError {
        message: format!("\"{text:.30}\" is not a cell"),
        help: "write the row and column from 1, in quotes: \"(2, 1)\"",
    };
    let positive = |number: &str| number.trim().parse::<usize>().ok().filter(|&number| number > 0);

    let (row, column) = text.trim_matches(['(', ')', '"']).split_once([',', ';']).ok_or_else(not_a_cell)?;
    let (Some(row), Some(column)) = (positive(row), positive(column)) else { return Err(not_a_cell()) };

    // The cell is in range if a board can end at it.
    let size = Size::new(column, row).map_err(|error| RowError { message: error.to_string(), help: "" })?;
    Ok(size.bottom_right())
}

/// Reads 1 or 0, also in the forms that spreadsheets save, such as `TRUE` and `1,0`.
fn parse_flag(text: &str) -> Option<bool> {
    match text.to_lowercase().replace(',', ".").as_str() {
        "true" => Some(true),
        "false" => Some(false),
        number if number.parse::<f64>() == Ok(1.0) => Some(true),
        number if number.parse::<f64>() == Ok(0.0) => Some(false),
        _ => None,
    }
}

/// Writes column by column with no final line end, because pyamaze takes the size from the last line.
pub(crate) fn write(grid: &Grid) -> String {
    let mut text = String::from("  cell  ,E,W,N,S");
    for x in 0..grid.size().width() {
        for pos in (0..grid.size().height()).map(|y| CellPos::new(x, y)) {
            let [e, w, n, s] = SIDES.map(|(_, side)| u8::from(grid.can_step(pos, side)));
            let _ = write!(text, "\r\n\"{}\",{e},{w},{n},{s}", cell_name(pos));
        }
    }
    text
}
