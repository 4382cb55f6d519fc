//! How the cost of a tick grows, each figure beside one from the same run.
//!
//! `cargo bench --no-default-features --bench ticks`

use std::{process::Command, time::Instant};

use bevy::prelude::*;
use starhoard::{
    grid::CellPos,
    level::Level,
    sim::{self, Setup, SimPlugin, Treasure},
};

fn start(setup: Setup) -> Result<App> {
    let mut app = App::new();
    setup.start(app.add_plugins(SimPlugin).world_mut())?;
    Ok(app)
}

/// Microseconds a tick.
fn time(app: &mut App, ticks: u32) -> f64 {
    let began = Instant::now();
    assert!((0..ticks).all(|_| sim::tick(app.world_mut())), "the game ended early");
    began.elapsed().as_secs_f64() * 1e6 / f64::from(ticks)
}

/// Ten agents on a long walk, with no search in any tick that is timed.
fn walking(side: usize) -> Result<f64> {
    let row = |y: usize| match y % 4 {
        _ if y == 0 => format!("{:.<side$}", "A".repeat(10)),
        1 => format!("{:#>side$}", "."),
        3 => format!("{:#<side$}", "."),
        _ => ".".repeat(side),
    };
    let level = Level::from_drawing(&(0..side).map(row).collect::<Vec<_>>().join("\n"))?;
    let mut best = f64::INFINITY;
    for _ in 0..5 {
        let mut app = start(Setup::new(level.clone(), 1).treasures(0))?;
        app.world_mut().spawn(Treasure::new(CellPos::new(0, 30), 1));
        time(&mut app, 50);
        best = best.min(time(&mut app, 400));
    }
    Ok(best)
}

fn swarm(agents: u32) -> Result<f64> {
    let level = Level::from_toml(include_str!("../assets/levels/swarm.toml"))?;
    Ok(time(&mut start(Setup::new(level, 1).agents(agents))?, 1000))
}

/// Ticks a second over whole dungeon matches on one thread, with the setting up of each.
fn matches(first: &str, second: &str) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let results = folder.path().join("results.jsonl");
    let mut command = Command::new(env!("CARGO_BIN_EXE_starhoard"));
    command.args(["tournament", first, second, "--games=400", "--seed=1", "--jobs=1", "--results"]).arg(&results);
    let began = Instant::now();
    assert!(command.output()?.status.success(), "the tournament failed");
    let seconds = began.elapsed().as_secs_f64();
    let ticks = |line| serde_json::from_str::<serde_json::Value>(line).ok()?["ticks"].as_f64();
    Ok(std::fs::read_to_string(results)?.lines().filter_map(ticks).sum::<f64>() / seconds)
}

fn main() -> Result {
    let (small, large) = (walking(32)?, walking(1024)?);
    println!("ten walking: {small:.1} µs a tick on 32×32, {large:.1} µs on 1024×1024: {:.2}×", large / small);
    let (few, many) = (swarm(1000)?, swarm(10_000)?);
    println!("the swarm: {few:.0} µs a tick with 1,000 agents, {many:.0} µs with 10,000: {:.2}×", many / few);
    for bot in ["builtin:idle", "builtin:random"] {
        println!("{bot} against itself: {:.0} ticks a second", matches(bot, bot)?);
    }
    Ok(())
}
