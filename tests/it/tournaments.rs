//! Tournaments through the built binary, and the champion's strength.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Sandbox, eventually, project, quoted};

const THREE: &str = "tournament builtin:miner builtin:treasure builtin:random --games 8 --seed 3";

#[test]
fn results_do_not_depend_on_jobs_and_shards_merge_into_the_whole() {
    let sandbox = Sandbox::new();
    let whole = sandbox.json(&format!("{THREE} --jobs 1"));
    assert_eq!((&whole["games_played"], &whole["standings"][0]["name"]), (&json!(24), &json!("miner")));
    assert_eq!(sandbox.json(&format!("{THREE} --jobs 3")), whole);
    (1..=2).for_each(|part| drop(sandbox.json(&format!("{THREE} --shard {part}/2 --results {part}.jsonl"))));
    assert_eq!(sandbox.json("tournament --merge 1.jsonl 2.jsonl"), whole);
    sandbox.run("tournament --merge 1.jsonl").says(1, &["12 of the 24 games"]);
}

#[test]
fn a_killed_tournament_resumes_to_the_same_standings() {
    let (sandbox, command) = (Sandbox::new(), "tournament builtin:miner builtin:random --games 40 --seed 3");
    let mut first =
        sandbox.command(&format!("{command} --jobs 1 --results a.jsonl")).stdout(Stdio::null()).spawn().unwrap();
    eventually("some games are stored", || sandbox.lines("a.jsonl").len() > 3);
    first.kill().unwrap();
    first.wait().unwrap();
    // The kill may as well have come in the middle of a line.
    let stored = sandbox.read("a.jsonl");
    sandbox.write("a.jsonl", &stored[..stored.len() - 9]);
    let resumed = sandbox.run(&format!("{command} --results a.jsonl --json"));
    assert_eq!(resumed.says(0, &["Resuming"]).json(), sandbox.json(command));
}

#[test]
fn a_file_of_another_tournament_is_left_alone() {
    let sandbox = Sandbox::with("notes.txt", "mine");
    sandbox.json("tournament builtin:idle builtin:random --games 2 --seed 1 --results a.jsonl");
    let before = sandbox.read("a.jsonl");
    sandbox
        .run("tournament builtin:idle builtin:random --games 2 --seed 2 --results a.jsonl")
        .says(2, &["its seed is 1"]);
    sandbox
        .run("tournament builtin:idle builtin:random --games 2 --results notes.txt")
        .says(2, &["not a tournament's"]);
    assert_eq!([sandbox.read("a.jsonl"), sandbox.read("notes.txt")], [before, "mine".into()]);
}

#[test]
fn a_bot_against_itself_comes_out_even() {
    let result = Sandbox::new().json("tournament builtin:miner builtin:miner --games 20 --seed 1");
    assert_eq!(result["top_two_differ"], false);
    let first = &result["standings"][0];
    assert!(first["rating_low"].as_f64() < Some(1500.0) && first["rating_high"].as_f64() > Some(1500.0), "{first}");
}

#[test]
fn a_broken_bot_forfeits_and_the_rest_play_on() {
    let sandbox = Sandbox::with("=broken.py", "def broken(");
    let ran = sandbox.run("tournament builtin:treasure builtin:idle =broken.py --games 2 --seed 1 --csv a.csv --json");
    let last = &ran.says(0, &["forfeits"]).json()["standings"][2];
    assert_eq!((&last["losses"], &last["errors"]), (&json!(4), &json!(4)));
    assert!(sandbox.read("a.csv").contains("\n'=broken,4,0,0,4,4,"));
}

#[test]
fn only_the_losses_of_one_bot_are_kept_and_they_verify() {
    let sandbox = Sandbox::new();
    let result = sandbox.json(
        &format!("{THREE} --level labyrinth --games 2 --replays kept --losses-of random").replace("--games 8", ""),
    );
    let kept: Vec<_> = std::fs::read_dir(sandbox.path("kept")).unwrap().map(|entry| entry.unwrap().path()).collect();
    let random = result["standings"].as_array().unwrap().iter().find(|row| row["name"] == "random").unwrap();
    assert_eq!(random["losses"], kept.len());
    assert_eq!(sandbox.json(&format!("replay {} --verify", quoted(&kept[0])))["verified"], true);
}

#[test]
fn stored_results_still_open() {
    let result =
        Sandbox::new().json(&format!("tournament --merge {}", quoted(&project("tests/samples/v1/results.jsonl"))));
    assert_eq!((&result["games_played"], &result["standings"][0]["name"]), (&json!(4), &json!("miner")));
}

#[test]
fn the_champion_beats_the_miner_and_each_strength_the_one_below() {
    for (stronger, weaker) in [("champion", "miner"), ("champion", "adept"), ("adept", "novice")] {
        let result = Sandbox::new().json(&format!("tournament builtin:{stronger} builtin:{weaker} --games 2 --seed 1"));
        assert_eq!((&result["standings"][0]["name"], &result["standings"][0]["wins"]), (&json!(stronger), &json!(2)));
    }
}
