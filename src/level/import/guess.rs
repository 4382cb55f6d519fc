//! Guesses what the symbols of a maze mean, and says whether any other reading would make sense.

use super::{
    legend::Meaning,
    symbol_grid::{Symbol, SymbolGrid},
};
use crate::level::tiles::MUD;

/// Nobody draws floor with the first of these, or walls with the second.
const WALLS: &str = "#█▓■⬛";
const FLOORS: &str = " .·□⬜";
/// Characters and colours that are usual for the two ends.
const STARTS: [&str; 13] = ["s", "a", "@", "p", "o", "i", "m", "2", "start", "green", "blue", "cyan", "▶"];
const GOALS: [&str; 16] = ["g", "e", "f", "t", "b", "x", "*", "$", "d", "z", "3", "9", "goal", "end", "red", "★"];

#[derive(Clone, Debug)]
pub(crate) struct Guess {
    /// One for each of the grid's symbols.
    pub meanings: Vec<Meaning>,
    pub is_sure: bool,
}

impl Guess {
    pub fn new(grid: &SymbolGrid) -> Self {
        let (wall, mut is_sure) = find_wall(grid);
        let floor = usize::from(wall == Some(0));
        let mut meanings = vec![Meaning::Floor; grid.symbols.len()];
        let mut unknown_marks = Vec::new();
        for (index, symbol) in grid.symbols.iter().enumerate() {
            let is_usual = |names: &[&str]| symbol.count == 1 && names.contains(&symbol.name.to_lowercase().as_str());
            meanings[index] = match () {
                () if Some(index) == wall => Meaning::Wall,
                () if index == floor => Meaning::Floor,
                // A blank among numbers is more likely a slip than a second kind of floor.
                () if is_one_of(symbol, FLOORS) && is_one_of(&grid.symbols[floor], FLOORS) => Meaning::Floor,
                () if symbol.character() == Some(MUD) => Meaning::Mud,
                () if is_usual(&STARTS) && !meanings.contains(&Meaning::Start) => Meaning::Start,
                () if is_usual(&GOALS) && !meanings.contains(&Meaning::Goal) => Meaning::Goal,
                () => {
                    is_sure = false;
                    unknown_marks.extend((symbol.count == 1).then_some(index));
                    if is_wall_like(symbol) { Meaning::Wall } else { Meaning::Floor }
                }
            };
        }

        // The suggestion is more use with both ends in it.
        let missing: Vec<_> =
            [Meaning::Start, Meaning::Goal].into_iter().filter(|end| !meanings.contains(end)).collect();
        for (index, end) in unknown_marks.into_iter().zip(missing) {
            meanings[index] = end;
        }
        Self { meanings, is_sure }
    }
}

fn is_one_of(symbol: &Symbol, characters: &str) -> bool {
    symbol.character().is_some_and(|character| characters.contains(character))
}

fn is_wall_like(symbol: &Symbol) -> bool {
    is_one_of(symbol, WALLS) || symbol.character().is_some_and(super::thin_drawing::is_line)
}

/// The likeliest wall among the symbols, and whether it is the only likely one.
fn find_wall(grid: &SymbolGrid) -> (Option<usize>, bool) {
    let is_known_wall = |symbol: &Symbol| symbol.is_line || Some(&symbol.name) == grid.ink.as_ref();
    if let Some(wall) = grid.symbols.iter().position(is_known_wall) {
        return (Some(wall), wall < 2);
    }
    let [first, second, ..] = &grid.symbols[..] else { return (None, false) };
    // A board with no walls has only marks beside its floor.
    if second.count == 1 && !is_one_of(second, WALLS) {
        return (None, is_one_of(first, FLOORS));
    }

    let by_custom = |wall, floor| is_one_of(wall, WALLS) || is_one_of(floor, FLOORS);
    let is_customary = [by_custom(first, second), by_custom(second, first)];
    let [first_is_wall, second_is_wall] = [0, 1].map(|wall| is_customary[wall] || grid.evidence(wall).leaves_a_maze);
    match (first_is_wall, second_is_wall) {
        (true, false) => (Some(0), true),
        (false, true) => (Some(1), true),
        _ => (Some(usize::from(is_customary[1] || second.name == "1")), false),
    }
}
