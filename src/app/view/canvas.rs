//! The board as egui sees it: drawing over it, and the mouse or a finger on it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Stroke, Ui};

use super::camera::{BoardCamera, Framing, ZOOM_STEP, cell_at, cell_centre};
use crate::{
    app::ui::{
        panels,
        panels::{SPRITE_TEXTURE, from_egui, pressed, sprite_uv, to_egui},
        touch::Gesture,
    },
    grid::{CellPos, Size},
    search::{Notation, route},
};

/// The room that rulers need to the left of a pane and above it.
pub const RULER_WIDTH: Vec2 = Vec2::new(24.0, 16.0);

/// Draws on the board, in one pane.
pub struct BoardCanvas<'a> {
    pub painter: egui::Painter,
    pub camera: &'a BoardCamera,
    pub pane: Rect,
}

impl<'a> BoardCanvas<'a> {
    pub fn new(ui: &Ui, camera: &'a BoardCamera, pane: Rect) -> Self {
        Self { painter: ui.painter_at(egui::Rect::from_min_max(to_egui(pane.min), to_egui(pane.max))), camera, pane }
    }

    pub fn at(&self, place: Vec2) -> Pos2 {
        to_egui(self.camera.to_screen(place, self.pane))
    }

    /// A square of `cells` a side, and at least `least` UI units.
    pub fn square(&self, place: Vec2, cells: f32, least: f32) -> egui::Rect {
        egui::Rect::from_center_size(self.at(place), egui::Vec2::splat((self.camera.zoom * cells).max(least)))
    }

    pub fn sprite(&self, index: usize, place: Vec2, cells: f32) {
        self.painter.image(SPRITE_TEXTURE, self.square(place, cells, 20.0), sprite_uv(index), Color32::WHITE);
    }

    pub fn outline(&self, place: Vec2, colour: Color32) {
        self.painter.rect_stroke(self.square(place, 1.0, 6.0), 2.0, Stroke::new(2.5, colour), egui::StrokeKind::Inside);
    }

    pub fn line(&self, places: impl IntoIterator<Item = Vec2>, cells: f32, colour: Color32) {
        let mut points: Vec<_> = places.into_iter().map(|place| self.at(place)).collect();
        // Points closer than the line is wide add nothing but spikes.
        points.dedup_by(|next, kept| next.distance(*kept) < 1.5);
        self.painter.line(points, Stroke::new((self.camera.zoom * cells).max(2.0), colour));
    }

    /// A way back runs beside the way out, and a jump is dashed.
    pub fn path(&self, path: &[CellPos], cells: f32, colour: Color32) {
        for stroke in route::strokes(path) {
            let places = stroke.points.into_iter().map(Vec2::from);
            if stroke.is_jump {
                let ends: Vec<_> = places.map(|place| self.at(place)).collect();
                let dash = (ends[0].distance(ends[1]) / 400.0).max(7.0);
                self.painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(2.0, colour), dash, dash));
            } else {
                self.line(places, cells, colour);
            }
        }
    }

    /// The cells that the pane covers, on the board or off it.
    pub fn visible_cells(&self) -> impl Iterator<Item = CellPos> + use<> {
        let [low, high] = [self.pane.min, self.pane.max].map(|corner| cell_at(self.camera.to_board(corner, self.pane)));
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| CellPos::new(x, y)))
    }

    /// Numbers the columns above the board and the rows to its left, within [`RULER_WIDTH`] of the pane.
    pub fn rulers(&self, ui: &Ui, size: Size, notation: Notation) {
        let pane = self.painter.clip_rect();
        let corner = self.at(Vec2::ZERO).max(pane.min) - egui::Vec2::splat((self.camera.zoom * 0.06).clamp(3.0, 6.0));
        let write = |at, align, number: i32| {
            ui.painter().text(at, align, number, egui::FontId::proportional(13.0), ui.visuals().weak_text_color());
        };
        for (x, number) in notation.ruler(size.width(), 26.0 / self.camera.zoom) {
            let across = self.at(cell_centre(CellPos::new(x, 0))).x;
            if pane.x_range().contains(across) {
                write(egui::pos2(across, corner.y), egui::Align2::CENTER_BOTTOM, number);
            }
        }
        for (y, number) in notation.ruler(size.height(), 16.0 / self.camera.zoom) {
            let down = self.at(cell_centre(CellPos::new(0, y))).y;
            if pane.y_range().contains(down) {
                write(egui::pos2(corner.x, down), egui::Align2::RIGHT_CENTER, number);
            }
        }
    }

    /// Outlines the cell under the pointer, and names it in the pane's corner.
    pub fn name_hovered_cell(&self, ui: &Ui, response: &egui::Response, size: Size, notation: Notation) {
        let hovered = response.hover_pos().map(|at| cell_at(self.camera.to_board(from_egui(at), self.pane)));
        if let Some(cell) = hovered.filter(|&cell| size.contains(cell)) {
            let (ink, font) = (ui.visuals().text_color(), egui::FontId::proportional(15.0));
            self.outline(cell_centre(cell), ink.gamma_multiply(0.6));
            let corner = self.painter.clip_rect().right_top();
            self.painter.text(corner, egui::Align2::RIGHT_TOP, notation.name(cell), font, ink);
        }
    }
}

/// The wheel zooms, and the middle button pans.
pub fn zoom_and_pan_by_mouse(ui: &Ui, response: &egui::Response, camera: &mut BoardCamera, pane: Rect) {
    // The camera follows a pinch by itself.
    if let Some(pointer) = response.hover_pos().filter(|_| !panels::layout(ui).is_touch) {
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
        if factor != 1.0 {
            camera.zoom_by(factor, camera.to_board(from_egui(pointer), pane));
        }
    }
    if response.dragged_by(egui::PointerButton::Middle) {
        camera.pan(from_egui(response.drag_delta().to_pos2()));
    }
}

/// Shift and the arrows pan, + and - zoom, and F fits.
pub fn zoom_and_pan_by_keys(ui: &Ui, camera: &mut BoardCamera) {
    use egui::Key;

    for (key, way) in
        [(Key::ArrowLeft, Vec2::X), (Key::ArrowRight, -Vec2::X), (Key::ArrowUp, Vec2::Y), (Key::ArrowDown, -Vec2::Y)]
    {
        if pressed(ui, key) && ui.input(|input| input.modifiers.shift) {
            camera.pan(way * 80.0);
        }
    }
    for (key, factor) in [(Key::Plus, ZOOM_STEP), (Key::Equals, ZOOM_STEP), (Key::Minus, 1.0 / ZOOM_STEP)] {
        if pressed(ui, key) {
            camera.zoom_by(factor, camera.centre);
        }
    }
    if pressed(ui, Key::F) {
        camera.framing = Framing::Fit;
    }
}

/// What the mouse did on the board, in the order that it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerEvent {
    /// `erase` is the right button.
    Down {
        at: Vec2,
        erase: bool,
    },
    Move(Vec2),
    Up,
}

/// Reads raw events, so that a quick stroke between two slow frames loses nothing. A stroke
/// also ends if the button was let go outside the window, or the window lost focus.
pub fn pointer_events(ui: &Ui, camera: &BoardCamera, pane: Rect) -> Vec<PointerEvent> {
    use egui::{Event, PointerButton};

    let place = |point| camera.to_board(from_egui(point), pane);
    let is_free = |point| {
        let covered = ui.ctx().layer_id_at(point).is_some_and(|layer| layer != egui::LayerId::background());
        pane.contains(from_egui(point)) && !covered && !egui::Popup::is_any_open(ui.ctx())
    };
    // egui would take the first finger of a pinch for a press.
    if panels::layout(ui).is_touch {
        let down = |point| PointerEvent::Down { at: place(to_egui(point)), erase: false };
        let events_of = |gesture| match gesture {
            Gesture::Tap(point) if is_free(to_egui(point)) => vec![down(point), PointerEvent::Up],
            Gesture::Drag { start, from, to } if from == start && is_free(to_egui(start)) => {
                vec![down(start), PointerEvent::Move(place(to_egui(to)))]
            }
            Gesture::Drag { to, .. } => vec![PointerEvent::Move(place(to_egui(to)))],
            Gesture::DragEnd => vec![PointerEvent::Up],
            Gesture::Tap(_) | Gesture::Pinch { .. } => Vec::new(),
        };
        return panels::gestures(ui).0.into_iter().flat_map(events_of).collect();
    }

    let (events, is_down) = ui.input(|input| (input.events.clone(), input.pointer.any_down()));
    let event = |event| match event {
        Event::PointerButton { button: PointerButton::Middle, .. } => None,
        Event::PointerButton { pos, button, pressed: true, .. } if is_free(pos) => {
            Some(PointerEvent::Down { at: place(pos), erase: button == PointerButton::Secondary })
        }
        Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => Some(PointerEvent::Up),
        Event::PointerMoved(pos) => Some(PointerEvent::Move(place(pos))),
        _ => None,
    };
    events.into_iter().filter_map(event).chain((!is_down).then_some(PointerEvent::Up)).collect()
}

/// Places along a drag, close enough together to miss no cell or edge.
pub fn places_along(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let steps = (from.distance(to) * 4.0).ceil().clamp(1.0, 40_000.0);
    (0..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
}
