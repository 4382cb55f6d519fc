//! The daily puzzle.

use jiff::civil::date;

use super::Puzzle;
use crate::{
    level::Level,
    puzzle::{daily::daily_puzzle, job::finish},
};

fn par(level: &Level) -> u32 {
    level.settings.stars.unwrap().medal.unwrap()
}

#[test]
fn each_day_of_a_week_is_won_in_par_but_not_without_a_wall_and_sunday_takes_longer_than_monday() {
    let week: Vec<_> = (4..=10).map(|day| finish(daily_puzzle(date(2027, 1, day)))).collect();
    for level in &week {
        assert_eq!(Puzzle::of(level).ticks_to_win(&level.settings.win.as_ref().unwrap().moves), Some(par(level)));
        let mut without_walls = level.clone();
        without_walls.settings.walls = None;
        assert_eq!(Puzzle::of(&without_walls).solve(20_000).is_winnable(), Some(false));
    }
    assert!(par(&week[6]) > par(&week[0]));
    assert_eq!(finish(daily_puzzle(date(2027, 1, 4))), week[0]);
    assert_ne!(finish(daily_puzzle(date(2027, 1, 11))).map, week[0].map);
}
