//! `starhoard bench`: runs a Moving AI scenario on one thread, and checks every length.

use std::{
    hint::black_box,
    path::{Path, PathBuf},
    time::Instant,
};

use serde_json::json;

use super::shared::{CommandOutput, CommandResult, Failure, LegendFlag, Status};
use crate::{
    files,
    grid::Grid,
    level::{
        ReadMode,
        fault::{Report, Span, decode},
        movingai::{ScenarioQuery, read_scenario},
    },
    search::{Algorithm, Moves, Options, Searcher},
    storage::STORAGE,
    user_text::print_stderr,
};

/// Published lengths are rounded to as few as two decimals.
const TOLERANCE: f64 = 0.011;
/// The most wrong lengths that are listed one by one.
const MAX_LISTED: usize = 10;

#[derive(clap::Args)]
#[command(
    after_help = "Example: starhoard bench arena.map.scen --algorithm jps\n\nExits with 1 if any length is wrong."
)]
pub struct Args {
    /// A Moving AI scenario
    #[arg(value_name = "FILE.scen")]
    scenario: PathBuf,
    /// The board [default: the map that the scenario names, or one of that name beside it]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    /// The search to run, in eight directions
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    algorithm: Algorithm,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let (queries, grid) = self.load_scenario()?;
        let options = Options { moves: Moves::Eight, ..Options::new(self.algorithm) };
        let mut searcher = Searcher::default();

        let prepare_start = Instant::now();
        searcher.prepare(&grid, options);
        let prepare_seconds = prepare_start.elapsed().as_secs_f64();

        let mut wrong = Vec::new();
        let search_start = Instant::now();
        for query in &queries {
            let outcome = black_box(searcher.find(&grid, query.from, query.to, options));
            if let Some(why) = outcome.refusal {
                return Err(format!("{why}; try --algorithm astar").into());
            }
            if outcome.cost.is_none_or(|cost| (cost.as_f64() - query.length).abs() > TOLERANCE) {
                wrong.push((query, outcome.cost));
            }
        }
        let search_seconds = search_start.elapsed().as_secs_f64();

        let name = self.scenario.display();
        let algorithm = self.algorithm;
        for (ScenarioQuery { line, from, to, length, .. }, cost) in wrong.iter().take(MAX_LISTED) {
            let found = cost.map_or("no path".into(), |cost| format!("{cost:.3}"));
            print_stderr!("{name}:{}: from {from} to {to} should be {length}, but {algorithm} found {found}", line + 1);
        }

        let count = queries.len();
        let wrong_count = wrong.len();
        let text = if self.json {
            let summary = json!({
                "queries": count,
                "wrong": wrong_count,
                "prepare_seconds": prepare_seconds,
                "search_seconds": search_seconds,
                "algorithm": algorithm,
            });
            summary.to_string()
        } else {
            let micros_each = search_seconds * 1e6 / count as f64;
            format!(
                "Queries: {count}. Wrong: {wrong_count}. {micros_each:.1} µs each, \
                 after {prepare_seconds:.3} s of preparation."
            )
        };
        Ok(CommandOutput { text, status: if wrong.is_empty() { Status::Done } else { Status::No } })
    }

    /// Reads the queries and their map, and checks that they belong together.
    fn load_scenario(&self) -> Result<(Vec<ScenarioQuery>, Grid), Failure> {
        let name = self.scenario.display();
        let bytes = STORAGE.read(&self.scenario).map_err(|error| format!("cannot read {name}: {error}"))?;
        let text = decode(&name, &bytes)?;
        let mut report = Report::new(&name, &text);
        let queries = read_scenario(&mut report);
        let (queries, _) = report.finish(queries)?;

        let map_path = self.find_map(&queries[0].map)?;
        let grid = self.legend.load(&map_path, ReadMode::Plain)?.grid();

        let mut report = Report::new(&name, &text);
        for query in &queries {
            if let Some(why) = self.map_mismatch(query, &queries[0], &grid) {
                report.error(Span::line(query.line), why, "give the scenario's own map with --map");
                break;
            }
        }
        report.finish(Some(()))?;
        Ok((queries, grid))
    }

    fn find_map(&self, map_name: &str) -> Result<PathBuf, Failure> {
        if let Some(path) = &self.map {
            return Ok(path.clone());
        }

        let map_name = map_name.replace('\\', "/");
        let folder = files::parent(&self.scenario);
        let file_name = Path::new(&map_name).file_name().unwrap_or_default();
        let candidates = [folder.join(&map_name), PathBuf::from(&map_name), folder.join(file_name)];
        match candidates.into_iter().find(|path| path.is_file()) {
            Some(path) => Ok(path),
            None => {
                let scenario = self.scenario.display();
                Err(format!("{scenario} names the map {map_name}, which is not beside it; give it with --map").into())
            }
        }
    }

    /// Why a query cannot be run on `grid`, if it cannot.
    fn map_mismatch(&self, query: &ScenarioQuery, first: &ScenarioQuery, grid: &Grid) -> Option<String> {
        if self.map.is_none() && query.map != first.map {
            return Some("this query is for another map than the first".into());
        }

        let size = grid.size();
        let (width, height) = (query.map_width, query.map_height);
        if width != size.width() || height != size.height() {
            return Some(format!("this query is for a board of {width}x{height}, but the map is {size}"));
        }

        let outside = [query.from, query.to].into_iter().find(|&cell| !size.contains(cell))?;
        Some(format!("the cell {outside} is off the board of {size}"))
    }
}
