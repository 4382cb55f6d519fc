//! The strip that shows the shortcuts' hints, each of which can be clicked.

use bevy::prelude::*;

use super::{
    shortcuts::{KeyHint, Shortcuts},
    theme::Role,
    widgets::{BoxColours, TextRole, one_line, row},
};
use crate::app::screens::FrameSet;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_key_bar, update_chips).chain().in_set(FrameSet::Draw));
}

/// It holds the hint of each shortcut that it was filled for.
#[derive(Component, Debug, Default, PartialEq)]
struct KeyBar(Vec<Option<KeyHint>>);

/// The words of a hint, with its shortcut's place in [`Shortcuts`].
#[derive(Component, Debug)]
struct ChipText(usize);

pub fn key_bar() -> impl Bundle {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        padding: UiRect::axes(px(10), px(7)),
        border: UiRect::top(px(2)),
        flex_shrink: 0.0,
        ..row(13.0)
    };
    (KeyBar::default(), node, BoxColours(Role::Panel, Role::Edge))
}

fn fill_key_bar(mut commands: Commands, shortcuts: Res<Shortcuts>, bar: Single<(Entity, &mut KeyBar)>) {
    let (entity, mut bar) = bar.into_inner();
    if !shortcuts.is_changed() && !bar.is_added() {
        return;
    }
    if !bar.set_if_neq(KeyBar(shortcuts.iter().map(|shortcut| shortcut.hint.clone()).collect())) {
        return;
    }

    commands.entity(entity).despawn_children().with_children(|bar| {
        for (index, shortcut) in shortcuts.iter().enumerate() {
            let Some(KeyHint { key, does }) = shortcut.hint.clone() else { continue };
            bar.spawn((row(5.0), children![key_cap(key), (one_line(does, 14.0, Role::Faint), ChipText(index))]));
        }
    });
}

fn key_cap(key: String) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(5), px(1)),
        border: UiRect { bottom: px(2), ..UiRect::all(px(1)) },
        border_radius: BorderRadius::all(px(4)),
        ..default()
    };
    (node, BoxColours(Role::Raised, Role::Edge), children![one_line(key, 13.0, Role::Text)])
}

/// A chip outlives a change to what its shortcut does, so that it is not rebuilt under the mouse.
fn update_chips(
    mut commands: Commands,
    shortcuts: Res<Shortcuts>,
    interactions: Query<&Interaction>,
    mut texts: Query<(Ref<ChipText>, &ChildOf, &mut TextRole)>,
) {
    for (text, chip, mut role) in &mut texts {
        let Some(shortcut) = shortcuts.get(text.0) else { continue };
        if let Some(on_press) = shortcut.on_press.as_ref().filter(|_| shortcuts.is_changed() || text.is_added()) {
            commands.entity(chip.parent()).insert(on_press.clone());
        }

        let is_hovered = interactions.get(chip.parent()).is_ok_and(|interaction| *interaction != Interaction::None);
        let usual = if is_hovered { Role::Text } else { Role::Faint };
        role.set_if_neq(TextRole(if shortcut.is_on { Role::Accent } else { usual }));
    }
}
