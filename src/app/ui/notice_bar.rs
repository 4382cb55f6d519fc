//! Shows the [`Notice`] across the top of whatever screen is up.

use bevy::prelude::*;

use super::{
    text::shorten,
    theme::Role,
    widgets::{BoxColours, TextRole, boxed, label, set_shown, set_text},
};
use crate::app::{notice::Notice, platform::idle::Awake, screens::FrameSet};

const MAX_LENGTH: usize = 400;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Startup, spawn_notice)
        .add_systems(Update, show_notice.in_set(FrameSet::Draw));
}

#[derive(Component, Debug)]
struct NoticeText;

fn spawn_notice(mut commands: Commands) {
    commands.spawn((
        Node {
            position_type: PositionType::Absolute,
            top: px(84),
            width: percent(100),
            justify_content: JustifyContent::Center,
            ..default()
        },
        GlobalZIndex(10),
        children![(
            boxed(
                Node { max_width: px(860), margin: UiRect::horizontal(px(10)), display: Display::None, ..default() },
                16.0,
                8.0
            ),
            BoxColours(Role::Panel, Role::Accent),
            children![(NoticeText, label("", 17.0, Role::Text))],
        )],
    ));
}

fn show_notice(
    time: Res<Time>,
    (mut notice, mut awake): (ResMut<Notice>, ResMut<Awake>),
    text: Single<(&mut Text, &mut TextRole, &ChildOf), With<NoticeText>>,
    mut boxes: Query<(&mut Node, &mut BoxColours)>,
) -> Result {
    let (mut text, mut role, parent) = text.into_inner();
    let (mut node, mut colours) = boxes.get_mut(parent.parent())?;
    notice.seconds_left -= time.delta_secs();
    set_shown(&mut node, notice.seconds_left > 0.0);
    if notice.seconds_left > 0.0 && notice.seconds_left.is_finite() {
        awake.keep();
    }
    set_text(&mut text, &shorten(&notice.text, MAX_LENGTH));
    role.set_if_neq(TextRole(if notice.is_error { Role::Danger } else { Role::Text }));
    colours.set_if_neq(BoxColours(Role::Panel, if notice.is_error { Role::Danger } else { Role::Accent }));
    Ok(())
}
