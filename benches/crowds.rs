//! Every brain among every kind of fixture, with 10, 100 and 1,000 agents.
//!
//!     cargo bench --no-default-features --bench crowds
//!
//! It prints a table, and fails if ten times the agents ever cost more than twelve times the time.

use std::{process::ExitCode, time::Instant};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use starhoard::{
    level::Level,
    sim::{self, Setup, SimPlugin},
};

const SIDE: usize = 100;
const TICKS: u32 = 100;
const RUNS: usize = 3;
const AGENTS: [usize; 3] = [10, 100, 1000];
const MOST_GROWTH: f64 = 12.0;

const BRAINS: [&str; 6] = ["hunter", "nearest", "richest", "thief", "planner", "explorer"];
/// Each board's name, and the characters that are scattered over it.
const BOARDS: [(&str, &str); 7] = [
    ("plain", ""),
    ("mud", "~~~~~~~~~~~~~~~~"),
    ("gates", "^>v<"),
    ("keys", "kKjJrR"),
    ("plates", "_=:"),
    ("portals", "1122"),
    ("all", "~^>v<kKjJrR_=:1122"),
];

fn main() -> ExitCode {
    println!("{:<10}{:<9}{:>10}{:>10}{:>10}   ms for {TICKS} ticks", "brain", "board", AGENTS[0], AGENTS[1], AGENTS[2]);
    let mut steepest = 0.0_f64;
    for brain in BRAINS {
        for (board, pieces) in BOARDS {
            let [few, some, many] = AGENTS.map(|agents| milliseconds(&level(brain, pieces, agents)));
            let growth = (some / few).max(many / some);
            println!("{brain:<10}{board:<9}{few:>10.1}{some:>10.1}{many:>10.1}   ×{growth:.1}");
            steepest = steepest.max(growth);
        }
    }
    println!("Ten times the agents cost at most {steepest:.1} times the time.");
    if steepest <= MOST_GROWTH { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A tenth of the board is blocks. The first agent is a hunter, so that thieves have a victim.
fn level(brain: &str, pieces: &str, agents: usize) -> Level {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cells: Vec<_> = pieces.chars().collect();
    cells.resize_with(SIDE * SIDE, || if rng.random_bool(0.1) { '#' } else { '.' });
    cells.shuffle(&mut rng);
    let map = Vec::from_iter(cells.chunks(SIDE).map(String::from_iter)).join("\n");
    let others = format!(", {{ brain = '{brain}' }}").repeat(agents - 1);
    let text = format!("format = 1\nagents = [{{}}{others}]\nspawn.values = [1, 2, 5, 9]\nmap = '''\n{map}'''");
    Level::from_toml(&text).expect("the level is sound")
}

/// The quickest of a few runs, without the setting up.
fn milliseconds(level: &Level) -> f64 {
    let run = |_| {
        let mut app = App::new();
        Setup::new(level.clone(), 1).start(app.add_plugins(SimPlugin).world_mut()).expect("the level starts");
        let began = Instant::now();
        assert!((0..TICKS).all(|_| sim::tick(app.world_mut())), "the game ended early");
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}
