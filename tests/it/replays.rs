//! Recording, verifying, and recordings that were damaged or cut short.

use crate::support::Sandbox;

fn recorded(command: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{command} --seed 4 --record a.replay")).says(0, &[]);
    sandbox
}

#[test]
fn a_hunt_and_a_match_verify() {
    for command in [
        "run caverns --ticks 150 --agents 7",
        "run labyrinth --ticks 120 --bot builtin:idle --agents 1",
        "dungeon builtin:miner builtin:random builtin:treasure --headless",
    ] {
        assert_eq!(recorded(command).json("replay a.replay --verify")["verified"], true, "{command}");
    }
}

#[test]
fn a_replay_needs_neither_its_level_nor_its_bots() {
    let sandbox = Sandbox::with("a.txt", "A....$");
    sandbox.run("new-bot mine").says(0, &[]);
    let result = sandbox.json("run a.txt --ticks 9 --bot mine --record a.replay");
    ["a.txt", "mine.py"].iter().for_each(|name| std::fs::remove_file(sandbox.path(name)).unwrap());
    assert_eq!(sandbox.json("replay a.replay --verify")["replayed"]["state_hash"], result["state_hash"]);
    assert_eq!(sandbox.lines("a.replay")[2]["sketches"]["0"]["text"], "steps to go: 5");
}

#[test]
fn a_changed_replay_fails_to_verify() {
    let sandbox = recorded("run labyrinth --ticks 60");
    sandbox.write("a.replay", sandbox.read("a.replay").replace("0r", "0l"));
    assert!(sandbox.run("replay a.replay --verify").says(1, &[]).out.contains("differs"));
}

#[test]
fn a_cut_recording_plays_up_to_the_cut() {
    let sandbox = recorded("run labyrinth --ticks 60");
    let text = sandbox.read("a.replay");
    sandbox.write("a.replay", &text[..text.find("{\"tick\":31").unwrap() + 12]);
    let verdict = sandbox.run("replay a.replay --verify --json").says(1, &[]).json();
    assert_eq!((verdict["complete"].as_bool(), verdict["ticks"].as_u64()), (Some(false), Some(30)));
}

#[test]
fn a_damaged_replay_is_refused_with_its_line() {
    let sandbox = recorded("run labyrinth --ticks 5");
    let text = sandbox.read("a.replay");
    let damage = [
        ("\"tick\":2,", "\"tick\":4000000000,", "a.replay:4"),
        ("\"orders\":\"", "\"orders\":\"9", "a.replay:3"),
        ("replay\":1", "replay\":2", "update Starhoard"),
    ];
    for (sound, damaged, message) in damage {
        sandbox.write("a.replay", text.replacen(sound, damaged, 1));
        sandbox.run("replay a.replay --verify").says(2, &[message]);
    }
}
