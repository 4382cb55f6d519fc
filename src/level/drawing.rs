//! Maps as text, in two styles: a character for each cell, or posts with thin walls between.

use super::{
    fault::{Report, Spot},
    map::Map,
    tiles::{AGENT, FLOOR, Legend, TREASURE},
};
use crate::grid::{CellPos, Dir, Edge, MAX_SIDE, Size};

const POSTS: [char; 3] = ['+', 'o', 'O'];
/// Columns from one post to the next: in a new drawing, and the most that are kept from a typed one.
const PITCH: (usize, usize) = (4, 8);

/// How a drawing was typed, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// The post, in a drawing with thin walls.
    pub post: Option<char>,
    pub pitch: usize,
    pub floor: char,
    pub agent: char,
    pub treasure: char,
}

impl Default for Style {
    fn default() -> Self {
        Self { post: None, pitch: PITCH.0, floor: FLOOR, agent: AGENT, treasure: TREASURE }
    }
}

/// A map that was read from text, and can say where its cells were.
pub(crate) struct Drawing {
    pub map: Map,
    pub style: Style,
    lines: Vec<usize>,
    start: Spot,
    first_column: usize,
    pitch: usize,
}

impl Drawing {
    pub fn spot(&self, pos: CellPos) -> Spot {
        self.start.within(self.lines[pos.y as usize], self.first_column + pos.x as usize * self.pitch)
    }
}

/// A line of the drawing and its number in the file.
type Line<'a> = (usize, &'a str);

/// Reads `text`, which begins at `start` in the report's file.
pub(crate) fn read(text: &str, start: Spot, legend: &Legend, report: &mut Report) -> Option<Drawing> {
    let blank = |line: &Line| line.1.trim().is_empty();
    let too_many = 4 * MAX_SIDE as usize + 8;
    let mut lines: Vec<Line> =
        (start.line..).zip(text.lines()).skip_while(|line| line.1.is_empty()).take(too_many).collect();
    if lines.len() == too_many {
        let message = format!("the drawing has too many lines: a board has at most {MAX_SIDE} rows");
        return report.give_up(Spot::line(lines[too_many - 1].0), message, "");
    }
    if lines.iter().all(blank) {
        return report.give_up(start, "the map is empty", "draw one, such as A..$");
    }
    // Spaces are floor, so a last row of them counts when it is as wide as the row above.
    while let [.., above, last] = lines[..]
        && blank(&last)
        && (last.1.is_empty() || last.1.len() != above.1.len())
    {
        lines.pop();
    }
    let mut reader = Reader { legend, report, start, style: Style::default(), unknown: Vec::new() };
    let posts =
        |line: &Line| is_post_line(line.1) && (line.1.contains("--") || legend.canonical(first_mark(line.1)).is_none());
    match lines.iter().position(posts) {
        Some(top) => reader.thin(&lines, top),
        None => reader.blocks(&lines),
    }
}

fn first_mark(line: &str) -> char {
    line.trim_start().chars().next().unwrap_or(' ')
}

fn is_post_line(line: &str) -> bool {
    POSTS.contains(&first_mark(line))
        && line.matches(POSTS).nth(1).is_some()
        && line.chars().all(|letter| POSTS.contains(&letter) || letter == '-' || letter.is_whitespace())
}

struct Reader<'r, 'a> {
    legend: &'r Legend,
    start: Spot,
    report: &'r mut Report<'a>,
    style: Style,
    /// Each unknown character is reported once.
    unknown: Vec<char>,
}

impl Reader<'_, '_> {
    fn blank_map(&mut self, width: usize, height: usize, line: usize) -> Option<Map> {
        match Size::new(width, height) {
            Ok(size) => Some(Map::new(size)),
            Err(error) => self.report.give_up(Spot::line(line), error.to_string(), ""),
        }
    }

    fn symbol(&mut self, typed: char, spot: Spot) -> char {
        let Some(symbol) = self.legend.canonical(typed) else {
            if !self.report.is_full() && !self.unknown.contains(&typed) {
                self.unknown.push(typed);
                let help = match typed {
                    '\t' => "use spaces or dots for floor, not tabs".into(),
                    '-' | '|' => "a thin-walled drawing starts with a line of posts, such as +---+---+".into(),
                    _ => format!(
                        "use # . ~ P A $, or define it under [tiles.{:?}]; a drawing cannot have a title",
                        typed.to_string()
                    ),
                };
                self.report.error(spot, format!("unknown tile {typed:?}"), &help);
            }
            return FLOOR;
        };
        match symbol {
            FLOOR => self.style.floor = typed,
            AGENT => self.style.agent = typed,
            TREASURE => self.style.treasure = typed,
            _ => {}
        }
        symbol
    }

    fn blocks(&mut self, lines: &[Line]) -> Option<Drawing> {
        // Spaces before a wall that runs down the whole left side are indentation, not floor.
        let margin = |text: &str| text.find(|letter| letter != ' ').filter(|&at| text[at..].starts_with('#'));
        let indent =
            margin(lines[0].1).filter(|&first| lines.iter().all(|line| margin(line.1) == Some(first))).unwrap_or(0);
        let lines: Vec<Line> = lines.iter().map(|&(line, text)| (line, &text[indent..])).collect();
        // Spaces after the widest row are an editor's doing, unless every row has them.
        let drawn = lines.iter().map(|(line, text)| (text.trim_end().chars().count(), *line)).max()?;
        let padded = lines.iter().map(|(_, text)| text.chars().count()).min()?;
        let walled = lines.iter().all(|(_, text)| text.trim_end().ends_with('#'));
        let width = if walled { drawn.0 } else { drawn.0.max(padded) };
        let mut map = self.blank_map(width, lines.len(), drawn.1)?;
        for (y, &(line, text)) in lines.iter().enumerate() {
            let mut length = 0;
            for (x, typed) in text.chars().take(width).enumerate() {
                map.set(CellPos::new(x as i32, y as i32), self.symbol(typed, self.start.within(line, indent + x)));
                length += 1;
            }
            if length < width {
                let message = format!("short row: it has {length} of {width} cells, and the rest become floor");
                self.report.warn(
                    self.start.within(line, indent + length),
                    message,
                    if length == 0 { "remove the blank line if it is not a row" } else { "" },
                );
            }
        }
        let lines = lines.iter().map(|line| line.0).collect();
        Some(Drawing { map, style: self.style, lines, start: self.start, first_column: indent, pitch: 1 })
    }

    fn thin(&mut self, lines: &[Line], top: usize) -> Option<Drawing> {
        let first = lines[top].1;
        let mut post_columns =
            first.chars().enumerate().filter(|(_, letter)| POSTS.contains(letter)).map(|(column, _)| column);
        let indent = post_columns.next()?;
        let pitch = (post_columns.next()? - indent).max(2);
        let is_posts = |line: &Line| {
            line.1.chars().nth(indent).is_some_and(|letter| POSTS.contains(&letter))
                && (line.1.contains('-') || is_post_line(line.1))
        };
        let bottom = lines.iter().rposition(is_posts)?;
        for &(line, text) in lines[..top].iter().chain(&lines[bottom + 1..]).filter(|line| !line.1.trim().is_empty()) {
            if first_mark(text) == '|' {
                self.report.error(
                    Spot::line(line),
                    "this row lacks a line of posts on its outer side",
                    "add one, such as +---+---+",
                );
            } else {
                self.report.warn(Spot::line(line), "this line is outside the drawing, and is ignored", "");
            }
        }
        // Each row of cells, with the line of posts below it.
        let mut rows: Vec<[Line; 2]> = Vec::new();
        let mut cells: Option<Line> = None;
        for (above, line) in lines[top..].iter().zip(&lines[top + 1..=bottom]) {
            if is_posts(line) {
                if cells.is_none() && is_posts(above) {
                    self.report.error(
                        Spot::line(line.0),
                        "two lines of posts follow each other",
                        "put a row of cells between them",
                    );
                }
                rows.push([cells.take().unwrap_or((above.0, "")), *line]);
            } else if !line.1.trim().is_empty() && cells.replace(*line).is_some() {
                self.report.error(
                    Spot::line(line.0),
                    "two rows of cells follow each other",
                    "put a line of posts between them",
                );
            }
        }
        let (length, line) =
            lines[top..=bottom].iter().map(|(line, text)| (text.trim_end().chars().count(), *line)).max()?;
        let mut map = self.blank_map((length - indent - 1).div_ceil(pitch), rows.len(), line)?;
        for (y, [cells, posts]) in rows.iter().enumerate() {
            for (is_cells, (line, text)) in [(true, cells), (false, posts)] {
                for (offset, letter) in
                    text.chars().skip(indent).enumerate().filter(|(_, letter)| !matches!(letter, ' ' | '\u{a0}'))
                {
                    let (pos, spot) =
                        (CellPos::new((offset / pitch) as i32, y as i32), Spot::new(*line, indent + offset));
                    match (is_cells, offset % pitch == 0, letter) {
                        (true, true, '|') => map.set_wall(Edge::new(pos, Dir::Left), true),
                        (false, false, '-') => map.set_wall(Edge::new(pos, Dir::Down), true),
                        (false, true, '+' | 'o' | 'O' | '-' | '|') => {}
                        (true, false, _) if letter != '|' => match self.symbol(letter, spot) {
                            FLOOR => {}
                            symbol => map.set(pos, symbol),
                        },
                        (.., '\t') if text.trim_end().chars().count() <= indent + offset => {}
                        _ => {
                            let help =
                                format!("posts and | go every {pitch} columns, with - or a cell's mark between them");
                            self.report.error(spot, format!("{letter:?} is out of place"), &help);
                            break;
                        }
                    }
                }
            }
        }
        let style = Style { post: Some(first_mark(first)), pitch: pitch.min(PITCH.1), floor: FLOOR, ..self.style };
        Some(Drawing {
            map,
            style,
            lines: rows.iter().map(|row| row[0].0).collect(),
            start: self.start,
            first_column: indent + pitch / 2,
            pitch,
        })
    }
}

/// Draws a map, with posts if it has thin walls or the style asks for them.
pub(crate) fn write(map: &Map, style: Style) -> String {
    let size = map.size();
    let spell = |pos| match map.get(pos) {
        AGENT => style.agent,
        TREASURE => style.treasure,
        symbol => symbol,
    };
    let row = |y| (0..size.width()).map(move |x| CellPos::new(x, y));
    let mut text = String::new();
    let Some(post) = style.post.or(map.has_walls().then_some('+')) else {
        // Spaces are safe as floor only where no row can end in them.
        let walled = (0..size.height()).all(|y| map.get(CellPos::new(size.width() - 1, y)) == '#');
        let floor = if walled { style.floor } else { FLOOR };
        for y in 0..size.height() {
            text.extend(row(y).map(spell).map(|symbol| if symbol == FLOOR { floor } else { symbol }).chain(['\n']));
        }
        return text;
    };
    text.reserve((size.width() as usize * style.pitch + 2) * (size.height() as usize * 2 + 1));
    let closed = |pos, side| {
        let edge = Edge::new(pos, side);
        map.wall(edge) || !size.contains_edge(edge)
    };
    for y in 0..=size.height() {
        for pos in row(y) {
            text.push(post);
            text.extend(std::iter::repeat_n(if closed(pos, Dir::Up) { '-' } else { ' ' }, style.pitch - 1));
        }
        text.extend([post, '\n']);
        if y < size.height() {
            for pos in row(y) {
                let mark = Some(spell(pos)).filter(|&mark| mark != FLOOR).unwrap_or(' ');
                text.push(if closed(pos, Dir::Left) { '|' } else { ' ' });
                text.extend((1..style.pitch).map(|column| if column == style.pitch / 2 { mark } else { ' ' }));
            }
            text.push_str("|\n");
        }
    }
    text
}
