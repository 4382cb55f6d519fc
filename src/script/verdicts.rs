//! Judges each path of a recorded maze, and tells a search's list of visits from a faulty walk.

use std::collections::HashSet;

use super::recording::{AgentShape, PathKind, RecordedAgent, RecordedMaze, RecordedPath};
use crate::{
    grid::{CellPos, Grid},
    language::tr,
    search::{
        Notation, Problem, SearchMap,
        path_check::{PathCheck, PathStep, PathVerdict},
    },
};

#[derive(Clone, Debug)]
pub struct JudgedPath<'a> {
    pub path: &'a RecordedPath,
    pub check: PathCheck,
    /// The verdict in whole sentences of the current language, with a likely cause.
    pub message: String,
}

/// They are in the order in which the program gave them.
pub fn judge(maze: &RecordedMaze) -> Vec<JudgedPath<'_>> {
    let paths: Vec<_> = maze.paths().collect();
    let any_reaches_goal = paths.iter().any(|path| path.cells().last() == Some(&path.goal.0));
    let has_markers = maze.has_markers();
    let mut last_path_of = vec![0; maze.agents.len()];
    for (index, path) in paths.iter().enumerate() {
        last_path_of[path.agent] = index;
    }

    let mut judged = Vec::new();
    for same_walls in paths.chunk_by(|a, b| a.walls == b.walls) {
        let grid = maze.grid(same_walls[0].walls);
        for &path in same_walls {
            let cells = path.cells();
            // An agent that is given another path afterwards has only come to the end of a leg.
            let is_leg = last_path_of[path.agent] > judged.len() && cells.len() > 1;
            let goal = if is_leg { cells[cells.len() - 1] } else { path.goal.0 };
            let problem = Problem::new(SearchMap::new(&grid), path.start.0, goal);
            let mut check = PathCheck::new(&problem, &cells.iter().map(|&cell| PathStep::To(cell)).collect::<Vec<_>>());

            // A search that never has to jump is known by its order, if another path holds the answer.
            let is_search_order = paths.len() > 1 && any_reaches_goal && is_order_of_a_search(maze, path);
            if path.kind == PathKind::List
                && check.verdict != PathVerdict::Shortest
                && (is_search_order || jumps_as_a_search_does(&grid, path))
            {
                check.verdict = PathVerdict::Visits;
            }

            let mut message = check.describe(&name_of(&maze.agents[path.agent]), &problem, Notation::RowColumn);
            if let Some(cause) = likely_cause(&problem, path, check.verdict, has_markers) {
                message = format!("{message} {cause}");
            }
            judged.push(JudgedPath { path, check, message });
        }
    }
    judged
}

fn name_of(agent: &RecordedAgent) -> String {
    match agent.shape {
        AgentShape::Square => tr!("script-square", colour = agent.color.to_string()),
        AgentShape::Arrow => tr!("script-arrow", colour = agent.color.to_string()),
    }
}

/// Programs differ on whether they read the goal's walls, so the goal is left out.
fn is_order_of_a_search(maze: &RecordedMaze, path: &RecordedPath) -> bool {
    let is_not_goal = |cell: &CellPos| *cell != path.goal.0;
    let listed: Vec<_> = path.all_cells().into_iter().filter(is_not_goal).collect();
    maze.searches.iter().any(|order| order.iter().map(|cell| cell.0).filter(is_not_goal).eq(listed.iter().copied()))
}

/// A search goes on from any cell that it has reached. A walk with one gap, or through a wall, does not.
fn jumps_as_a_search_does(grid: &Grid, path: &RecordedPath) -> bool {
    let cells = path.all_cells();
    let jumps = cells.array_windows().filter(|[from, to]| from.manhattan(*to) > 1).count();
    let is_walk = cells.array_windows().all(|&[from, to]| grid.neighbours(from).any(|next| next == to));

    let mut reached = HashSet::from([path.start.0]);
    let grows_from_start = cells.iter().all(|&cell| {
        let is_reached = reached.contains(&cell);
        reached.extend(grid.neighbours(cell));
        is_reached
    });
    !is_walk && (grows_from_start || jumps > 1)
}

fn likely_cause(
    problem: &Problem,
    path: &RecordedPath,
    verdict: PathVerdict,
    has_markers: bool,
) -> Option<&'static str> {
    let cells = path.all_cells();
    let runs_backwards = cells.len() > 2 && cells[1] == path.goal.0;
    let swapped: Vec<_> = cells[1..].iter().map(|cell| PathStep::To(CellPos::new(cell.y, cell.x))).collect();
    match verdict {
        PathVerdict::Longer { .. } if has_markers => Some(tr!("script-cause-markers")),
        _ if !verdict.is_faulty() => None,
        _ if path.is_reversed => Some(tr!("script-cause-reversed-dictionary")),
        _ if runs_backwards => Some(tr!("script-cause-reversed-list")),
        _ if PathCheck::new(problem, &swapped).verdict.reaches_goal() => Some(tr!("script-cause-swapped")),
        PathVerdict::StopsShort { .. } if path.kind == PathKind::Dict && cells.len() == 1 => {
            Some(tr!("script-cause-not-a-key"))
        }
        _ => None,
    }
}
