//! The headless commands, through the built binary.

use serde_json::json;

use crate::support::Sandbox;

const DETOUR: &str =
    "format = 1\nname = \"<Detour> & co\"\nmap = '''\n#########\n#A.~~~.$#\n#.#####.#\n#P......#\n#########\n'''\n";

#[test]
fn solve_reports_the_path_and_the_work() {
    let found = Sandbox::with("a.toml", DETOUR).json("solve a.toml");
    let fields =
        ["found", "cost", "steps", "actions", "analysed", "expanded", "cells"].map(|field| found[field].clone());
    assert_eq!(json!(fields), json!([true, 10, 10, "ddrrrrrruu", 14, 14, 16]));
    assert_eq!((&found["path"][0], &found["path"][10]), (&json!([1, 1]), &json!([7, 1])));
}

#[test]
fn solve_answers_no_path_with_status_1() {
    let found = Sandbox::with("a.txt", "A#$").run("solve a.txt --json").says(1, &[]).json();
    assert_eq!(json!([found["found"], found["cost"], found["steps"], found["path"]]), json!([false, null, null, []]));
}

#[test]
fn solve_picks_the_cheapest_goal_and_takes_diagonals() {
    let sandbox = Sandbox::with("a.txt", "$~A..\n##..$");
    assert_eq!(sandbox.json("solve a.txt")["to"], json!([4, 1]));
    let found = sandbox.json("solve a.txt --moves 8");
    assert!((found["cost"].as_f64().unwrap() - 2.0f64.sqrt() - 1.0).abs() < 1e-9 && found["actions"].is_null());
}

#[test]
fn solve_says_what_a_search_missed_or_cannot_do() {
    let sandbox = Sandbox::with("a.toml", DETOUR);
    assert!(sandbox.run("solve a.toml --algorithm bfs").out.contains("costs 2 more than the best, 10"));
    sandbox.run("solve a.toml --algorithm jps").says(2, &["mud"]);
    sandbox.run("solve a.toml --from 0,0").says(2, &["is a wall"]);
    sandbox.run("solve a.toml --to 9,-1").says(2, &["off the board"]);
}

#[test]
fn solve_draws_pictures_and_writes_a_trace() {
    let sandbox = Sandbox::with("a.toml", DETOUR);
    assert!(sandbox.run("solve a.toml --image a.svg --trace a.jsonl").out.contains("#*******#"));
    let svg = sandbox.read("a.svg");
    assert!(
        roxmltree::Document::parse(&svg).unwrap().descendants().any(|node| node.text() == Some("A*: <Detour> & co"))
    );
    let steps = sandbox.lines("a.jsonl");
    assert_eq!((steps.len(), &steps[0]["f"], &steps[13]["cell"]), (14, &json!(6), &json!([7, 1])));
    for name in ["a.png", "a.gif"] {
        sandbox.run(&format!("solve a.toml --image {name}")).says(0, &[]);
    }
    assert!(
        image::open(sandbox.path("a.png")).unwrap().into_rgb8().pixels().any(|pixel| pixel.0 == [0xd9, 0x44, 0x2e])
    );
    let gif = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(std::fs::read(sandbox.path("a.gif")).unwrap()))
        .unwrap();
    assert!(image::AnimationDecoder::into_frames(gif).count() > 14);
}

#[test]
fn run_logs_events_and_stops_when_the_hunt_is_over() {
    let sandbox = Sandbox::with("a.toml", DETOUR);
    let result = sandbox.json("run a.toml --ticks 99 --events e.jsonl");
    assert_eq!(
        json!([result["ticks"], result["collected"], result["searches"], result["agents"][0]["position"]]),
        json!([10, 1, 1, [7, 1]])
    );
    let expected = json!([
        {"tick": 0, "event": "spawn", "at": [7, 1]},
        {"tick": 1, "event": "plan", "at": [7, 1], "agent": 0, "cost": 10},
        {"tick": 10, "event": "collect", "at": [7, 1], "agent": 0, "value": 1},
    ]);
    assert_eq!(json!(sandbox.lines("e.jsonl")), expected);
}

#[test]
fn a_reported_seed_repeats_the_run_and_the_maze() {
    let sandbox = Sandbox::new();
    let first = sandbox.json("run labyrinth --ticks 200 --agents 9 --treasures 4");
    let again = sandbox.json(&format!("run labyrinth --ticks 200 --agents 9 --treasures 4 --seed {}", first["seed"]));
    assert_eq!((&first["state_hash"], first["agents"].as_array().unwrap().len()), (&again["state_hash"], 9));
    let seed = &sandbox.json("generate --size 9x7 -o a.toml")["seed"];
    sandbox.json(&format!("generate --size 9x7 -o b.toml --seed {seed}"));
    assert_eq!(sandbox.read("a.toml"), sandbox.read("b.toml"));
}

#[test]
fn every_generator_writes_a_maze_from_corner_to_corner_that_keeps_spawning() {
    let sandbox = Sandbox::new();
    for algorithm in ["backtracker", "prim", "kruskal", "wilson", "rooms", "caves"] {
        sandbox.json(&format!("generate --size 20x12 --algorithm {algorithm} --seed 1 -o a.toml"));
        let found = sandbox.json("solve a.toml");
        assert_eq!((&found["from"], &found["to"]), (&json!([19, 11]), &json!([0, 0])));
        assert_eq!(sandbox.json(&format!("run a.toml --ticks {}", found["cost"]))["collected"], 1);
        assert_eq!(sandbox.json("run a.toml --ticks 500")["ticks"], 500);
    }
}

#[test]
fn any_search_can_be_an_agents() {
    let sandbox = Sandbox::new();
    for search in ["astar", "dijkstra", "bfs", "dfs", "greedy", "bidirectional", "jps", "wall-follower"] {
        sandbox.write("a.toml", format!("format = 1\nmap = '''\nA#$\n...'''\n[[agents]]\nsearch = '{search}'"));
        assert_eq!(sandbox.json("run a.toml --ticks 9")["ticks"], 4, "{search}");
    }
}

#[test]
fn everything_that_ships_is_listed_and_faultless() {
    let sandbox = Sandbox::with("data/levels/mine.txt", "A.$");
    let listed = sandbox.json("levels");
    let names: Vec<_> =
        listed["levels"].as_array().unwrap().iter().map(|level| level["name"].as_str().unwrap()).collect();
    assert!(
        ["torchlit-halls", "dungeon", "mine", "frostfall/pinewood"].iter().all(|name| names.contains(name)),
        "{names:?}"
    );
    for kind in ["level", "tiled", "lesson"] {
        sandbox.run(&format!("template {kind}")).says(0, &[]);
    }
    let checked = sandbox.json(&format!("check my-level.toml starhoard.tmx my.lesson.toml {}", names.join(" ")));
    assert_eq!(checked["faults"], json!([]));
    sandbox.run("template level").says(2, &["already there"]);
}

#[test]
fn a_mistyped_name_gets_the_nearest() {
    Sandbox::new().run("solve labirinth").says(2, &["did you mean `labyrinth`"]);
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn with_no_display_the_window_commands_say_so_in_a_sentence() {
    for command in ["", "play", "watch", "lab", "edit", "dungeon builtin:idle --interactive"] {
        assert_eq!(Sandbox::new().run(command).says(2, &["no display"]).err.lines().count(), 1);
    }
}
