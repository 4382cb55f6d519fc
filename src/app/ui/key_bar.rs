//! The strip that shows the shortcuts' hints, each of which can be clicked. For a finger it shows buttons.

use bevy::prelude::*;

use super::{
    keyboard_layout::labels::KeyLabel,
    layout::{Layout, Reflow, TOUCH_TARGET},
    shortcuts::{KeyHint, Shortcut, Shortcuts},
    theme::Role,
    widgets::{BoxColours, TextRole, boxed, centred, label, one_line, row},
};
use crate::app::screens::FrameSet;

/// Texts of up to this many characters are sure to fit on a button, and on a key cap at a phone's width.
const BUTTON_LETTERS: usize = 14;
const KEY_CAP_LETTERS: usize = 24;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (fill_key_bar, update_chips).chain().in_set(FrameSet::Draw));
}

/// It holds the chip of each shortcut that it was filled for.
#[derive(Component, Debug, Default, PartialEq)]
struct KeyBar(Vec<Option<Chip>>);

#[derive(Clone, Debug, PartialEq)]
enum Chip {
    Key(KeyHint),
    Button(&'static str),
}

/// The words of a chip, with its shortcut's place in [`Shortcuts`].
#[derive(Component, Debug)]
struct ChipText(usize);

/// A phone on its side has no height to spare, so there the buttons stand beside the rest.
fn is_at_the_side(layout: &Layout) -> bool {
    layout.is_touch && layout.is_short() && !layout.is_narrow()
}

/// Takes the room that is left in a column, and puts the key bar next to `contents`.
pub fn with_key_bar(contents: impl Bundle) -> impl Bundle {
    let node = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..default() };
    let reflow = Reflow::new(|layout, node| {
        node.flex_direction = if is_at_the_side(layout) { FlexDirection::Row } else { FlexDirection::Column };
    });
    (node, reflow, children![contents, key_bar()])
}

pub fn key_bar() -> impl Bundle {
    (KeyBar::default(), Reflow::new(shape_bar), BoxColours(Role::Panel, Role::Edge))
}

fn shape_bar(layout: &Layout, node: &mut Node) {
    let shared = Node { flex_shrink: 0.0, padding: UiRect::axes(px(6), px(6)), ..default() };
    *node = if is_at_the_side(layout) {
        let rows = ((layout.size.y - 64.0) / (TOUCH_TARGET + 5.0)) as u16;
        Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            grid_template_rows: RepeatedGridTrack::auto(rows.max(1)),
            row_gap: px(5),
            column_gap: px(5),
            align_content: AlignContent::Center,
            border: UiRect::left(px(2)),
            ..shared
        }
    } else {
        Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            row_gap: px(5),
            column_gap: px(layout.by_input(13, 5)),
            border: UiRect::top(px(2)),
            ..shared
        }
    };
}

fn fill_key_bar(
    mut commands: Commands,
    (shortcuts, layout): (Res<Shortcuts>, Res<Layout>),
    bar: Single<(Entity, &mut KeyBar)>,
) {
    let (entity, mut bar) = bar.into_inner();
    let chip_of = |it: &Shortcut| layout.by_input(it.hint.clone().map(Chip::Key), it.button.map(Chip::Button));
    if !bar.set_if_neq(KeyBar(shortcuts.iter().map(chip_of).collect())) {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|parent| {
        for (index, chip) in bar.0.iter().cloned().enumerate() {
            match chip {
                Some(Chip::Key(KeyHint { key, does })) => {
                    parent.spawn((
                        row(5.0),
                        children![key_cap(key), (one_line(does, 14.0, Role::Faint), ChipText(index))],
                    ));
                }
                Some(Chip::Button(words)) => {
                    let node = boxed(
                        centred(Node { min_width: px(48), flex_grow: 1.0, max_width: px(130), ..default() }),
                        4.0,
                        0.0,
                    );
                    let text = (wrapped_beyond(BUTTON_LETTERS, words.into(), 15.0), ChipText(index));
                    parent.spawn((node, BoxColours(Role::Raised, Role::Edge), children![text]));
                }
                None => {}
            }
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
    let text = (KeyLabel::of(&key), wrapped_beyond(KEY_CAP_LETTERS, key, 13.0));
    (node, BoxColours(Role::Raised, Role::Edge), children![text])
}

/// A short text never wraps, since its box fits it so closely that rounding could break it in two.
fn wrapped_beyond(letters: usize, text: String, size: f32) -> impl Bundle {
    let is_long = text.chars().count() > letters;
    (label(text, size, Role::Text), if is_long { TextLayout::justify(Justify::Center) } else { TextLayout::no_wrap() })
}

/// A chip outlives a change to what its shortcut does, so that it is not rebuilt under the mouse.
fn update_chips(
    mut commands: Commands,
    (shortcuts, layout): (Res<Shortcuts>, Res<Layout>),
    interactions: Query<&Interaction>,
    mut texts: Query<(Ref<ChipText>, &ChildOf, &mut TextRole)>,
) {
    for (text, chip, mut role) in &mut texts {
        let Some(shortcut) = shortcuts.get(text.0) else { continue };
        if let Some(on_press) = shortcut.on_press.as_ref().filter(|_| shortcuts.is_changed() || text.is_added()) {
            commands.entity(chip.parent()).insert(on_press.clone());
        }
        let is_hovered = interactions.get(chip.parent()).is_ok_and(|interaction| *interaction != Interaction::None);
        let usual = if is_hovered || layout.is_touch { Role::Text } else { Role::Faint };
        role.set_if_neq(TextRole(if shortcut.is_on { Role::Accent } else { usual }));
    }
}
