//! Finds the rows of a maze that was pasted from a program: a list of lists or of strings, in JSON, Python or C.

use super::{
    Unreadable,
    text_rows::{Row, Separator},
};
use crate::grid::MAX_SIDE;

const MAX_DEPTH: usize = 32;

pub(super) struct Matrix<'a> {
    pub rows: Vec<Row<'a>>,
    pub separator: Separator,
}

impl Matrix<'_> {
    fn bytes(&self) -> std::ops::Range<usize> {
        let last = self.rows[self.rows.len() - 1];
        self.rows[0].offset..last.offset + last.text.len()
    }
}

/// A bracket that is open, with what has been found directly inside it.
#[derive(Default)]
struct OpenList<'a> {
    start: usize,
    has_lists: bool,
    /// The lists that hold no others, each with its opening bracket.
    lists: Vec<(u8, Row<'a>)>,
    strings: Vec<Row<'a>>,
}

/// It is `None` unless a matrix takes up much of the text.
pub(super) fn find(text: &str) -> Option<Result<Matrix<'_>, Unreadable>> {
    let mut two_largest: Vec<Matrix> = Vec::new();
    let mut stack = vec![OpenList::default()];
    let (bytes, mut at) = (text.as_bytes(), 0);
    while at < bytes.len() && stack.len() <= MAX_DEPTH {
        match bytes[at] {
            b'[' | b'{' | b'(' => stack.push(OpenList { start: at, ..OpenList::default() }),
            b']' | b'}' | b')' if stack.len() > 1 => {
                let (list, parent) = (stack.pop()?, stack.last_mut()?);
                parent.has_lists = true;
                if !list.has_lists && parent.lists.len() <= 2 * MAX_SIDE as usize {
                    let row = Row { offset: list.start + 1, text: &text[list.start + 1..at] };
                    parent.lists.push((bytes[list.start], row));
                }
                keep_largest(&mut two_largest, list);
            }
            quote @ (b'"' | b'\'') => {
                let end = bytes[at + 1..].iter().position(|&byte| byte == quote || byte == b'\n');
                if let Some(length) = end.filter(|length| bytes[at + 1 + length] == quote) {
                    let strings = &mut stack.last_mut()?.strings;
                    if strings.len() <= MAX_SIDE as usize {
                        strings.push(Row { offset: at + 1, text: &text[at + 1..at + 1 + length] });
                    }
                    at += length + 1;
                }
            }
            _ => {}
        }
        at += 1;
    }

    // The rows may have been pasted without the brackets round them all.
    let unclosed = stack.get(1).map(|list| list.start);
    stack.into_iter().for_each(|list| keep_largest(&mut two_largest, list));
    let mut matrices = two_largest.into_iter();
    let is_json = text.trim_start().starts_with('{');
    let matrix = matrices.next().filter(|matrix| is_json || matrix.bytes().len() * 3 > text.len())?;
    let is_rival = |other: &Matrix| {
        !matrix.bytes().contains(&other.bytes().start) && other.bytes().len() * 2 > matrix.bytes().len()
    };
    Some(match (unclosed, matrices.next().filter(is_rival)) {
        (Some(start), _) => Err(Unreadable::new("this bracket is never closed", "the file may be cut short").at(start)),
        (_, Some(other)) => Err(super::text_rows::second_maze().at(other.bytes().start.max(matrix.bytes().start))),
        _ => Ok(matrix),
    })
}

fn keep_largest<'a>(two_largest: &mut Vec<Matrix<'a>>, list: OpenList<'a>) {
    // A comment or a position beside the rows has other brackets than they do.
    let bracket = list.lists.iter().max_by_key(|(_, row)| row.text.len()).map(|(bracket, _)| *bracket);
    let lists = list.lists.into_iter().filter(|(its, _)| Some(*its) == bracket).map(|(_, row)| row);
    let matrix = if list.has_lists {
        Matrix { rows: lists.collect(), separator: Separator::List }
    } else {
        let are_rows = list.strings.iter().all(|row| row.text.chars().nth(1).is_some() && !row.text.contains(','));
        Matrix { rows: if are_rows { list.strings } else { Vec::new() }, separator: Separator::Nothing }
    };
    if matrix.rows.len() > 1 && matrix.separator.cells(matrix.rows[0].text).nth(1).is_some() {
        two_largest.push(matrix);
        two_largest.sort_by_key(|matrix| std::cmp::Reverse(matrix.bytes().len()));
        two_largest.truncate(2);
    }
}
