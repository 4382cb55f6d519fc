//! `starhoard script`: pyamaze programs of every style, each verdict, and trials.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, eventually, project};

/// A maze of two rows and three columns, whose only wall is between (2, 2) and (2, 1).
const SMALL_MAZE: &str = "
+---+---+---+
| G         |
+   +   +   +
|   |     S |
+---+---+---+";

/// It has the sample programs in a folder `class`, beside a copy of pyamaze that must not be imported.
pub fn classroom() -> Sandbox {
    let sandbox = Sandbox::with("class/pyamaze.py", "raise RuntimeError('the copy was imported')");
    for entry in std::fs::read_dir(project("tests/samples/scripts")).unwrap().map(Result::unwrap) {
        if let Ok(bytes) = std::fs::read(entry.path()) {
            sandbox.write(&format!("class/{}", entry.file_name().display()), bytes);
        }
    }
    sandbox.write("small.txt", SMALL_MAZE);
    sandbox
}

fn write_program(sandbox: &Sandbox, name: &str, body: &str) {
    sandbox.write(&format!("class/{name}.py"), format!("from pyamaze import *\nfrom searches import *\n{body}\n"));
}

/// Runs lines that find a maze `m` and an agent `a` ready for them.
fn run_on_small_maze(body: &str) -> Ran {
    let sandbox = classroom();
    write_program(&sandbox, "a", &format!("m = maze()\nm.CreateMaze()\na = agent(m)\n{body}"));
    sandbox.run("script class/a.py --level small.txt --json")
}

fn of_paths(report: &Value, field: &str) -> Value {
    report["mazes"][0]["paths"].as_array().unwrap().iter().map(|path| path[field].clone()).collect()
}

#[track_caller]
fn assert_verdict(path: &str, verdict: &str, words: &str) {
    let ran = run_on_small_maze(&format!("m.tracePath({{a: {path}}})"));
    let judged = &ran.json()["mazes"][0]["paths"][0];
    assert!(judged["verdict"] == verdict && judged["message"].as_str().unwrap().contains(words), "{judged}");
    assert_eq!(ran.code, i32::from(["through_wall", "stops_short", "circles"].contains(&verdict)));
}

#[test]
fn astar_is_found_shortest_and_prints_to_standard_error() {
    let ran = classroom().run("script class/astar.py --headless --json --seed 3");
    let report = ran.says(0, &["taken ", "after run"]).json();
    let (maze, path) = (&report["mazes"][0], &report["mazes"][0]["paths"][0]);
    assert_eq!(json!([report["error"], maze["rows"], maze["cols"], maze["goal"]]), json!([null, 9, 12, [1, 1]]));
    assert_eq!(json!([path["start"], path["verdict"], path["steps"]]), json!([[9, 12], "shortest", path["shortest"]]));
    assert_eq!(maze["labels"], json!([["Length", path["steps"].to_string()]]));
    // It reads the walls of every cell that it takes, but for the goal.
    assert!(ran.err.contains(&format!("taken {}\n", maze["looked_at"].as_u64().unwrap() + 1)));
}

#[test]
fn a_list_of_visits_is_told_from_the_paths_beside_it() {
    let sandbox = classroom();
    for seed in 1..=4 {
        let report = sandbox.json(&format!("script class/three_agents.py --seed {seed}"));
        assert_eq!(of_paths(&report, "verdict"), json!(["visits", "shortest", "shortest"]));
        assert_eq!(of_paths(&report, "goal"), json!([[2, 3], [10, 14], [2, 3]]));
    }
}

#[test]
fn a_wall_follower_reaches_the_goal_and_its_turns_are_no_steps() {
    let report = classroom().json("script class/wall_follower.py --level small.txt");
    assert_eq!(json!([of_paths(&report, "steps"), report["mazes"][0]["looked_at"]]), json!([[3], 3]));
}

#[test]
fn a_detour_round_a_marker_is_not_called_wrong() {
    let ran = classroom().run("script class/costly_markers.py --headless");
    assert!(ran.says(0, &[]).out.contains("6 steps where 4 will do") && ran.out.contains("may be meant"), "{ran:?}");
}

#[test]
fn two_searches_from_the_programs_folder_are_timed_and_raced() {
    assert_eq!(of_paths(&classroom().json("script class/race.py"), "verdict"), json!(["shortest", "shortest"]));
}

#[test]
fn a_saved_maze_loads_in_any_letter_case_and_however_a_spreadsheet_saved_it() {
    let sandbox = classroom();
    write_program(&sandbox, "save", "m = maze(4, 7)\nm.CreateMaze(loopPercent=30, saveMaze=True)\nprint(m.maze_map)");
    write_program(&sandbox, "load", "m = maze()\nm.CreateMaze(loadMaze='Mazes.CSV')\nprint(m.maze_map)");
    let saved = sandbox.run("script class/save.py --headless").err;
    assert!(saved.starts_with("{(1, 1): {'E': ") && saved.contains("}, (2, 1): {"), "{saved}");

    let names = std::fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    let name = names.filter_map(|name| name.into_string().ok()).find(|name| name.starts_with("maze--")).unwrap();
    let csv = sandbox.read(&name);
    for variant in [csv.clone(), format!("\u{feff}My maze\n\n{}\n\n", csv.replace(',', ";"))] {
        sandbox.write("class/mazes.csv", variant);
        assert_eq!(sandbox.run("script class/load.py --headless").says(0, &[]).err, saved);
    }
}

#[test]
fn a_program_has_its_input_its_arguments_and_several_mazes() {
    let sandbox = classroom();
    let body = "import sys\nfor cols in sys.argv[1:]:\n    maze(int(input('Rows? ')), abs(int(cols))).CreateMaze()";
    write_program(&sandbox, "ask", body);
    sandbox.write("typed", "5\n");
    let mut command = sandbox.command("script class/ask.py --json --input 2 3 -- -4");
    let output = command.stdin(std::fs::File::open(sandbox.path("typed")).unwrap()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let sizes: Value = report["mazes"].as_array().unwrap().iter().map(|it| json!([it["rows"], it["cols"]])).collect();
    assert_eq!(sizes, json!([[2, 3], [5, 4]]));
}

#[test]
fn a_seed_keeps_its_maze() {
    let sandbox = classroom();
    let show = "m = maze(3, 4)\nm.CreateMaze(loopPercent=20)\nprint(*(sum(v << i for i, v in enumerate(s.values())) for s in m.maze_map.values()))";
    write_program(&sandbox, "plain", show);
    write_program(&sandbox, "draws", &format!("random.random()\n{show}"));
    write_program(&sandbox, "seeded", &format!("random.seed(9)\n{show}"));
    let walls = |line: &str| sandbox.run(&format!("script class/{line} --headless")).says(0, &[]).err.clone();
    assert_eq!(walls("plain.py --seed 1"), "1 8 5 10 12 7 9 4 3 10 12 6\n");
    assert_eq!(walls("draws.py --seed 1"), walls("plain.py --seed 1"));
    assert_ne!(walls("plain.py --seed 2"), walls("plain.py --seed 1"));
    assert_eq!(walls("seeded.py --seed 1"), walls("seeded.py --seed 2"));
}

#[test]
fn each_fault_gets_its_verdict_in_rows_and_columns() {
    assert_verdict("m.path", "shortest", "reaches the goal in 3 steps, the shortest");
    assert_verdict("'NWSNW'", "longer", "5 steps where 3 will do; it leaves every shortest path at (1, 2), for (2, 2)");
    assert_verdict("astar(m)[1]", "stops_short", "leads from the goal to the start");
    assert_verdict("[(1, 1), (1, 2), (2, 2), (2, 3)]", "through_wall", "runs from the goal to the start");
    assert_verdict("[(c, r) for r, c in m.path.values()]", "through_wall", "rows and columns swapped");
    assert_verdict("[(2, 2), (2, 1), (1, 1)]", "through_wall", "through the wall between (2, 2) and (2, 1)");
    assert_verdict("'E'", "through_wall", "leaves the maze, from (2, 3) to (2, 4)");
    assert_verdict("[(2, 3), (2, 2), (1, 2)]", "stops_short", "stops short at (1, 2) after 2 steps");
    assert_verdict("{(2, 3): (1, 3), (1, 3): (2, 3)}", "circles", "back at (2, 3)");
    assert_verdict("[(1, 3), (2, 2), (1, 2), (1, 1)]", "visits", "order of a search");
}

#[test]
fn a_path_is_judged_by_the_walls_as_the_program_had_edited_them() {
    let ran = run_on_small_maze(
        "m.tracePath({agent(m): 'WWN'})\nm.maze_map[2, 2]['W'] = 1\nm.tracePath({agent(m): 'WWN'})
m.tracePath({agent(m, 2, 1, goal=(2, 3)): 'EE'})\nm.tracePath({a: 'N'})\nm.tracePath({a: 'WW'})",
    );
    let expected = ["through_wall", "shortest", "through_wall", "shortest", "shortest"];
    assert_eq!(of_paths(&ran.json(), "verdict"), json!(expected));
    assert_eq!(ran.json()["mazes"][0]["looked_at"], 0);
}

#[test]
fn a_failure_has_the_programs_own_traceback() {
    for (body, error) in [
        ("m.maze_map[0, 0]", "KeyError: (0, 0)"),
        ("agent(m, color='mauve')", "ValueError: 'mauve' is not a colour"),
        ("m._canvas.create_line(0, 0, 9, 9)", "NotImplementedError: drawing on Tk's _win or _canvas is not supported"),
        ("m.tracePath({a: None})", "TypeError: a path is"),
        ("if True", "SyntaxError"),
    ] {
        let ran = run_on_small_maze(body);
        assert!(ran.says(1, &["a.py\", line 6"]).json()["error"].as_str().unwrap().starts_with(error), "{ran:?}");
        assert!(!ran.err.contains("run_program"), "{ran:?}");
    }
}

#[test]
fn what_cannot_be_started_exits_with_two() {
    let sandbox = classroom();
    sandbox.run("script none.py --headless").says(2, &["none.py"]);
    sandbox.run("script class/astar.py --headless --python no-such-python").says(2, &["--python"]);
    sandbox.run("script class/astar.py").says(2, &["--headless"]);
}

#[test]
fn a_level_keeps_its_ends_for_a_program_that_asks_and_still_suits_one_that_does_not() {
    let sandbox = classroom();
    sandbox.write("walled.txt", "#####\n#S..#\n#.#G#\n#####");
    write_program(&sandbox, "asks", "m = maze()\nm.CreateMaze()\nm.tracePath({agent(m): m.path})");
    let ends = |program: &str| {
        let report = sandbox.json(&format!("script class/{program}.py --level walled.txt"));
        json!([of_paths(&report, "start")[0], of_paths(&report, "goal")[0]])
    };
    assert_eq!(ends("asks"), json!([[2, 2], [3, 4]]));
    assert_eq!(ends("astar"), json!([[4, 5], [3, 4]]));
    assert_eq!(ends("wall_follower"), json!([[4, 5], [1, 1]]));
}

#[test]
fn a_picture_keeps_a_label_as_text() {
    let sandbox = classroom();
    write_program(
        &sandbox,
        "a",
        "m = maze()\nm.CreateMaze()\ntextLabel(m, '<b>', '&\\x1b')\nm.tracePath({agent(m): m.path})",
    );
    assert!(!sandbox.run("script class/a.py --image a.svg").says(0, &[]).out.contains('\x1b'));
    let svg = sandbox.read("a.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        document.descendants().any(|node| node.text().map(str::trim) == Some("<b> : &")) && svg.contains("<polyline")
    );
}

#[test]
fn trials_find_each_fault_and_save_a_maze_that_shows_it() {
    let sandbox = classroom();
    let program = |path: &str| format!("m = maze(8, 8)\nm.CreateMaze()\nm.tracePath({{agent(m): {path}}})");
    write_program(&sandbox, "=eager", &program("astar(m, weight=9)[2]"));
    let ignores_walls = "lambda m, c: [n for n in m.grid if abs(n[0] - c[0]) + abs(n[1] - c[1]) == 1]";
    write_program(&sandbox, "ghost", &program(&format!("astar(m, neighbours={ignores_walls})[2]")));

    let mut command = sandbox.command("script astar.py =eager.py ghost.py --trials 16 --seed 1 --csv marks.csv --json");
    let output = command.current_dir(sandbox.path("class")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let [astar, eager, ghost] = [0, 1, 2].map(|row| &report["programs"][row]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        json!([astar["shortest"], astar["fault"], astar["looked_at"]]),
        json!([16, null, astar["astar_looked_at"]])
    );
    assert_eq!(json!([eager["solved"], eager["fault"], ghost["fault"]]), json!([16, "longer", "through_wall"]));
    assert!(sandbox.read("class/marks.csv").lines().nth(2).unwrap().starts_with("'=eager.py,16,16,"));

    for (name, verdict) in [("=eager", "longer"), ("ghost", "through_wall")] {
        let report = sandbox.run(&format!("script class/{name}.py --level class/{name}-fails.csv --json")).json();
        assert_eq!(of_paths(&report, "verdict"), json!([verdict]));
    }
    assert_eq!(sandbox.json("solve class/ghost-fails.csv")["cells"], 4);
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_crashes_or_floods_costs_only_its_own_row() {
    let sandbox = classroom();
    let start_child =
        "import subprocess\nprint(subprocess.Popen(['sleep', '600']).pid, file=open('children', 'a'), flush=True)";
    write_program(&sandbox, "hangs", &format!("{start_child}\nwhile True:\n    print('x' * 999)"));
    write_program(&sandbox, "crashes", "os.abort()");
    let ran = sandbox.run("script class/hangs.py class/crashes.py --trials 4 --timeout 2 --json");
    let faults: Value = ran.json()["programs"].as_array().unwrap().iter().map(|row| row["fault"].clone()).collect();
    assert_eq!((ran.code, faults, ran.err.as_str()), (1, json!(["timeout", "error"]), ""));
    assert_eq!(
        sandbox.run("script class/crashes.py class/astar.py --trials 4 --json").json()["programs"][1]["solved"],
        4
    );

    let is_running = |id: &str| {
        let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        state.first().is_some_and(|&letter| letter != b'Z')
    };
    let children = sandbox.read("children");
    assert!(!children.is_empty());
    eventually("its children have gone", || !children.lines().any(is_running));
}

#[test]
fn an_endless_loop_is_stopped_and_its_line_named() {
    let sandbox = classroom();
    write_program(&sandbox, "loop", "m = maze()\nwhile True: abs(1)");
    let report = sandbox.run("script class/loop.py --json --timeout 2").says(1, &[]).json();
    assert_eq!(report["error"], "TimeoutError: it was still running after 2 s, at line 4 of loop.py");
}
