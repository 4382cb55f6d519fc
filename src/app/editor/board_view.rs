//! The editor's board: painting on it, the agents' routes, and what cannot be reached.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    Editor,
    lookahead::Verdict,
    tools::{Material, PaintStroke, Tool, match_settings_to_starts},
};
use crate::{
    app::{
        ui::{
            art::SpriteSheets,
            panels::{colour, from_egui},
            theme::Palette,
        },
        view::{
            board::{BoardPainter, rgba, texels::BoardStyle},
            camera::{BoardCamera, Framing, cell_at, cell_centre, edge_at, edge_ends},
            canvas::{BoardCanvas, PointerEvent, pointer_events, zoom_and_pan_by_keys, zoom_and_pan_by_mouse},
            routes::legs,
        },
    },
    grid::CellPos,
    level::{
        Level, ReadMode,
        fault::Fault,
        inspect::Reach,
        origin::LevelOrigin,
        save::to_toml,
        settings::{AgentSettings, Look},
        tiles::AGENT,
    },
    sim::navigation::Brains,
};

/// On a larger board, routes wait for the stroke to end.
const MAX_CELLS_LIVE: usize = 40_000;

/// What the editor has worked out about the level.
#[derive(Debug, Default)]
pub struct Analysis {
    /// Whether the level has yet to be run ahead, which gives the routes and the verdict.
    pub is_new: bool,
    pub verdict: Verdict,
    pub routes: Vec<(Look, Vec<CellPos>)>,
    stranded: Vec<CellPos>,
    pub faults: Vec<Fault>,
    /// The number of agents' starts on the map.
    pub starts: usize,
}

/// The look that a game gives the agent in a seat.
pub fn look_of(level: &Level, seat: usize) -> Look {
    level.settings.agents.get(seat).unwrap_or(&AgentSettings::default()).look_for_seat(seat)
}

impl Analysis {
    fn new(level: &Level, reach: &Reach, brains: &Brains) -> Self {
        // The same checks as `starhoard check`, on the text that would be saved.
        let origin = LevelOrigin { file: "level.toml".into(), ..level.origin.clone() };
        let checked =
            Level::from_bytes(&origin, to_toml(level, "").as_bytes(), ReadMode::Check { brains: &brains.names() });
        Self {
            stranded: level.treasures().into_iter().filter(|&cell| reach.is_cut_off(cell)).collect(),
            faults: checked.map_or_else(|error| error.0, |(_, faults)| faults),
            starts: level.map().find(AGENT).count(),
            is_new: true,
            ..default()
        }
    }
}

pub fn draw_board(
    (mut editor, mut sheets, mut camera): (ResMut<Editor>, ResMut<SpriteSheets>, ResMut<BoardCamera>),
    (palette, brains): (Res<Palette>, Res<Brains>),
    mut painter: BoardPainter,
) {
    if !std::mem::take(&mut editor.is_stale) && !palette.is_changed() {
        return;
    }
    let level = &editor.level.clone().with_generated_map(0);
    if sheets.tiles != level.settings.tiles || sheets.origin.folder != level.origin.folder {
        sheets.use_level(level);
    }
    let size = level.size();
    if !camera.shows_board_of(size) {
        camera.frame(size, Framing::Fit);
    }
    let looks: Vec<_> = (0..level.map().find(AGENT).count()).map(|seat| look_of(level, seat)).collect();
    painter.show(&level.map(), &sheets, BoardStyle::Editor(&looks));
    if editor.stroke.is_none() || size.area() <= MAX_CELLS_LIVE {
        let (reach, red) = (Reach::new(level), rgba(palette.danger, 0.25));
        painter.tint(0, size, size.cells().filter(|&pos| reach.is_cut_off(pos)).map(|pos| (pos, red)));
        editor.analysis = Analysis::new(level, &reach, &brains);
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor, camera: &mut BoardCamera, palette: &Palette) {
    let space = ui.available_rect_before_wrap();
    let pane = Rect::from_corners(from_egui(space.min), from_egui(space.max));
    camera.panes = vec![pane];
    if editor.dialog.is_none() {
        paint(ui, editor, camera, pane);
    }
    let board = BoardCanvas::new(ui, camera, pane);
    for (look, route) in &editor.analysis.routes {
        for leg in legs(&route.iter().copied().map(cell_centre).collect::<Vec<_>>()) {
            board.line(leg, 0.09, colour(palette.of(*look).with_alpha(0.8)));
        }
    }
    for &cell in &editor.analysis.stranded {
        board.outline(cell_centre(cell), colour(palette.danger));
    }
    let response = ui.interact(space, ui.id().with("editor board"), egui::Sense::DRAG);
    let hovered = response.hover_pos().map(|at| camera.to_board(from_egui(at), pane));
    match hovered.filter(|&place| editor.level.size().contains(cell_at(place))) {
        Some(place) if editor.material == Material::ThinWall => {
            board.line(edge_ends(edge_at(place)), 0.14, colour(palette.accent))
        }
        Some(place) => board.outline(cell_centre(cell_at(place)), colour(palette.accent)),
        None => {}
    }
    zoom_and_pan_by_mouse(ui, &response, camera, pane);
    zoom_and_pan_by_keys(ui, camera);
}

fn paint(ui: &Ui, editor: &mut Editor, camera: &BoardCamera, pane: Rect) {
    let solid = ui.input(|input| input.modifiers.shift);
    let mut has_moved = false;
    for event in pointer_events(ui, camera, pane) {
        match (event, &mut editor.stroke) {
            (PointerEvent::Down { at, erase }, None)
                if Rect::from_corners(Vec2::ZERO, camera.board).inflate(0.5).contains(at) =>
            {
                editor.commit();
                (editor.stroke, has_moved) = (
                    Some(PaintStroke { tool: editor.tool, material: editor.material, erase, solid, points: vec![at] }),
                    true,
                );
            }
            (PointerEvent::Move(at), Some(stroke)) if stroke.tool != Tool::Fill => {
                stroke.points.push(at.clamp(Vec2::NEG_ONE, camera.board + 1.0));
                (stroke.solid, has_moved) = (solid, true);
            }
            (PointerEvent::Up, Some(_)) => {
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
    let mut level = editor.history.settled.clone().with_generated_map(0);
    let before = level.map().into_owned();
    let mut after = before.clone();
    stroke.apply(&mut after);
    level.settings.agents = match_settings_to_starts(&level.settings.agents, &before, &after);
    (editor.level.settings, editor.level.map, editor.is_stale) = (level.settings, Some(after), true);
}
