//! The real window under Xvfb, driven by xdotool. What it did is read from the files that it writes.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use image::RgbImage;
use serde_json::{Value, json};

use crate::support::{Sandbox, eventually};

/// Software rendering takes every core, so windows open one at a time.
static SCREEN: Mutex<()> = Mutex::new(());

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Window {
    game: Running,
    display: String,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

impl Window {
    fn open(sandbox: &Sandbox, command: &str) -> Self {
        let turn = SCREEN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Running(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x800x24"])
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let output = std::fs::File::create(sandbox.path("output")).unwrap();
        let mut command = sandbox.command(command);
        let game =
            command.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1").stdout(output).stderr(Stdio::null());
        let window = Self { game: Running(game.spawn().unwrap()), display, _server: server, _turn: turn };
        // Only the sprites and the board have this many colours.
        eventually("the window has drawn", || {
            window.screenshot().pixels().collect::<std::collections::HashSet<_>>().len() > 200
        });
        window.send("mousemove 1399 799").send("search --name ^Starhoard$ windowmove 0 0 windowfocus --sync");
        window
    }

    /// Runs xdotool, and leaves time for a few frames.
    fn send(&self, line: &str) -> &Self {
        assert!(
            Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status().unwrap().success(),
            "{line}"
        );
        thread::sleep(Duration::from_millis(700));
        self
    }

    fn keys(&self, keys: &str) -> &Self {
        keys.split(' ').fold(self, |window, key| window.send(&format!("key {key}")))
    }

    fn screenshot(&self) -> RgbImage {
        let png = Command::new("import")
            .args(["-window", "root", "png:-"])
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .stdout;
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    fn megabytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.game.0.id())).unwrap();
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        kilobytes.unwrap().trim().parse::<u64>().unwrap() / 1024
    }

    /// Ends it as Ctrl-C would, and gives its exit status.
    fn interrupt(&mut self) -> Option<i32> {
        Command::new("sh").args(["-c", &format!("kill -s INT {}", self.game.0.id())]).status().unwrap();
        self.ended()
    }

    fn ended(&mut self) -> Option<i32> {
        eventually("the game exits", || self.game.0.try_wait().unwrap().is_some());
        self.game.0.wait().unwrap().code()
    }
}

fn orders(sandbox: &Sandbox) -> String {
    sandbox.lines("a.replay").iter().filter_map(|line| line["orders"].as_str().map(String::from)).collect()
}

fn kept_replays(sandbox: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path("data/replays")).into_iter().flatten();
    entries
        .map(|entry| format!("data/replays/{}", entry.unwrap().file_name().display()))
        .filter(|name| name.ends_with(".replay"))
        .collect()
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn real_keys_move_two_players_and_the_game_is_kept_as_a_replay() {
    let sandbox = Sandbox::with("a.txt", "P...\n..$.\nP...");
    let window = Window::open(&sandbox, "play a.txt --players 2 --record a.replay");
    window.keys("d Up s d");
    eventually("the game is over", || !kept_replays(&sandbox).is_empty());
    assert_eq!(orders(&sandbox), "0r1u0d0r");
    assert_eq!(
        sandbox.json(&format!("replay {} --verify", kept_replays(&sandbox)[0]))["replayed"]["scores"],
        json!([1, 0])
    );
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_seed_gives_the_same_game_with_and_without_the_window() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "watch labyrinth --seed 5 --record a.replay");
    window.keys("bracketright bracketright");
    eventually("the agents have walked", || sandbox.lines("a.replay").len() > 100);
    assert_eq!(window.interrupt(), Some(0));
    let end = sandbox.lines("a.replay").pop().unwrap()["end"].clone();
    assert_eq!(
        sandbox.json(&format!("run labyrinth --seed 5 --ticks {}", end["ticks"]))["state_hash"],
        end["state_hash"]
    );
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn clicks_in_watch_drop_treasure_and_toggle_walls() {
    let sandbox = Sandbox::with("a.txt", "A....\n.....\n....$");
    let mut window = Window::open(&sandbox, "watch a.txt --record a.replay");
    window.send("mousemove 640 360").send("click 3").send("mousemove 770 360").send("click 1");
    let edits =
        || sandbox.lines("a.replay").iter().filter_map(|line| line.get("edits").cloned()).collect::<Vec<Value>>();
    eventually("both edits are made", || edits().len() == 2);
    assert_eq!(json!(edits()), json!([[{"toggle_wall": {"block": [2, 1]}}], [{"drop_treasure": [3, 1]}]]));
    window.interrupt();
    assert_eq!(sandbox.json("replay a.replay --verify")["verified"], true);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn saving_the_level_reloads_it_and_a_broken_save_does_not() {
    let level = |name: &str| format!("format = 1\nname = '{name}'\nmap = 'A.....'");
    let sandbox = Sandbox::with("a.toml", level("first"));
    let _window = Window::open(&sandbox, "watch a.toml --record a.replay");
    // Each reload starts a new game, and so a new recording.
    let plays = |name: &str, recording: &str| eventually(name, || sandbox.read(recording).contains(name));
    sandbox.write("a.toml", level("written"));
    plays("written", "a-2.replay");
    sandbox.write("b.tmp", level("renamed"));
    std::fs::rename(sandbox.path("b.tmp"), sandbox.path("a.toml")).unwrap();
    plays("renamed", "a-3.replay");
    sandbox.write("a.toml", "map = ");
    let ticks = sandbox.lines("a-3.replay").len();
    eventually("the old level plays on", || sandbox.lines("a-3.replay").len() > ticks + 15);
    std::fs::remove_file(sandbox.path("a.toml")).unwrap();
    sandbox.write("a.toml", level("recreated"));
    plays("recreated", "a-4.replay");
}

/// Moves the mouse to a place, in cells, on a new level's board.
fn on_board(x: f32, y: f32) -> String {
    format!("mousemove {} {}", 205.0 + x * 50.0, 103.0 + y * 50.0)
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_level_drawn_with_the_mouse_is_saved_and_solves() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "edit a.toml");
    window.keys("5").send(&on_board(1.5, 0.5)).send("click 1").keys("6").send(&on_board(3.5, 0.5)).send("click 1");
    window.keys("1").send(&on_board(2.5, 0.5)).send("mousedown 1").send(&on_board(2.5, 2.5)).send("mouseup 1");
    // A stroke let go outside the window paints nothing on the way back.
    window.keys("3").send(&on_board(14.5, 9.5)).send("mousedown 1").send("mousemove 1380 790").send("mouseup 1");
    window.send(&on_board(2.5, 3.5)).keys("ctrl+s");
    eventually("the file is saved", || sandbox.path("a.toml").exists());
    let found = sandbox.json("solve a.toml");
    assert_eq!((&found["actions"], &found["cost"]), (&json!("dddrruuu"), &json!(8)));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn work_is_offered_back_after_a_kill() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "edit a.toml");
    window.keys("3").send(&on_board(0.5, 0.5)).send("click 1");
    eventually("there is a draft", || sandbox.path(&format!("data/drafts/draft-{}.toml", window.game.0.id())).exists());
    drop(window);
    let window = Window::open(&sandbox, "edit");
    window.keys("Return ctrl+s");
    eventually("the restored work is saved", || sandbox.read("a.toml").contains("'''\n~.."));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_lab_steps_forwards_and_back_to_the_same_picture() {
    let window = Window::open(&Sandbox::new(), "lab");
    let board = || image::imageops::crop_imm(&window.screenshot(), 300, 90, 660, 480).to_image();
    let start = board();
    window.keys("Right Right Right");
    eventually("the search has moved", || board() != start);
    window.keys("End Home Right Left");
    eventually("it is back at the start", || board() == start);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn an_edited_bot_is_reloaded_and_a_broken_edit_keeps_the_old_one() {
    let bot = |word: &str| {
        format!(
            "class Agent:\n    def next_move(self, game, me):\n        return {{'text': f'{word} {{game.tick_number}}'}}\n"
        )
    };
    let sandbox = Sandbox::with("mine.py", bot("first"));
    let mut window = Window::open(&sandbox, "dungeon mine --interactive --watch --record a.replay");
    let said = |word: &str| sandbox.read("a.replay").matches(word).count();
    eventually("the bot speaks", || said("first") > 0);
    sandbox.write("mine.py", bot("second"));
    eventually("the new version speaks", || said("second") > 0);
    sandbox.write("mine.py", "def broken(");
    let before = said("second");
    eventually("the old version plays on", || said("second") > before + 20);
    window.keys("space");
    window.interrupt();
    assert_eq!(sandbox.lines("output")[0]["players"]["1"]["ammo"], 2);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn every_screen_opens_from_the_title_and_leads_back() {
    let mut window = Window::open(&Sandbox::new(), "");
    let leave_game = "Escape Up Return";
    let tour = [
        "Return r Escape Down Down Return Down Escape Up Return",
        "c Right Escape g Down Right Escape s Escape",
        "n",
        leave_game,
        "y",
        leave_game,
        "d Return",
        leave_game,
        "Escape w l c Escape t",
        leave_game,
        "v Down Down l Escape Return",
        leave_game,
        "Escape r Escape l Escape",
        "e F5 F5",
    ];
    window.keys(&tour.join(" ")).send("mousemove 45 20").send("click 1").keys("q");
    assert_eq!(window.ended(), Some(0));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn stars_from_a_first_launch_are_kept_and_the_campaign_goes_on_from_them() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    let has_won = |level: &str| sandbox.read("data/save/progress.toml").contains(level);
    // One click walks the whole spiral.
    window.keys("Return").send("mousemove 875 301").send("click 1");
    eventually("the first level is won", || has_won("01-first-steps"));
    let stars = sandbox.read("data/save/progress.toml");
    assert_eq!(window.interrupt(), Some(0));
    drop(window);

    // These keys win only if Play now opens the second level.
    let window = Window::open(&sandbox, "");
    window.keys("Return");
    for (times, key) in [(2, "Up"), (5, "Right"), (2, "Down"), (7, "Right"), (4, "Down"), (5, "Left"), (1, "Up")] {
        window.keys(&vec![key; times].join(" "));
    }
    eventually("the second level is won", || has_won("02-count-the-ticks"));
    assert!(sandbox.read("data/save/progress.toml").starts_with(&stars));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_puzzle_waits_for_its_player_and_takes_walls_clicks_and_undo() {
    let level = "format = 1\nturn_based = true\nwalls.count = 1\nmap = '''\nA....\n....$\nP....'''";
    let sandbox = Sandbox::with("a.toml", level);
    let mut window = Window::open(&sandbox, "play a.toml --record a.replay");
    window.keys("Up z e Escape e Right e d").send("mousemove 640 500").send("click 1");
    eventually("the moves are made", || orders(&sandbox).matches("1r").count() == 2);
    window.interrupt();
    let lines = sandbox.lines("a.replay");
    assert_eq!(
        (lines[2]["edits"][0]["raise_wall"]["seat"].as_u64(), orders(&sandbox).contains("1u")),
        (Some(1), false)
    );
    assert_eq!(sandbox.json("replay a.replay --verify")["ticks"], 3);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn memory_stays_flat_as_frames_and_levels_go_by() {
    let sandbox = Sandbox::with("a.toml", "format = 1\ngenerator.size = '20x12'\nspawn.keep = 3\nagent_count = 3");
    let window = Window::open(&sandbox, "watch a.toml");
    let [early, late] = [8, 20].map(|mazes| window.keys(&vec!["n"; mazes].join(" ")).megabytes());
    assert!(late < early + 40, "{early} MB grew to {late} MB");
}
