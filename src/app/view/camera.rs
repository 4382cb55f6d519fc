//! Which part of the board is on screen, and where.
//!
//! A place on the board is in cells, with y growing downwards. A place on screen is in UI units,
//! which are logical pixels divided by the interface's scale. The world is the board with y flipped.

use bevy::{camera::visibility::RenderLayers, prelude::*, window::PrimaryWindow};

use crate::{
    app::{
        saves::preferences::Preferences,
        screens::{FrameSet, Menu, Screen},
        ui::{
            layout::{Layout, MeasureLayout},
            touch::{Gesture, Gestures},
        },
    },
    grid::{CellPos, Dir, Edge, Size},
};

const MAX_ZOOM: f32 = 200.0;
const MIN_FOLLOW_ZOOM: f32 = 48.0;
/// A board that fits is never drawn larger than this, in UI units to a cell.
const MAX_FIT: f32 = 128.0;
pub const ZOOM_STEP: f32 = 1.25;
/// The layer with the board but none of the game's pieces.
pub const BOARD_ONLY_LAYER: usize = 1;

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>();
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.add_systems(PreUpdate, measure_window.after(MeasureLayout));
    app.add_systems(Update, zoom_by_pinch.run_if(in_state(Menu::Closed)).in_set(FrameSet::Input));
    app.add_observer(zoom).add_observer(toggle_follow);
    app.add_systems(Update, (measure_viewport, aim_camera).chain().after(FrameSet::Move).before(FrameSet::Draw));
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Zoom {
    In,
    Out,
    Fit,
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleFollow;

/// The UI node that the board is shown through.
#[derive(Component, Debug)]
#[require(Node)]
pub struct BoardViewport;

#[derive(Resource, Clone, Debug)]
pub struct BoardCamera {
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
    pub min_piece_size: f32,
    /// How far the view trembles, in UI units. It dies away.
    pub shake: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Fit,
    /// Fills the pane, cutting off what is left over.
    Cover,
    Follow,
    Free,
}

impl Default for BoardCamera {
    fn default() -> Self {
        Self {
            centre: Vec2::ZERO,
            zoom: 32.0,
            framing: Framing::Fit,
            panes: Vec::new(),
            board: Vec2::ONE,
            window: Layout::default().size,
            density: 1.0,
            cursor: None,
            min_piece_size: 0.0,
            shake: 0.0,
        }
    }
}

pub fn cell_centre(cell: CellPos) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

pub fn cell_at(place: Vec2) -> CellPos {
    CellPos::new(place.x.floor() as i32, place.y.floor() as i32)
}

/// The side of a cell that is nearest to a place in it.
pub fn edge_at(place: Vec2) -> Edge {
    let offset = place - cell_centre(cell_at(place));
    let side = match (offset.x.abs() > offset.y.abs(), offset.x > 0.0, offset.y > 0.0) {
        (true, true, _) => Dir::Right,
        (true, false, _) => Dir::Left,
        (false, _, true) => Dir::Down,
        (false, _, false) => Dir::Up,
    };
    Edge::new(cell_at(place), side)
}

/// The two ends of an edge.
pub fn edge_ends(edge: Edge) -> [Vec2; 2] {
    let [a, b] = edge.cells().map(cell_centre);
    [0.5, -0.5].map(|half| a.midpoint(b) + (b - a).perp() * half)
}

pub fn to_world(place: Vec2, depth: f32) -> Vec3 {
    Vec3::new(place.x, -place.y, depth)
}

impl BoardCamera {
    pub fn frame(&mut self, size: Size, framing: Framing) {
        self.board = IVec2::new(size.width(), size.height()).as_vec2();
        self.framing = framing;
    }

    pub fn shows_board_of(&self, size: Size) -> bool {
        self.board == IVec2::new(size.width(), size.height()).as_vec2()
    }

    /// How much larger than a cell a piece is drawn, so that it can be seen from far out.
    pub fn piece_scale(&self) -> f32 {
        (self.min_piece_size / self.zoom).max(1.0)
    }

    pub fn pane(&self) -> Rect {
        self.panes.first().copied().unwrap_or(Rect::from_corners(Vec2::ZERO, self.window))
    }

    /// The part of the board that the window shows.
    pub fn view(&self) -> Rect {
        Rect::from_corners(self.to_board(Vec2::ZERO, self.pane()), self.to_board(self.window, self.pane()))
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

    pub fn apply_framing(&mut self) {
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
    (layout, scale): (Res<Layout>, Res<UiScale>),
    mut camera: ResMut<BoardCamera>,
) {
    camera.window = layout.size;
    camera.density = window.scale_factor() * scale.0;
    camera.cursor = window.cursor_position().filter(|_| !layout.is_touch).map(|cursor| cursor / scale.0);
}

fn zoom_by_pinch(gestures: Res<Gestures>, mut camera: ResMut<BoardCamera>) {
    for &gesture in &gestures.0 {
        if let Gesture::Pinch { from, to, factor } = gesture
            && let Some(&pane) = camera.panes.iter().find(|pane| pane.contains(from))
        {
            let anchor = camera.to_board(from, pane);
            camera.zoom_by(factor, anchor);
            if camera.framing != Framing::Follow {
                camera.pan(to - from);
            }
        }
    }
}

fn zoom(zoom: On<Zoom>, mut camera: ResMut<BoardCamera>) {
    let centre = camera.centre;
    match *zoom {
        Zoom::In => camera.zoom_by(ZOOM_STEP, centre),
        Zoom::Out => camera.zoom_by(1.0 / ZOOM_STEP, centre),
        Zoom::Fit => camera.framing = Framing::Fit,
    }
}

fn toggle_follow(_: On<ToggleFollow>, mut camera: ResMut<BoardCamera>) {
    if camera.framing == Framing::Follow {
        camera.framing = Framing::Free;
    } else {
        camera.framing = Framing::Follow;
        camera.zoom = camera.zoom.max(MIN_FOLLOW_ZOOM);
    }
}

fn measure_viewport(
    viewport: Single<(&ComputedNode, &UiGlobalTransform), With<BoardViewport>>,
    mut camera: ResMut<BoardCamera>,
) {
    let (node, place) = *viewport;
    if node.size().min_element() > 0.0 {
        camera.panes = vec![Rect::from_center_size(place.translation / camera.density, node.size() / camera.density)];
    }
}

fn aim_camera(
    screen: Res<State<Screen>>,
    (scale, time, preferences): (Res<UiScale>, Res<Time>, Res<Preferences>),
    mut camera: ResMut<BoardCamera>,
    bevy_camera: Single<(Entity, &mut Transform, &mut Projection), With<Camera2d>>,
    mut commands: Commands,
) {
    let (entity, mut transform, mut projection) = bevy_camera.into_inner();
    camera.apply_framing();
    let tremble =
        Vec2::from_angle(time.elapsed_secs() * 90.0) * if preferences.reduced_motion { 0.0 } else { camera.shake };
    camera.shake = (camera.shake - 25.0 * time.delta_secs()).max(0.0);
    transform.translation = to_world(camera.to_board(camera.window / 2.0 + tremble, camera.pane()), 0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = 1.0 / (camera.zoom * scale.0);
    }
    if screen.is_changed() {
        // A game that is waiting behind the lab keeps its pieces, out of sight.
        let shows_board_only = screen.shows_board_only();
        commands.entity(entity).insert(RenderLayers::layer(if shows_board_only { BOARD_ONLY_LAYER } else { 0 }));
    }
}
