//! A forecast says what the game then does.

use super::Puzzle;
use crate::{
    grid::CellPos,
    level::{Level, moves::Move},
    puzzle::{
        forecast::{Forecaster, RivalForecast},
        job::finish,
    },
    sim::{Position, Snapshot, agents::Seats},
};

impl Puzzle {
    /// What the first rival does after some moves and then one more.
    fn forecast(&mut self, made: &str, next: Move) -> RivalForecast {
        finish(self.game.play(&self.config, made.parse().unwrap()));
        let mut forecaster = Forecaster::new(&Default::default());
        forecaster.begin(&Snapshot::take(&mut self.game.world).unwrap(), self.config.seats.len() as u32 - 1, next);
        std::iter::repeat_with(|| forecaster.advance()).flatten().next().unwrap().0.remove(0)
    }
}

#[test]
fn a_wall_that_soon_falls_delays_by_the_walk_away_and_back_and_not_by_the_way_round() {
    let mut puzzle = Puzzle::named("campaign/05-fools-gold");
    let [waiting, walled] = [Move::Wait, Move::Wall(CellPos::new(7, 1))].map(|next| puzzle.forecast("r 2u 6r", next));
    assert_eq!(walled.delay_against(&waiting), Some(12));
}

#[test]
fn a_route_is_every_cell_that_the_rival_then_enters() {
    for text in [
        include_str!("../../../tests/samples/puzzles/key-detour.toml"),
        include_str!("../../../tests/samples/puzzles/editor-route.toml"),
    ] {
        let mut puzzle = Puzzle::of(&Level::from_toml(text).unwrap());
        let forecast = puzzle.forecast("", Move::Wait);

        let (game, mut walked) = (&mut puzzle.game, Vec::new());
        for _ in 0..forecast.pickups[0].ticks {
            game.tick(1, Move::Wait);
            walked.push(game.world.get::<Position>(game.world.resource::<Seats>()[0]).unwrap().0);
        }
        walked.dedup();
        assert_eq!(forecast.route, walked);
        assert!(puzzle.config.level.treasures().contains(walked.last().unwrap()));
    }
}

#[test]
fn a_rival_that_comes_too_late_still_shows_its_whole_way() {
    let forecast = Puzzle::typed("map = 'A....$.A#P'").forecast("", Move::Wait);
    let arrival = forecast.pickups[0];
    assert_eq!((forecast.route.len(), arrival.ticks, arrival.is_too_late), (5, 5, true));
}
