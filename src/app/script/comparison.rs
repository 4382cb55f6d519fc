//! Opens a program's searches in the lab, beside A*.

use bevy::prelude::*;

use super::MazeOnShow;
use crate::{
    app::requests::{OpenLab, ProgramSearch},
    language::tr,
};

pub fn plugin(app: &mut App) {
    app.add_observer(compare_with_astar);
}

#[derive(Event, Clone, Copy, Debug)]
pub struct CompareWithAStar;

fn compare_with_astar(_: On<CompareWithAStar>, shown: Res<MazeOnShow>, mut commands: Commands) {
    let Some(root) = shown.maze.searches.first().and_then(|order| order.first()).map(|cell| cell.0) else { return };
    let sound = || shown.verdicts.iter().filter(|it| it.verdict.reaches_goal()).map(|it| &it.cells);
    let mut paths: Vec<_> = sound().filter(|cells| cells[0] == root).collect();
    if paths.is_empty() {
        paths = sound().collect();
    }
    // A program that has no sound path may still show where it meant to go.
    let meant = shown.maze.paths().next().map_or([root, shown.maze.goal.0], |path| [path.start.0, path.goal.0]);
    let ends = paths.first().map_or(meant, |cells| [cells[0], cells[cells.len() - 1]]);

    let count = shown.maze.searches.len();
    let searches = shown.maze.searches.iter().enumerate().map(|(index, order)| {
        // Which path came from which search is known only if there is one of each, in turn.
        let path = if count == 1 { paths.last() } else { paths.get(index).filter(|_| paths.len() == count) };
        let mut order: Vec<_> = order.iter().map(|cell| cell.0).collect();
        // A search stops when it takes the goal, with no need to read its walls.
        if !order.contains(&ends[1])
            && shown.grid.neighbours(ends[1]).any(|cell| order.contains(&cell))
            && !paths.is_empty()
        {
            order.push(ends[1]);
        }
        let name = if count == 1 { shown.name.clone() } else { tr!("script-search-number", number = index + 1) };
        ProgramSearch { name, order, path: path.map(|cells| cells.to_vec()).unwrap_or_default() }
    });
    commands.trigger(OpenLab::Programs { level: shown.level.clone().into(), ends, searches: searches.collect() });
}
