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

#[test]
fn a_sweep_of_ten_games_is_a_verdict_and_until_sure_stops_at_the_same_game_with_any_jobs() {
    let (sandbox, bots) = (Sandbox::new(), "tournament builtin:treasure builtin:idle --level labyrinth --seed 1");
    assert_eq!(sandbox.json(&format!("{bots} --games 10"))["top_two_differ"], true);
    let [one, three] = [1, 3].map(|jobs| sandbox.json(&format!("{bots} --until-sure --jobs {jobs}")));
    assert_eq!((&one, &one["top_two_differ"], &one["games_played"]), (&three, &json!(true), &json!(16)));
    assert_eq!(sandbox.json(&format!("{bots} --until-sure --games 10"))["top_two_differ"], false);
}

#[test]
fn only_the_worst_losses_are_kept_and_named() {
    let sandbox = Sandbox::new();
    let flags = "--level labyrinth --games 6 --seed 1 --results r.jsonl --replays kept --losses-of idle --worst 2";
    let result = sandbox.json(&format!("tournament builtin:treasure builtin:idle {flags}"));
    let margin = |a: &serde_json::Value, b: &serde_json::Value| a.as_u64().unwrap().abs_diff(b.as_u64().unwrap());
    let margins =
        sandbox.lines("r.jsonl").into_iter().skip(1).map(|game| margin(&game["scores"][0], &game["scores"][1]));
    let worst = &result["worst_losses"][0];
    assert_eq!(Some(margin(&worst["opponent_score"], &worst["score"])), margins.max());
    assert_eq!(std::fs::read_dir(sandbox.path("kept")).unwrap().count(), 2);
    assert!(
        [0, 1].iter().all(|&place| sandbox.path(result["worst_losses"][place]["file"].as_str().unwrap()).is_file())
    );
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_game() {
    let sandbox = Sandbox::with("folder/file", "");
    for flags in ["--csv folder", "--csv folder/file/a.csv", "--replays folder/file"] {
        sandbox
            .run(&format!("tournament builtin:idle builtin:idle --games 1000000 {flags}"))
            .says(2, &["cannot write"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn results_outlast_an_output_that_fails_at_the_end() {
    let (sandbox, command) = (Sandbox::new(), "tournament builtin:idle builtin:idle --games 2 --seed 1 --csv");
    assert!(sandbox.run(&format!("{command} /dev/full")).says(2, &["results are kept"]).out.contains("2 of 2 games"));
    sandbox.run(&format!("{command} a.csv")).says(0, &["with 2 of 2 games played"]);
}

#[test]
fn a_game_with_two_winners_is_refused_and_line_ends_do_not_part_shards() {
    let (sandbox, bot) = (Sandbox::new(), "class Agent:\n    def next_move(self, game, me): pass\n");
    for (part, text) in [(1, bot.to_owned()), (2, bot.replace('\n', "\r\n"))] {
        sandbox.write("mine.py", text);
        sandbox.json(&format!(
            "tournament mine builtin:treasure --level labyrinth --games 2 --seed 1 --shard {part}/2 --results {part}.jsonl"
        ));
    }
    assert_eq!(sandbox.json("tournament --merge 1.jsonl 2.jsonl 1.jsonl")["games_played"], 2);

    let other = sandbox.read("1.jsonl").replace("\"winner\":1", "\"winner\":0");
    sandbox.write("other.jsonl", &other);
    sandbox.run("tournament --merge 1.jsonl other.jsonl").says(2, &["game 0 has another winner"]);
    sandbox.write("both.jsonl", sandbox.read("1.jsonl") + other.lines().last().unwrap());
    sandbox.run("tournament --merge both.jsonl").says(2, &["both.jsonl:3", "another winner"]);
}
