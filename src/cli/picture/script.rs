//! A pyamaze program's maze, with the cells that it looked at, its paths and their verdicts.

use std::collections::HashSet;

use super::sheet::{Inks, Sheet, Swatch, centre};
use crate::{
    language::tr,
    script::{
        recording::{AgentColor, RecordedMaze},
        verdicts::judge,
    },
    search::{Notation, SearchMap, path_check::PathVerdict},
};

const LOOKED_AT: &str = "#d5e2f7";
const FAULT: &str = "#b3261e";
/// No more paths than this are drawn, and no more labels.
const MAX_LISTED: usize = 12;

pub fn draw(name: &str, maze: &RecordedMaze) -> String {
    let grid = maze.last_grid();
    let mut sheet = Sheet::new(SearchMap::new(&grid), 900, Inks::COLOUR);
    let looked_at: HashSet<_> = maze.searches.iter().flatten().map(|cell| cell.0).collect();
    sheet.fill(LOOKED_AT, |cell| looked_at.contains(&cell));
    sheet.explain(Swatch::Fill(LOOKED_AT.into()), &tr!("picture-looked-at", count = maze.looked_at));
    sheet.mud_and_walls();
    sheet.rulers(Notation::RowColumn);
    for [title, text] in maze.labels.iter().take(MAX_LISTED) {
        sheet.caption(&format!("{title} : {text}"));
    }

    let mut paths = judge(maze);
    paths.retain(|path| path.check.verdict != PathVerdict::Visits);
    paths.truncate(MAX_LISTED);
    for (index, path) in paths.iter().enumerate() {
        // Paths that share cells run side by side.
        let shift = 0.11 * ((index % 4) as f32 - (paths.len().min(4) - 1) as f32 / 2.0);
        let mut cells = path.path.cells();
        cells.truncate(cells.iter().position(|&cell| !grid.size().contains(cell)).unwrap_or(cells.len()));
        sheet.path(&cells, &hex(maze.agents[path.path.agent].color), shift);
        sheet.caption(&path.message);
    }
    for agent in &maze.agents {
        sheet.badge(centre(agent.placed_on[agent.placed_on.len() - 1].0), 0.25, &hex(agent.color), "");
    }
    sheet.badge(centre(maze.goal.0), 0.3, Inks::COLOUR.ink, "G");
    for verdict in paths.iter().map(|path| path.check.verdict) {
        if let Some(place) = verdict.place() {
            sheet.badge(place, 0.22, FAULT, if verdict.is_faulty() { "×" } else { "!" });
        }
    }
    sheet.finish(name)
}

fn hex(color: AgentColor) -> String {
    let [red, green, blue] = color.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
