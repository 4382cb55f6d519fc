//! The mazes of the mms micromouse simulator. They start at the bottom left, and end in the centre.

use super::{
    cell_list::{self, CellRecord},
    fault::{Report, Span},
    map::Map,
    tiles::{AGENT, TREASURE},
};
use crate::grid::{CellPos, Dir, Edge, MAX_SIDE, Size};

/// The columns of a `.num` line after its X and Y.
const SIDES: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];
/// The columns from one post to the next in a `.map`.
const PITCH: usize = 4;

/// A line `X Y N E S W` for each cell, with 1 for a wall and Y counted from the bottom.
pub(super) fn read_numbers(report: &mut Report) -> Option<Map> {
    let mut rows = Vec::new();
    for (line, text) in report.text.lines().enumerate() {
        let words = || text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        let is_title = rows.is_empty() && words().next().is_some_and(|word| word.parse::<i64>().is_err());
        if is_title || words().next().is_none() {
            continue;
        }
        let numbers: Option<Vec<u32>> = words().take(7).map(|word| word.parse().ok()).collect();
        let Some(&[x @ 0..MAX_SIDE, y @ 0..MAX_SIDE, ref walls @ ..]) = numbers.as_deref() else {
            return report_bad_line(line, report);
        };
        if walls.len() != SIDES.len() || walls.iter().any(|&wall| wall > 1) {
            return report_bad_line(line, report);
        }
        let open_sides = SIDES.iter().zip(walls).filter(|(_, wall)| **wall == 0).map(|(side, _)| side.bit()).sum();
        rows.push(CellRecord { pos: CellPos::new(x as i32, y as i32), open_sides, line });
    }

    let top = rows.iter().map(|row| row.pos.y).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.pos.y = top - row.pos.y);
    cell_list::to_map(rows, &|pos| format!("{} {}", pos.x, top - pos.y), report).map(with_ends)
}

fn report_bad_line(line: usize, report: &mut Report) -> Option<Map> {
    let help = format!("write `X Y N E S W`: the cell from 0 to {}, and for each side 1 for a wall or 0", MAX_SIDE - 1);
    report.give_up(Span::line(line), "this line is not a cell", &help)
}

/// Moving AI's files also end in `.map`, but have a header.
pub(super) fn is_drawing(text: &str) -> bool {
    let is_header = |line: &str| {
        let word = line.split_whitespace().next().unwrap_or_default().to_lowercase();
        ["type", "height", "width"].contains(&word.as_str()) || line.trim().eq_ignore_ascii_case("map")
    };
    !text.trim().is_empty() && !text.lines().take(20).any(is_header)
}

/// Posts every fourth column and second line, where any character but a space is a wall.
pub(super) fn read_drawing(report: &mut Report) -> Option<Map> {
    const HELP: &str =
        "an mms maze has posts every fourth column and second line; a Moving AI map starts with `type octile`";

    let numbered = report.text.lines().map(str::trim_end).enumerate().filter(|(_, text)| !text.is_empty());
    let mut lines: Vec<_> = numbered.take(2 * MAX_SIDE as usize + 20).collect();
    let length = lines.last()?.1.chars().count();
    let is_title = |text: &str| text.contains(' ') || text.chars().count() != length;
    lines.drain(..lines.iter().take_while(|(_, text)| is_title(text)).count().min(lines.len() - 1));

    let uneven = lines.iter().find(|(_, text)| text.chars().count() != length);
    if uneven.is_some() || length % PITCH != 1 || length == 1 || lines.len() % 2 == 0 || lines.len() == 1 {
        let (line, _) = uneven.or(lines.last())?;
        return report.give_up(Span::line(*line), "this line does not fit a maze with a wall all round", HELP);
    }
    let size = match Size::new(length / PITCH, lines.len() / 2) {
        Ok(size) => size,
        Err(error) => return report.give_up(Span::line(lines[0].0), error.to_string(), ""),
    };

    let mut map = Map::new(size);
    for (index, (_, text)) in lines.iter().enumerate() {
        let (side, first_column) = if index % 2 == 0 { (Dir::Up, PITCH / 2) } else { (Dir::Left, 0) };
        for (x, character) in text.chars().skip(first_column).step_by(PITCH).enumerate() {
            map.set_wall(Edge::new(CellPos::new(x as i32, index as i32 / 2), side), !character.is_whitespace());
        }
    }
    Some(with_ends(map))
}

fn with_ends(mut map: Map) -> Map {
    let (width, height) = (map.size().width(), map.size().height());
    for y in [(height - 1) / 2, height / 2] {
        for x in [(width - 1) / 2, width / 2] {
            map.set(CellPos::new(x, y), TREASURE);
        }
    }
    map.set(CellPos::new(0, height - 1), AGENT);
    map
}
