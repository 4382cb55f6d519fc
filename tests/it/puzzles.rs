//! `best`, `daily`, what `check` learns from the solver, and moves that cannot be made.

use serde_json::json;

use crate::support::{Sandbox, project, quoted};

fn puzzle(settings: &str) -> Sandbox {
    Sandbox::with("a.toml", format!("format = 1\nturn_based = true\n{settings}"))
}

fn sample(name: &str) -> String {
    quoted(&project(&format!("tests/samples/puzzles/{name}.toml")))
}

#[test]
fn the_best_win_is_one_that_run_confirms() {
    let (sandbox, level) = (Sandbox::new(), sample("key-detour"));
    let best = sandbox.json(&format!("best {level}"));
    assert_eq!((&best["winnable"], &best["proven"]), (&json!(true), &json!(true)));
    assert_eq!(sandbox.json(&format!("best {level}")), best);

    let ran = sandbox.json(&format!("run {level} --ticks 999 --seed {} --moves {}", best["seed"], best["moves"]));
    assert_eq!((&ran["ticks"], &ran["stars"], &ran["refused"]), (&best["ticks"], &json!(3), &json!(null)));
}

#[test]
fn best_tells_no_win_from_none_found() {
    let sandbox = Sandbox::new();
    let lost = sandbox.run(&format!("best {} --json", sample("unwinnable"))).says(1, &[]).json();
    assert_eq!((&lost["winnable"], &lost["proven"], &lost["moves"]), (&json!(false), &json!(true), &json!(null)));
    let open = sandbox.run(&format!("best {} --budget 2 --json", sample("key-detour"))).says(1, &[]).json();
    assert_eq!((&open["winnable"], &open["proven"], &open["states"]), (&json!(null), &json!(false), &json!(2)));
}

#[test]
fn check_fails_a_puzzle_that_cannot_be_won_and_warns_of_stars_out_of_reach() {
    Sandbox::new().run(&format!("check {}", sample("unwinnable"))).says(1, &["cannot be won"]);
    let ran = puzzle("stars = { two = 5, three = 2 }\nmap = 'P..$.....A'").run("check a.toml");
    assert!(ran.says(0, &["three stars are out of reach"]).out.contains("can be won in 3 turns"));
}

#[test]
fn check_names_a_wall_or_a_key_that_is_not_needed_and_admits_what_it_does_not_know() {
    let spare = puzzle("walls.count = 1\nmap = '''\nP...$#A\nkK...#.'''").json("check a.toml");
    let notes = [
        "can be won in 4 turns, and no fewer",
        "can be won without the wall",
        "can be won without the gold key at 0,1",
    ];
    assert_eq!(spare["puzzles"][0]["notes"], json!(notes));
    assert_eq!(puzzle("map = 'kPK$#A'").json("check a.toml")["puzzles"][0]["notes"].as_array().unwrap().len(), 1);

    let ran = Sandbox::new().run(&format!("check {} --budget 2", sample("key-detour")));
    assert!(ran.says(0, &[]).out.contains("not known within the budget"));
}

#[test]
fn treasure_behind_two_sets_of_bars_can_be_reached_if_a_rival_works_the_plate() {
    assert_eq!(puzzle("map = 'P=.:$#A_$_.$'").json("check a.toml --budget 0")["errors"], 0);
}

#[test]
fn run_names_the_first_move_that_could_not_be_made() {
    let sandbox = puzzle("head_start = 9\nwalls.count = 1\nmap = '''\nP.#..........$\n.K#..........A'''");
    for (moves, number, why) in [
        ("(2,0)", 1, "not bare floor"),
        ("(4,0) (5,0)", 2, "no walls left"),
        ("r [99,99] b", 2, "99,99 is off the board"),
        ("[5,0]", 1, "no way leads to 5,0"),
        ("3r", 2, "a wall is in the way"),
        ("d r", 2, "the way is closed by the gold door"),
        ("b", 1, "no bombs left"),
    ] {
        let result = sandbox.run(&format!("run a.toml --ticks 50 --moves '{moves}' --json")).says(0, &[why]).json();
        assert_eq!((&result["refused"]["number"], &result["refused"]["why"]), (&json!(number), &json!(why)), "{moves}");
    }
    sandbox.run("run a.toml --ticks 50 --moves '10. r'").says(0, &["move 11, `r`", "the game was over"]);
}

#[test]
fn a_daily_puzzle_passes_its_check_and_a_wrong_date_is_refused() {
    let sandbox = Sandbox::new();
    let par = sandbox.json("daily --date 2027-01-04 -o a.toml")["par"].clone();
    let checked = sandbox.json("check a.toml");
    assert_eq!((&checked["wins_verified"], &checked["faults"]), (&json!(1), &json!([])));
    assert!(checked["puzzles"][0]["ticks"].as_u64() <= par.as_u64());
    sandbox.run("daily --date 2027-02-30 -o b.toml").says(2, &["2027-02-30"]);
}
