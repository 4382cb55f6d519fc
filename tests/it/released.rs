//! Files that a release wrote, and the answers that its commands gave. They must keep giving them.

use std::fs;

use serde_json::Value;

use crate::support::{Sandbox, project};

/// A sandbox with a copy of every released file, and the names of those files.
fn released_files() -> (Sandbox, Vec<String>) {
    let sandbox = Sandbox::new();
    let mut names = Vec::new();
    for entry in fs::read_dir(project("tests/samples/released")).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        sandbox.write(&name, fs::read(entry.path()).unwrap());
        names.push(name);
    }
    (sandbox, names)
}

/// Later versions may add fields, so only the released ones are compared.
#[track_caller]
fn assert_keeps_fields(found: &Value, released: &Value, place: &str) {
    match released {
        Value::Object(fields) => {
            for (name, value) in fields {
                assert!(found.get(name).is_some(), "{place} has lost `{name}`");
                assert_keeps_fields(&found[name], value, &format!("{place}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (index, item) in items.iter().enumerate() {
                assert_keeps_fields(&found[index], item, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(found, released, "{place}"),
    }
}

#[test]
fn every_released_command_gives_its_recorded_answer() {
    let (sandbox, _) = released_files();
    let commands = sandbox.lines("commands.jsonl");
    assert_eq!(commands.len(), 21);
    for command in commands {
        let words = command["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let line = shlex::try_join(words).unwrap();
        assert_keeps_fields(&sandbox.run(&line).says(0, &[]).json(), &command["answer"], &line);
    }
}

#[test]
fn every_released_replay_ends_as_it_was_recorded() {
    let (sandbox, names) = released_files();
    let replays: Vec<_> = names.iter().filter(|name| name.ends_with(".replay")).collect();
    assert_eq!(replays.len(), 12);
    for replay in replays {
        assert_eq!(sandbox.json(&format!("replay {replay} --verify"))["verified"], true, "{replay}");
    }
}

#[test]
fn every_released_level_passes_its_check_and_keeps_its_win() {
    let (sandbox, names) = released_files();
    let levels: Vec<_> = names.into_iter().filter(|name| name.ends_with(".toml")).collect();
    let result = sandbox.json(&format!("check {}", levels.join(" ")));
    assert_eq!((result["errors"].as_u64(), result["wins_verified"].as_u64()), (Some(0), Some(8)));
}

#[test]
fn a_released_tournament_plays_out_the_same_and_its_results_still_open() {
    let (sandbox, _) = released_files();
    let tournament = "tournament builtin:miner builtin:sapper --games 6 --seed 300 --jobs 1 --results again.jsonl";
    sandbox.json(tournament);
    assert_keeps_fields(&sandbox.lines("again.jsonl").into(), &sandbox.lines("results.jsonl").into(), "results");
    assert_eq!(sandbox.json("tournament --merge results.jsonl"), sandbox.json("tournament --merge again.jsonl"));
}
