//! The `.map` files of the Moving AI benchmarks.

use super::{
    fault::{Report, Span},
    map::Map,
    tiles::BLOCK,
};
use crate::grid::{CellPos, Grid, Size};

const HEADER_HELP: &str = "a .map begins with the lines `type octile`, `height H`, `width W` and `map`";
const QUERY_HELP: &str = "a query is: bucket, map, width, height, start x, start y, goal x, goal y, length";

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

/// One line of a scenario.
#[derive(Clone, Debug)]
pub(crate) struct ScenarioQuery {
    /// Counted from 0.
    pub line: usize,
    pub map: String,
    pub map_width: i32,
    pub map_height: i32,
    pub from: CellPos,
    pub to: CellPos,
    /// The published length of the shortest path.
    pub length: f64,
}

impl ScenarioQuery {
    fn parse(line: usize, words: &[&str]) -> Option<Self> {
        // The map's name may hold spaces, so the numbers are counted from the end.
        let [_bucket, map @ .., width, height, start_x, start_y, goal_x, goal_y, length] = words else { return None };
        Some(Self {
            line,
            map: map.join(" "),
            map_width: width.parse().ok()?,
            map_height: height.parse().ok()?,
            from: CellPos::new(start_x.parse().ok()?, start_y.parse().ok()?),
            to: CellPos::new(goal_x.parse().ok()?, goal_y.parse().ok()?),
            length: length.parse::<f64>().ok().filter(|length| length.is_finite())?,
        })
    }
}

pub(crate) fn read_scenario(report: &mut Report) -> Option<Vec<ScenarioQuery>> {
    let mut queries = Vec::new();
    for (line, text) in report.text.lines().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let words: Vec<&str> = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
        match words.as_slice() {
            [] => {}
            [key, version] if key.eq_ignore_ascii_case("version") => {
                if version.parse::<f64>() != Ok(1.0) {
                    let message = format!("this is version {version}, and only 1 is known");
                    return report.give_up(Span::line(line), message, "");
                }
            }
            _ => match ScenarioQuery::parse(line, &words) {
                Some(query) => queries.push(query),
                None => return report.give_up(Span::line(line), "this line is not a query", QUERY_HELP),
            },
        }
    }

    if queries.is_empty() {
        return report.give_up(None, "the scenario has no queries", QUERY_HELP);
    }
    Some(queries)
}
