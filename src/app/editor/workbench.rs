//! The editor's board: painting on it, the agents' routes, and what cannot be reached.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    Editor,
    tools::{Ink, Stroke, Tool, reseat},
};
use crate::{
    app::{
        art::Wardrobe,
        board::{Dressing, Easel, rgba},
        lens::{Framing, Lens, cell_at, edge_at, ends, middle},
        theme::Palette,
        ui::{
            canvas::{self, Overlay, Touch},
            panels::{colour, from_egui},
        },
    },
    grid::CellPos,
    level::{
        Level, Reading,
        fault::Fault,
        inspect::Reach,
        save::to_toml,
        settings::{AgentSettings, Look},
        tiles::AGENT,
    },
    search::{Course, Moves, Router, Searcher},
    sim::Brains,
};

const MOST_ROUTES: usize = 12;
/// On a larger board, routes wait for the stroke to end.
const MOST_CELLS_LIVE: usize = 40_000;

/// What the editor has worked out about the level.
#[derive(Debug, Default)]
pub(super) struct Analysis {
    routes: Vec<(Look, Vec<CellPos>)>,
    stranded: Vec<CellPos>,
    pub faults: Vec<Fault>,
    /// The number of agents' starts on the map.
    pub starts: usize,
}

/// The look that a game gives the agent in a seat.
pub(super) fn look_of(level: &Level, seat: usize) -> Look {
    level.settings.agents.get(seat).unwrap_or(&AgentSettings::default()).look_in(seat)
}

impl Analysis {
    fn new(level: &Level, reach: &Reach, brains: &Brains) -> Self {
        let (grid, treasures, mut searcher) = (level.grid(), level.treasures(), Searcher::default());
        let (fixtures, mut router) = (level.fixtures(), Router::default());
        let starts: Vec<_> = level.map().find(AGENT).collect();
        let routes = starts.iter().enumerate().take(MOST_ROUTES).filter_map(|(seat, &from)| {
            if !fixtures.is_empty() {
                let course = Course { grid: &grid, fixtures: &fixtures, avoid: &[] };
                let route = router.nearest(course, from, default(), |cell| treasures.contains(&cell))?;
                return Some((look_of(level, seat), [vec![from], route.cells].concat()));
            }
            let options = level.settings.agents.get(seat).map(AgentSettings::options).unwrap_or_default();
            let to = searcher.cheapest(&grid, from, &treasures, Moves::Four)?;
            Some((look_of(level, seat), searcher.find(&grid, from, to, options).path))
        });
        // The same checks as `starhoard check`, on the text that would be saved.
        let home = crate::level::home::Home { file: "level.toml".into(), ..level.home.clone() };
        let checked =
            Level::from_bytes(&home, to_toml(level, "").as_bytes(), Reading::Check { brains: &brains.names() });
        Self {
            routes: routes.collect(),
            stranded: treasures.iter().copied().filter(|&cell| reach.is_cut_off(cell)).collect(),
            faults: checked.map_or_else(|error| error.0, |(_, faults)| faults),
            starts: starts.len(),
        }
    }
}

pub(super) fn draw_board(
    (mut editor, mut wardrobe, mut lens): (ResMut<Editor>, ResMut<Wardrobe>, ResMut<Lens>),
    (palette, brains): (Res<Palette>, Res<Brains>),
    mut easel: Easel,
) {
    if !std::mem::take(&mut editor.is_stale) && !palette.is_changed() {
        return;
    }
    let level = &editor.level.clone().baked(0);
    if wardrobe.tiles != level.settings.tiles || wardrobe.home.folder != level.home.folder {
        wardrobe.fit(level);
    }
    let size = level.size();
    if lens.board != Vec2::new(size.width() as f32, size.height() as f32) {
        lens.frame(size, Framing::Fit);
    }
    let looks: Vec<_> = (0..level.map().find(AGENT).count()).map(|seat| look_of(level, seat)).collect();
    easel.show(&level.map(), &wardrobe, Dressing::Editor(&looks));
    if editor.stroke.is_none() || size.area() <= MOST_CELLS_LIVE {
        let (reach, red) = (Reach::new(level), rgba(palette.danger, 0.25));
        easel.tint(0, size, size.cells().filter(|&pos| reach.is_cut_off(pos)).map(|pos| (pos, red)));
        editor.analysis = Analysis::new(level, &reach, &brains);
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, lens: &mut Lens, palette: &Palette) {
    let space = ui.available_rect_before_wrap();
    let pane = Rect::from_corners(from_egui(space.min), from_egui(space.max));
    lens.panes = vec![pane];
    if editor.dialog.is_none() {
        paint(ui, editor, lens, pane);
    }
    let overlay = Overlay::new(ui, lens, pane);
    for (look, route) in &editor.analysis.routes {
        for leg in route.chunk_by(|a, b| a.manhattan(*b) == 1) {
            overlay.line(leg.iter().map(|&cell| middle(cell)), 0.09, colour(palette.of(*look).with_alpha(0.8)));
        }
    }
    editor.analysis.stranded.iter().for_each(|&cell| overlay.outline(middle(cell), colour(palette.danger)));
    let response = ui.interact(space, ui.id().with("workbench"), egui::Sense::DRAG);
    let hovered = response.hover_pos().map(|at| lens.to_board(from_egui(at), pane));
    match hovered.filter(|&place| editor.level.size().contains(cell_at(place))) {
        Some(place) if editor.ink == Ink::ThinWall => overlay.line(ends(edge_at(place)), 0.14, colour(palette.accent)),
        Some(place) => overlay.outline(middle(cell_at(place)), colour(palette.accent)),
        None => {}
    }
    canvas::use_mouse(ui, &response, lens, pane);
    canvas::use_keys(ui, lens);
}

fn paint(ui: &Ui, editor: &mut Editor, lens: &Lens, pane: Rect) {
    let solid = ui.input(|input| input.modifiers.shift);
    let mut has_moved = false;
    for touch in canvas::touches(ui, lens, pane) {
        match (touch, &mut editor.stroke) {
            (Touch::Down { at, erase }, None)
                if Rect::from_corners(Vec2::ZERO, lens.board).inflate(0.5).contains(at) =>
            {
                editor.commit();
                (editor.stroke, has_moved) =
                    (Some(Stroke { tool: editor.tool, ink: editor.ink, erase, solid, points: vec![at] }), true);
            }
            (Touch::Move(at), Some(stroke)) if stroke.tool != Tool::Fill => {
                stroke.points.push(at.clamp(Vec2::NEG_ONE, lens.board + 1.0));
                (stroke.solid, has_moved) = (solid, true);
            }
            (Touch::Up, Some(_)) => {
                redraw_stroke(editor);
                editor.stroke = None;
                editor.commit();
            }
            _ => {}
        }
    }
    if has_moved {
        redraw_stroke(editor);
    }
}

/// A stroke is drawn afresh on the settled level each time, so a line or a rectangle can be dragged about.
fn redraw_stroke(editor: &mut Editor) {
    let Some(stroke) = &editor.stroke else { return };
    let mut level = editor.history.settled.clone().baked(0);
    let before = level.map().into_owned();
    let mut after = before.clone();
    stroke.apply(&mut after);
    level.settings.agents = reseat(&level.settings.agents, &before, &after);
    (editor.level.settings, editor.level.map, editor.is_stale) = (level.settings, Some(after), true);
}
