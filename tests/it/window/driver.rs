//! Opens the game on a display of its own, sends it real input, and waits for it to log a state.

use std::{
    collections::HashSet,
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use image::RgbImage;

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

fn set_layout(display: &str, layout: &str) {
    assert!(Command::new("setxkbmap").args(["-display", display, layout]).status().unwrap().success(), "{layout}");
}

pub struct Window<'a> {
    sandbox: &'a Sandbox,
    game: Running,
    display: String,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

impl<'a> Window<'a> {
    pub fn open(sandbox: &'a Sandbox, command: &str) -> Self {
        Self::open_with_layout(sandbox, command, None)
    }

    /// Without a layout the keyboard is a US one.
    pub fn open_with_layout(sandbox: &'a Sandbox, command: &str, layout: Option<&str>) -> Self {
        let turn = SCREEN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        // Without `-noreset` it would forget its layout as soon as `setxkbmap` had left.
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1400x800x24"]).stdout(Stdio::piped());
        let mut server = Running(xvfb.spawn().unwrap());
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        if let Some(layout) = layout {
            set_layout(&display, layout);
        }

        let mut game = sandbox.command(command);
        game.env("LANGUAGE", "en").envs(["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| (name, "C.UTF-8")));
        game.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1").env("RUST_LOG", "starhoard=debug");
        game.stdout(File::create(sandbox.path("output")).unwrap()).stderr(File::create(sandbox.path("log")).unwrap());

        let window = Self { sandbox, game: Running(game.spawn().unwrap()), display, _server: server, _turn: turn };
        eventually("the window has drawn", || window.has_drawn());
        window.xdotool("mousemove 1399 799 search --name Starhoard$ windowmove 0 0 windowfocus --sync").settle();
        window
    }

    pub fn xdotool(&self, line: &str) -> &Self {
        let status = Command::new("xdotool").args(line.split(' ')).env("DISPLAY", &self.display).status().unwrap();
        assert!(status.success(), "{line}");
        self
    }

    pub fn switch_layout(&self, layout: &str) -> &Self {
        set_layout(&self.display, layout);
        self.settle()
    }

    /// The latest frame's line in the log, which is a list of `name=value`.
    fn state(&self) -> String {
        let log = self.sandbox.read("log");
        assert!(!log.contains("panicked"), "{log}");
        let whole_lines = log.rsplit_once('\n').unwrap_or_default().0;
        whole_lines.rsplit_once("frame=").map(|(_, state)| format!("frame={state} ")).unwrap_or_default()
    }

    fn numbers(&self, name: &str) -> Vec<f32> {
        let state = self.state();
        let value = state.split_whitespace().find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
        value.unwrap_or("0").split(',').map(|number| number.parse().unwrap()).collect()
    }

    #[track_caller]
    fn wait_to_count(&self, name: &str, count: f32) -> &Self {
        eventually(&format!("{name} is {count}"), || self.numbers(name)[0] >= count);
        self
    }

    /// Waits for the frames in which a new screen is laid out.
    fn settle(&self) -> &Self {
        self.wait_to_count("frame", self.numbers("frame")[0] + 2.0)
    }

    #[track_caller]
    pub fn wait_for(&self, state: &str) -> &Self {
        eventually(state, || self.state().contains(&format!("{state} ")));
        self.settle()
    }

    /// A fade lasts for a time and not for a number of frames, and a shader may compile for longer still.
    #[track_caller]
    pub fn wait_until_drawn(&self) -> &Self {
        self.wait_for("fading=false");
        eventually(&format!("something is drawn for {}", self.state()), || self.has_drawn());
        self
    }

    /// A hint in the key bar counts as a button that starts with its key's label.
    #[track_caller]
    pub fn wait_for_button(&self, words: &str) -> &Self {
        eventually(words, || self.state().contains(&format!("button:{}=", words.replace(' ', "_"))));
        self
    }

    /// Types each key once the one before it has been acted on.
    #[track_caller]
    pub fn keys(&self, keys: &str) -> &Self {
        for key in keys.split(' ') {
            let handled = self.numbers("keys")[0] + key.split('+').count() as f32;
            self.xdotool(&format!("key {key}")).wait_to_count("keys", handled).settle();
        }
        self
    }

    /// Types a key, and waits for the tick that it sets off.
    #[track_caller]
    pub fn take_turn(&self, key: &str) -> &Self {
        let tick = self.numbers("tick")[0];
        self.keys(key).wait_to_count("tick", tick + 1.0)
    }

    /// Takes xdotool's `click`, `mousedown` or `mouseup`, with a button's number.
    #[track_caller]
    pub fn mouse(&self, action: &str) -> &Self {
        let handled = self.numbers("buttons")[0] + if action.starts_with("click") { 2.0 } else { 1.0 };
        self.xdotool(action).wait_to_count("buttons", handled).settle()
    }

    #[track_caller]
    pub fn point_at_pixel(&self, x: i32, y: i32) -> &Self {
        self.xdotool(&format!("mousemove {x} {y}")).wait_for(&format!("cursor={x},{y}"))
    }

    pub fn point_outside(&self) -> &Self {
        self.xdotool("mousemove 1380 790").settle()
    }

    /// Moves the mouse to the middle of a cell, wherever the board is drawn.
    #[track_caller]
    pub fn point_at(&self, x: u8, y: u8) -> &Self {
        let [left, top, cell] = self.numbers("board")[..] else { panic!("no board in {}", self.state()) };
        let pixel = |edge: f32, index: u8| (edge + (f32::from(index) + 0.5) * cell) as i32;
        self.point_at_pixel(pixel(left, x), pixel(top, y))
    }

    #[track_caller]
    pub fn click_cell(&self, x: u8, y: u8) -> &Self {
        self.point_at(x, y).mouse("click 1")
    }

    #[track_caller]
    pub fn click_button(&self, words: &str) -> &Self {
        let centre = self.wait_for_button(words).numbers(&format!("button:{}", words.replace(' ', "_")));
        self.point_at_pixel(centre[0] as i32, centre[1] as i32).mouse("click 1")
    }

    pub fn screenshot(&self) -> RgbImage {
        let import = Command::new("import").args(["-window", "root", "png:-"]).env("DISPLAY", &self.display).output();
        image::load_from_memory(&import.unwrap().stdout).unwrap().into_rgb8()
    }

    /// Only the sprites and the board have this many colours.
    fn has_drawn(&self) -> bool {
        self.screenshot().pixels().collect::<HashSet<_>>().len() > 200
    }

    fn process_id(&self) -> u32 {
        self.game.0.id()
    }

    pub fn megabytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process_id())).unwrap();
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        kilobytes.unwrap().trim().parse::<u64>().unwrap() / 1024
    }

    /// Ends it as Ctrl-C would, and gives its exit status.
    pub fn interrupt(&mut self) -> Option<i32> {
        Command::new("sh").args(["-c", &format!("kill -s INT {}", self.process_id())]).status().unwrap();
        self.ended()
    }

    pub fn ended(&mut self) -> Option<i32> {
        eventually("the game exits", || self.game.0.try_wait().unwrap().is_some());
        self.game.0.wait().unwrap().code()
    }
}
