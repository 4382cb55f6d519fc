//! The rivals' characters and the things that outwit them, through a headless `App`.

use bevy::prelude::*;
use proptest::prelude::*;

use super::{
    agents::{CurrentStep, Edit, Keys, LiveInput, RestSchedule, Seats, TickInput},
    board::{AnnouncedTreasure, FixtureIndex, TreasureIndex},
    navigation::Stuck,
    rules::TreasuresCollected,
    summary::Summary,
    *,
};
use crate::{bots::BotsPlugin, grid::CellPos, level::Level, search::SearchMap, testing::seeded};

fn start(settings: &str, map: &str, players: u8) -> World {
    let level = Level::from_toml(&format!("format = 1\n{settings}\nmap = '''\n{map}\n'''")).unwrap();
    let mut app = App::new();
    Setup { players, ..Setup::new(level, 1) }.start(app.add_plugins((SimPlugin, BotsPlugin)).world_mut()).unwrap();
    std::mem::take(app.world_mut())
}

fn play(world: &mut World, moves: &str) {
    ScriptedPlayer::new(moves.parse().unwrap()).play(world);
}

fn run(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        tick(world);
    }
}

fn edit(world: &mut World, edit: Edit) {
    assert!(step(world, TickInput::Live(LiveInput { edits: vec![edit], ..default() })));
}

fn of_seat<C: Component + Clone>(world: &World, seat: usize) -> C {
    world.get::<C>(world.resource::<Seats>()[seat]).unwrap().clone()
}

fn target(world: &World) -> CellPos {
    of_seat::<Path>(world, 0).cells().next_back().unwrap()
}

/// The tick in which the first treasure is collected.
fn first_pickup(world: &mut World) -> Option<u32> {
    (0..300).find(|_| !tick(world) || world.resource::<TreasuresCollected>().0 > 0);
    (world.resource::<TreasuresCollected>().0 > 0).then(|| world.resource::<Game>().tick)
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
    run(&mut world, 1000);
    assert_eq!(world.resource::<TreasuresCollected>().0, 2);
}

#[test]
fn treasure_comes_where_and_when_it_was_announced() {
    let mut world = start("spawn = { every = [3, 3], notice = 5 }", "P.......", 1);
    run(&mut world, 3);
    let announced =
        *world.query::<&AnnouncedTreasure>().iter(&world).min_by_key(|announced| announced.due_tick).unwrap();
    while world.resource::<Game>().tick < announced.due_tick {
        assert!(!world.resource::<TreasureIndex>().has(announced.treasure.at));
        tick(&mut world);
    }
    assert!(world.resource::<TreasureIndex>().has(announced.treasure.at));
}

#[test]
fn a_player_who_flips_the_bars_on_a_rivals_route_never_holds_it_still() {
    // Each flip shuts one way to the treasure and opens the other.
    let map = "P_.##########\n#############\n###.........=\n#A..........:\n############$";
    let mut world = start("agents = [{}, {}]\nturn_based = true", &map.replace("#A", "AA"), 1);
    for _ in 0..9 {
        play(&mut world, "r l");
        assert!(world.query::<&Path>().iter(&world).all(|path| path.delay == 0));
    }
}

#[test]
fn a_key_that_two_reach_at_once_goes_to_either_but_never_to_both() {
    let holders = |seed| {
        let mut app = App::new();
        let world = app.add_plugins(SimPlugin).world_mut();
        Setup::new(Level::from_drawing("$K.A.k.A.K$").unwrap(), seed).start(world).unwrap();
        run(world, 2);
        [0, 1].map(|seat| of_seat::<Keys>(world, seat) != Keys::default())
    };
    let outcomes: std::collections::BTreeSet<_> = (0..20).map(holders).collect();
    assert_eq!(outcomes, [[false, true], [true, false]].into());
}

#[test]
fn treasure_that_nobody_can_reach_does_not_stop_the_spawning() {
    let maps = ["$>A....", "$KA....", "$=A....", "$#A....", "$#A1..1"];
    for (rule, map) in ["spawn = {}", "spawn.keep = 1"].into_iter().flat_map(|rule| maps.map(|map| (rule, map))) {
        let mut world = start(rule, map, 0);
        run(&mut world, 60);
        assert!(world.resource::<TreasuresCollected>().0 >= 10, "{rule} on {map}");
    }
}

#[test]
fn announced_treasure_does_not_land_in_a_wall_raised_since_and_is_made_up_for() {
    let mut world = start("spawn = { keep = 1, total = 2, notice = 5 }", "A.........", 0);
    while world.query::<&AnnouncedTreasure>().iter(&world).len() == 0 {
        tick(&mut world);
    }
    let at = world.query::<&AnnouncedTreasure>().single(&world).unwrap().treasure.at;
    edit(&mut world, Edit::ToggleWall(Wall::Block(at)));
    for _ in 0..100 {
        tick(&mut world);
        assert!(!world.resource::<TreasureIndex>().has(at));
    }
    assert_eq!(world.resource::<TreasuresCollected>().0, 2);
}

#[test]
fn a_crowd_has_its_routes_before_the_first_tick() {
    let mut app = App::new();
    let world = app.add_plugins(SimPlugin).world_mut();
    Setup { players: 1, ..Setup::new(Level::builtin("labyrinth"), 1).agents(200) }.start(world).unwrap();
    assert_eq!((world.query::<&Path>().iter(world).len(), world.query::<&Stuck>().iter(world).len()), (200, 0));
}

#[test]
fn a_loop_of_ticks_keeps_only_the_latest_events() {
    let mut world = start("spawn.keep = 3", "A.....", 0);
    run(&mut world, 5000);
    let (kept, collected) = (world.resource::<Messages<GameEvent>>().len(), world.resource::<TreasuresCollected>().0);
    assert!(collected > 2000 && (1..200).contains(&kept), "{kept} events of {collected} treasures");
}

#[test]
fn agents_and_pieces_have_names() {
    let mut world = start("agents = [{ name = 'Ada' }]", "Ak$", 0);
    let mut names: Vec<_> = world.query::<&Name>().iter(&world).map(Name::to_string).collect();
    names.sort();
    assert_eq!(names, ["Ada", "Treasure", "gold key"]);
}

/// Levels that between them hold every kind of state that a snapshot has to keep.
const VARIED_SETTINGS: [&str; 5] = [
    "spawn = { keep = 3, notice = 2, values = [1, 2, 4] }\nagents = [{ rest = 2 }, { brain = 'thief' }, { brain = 'planner' }]",
    "spawn = { every = [2, 6] }\ndarkness = 1\nagent_count = 3",
    "spawn = {}\nagents = [{ brain = 'explorer' }, { brain = 'random' }, { brain = 'richest' }]",
    "dungeon = { fuse = 4, ammo_delay = 5, hp = 9 }\nagents = [{ brain = 'champion' }, { brain = 'sapper' }, { brain = 'random' }]",
    "dungeon = { fuse = 3, hp = 2 }\nspawn.keep = 2\nagents = [{ brain = 'miner' }, { brain = 'random' }, { brain = 'hunter' }]",
];

/// Runs ticks in which a watcher toggles a wall now and then, and gives the state after each.
fn states_with_edits(world: &mut World, ticks: u32) -> Vec<(Summary, Searches)> {
    let mut states = Vec::new();
    for _ in 0..ticks {
        let now = world.resource::<Game>().tick as i32;
        let edits =
            if now % 7 == 3 { vec![Edit::ToggleWall(Wall::Block(CellPos::new(now % 8, 2)))] } else { Vec::new() };
        step(world, TickInput::Live(LiveInput { edits, ..default() }));
        states.push((Summary::of(world).unwrap(), *world.resource()));
    }
    states
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_restored_game_goes_on_as_it_did_in_its_own_world_or_another(
        settings in prop::sample::select(&VARIED_SETTINGS[..]),
        cells in prop_oneof!["[.....~#%*$]{24}", "[......~#%kK_=:>1$]{24}"],
        before in 0..25u32,
    ) {
        let map = format!("A......A\n{}\n{}\n{}\nA.......", &cells[..8], &cells[8..16], &cells[16..]);
        let mut world = start(settings, &map, 0);
        states_with_edits(&mut world, before);
        let snapshot = Snapshot::take(&mut world).unwrap();
        let future = states_with_edits(&mut world, 30);

        snapshot.restore(&mut world);
        prop_assert_eq!(&states_with_edits(&mut world, 30), &future);

        let mut other_world = start("", "A.$", 0);
        snapshot.restore(&mut other_world);
        prop_assert_eq!(&states_with_edits(&mut other_world, 30), &future);
    }

    #[test]
    fn a_rival_arrives_in_the_tick_that_it_shows(cells in "[.~#<>.~.]{16}", rest in 1..4u32, wait in 0..4u32) {
        let map = format!("A{}1\n..........\n1{}$\n##########\nP.........", &cells[..8], &cells[8..]);
        let mut world = start(&format!("head_start = {wait}\nagents = [{{ rest = {rest} }}]"), &map, 1);
        let mut promises = Vec::new();
        while world.resource::<TreasuresCollected>().0 == 0 {
            let mut walkers = world.query::<(&CurrentStep, &Path, Option<&RestSchedule>)>();
            let map = SearchMap::with_fixtures(world.resource::<Board>().grid(), world.resource::<FixtureIndex>());
            let (step, path, rests) = walkers.single(&world).unwrap();
            promises.push(world.resource::<Game>().tick + path.ticks_to_go(map, step, rests));
            tick(&mut world);
        }
        promises.dedup();
        prop_assert_eq!(promises, [world.resource::<Game>().tick]);
    }
}

#[test]
fn an_interrupted_tick_ends_with_nobody_having_searched() {
    let mut world = start("agents = [{ brain = 'richest' }]", "A..$", 0);
    world.insert_resource(interrupt::Interrupt(|| true));
    assert!(tick(&mut world));
    assert_eq!((world.resource::<Searches>().count, of_seat::<Position>(&world, 0).0), (0, CellPos::new(0, 0)));
}
