//! The `.map` files of the Moving AI benchmarks.

use super::{
    fault::{Report, Spot},
    map::Map,
    tiles::BLOCK,
};
use crate::grid::{CellPos, Grid, Size};

pub(super) fn read(report: &mut Report) -> Option<Map> {
    const HEADER: &str = "a .map begins with the lines `type octile`, `height H`, `width W` and `map`";
    let mut lines = report.text.lines().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty());
    let (mut width, mut height) = (None, None);
    let mut last = loop {
        let Some((line, text)) = lines.next() else {
            return report.give_up(Spot::line(0), "the line `map` is missing", HEADER);
        };
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let side = match key.to_lowercase().as_str() {
            "map" if value.is_empty() => break line,
            "width" => &mut width,
            "height" => &mut height,
            _ => continue,
        };
        match value.trim().parse::<usize>() {
            Ok(cells) => *side = Some((cells, line)),
            Err(_) => return report.give_up(Spot::line(line), format!("the {key} is not a whole number"), HEADER),
        }
    };
    let (Some(width), Some(height)) = (width, height) else {
        return report.give_up(Spot::line(last), "the width or the height is missing above this line", HEADER);
    };
    let size = match Size::new(width.0, height.0) {
        Ok(size) => size,
        Err(error) => return report.give_up(Spot::line(width.max(height).1), error.to_string(), ""),
    };
    let mut map = Map::new(size);
    for y in 0..size.height() {
        let Some((line, text)) = lines.next() else {
            return report.give_up(
                Spot::line(last),
                format!("the map ends after {y} of its {} rows", height.0),
                "correct `height`, or add the rows",
            );
        };
        last = line;
        let length = text.chars().count();
        if length != width.0 {
            report.error(Spot::line(line), format!("this row has {length} cells, but the width is {}", width.0), "");
        }
        for (x, letter) in text.chars().take(width.0).enumerate() {
            match letter.to_ascii_uppercase() {
                '.' | 'G' | 'S' => {}
                '@' | 'O' | 'T' | 'W' => map.set(CellPos::new(x as i32, y), BLOCK),
                _ => {
                    report.error(
                        Spot::new(line, x),
                        format!("unknown tile {letter:?}"),
                        "use . G or S for floor, and @ O T or W for walls",
                    );
                    break;
                }
            }
        }
    }
    if let Some((line, _)) = lines.next() {
        report.error(
            Spot::line(line),
            format!("there are more rows than the height of {}", height.0),
            "correct `height`",
        );
    }
    Some(map)
}

/// Writes the blocks of a grid, which must have no thin walls.
pub(super) fn write(grid: &Grid) -> String {
    let size = grid.size();
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", size.height(), size.width());
    for y in 0..size.height() {
        text.extend((0..size.width()).map(|x| if grid.is_open(CellPos::new(x, y)) { '.' } else { '@' }).chain(['\n']));
    }
    text
}

/// One line of a scenario.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    /// From 0.
    pub line: usize,
    pub map: String,
    pub size: (i32, i32),
    pub from: CellPos,
    pub to: CellPos,
    pub length: f64,
}

pub(crate) fn read_scenario(report: &mut Report) -> Option<Vec<Query>> {
    const COLUMNS: &str = "a query is: bucket, map, width, height, start x, start y, goal x, goal y, length";
    let mut queries = Vec::new();
    for (line, text) in report.text.lines().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let query = |words: &[&str]| {
            // The map's name may hold spaces, so the numbers are counted from the end.
            let [_, map @ .., width, height, a, b, c, d, length] = words else { return None };
            let cell = |x: &str, y: &str| Some(CellPos::new(x.parse().ok()?, y.parse().ok()?));
            let (size, length) = (cell(width, height)?, length.parse().ok().filter(|length: &f64| length.is_finite())?);
            Some(Query { line, map: map.join(" "), size: (size.x, size.y), from: cell(a, b)?, to: cell(c, d)?, length })
        };
        match &text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            [] => {}
            [key, version] if key.eq_ignore_ascii_case("version") && version.parse() == Ok(1.0) => {}
            [key, version] if key.eq_ignore_ascii_case("version") => {
                return report.give_up(Spot::line(line), format!("this is version {version}, and only 1 is known"), "");
            }
            words => match query(words) {
                Some(query) => queries.push(query),
                None => return report.give_up(Spot::line(line), "this line is not a query", COLUMNS),
            },
        }
    }
    if queries.is_empty() { report.give_up(None, "the scenario has no queries", COLUMNS) } else { Some(queries) }
}
