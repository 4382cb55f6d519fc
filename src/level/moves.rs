//! What a person did, or is to do, as text: `3r u (4,2) [7,0] 2$`.

use std::{collections::VecDeque, fmt, str::FromStr};

use crate::grid::{CellPos, Dir};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step(Dir),
    Wait,
    Bomb,
    /// Raises a temporary wall, which takes a tick.
    Wall(CellPos),
    /// Walks the cheapest route to a cell.
    WalkTo(CellPos),
    /// Walks to whichever treasure is cheapest to reach at each step.
    Nearest,
}

/// Moves in order, with repeats counted and not stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveList(VecDeque<(u32, Move)>);

impl MoveList {
    pub fn repeat(next: Move, times: u32) -> Self {
        Self([(times, next)].into())
    }

    pub fn first(&self) -> Option<Move> {
        self.0.front().map(|&(_, first)| first)
    }

    /// Each move, as often as it is repeated.
    #[cfg(feature = "gui")]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.0.iter().flat_map(|&(times, next)| std::iter::repeat_n(next, times as usize))
    }

    pub fn push(&mut self, next: Move) {
        match self.0.back_mut() {
            Some((times, last)) if *last == next => *times = times.saturating_add(1),
            _ => self.0.push_back((1, next)),
        }
    }

    pub fn pop_first(&mut self) {
        if let Some((times, _)) = self.0.front_mut() {
            *times -= 1;
        }
        self.0.pop_front_if(|(times, _)| *times == 0);
    }
}

impl FromStr for MoveList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut moves, mut rest) = (VecDeque::new(), text.trim());
        while !rest.is_empty() {
            let unreadable =
                || format!("cannot read the moves from `{rest:.12}` on: write u, d, l, r, b, a dot, $, (x,y) or [x,y]");
            let (count, word) =
                rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).ok_or_else(unreadable)?);
            let times = if count.is_empty() { Some(1) } else { count.parse().ok().filter(|&times| times > 0) };
            let cell = |close| word.find(close).and_then(|end| Some((word[1..end].parse().ok()?, end + 1)));
            let next = match word.as_bytes()[0].to_ascii_lowercase() {
                b'.' => Some((Move::Wait, 1)),
                b'b' => Some((Move::Bomb, 1)),
                b'$' => Some((Move::Nearest, 1)),
                b'(' => cell(')').map(|(at, length)| (Move::Wall(at), length)),
                b'[' => cell(']').map(|(at, length)| (Move::WalkTo(at), length)),
                letter => {
                    Dir::ALL.into_iter().find(|dir| dir.letter() == char::from(letter)).map(|dir| (Move::Step(dir), 1))
                }
            };
            let (times, (next, length)) = times.zip(next).ok_or_else(unreadable)?;
            moves.push_back((times, next));
            rest = word[length..].trim_start();
        }
        Ok(Self(moves))
    }
}

impl FromIterator<Move> for MoveList {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut list = Self::default();
        for next in moves {
            list.push(next);
        }
        list
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(dir) => write!(f, "{}", dir.letter()),
            Self::Wait => f.write_str("."),
            Self::Bomb => f.write_str("b"),
            Self::Nearest => f.write_str("$"),
            Self::Wall(at) => write!(f, "({at})"),
            Self::WalkTo(at) => write!(f, "[{at}]"),
        }
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words =
            self.0.iter().map(|&(times, next)| if times > 1 { format!("{times}{next}") } else { next.to_string() });
        f.write_str(&words.collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_as_typed_and_write_back() {
        assert_eq!(" 3R u\n(4, 2)[7,0]2$ 12.b".parse::<MoveList>().unwrap().to_string(), "3r u (4,2) [7,0] 2$ 12. b");
    }

    #[test]
    fn a_wrong_move_is_quoted() {
        for (text, from) in
            [("ré", "`é`"), ("r 3", "`3`"), ("0u", "`0u`"), ("u(1,", "`(1,`"), ("99999999999u", "`9999")]
        {
            assert!(text.parse::<MoveList>().unwrap_err().contains(from), "{text}");
        }
    }
}
