//! Menus: a column or a grid of buttons with one in focus, moved by the arrows, a gamepad or the mouse.

use bevy::{prelude::*, ui::FocusPolicy};

use super::{
    Command,
    widgets::{Paint, boxed, centred, column, heading, one_line, panel, row, screen},
};
use crate::app::{Frame, Menu, input::Tap, theme::Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (navigate.in_set(Frame::Input), highlight.in_set(Frame::Draw)));
}

/// On a menu: which of those of its children that send a command is in focus.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Focus {
    pub at: usize,
    pub columns: usize,
}

/// A menu's buttons, row by row.
pub fn menu<B: Bundle>(columns: usize, items: Vec<B>) -> impl Bundle {
    (Focus { at: 0, columns }, grid(columns), Children::spawn(SpawnIter(items.into_iter())))
}

pub fn grid(columns: usize) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::fr(columns as u16, 1.0),
        row_gap: px(4),
        column_gap: px(6),
        ..default()
    }
}

/// A menu's button, with nothing on it yet.
pub fn menu_row(command: Command, width: f32) -> impl Bundle {
    let node =
        Node { justify_content: JustifyContent::SpaceBetween, min_width: px(width), ..boxed(row(20.0), 14.0, 4.0) };
    (Button, command, node, Paint(Role::Raised, Role::Raised))
}

pub fn menu_title(text: &str) -> impl Bundle + use<> {
    (heading(text.to_owned(), 24.0, Role::Text), TextLayout::no_wrap())
}

/// A menu's button, with a note such as the key that also presses it.
pub fn menu_item(text: &str, note: &str, command: Command) -> impl Bundle + use<> {
    (menu_row(command, 290.0), children![menu_title(text), one_line(note.to_owned(), 15.0, Role::Faint)])
}

/// A panel over the dimmed screen, for as long as `page` is open.
pub fn dialog(page: Menu, contents: impl Bundle) -> impl Bundle {
    let veil = (screen(centred(default())), Paint(Role::Veil, Role::Veil), FocusPolicy::Block, GlobalZIndex(5));
    (DespawnOnExit(page), veil, children![(panel(centred(column(10.0))), contents)])
}

fn navigate(
    mut taps: MessageReader<Tap>,
    mut menus: Query<(&mut Focus, &Children)>,
    mut cursor: MessageReader<CursorMoved>,
    items: Query<(&Command, &Interaction)>,
    mut commands: MessageWriter<Command>,
) {
    let taps: Vec<_> = taps.read().collect();
    // A menu that opens under a resting mouse keeps its own focus.
    let has_moved = cursor.read().filter(|moved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO)).count() > 0;
    for (mut focus, children) in &mut menus {
        let items: Vec<_> = items.iter_many(children).collect();
        let is_pointed_at = |&(_, hover): &(_, &Interaction)| has_moved && *hover == Interaction::Hovered;
        let (Focus { at, columns }, count) = (*focus, items.len());
        let mut at = items.iter().position(is_pointed_at).unwrap_or(at);
        for tap in &taps {
            let across = i8::from(tap.key == KeyCode::ArrowRight) - i8::from(tap.key == KeyCode::ArrowLeft);
            match (tap.key, *items[at].0) {
                (KeyCode::ArrowUp, _) => at = (at + count - columns) % count,
                (KeyCode::ArrowDown, _) => at = (at + columns) % count,
                (KeyCode::Enter | KeyCode::NumpadEnter, command) if !tap.is_repeat => _ = commands.write(command),
                (_, Command::Turn(dial, _)) if across != 0 => _ = commands.write(Command::Turn(dial, across)),
                _ if columns > 1 => at = (at + count).saturating_add_signed(across.into()) % count,
                _ => {}
            }
        }
        focus.set_if_neq(Focus { at, columns });
    }
}

fn highlight(menus: Query<(&Focus, &Children)>, mut items: Query<&mut Paint, With<Command>>) {
    for (focus, children) in &menus {
        let buttons: Vec<_> = children.iter().filter(|&child| items.contains(child)).collect();
        for (index, item) in buttons.into_iter().enumerate() {
            let wanted =
                if index == focus.at { Paint(Role::Edge, Role::Accent) } else { Paint(Role::Raised, Role::Raised) };
            items.get_mut(item).into_iter().for_each(|mut paint| _ = paint.set_if_neq(wanted));
        }
    }
}
