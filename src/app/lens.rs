//! Which part of the board is on screen, and where.
//!
//! A place on the board is in cells, with y growing downwards. A place on screen is in UI units,
//! which are logical pixels divided by the interface's scale. The world is the board with y flipped.

use bevy::{camera::visibility::RenderLayers, prelude::*, window::PrimaryWindow};

use super::{Frame, Screen, saves::Preferences, ui::Command};
use crate::grid::{CellPos, Dir, Edge, Size};

/// The window that screens are laid out for. Others scale it.
const DESIGN: Vec2 = Vec2::new(1280.0, 720.0);
const MAX_ZOOM: f32 = 200.0;
/// A board that fits is never drawn larger than this, in UI units to a cell.
const MAX_FIT: f32 = 128.0;
pub(super) const ZOOM_STEP: f32 = 1.25;
/// The layer with the board but none of the game's pieces.
pub(super) const WORKBENCH: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>();
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.add_systems(PreUpdate, measure_window);
    app.add_systems(
        Update,
        (obey.in_set(Frame::React), (measure_stage, aim_camera).chain().after(Frame::Move).before(Frame::Draw)),
    );
}

/// The UI node that the board is shown through.
#[derive(Component, Debug)]
#[require(Node)]
pub(super) struct Stage;

#[derive(Resource, Clone, Debug)]
pub(super) struct Lens {
    /// The place on the board in the middle of each pane.
    pub centre: Vec2,
    /// UI units to a cell.
    pub zoom: f32,
    pub framing: Framing,
    /// Where the board is shown. The lab has up to four, all with the same view.
    pub panes: Vec<Rect>,
    pub board: Vec2,
    pub window: Vec2,
    /// Physical pixels to a UI unit.
    pub density: f32,
    pub cursor: Option<Vec2>,
    /// However far out the view is, a piece covers this many UI units.
    pub speck: f32,
    /// How far the view trembles, in UI units. It dies away.
    pub shake: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Framing {
    Fit,
    /// Fills the pane, cutting off what is left over.
    Cover,
    Follow,
    Free,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            centre: Vec2::ZERO,
            zoom: 32.0,
            framing: Framing::Fit,
            panes: Vec::new(),
            board: Vec2::ONE,
            window: DESIGN,
            density: 1.0,
            cursor: None,
            speck: 0.0,
            shake: 0.0,
        }
    }
}

pub(super) fn middle(cell: CellPos) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

pub(super) fn cell_at(place: Vec2) -> CellPos {
    CellPos::new(place.x.floor() as i32, place.y.floor() as i32)
}

/// The side of a cell that is nearest to a place in it.
pub(super) fn edge_at(place: Vec2) -> Edge {
    let off = place - middle(cell_at(place));
    let side = match off.x.abs() > off.y.abs() {
        true => {
            if off.x > 0.0 {
                Dir::Right
            } else {
                Dir::Left
            }
        }
        false => {
            if off.y > 0.0 {
                Dir::Down
            } else {
                Dir::Up
            }
        }
    };
    Edge::new(cell_at(place), side)
}

/// The two ends of an edge.
pub(super) fn ends(edge: Edge) -> [Vec2; 2] {
    let [a, b] = edge.cells().map(middle);
    [0.5, -0.5].map(|half| a.midpoint(b) + (b - a).perp() * half)
}

pub(super) fn to_world(place: Vec2, depth: f32) -> Vec3 {
    Vec3::new(place.x, -place.y, depth)
}

impl Lens {
    pub fn frame(&mut self, size: Size, framing: Framing) {
        (self.board, self.framing) = (Vec2::new(size.width() as f32, size.height() as f32), framing);
    }

    pub fn pane(&self) -> Rect {
        self.panes.first().copied().unwrap_or(Rect::from_corners(Vec2::ZERO, self.window))
    }

    pub fn to_screen(&self, place: Vec2, pane: Rect) -> Vec2 {
        pane.center() + (place - self.centre) * self.zoom
    }

    pub fn to_board(&self, point: Vec2, pane: Rect) -> Vec2 {
        self.centre + (point - pane.center()) / self.zoom
    }

    /// The place on the board under the mouse.
    pub fn hovered(&self) -> Option<Vec2> {
        self.cursor.filter(|&cursor| self.pane().contains(cursor)).map(|cursor| self.to_board(cursor, self.pane()))
    }

    pub fn pan(&mut self, screen_delta: Vec2) {
        self.centre -= screen_delta / self.zoom;
        self.framing = Framing::Free;
    }

    /// Zooms and keeps `anchor`, a place on the board, where it is on screen.
    pub fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let zoom = (self.zoom * factor).clamp((self.fitting_zoom() / 2.0).min(MAX_ZOOM), MAX_ZOOM);
        if self.framing != Framing::Follow {
            self.centre = anchor + (self.centre - anchor) * self.zoom / zoom;
            self.framing = Framing::Free;
        }
        self.zoom = zoom;
    }

    pub fn fitting_zoom(&self) -> f32 {
        let exact =
            ((self.pane().size() - 12.0).max(Vec2::ONE) / (self.board + 0.6)).min_element().min(MAX_FIT) * self.density;
        // Whole pixels to a cell keep every cell alike, unless that would waste much of the pane.
        (if exact > 8.0 { exact.floor() } else { exact }) / self.density
    }

    pub fn settle(&mut self) {
        match self.framing {
            Framing::Fit => (self.centre, self.zoom) = (self.board / 2.0, self.fitting_zoom()),
            Framing::Cover => {
                (self.centre, self.zoom) = (self.board / 2.0, (self.pane().size() / self.board).max_element().ceil())
            }
            Framing::Follow | Framing::Free => self.centre = self.centre.clamp(Vec2::ZERO, self.board),
        }
    }
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut scale: ResMut<UiScale>,
    mut lens: ResMut<Lens>,
) {
    let fitting = (window.size() / DESIGN).min_element();
    // Text shrinks more slowly than the window does, and grows in steps.
    let wanted = if fitting < 1.0 { (fitting * 1.25).clamp(0.3, 1.0) } else { (fitting * 4.0).floor() / 4.0 };
    // Screens still fit at four fifths of the size that they are laid out for.
    let wanted = (wanted * f32::from(preferences.scale) / 100.0).min(fitting * 1.25).max(0.3);
    if scale.0 != wanted {
        scale.0 = wanted;
    }
    lens.window = window.size() / wanted;
    lens.density = window.scale_factor() * wanted;
    lens.cursor = window.cursor_position().map(|cursor| cursor / wanted);
}

fn obey(mut commands: MessageReader<Command>, mut lens: ResMut<Lens>) {
    for command in commands.read() {
        let centre = lens.centre;
        match command {
            Command::Fit => lens.framing = Framing::Fit,
            Command::ZoomIn => lens.zoom_by(ZOOM_STEP, centre),
            Command::ZoomOut => lens.zoom_by(1.0 / ZOOM_STEP, centre),
            _ => {}
        }
    }
}

fn measure_stage(stage: Single<(&ComputedNode, &UiGlobalTransform), With<Stage>>, mut lens: ResMut<Lens>) {
    let (node, place) = *stage;
    if node.size().min_element() > 0.0 {
        lens.panes = vec![Rect::from_center_size(place.translation / lens.density, node.size() / lens.density)];
    }
}

fn aim_camera(
    screen: Res<State<Screen>>,
    (scale, time, preferences): (Res<UiScale>, Res<Time>, Res<Preferences>),
    mut lens: ResMut<Lens>,
    camera: Single<(Entity, &mut Transform, &mut Projection), With<Camera2d>>,
    mut commands: Commands,
) {
    let (entity, mut transform, mut projection) = camera.into_inner();
    lens.settle();
    let tremble =
        Vec2::from_angle(time.elapsed_secs() * 90.0) * if preferences.reduced_motion { 0.0 } else { lens.shake };
    lens.shake = (lens.shake - 25.0 * time.delta_secs()).max(0.0);
    transform.translation = to_world(lens.to_board(lens.window / 2.0 + tremble, lens.pane()), 0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = 1.0 / (lens.zoom * scale.0);
    }
    if screen.is_changed() {
        // A game that is waiting behind the lab keeps its pieces, out of sight.
        let at_workbench = matches!(**screen, Screen::Lab | Screen::Editor);
        commands.entity(entity).insert(RenderLayers::layer(if at_workbench { WORKBENCH } else { 0 }));
    }
}
