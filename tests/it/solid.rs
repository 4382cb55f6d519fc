//! Solid agents through a headless `App`, and scenarios through `mapf` and as levels.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde_json::{Value, json};
use starhoard::{
    grid::CellPos,
    level::Level,
    sim::{
        self, AddBrain, Agent, Brain, Decision, GameOver, Position, Score, SeenAgent, Setup, Sight, SimPlugin, Snapshot,
    },
};

use crate::support::Sandbox;

/// Walks to the far end of the top row.
struct Commuter(Option<CellPos>);

impl Brain for Commuter {
    fn decide(&mut self, me: &SeenAgent, sight: &Sight) -> Decision {
        Decision::GoTo(*self.0.get_or_insert(CellPos::new(sight.grid.size().width() - 1 - me.position.x, 0)))
    }
}

fn start(level: &str, seed: u64) -> World {
    let mut app = App::new();
    app.add_plugins(SimPlugin).add_brain("commuter", |_| Commuter(None));
    let level = Level::from_toml(&format!("format = 1\n{level}")).unwrap();
    Setup::new(level, seed).solid().start(app.world_mut()).unwrap();
    std::mem::take(app.world_mut())
}

fn by_seat<C: Component + Copy>(world: &mut World) -> Vec<C> {
    let mut agents: Vec<_> = world.query::<(&Agent, &C)>().iter(world).map(|(agent, &it)| (agent.seat(), it)).collect();
    agents.sort_by_key(|(seat, _)| *seat);
    agents.into_iter().map(|(_, it)| it).collect()
}

fn positions(world: &mut World) -> Vec<CellPos> {
    by_seat::<Position>(world).into_iter().map(|position| position.0).collect()
}

#[track_caller]
pub fn assert_no_collision(before: &[CellPos], after: &[CellPos]) {
    assert_eq!(HashSet::<_>::from_iter(after).len(), after.len(), "two share a cell: {after:?}");
    let steps: HashMap<_, _> = before.iter().zip(after).filter(|(from, to)| from.manhattan(**to) == 1).collect();
    assert!(steps.iter().all(|(from, to)| steps.get(to) != Some(from)), "two swap places: {before:?} {after:?}");
}

/// Plays for so many ticks or to the end, and gives the points that were scored.
fn play(world: &mut World, ticks: u32) -> u32 {
    let points = |world: &mut World| by_seat::<Score>(world).iter().map(|score| score.0).sum::<u32>();
    let points_before = points(world);
    for _ in 0..ticks {
        let before = positions(world);
        sim::tick(world);
        assert_no_collision(&before, &positions(world));
    }
    points(world) - points_before
}

fn maze(algorithm: &str, loops: u8, mud: u8) -> String {
    format!("generator = {{ algorithm = '{algorithm}', size = '9x7', loops = {loops}, mud = {mud} }}")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..default() })]

    #[test]
    fn hunters_in_any_maze_never_collide_and_keep_collecting(
        seed: u32,
        algorithm in prop::sample::select(&["backtracker", "kruskal", "prim"][..]),
        (loops, mud) in (prop::sample::select(&[0, 0, 30][..]), prop::sample::select(&[0, 20][..])),
        (agents, treasures) in (2..24u32, 1..5u32),
    ) {
        let level = format!("agent_count = {agents}\nspawn.keep = {treasures}\n{}", maze(algorithm, loops, mud));
        let mut world = start(&level, seed.into());
        for _ in 0..3 {
            prop_assert!(play(&mut world, 150) > 0);
        }
    }

    #[test]
    fn agents_with_goals_in_any_maze_all_arrive(seed: u32, loops in 0..30u8, mud in 0..20u8, agents in 2..9usize) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut cells = || {
            let mut cells: Vec<_> = (0..63).map(|index| [index % 9, index / 9]).collect();
            cells.shuffle(&mut rng);
            cells
        };
        let trips = cells().into_iter().zip(cells()).take(agents);
        let trips: Vec<_> = trips.map(|(start, goal)| format!("{{ start = {start:?}, goal = {goal:?} }}")).collect();
        let mut world = start(&format!("agents = [{}]\n{}", trips.join(", "), maze("kruskal", loops, mud)), seed.into());
        play(&mut world, 500);
        prop_assert!(world.contains_resource::<GameOver>());
    }

    #[test]
    fn among_fixtures_they_never_collide_and_a_restored_game_goes_on_alike(seed: u32, agents in 2..30u32) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut cells: Vec<_> = "kKK_=:><^v1122".chars().collect();
        cells.resize_with(120, || ['.', '.', '.', '.', '.', '.', '~', '#'][rng.random_range(0..8)]);
        cells.shuffle(&mut rng);
        let map: Vec<_> = cells.chunks(12).map(String::from_iter).collect();
        let mut world = start(&format!("agent_count = {agents}\nspawn.keep = 3\nmap = '''\n{}'''", map.join("\n")), seed.into());
        play(&mut world, 40);
        let snapshot = Snapshot::take(&mut world).unwrap();
        prop_assert!(play(&mut world, 120) > 0);
        let ending = positions(&mut world);
        snapshot.restore(&mut world);
        play(&mut world, 120);
        prop_assert_eq!(positions(&mut world), ending);
    }
}

#[test]
fn two_that_meet_in_a_corridor_pass_by_its_one_niche_wherever_it_is() {
    for niche in 1..8 {
        let agents = "agents = [{ brain = 'commuter' }, { brain = 'commuter' }]\nspawn.every = [999, 999]";
        let map = format!("A.......A\n{:#<9}", format!("{:#>width$}", ".", width = niche + 1));
        let mut world = start(&format!("{agents}\nmap = '''\n{map}'''"), 1);
        play(&mut world, 40);
        assert_eq!(positions(&mut world), [[8, 0], [0, 0]].map(CellPos::from), "{map}");
    }
}

#[test]
fn a_player_blocks_a_rival_until_it_finds_a_way_round() {
    let rival_after = |map: &str, ticks: u32| {
        let sandbox = Sandbox::with("a.toml", format!("format = 1\nmap = '''\n{map}'''"));
        sandbox.json(&format!("run a.toml --solid --seed 1 --ticks 99 --moves {ticks}."))["agents"][0]["position"]
            .clone()
    };
    assert_eq!(rival_after("A..P.$", 40), json!([2, 0]));
    assert_eq!(rival_after("A..P.$\n##...#", 6), json!([2, 0]));
    assert_eq!(rival_after("A..P.$\n##...#", 40), json!([5, 0]));
}

#[test]
fn the_solid_levels_flow_and_their_replays_hold() {
    let sandbox = Sandbox::new();
    for level in ["warehouse", "ant-hill"] {
        let result = sandbox.json(&format!("run {level} --ticks 150 --seed 1 --record a.replay"));
        assert!(result["collected"].as_u64() > Some(40), "{level}: {}", result["collected"]);
        sandbox.run("replay a.replay --verify").says(0, &[]);
    }
    assert_eq!(sandbox.json("run rush-hour --ticks 400 --seed 1")["is_over"], true);
}

fn scenario(rows: &[[i32; 4]]) -> Sandbox {
    let sandbox = Sandbox::with("a.map", "type octile\nheight 2\nwidth 6\nmap\n......\n@@.@@@\n");
    let row = |[a, b, c, d]: &[i32; 4]| format!("0\tmaps/a.map\t6\t2\t{a}\t{b}\t{c}\t{d}\t1\r\n");
    sandbox.write("a.scen", format!("version 1\r\n{}", String::from_iter(rows.iter().map(row))));
    sandbox
}

/// Checks a file of `mapf --paths` against the rules, and gives its sum of costs.
pub fn checked_cost(text: &str, level: &Level, trips: &[[CellPos; 2]]) -> Value {
    let (paths, grid): (Vec<Vec<CellPos>>, _) = (serde_json::from_str(text).unwrap(), level.grid());
    let at = |time: usize| -> Vec<_> { paths.iter().map(|path| path[time.min(path.len() - 1)]).collect() };
    assert_eq!(Vec::from_iter(paths.iter().map(|path| [path[0], path[path.len() - 1]])), trips);
    for time in 0..paths.iter().map(Vec::len).max().unwrap() {
        assert_no_collision(&at(time), &at(time + 1));
    }
    for step in paths.iter().flat_map(|path| path.windows(2)) {
        assert!(step[0] == step[1] || grid.neighbours(step[0]).any(|next| next == step[1]));
    }
    json!(paths.iter().map(|path| path.len() - 1).sum::<usize>())
}

#[test]
fn mapf_writes_a_sound_plan_and_its_scenario_is_a_level() {
    let sandbox = scenario(&[[0, 0, 5, 0], [5, 0, 0, 0], [3, 0, 0, 0]]);
    let result = sandbox.json("mapf a.scen --agents 2 --seconds 1 --paths plan.json");
    let trips = [[[0, 0], [5, 0]], [[5, 0], [0, 0]]].map(|trip| trip.map(CellPos::from));
    let cost = checked_cost(&sandbox.read("plan.json"), &Level::load(sandbox.path("a.map")).unwrap(), &trips);
    assert_eq!([&result["solved"], &result["lower_bound"], &result["sum_of_costs"]], [&json!(true), &json!(10), &cost]);

    let game = sandbox.json("run a.scen --ticks 50 --record a.replay");
    assert_eq!([&game["is_over"], &game["agents"][1]["position"]], [&json!(true), &json!([0, 0])]);
    sandbox.run("replay a.replay --verify").says(0, &[]);
    sandbox.run("run a.scen --ticks 5 --agents 3").says(2, &["agents 2 and 3", "goal 0,0"]);
    sandbox.run("run a.scen --ticks 5 --agents 4").says(2, &["only 3"]);
}

#[test]
fn mapf_says_why_there_is_no_plan() {
    scenario(&[[0, 0, 5, 0], [5, 0, 5, 0]]).run("mapf a.scen").says(2, &["a.scen:3", "also has the goal 5,0"]);
    scenario(&[[0, 1, 5, 0]]).run("mapf a.scen").says(2, &["a.scen:2", "0,1 is a wall"]);
    scenario(&[[0, 0, 5, 0]]).run("mapf a.scen --agents 2").says(2, &["only 1 agent"]);

    let sandbox = scenario(&[[0, 0, 5, 0], [5, 0, 0, 0]]);
    sandbox.write("a.map", "type octile\nheight 2\nwidth 6\nmap\n......\n@@@@@@\n");
    let result = sandbox.run("mapf a.scen --seconds 60 --json").says(1, &[]).json();
    assert_eq!([&result["solved"], &result["impossible"]], [false, true]);
}

#[test]
fn the_solver_knows_that_a_body_blocks() {
    // Both are four steps away, and whoever steps into the corridor first stays ahead.
    let level = "format = 1\nsolid = true\nturn_based = true\nmap = '''\n#P###\nA...$'''";
    let best = Sandbox::with("a.toml", level).json("best a.toml");
    assert_eq!([&best["winnable"], &best["ticks"]], [&json!(true), &json!(4)]);
}
