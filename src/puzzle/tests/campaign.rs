//! What the campaign's puzzles promise.

use rand::{SeedableRng, seq::SliceRandom};

use super::Puzzle;
use crate::{
    generate::GameRng,
    level::{
        Level, ReadMode,
        catalog::{self, LevelGroup},
        tiles::FLOOR,
    },
    puzzle::{
        job::finish,
        solver::{FULL_BUDGET, Question, solve},
    },
};

const FIRST_HARD_LEVEL: usize = 25;

/// What carries the idea of a level.
#[derive(Clone, Copy, Debug)]
enum Idea {
    Wall,
    /// The piece that is drawn with this character.
    Piece(char),
}

const IDEAS: [Idea; 16] = {
    use Idea::{Piece, Wall};
    let (plate, gem, coin, portal) = (Piece('_'), Piece('d'), Piece('$'), Piece('1'));
    [Wall, plate, gem, gem, portal, Wall, coin, plate, plate, coin, plate, plate, plate, gem, Wall, Wall]
};

fn levels() -> Vec<Level> {
    let entries = LevelGroup::of_pack(catalog::campaign()).entries;
    entries.iter().map(|entry| Level::read(&entry.origin, ReadMode::Game).unwrap().0).collect()
}

#[test]
fn no_hard_level_can_be_won_without_its_idea() {
    let hard = levels().split_off(FIRST_HARD_LEVEL - 1);
    assert_eq!(hard.len(), IDEAS.len());
    for (mut level, idea) in hard.into_iter().zip(IDEAS) {
        let whole = level.clone();
        match idea {
            Idea::Wall => level.settings.walls = None,
            Idea::Piece(symbol) => whole.map().find(symbol).for_each(|at| level.map.as_mut().unwrap().set(at, FLOOR)),
        }
        assert_ne!(level, whole, "{} has no {idea:?}", level.name());
        assert_eq!(Puzzle::of(&level).solve(FULL_BUDGET).is_winnable(), Some(false), "{}", level.name());
    }
}

#[test]
fn on_a_hard_level_two_hundred_random_orders_of_clicks_all_lose() {
    let rng = &mut GameRng::seed_from_u64(1);
    for level in levels().split_off(FIRST_HARD_LEVEL - 1) {
        let mut clicks: Vec<_> = level.treasures().iter().map(|at| format!("[{at}]")).collect();
        let mut draw_order = || {
            clicks.shuffle(rng);
            clicks.join(" ")
        };
        // A game repeats, so an order that comes up twice is played once.
        let orders: std::collections::BTreeSet<_> = (0..200).map(|_| draw_order()).collect();
        let mut puzzle = Puzzle::of(&level);
        for order in orders {
            assert_eq!(puzzle.ticks_to_win(&format!("{order} 100.")), None, "{}: {order}", level.name());
        }
    }
}

#[test]
fn every_puzzle_is_won_with_no_help_and_its_recorded_win_earns_the_medal() {
    for level in levels().into_iter().filter(|level| level.settings.turn_based) {
        let (mut puzzle, medal) = (Puzzle::of(&level), level.settings.stars.unwrap().medal);
        assert_eq!(puzzle.ticks_to_win(&level.settings.win.as_ref().unwrap().moves), medal, "{}", level.name());

        let question = Question { takes_any_win: true, ..Question::new(&puzzle.config, FULL_BUDGET) };
        let win = finish(solve(&mut puzzle.game, question)).win.unwrap_or_else(|| panic!("{}", level.name()));
        assert!(Some(win.ticks) >= medal, "{}: {} beats the medal", level.name(), win.notation());
        assert!(level.settings.hints.len() >= 2, "{}", level.name());
    }
}
