//! A button or a key triggers an event, and the feature that owns the event observes it.

use std::sync::Arc;

use bevy::{
    ecs::query::QueryData,
    prelude::*,
    ui::{FocusPolicy, UiStack, UiSystems},
};

use super::{
    layout::{Layout, TOUCH_TARGET},
    sound::PlaySound,
    touch::{Gesture, Gestures, read_touches},
};

pub fn plugin(app: &mut App) {
    // This comes before the frame's state transitions, so that no system sees a screen half changed.
    app.add_systems(PreUpdate, (click_buttons, tap_buttons).after(UiSystems::Focus).after(read_touches));
    app.add_systems(PostUpdate, fit_buttons_to_fingers.before(UiSystems::Prepare));
}

/// What happens when a button, or a shortcut's key, is pressed.
#[derive(Component, Clone)]
#[require(Button)]
pub struct OnPress(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl OnPress {
    pub fn new(run: impl Fn(&mut Commands) + Send + Sync + 'static) -> Self {
        Self(Arc::new(run))
    }

    pub fn run(&self, commands: &mut Commands) {
        self.0(commands);
        commands.trigger(PlaySound::Click);
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for OnPress {
    fn from(event: E) -> Self {
        Self::new(move |commands| commands.trigger(event.clone()))
    }
}

/// Bevy counts a finger's coming down as a press, but that finger may mean to scroll.
fn click_buttons(
    buttons: Query<(&Interaction, &OnPress), Changed<Interaction>>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (interaction, on_press) in &buttons {
        if *interaction == Interaction::Pressed && !layout.is_touch {
            on_press.run(&mut commands);
        }
    }
}

#[derive(QueryData)]
struct TapTarget {
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    policy: &'static FocusPolicy,
    on_press: Option<&'static OnPress>,
}

impl TapTargetItem<'_, '_> {
    fn stops(&self, tap: Vec2) -> bool {
        let pixel = tap / self.node.inverse_scale_factor();
        (self.on_press.is_some() || *self.policy == FocusPolicy::Block)
            && self.node.contains_point(*self.place, pixel)
            && self.clip.is_none_or(|clip| clip.clip.contains(pixel))
    }
}

fn tap_buttons(stack: Res<UiStack>, targets: Query<TapTarget>, mut gestures: ResMut<Gestures>, mut commands: Commands) {
    gestures.0.retain(|gesture| {
        let &Gesture::Tap(tap) = gesture else { return true };
        let topmost = targets.iter_many(stack.uinodes.iter().rev()).find(|target| target.stops(tap));
        if let Some(on_press) = topmost.as_ref().and_then(|target| target.on_press) {
            on_press.run(&mut commands);
        }
        topmost.is_none()
    });
}

fn fit_buttons_to_fingers(layout: Res<Layout>, mut buttons: Query<(Ref<OnPress>, &mut Node)>) {
    for (on_press, mut node) in &mut buttons {
        if layout.is_changed() || on_press.is_added() {
            node.min_height = layout.by_input(Val::Auto, px(TOUCH_TARGET));
        }
    }
}
