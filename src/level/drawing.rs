//! Maps as text, in two styles: a character for each cell, or posts with thin walls between.

use super::{
    fault::{Report, Span},
    map::Map,
    tiles::{AGENT, FLOOR, Legend, TREASURE},
};
use crate::grid::{CellPos, Dir, Edge, MAX_SIDE, Size};

const POSTS: [char; 3] = ['+', 'o', 'O'];
/// The columns from one post to the next in a new drawing.
const DEFAULT_PITCH: usize = 4;
/// A drawing that was typed with a wider pitch is written back with this one.
const MAX_PITCH: usize = 8;

/// How a drawing was typed, so that it can be written back the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrawingStyle {
    /// The post, in a drawing with thin walls.
    pub post: Option<char>,
    pub pitch: usize,
    pub floor: char,
    pub agent: char,
    pub treasure: char,
}

impl Default for DrawingStyle {
    fn default() -> Self {
        Self { post: None, pitch: DEFAULT_PITCH, floor: FLOOR, agent: AGENT, treasure: TREASURE }
    }
}

/// A map that was read from text, with the position of each cell in that text.
pub(crate) struct Drawing {
    pub map: Map,
    pub style: DrawingStyle,
    /// The line number of each row of cells.
    row_lines: Vec<usize>,
    start: Span,
    first_column: usize,
    pitch: usize,
}

impl Drawing {
    pub fn span(&self, pos: CellPos) -> Span {
        let column = self.first_column + pos.x as usize * self.pitch;
        self.start.within(self.row_lines[pos.y as usize], column)
    }
}

/// A line of the drawing and its number in the file.
#[derive(Clone, Copy)]
struct SourceLine<'a> {
    number: usize,
    text: &'a str,
}

impl SourceLine<'_> {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The length in characters, without trailing whitespace.
    fn trimmed_length(&self) -> usize {
        self.text.trim_end().chars().count()
    }
}

/// Where the posts of a thin-walled drawing are.
#[derive(Clone, Copy)]
struct PostColumns {
    /// The column of the first post.
    indent: usize,
    /// The columns from one post to the next.
    pitch: usize,
}

impl PostColumns {
    fn of_line(text: &str) -> Option<Self> {
        let mut columns =
            text.chars().enumerate().filter(|(_, letter)| POSTS.contains(letter)).map(|(column, _)| column);
        let indent = columns.next()?;
        let pitch = (columns.next()? - indent).max(2);
        Some(Self { indent, pitch })
    }

    /// Accepts more than [`is_post_line`], so that a stray character in a line of posts is reported as one.
    fn matches_line(self, line: &SourceLine) -> bool {
        let starts_with_post = line.text.chars().nth(self.indent).is_some_and(|letter| POSTS.contains(&letter));
        starts_with_post && (line.text.contains('-') || is_post_line(line.text))
    }
}

/// A row of cells in a thin-walled drawing, with the line of posts below it.
struct ThinRow<'a> {
    cells: SourceLine<'a>,
    posts: SourceLine<'a>,
}

/// Reads `text`, which begins at `start` in the report's file.
pub(crate) fn read(text: &str, start: Span, legend: &Legend, report: &mut Report) -> Option<Drawing> {
    let line_limit = 4 * MAX_SIDE as usize + 8;
    let mut lines: Vec<SourceLine> = (start.line..)
        .zip(text.lines())
        .map(|(number, text)| SourceLine { number, text })
        .skip_while(|line| line.text.is_empty())
        .take(line_limit)
        .collect();
    if lines.len() == line_limit {
        let message = format!("the drawing has too many lines: a board has at most {MAX_SIDE} rows");
        return report.give_up(Span::line(lines[line_limit - 1].number), message, "");
    }
    if lines.iter().all(|line| line.is_blank()) {
        return report.give_up(start, "the map is empty", "draw one, such as A..$");
    }

    // Spaces are floor, so a last row of them counts when it is as wide as the row above.
    while let [.., above, last] = lines[..]
        && last.is_blank()
        && (last.text.is_empty() || last.text.len() != above.text.len())
    {
        lines.pop();
    }

    // A level can define a post character as a tile. Then only dashes show that the walls are thin.
    let first_post_line = lines.iter().position(|line| {
        is_post_line(line.text) && (line.text.contains("--") || legend.canonical(first_mark(line.text)).is_none())
    });
    let mut reader = DrawingReader { legend, report, start, style: DrawingStyle::default(), unknown: Vec::new() };
    match first_post_line {
        Some(top) => reader.read_thin_walls(&lines, top),
        None => reader.read_blocks(&lines),
    }
}

/// The first character that is not whitespace.
fn first_mark(line: &str) -> char {
    line.trim_start().chars().next().unwrap_or(' ')
}

/// The spaces before a wall that runs down the whole left side. They are indentation, not floor.
fn block_indent(lines: &[SourceLine]) -> usize {
    let wall_column = |text: &str| text.find(|letter| letter != ' ').filter(|&at| text[at..].starts_with('#'));
    match wall_column(lines[0].text) {
        Some(column) if lines.iter().all(|line| wall_column(line.text) == Some(column)) => column,
        _ => 0,
    }
}

fn is_post_line(line: &str) -> bool {
    POSTS.contains(&first_mark(line))
        && line.matches(POSTS).nth(1).is_some()
        && line.chars().all(|letter| POSTS.contains(&letter) || letter == '-' || letter.is_whitespace())
}

struct DrawingReader<'r, 'a> {
    legend: &'r Legend,
    start: Span,
    report: &'r mut Report<'a>,
    style: DrawingStyle,
    /// The unknown characters seen so far, so that each is reported once.
    unknown: Vec<char>,
}

impl DrawingReader<'_, '_> {
    fn blank_map(&mut self, width: usize, height: usize, line: usize) -> Option<Map> {
        match Size::new(width, height) {
            Ok(size) => Some(Map::new(size)),
            Err(error) => self.report.give_up(Span::line(line), error.to_string(), ""),
        }
    }

    /// The canonical symbol for a typed character. The typed spelling is kept in the style.
    fn read_symbol(&mut self, typed: char, span: Span) -> char {
        let Some(symbol) = self.legend.canonical(typed) else {
            self.report_unknown(typed, span);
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

    fn report_unknown(&mut self, typed: char, span: Span) {
        if self.report.is_full() || self.unknown.contains(&typed) {
            return;
        }
        self.unknown.push(typed);

        let help = match typed {
            '\t' => "use spaces or dots for floor, not tabs".into(),
            '-' | '|' => "a thin-walled drawing starts with a line of posts, such as +---+---+".into(),
            _ => format!(
                "use # . ~ P A $, or define it under [tiles.{:?}]; a level's map cannot have a title",
                typed.to_string()
            ),
        };
        self.report.error(span, format!("unknown tile {typed:?}"), &help);
    }

    /// Reads the style with one character for each cell.
    fn read_blocks(&mut self, lines: &[SourceLine]) -> Option<Drawing> {
        let indent = block_indent(lines);
        let lines: Vec<SourceLine> =
            lines.iter().map(|line| SourceLine { number: line.number, text: &line.text[indent..] }).collect();

        // Trailing spaces count as floor only if every row has them and no wall closes the right side.
        let longest = lines.iter().max_by_key(|line| line.trimmed_length())?;
        let padded_width = lines.iter().map(|line| line.text.chars().count()).min()?;
        let has_right_wall = lines.iter().all(|line| line.text.trim_end().ends_with('#'));
        let drawn_width = longest.trimmed_length();
        let width = if has_right_wall { drawn_width } else { drawn_width.max(padded_width) };

        let mut map = self.blank_map(width, lines.len(), longest.number)?;
        for (y, line) in lines.iter().enumerate() {
            let mut length = 0;
            for (x, typed) in line.text.chars().take(width).enumerate() {
                let span = self.start.within(line.number, indent + x);
                map.set(CellPos::new(x as i32, y as i32), self.read_symbol(typed, span));
                length += 1;
            }
            if length < width {
                let message = format!("short row: it has {length} of {width} cells, and the rest become floor");
                let help = if length == 0 { "remove the blank line if it is not a row" } else { "" };
                self.report.warn(self.start.within(line.number, indent + length), message, help);
            }
        }

        let row_lines = lines.iter().map(|line| line.number).collect();
        Some(Drawing { map, style: self.style, row_lines, start: self.start, first_column: indent, pitch: 1 })
    }

    /// Reads the style with posts. `top` is the index of the first line of posts.
    fn read_thin_walls(&mut self, lines: &[SourceLine], top: usize) -> Option<Drawing> {
        let columns = PostColumns::of_line(lines[top].text)?;
        let PostColumns { indent, pitch } = columns;
        let bottom = lines.iter().rposition(|line| columns.matches_line(line))?;
        self.report_outside_lines(&lines[..top]);
        self.report_outside_lines(&lines[bottom + 1..]);

        let inside = &lines[top..=bottom];
        let rows = self.group_rows(inside, columns);
        let longest = inside.iter().max_by_key(|line| line.trimmed_length())?;
        let width = (longest.trimmed_length() - indent - 1).div_ceil(pitch);

        let mut map = self.blank_map(width, rows.len(), longest.number)?;
        for (y, row) in rows.iter().enumerate() {
            self.read_thin_row(&mut map, y as i32, row, columns);
        }

        let post = Some(first_mark(lines[top].text));
        let style = DrawingStyle { post, pitch: pitch.min(MAX_PITCH), floor: FLOOR, ..self.style };
        let row_lines = rows.iter().map(|row| row.cells.number).collect();
        Some(Drawing { map, style, row_lines, start: self.start, first_column: indent + pitch / 2, pitch })
    }

    /// Reports the text above the first line of posts or below the last.
    fn report_outside_lines(&mut self, lines: &[SourceLine]) {
        for line in lines.iter().filter(|line| !line.is_blank()) {
            let span = Span::line(line.number);
            if first_mark(line.text) == '|' {
                let help = "add one, such as +---+---+";
                self.report.error(span, "this row lacks a line of posts on its outer side", help);
            } else {
                self.report.warn(span, "this line is outside the drawing, and is ignored", "");
            }
        }
    }

    /// Pairs each row of cells with the line of posts below it. `lines` starts and ends with posts.
    fn group_rows<'t>(&mut self, lines: &[SourceLine<'t>], columns: PostColumns) -> Vec<ThinRow<'t>> {
        let mut rows = Vec::new();
        let mut pending_cells: Option<SourceLine<'t>> = None;
        for (above, line) in lines.iter().zip(&lines[1..]) {
            let span = Span::line(line.number);
            if columns.matches_line(line) {
                if pending_cells.is_none() && columns.matches_line(above) {
                    self.report.error(span, "two lines of posts follow each other", "put a row of cells between them");
                }
                // A row with no walls and no marks is a blank line.
                let cells = pending_cells.take().unwrap_or(SourceLine { number: above.number, text: "" });
                rows.push(ThinRow { cells, posts: *line });
            } else if !line.is_blank() {
                if pending_cells.is_some() {
                    self.report.error(span, "two rows of cells follow each other", "put a line of posts between them");
                }
                pending_cells = Some(*line);
            }
        }
        rows
    }

    fn read_thin_row(&mut self, map: &mut Map, y: i32, row: &ThinRow, columns: PostColumns) {
        let PostColumns { indent, pitch } = columns;
        for (is_cell_line, line) in [(true, row.cells), (false, row.posts)] {
            for (offset, letter) in line.text.chars().skip(indent).enumerate() {
                if matches!(letter, ' ' | '\u{a0}') {
                    continue;
                }
                let pos = CellPos::new((offset / pitch) as i32, y);
                let span = Span::new(line.number, indent + offset);
                let is_post_column = offset % pitch == 0;

                match (is_cell_line, is_post_column, letter) {
                    (true, true, '|') => map.set_wall(Edge::new(pos, Dir::Left), true),
                    (false, false, '-') => map.set_wall(Edge::new(pos, Dir::Down), true),
                    (false, true, '+' | 'o' | 'O' | '-' | '|') => {}
                    (true, false, _) if letter != '|' => match self.read_symbol(letter, span) {
                        FLOOR => {}
                        symbol => map.set(pos, symbol),
                    },
                    // A trailing tab shifts nothing, so it is allowed.
                    (.., '\t') if line.trimmed_length() <= indent + offset => {}
                    _ => {
                        let help =
                            format!("posts and | go every {pitch} columns, with - or a cell's mark between them");
                        self.report.error(span, format!("{letter:?} is out of place"), &help);
                        break;
                    }
                }
            }
        }
    }
}

/// Draws a map, with posts if it has thin walls or the style asks for them.
pub(crate) fn write(map: &Map, style: DrawingStyle) -> String {
    match style.post {
        Some(post) => write_thin_walls(map, style, post),
        None if map.has_walls() => write_thin_walls(map, style, '+'),
        None => write_blocks(map, style),
    }
}

/// The character for a cell, with starts and treasure spelled as the style has them.
fn styled_symbol(map: &Map, style: DrawingStyle, pos: CellPos) -> char {
    match map.get(pos) {
        AGENT => style.agent,
        TREASURE => style.treasure,
        symbol => symbol,
    }
}

fn write_blocks(map: &Map, style: DrawingStyle) -> String {
    let size = map.size();
    // Spaces are safe as floor only where no row can end in them.
    let has_right_wall = (0..size.height()).all(|y| map.get(CellPos::new(size.width() - 1, y)) == '#');
    let floor = if has_right_wall { style.floor } else { FLOOR };

    let mut text = String::with_capacity((size.width() as usize + 1) * size.height() as usize);
    for y in 0..size.height() {
        for x in 0..size.width() {
            let symbol = styled_symbol(map, style, CellPos::new(x, y));
            text.push(if symbol == FLOOR { floor } else { symbol });
        }
        text.push('\n');
    }
    text
}

fn write_thin_walls(map: &Map, style: DrawingStyle, post: char) -> String {
    let size = map.size();
    let row = |y: i32| (0..size.width()).map(move |x| CellPos::new(x, y));
    let is_closed = |pos: CellPos, side: Dir| {
        let edge = Edge::new(pos, side);
        map.wall(edge) || !size.contains_edge(edge)
    };

    let line_length = size.width() as usize * style.pitch + 2;
    let line_count = size.height() as usize * 2 + 1;
    let mut text = String::with_capacity(line_length * line_count);
    for y in 0..=size.height() {
        for pos in row(y) {
            let wall = if is_closed(pos, Dir::Up) { '-' } else { ' ' };
            text.push(post);
            text.extend(std::iter::repeat_n(wall, style.pitch - 1));
        }
        text.extend([post, '\n']);

        if y < size.height() {
            for pos in row(y) {
                let symbol = styled_symbol(map, style, pos);
                let mark = if symbol == FLOOR { ' ' } else { symbol };
                text.push(if is_closed(pos, Dir::Left) { '|' } else { ' ' });
                text.extend((1..style.pitch).map(|column| if column == style.pitch / 2 { mark } else { ' ' }));
            }
            text.push_str("|\n");
        }
    }
    text
}
