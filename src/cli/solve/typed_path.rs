//! Reads a path as a student types it: as moves, or as cells.

use crate::{
    grid::{CellPos, Dir},
    search::{Notation, Problem, path_check::PathStep},
};

const MAX_MOVES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedPath {
    Moves(Vec<Dir>),
    /// Pairs of numbers, in whichever notation.
    Cells(Vec<[i32; 2]>),
}

impl TypedPath {
    pub fn parse(text: &str) -> Result<Self, String> {
        let has_moves = text.contains(char::is_alphabetic) || !text.contains(|letter: char| letter.is_ascii_digit());
        if has_moves { parse_moves(text).map(Self::Moves) } else { parse_cells(text).map(Self::Cells) }
    }

    /// Cells are `x,y`, unless they begin nearer to the start and end nearer to the goal as (row, column).
    pub fn likely_notation(&self, problem: &Problem) -> Notation {
        let Self::Cells(pairs) = self else { return Notation::Xy };
        let distance_from_ends = |notation: &Notation| {
            let first = notation.cell(pairs[0]).manhattan(problem.start.cell);
            // The start may be left out.
            first.saturating_sub(1).saturating_add(notation.cell(pairs[pairs.len() - 1]).manhattan(problem.goal))
        };
        [Notation::Xy, Notation::RowColumn].into_iter().min_by_key(distance_from_ends).unwrap_or_default()
    }

    pub fn steps(&self, notation: Notation) -> Vec<PathStep> {
        match self {
            Self::Moves(moves) => moves.iter().copied().map(PathStep::Move).collect(),
            Self::Cells(pairs) => pairs.iter().map(|&pair| PathStep::To(notation.cell(pair))).collect(),
        }
    }
}

fn parse_moves(text: &str) -> Result<Vec<Dir>, String> {
    const NAMES: [(Dir, [&str; 5]); 4] = [
        (Dir::Up, ["north", "up", "n", "u", "↑"]),
        (Dir::Right, ["right", "east", "r", "e", "→"]),
        (Dir::Down, ["south", "down", "s", "d", "↓"]),
        (Dir::Left, ["left", "west", "l", "w", "←"]),
    ];
    let is_separator = |letter: char| letter.is_whitespace() || ",;.-_>'\"[]()\u{feff}".contains(letter);

    let (text, mut moves) = (text.to_lowercase(), Vec::new());
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let unreadable = || {
            format!(
                "cannot read it from `{rest:.12}` on: write moves such as NNEE or `2u 2r`, or cells such as `(0,2) (0,1)`"
            )
        };
        let word = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let count = &rest[..rest.len() - word.len()];
        let times = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        let mut names = NAMES.iter().flat_map(|(dir, names)| names.iter().map(move |name| (*dir, name)));
        let (dir, after) =
            names.find_map(|(dir, name)| Some((dir, word.trim_start().strip_prefix(name)?))).ok_or_else(unreadable)?;
        if after.starts_with(|letter: char| letter.is_ascii_digit()) && moves.is_empty() && count.is_empty() {
            return Err("put a count before its move, and a space before the count: `2u 3r`".into());
        }
        if times > MAX_MOVES - moves.len() {
            return Err(format!("a path has at most {MAX_MOVES} moves"));
        }
        moves.extend(std::iter::repeat_n(dir, times));
        rest = after.trim_start_matches(is_separator);
    }
    if moves.is_empty() { Err("it has no moves and no cells".into()) } else { Ok(moves) }
}

fn parse_cells(text: &str) -> Result<Vec<[i32; 2]>, String> {
    let on_largest_board = |word: &str| word.parse().ok().filter(|&number| CellPos::new(number, 0).can_be_packed());
    let mut numbers = Vec::new();
    // A hyphen after a number or a bracket joins two cells, and any other is a sign.
    let spaced = text.replace("->", " ").replace(")-", ") ").replace("]-", "] ").replace(" - ", " ");
    for word in spaced.split(|letter: char| !letter.is_ascii_digit() && letter != '-').filter(|word| !word.is_empty()) {
        for part in if word.starts_with('-') { vec![word] } else { word.split_terminator('-').collect() } {
            numbers.push(on_largest_board(part).ok_or(format!("{part:.12} is not a row or a column of any board"))?);
        }
    }
    match numbers.as_chunks::<2>() {
        (pairs, []) => Ok(pairs.to_vec()),
        _ => Err(format!("it has {} numbers, and each cell takes two, as in `(0,2) (0,1)`", numbers.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_and_cells_read_however_they_are_typed() {
        let moves = TypedPath::Moves(vec![Dir::Up, Dir::Up, Dir::Right]);
        for text in ["NNE", "uur", "2u r", "Up, up, RIGHT.", "['N', 'N', 'E']", "↑↑→", "2 north, east\r\n", "N-N-E"]
        {
            assert_eq!(TypedPath::parse(text).as_ref(), Ok(&moves), "{text}");
        }
        let cells = TypedPath::Cells(vec![[0, 2], [0, 1]]);
        for text in ["0,2 0,1", "[(0, 2), (0, 1)]", "(0,2)->(0,1)", "(0;2)-(0;1)", "0 2\n0 1", "0,2-0,1", "0,2 → 0,1"]
        {
            assert_eq!(TypedPath::parse(text).as_ref(), Ok(&cells), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_named() {
        for (text, words) in [
            ("NNX", "`x`"),
            ("0,2 1", "3 numbers"),
            ("0,-1", "-1 is not"),
            ("", "no moves"),
            ("9999999999u", "at most"),
            ("u2 r3", "count before"),
        ] {
            assert!(TypedPath::parse(text).unwrap_err().contains(words), "{text}");
        }
    }
}
