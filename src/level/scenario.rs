//! The `.scen` files of the Moving AI benchmarks: queries on a map, or a start and a goal for each of many agents.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{
    Format, Level, ReadMode,
    fault::{Report, Span},
    origin::LevelOrigin,
    settings::{AgentSettings, MAX_AGENTS, Settings},
};
use crate::grid::{CellPos, Size};

const QUERY_HELP: &str = "a query is: bucket, map, width, height, start x, start y, goal x, goal y, length";
pub(crate) const OTHER_MAP: &str = "this query is for another map than the first";
/// The agents that a scenario has as a level, unless more are asked for.
const DEFAULT_AGENTS: usize = 100;

/// One line of a scenario.
#[derive(Clone, Debug)]
pub(crate) struct ScenarioQuery {
    /// Counted from 0.
    pub line: usize,
    pub map: String,
    pub map_width: i32,
    pub map_height: i32,
    pub from: CellPos,
    pub to: CellPos,
    /// The published length of the shortest path.
    pub length: f64,
}

impl ScenarioQuery {
    /// Where its map may be, relative to the scenario's folder.
    pub fn map_paths(&self) -> [PathBuf; 2] {
        let path = PathBuf::from(self.map.replace('\\', "/"));
        let file_name = path.file_name().unwrap_or_default().into();
        [path, file_name]
    }

    /// Why it cannot be run on a board of this size, if it cannot.
    pub fn mismatch(&self, size: Size) -> Option<String> {
        let (width, height) = (self.map_width, self.map_height);
        if width != size.width() || height != size.height() {
            return Some(format!("this query is for a board of {width}x{height}, but the map is {size}"));
        }
        let outside = [self.from, self.to].into_iter().find(|&cell| !size.contains(cell))?;
        Some(format!("the cell {outside} is off the board of {size}"))
    }

    fn parse(line: usize, words: &[&str]) -> Option<Self> {
        // The map's name may hold spaces, so the numbers are counted from the end.
        let [_bucket, map @ .., width, height, start_x, start_y, goal_x, goal_y, length] = words else { return None };
        Some(Self {
            line,
            map: map.join(" "),
            map_width: width.parse().ok()?,
            map_height: height.parse().ok()?,
            from: CellPos::new(start_x.parse().ok()?, start_y.parse().ok()?),
            to: CellPos::new(goal_x.parse().ok()?, goal_y.parse().ok()?),
            length: length.parse::<f64>().ok().filter(|length| length.is_finite())?,
        })
    }
}

pub(crate) fn read_scenario(report: &mut Report) -> Option<Vec<ScenarioQuery>> {
    let mut queries = Vec::new();
    for (line, text) in report.text.lines().enumerate().filter(|(_, text)| !text.trim().is_empty()) {
        let words: Vec<&str> = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
        match words.as_slice() {
            [] => {}
            [key, version] if key.eq_ignore_ascii_case("version") => {
                if version.parse::<f64>() != Ok(1.0) {
                    let message = format!("this is version {version}, and only 1 is known");
                    return report.give_up(Span::line(line), message, "");
                }
            }
            _ => match ScenarioQuery::parse(line, &words) {
                Some(query) => queries.push(query),
                None => return report.give_up(Span::line(line), "this line is not a query", QUERY_HELP),
            },
        }
    }

    if queries.is_empty() {
        return report.give_up(None, "the scenario has no queries", QUERY_HELP);
    }
    Some(queries)
}

/// The first query that has the start or the goal of one before it, and what to say of that.
pub(crate) fn first_clash(queries: &[ScenarioQuery]) -> Option<(usize, String)> {
    let mut taken = HashSet::new();
    queries.iter().enumerate().find_map(|(index, query)| {
        let (what, cell) = [("start", query.from), ("goal", query.to)].into_iter().find(|&end| !taken.insert(end))?;
        Some((index, format!("an earlier agent also has the {what} {cell}")))
    })
}

/// A level of solid agents, one for each query, on the map that lies beside the scenario.
pub(super) fn read_level(report: &mut Report, origin: &LevelOrigin, how: ReadMode) -> Option<Level> {
    let queries = read_scenario(report)?;
    let first = &queries[0];
    let beside = |path: &Path| LevelOrigin { file: origin.file.with_file_name("").join(path), ..origin.clone() };
    let is_map = |path: &&PathBuf| Format::of(path) != Some(Format::Scenario) && !crate::files::leaves_its_folder(path);
    let Some(map) = first.map_paths().iter().filter(is_map).map(|path| beside(path)).find(|map| map.bytes().is_ok())
    else {
        let message = format!("the map {} is not beside the scenario", first.map);
        return report.give_up(Span::line(first.line), message, "put the two files in one folder");
    };
    let how = if let ReadMode::Check { .. } = how { ReadMode::Plain } else { how };
    let board = match Level::read(&map, how) {
        Ok((board, _)) => board,
        Err(error) => return report.give_up(Span::line(first.line), error.brief(), "mend the map"),
    };

    let size = board.size();
    let other_map = |query: &ScenarioQuery| (query.map != first.map).then(|| OTHER_MAP.to_owned());
    if let Some((query, why)) =
        queries.iter().find_map(|query| Some((query, other_map(query).or(query.mismatch(size))?)))
    {
        return report.give_up(Span::line(query.line), why, "put the scenario's own map beside it");
    }

    let agent =
        |query: &ScenarioQuery| AgentSettings { start: Some(query.from), goal: Some(query.to), ..Default::default() };
    let count = first_clash(&queries).map_or(queries.len(), |(index, _)| index).min(DEFAULT_AGENTS);
    let agents = queries.iter().take(MAX_AGENTS as usize).map(agent).collect();
    let settings = Settings { solid: true, agent_count: Some(count as u32), agents, ..Settings::default() };
    Some(Level { settings, map: Some(board.map().into_owned()), ..board })
}
