//! Advice from the middle of a game.

use super::Puzzle;
use crate::{
    level::moves::MoveList,
    puzzle::{
        hints::{Advice, advise},
        job::finish,
    },
};

/// The player can spare two turns, and no more.
const RACE: &str = "map = '.P..$.....A'";

fn advice_after(moves: &str) -> Advice {
    let Puzzle { game, config } = Puzzle::typed(RACE);
    finish(advise(game, config, moves.parse::<MoveList>().unwrap().iter().collect(), Vec::new()))
}

#[test]
fn advice_goes_on_from_the_moves_that_were_made() {
    let Advice::Winnable { win, tips } = advice_after("l") else { panic!("it can be won") };
    let idea = tips[1].describe(&Puzzle::typed(RACE).config.level);
    assert_eq!((win.notation().as_str(), idea.as_str()), ("l 4r", "One way: take the coin."));
}

#[test]
fn a_lost_position_leads_back_to_the_last_one_that_was_not() {
    let Advice::Lost { is_proven: true, last_chance: Some(chance) } = advice_after("l 4.") else {
        panic!("it is lost")
    };
    assert_eq!((chance.moves_to_undo, chance.win.ticks), (4, 5));
}
