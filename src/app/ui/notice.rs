//! A line of news across the top of whatever screen is showing.

use bevy::prelude::*;

use super::widgets::{Ink, Paint, boxed, label, set_shown, set_text, shorten};
use crate::app::{Frame, theme::Role};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Startup, spawn_notice)
        .add_systems(Update, show_notice.in_set(Frame::Draw));
}

#[derive(Resource, Debug, Default)]
pub struct Notice {
    text: String,
    is_error: bool,
    seconds_left: f32,
}

impl Notice {
    pub fn tell(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), is_error: false, seconds_left: 2.5 };
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        *self = Self { text: shorten(&text.into(), 400), is_error: true, seconds_left: 8.0 };
    }

    /// A warning that stays until something replaces it.
    pub fn insist(&mut self, text: impl Into<String>) {
        self.warn(text);
        self.seconds_left = f32::INFINITY;
    }

    pub fn is_counting_down(&self) -> bool {
        self.seconds_left > 0.0 && self.seconds_left.is_finite()
    }

    pub fn stop_insisting(&mut self) {
        if self.seconds_left.is_infinite() {
            self.seconds_left = 0.0;
        }
    }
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
            boxed(Node { max_width: percent(70), display: Display::None, ..default() }, 16.0, 8.0),
            Paint(Role::Panel, Role::Accent),
            children![(NoticeText, label("", 17.0, Role::Text))],
        )],
    ));
}

fn show_notice(
    time: Res<Time>,
    mut notice: ResMut<Notice>,
    text: Single<(&mut Text, &mut Ink, &ChildOf), With<NoticeText>>,
    mut boxes: Query<(&mut Node, &mut Paint)>,
) -> Result {
    let (mut text, mut ink, parent) = text.into_inner();
    let (mut node, mut paint) = boxes.get_mut(parent.parent())?;
    notice.seconds_left -= time.delta_secs();
    set_shown(&mut node, notice.seconds_left > 0.0);
    set_text(&mut text, &notice.text);
    ink.set_if_neq(Ink(if notice.is_error { Role::Danger } else { Role::Text }));
    paint.set_if_neq(Paint(Role::Panel, if notice.is_error { Role::Danger } else { Role::Accent }));
    Ok(())
}
