//! The board as egui sees it: drawing over it, and the mouse or a finger on it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Stroke, Ui};

use super::camera::{BoardCamera, Framing, ZOOM_STEP};
use crate::app::ui::{
    panels,
    panels::{SPRITE_TEXTURE, from_egui, pressed, sprite_uv, to_egui},
    touch::Gesture,
};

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
