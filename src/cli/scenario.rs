//! The scenario and the map that `bench` and `mapf` are given.

use std::path::PathBuf;

use super::shared::{Failure, LegendFlag};
use crate::{
    files,
    grid::Grid,
    level::{
        ReadMode,
        fault::{Report, Span, decode},
        scenario::{OTHER_MAP, ScenarioQuery, read_scenario},
    },
    storage::STORAGE,
};

#[derive(clap::Args)]
pub struct ScenarioFlags {
    /// A Moving AI scenario
    #[arg(value_name = "FILE.scen")]
    pub scenario: PathBuf,
    /// The board [default: the map that the scenario names, or one of that name beside it]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
}

pub struct Scenario {
    pub queries: Vec<ScenarioQuery>,
    pub grid: Grid,
    pub map_path: PathBuf,
    name: String,
    text: String,
}

impl Scenario {
    /// An error that points at a query's line.
    pub fn fault(&self, query: &ScenarioQuery, message: String, help: &str) -> Failure {
        let mut report = Report::new(&self.name, &self.text);
        report.error(Span::line(query.line), message, help);
        report.finish(None::<()>).expect_err("it has an error").into()
    }
}

impl ScenarioFlags {
    /// Reads the queries and their map, and checks that they belong together.
    pub fn load(&self) -> Result<Scenario, Failure> {
        let name = self.scenario.display().to_string();
        let bytes = STORAGE.read(&self.scenario).map_err(|error| format!("cannot read {name}: {error}"))?;
        let text = decode(&name, &bytes)?;
        let mut report = Report::new(&name, &text);
        let queries = read_scenario(&mut report);
        let (queries, _) = report.finish(queries)?;

        let map_path = self.find_map(&queries[0])?;
        let grid = self.legend.load(&map_path, ReadMode::Plain)?.grid();
        let scenario = Scenario { queries, grid, map_path, name, text };
        for query in &scenario.queries {
            let is_other_map = self.map.is_none() && query.map != scenario.queries[0].map;
            if let Some(why) = is_other_map.then(|| OTHER_MAP.into()).or_else(|| query.mismatch(scenario.grid.size())) {
                return Err(scenario.fault(query, why, "give the scenario's own map with --map"));
            }
        }
        Ok(scenario)
    }

    fn find_map(&self, query: &ScenarioQuery) -> Result<PathBuf, Failure> {
        let (folder, [as_named, file_name]) = (files::parent(&self.scenario), query.map_paths());
        let candidates = [folder.join(&as_named), as_named.clone(), folder.join(file_name)];
        self.map.clone().or_else(|| candidates.into_iter().find(|path| path.is_file())).ok_or_else(|| {
            let (scenario, map) = (self.scenario.display(), as_named.display());
            format!("{scenario} names the map {map}, which is not beside it; give it with --map").into()
        })
    }
}
