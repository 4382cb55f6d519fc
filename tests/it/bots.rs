//! Real Python bots in every form, and every kind of bad bot.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, eventually, project, quoted};

/// The bot starts at (0, 1) in its own coordinates, with a clear run to the right.
const ARENA: &str = "format = 1\nmap = '''\n#%*!$......A\nA...........\n............'''\n[dungeon]\n[goal]\nticks = 8";

/// A bot whose `next_move` has this body. It sees `game`, `me` and `tick`.
fn bot(body: &str) -> String {
    let body = body.replace('\n', "\n        ");
    format!(
        "import os, sys, time\nclass Agent:\n    def next_move(self, game, me):\n        tick = game.tick_number\n        {body}\n"
    )
}

fn duel(sandbox: &Sandbox, bot: &str, flags: &str) -> Ran {
    sandbox.write("arena.toml", ARENA);
    sandbox.run(&format!("dungeon builtin:idle {bot} --level arena.toml --headless {flags}"))
}

/// The bot's x at the end, its errors and its timeouts.
fn outcome(ran: &Ran) -> [u64; 3] {
    let player = &ran.says(0, &[]).json()["players"]["1"];
    [&player["position"][0], &player["errors"], &player["timeouts"]].map(|number| number.as_u64().unwrap())
}

fn play(body: &str, flags: &str) -> Ran {
    duel(&Sandbox::with("mine.py", bot(body)), "mine", flags)
}

#[test]
fn a_bot_loads_in_every_form() {
    let class = bot("return 'r'");
    let forms = [
        vec![("mine.py", class.clone())],
        vec![("mine.py", class.replace("class Agent", "class agent"))],
        vec![("mine.py", class.replace("Agent", "Walker") + "class Agent: pass\ndef agent(): return Walker()")],
        vec![("mine.py", class.replace("Agent", "Walker") + "def Agent(): return Walker()")],
        vec![("mine/__init__.py", "from .inner import Agent".into()), ("mine/inner.py", class.clone())],
        vec![("mine.py", "from helper import Agent".into()), ("helper.py", class.clone()), ("json.py", "raise SystemExit".into())],
        vec![("mine.py", "from coderone.dungeon.agent import Agent as Base, EntityTags, GameState, PlayerState\nassert EntityTags.OreBlock.value == 'ob'\n".to_owned() + &class.replace("Agent:", "Agent(Base):"))],
    ];
    for files in forms {
        let sandbox = Sandbox::new();
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        for name in ["mine", if files[0].0 == "mine.py" { "./mine.py" } else { "mine/" }] {
            let ran = duel(&sandbox, name, "");
            assert_eq!((outcome(&ran), &ran.json()["players"]["1"]["name"]), ([7, 0, 0], &json!("mine")), "{files:?}");
        }
    }
}

#[test]
fn a_bot_sees_the_originals_interface() {
    let body = "
if tick == 0:
    assert (game.size, game.is_over, game._size) == ((12, 3), False, (12, 3))
    assert (me.id, me.location, me.hp, me.ammo, me.reward, me.power) == (1, (0, 1), 3, 3, 0, 2)
    assert game.all_blocks == game.indestructible_blocks + game.soft_blocks + game.ore_blocks == [(0, 2), (1, 2), (2, 2)]
    assert [game.entity_at((x, 2)) for x in (0, 1, 2, 3, 4, 5, 11, 12)] == ['ib', 'sb', 'ob', 'a', 't', None, 0, None]
    assert game.is_occupied((11, 2)) and game.is_in_bounds((11, 2)) and not game.is_in_bounds((-1, 0))
    assert (game.opponents(me.id), game.opponents()) == ([(11, 2)], [(11, 2), (0, 1)])
    assert (game._players, game._blocks[1], game._game_map[0]) == ([(0, (11, 2)), (1, (0, 1))], ('sb', (1, 2)), {1: 1, 2: 'ib'})
    self.old = game
    game.ammo.clear()
    return 'can_haz_boom'
if tick == 1:
    assert (game.bombs, game.entity_at(me.location), game.ammo, self.old.bombs) == ([(0, 1)], 'b', [(3, 2)], [])
print('over' if game.is_over else 'on', tick)
return {1: 'd', 2: None, 3: 'jump', 4: 'p', 5: 7}.get(tick, 'r')";
    let ran = play(body, "");
    let player = ran.says(0, &["[mine] on 1", "[mine] over 7"]).json()["players"]["1"].clone();
    assert_eq!(
        json!([player["errors"], player["position"], player["ammo"], player["is_bot"]]),
        json!([2, [1, 0], 1, true]),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs numpy; scripts/test runs it"]
fn the_seed_repeats_random_hashing_and_numpy() {
    let sandbox = Sandbox::with("mine.py", "import random, numpy\nprint(random.random(), hash('a'), numpy.random.rand(), numpy.random.default_rng().random())\n".to_owned() + &bot("return random.choice('udlrp')"));
    let runs = ["7", "7", "8"].map(|seed| sandbox.run(&format!("dungeon mine builtin:miner --headless --seed {seed}")));
    assert_eq!((&runs[0].says(0, &[]).out, &runs[0].err), (&runs[1].out, &runs[1].err));
    assert!(runs[0].err.split(' ').zip(runs[2].err.split(' ')).skip(1).all(|(a, b)| a != b));
}

#[test]
fn an_exception_costs_one_move_and_is_shown() {
    assert_eq!(
        outcome(play("return 'r' if tick != 2 else 1 / 0", "").says(0, &["[mine] ZeroDivisionError", "line 5"])),
        [6, 1, 0]
    );
}

#[test]
fn a_bot_that_thinks_is_waited_for() {
    assert_eq!(outcome(&play("time.sleep(0.05)\nreturn 'r'", "")), [7, 0, 0]);
}

#[test]
fn a_crash_ends_only_that_bot() {
    assert_eq!(outcome(play("return 'r' if tick < 2 else os._exit(3)", "").says(0, &["exit status: 3"])), [2, 1, 0]);
}

#[test]
fn a_hung_bot_is_soon_no_longer_waited_for() {
    let sandbox = Sandbox::with("mine.py", bot("while True: time.sleep(1)"));
    let result = sandbox
        .run("dungeon builtin:idle mine --headless --move-timeout 200")
        .says(0, &["no longer waited for"])
        .json();
    assert_eq!(result["iteration"], 1802);
}

#[test]
fn printing_megabytes_is_cut_short() {
    let ran = play("print(('x' * 999 + '\\n') * 2000, 'y' * 3000000)\nreturn 'r'", "--move-timeout 60000");
    assert_eq!(outcome(&ran), [7, 0, 0]);
    assert!(ran.err.len() < 2 << 20 && ran.err.contains("dropped"));
}

/// Plays a program that speaks the protocol itself. `body` runs for each `state`.
fn play_raw(body: &str, flags: &str) -> Ran {
    let head = "import json, sys, time\ndef say(**reply): print(json.dumps(reply), flush=True)\ninput()\nsay(ready=True)\nfor line in sys.stdin:\n    state = json.loads(line)\n    tick = state['tick']\n    ";
    duel(&Sandbox::with("raw.py", head.to_owned() + &body.replace('\n', "\n    ")), "'cmd:python3 raw.py'", flags)
}

#[test]
fn a_late_answer_is_never_taken_for_a_later_one_and_the_bot_is_told() {
    // It answers tick 2 only once it has been asked about tick 3.
    let body = "if tick == 3:\n    print('late', state['late'], file=sys.stderr)\n    say(tick=2, action='r')\nif tick != 2: say(tick=tick, action='r' if tick > 5 else '')";
    assert_eq!(outcome(play_raw(body, "--move-timeout 1500").says(0, &["[raw] late [2]"])), [2, 0, 1]);
}

#[test]
fn garbage_is_an_error_but_a_real_answer_after_it_counts() {
    let body = "print('hello', '[' * 9999, 'x' * 3000000, sep='\\n')\nsay(tick=tick, action='r', path=[[0, 0], 'x', [99, 99]])";
    assert_eq!(outcome(play_raw(body, "--move-timeout 60000").says(0, &["not an answer"])), [7, 8, 0]);
}

#[test]
fn a_bot_that_babbles_or_stops_reading_cannot_stall_the_match() {
    for body in ["while True: print('x')", "while True: sys.stdout.write('x' * 9999)", "time.sleep(999)"] {
        assert_eq!(play_raw(body, "--move-timeout 100").says(0, &[]).json()["is_over"], true);
    }
}

#[test]
fn a_bot_that_cannot_load_is_an_error_before_the_match() {
    for (source, message) in [
        ("def broken(", "SyntaxError"),
        ("import nowhere", "nowhere"),
        ("x = 1", "neither agent() nor Agent"),
        ("class Agent: pass", "next_move"),
    ] {
        assert_eq!(
            duel(&Sandbox::with("mine.py", source), "mine", "").says(2, &["cannot load the bot mine", message]).out,
            ""
        );
    }
    let sandbox = Sandbox::with("mine.py", bot("pass"));
    for (bot, message) in [
        ("mine --python no-such-python", "--python"),
        ("other", "no file"),
        ("builtin:minr", "`miner`"),
        ("cmd:false", "exit status: 1"),
    ] {
        duel(&sandbox, bot, "").says(2, &[message]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_outlives_the_game() {
    let body = "import subprocess\nchild = subprocess.Popen(['sleep', '600'])\nopen('pids', 'w').write(f'{os.getpid()} {child.pid}\\n')\nwhile True: time.sleep(1)";
    for signal in ["INT", "KILL"] {
        let sandbox = Sandbox::with("mine.py", bot(body));
        let mut game = sandbox
            .command("dungeon mine builtin:idle --headless --move-timeout 600000")
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        eventually("the bot runs", || sandbox.read("pids").ends_with('\n'));
        std::process::Command::new("sh").args(["-c", &format!("kill -s {signal} {}", game.id())]).status().unwrap();
        assert!(!game.wait().unwrap().success());
        let is_gone =
            |pid: &str| std::fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z"));
        eventually("the bot and its child are gone", || sandbox.read("pids").split_whitespace().all(is_gone));
    }
}

#[test]
#[ignore = "needs Node; scripts/test runs it"]
fn the_example_bots_collect_treasure_in_the_hunt_and_the_dungeon() {
    let sandbox = Sandbox::new();
    sandbox.run("new-bot mine").says(0, &[]);
    sandbox.write("treasure.mjs", std::fs::read(project("examples/bots/treasure.mjs")).unwrap());
    for bot in ["mine".into(), quoted("cmd:node treasure.mjs".as_ref()), "builtin:treasure".into()] {
        let score = |player: &Value| player["score"].as_u64().unwrap();
        assert!(
            score(&sandbox.json(&format!("run labyrinth --ticks 200 --agents 1 --seed 1 --bot {bot}"))["agents"][0])
                > 5,
            "{bot}"
        );
        assert!(
            score(&sandbox.json(&format!("dungeon {bot} builtin:idle --headless --seed 1"))["players"]["0"]) > 1,
            "{bot}"
        );
    }
}

#[test]
fn the_miner_mines_and_keeps_out_of_its_own_blasts() {
    for seed in 0..6 {
        let miner = &Sandbox::new().json(&format!("dungeon builtin:miner builtin:idle --headless --seed {seed}"))["players"]
            ["0"];
        assert!(miner["score"].as_u64() > Some(20) && miner["hp"] == 3, "seed {seed}: {miner}");
    }
}

#[test]
fn the_originals_flags_and_config_are_taken() {
    let sandbox =
        Sandbox::with("a.json", r#"{"rows": 20, "columns": 3, "max_iterations": 10, "headless": true, "hack": 1}"#);
    let result = sandbox
        .run("dungeon builtin:idle builtin:idle --config a.json --players ann,bob --no_text --start_paused")
        .says(0, &["unknown key `hack`"])
        .json();
    assert_eq!(
        json!([result["iteration"], result["winner_pid"], result["players"]["1"]["name"]]),
        json!([12, null, "bob"])
    );
    sandbox.write("a.json", r#"{"rows": 5, "columns": 5}"#);
    sandbox.run("dungeon builtin:idle builtin:idle --headless --config a.json").says(2, &["too small"]);
    sandbox.run("dungeon builtin:idle --headless").says(2, &["two players"]);
    sandbox.run("dungeon builtin:idle --headless --interactive").says(2, &["--interactive"]);
}
