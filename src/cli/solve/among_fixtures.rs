//! `solve` on a board with fixtures, by the search that the agents use there.

use serde_json::json;

use crate::{
    cli::shared::{Answer, Status, counted},
    grid::{CellPos, Gear},
    level::Level,
    search::{Course, Router},
};

pub(super) fn solve(level: &Level, from: CellPos, goals: &[CellPos], as_json: bool) -> Answer {
    let (grid, fixtures, mut router) = (level.grid(), level.fixtures(), Router::default());
    let course = Course { grid: &grid, fixtures: &fixtures, avoid: &[] };
    let cheapest = router.costs(course, from, Gear::default(), 1, |cell| goals.contains(&cell));
    let to = cheapest.first().map_or(goals[0], |(cell, _)| *cell);
    let route = router.route(course, from, Gear::default(), to);
    let letters: Option<String> = route.as_ref().map(|route| route.moves.iter().map(|dir| dir.letter()).collect());
    let text = match route.as_ref().zip(letters.as_ref()) {
        found if as_json => json!({
            "found": found.is_some(),
            "cost": found.map(|(route, _)| route.ticks),
            "steps": found.map(|(route, _)| route.moves.len()),
            "path": found.map(|(route, _)| [&[from], &route.cells[..]].concat()).unwrap_or_default(),
            "actions": letters,
            "analysed": router.analysed.len(),
            "expanded": router.expanded,
            "cells": grid.open_cells(),
            "from": from,
            "to": to,
            "algorithm": "astar",
        })
        .to_string(),
        Some((route, letters)) => format!(
            "A* from {from} to {to}: {}, cost {}.\nMoves: {letters}",
            counted(letters.len(), "step"),
            route.ticks
        ),
        None => format!("There is no path from {from} to {to}."),
    };
    Answer { text, status: if route.is_some() { Status::Done } else { Status::No } }
}
