//! The rivals' characters and the things that outwit them, through a headless `App`.

use bevy::prelude::*;
use proptest::prelude::*;

use super::{movement::Gait, spawning::Omen, works::Works, *};
use crate::testing::seeded;

fn start(settings: &str, map: &str, people: u8) -> World {
    let level = Level::from_toml(&format!("format = 1\n{settings}\nmap = '''\n{map}\n'''")).unwrap();
    let mut app = App::new();
    Setup { people, ..Setup::new(level, 1) }.start(app.add_plugins(SimPlugin).world_mut()).unwrap();
    std::mem::take(app.world_mut())
}

fn play(world: &mut World, moves: &str) {
    person::play(world, moves.parse().unwrap());
}

fn of_seat<C: Component + Clone>(world: &World, seat: usize) -> C {
    world.get::<C>(world.resource::<Seats>()[seat]).unwrap().clone()
}

fn target(world: &World) -> CellPos {
    of_seat::<Path>(world, 0).cells().next_back().unwrap()
}

/// The tick in which the first treasure is collected.
fn first_pickup(world: &mut World) -> Option<u32> {
    (0..300).find(|_| !tick(world) || world.resource::<Hoard>().collected > 0);
    (world.resource::<Hoard>().collected > 0).then(|| world.resource::<Game>().tick)
}

#[test]
fn each_character_chooses_in_its_own_way() {
    let choice = |brain: &str| {
        let settings = format!("agents = [{{ brain = '{brain}' }}]\ntiles.c = {{ treasure = 8 }}");
        target(&start(&settings, "$..A.$.$.c......P.$", 1)).x
    };
    assert_eq!(["nearest", "richest", "thief", "planner"].map(choice), [5, 9, 18, 0]);
}

#[test]
fn a_thief_turns_when_the_player_does() {
    let mut world = start("agents = [{ brain = 'thief' }]\nturn_based = true", "$....P..$\n.........\n....A....", 1);
    assert_eq!(target(&world), CellPos::new(8, 0));
    play(&mut world, "l");
    assert_eq!(target(&world), CellPos::new(0, 0));
}

#[test]
fn an_explorer_walks_into_a_dead_end_that_a_hunter_avoids() {
    let map = "A......#$\n.#######.\n.........";
    let arrival = |settings| first_pickup(&mut start(settings, map, 0)).unwrap();
    assert_eq!(arrival(""), 12);
    assert!(arrival("agents = [{ brain = 'explorer' }]") > 12);
    assert!(arrival("darkness = 1") > 12);
}

#[test]
fn a_temporary_wall_turns_a_rival_at_once_and_then_falls() {
    let mut world = start("walls = { count = 1, ticks = 3 }\nturn_based = true", "A.......$\n.#######.\n....P....", 1);
    let is_open = |world: &World, x| world.resource::<Board>().grid().is_open(CellPos::new(x, 0));
    play(&mut world, "(4,0)");
    assert_eq!((of_seat::<Position>(&world, 0).0, is_open(&world, 4)), (CellPos::new(0, 1), false));
    play(&mut world, "(5,0) .");
    assert!(is_open(&world, 4) && is_open(&world, 5));
}

#[test]
fn rivals_fetch_keys_trip_plates_and_take_portals() {
    for (map, ticks) in [("k.AK$", 6), ("_.A=$", 6), ("1A#1$", 2), ("A<$\n...", 4)] {
        assert_eq!(first_pickup(&mut start("", map, 0)), Some(ticks), "{map}");
    }
}

#[test]
fn rivals_who_undo_each_others_plates_get_through_in_the_end() {
    let mut world = start("", "_.A...=$\n########\n_.A...:$", 0);
    (0..1000).for_each(|_| _ = tick(&mut world));
    assert_eq!(world.resource::<Hoard>().collected, 2);
}

#[test]
fn treasure_comes_where_and_when_it_was_announced() {
    let mut world = start("spawn = { every = [3, 3], notice = 5 }", "P.......", 1);
    (0..3).for_each(|_| _ = tick(&mut world));
    let omen = *world.query::<&Omen>().iter(&world).min_by_key(|omen| omen.due).unwrap();
    while world.resource::<Game>().tick < omen.due {
        assert!(!world.resource::<Hoard>().has(omen.treasure.at));
        tick(&mut world);
    }
    assert!(world.resource::<Hoard>().has(omen.treasure.at));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_rival_arrives_in_the_tick_that_it_shows(cells in "[.~#<>.~.]{16}", rest in 1..4u32, wait in 0..4u32) {
        let map = format!("A{}1\n..........\n1{}$\n##########\nP.........", &cells[..8], &cells[8..]);
        let mut world = start(&format!("head_start = {wait}\nagents = [{{ rest = {rest} }}]"), &map, 1);
        let mut promises = Vec::new();
        while world.resource::<Hoard>().collected == 0 {
            let mut walkers = world.query::<(&Position, &Stride, &Path, Option<&Gait>)>();
            let board = (world.resource::<Board>().grid(), &world.resource::<Works>().fixtures);
            promises.push(world.resource::<Game>().tick + foresight::ticks_to_go(board, walkers.single(&world).unwrap()));
            tick(&mut world);
        }
        promises.dedup();
        prop_assert_eq!(promises, [world.resource::<Game>().tick]);
    }
}
