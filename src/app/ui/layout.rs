//! The room that screens have, and how they reflow to fit it.

use std::sync::Arc;

use bevy::{
    input::{InputSystems, keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
    ui::UiSystems,
    window::PrimaryWindow,
};

use crate::app::{platform::Device, saves::preferences::Preferences};

/// The window that screens are laid out for. A larger one scales them up.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Screens reflow down to this size, and shrink only in a window that is smaller still.
const SMALLEST_SIZE: Vec2 = Vec2::new(360.0, 300.0);

/// The least that a finger can hit, in UI units.
pub const TOUCH_TARGET: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.add_systems(PreUpdate, (notice_input_in_use, measure_window).chain().after(InputSystems).in_set(MeasureLayout));
    app.add_systems(PostUpdate, (reflow_nodes, resize_fonts).before(UiSystems::Prepare));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeasureLayout;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The window, in UI units.
    pub size: Vec2,
    /// Whether the screen was touched since a key or a mouse button was last pressed.
    pub is_touch: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { size: DESIGN_SIZE, is_touch: false }
    }
}

impl Layout {
    /// As an upright phone is, with no room for two things side by side.
    pub fn is_narrow(&self) -> bool {
        self.size.x < 640.0
    }

    /// As a phone on its side is.
    pub fn is_short(&self) -> bool {
        self.size.y < 560.0
    }

    pub fn is_compact(&self) -> bool {
        self.is_narrow() || self.is_short()
    }

    /// Whether what does not fit beside the board had better go under it.
    pub fn is_upright(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Chooses words for the input in use.
    pub fn by_input<T>(&self, for_keys: T, for_touch: T) -> T {
        if self.is_touch { for_touch } else { for_keys }
    }

    /// Headings shrink in a compact window, and small text stays as it is.
    fn font_size(&self, usual: f32) -> f32 {
        match usual {
            _ if !self.is_compact() => usual,
            48.0.. => 30.0,
            36.0.. => 24.0,
            24.0.. => 18.0,
            _ => usual.min(16.0),
        }
    }
}

/// Adjusts its node when it is spawned, and whenever the [`Layout`] changes.
#[derive(Component, Clone)]
#[require(Node)]
pub struct Reflow(Arc<AdjustNode>);

type AdjustNode = dyn Fn(&Layout, &mut Node) + Send + Sync;

impl Reflow {
    pub fn new(adjust: impl Fn(&Layout, &mut Node) + Send + Sync + 'static) -> Self {
        Self(Arc::new(adjust))
    }

    pub fn shown_if(is_shown: fn(&Layout) -> bool) -> Self {
        Self::new(move |layout, node| node.display = if is_shown(layout) { Display::Flex } else { Display::None })
    }
}

/// A text's size where there is room.
#[derive(Component, Clone, Copy, Debug)]
pub struct UsualFontSize(pub f32);

fn notice_input_in_use(
    mut touches: MessageReader<TouchInput>,
    (mut keys, mut buttons): (MessageReader<KeyboardInput>, MessageReader<MouseButtonInput>),
    device: Res<Device>,
    mut layout: ResMut<Layout>,
) {
    let presses = keys.read().map(|key| key.state).chain(buttons.read().map(|button| button.state));
    let was_pressed = presses.filter(|state| state.is_pressed()).count() > 0;
    let was_touched = touches.read().count() > 0 || (device.is_added() && device.has_touch_screen);
    let is_touch = was_touched || (layout.is_touch && !was_pressed);
    layout.set_if_neq(Layout { is_touch, ..*layout });
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (preferences, device): (Res<Preferences>, Res<Device>),
    mut ui_scale: ResMut<UiScale>,
    mut layout: ResMut<Layout>,
) {
    let size = (window.size() * device.magnification).max(Vec2::ONE);
    let growth = ((size / DESIGN_SIZE).min_element() * 4.0).floor() / 4.0;
    let wanted = growth.max(1.0) * f32::from(preferences.scale) / 100.0;
    let large_enough = if layout.is_touch { wanted.max(1.0) } else { wanted };
    let scale = large_enough.min((size / SMALLEST_SIZE).min_element()).max(0.3);

    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale / device.magnification);
    layout.set_if_neq(Layout { size: size / scale, ..*layout });
}

fn reflow_nodes(layout: Res<Layout>, mut nodes: Query<(Ref<Reflow>, &mut Node)>) {
    for (reflow, mut node) in &mut nodes {
        if layout.is_changed() || reflow.is_added() {
            reflow.0(&layout, &mut node);
        }
    }
}

fn resize_fonts(layout: Res<Layout>, mut texts: Query<(Ref<UsualFontSize>, &mut TextFont)>) {
    for (usual, mut font) in &mut texts {
        if layout.is_changed() || usual.is_added() {
            font.font_size = FontSize::Px(layout.font_size(usual.0));
        }
    }
}
