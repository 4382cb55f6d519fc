//! Widgets are functions that return bundles. They name a colour's role, and the palette fills it in.

use bevy::{prelude::*, ui::UiSystems};

use super::{
    art::{self, TEXT_FONT, TITLE_FONT, sprite},
    theme::{Palette, Role},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, apply_palette.before(UiSystems::Prepare));
}

/// The role of a text's colour.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TextRole(pub Role);

/// The roles of a node's background and border.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoxColours(pub Role, pub Role);

impl BoxColours {
    /// Those of an item in a menu or a list.
    pub fn of_item(is_focused: bool) -> Self {
        if is_focused { Self(Role::Edge, Role::Accent) } else { Self(Role::Raised, Role::Raised) }
    }
}

pub fn label(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size).with_font(TEXT_FONT), TextRole(role))
}

/// A label that is cut off, not wrapped.
pub fn one_line(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (label(text, size, role), TextLayout::no_wrap())
}

pub fn heading(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size).with_font(TITLE_FONT), TextRole(role))
}

/// A picture from the sprite sheet.
pub fn icon(index: usize, size: f32) -> impl Bundle {
    (
        ImageNode::from_atlas_image(art::SPRITES, art::atlas(index)),
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
    )
}

/// Three stars, of which `earned` are filled.
pub fn star_row(earned: u8, size: f32) -> impl Bundle {
    let star = move |index| icon(sprite::STAR + usize::from(index >= earned), size);
    (row(size / 8.0), Children::spawn(SpawnIter((0..3).map(star))))
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), row_gap: px(gap / 2.0), ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Covers the window.
pub fn full_window(node: Node) -> Node {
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
    (boxed(node, 26.0, 20.0), BoxColours(Role::Panel, Role::Edge))
}

/// Changes a text only if it differs, since every change lays it out again.
pub fn set_text(text: &mut Mut<Text>, new: &str) {
    if text.0 != new {
        new.clone_into(&mut text.0);
    }
}

pub fn set_shown(node: &mut Mut<Node>, is_shown: bool) {
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display_if(is_shown));
}

pub fn display_if(is_shown: bool) -> Display {
    if is_shown { Display::Flex } else { Display::None }
}

pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn apply_palette(
    palette: Res<Palette>,
    mut texts: Query<(Ref<TextRole>, &mut TextColor)>,
    mut nodes: Query<(Ref<BoxColours>, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (role, mut colour) in texts.iter_mut().filter(|(role, _)| role.is_changed() || palette.is_changed()) {
        colour.0 = palette.get(role.0);
    }
    for (roles, mut background, mut border) in
        nodes.iter_mut().filter(|(roles, ..)| roles.is_changed() || palette.is_changed())
    {
        (background.0, *border) = (palette.get(roles.0), BorderColor::all(palette.get(roles.1)));
    }
}
