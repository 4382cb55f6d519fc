//! Draws a program's maze, with its agents, their footprints, and where a path goes wrong.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Stroke, Ui};

use super::{MazeOnShow, Playback, animation::Pose};
use crate::{
    app::{
        screens::{FrameSet, Screen},
        ui::{
            art::{SpriteSheets, sprite},
            panels::{colour, from_egui},
            theme::Palette,
        },
        view::{
            board::{BoardPainter, texels::BoardStyle},
            camera::{BoardCamera, cell_centre},
            canvas::{BoardCanvas, RULER_WIDTH, zoom_and_pan_by_keys, zoom_and_pan_by_mouse},
        },
    },
    script::recording::{AgentShape, RecordedAgent},
    search::{Notation, path_check::PathVerdict},
};

/// UI units to a cell from which a footprint has room for its shape. Below it, footprints colour their cells.
const SHAPE_ZOOM: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_cells.in_set(FrameSet::Draw).run_if(in_state(Screen::Script)));
}

pub fn agent_colour(agent: &RecordedAgent) -> Color32 {
    let [red, green, blue] = agent.color.rgb();
    Color32::from_rgb(red, green, blue)
}

fn fills_its_cell(agent: &RecordedAgent, camera: &BoardCamera) -> bool {
    (agent.filled && agent.shape == AgentShape::Square) || camera.zoom < SHAPE_ZOOM
}

/// Every footprint on show, oldest first, with the index of its agent.
fn footprints<'a>(shown: &'a MazeOnShow, playback: &'a Playback) -> impl Iterator<Item = (usize, Pose)> {
    let walked = shown.animation.footprints(playback.step()).iter().map(|footprint| (footprint.agent, footprint.pose));
    let steered = playback.steered.iter().filter(|steered| shown.maze.agents[steered.agent].footprints);
    walked.chain(steered.flat_map(|it| it.trail[..it.steps()].iter().map(|&pose| (it.agent, pose))))
}

/// Everything that the cells' colours depend on, besides the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct PaintedState {
    step: usize,
    steered_steps: usize,
    is_far_out: bool,
}

fn paint_cells(
    (shown, playback, camera): (Res<MazeOnShow>, Res<Playback>, Res<BoardCamera>),
    (screen, palette, sheets): (Res<State<Screen>>, Res<Palette>, Res<SpriteSheets>),
    mut painted: Local<PaintedState>,
    mut painter: BoardPainter,
) {
    let is_fresh = screen.is_changed() || shown.is_changed() || palette.is_changed() || sheets.is_changed();
    if is_fresh {
        painter.show(&shown.level.map(), &sheets, BoardStyle::Diagram);
    }
    let steered_steps = playback.steered.iter().map(|steered| steered.steps()).sum();
    let now = PaintedState { step: playback.step(), steered_steps, is_far_out: camera.zoom < SHAPE_ZOOM };
    if std::mem::replace(&mut *painted, now) != now || is_fresh {
        let tints = footprints(&shown, &playback).filter_map(|(agent, pose)| {
            let agent = &shown.maze.agents[agent];
            let [red, green, blue] = agent.color.rgb();
            fills_its_cell(agent, &camera)
                .then_some((pose.cell, [red, green, blue, if now.is_far_out { 220 } else { 110 }]))
        });
        painter.tint(0, shown.grid.size(), tints);
    }
}

pub fn show(ui: &mut Ui, shown: &MazeOnShow, playback: &Playback, camera: &mut BoardCamera, palette: &Palette) {
    let space = ui.available_rect_before_wrap().shrink(8.0);
    let pane = Rect::from_corners(from_egui(space.min) + RULER_WIDTH, from_egui(space.max));
    camera.panes = vec![pane];
    let (board, size, step) = (BoardCanvas::new(ui, camera, pane), shown.grid.size(), playback.step());
    board.rulers(ui, size, Notation::RowColumn);

    // An arrow that turns leaves several in one cell, of which only the last can be read.
    let is_drawn = |(index, pose): &(usize, Pose)| {
        let is_in_view = pane.inflate(camera.zoom).contains(camera.to_screen(cell_centre(pose.cell), pane));
        is_in_view && !fills_its_cell(&shown.maze.agents[*index], camera)
    };
    let drawn = footprints(shown, playback).filter(is_drawn);
    let latest: BTreeMap<_, _> = drawn.map(|(index, pose)| ((index, pose.cell.reading_order()), pose)).collect();
    for ((index, _), pose) in latest {
        let (agent, place) = (&shown.maze.agents[index], cell_centre(pose.cell));
        // Each of three agents has its own size, so that one's footprints do not hide another's.
        let side = if agent.shape == AgentShape::Arrow { 0.4 } else { 0.36 - 0.08 * (index % 3) as f32 };
        draw_shape(&board, agent, place, pose, side, Stroke::NONE);
    }
    for cell in shown.animation.marks(step) {
        let spot = board.square(cell_centre(cell) + Vec2::new(0.28, -0.28), 0.2, 4.0);
        board.painter.circle_filled(spot.center(), spot.width() / 2.0, colour(palette.danger));
    }
    let outline = Stroke::new((camera.zoom / 24.0).clamp(1.0, 2.5), colour(palette.text));
    for (index, agent) in shown.maze.agents.iter().enumerate() {
        if let Some((place, pose)) = agent_place(shown, playback, index) {
            draw_shape(&board, agent, place, pose, if agent.filled { 0.8 } else { 0.58 }, outline);
        }
    }
    board.sprite(sprite::FLAG, cell_centre(shown.maze.goal.0), 0.8);
    for (verdict, _) in shown.verdicts.iter().zip(&shown.animation.path_ends).filter(|(_, end)| **end <= step) {
        mark_fault(&board, verdict.verdict, palette);
    }

    let response = ui.interact(board.painter.clip_rect(), ui.id().with("maze"), egui::Sense::DRAG);
    board.name_hovered_cell(ui, &response, size, Notation::RowColumn);
    if response.dragged_by(egui::PointerButton::Primary) {
        camera.pan(from_egui(response.drag_delta().to_pos2()));
    }
    zoom_and_pan_by_mouse(ui, &response, camera, pane);
    zoom_and_pan_by_keys(ui, camera);
}

/// An agent glides to a cell next door, and jumps to any other.
fn agent_place(shown: &MazeOnShow, playback: &Playback, agent: usize) -> Option<(Vec2, Pose)> {
    if let Some(steered) = playback.steered.iter().find(|steered| steered.agent == agent && steered.steps() > 0) {
        return Some((cell_centre(steered.pose().cell), steered.pose()));
    }
    let (pose, share) = (shown.animation.pose(agent, playback.step())?, playback.time.fract() as f32);
    match shown.animation.pose(agent, playback.step() + 1) {
        Some(next) if share > 0.0 && pose.cell.manhattan(next.cell) == 1 => {
            Some((cell_centre(pose.cell).lerp(cell_centre(next.cell), share), next))
        }
        _ => Some((cell_centre(pose.cell), pose)),
    }
}

/// One with an outline is the agent itself, and stays large enough to see from far out.
fn draw_shape(board: &BoardCanvas, agent: &RecordedAgent, place: Vec2, pose: Pose, side: f32, outline: Stroke) {
    let square = board.square(place, side, if outline.is_empty() { 2.0 } else { 9.0 });
    let fill = if outline.is_empty() { agent_colour(agent).gamma_multiply(0.85) } else { agent_colour(agent) };
    if agent.shape == AgentShape::Square {
        board.painter.rect(square, square.width() / 6.0, fill, outline, egui::StrokeKind::Inside);
        return;
    }
    let (across, down) = pose.heading.delta();
    let ahead = egui::vec2(across as f32, down as f32) * square.width() / 2.0;
    let (centre, aside) = (square.center(), ahead.rot90() * 0.8);
    let corners = vec![centre + ahead, centre - ahead * 0.8 - aside, centre - ahead * 0.8 + aside];
    board.painter.add(egui::Shape::convex_polygon(corners, fill, outline));
}

/// A cross where a path is faulty, and a ring where it leaves every shortest path.
fn mark_fault(board: &BoardCanvas, verdict: PathVerdict, palette: &Palette) {
    let Some(place) = verdict.place() else { return };
    let square = board.square(place.into(), 0.8, 22.0);
    let ink = colour(if verdict.is_faulty() { palette.danger } else { palette.accent });
    board.painter.circle_stroke(square.center(), square.width() / 2.0, Stroke::new(3.0, ink));
    if verdict.is_faulty() {
        let cross = square.shrink(square.width() * 0.3);
        board.painter.line_segment([cross.left_top(), cross.right_bottom()], Stroke::new(3.0, ink));
        board.painter.line_segment([cross.left_bottom(), cross.right_top()], Stroke::new(3.0, ink));
    }
}
