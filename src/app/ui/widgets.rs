//! Widgets are functions that return bundles. They name a colour's role, and the palette fills it in.

use bevy::{prelude::*, ui::UiSystems};

use crate::app::{
    art::{self, TEXT_FONT, TITLE_FONT},
    theme::{Palette, Role},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint.before(UiSystems::Prepare));
}

/// The role of a text's colour.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Ink(pub Role);

/// The roles of a node's background and border.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Paint(pub Role, pub Role);

pub fn label(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size).with_font(TEXT_FONT), Ink(role))
}

/// A label that is cut off, not wrapped.
pub fn one_line(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (label(text, size, role), TextLayout::no_wrap())
}

pub fn heading(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size).with_font(TITLE_FONT), Ink(role))
}

/// A picture from the sprite sheet.
pub fn icon(index: usize, size: f32) -> impl Bundle {
    (
        ImageNode::from_atlas_image(art::SPRITES, art::atlas(index)),
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
    )
}

/// Three stars, of which `earned` are filled.
pub fn stars(earned: u8, size: f32) -> impl Bundle {
    let star = move |index| icon(art::sprite::STAR + usize::from(index >= earned), size);
    (row(size / 8.0), Children::spawn(SpawnIter((0..3).map(star))))
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), row_gap: px(gap / 2.0), ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Covers the window.
pub fn screen(node: Node) -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..node }
}

pub fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

pub fn boxed(node: Node, across: f32, down: f32) -> Node {
    Node {
        padding: UiRect::axes(px(across), px(down)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(6)),
        ..node
    }
}

pub fn panel(node: Node) -> impl Bundle {
    (boxed(node, 26.0, 20.0), Paint(Role::Panel, Role::Edge))
}

/// Changes a text only if it differs, since every change lays it out again.
pub fn set_text(text: &mut Mut<Text>, new: &str) {
    if text.0 != new {
        new.clone_into(&mut text.0);
    }
}

pub fn set_shown(node: &mut Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    if node.display != display {
        node.display = display;
    }
}

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.into() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

fn paint(
    palette: Res<Palette>,
    mut texts: Query<(Ref<Ink>, &mut TextColor)>,
    mut nodes: Query<(Ref<Paint>, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (ink, mut colour) in texts.iter_mut().filter(|(ink, _)| ink.is_changed() || palette.is_changed()) {
        colour.0 = palette.get(ink.0);
    }
    for (paint, mut background, mut border) in
        nodes.iter_mut().filter(|(paint, ..)| paint.is_changed() || palette.is_changed())
    {
        (background.0, *border) = (palette.get(paint.0), BorderColor::all(palette.get(paint.1)));
    }
}
