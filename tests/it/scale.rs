//! `bench`, and crowds.

use serde_json::json;

use crate::support::{Sandbox, project, quoted};

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n";

fn with_scenario(scenario: &str) -> Sandbox {
    let sandbox = Sandbox::with("a.map", MAP);
    sandbox.write("a.scen", scenario);
    sandbox
}

#[test]
fn bench_checks_every_length() {
    let sandbox = with_scenario("version 1\n0\tmaps/a.map\t4\t3\t0\t0\t3\t2\t5\n0\tmaps/a.map\t4\t3\t0\t0\t3\t0\t4\n");
    for algorithm in ["astar", "jps", "prepared"] {
        let ran = sandbox.run(&format!("bench a.scen --algorithm {algorithm} --json"));
        let result = ran.says(1, &["a.scen:3", "should be 4"]).json();
        assert_eq!((&result["queries"], &result["wrong"]), (&json!(2), &json!(1)));
    }
}

#[test]
fn a_scenario_reads_the_same_however_it_is_saved() {
    let sandbox = with_scenario("\u{feff}Version 1.0\r\n\r\n0 a.map 4 3 0 0 3 2 5.00\r\n");
    assert_eq!(sandbox.json("bench a.scen")["wrong"], 0);
    with_scenario("version 1\n0 a.map 4 3 0 0 9 2 5").run("bench a.scen").says(2, &["a.scen:2", "off the board"]);
}

#[test]
fn a_crowd_plays_the_same_on_one_thread_and_on_two_and_nobody_stands_idle() {
    let level = "format = 1\nagent_count = 600\nspawn.keep = 60\ngenerator = { algorithm = 'kruskal', size = '96x96', loops = 60 }";
    let sandbox = Sandbox::with("a.toml", level);
    let [one, two] =
        [1, 2].map(|threads| sandbox.json(&format!("run a.toml --ticks 100 --seed 1 --threads {threads}")));
    assert_eq!(one["state_hash"], two["state_hash"]);
    assert!(one["collected"].as_u64() > Some(300) && one["waiting"].as_f64() < Some(0.01), "{}", one["collected"]);
    // If each spawn set every agent searching, there would be 600 searches for each treasure.
    assert!(
        one["searches"].as_u64() < one["collected"].as_u64().map(|collected| collected * 30),
        "{}",
        one["searches"]
    );
}

#[test]
fn prepared_agents_walk_as_cheaply_as_astar_does() {
    let ticks = |search: &str| {
        let level = format!("format = 1\nagents = [{{ search = '{search}' }}]\nmap = '''\nA.#..\n..#.#\n....$'''");
        Sandbox::with("a.toml", level).json("run a.toml --ticks 50")["ticks"].clone()
    };
    assert_eq!(["astar", "prepared"].map(ticks), [6, 6]);
}

#[test]
fn rivals_that_share_answers_choose_as_they_did_with_a_flood_each() {
    let level = quoted(&project("tests/samples/rules/every-rival.toml"));
    let result = Sandbox::new().json(&format!("run {level} --ticks 150 --seed 1"));
    assert_eq!([&result["state_hash"], &result["analysed"]], [&json!("0b77bc69b34223c6"), &json!(66398)]);
}

#[test]
fn a_swarm_repeats_and_keeps_collecting() {
    let level = "format = 1\nagent_count = 20001\nspawn.keep = 200\ngenerator = { algorithm = 'kruskal', size = '200x200', loops = 70 }";
    let sandbox = Sandbox::with("a.toml", level);
    let [early, one, two] = [(20, 2), (40, 1), (40, 2)]
        .map(|(ticks, threads)| sandbox.json(&format!("run a.toml --ticks {ticks} --seed 1 --threads {threads}")));
    assert_eq!(one["state_hash"], two["state_hash"]);
    assert!(one["collected"].as_u64() > early["collected"].as_u64().map(|collected| collected + 200));
}

#[test]
fn one_search_on_a_large_board_is_not_prepared_for_and_has_a_gif() {
    let sandbox =
        Sandbox::with("a.toml", "format = 1\ngenerator = { algorithm = 'kruskal', size = '260x260', loops = 50 }");
    let prepared = sandbox.run("solve a.toml --seed 1 --algorithm prepared --json").says(0, &["A* finds"]).json();
    assert_eq!(prepared["cost"], sandbox.json("solve a.toml --seed 1")["cost"]);

    sandbox.run("solve a.toml --seed 1 --image a.gif --step 2").says(0, &[]);
    let frame = image::open(sandbox.path("a.gif")).unwrap().into_rgb8();
    let dark_pixels = frame.pixels().filter(|pixel| pixel.0[0] < 100).count();
    assert!(dark_pixels > 260 * 260 / 2, "the walls are drawn");
}
