use bevy::prelude::*;
use proptest::prelude::*;

use super::*;
use crate::{
    level::Level,
    sim::{
        self, Score, Setup, SimPlugin,
        agents::{Intent, Seats, SightBuilder},
        board::Flame,
        game::Controller,
        setup::BotSeat,
    },
    testing::seeded,
};

/// The ticks for which a forecast is compared with the game.
const CHECKED_TICKS: usize = 40;

fn observe_and_forecast(InMut(tracker): InMut<Tracker>, builder: SightBuilder) -> (Bitboard, Forecast) {
    let sight = builder.build();
    let rules = builder.game.config.dungeon().unwrap();
    tracker.observe(&sight, rules);

    let board = Bitboard::around(CellPos::default(), default(), &sight, rules);
    let forecast = BombState::new(&board, &sight, tracker, 0).forecast(&board, &[]);
    (board, forecast)
}

/// A small dungeon in which the players neither die nor run out of bombs, and only blocks score.
fn bombing_level(power: u32, fuse: u32) -> Level {
    let rules = format!("{{ hp = 99, ammo = 99, hurt_points = 0, power = {power}, fuse = {fuse} }}");
    let board =
        "generator = { size = '8x7', loops = 100 }\nscatter = { blocks = 2, soft = 9, ore = 9 }\nspawn = { keep = 0 }";
    Level::from_toml(&format!("format = 1\ndungeon = {rules}\n{board}")).unwrap()
}

/// The first player's score less the second's.
fn lead(world: &World, seats: &[Entity]) -> i32 {
    let score = |seat: usize| world.get::<Score>(seats[seat]).unwrap().0 as i32;
    score(0) - score(1)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_forecast_matches_what_the_systems_do(
        (seed, power, fuse) in (0..1000u64, 0..4u32, 2..25u32),
        actions in prop::collection::vec(prop::array::uniform2(prop::sample::select(ACTIONS.to_vec())), 1..80),
    ) {
        let bots = vec![BotSeat { name: "Bot".into(), controller: Controller::Program }; 2];
        let mut app = App::new();
        let world = app.add_plugins(SimPlugin).world_mut();
        Setup { bots, ..Setup::new(bombing_level(power, fuse), seed) }.start(world).unwrap();
        let seats = world.resource::<Seats>().0.clone();

        // Play the random actions, with the tracker seeing every tick.
        let mut tracker = Tracker::default();
        let (mut board, mut forecast) = world.run_system_cached_with(observe_and_forecast, &mut tracker).unwrap();
        for pair in actions {
            for (&agent, action) in seats.iter().zip(pair) {
                // A bomb laid in the flames is gone before any bot can see it.
                let cell = board.cell_set([world.get::<sim::Position>(agent).unwrap().0]);
                let is_in_flames = forecast.burning_in(1) & cell != 0;
                world.entity_mut(agent).insert(Intent(if is_in_flames { Action::Wait } else { action }));
            }
            sim::tick(world);
            (board, forecast) = world.run_system_cached_with(observe_and_forecast, &mut tracker).unwrap();
        }

        // Let the bombs burn out, and compare each tick with the last forecast.
        let lead_before = lead(world, &seats);
        for tick in 0..CHECKED_TICKS {
            let flames = board.cell_set(world.query::<&Flame>().iter(world).map(|flame| flame.at));
            let bombs = board.cell_set(world.query::<&sim::board::Bomb>().iter(world).map(|bomb| bomb.at));
            let grid = world.resource::<sim::Board>().grid();
            let blocks = board.cell_set(grid.size().cells().filter(|&cell| !grid.is_open(cell)));
            prop_assert_eq!(flames, forecast.burning_in(tick + 1));
            prop_assert_eq!(bombs | blocks, forecast.solid_after(tick));
            sim::tick(world);
        }
        prop_assert_eq!(lead(world, &seats) - lead_before, forecast.lead);
    }
}
