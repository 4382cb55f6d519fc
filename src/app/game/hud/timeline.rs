//! The bar that shows how far a replay has got, and can be dragged.

use bevy::{prelude::*, ui::RelativeCursorPosition};

use crate::app::{
    game::flow::{current::CurrentGame, seek::Seek},
    screens::FrameSet,
    ui::{
        layout::{Reflow, TOUCH_TARGET},
        theme::Role,
        widgets::{BoxColours, display_if},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (drag_timeline.in_set(FrameSet::Input), fill_timeline.in_set(FrameSet::Draw)));
}

#[derive(Component, Debug)]
#[require(Button, RelativeCursorPosition)]
struct Timeline;

#[derive(Component, Debug)]
struct TimelineFill;

pub fn timeline(is_shown: bool) -> impl Bundle {
    (
        Timeline,
        Reflow::new(|layout, node| node.height = px(layout.by_input(18.0, TOUCH_TARGET))),
        Node { flex_shrink: 0.0, display: display_if(is_shown), ..default() },
        BoxColours(Role::Edge, Role::Edge),
        children![(TimelineFill, Node::default(), BoxColours(Role::Accent, Role::Accent))],
    )
}

fn drag_timeline(
    timeline: Single<(&Interaction, &RelativeCursorPosition), With<Timeline>>,
    current: If<CurrentGame>,
    mut commands: Commands,
) {
    let (interaction, cursor) = *timeline;
    if let (Interaction::Pressed, Some(cursor), Some(replay)) = (interaction, cursor.normalized, current.replay()) {
        let fraction = (cursor.x + 0.5).clamp(0.0, 1.0);
        commands.trigger(Seek::ToTick((fraction * replay.ticks() as f32).round() as u32));
    }
}

fn fill_timeline(mut fill: Single<&mut Node, With<TimelineFill>>, current: If<CurrentGame>) {
    if let Some(replay) = current.replay() {
        fill.width = percent(100.0 * current.game.tick as f32 / replay.ticks().max(1) as f32);
    }
}
