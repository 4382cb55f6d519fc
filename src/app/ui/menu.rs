//! Menus: a column or a grid of buttons with one in focus, moved by the arrows, a gamepad or the mouse.

use bevy::{
    prelude::*,
    ui::{FocusPolicy, UiSystems},
};
use bevy_enhanced_input::prelude::*;

use super::{
    bindings::{CONFIRM, PressKind, arrow, pulsing_action},
    buttons::OnPress,
    layout::{Layout, Reflow},
    theme::Role,
    widgets::{BoxColours, boxed, centred, column, full_window, heading, key_label, label, panel, row},
};
use crate::{
    app::screens::{FrameSet, Menu},
    grid::Dir,
};

/// Items whose centres are closer in height than about this, in pixels, are in one row.
const SAME_ROW: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_input_context::<MenuFocus>().add_observer(bind_menu).add_observer(move_focus).add_observer(press_focused);
    app.add_systems(Update, (focus_hovered.in_set(FrameSet::Input), highlight_focused.in_set(FrameSet::Draw)));
    app.add_systems(PostUpdate, shape_menus.before(UiSystems::Prepare));
}

/// Makes a node a menu, and its input context. Its children that have an [`OnPress`] are its items.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(ContextPriority::<Self>::new(1))]
pub struct MenuFocus {
    pub index: usize,
    pub columns: usize,
}

/// On an item whose value the left and right arrows change.
#[derive(Component, Clone)]
pub struct OnAdjust {
    pub less: OnPress,
    pub more: OnPress,
}

/// A menu's columns in a window, and the width that each would like. With `None` the menu fills its parent.
#[derive(Component, Clone, Copy, Debug)]
#[require(Node, MenuFocus)]
pub struct MenuShape {
    pub columns: fn(&Layout) -> usize,
    pub column_width: Option<f32>,
}

impl MenuShape {
    /// One column, which a short window folds into two.
    pub const LIST: Self = Self { columns: |layout| if layout.is_short() { 2 } else { 1 }, column_width: Some(340.0) };
}

/// A list of buttons.
pub fn menu_grid<B: Bundle>(items: Vec<B>) -> impl Bundle {
    (MenuShape::LIST, Children::spawn(SpawnIter(items.into_iter())))
}

fn shape_menus(layout: Res<Layout>, mut menus: Query<(Ref<MenuShape>, &mut MenuFocus, &mut Node)>) {
    for (shape, mut focus, mut node) in menus.iter_mut().filter(|(shape, ..)| layout.is_changed() || shape.is_added()) {
        let columns = (shape.columns)(&layout);
        focus.set_if_neq(MenuFocus { columns, ..*focus });
        // A compact window has smaller lettering.
        let (shrink, margins) = if layout.is_compact() { (0.82, 36.0) } else { (1.0, 70.0) };
        let width = shape.column_width.map(|width| (width * shrink * columns as f32).min(layout.size.x - margins));
        *node = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0),
            row_gap: px(4),
            column_gap: px(6),
            width: width.map_or(Val::Auto, px),
            flex_shrink: 0.0,
            ..default()
        };
    }
}

/// A menu's button, with nothing on it yet.
pub fn menu_row(on_press: OnPress) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::SpaceBetween, ..boxed(row(6.0), 0.0, 0.0) };
    let reflow = Reflow::new(|layout, node| {
        node.padding = UiRect::axes(px(if layout.is_compact() { 8 } else { 14 }), px(layout.by_input(4, 0)));
    });
    (on_press, node, reflow, BoxColours(Role::Raised, Role::Raised))
}

/// It wraps between words where its row is too narrow for it.
pub fn menu_title(text: &str) -> impl Bundle + use<> {
    heading(text.to_owned(), 24.0, Role::Text)
}

/// A menu's button, with the key that also presses it.
pub fn menu_item(text: &str, key: &str, on_press: OnPress) -> impl Bundle + use<> {
    noted_menu_item(text, "", key, on_press)
}

pub fn noted_menu_item(text: &str, note: &str, key: &str, on_press: OnPress) -> impl Bundle + use<> {
    let spacing = Node { margin: UiRect::left(px(if key.is_empty() { 0 } else { 12 })), ..default() };
    let note = (label(note.to_owned(), 14.0, Role::Faint), TextLayout::justify(Justify::Right));
    let notes = children![note, (key_label(key.to_owned(), 15.0), spacing)];
    // Where both do not fit on one line, the note wraps and the title stays whole for as long as it can.
    let rest = Node { flex_grow: 1.0, flex_shrink: 1000.0, justify_content: JustifyContent::FlexEnd, ..row(0.0) };
    (menu_row(on_press), children![menu_title(text), (rest, notes)])
}

/// A button for a narrow panel. Its note lies under its title, unless the window has little room.
pub fn two_line_menu_item(text: &str, note: &str, on_press: OnPress) -> impl Bundle + use<> {
    let lines = Reflow::new(|layout, node| {
        let beside = Node { justify_content: JustifyContent::SpaceBetween, ..row(6.0) };
        let under = Node { padding: UiRect::bottom(px(5)), ..column(0.0) };
        *node = Node { flex_grow: 1.0, ..if layout.is_compact() { beside } else { under } };
    });
    (menu_row(on_press), children![(lines, children![menu_title(text), label(note.to_owned(), 14.0, Role::Faint)])])
}

/// A panel over the dimmed screen, for as long as `page` is open.
pub fn dialog(page: Menu, contents: impl Bundle) -> impl Bundle {
    // In a row, the panel would get its height from text that has not been wrapped yet.
    let veil =
        (full_window(centred(column(0.0))), BoxColours(Role::Veil, Role::Veil), FocusPolicy::Block, GlobalZIndex(5));
    (DespawnOnExit(page), veil, children![(panel(10.0), contents)])
}

#[derive(InputAction)]
#[action_output(bool)]
struct MoveFocus;

/// The direction of a [`MoveFocus`] action.
#[derive(Component, Debug)]
struct FocusDirection(Dir);

#[derive(InputAction)]
#[action_output(bool)]
struct PressFocused;

fn bind_menu(add: On<Add, MenuFocus>, mut commands: Commands) {
    // The key that opened the menu is still down, and must not press anything in it.
    let settings = ActionSettings { require_reset: true, consume_input: false, ..default() };
    let of_menu = || ActionOf::<MenuFocus>::new(add.entity);
    commands.spawn((of_menu(), pulsing_action::<PressFocused>(&CONFIRM, settings)));
    for dir in Dir::ALL {
        commands.spawn((of_menu(), pulsing_action::<MoveFocus>(&arrow(dir), settings), FocusDirection(dir)));
    }
}

fn move_focus(
    fire: On<Fire<MoveFocus>>,
    directions: Query<&FocusDirection>,
    mut menus: Query<(&mut MenuFocus, &Children)>,
    items: Query<(Option<&OnAdjust>, &UiGlobalTransform), With<OnPress>>,
    mut commands: Commands,
) -> Result {
    if PressKind::of(&fire).is_none() {
        return Ok(());
    }
    let (mut focus, children) = menus.get_mut(fire.context)?;
    let items: Vec<_> = items.iter_many(children).collect();
    let (MenuFocus { index, columns }, count) = (*focus, items.len());
    let centres: Vec<_> = items.iter().map(|(_, place)| place.translation).collect();

    match (directions.get(fire.action)?.0, items[index].0) {
        (Dir::Up, _) => focus.index = item_in_next_row(&centres, index, -1.0),
        (Dir::Down, _) => focus.index = item_in_next_row(&centres, index, 1.0),
        (Dir::Left, Some(adjust)) => adjust.less.run(&mut commands),
        (Dir::Right, Some(adjust)) => adjust.more.run(&mut commands),
        (Dir::Left, None) if columns > 1 => focus.index = (index + count - 1) % count,
        (Dir::Right, None) if columns > 1 => focus.index = (index + 1) % count,
        (Dir::Left | Dir::Right, None) => {}
    }
    Ok(())
}

/// The closest item in the row below, or above if `down` is negative. Rows may differ in length, and they wrap round.
fn item_in_next_row(centres: &[Vec2], from: usize, down: f32) -> usize {
    let distance = |&index: &usize| {
        let offset = centres[index] - centres[from];
        let rows_ahead = (offset.y * down / SAME_ROW).round() as i32;
        (rows_ahead <= 0, rows_ahead, offset.x.abs() as i32)
    };
    (0..centres.len()).min_by_key(distance).unwrap_or(from)
}

fn press_focused(
    fire: On<Fire<PressFocused>>,
    menus: Query<(&MenuFocus, &Children)>,
    items: Query<&OnPress>,
    mut commands: Commands,
) {
    if PressKind::of(&fire) == Some(PressKind::First)
        && let Ok((focus, children)) = menus.get(fire.context)
        && let Some(on_press) = items.iter_many(children).nth(focus.index)
    {
        on_press.run(&mut commands);
    }
}

fn focus_hovered(
    mut cursor: MessageReader<CursorMoved>,
    mut menus: Query<(&mut MenuFocus, &Children)>,
    items: Query<&Interaction, With<OnPress>>,
) {
    // A menu that opens under a resting mouse keeps its own focus.
    if cursor.read().filter(|moved| moved.delta.is_some_and(|delta| delta != Vec2::ZERO)).count() == 0 {
        return;
    }
    for (mut focus, children) in &mut menus {
        if let Some(index) = items.iter_many(children).position(|interaction| *interaction == Interaction::Hovered) {
            focus.set_if_neq(MenuFocus { index, ..*focus });
        }
    }
}

fn highlight_focused(menus: Query<(&MenuFocus, &Children)>, mut items: Query<&mut BoxColours, With<OnPress>>) {
    for (focus, children) in &menus {
        let mut items = items.iter_many_mut(children);
        let mut index = 0;
        while let Some(mut colours) = items.fetch_next() {
            colours.set_if_neq(BoxColours::of_item(index == focus.index));
            index += 1;
        }
    }
}
