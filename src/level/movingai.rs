//! The `.map` files of the Moving AI benchmarks.

use super::{
    fault::{Report, Span},
    map::Map,
    tiles::BLOCK,
};
use crate::grid::{CellPos, Grid, Size};

const HEADER_HELP: &str = "a .map begins with the lines `type octile`, `height H`, `width W` and `map`";

struct MapHeader {
    size: Size,
    /// The number of the line that says `map`.
    last_line: usize,
}

/// The width or the height, with the line that gives it.
#[derive(Clone, Copy)]
struct Dimension {
    cells: usize,
    line: usize,
}

pub(super) fn read(report: &mut Report) -> Option<Map> {
    let mut lines = report.text.lines().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty());
    let MapHeader { size, mut last_line } = read_header(&mut lines, report)?;

    let mut map = Map::new(size);
    for y in 0..size.height() {
        let Some((line, text)) = lines.next() else {
            let message = format!("the map ends after {y} of its {} rows", size.height());
            return report.give_up(Span::line(last_line), message, "correct `height`, or add the rows");
        };
        last_line = line;
        read_row(&mut map, y, line, text, report);
    }

    if let Some((line, _)) = lines.next() {
        let message = format!("there are more rows than the height of {}", size.height());
        report.error(Span::line(line), message, "correct `height`");
    }
    Some(map)
}

/// Takes numbered lines up to and including the one that says `map`.
fn read_header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>, report: &mut Report) -> Option<MapHeader> {
    let mut width: Option<Dimension> = None;
    let mut height: Option<Dimension> = None;
    let last_line = loop {
        let Some((line, text)) = lines.next() else {
            return report.give_up(Span::line(0), "the line `map` is missing", HEADER_HELP);
        };
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let dimension = match key.to_lowercase().as_str() {
            "map" if value.is_empty() => break line,
            "width" => &mut width,
            "height" => &mut height,
            _ => continue,
        };
        let Ok(cells) = value.trim().parse::<usize>() else {
            return report.give_up(Span::line(line), format!("the {key} is not a whole number"), HEADER_HELP);
        };
        *dimension = Some(Dimension { cells, line });
    };

    let (Some(width), Some(height)) = (width, height) else {
        let message = "the width or the height is missing above this line";
        return report.give_up(Span::line(last_line), message, HEADER_HELP);
    };
    match Size::new(width.cells, height.cells) {
        Ok(size) => Some(MapHeader { size, last_line }),
        Err(error) => {
            let larger = std::cmp::max_by_key(width, height, |dimension| (dimension.cells, dimension.line));
            report.give_up(Span::line(larger.line), error.to_string(), "")
        }
    }
}

fn read_row(map: &mut Map, y: i32, line: usize, text: &str, report: &mut Report) {
    let width = map.size().width() as usize;
    let length = text.chars().count();
    if length != width {
        report.error(Span::line(line), format!("this row has {length} cells, but the width is {width}"), "");
    }

    for (x, letter) in text.chars().take(width).enumerate() {
        match letter.to_ascii_uppercase() {
            '.' | 'G' | 'S' => {}
            '@' | 'O' | 'T' | 'W' => map.set(CellPos::new(x as i32, y), BLOCK),
            _ => {
                let help = "use . G or S for floor, and @ O T or W for walls";
                report.error(Span::new(line, x), format!("unknown tile {letter:?}"), help);
                break;
            }
        }
    }
}

/// Writes the blocks of a grid, which must have no thin walls.
pub(super) fn write(grid: &Grid) -> String {
    let size = grid.size();
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", size.height(), size.width());
    for y in 0..size.height() {
        let row = (0..size.width()).map(|x| if grid.is_open(CellPos::new(x, y)) { '.' } else { '@' });
        text.extend(row);
        text.push('\n');
    }
    text
}
