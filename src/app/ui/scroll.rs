//! Scrolls what does not fit: by the wheel, by a finger, or to follow a menu's focus.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::{
    buttons::OnPress,
    menu::MenuFocus,
    touch::{Gesture, Gestures},
};
use crate::app::screens::FrameSet;

/// A trackpad scrolls in pixels, and this many count as one notch of a wheel.
pub const PIXELS_PER_NOTCH: f32 = 50.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (scroll_areas, reveal_focused).in_set(FrameSet::Input));
}

/// Its node needs `Overflow::scroll_y`. A screen has at most one.
#[derive(Component, Debug, Default)]
#[require(ScrollPosition)]
pub struct ScrollArea;

/// The notches that the wheel or a trackpad turned in this frame, positive away from the user.
pub fn wheel_notches(scroll: &AccumulatedMouseScroll) -> f32 {
    match scroll.unit {
        MouseScrollUnit::Line => scroll.delta.y,
        MouseScrollUnit::Pixel => scroll.delta.y / PIXELS_PER_NOTCH,
    }
}

/// How far the wheel and a finger moved a list's contents up in this frame, in UI units.
pub fn scroll_distance(scroll: &AccumulatedMouseScroll, gestures: &Gestures) -> f32 {
    let dragged = gestures.0.iter().map(|gesture| match gesture {
        Gesture::Drag { from, to, .. } => from.y - to.y,
        Gesture::Tap(_) | Gesture::DragEnd | Gesture::Pinch { .. } => 0.0,
    });
    dragged.sum::<f32>() - wheel_notches(scroll) * PIXELS_PER_NOTCH
}

fn scroll_by(distance: f32, node: &ComputedNode, position: &mut ScrollPosition) {
    let hidden = (node.content_size().y - node.size().y).max(0.0) * node.inverse_scale_factor();
    position.y = (position.y + distance).clamp(0.0, hidden);
}

fn scroll_areas(
    (scroll, gestures): (Res<AccumulatedMouseScroll>, Res<Gestures>),
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    let distance = scroll_distance(&scroll, &gestures);
    for (node, mut position) in areas.iter_mut().filter(|_| distance != 0.0) {
        scroll_by(distance, node, &mut position);
    }
}

fn reveal_focused(
    menu: Single<(Entity, &MenuFocus, &Children)>,
    items: Query<(&ComputedNode, &UiGlobalTransform), With<OnPress>>,
    area: Single<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<ScrollArea>>,
    mut revealed: Local<Option<(Entity, usize)>>,
) {
    let (menu, focus, children) = *menu;
    let (area, area_place, mut position) = area.into_inner();
    // A new menu has no size until it has been laid out.
    let Some((item, item_place)) = items.iter_many(children).nth(focus.index).filter(|(item, _)| !item.is_empty())
    else {
        return;
    };
    if revealed.replace((menu, focus.index)) != Some((menu, focus.index)) {
        let offset = item_place.translation.y - area_place.translation.y;
        let room = (area.size().y / 2.0 - item.size().y).max(0.0);
        scroll_by((offset - offset.clamp(-room, room)) * area.inverse_scale_factor(), area, &mut position);
    }
}
