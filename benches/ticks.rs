//! How the cost of a tick grows with the board and with the crowd.
//!
//!     cargo bench --no-default-features --bench ticks

use std::{
    process::Command,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use starhoard::{
    grid::CellPos,
    level::Level,
    sim::{self, Setup, SimPlugin, Snapshot, Treasure},
};

criterion_group!(benches, walking, swarm, dungeon_matches);
criterion_main!(benches);

fn start(setup: Setup) -> App {
    let mut app = App::new();
    setup.start(app.add_plugins(SimPlugin).world_mut()).expect("the level starts");
    app
}

fn run_ticks(app: &mut App, ticks: u64) -> Duration {
    let began = Instant::now();
    assert!((0..ticks).all(|_| sim::tick(app.world_mut())), "the game ended early");
    began.elapsed()
}

/// Times the same ticks again and again, from the game's present state.
fn bench_ticks(criterion: &mut Criterion, name: &str, size: u32, mut app: App, ticks: u64) {
    let snapshot = Snapshot::take(app.world_mut()).expect("there is a game");
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(ticks));
    group.bench_function(BenchmarkId::from_parameter(size), |bencher| {
        bencher.iter_custom(|runs| {
            let run = |_| {
                snapshot.restore(app.world_mut());
                run_ticks(&mut app, ticks)
            };
            (0..runs).map(run).sum()
        });
    });
}

/// Ten agents on a long walk, with no search in any tick that is timed.
fn walking(criterion: &mut Criterion) {
    for side in [32, 1024] {
        let row = |y: usize| match y % 4 {
            _ if y == 0 => format!("{:.<side$}", "A".repeat(10)),
            1 => format!("{:#>side$}", "."),
            3 => format!("{:#<side$}", "."),
            _ => ".".repeat(side),
        };
        let drawing = (0..side).map(row).collect::<Vec<_>>().join("\n");
        let mut app = start(Setup::new(Level::from_drawing(&drawing).expect("the level is sound"), 1).treasures(0));
        app.world_mut().spawn(Treasure::new(CellPos::new(0, 30), 1));
        run_ticks(&mut app, 50);
        bench_ticks(criterion, "walking", side as u32, app, 400);
    }
}

fn swarm(criterion: &mut Criterion) {
    for agents in [1000, 10_000, 100_000] {
        let level = Level::load("swarm").expect("the swarm is built in");
        bench_ticks(criterion, "swarm", agents, start(Setup::new(level, 1).agents(agents)), 300);
    }
    let level = Level::load("swarm").expect("the swarm is built in");
    bench_ticks(criterion, "solid swarm", 10_000, start(Setup::new(level, 1).solid()), 300);
}

/// Whole dungeon matches on one thread, with the setting up of each. The throughput is in ticks.
fn dungeon_matches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("dungeon");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for bot in ["builtin:idle", "builtin:random"] {
        group.throughput(Throughput::Elements(tournament_ticks(bot)));
        group.bench_function(bot, |bencher| bencher.iter(|| tournament_ticks(bot)));
    }
}

/// Plays a bot against itself, and counts the ticks.
fn tournament_ticks(bot: &str) -> u64 {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let results = folder.path().join("results.jsonl");
    let mut command = Command::new(env!("CARGO_BIN_EXE_starhoard"));
    command.args(["tournament", bot, bot, "--games=50", "--seed=1", "--jobs=1", "--results"]).arg(&results);
    assert!(command.output().is_ok_and(|output| output.status.success()), "the tournament failed");

    let ticks = |line| serde_json::from_str::<serde_json::Value>(line).ok()?["ticks"].as_u64();
    std::fs::read_to_string(results).expect("the tournament kept its results").lines().filter_map(ticks).sum()
}
