//! Menus: a column of buttons with one in focus, moved by the arrows or the mouse.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    Command,
    widgets::{Paint, boxed, heading, one_line, row},
};
use crate::app::{Frame, theme::Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (navigate.in_set(Frame::Input), highlight.in_set(Frame::Draw)));
}

/// On a menu's column: which of its children is in focus.
#[derive(Component, Debug, Default)]
pub struct Focus(usize);

/// A menu's button, with the key that also presses it.
pub fn menu_item(text: &str, key: &str, command: Command) -> impl Bundle + use<> {
    (
        Button,
        command,
        Node { justify_content: JustifyContent::SpaceBetween, min_width: px(290), ..boxed(row(20.0), 14.0, 4.0) },
        Paint(Role::Raised, Role::Raised),
        children![
            (heading(text.to_owned(), 24.0, Role::Text), TextLayout::no_wrap()),
            one_line(key.to_owned(), 15.0, Role::Faint)
        ],
    )
}

fn navigate(
    mut keys: MessageReader<KeyboardInput>,
    mut menus: Query<(&mut Focus, &Children)>,
    items: Query<(&Command, Ref<Interaction>)>,
    mut commands: MessageWriter<Command>,
) {
    let pressed: Vec<_> =
        keys.read().filter(|key| key.state.is_pressed() && !key.repeat).map(|key| key.key_code).collect();
    for (mut focus, children) in &mut menus {
        let is_pointed_at =
            |item| items.get(item).is_ok_and(|(_, hover)| hover.is_changed() && *hover == Interaction::Hovered);
        focus.0 = children.iter().position(is_pointed_at).unwrap_or(focus.0);
        for key in &pressed {
            match key {
                KeyCode::ArrowUp => focus.0 = (focus.0 + children.len() - 1) % children.len(),
                KeyCode::ArrowDown => focus.0 = (focus.0 + 1) % children.len(),
                KeyCode::Enter | KeyCode::NumpadEnter => {
                    commands.write_batch(items.get(children[focus.0]).map(|(command, _)| *command));
                }
                _ => {}
            }
        }
    }
}

fn highlight(menus: Query<(&Focus, &Children)>, mut items: Query<&mut Paint>) {
    for (focus, children) in &menus {
        for (index, item) in children.iter().enumerate() {
            if let Ok(mut paint) = items.get_mut(item) {
                paint.set_if_neq(if index == focus.0 {
                    Paint(Role::Edge, Role::Accent)
                } else {
                    Paint(Role::Raised, Role::Raised)
                });
            }
        }
    }
}
