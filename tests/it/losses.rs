//! Finding out why a bot lost: the result, the events, the summary, and asking the bot again.

use std::{io::Read, process::Stdio};

use serde_json::{Value, json};

use crate::support::{Sandbox, eventually};

/// It lays a bomb beside a soft block, stays in the blast, prints, answers badly, and fails.
const CLUMSY: &str = "
class Agent:
    seen = 0
    def next_move(self, game, me):
        self.seen += 1
        tick = game.tick_number
        if tick == 2:
            print('보물 → at', me.location)
            game.debug_marks = [(0, 0)]
        if tick == 4:
            breakpoint()
            return 1 / 0
        return {0: 'r', 1: 'b', 5: 'up', 6: 'left'}.get(tick)
";
const ARENA: &str = "format = 1\nmap = '''\nA$%..A\n......'''\ndungeon.fuse = 5\ngoal.ticks = 12\nspawn.keep = 0";
const MATCH: &str = "dungeon clumsy builtin:idle --level arena.toml --headless --seed 1";

fn recorded() -> Sandbox {
    let sandbox = Sandbox::with("clumsy.py", CLUMSY);
    sandbox.write("arena.toml", ARENA);
    sandbox.run(&format!("{MATCH} --record a.replay --events live.jsonl")).says(0, &[]);
    sandbox
}

#[test]
fn the_result_breaks_scores_down_and_mistakes_are_explained_once_with_their_tick() {
    let sandbox = recorded();
    let output = sandbox.command(MATCH).env("PYTHONIOENCODING", "cp1252").output().unwrap();
    let (result, printed): (Value, _) =
        (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    let clumsy = &result["players"]["0"];
    assert_eq!(clumsy["score_from"], json!({"treasure": 1, "soft_blocks": 2, "ore": 0, "hits": 0}));
    assert_eq!(json!([clumsy["hurt"], clumsy["errors"]]), json!([[{"tick": 8, "by": 0, "position": [1, 1]}], 3]));
    for words in
        ["보물 →", "At tick 5 (tick_number 4):", "ZeroDivisionError", "'up', which is no move", "--tick N --bot"]
    {
        assert!(printed.contains(words), "{words}: {printed}");
    }
    assert!(!printed.contains("'left'"), "{printed}");
}

#[test]
fn a_replay_gives_the_events_of_the_match_and_tells_its_story() {
    let sandbox = recorded();
    let story = sandbox.run("replay a.replay --summary --events again.jsonl").says(0, &[]).out.clone();
    assert_eq!(sandbox.read("again.jsonl"), sandbox.read("live.jsonl"));
    let events = sandbox.lines("live.jsonl").into_iter().filter(|line| line["event"] != "spawn");
    let events: Vec<_> = events.map(|line| format!("{} {}", line["tick"], line["event"].as_str().unwrap())).collect();
    assert_eq!(
        events.join(", "),
        "2 collect, 3 bomb, 3 print, 5 print, 5 error, 6 error, 7 blast, 7 error, 8 hit, 8 score"
    );

    for words in [
        "clumsy wins 3–0 when time runs out, at tick 12.",
        "clumsy: 1 from treasure, 2 from soft blocks; 1 bomb laid.",
        "Tick 8: clumsy is hit at (1, 1) by its own bomb.",
        "clumsy had 3 errors, from tick 5: ZeroDivisionError",
    ] {
        assert!(story.contains(words), "{words}: {story}");
    }
    assert!(sandbox.read("a.replay").contains(r#""marks":[[0,1]]"#));
    assert_eq!(sandbox.json("replay a.replay --summary")["agents"][0]["errors"]["first_tick"], 5);
}

#[test]
fn a_bot_is_asked_about_one_tick_with_its_memory_and_its_debugger() {
    let sandbox = recorded();
    let asked = sandbox.run("replay a.replay --tick 2 --bot clumsy");
    assert_eq!(asked.says(0, &[]).out, "At tick 2, clumsy answers \"b\". In the replay, clumsy played \"b\".\n");

    sandbox.write("typed", "p 'seen', self.seen\nc\n");
    let mut command = sandbox.command("replay a.replay --tick 5 --bot clumsy");
    let output = command.stdin(std::fs::File::open(sandbox.path("typed")).unwrap()).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        printed.contains("('seen', 5)") && printed.contains("ZeroDivisionError") && !printed.contains("보물"),
        "{printed}"
    );
    assert_eq!(output.status.code(), Some(1));

    sandbox.run("replay a.replay --tick 99 --bot clumsy").says(2, &["ends at 12"]);
    sandbox.run("replay a.replay --tick 2 --bot builtin:idle").says(2, &["built-in"]);
}

#[test]
fn a_bot_in_the_protocol_has_its_prints_and_late_answers_recorded_and_can_be_asked_too() {
    let bot = "import json, sys\nprint('hello', file=sys.stderr)\ninput()\nprint('{\"ready\": true}', flush=True)
for line in sys.stdin:
    tick = json.loads(line)['tick']
    if tick != 3: print(json.dumps({'tick': tick, 'action': 'd'}), flush=True)";
    let sandbox = recorded();
    sandbox.write("raw.py", bot);
    let bot = "'cmd:python3 raw.py'";
    sandbox.json(&format!(
        "dungeon {bot} builtin:idle --level arena.toml --headless --move-timeout 1500 --events e.jsonl"
    ));
    let events = sandbox.lines("e.jsonl");
    assert!(events.contains(&json!({"tick": 3, "event": "late", "agent": 0})), "{events:?}");
    assert!(events.iter().any(|line| line["text"] == "hello"), "{events:?}");
    assert!(sandbox.run(&format!("replay a.replay --tick 4 --bot {bot}")).out.contains("raw answers \"d\""));
}

#[test]
fn one_stall_costs_a_few_moves() {
    let bot =
        "import time\nclass Agent:\n    def next_move(self, game, me):\n        time.sleep(game.tick_number == 5)";
    let result = Sandbox::with("stalls.py", bot).json("dungeon stalls builtin:idle --headless --move-timeout 200");
    assert!((1..100).contains(&result["players"]["0"]["timeouts"].as_u64().unwrap()), "{result}");
}

#[test]
fn endless_matches_end_with_their_reader_and_a_mistake_in_the_config_is_named() {
    let sandbox = Sandbox::with("a.json", r#"{"rows": 9, "watch": "yes"}"#);
    sandbox.run("dungeon builtin:idle builtin:idle --headless --config a.json").says(2, &["`watch`", "boolean"]);

    let mut game = sandbox
        .command("dungeon builtin:idle builtin:idle --headless --endless")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    game.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    eventually("it ends", || game.try_wait().unwrap().is_some());
    assert!(game.wait().unwrap().success());
}

#[test]
fn the_template_bot_walks_every_kind_of_fixture_as_quickly_as_astar() {
    let sandbox = Sandbox::new();
    sandbox.run("new-bot mine").says(0, &[]);
    for map in ["k..A.K.$", "_.A.=.$", "A.:_.=$", "1A#.1.$", "A<.$\n..~.", "j.k.A.K1#1J$"] {
        sandbox.write("a.toml", format!("format = 1\nmap = '''\n{map}'''"));
        let result = sandbox.json("run a.toml --bot mine --ticks 99");
        assert_eq!(
            json!([result["collected"], result["ticks"]]),
            json!([1, sandbox.json("solve a.toml")["cost"]]),
            "{map}"
        );
    }
}

#[test]
fn the_champion_takes_keys_plates_portals_and_mud_and_outplays_the_miner_there() {
    let sandbox = Sandbox::new();
    for map in ["k..A.K.$#A", "_.A.=.$#A", "1A#.1.$#A", "A>~~$#A"] {
        sandbox.write("a.toml", format!("format = 1\nmap = '{map}'\nspawn.keep = 0\ngoal.ticks = 40\n[dungeon]"));
        let result = sandbox.json("dungeon builtin:champion builtin:idle --level a.toml --headless");
        assert_eq!(result["players"]["0"]["score"], 1, "{map}");
    }

    let board = "A..~~..1...\n.~..>..~~..\n..~~~..._..\n.k..=..K.~.\n..~..:~~...\n...1..~~..A";
    sandbox.write(
        "a.toml",
        format!("format = 1\nmap = '''\n{board}'''\nscatter = {{ soft = 12, ore = 3 }}\ngoal.ticks = 600\n[dungeon]"),
    );
    let champion =
        &sandbox.json("tournament builtin:champion builtin:miner --level a.toml --games 10 --seed 1")["standings"][0];
    assert!(
        champion["name"] == "champion" && champion["wins"].as_u64() >= Some(8) && champion["self_kills"] == 0,
        "{champion}"
    );
}

#[cfg(unix)]
#[test]
fn python_is_found_as_py_and_gets_no_argument_of_several_lines() {
    use std::os::unix::fs::PermissionsExt;

    let python =
        std::process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let python = String::from_utf8(python.stdout).unwrap();
    let sandbox = recorded();
    sandbox
        .write("bin/py", format!("#!/bin/sh\ncase \"$*\" in *'\n'*) exit 9;; esac\nexec '{}' \"$@\"", python.trim()));
    std::fs::set_permissions(sandbox.path("bin/py"), PermissionsExt::from_mode(0o755)).unwrap();
    assert!(sandbox.command(MATCH).env("PATH", sandbox.path("bin")).output().unwrap().status.success());
}
