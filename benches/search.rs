//! Our searches beside the `pathfinding` crate's A*, in one run.
//!
//!     cargo bench --no-default-features --bench search [-- FOLDER]
//!
//! FOLDER holds Moving AI maps, each with its NAME.map.scen. Without one the boards are generated.

use std::{hint::black_box, path::Path, time::Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use starhoard::{
    grid::{CellPos, Grid, Size},
    level::Level,
    search::{Algorithm, Moves, Options, Searcher},
};

const QUERIES: usize = 300;
const OURS: [Algorithm; 3] = [Algorithm::Astar, Algorithm::Jps, Algorithm::Prepared];
const STRAIGHT: u32 = 10_000;
const DIAGONAL: u32 = 14_142;

struct Case {
    name: String,
    grid: Grid,
    queries: Vec<[CellPos; 2]>,
}

fn main() {
    let folder = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let cases = folder.map_or_else(generated, |folder| scenarios(folder.as_ref()));
    println!("Microseconds a query, and the speed-up on the pathfinding crate.\n");
    println!("{:<16}{:>12}{:>20}{:>20}{:>20}{:>13}", "map", "pathfinding", "astar", "jps", "prepared", "preparation");
    let mut logs = [0.0; OURS.len()];
    for Case { name, grid, queries } in &cases {
        let open: Vec<_> = grid.size().cells().map(|cell| grid.is_open(cell)).collect();
        let (theirs, costs) = time(queries, |from, to| their_astar(&open, grid.size(), from, to));
        print!("{name:<16}{theirs:>12.1}");
        let mut preparation = 0.0;
        for (algorithm, log) in OURS.into_iter().zip(&mut logs) {
            let (mut searcher, mut options, began) = (Searcher::default(), Options::new(algorithm), Instant::now());
            options.moves = Moves::Eight;
            searcher.prepare(grid, options);
            preparation = began.elapsed().as_secs_f64();
            let (ours, found) =
                time(queries, |from, to| Some(black_box(searcher.find(grid, from, to, options)).cost?.as_f64()));
            let agree = |(a, b): (&Option<f64>, &Option<f64>)| a.zip(*b).map_or(a == b, |(a, b)| (a - b).abs() < 0.05);
            assert!(costs.iter().zip(&found).all(agree), "{algorithm} gives another length on {name}");
            print!("{ours:>11.1}{:>8.1}×", theirs / ours);
            *log += (theirs / ours).ln();
        }
        println!("{preparation:>11.2} s");
    }
    let means = logs.map(|log| format!("{:>19.1}×", (log / cases.len() as f64).exp()));
    println!("{:<28}{}", "geometric mean", means.concat());
}

fn time(queries: &[[CellPos; 2]], mut find: impl FnMut(CellPos, CellPos) -> Option<f64>) -> (f64, Vec<Option<f64>>) {
    let began = Instant::now();
    let costs = queries.iter().map(|&[from, to]| find(from, to)).collect();
    (began.elapsed().as_secs_f64() * 1e6 / queries.len() as f64, costs)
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
    let mut maps: Vec<_> = folder.read_dir().expect("FOLDER is a folder").flatten().map(|entry| entry.path()).collect();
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
    let case = |algorithm: &str| {
        let text = format!("format = 1\ngenerator = {{ algorithm = '{algorithm}', size = '384x384' }}");
        let grid = Level::from_toml(&text).expect("the level is sound").grid();
        let floor: Vec<_> = grid.size().cells().filter(|&cell| grid.is_open(cell)).collect();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let queries = (0..QUERIES).map(|_| [(); 2].map(|()| floor[dice.random_range(0..floor.len())])).collect();
        Case { name: algorithm.into(), grid, queries }
    };
    ["rooms", "caves"].map(case).into()
}
