//! Reads a drawing of lines, in `+--+` or box characters, with cells of any width and height and any marks in them.

use super::{
    Unreadable,
    symbol_grid::{Symbol, SymbolGrid},
    text_rows::{self, Row},
};
use crate::grid::MAX_SIDE;

/// The widest cell, in characters.
const MAX_PITCH: usize = 16;
/// Indices among the symbols.
const LINE: u8 = 0;
const BLANK: u8 = 1;

fn is_horizontal(character: char) -> bool {
    "-─━═".contains(character)
}

fn is_vertical(character: char) -> bool {
    "|│┃║".contains(character)
}

pub(super) fn is_line(character: char) -> bool {
    "+-|".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// A blank line between two lines of posts stays, as a row with no walls.
fn without_blank_lines<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let has_posts = |index: usize| lines.get(index).is_some_and(|row| row.text.trim_start().starts_with('+'));
    let is_kept = |(index, row): &(usize, &Row)| {
        !row.text.trim().is_empty() || (has_posts(index.wrapping_sub(1)) && has_posts(index + 1))
    };
    lines.iter().enumerate().filter(is_kept).map(|(_, row)| *row).collect()
}

/// It is `None` if the text is no such drawing.
pub(super) fn read(text: &str) -> Option<Result<SymbolGrid, Unreadable>> {
    let lines = without_blank_lines(&text_rows::lines(text).ok()?);
    let is_outer_wall = |row: &Row| {
        let mut marks = row.text.chars().filter(|character| !character.is_whitespace());
        let is_post = |character: char| "oO".contains(character) || (is_line(character) && !is_horizontal(character));
        marks.next().is_some_and(|first| is_post(first) && !is_vertical(first)) && marks.any(is_horizontal)
    };
    let (top, bottom) = (lines.iter().position(is_outer_wall)?, lines.iter().rposition(is_outer_wall)?);
    let body = &lines[top..=bottom];
    let post = body[0].text.trim_start().chars().next()?;
    let indent = body[0].text.chars().position(|character| character == post)?;

    // Every post and upright lies on a multiple of the cell's width, and every dash on a multiple of its height.
    let (mut pitch, mut row_pitch, mut right) = (0, 0, 0);
    for (y, row) in body.iter().enumerate() {
        let has_posts = row.text.chars().nth(indent).is_some_and(|it| it == post || (is_line(it) && !is_vertical(it)));
        if has_posts || row.text.contains(is_horizontal) {
            row_pitch = greatest_common_divisor(row_pitch, y);
        }
        for (x, character) in row.text.chars().skip(indent).take(MAX_PITCH * MAX_SIDE as usize + 2).enumerate() {
            if (is_line(character) && !is_horizontal(character)) || (has_posts && character == post) {
                (pitch, right) = (greatest_common_divisor(pitch, x), right.max(x));
            }
        }
    }
    let is_cut_short = lines.get(bottom + 1).is_some_and(|row| row.text.trim_start().starts_with(is_vertical));
    if !(2..=MAX_PITCH).contains(&pitch) || row_pitch < 2 || is_cut_short {
        return None;
    }

    let lattice = TextLattice { indent, pitch, row_pitch, post, width: right / pitch * 2 + 1 };
    Some(lattice.to_grid(body).map(|mut grid| {
        grid.ignored_lines = lines.len() - body.len();
        grid
    }))
}

struct TextLattice {
    indent: usize,
    /// The characters from one post to the next, and the lines.
    pitch: usize,
    row_pitch: usize,
    post: char,
    /// In squares.
    width: usize,
}

impl TextLattice {
    fn to_grid(&self, body: &[Row]) -> Result<SymbolGrid, Unreadable> {
        let square_at = |at: usize, pitch: usize| at / pitch * 2 + usize::from(!at.is_multiple_of(pitch));
        let height = square_at(body.len() - 1, self.row_pitch) + 1;
        SymbolGrid::board_size(self.width, height, true).map_err(|why| why.at(body[0].offset))?;

        let mut symbols = vec![Symbol { is_line: true, ..Symbol::named("lines") }, Symbol::named("")];
        let mut squares = vec![BLANK; self.width * height];
        for (y, row) in body.iter().enumerate() {
            let y = square_at(y, self.row_pitch);
            let characters = row.text.chars().skip(self.indent).enumerate().filter(|(_, it)| !it.is_whitespace());
            for (x, character) in
                characters.map(|(x, it)| (square_at(x, self.pitch), it)).take_while(|(x, _)| *x < self.width)
            {
                let square = &mut squares[y * self.width + x];
                let name = character.to_string();
                if is_line(character) || (character == self.post && x % 2 == 0 && y % 2 == 0) {
                    *square = LINE;
                } else if let Some(index) = symbols.iter().position(|symbol| symbol.name == name) {
                    *square = if character == '.' && *square != BLANK { *square } else { index as u8 };
                } else if let Ok(index) = u8::try_from(symbols.len()) {
                    symbols.push(Symbol::named(&name));
                    *square = index;
                } else {
                    return Err(Unreadable::new("it has too many kinds of mark for a maze", "").at(row.offset));
                }
            }
        }
        SymbolGrid::new(symbols, squares, self.width, true)
    }
}
