use bevy::prelude::*;
use proptest::prelude::*;

use super::*;
use crate::{
    level::Level,
    sim::{self, Guest, Intent, Lookout, Score, Seats, Setup, SimPlugin, dungeon::Flame, opening::Control},
    testing::seeded,
};

/// What the compact rules say of each tick to come: what burns in it, and what is solid after it.
type Told = (Vec<[Cells; 2]>, i32);

fn foretell(InMut(tracker): InMut<Tracker>, lookout: Lookout) -> (Arena, Told) {
    let (sight, rules) = (lookout.sight(), lookout.game.opening.dungeon().unwrap());
    tracker.observe(&sight, rules);
    let arena = Arena::around(CellPos::default(), &sight, rules);
    let forecast = Field::new(&arena, &sight, tracker, 0).forecast(&arena, &[]);
    let ticks = (0..40).map(|tick| [forecast.burns_in(tick + 1), forecast.solid_after(tick)]).collect();
    (arena, (ticks, forecast.lead))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_compact_rules_foretell_what_the_systems_do(
        (seed, power, fuse) in (0..1000u64, 0..4u32, 2..25u32),
        actions in prop::collection::vec(prop::array::uniform2(prop::sample::select(ACTIONS.to_vec())), 1..80),
    ) {
        let rules = format!("{{ hp = 99, ammo = 99, hurt_points = 0, power = {power}, fuse = {fuse} }}");
        let board = "generator = { size = '8x7', loops = 100 }\nscatter = { blocks = 2, soft = 9, ore = 9 }\nspawn = { keep = 0 }";
        let level = Level::from_toml(&format!("format = 1\ndungeon = {rules}\n{board}")).unwrap();
        let guests = vec![Guest { name: "Bot".into(), control: Control::Program }; 2];
        let (mut app, mut tracker) = (App::new(), Tracker::default());
        let world = app.add_plugins(SimPlugin).world_mut();
        Setup { guests, ..Setup::new(level, seed) }.start(world).unwrap();
        let seats = world.resource::<Seats>().0.clone();
        let (mut arena, mut told) = world.run_system_cached_with(foretell, &mut tracker).unwrap();
        for pair in actions {
            for (&agent, action) in seats.iter().zip(pair) {
                // A bomb laid in the flames is gone before any bot can see it.
                let cell = arena.cells([world.get::<sim::Position>(agent).unwrap().0]);
                world.entity_mut(agent).insert(Intent(if told.0[0][0] & cell == 0 { action } else { Action::Wait }));
            }
            sim::tick(world);
            (arena, told) = world.run_system_cached_with(foretell, &mut tracker).unwrap();
        }
        let lead = |world: &World| world.get::<Score>(seats[0]).unwrap().0 as i32 - world.get::<Score>(seats[1]).unwrap().0 as i32;
        let before = lead(world);
        for expected in told.0 {
            let flames = arena.cells(world.query::<&Flame>().iter(world).map(|flame| flame.at));
            let bombs = arena.cells(world.query::<&sim::dungeon::Bomb>().iter(world).map(|bomb| bomb.at));
            let grid = world.resource::<sim::Board>().grid();
            prop_assert_eq!([flames, bombs | arena.cells(grid.size().cells().filter(|&cell| !grid.is_open(cell)))], expected);
            sim::tick(world);
        }
        prop_assert_eq!(lead(world) - before, told.1);
    }
}
