//! Lays out the game screen: the bar of cards, the board, the timeline, the messages and the keys.

use bevy::prelude::*;

use super::{
    cards::{CardRow, MAX_CARDS, spawn_card},
    message_bar::message_bar,
    readouts::Readout,
    timeline::timeline,
};
use crate::{
    app::{
        game::flow::current::CurrentGame,
        screens::Screen,
        ui::{
            key_bar::with_key_bar,
            layout::Reflow,
            theme::Role,
            widgets::{BoxColours, boxed, column, display_if, full_window, heading, label, one_line, row},
        },
        view::camera::BoardViewport,
    },
    launch::WindowOptions,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_hud);
}

/// All that is under the top bar. A panel that is added to it stands beside the board or under it, and never over it.
#[derive(Component, Debug)]
pub struct Stage;

fn spawn_hud(mut commands: Commands, current: CurrentGame, options: Res<WindowOptions>) {
    let body = (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..column(0.0) },
        children![viewport(), timeline(current.replay().is_some()), message_bar()],
    );

    let bar = spawn_top_bar(&mut commands, !options.hide_text);
    let body = if options.hide_text { commands.spawn(body).id() } else { commands.spawn(with_key_bar(body)).id() };
    let stack_if_upright = Reflow::new(|layout, node| {
        node.flex_direction = if layout.is_upright() { FlexDirection::Column } else { FlexDirection::Row };
    });
    let rest = Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() };
    let stage = commands.spawn((Stage, rest, stack_if_upright)).add_child(body).id();
    commands.spawn((DespawnOnExit(Screen::Game), full_window(column(0.0)))).add_children(&[bar, stage]);
}

/// The level's name and state, with the cards beside them or, in a narrow window, under them.
fn spawn_top_bar(commands: &mut Commands, is_shown: bool) -> Entity {
    let cards: Vec<_> = (0..MAX_CARDS).map(|place| spawn_card(commands, place)).collect();
    let card_row = Node { flex_grow: 1.0, min_width: px(0), flex_wrap: FlexWrap::Wrap, ..row(6.0) };
    let align_cards = Reflow::new(|layout, node| {
        node.flex_basis = if layout.is_narrow() { Val::Auto } else { px(0) };
        node.justify_content = if layout.is_narrow() { JustifyContent::Start } else { JustifyContent::End };
    });
    let card_row = commands.spawn((CardRow, card_row, align_cards)).add_children(&cards).id();

    let about = (
        Node { flex_shrink: 0.0, overflow: Overflow::clip_x(), ..column(0.0) },
        Reflow::new(|layout, node| {
            node.width = if layout.is_narrow() { Val::Auto } else { px((layout.size.x * 0.33).min(310.0)) };
        }),
        children![
            (Readout::Title, heading("", 24.0, Role::Accent), TextLayout::no_wrap()),
            (Readout::Status, one_line("", 14.0, Role::Text)),
            (Readout::Totals, one_line("", 13.0, Role::Faint), Reflow::shown_if(|layout| !layout.is_short())),
        ],
    );
    let bar = Node { display: display_if(is_shown), border: UiRect::bottom(px(2)), flex_shrink: 0.0, ..row(10.0) };
    let stack_if_narrow = Reflow::new(|layout, node| {
        node.padding = if layout.is_compact() { UiRect::axes(px(8), px(3)) } else { UiRect::axes(px(14), px(5)) };
        node.flex_direction = if layout.is_narrow() { FlexDirection::Column } else { FlexDirection::Row };
        node.align_items = if layout.is_narrow() { AlignItems::Stretch } else { AlignItems::Center };
    });
    commands
        .spawn((bar, stack_if_narrow, BoxColours(Role::Panel, Role::Edge), children![about]))
        .add_child(card_row)
        .id()
}

fn viewport() -> impl Bundle {
    let corner = Node { position_type: PositionType::Absolute, left: px(8), top: px(8), ..default() };
    let bot_errors = (
        boxed(Node { max_width: px(520), display: Display::None, ..corner }, 14.0, 6.0),
        BoxColours(Role::Panel, Role::Danger),
        children![(Readout::BotErrors, label("", 13.0, Role::Text))],
    );
    (BoardViewport, Node { flex_grow: 1.0, ..default() }, children![bot_errors])
}
