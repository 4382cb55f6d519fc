//! `starhoard bench`: runs a Moving AI scenario on one thread, and checks every length.

use std::{hint::black_box, time::Instant};

use serde_json::json;

use super::{
    scenario::{Scenario, ScenarioFlags},
    shared::{CommandOutput, CommandResult, Status},
};
use crate::{
    level::scenario::ScenarioQuery,
    search::{Algorithm, Moves, Options, Searcher},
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
    #[command(flatten)]
    input: ScenarioFlags,
    /// The search to run, in eight directions
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    algorithm: Algorithm,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let Scenario { queries, grid, .. } = self.input.load()?;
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

        let name = self.input.scenario.display();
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
}
