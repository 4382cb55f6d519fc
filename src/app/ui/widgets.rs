//! Widgets are functions that return bundles. They name a colour's role, and the palette fills it in.

use bevy::{prelude::*, ui::UiSystems};

use super::{
    art::{self, TEXT_FONT, TITLE_FONT, sprite},
    keyboard_layout::labels::KeyLabel,
    layout::{Reflow, UsualFontSize},
    scroll::ScrollArea,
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
    (Text::new(text), TextFont::from_font_size(size).with_font(TEXT_FONT), UsualFontSize(size), TextRole(role))
}

/// A label that is cut off, not wrapped.
pub fn one_line(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (label(text, size, role), TextLayout::no_wrap())
}

/// The name of a key, which is no use to a finger.
pub fn key_label(key: impl Into<String>, size: f32) -> impl Bundle {
    let key: String = key.into();
    let shown = Reflow::shown_if(|layout| !layout.is_touch && !layout.is_compact());
    (KeyLabel::of(&key), one_line(key, size, Role::Faint), shown)
}

pub fn heading(text: impl Into<String>, size: f32, role: Role) -> impl Bundle {
    (Text::new(text), TextFont::from_font_size(size).with_font(TITLE_FONT), UsualFontSize(size), TextRole(role))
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

/// A column that scrolls if the window has no room for it.
pub fn panel(gap: f32) -> impl Bundle {
    let node = Node { align_items: AlignItems::Center, overflow: Overflow::scroll_y(), ..column(gap) };
    let reflow = Reflow::new(move |layout, node| {
        node.padding = if layout.is_compact() { UiRect::all(px(10)) } else { UiRect::axes(px(26), px(20)) };
        node.row_gap = px(if layout.is_short() { gap / 2.0 } else { gap });
        node.max_width = px(layout.size.x - 12.0);
        node.max_height = px(layout.size.y - 8.0);
    });
    (boxed(node, 0.0, 0.0), reflow, ScrollArea, BoxColours(Role::Panel, Role::Edge))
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
