//! `starhoard bench`: runs a Moving AI scenario on one thread, and checks every length.

use std::{
    hint::black_box,
    path::{Path, PathBuf},
    time::Instant,
};

use serde_json::json;

use super::shared::{Answer, Failure, Outcome, Status, load};
use crate::{
    files,
    grid::Grid,
    level::{
        Reading,
        fault::{Report, Spot, decode},
        movingai::{Query, read_scenario},
    },
    search::{Algorithm, Moves, Options, Searcher},
};

/// Published lengths are rounded to as few as two decimals.
const TOLERANCE: f64 = 0.011;
const MOST_LISTED: usize = 10;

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
    /// The search to run, in eight directions
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    algorithm: Algorithm,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Outcome {
        let name = self.scenario.display();
        let bytes = files::read(&self.scenario).map_err(|error| format!("cannot read {name}: {error}"))?;
        let text = decode(&name, &bytes)?;
        let mut report = Report::new(&name, &text);
        let queries = read_scenario(&mut report);
        let (queries, _) = report.finish(queries)?;
        let grid = load(&self.find_map(&queries[0].map)?, Reading::Plain)?.grid();
        let mut report = Report::new(&name, &text);
        if let Some((line, why)) =
            queries.iter().find_map(|query| Some((query.line, self.misfit(query, &queries[0], &grid)?)))
        {
            report.error(Spot::line(line), why, "give the scenario's own map with --map");
        }
        report.finish(Some(()))?;

        let (options, mut searcher) =
            (Options { moves: Moves::Eight, ..Options::new(self.algorithm) }, Searcher::default());
        let began = Instant::now();
        searcher.prepare(&grid, options);
        let (prepare_seconds, began, mut wrong) = (began.elapsed().as_secs_f64(), Instant::now(), Vec::new());
        for query in &queries {
            let outcome = black_box(searcher.find(&grid, query.from, query.to, options));
            if let Some(why) = outcome.refusal {
                return Err(format!("{why}; try --algorithm astar").into());
            }
            if outcome.cost.is_none_or(|cost| (cost.as_f64() - query.length).abs() > TOLERANCE) {
                wrong.push((query, outcome.cost));
            }
        }
        let (search_seconds, count) = (began.elapsed().as_secs_f64(), queries.len());
        for (Query { line, from, to, length, .. }, cost) in wrong.iter().take(MOST_LISTED) {
            let found = cost.map_or("no path".into(), |cost| format!("{cost:.3}"));
            eprintln!(
                "{name}:{}: from {from} to {to} should be {length}, but {} found {found}",
                line + 1,
                self.algorithm
            );
        }
        let (wrong, each) = (wrong.len(), search_seconds * 1e6 / count as f64);
        let text = match self.json {
            true => json!({"queries": count, "wrong": wrong, "prepare_seconds": prepare_seconds, "search_seconds": search_seconds, "algorithm": self.algorithm}).to_string(),
            false => format!("Queries: {count}. Wrong: {wrong}. {each:.1} µs each, after {prepare_seconds:.3} s of preparation."),
        };
        Ok(Answer { text, status: if wrong == 0 { Status::Done } else { Status::No } })
    }

    fn find_map(&self, named: &str) -> Result<PathBuf, Failure> {
        let (folder, named) = (files::parent(&self.scenario), named.replace('\\', "/"));
        let bare = folder.join(Path::new(&named).file_name().unwrap_or_default());
        let found = [folder.join(&named), named.clone().into(), bare].into_iter().find(|path| path.is_file());
        let missing =
            || format!("{} names the map {named}, which is not beside it; give it with --map", self.scenario.display());
        Ok(self.map.clone().or(found).ok_or_else(missing)?)
    }

    fn misfit(&self, query: &Query, first: &Query, grid: &Grid) -> Option<String> {
        let size = grid.size();
        match [query.from, query.to].into_iter().find(|&cell| !size.contains(cell)) {
            _ if self.map.is_none() && query.map != first.map => {
                Some("this query is for another map than the first".into())
            }
            _ if (size.width(), size.height()) != query.size => {
                Some(format!("this query is for a board of {}x{}, but the map is {size}", query.size.0, query.size.1))
            }
            outside => outside.map(|cell| format!("the cell {cell} is off the board of {size}")),
        }
    }
}
