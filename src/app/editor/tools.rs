//! What a stroke of the mouse does to a map.

use bevy::prelude::*;

use crate::{
    app::view::{
        camera::{cell_at, cell_centre, edge_at, edge_ends},
        canvas::places_along,
    },
    grid::{CellPos, Dir, Edge},
    level::{
        map::Map,
        settings::AgentSettings,
        tiles::{AGENT, FLOOR},
    },
};

/// A stroke that stays this close to where it began, in cells, is a click.
const CLICK: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Tile(char),
    ThinWall,
    /// Clears cells and thin walls alike.
    Eraser,
}

#[derive(Clone, Debug)]
pub struct PaintStroke {
    pub tool: Tool,
    pub material: Material,
    /// Made with the right button: it takes away what the ink would put down.
    pub erase: bool,
    /// A rectangle is solid, not an outline.
    pub solid: bool,
    /// Places on the board. There is at least one.
    pub points: Vec<Vec2>,
}

impl PaintStroke {
    pub fn apply(&self, map: &mut Map) {
        let limit = Vec2::new(map.size().width() as f32, map.size().height() as f32);
        let (first, last) = (self.points[0], self.points[self.points.len() - 1]);
        if self.material == Material::ThinWall {
            let is_click = self.points.iter().all(|point| point.distance(first) < CLICK);
            let edges =
                if is_click { vec![edge_at(first)] } else { edges_along(&self.outline(first.round(), last.round())) };
            return edges.into_iter().for_each(|edge| map.set_wall(edge, !self.erase));
        }
        let symbol = if let (Material::Tile(symbol), false) = (self.material, self.erase) { symbol } else { FLOOR };
        let snap = |place: Vec2| cell_centre(cell_at(place.clamp(Vec2::ZERO, limit - 0.5)));
        let (from, to) = (snap(first), snap(last));
        let cells: Vec<_> = match self.tool {
            Tool::Fill => flood(map, cell_at(first)),
            Tool::Rectangle if self.solid || symbol == FLOOR => {
                map.size().cells().filter(|&pos| Rect::from_corners(from, to).contains(cell_centre(pos))).collect()
            }
            _ => {
                self.outline(from, to).windows(2).flat_map(|pair| places_along(pair[0], pair[1])).map(cell_at).collect()
            }
        };
        if self.material == Material::Eraser {
            // A click next to a thin wall means that wall; a sweep takes every wall that it crosses.
            let [a, b] = edge_ends(edge_at(first));
            if self.tool == Tool::Brush && a.midpoint(b).distance(first) < 0.4 {
                map.set_wall(edge_at(first), false);
            }
            let swept: std::collections::HashSet<_> = cells.iter().collect();
            let crossed = cells.iter().flat_map(|&pos| [Dir::Right, Dir::Down].map(|side| Edge::new(pos, side)));
            crossed.filter(|edge| swept.contains(&edge.cells()[1])).for_each(|edge| map.set_wall(edge, false));
        }
        cells.into_iter().for_each(|pos| map.set(pos, symbol));
    }

    /// The corners of the line that the tool draws, given where its ends snap to.
    fn outline(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        match self.tool {
            Tool::Brush | Tool::Fill => [&self.points[..1], &self.points].concat(),
            Tool::Line => vec![from, to],
            Tool::Rectangle => vec![from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y), from],
        }
    }
}

/// The edges that lead from post to post along a line.
fn edges_along(corners: &[Vec2]) -> Vec<Edge> {
    let mut post = cell_at(corners[0].round());
    let mut edges = Vec::new();
    for next in corners.windows(2).flat_map(|pair| places_along(pair[0], pair[1])).map(|place| cell_at(place.round())) {
        while post != next {
            // A post has the number of the cell below it and to its right.
            let (step, side) = if post.x != next.x {
                (post.offset((next.x - post.x).signum(), 0), Dir::Up)
            } else {
                (post.offset(0, (next.y - post.y).signum()), Dir::Left)
            };
            edges.push(Edge::new(CellPos::new(post.x.min(step.x), post.y.min(step.y)), side));
            post = step;
        }
    }
    edges
}

/// The cells like `start` that touch it, as far as any thin wall.
fn flood(map: &Map, start: CellPos) -> Vec<CellPos> {
    let size = map.size();
    let mut seen = vec![false; size.area()];
    let (mut cells, mut stack) = (Vec::new(), vec![start]);
    while let Some(pos) = stack.pop() {
        if size.contains(pos) && map.get(pos) == map.get(start) && !std::mem::replace(&mut seen[size.index(pos)], true)
        {
            cells.push(pos);
            stack.extend(Dir::ALL.into_iter().filter(|&dir| !map.wall(Edge::new(pos, dir))).map(|dir| pos.step(dir)));
        }
    }
    cells
}

/// Agents' settings go by the reading order of their starts, so they move when starts come or go.
pub fn match_settings_to_starts(agents: &[AgentSettings], before: &Map, after: &Map) -> Vec<AgentSettings> {
    let old: Vec<_> = before.find(AGENT).collect();
    let settings_of = |index: usize| agents.get(index).cloned().unwrap_or_default();
    let drawn = after.find(AGENT).map(|start| {
        old.binary_search_by_key(&start.reading_order(), |old| old.reading_order()).map(settings_of).unwrap_or_default()
    });
    let undrawn = agents.get(old.len()..).unwrap_or_default();
    let mut seated: Vec<_> = drawn.chain(undrawn.iter().cloned()).collect();
    while undrawn.is_empty() && seated.len() > agents.len() && seated.last() == Some(&AgentSettings::default()) {
        seated.pop();
    }
    seated
}
