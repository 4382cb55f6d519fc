//! The bar that shows how far a replay has got, and can be dragged.

use bevy::{prelude::*, ui::RelativeCursorPosition};

use super::{readouts::Readout, timeline_graph::TimelineGraph};
use crate::app::{
    game::flow::{current::CurrentGame, seek::Seek},
    screens::FrameSet,
    ui::{
        layout::{Reflow, TOUCH_TARGET},
        theme::Role,
        widgets::{BoxColours, column, display_if, label},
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
    let over_all =
        Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
    let bar = (
        Timeline,
        Reflow::new(|layout, node| node.height = px(if layout.is_short() { TOUCH_TARGET } else { 64.0 })),
        BoxColours(Role::Panel, Role::Edge),
        children![
            (TimelineFill, Node { border: UiRect::right(px(2)), ..default() }, BoxColours(Role::Raised, Role::Text)),
            (TimelineGraph::default(), over_all),
        ],
    );
    let key = (
        Node { padding: UiRect::horizontal(px(8)), ..default() },
        BoxColours(Role::Panel, Role::Panel),
        Reflow::shown_if(|layout| !layout.is_short()),
        children![(Readout::TimelineKey, label("", 12.0, Role::Faint))],
    );
    (Node { flex_shrink: 0.0, display: display_if(is_shown), ..column(0.0) }, children![key, bar])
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
