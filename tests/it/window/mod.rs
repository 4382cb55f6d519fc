//! The real window under Xvfb, driven by xdotool. What it did is read from its log and the files that it writes.

mod driver;
mod keyboards;

use serde_json::{Value, json};

use self::driver::Window;
use crate::support::{Sandbox, eventually};

fn orders(sandbox: &Sandbox) -> String {
    sandbox.lines("a.replay").iter().filter_map(|line| line["orders"].as_str().map(String::from)).collect()
}

fn kept_replays(sandbox: &Sandbox) -> Vec<String> {
    files_in(sandbox, "data/replays", ".replay")
}

fn files_in(sandbox: &Sandbox, folder: &str, ending: &str) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path(folder)).into_iter().flatten();
    entries
        .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
        .filter(|name| name.ends_with(ending))
        .collect()
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn real_keys_move_two_players_and_the_game_is_kept_as_a_replay() {
    let sandbox = Sandbox::with("a.txt", "P...\n..$.\nP...");
    let window = Window::open(&sandbox, "play a.txt --players 2 --record a.replay");
    for (moves, key) in ["d", "Up", "s", "d"].into_iter().enumerate() {
        window.keys(key);
        eventually("the move is made", || orders(&sandbox).len() > 2 * moves);
    }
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
    window.point_at(2, 1).mouse("click 3").point_at(3, 1).mouse("click 1");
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

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_level_drawn_with_the_mouse_is_saved_and_solves() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "edit a.toml");
    window.keys("5").click_cell(1, 0).keys("6").click_cell(3, 0);
    window.keys("1").point_at(2, 0).mouse("mousedown 1").point_at(2, 2).mouse("mouseup 1");
    // A stroke let go outside the window paints nothing on the way back.
    window.keys("3").point_at(14, 9).mouse("mousedown 1").point_outside().mouse("mouseup 1");
    window.point_at(2, 3).keys("ctrl+s");
    eventually("the file is saved", || sandbox.path("a.toml").exists());
    let found = sandbox.json("solve a.toml");
    assert_eq!((&found["actions"], &found["cost"]), (&json!("dddrruuu"), &json!(8)));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn work_is_offered_back_after_a_kill() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "edit a.toml");
    window.keys("3").click_cell(0, 0);
    eventually("there is a draft", || !files_in(&sandbox, "data/drafts", ".toml").is_empty());
    drop(window);
    let window = Window::open(&sandbox, "edit");
    window.keys("Return ctrl+s");
    eventually("the restored work is saved", || sandbox.read("a.toml").contains("'''\n~.."));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_lab_steps_forwards_and_back_to_the_same_picture() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "lab");
    let board = || image::imageops::crop_imm(&window.screenshot(), 300, 90, 660, 480).to_image();
    window.wait_until_drawn();
    let mut start = board();
    eventually("the picture is still", || std::mem::replace(&mut start, board()) == start);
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
    eventually("the bomb is laid", || orders(&sandbox).contains("1b"));
    window.interrupt();
    assert_eq!(sandbox.lines("output")[0]["players"]["1"]["ammo"], 2);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn every_screen_opens_from_the_title_and_leads_back() {
    const HOME: &str = "screen=Title menu=Home";
    const PLAY: &str = "screen=Title menu=Play";
    const GAME: &str = "screen=Game menu=Closed";
    const LEAVE_GAME: &str = "Escape Up Return";
    let tour = [
        ("Return", GAME),
        ("r Escape", "screen=Game menu=Pause"),
        ("Down Down Return", "screen=Game menu=Settings"),
        ("Down Escape Up Return", HOME),
        ("c Right", "screen=Title menu=Campaign"),
        ("Escape g Down Right", "screen=Title menu=Custom"),
        ("Escape s", "screen=Title menu=Settings"),
        ("Escape n", GAME),
        (LEAVE_GAME, HOME),
        ("Down Return", PLAY),
        ("y", GAME),
        (LEAVE_GAME, PLAY),
        ("d Return", GAME),
        (LEAVE_GAME, "screen=Title menu=Dungeon"),
        ("Escape Escape w", GAME),
        ("space period", "phase=Paused"),
        ("l c", "screen=Lab"),
        ("Escape t", GAME),
        (LEAVE_GAME, HOME),
        ("v Down Down", "screen=Browser"),
        ("l", "screen=Lab"),
        ("Escape Return", GAME),
        (LEAVE_GAME, "screen=Browser"),
        ("Escape r", "screen=Browser"),
        ("Escape l", "screen=Lab"),
        ("Escape e", "screen=Editor"),
        ("F5", GAME),
        ("F5", "screen=Editor"),
    ];
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    for (keys, state) in tour {
        window.keys(keys).wait_for(state).wait_until_drawn();
    }
    // The editor's way out is the button in its top left corner.
    window.point_at_pixel(45, 20).mouse("click 1").wait_for(HOME).xdotool("key q");
    assert_eq!(window.ended(), Some(0));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn stars_from_a_first_launch_are_kept_and_the_campaign_goes_on_from_them() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "");
    let has_won = |level: &str| sandbox.read("data/save/progress.toml").contains(level);
    // One click walks the whole spiral.
    window.keys("Return").wait_for("screen=Game").click_cell(12, 3);
    eventually("the first level is won", || has_won("01-first-steps"));
    let stars = sandbox.read("data/save/progress.toml");
    assert_eq!(window.interrupt(), Some(0));
    drop(window);

    // These keys win only if Play now opens the second level.
    let window = Window::open(&sandbox, "");
    window.keys("Return").wait_for("screen=Game");
    for (times, key) in [(2, "Up"), (5, "Right"), (2, "Down"), (7, "Right"), (4, "Down"), (5, "Left"), (1, "Up")] {
        for _ in 0..times {
            window.take_turn(key);
        }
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
    window.take_turn("Up").keys("z").wait_for("tick=0");
    window.keys("e").wait_for("phase=Aiming").keys("Escape").wait_for("phase=Running");
    window.keys("e Right").take_turn("e").take_turn("d").click_cell(2, 2);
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

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_program_is_shown_run_again_when_saved_and_goes_on_when_its_window_closes() {
    let sandbox = crate::scripts::classroom();
    let mut window = Window::open(&sandbox, "script class/astar.py");
    let printed = |words: &str| {
        sandbox.read("output").lines().filter(|line| line.contains(words)).map(String::from).collect::<Vec<_>>()
    };
    window.wait_for("screen=Script").keys("l").wait_for("screen=Lab").keys("Right Right").wait_for("step=2");
    window.keys("Escape").wait_for("screen=Script");

    // Nothing but the module changes, so the same verdict shows that the maze is the same.
    sandbox.write("class/searches.py", sandbox.read("class/searches.py") + "print('saved')\n");
    eventually("it has run again", || printed("the shortest").len() == 2);
    assert_eq!(printed("the shortest")[0], printed("the shortest")[1]);
    assert_eq!((printed("saved").len(), printed("after run").len()), (1, 0));

    window.xdotool("key Escape");
    assert_eq!((window.ended(), printed("after run").len()), (Some(0), 1));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_board_painted_in_the_lab_is_undone_redone_and_saved() {
    let sandbox = Sandbox::with("a.txt", "S..G\n....\n....");
    let window = Window::open(&sandbox, "lab a.txt");
    window.click_cell(1, 0).click_cell(1, 1).click_cell(2, 2).keys("ctrl+z ctrl+z ctrl+y ctrl+s");
    eventually("the board is saved", || sandbox.read("data/levels/a.toml").contains("A#.$\n.#..\n....\n"));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_saved_lesson_reloads_on_the_page_that_is_open() {
    let lesson = |step: u8| {
        format!(
            "format = 1\ntitle = 'A'\nmap = 'S....G'\n[[pages]]\ntext = 'a'\nstep = 0\n[[pages]]\ntext = 'b'\nstep = {step}"
        )
    };
    let sandbox = Sandbox::with("a.lesson.toml", lesson(1));
    let window = Window::open(&sandbox, "lab a.lesson.toml");
    window.keys("Return").wait_for("step=1");
    sandbox.write("a.lesson.toml", "title = ");
    window.wait_for("stays_open.");
    sandbox.write("a.lesson.toml", lesson(3));
    window.wait_for("step=3");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_click_that_opens_the_lab_paints_nothing_on_it() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, "");
    window.click_button("Learn").click_button("Lab").wait_for("screen=Lab").wait_for("step=0");
}
