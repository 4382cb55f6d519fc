//! Our searches beside the `pathfinding` crate's A*, on the same queries.
//!
//!     MAPS=FOLDER cargo bench --no-default-features --bench search
//!
//! FOLDER holds Moving AI maps, each with its NAME.map.scen. Without one the boards are generated.

use std::{hint::black_box, path::Path};

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use starhoard::{
    grid::{CellPos, Grid, Size},
    level::Level,
    search::{Algorithm, Moves, Options, Searcher},
};

const QUERIES: usize = 300;
/// The side of a generated board.
const SIDE: usize = 512;
const OURS: [Algorithm; 3] = [Algorithm::Astar, Algorithm::Jps, Algorithm::Prepared];
const STRAIGHT: u32 = 10_000;
const DIAGONAL: u32 = 14_142;

struct Case {
    name: String,
    grid: Grid,
    queries: Vec<[CellPos; 2]>,
}

criterion_group!(benches, searches);
criterion_main!(benches);

fn searches(criterion: &mut Criterion) {
    let cases = std::env::var_os("MAPS").map_or_else(generated, |folder| scenarios(folder.as_ref()));
    for Case { name, grid, queries } in &cases {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(queries.len() as u64));

        let open: Vec<_> = grid.size().cells().map(|cell| grid.is_open(cell)).collect();
        let theirs = || answer_all(queries, |from, to| their_astar(&open, grid.size(), from, to));
        let their_costs = theirs();
        group.bench_function("pathfinding", |bencher| bencher.iter(theirs));

        for algorithm in OURS {
            let (mut searcher, options) = (Searcher::default(), eight_way(algorithm));
            searcher.prepare(grid, options);
            let mut ours = || {
                answer_all(queries, |from, to| Some(black_box(searcher.find(grid, from, to, options)).cost?.as_f64()))
            };
            assert!(their_costs.iter().zip(ours()).all(costs_agree), "{algorithm} gives another length on {name}");
            group.bench_function(algorithm.to_string(), |bencher| bencher.iter(&mut ours));
        }

        group.throughput(Throughput::Elements(1)).bench_function("preparation", |bencher| {
            bencher.iter(|| Searcher::default().prepare(grid, eight_way(Algorithm::Prepared)));
        });
    }
}

fn eight_way(algorithm: Algorithm) -> Options {
    let mut options = Options::new(algorithm);
    options.moves = Moves::Eight;
    options
}

fn answer_all(queries: &[[CellPos; 2]], mut find: impl FnMut(CellPos, CellPos) -> Option<f64>) -> Vec<Option<f64>> {
    queries.iter().map(|&[from, to]| find(from, to)).collect()
}

/// The two round √2 differently.
fn costs_agree((theirs, ours): (&Option<f64>, Option<f64>)) -> bool {
    theirs.zip(ours).map_or(*theirs == ours, |(theirs, ours)| (theirs - ours).abs() < 0.05)
}

/// As the crate's users write it: tuples for nodes, whole costs, and successors that do not allocate.
fn their_astar(open: &[bool], size: Size, from: CellPos, to: CellPos) -> Option<f64> {
    let is_open = move |x, y| size.contains(CellPos::new(x, y)) && open[(y * size.width() + x) as usize];
    let successors = |&(x, y): &(i32, i32)| {
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]
            .into_iter()
            .filter(move |&(dx, dy)| is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy))
            .map(move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { STRAIGHT } else { DIAGONAL }))
    };
    let octile = |&(x, y): &(i32, i32)| {
        let (dx, dy) = (x.abs_diff(to.x), y.abs_diff(to.y));
        DIAGONAL * dx.min(dy) + STRAIGHT * dx.abs_diff(dy)
    };
    let found = pathfinding::prelude::astar(&(from.x, from.y), successors, octile, |&cell| cell == (to.x, to.y));
    black_box(found).map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
}

fn scenarios(folder: &Path) -> Vec<Case> {
    let mut maps: Vec<_> = folder.read_dir().expect("MAPS is a folder").flatten().map(|entry| entry.path()).collect();
    maps.sort();
    let case = |map: std::path::PathBuf| {
        let scenario = std::fs::read_to_string(format!("{}.scen", map.display())).ok()?;
        let query = |line: &str| {
            let numbers: Vec<_> = line.split_whitespace().skip(4).take(4).flat_map(str::parse).collect();
            let [a, b, c, d] = numbers[..] else { return None };
            Some([CellPos::new(a, b), CellPos::new(c, d)])
        };
        let all: Vec<_> = scenario.lines().filter_map(query).collect();
        let queries = (0..QUERIES).map(|n| all.get(n * all.len() / QUERIES).copied()).collect::<Option<_>>()?;
        Some(Case { name: map.file_stem()?.display().to_string(), grid: Level::load(&map).ok()?.grid(), queries })
    };
    maps.into_iter().filter_map(case).collect()
}

fn generated() -> Vec<Case> {
    let board = |algorithm: &str, side: usize, loops: u8| {
        let text =
            format!("format = 1\ngenerator = {{ algorithm = '{algorithm}', size = '{side}x{side}', loops = {loops} }}");
        Level::from_toml(&text).expect("the level is sound").grid()
    };
    let boards = [
        ("rooms", board("rooms", SIDE, 0)),
        ("caves", board("caves", SIDE, 0)),
        ("scattered", scattered_blocks()),
        ("corridors", with_thick_walls(&board("backtracker", SIDE / 2, 0))),
        ("looped corridors", with_thick_walls(&board("kruskal", SIDE / 2, 30))),
    ];
    let case = |(name, grid): (&str, Grid)| {
        let floor: Vec<_> = grid.size().cells().filter(|&cell| grid.is_open(cell)).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let queries = (0..QUERIES).map(|_| [(); 2].map(|()| floor[rng.random_range(0..floor.len())])).collect();
        Case { name: name.into(), grid, queries }
    };
    boards.map(case).into()
}

fn square() -> Grid {
    Grid::new(Size::new(SIDE, SIDE).expect("the size is in range"))
}

/// A fifth of the cells are blocks.
fn scattered_blocks() -> Grid {
    let (mut grid, mut rng) = (square(), Xoshiro256PlusPlus::seed_from_u64(2));
    grid.size().cells().for_each(|cell| grid.set_block(cell, rng.random_bool(0.2)));
    grid
}

/// The same maze at twice the size, with a block for each thin wall, since the other A* knows only blocks.
fn with_thick_walls(maze: &Grid) -> Grid {
    let mut grid = square();
    grid.size().cells().for_each(|cell| grid.set_block(cell, true));
    for cell in maze.size().cells() {
        for other in maze.neighbours(cell).chain([cell]) {
            grid.set_block(CellPos::new(cell.x + other.x, cell.y + other.y), false);
        }
    }
    grid
}
