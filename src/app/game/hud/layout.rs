//! Lays out the game screen: the bar of cards, the board, the timeline, the hint and the keys.

use bevy::prelude::*;

use super::{
    cards::{MAX_CARDS, spawn_card},
    readouts::Readout,
    timeline::timeline,
};
use crate::{
    app::{
        game::flow::current::CurrentGame,
        screens::Screen,
        ui::{
            key_bar::key_bar,
            theme::Role,
            widgets::{BoxColours, boxed, centred, column, display_if, full_window, heading, label, one_line, row},
        },
        view::camera::BoardViewport,
    },
    launch::WindowOptions,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_hud);
}

fn spawn_hud(mut commands: Commands, current: CurrentGame, options: Res<WindowOptions>) {
    let shown = display_if(!options.hide_text);
    let cards: Vec<_> = (0..MAX_CARDS).map(|place| spawn_card(&mut commands, place)).collect();
    let cards = commands
        .spawn(Node { flex_grow: 1.0, justify_content: JustifyContent::End, ..row(6.0) })
        .add_children(&cards)
        .id();
    let about = (
        Node { flex_shrink: 0.0, width: px(310), overflow: Overflow::clip_x(), ..column(0.0) },
        children![
            (Readout::Title, heading("", 24.0, Role::Accent), TextLayout::no_wrap()),
            (Readout::Status, one_line("", 14.0, Role::Text)),
            (Readout::Totals, one_line("", 13.0, Role::Faint)),
        ],
    );
    let bar = Node {
        display: shown,
        padding: UiRect::axes(px(14), px(5)),
        border: UiRect::bottom(px(2)),
        flex_shrink: 0.0,
        ..row(10.0)
    };
    let bar = commands.spawn((bar, BoxColours(Role::Panel, Role::Edge), children![about])).add_child(cards).id();
    let floating =
        |node| boxed(Node { position_type: PositionType::Absolute, display: Display::None, ..node }, 14.0, 6.0);
    let viewport = (
        BoardViewport,
        Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..default() },
        children![
            (
                floating(Node { bottom: px(10), ..default() }),
                BoxColours(Role::Panel, Role::Accent),
                children![(Readout::Banner, heading("", 24.0, Role::Text))]
            ),
            (
                floating(Node { left: px(8), top: px(8), max_width: px(520), ..default() }),
                BoxColours(Role::Panel, Role::Danger),
                children![(Readout::BotErrors, label("", 13.0, Role::Text))]
            ),
        ],
    );
    let hint = (
        centred(Node { padding: UiRect::axes(px(12), px(6)), display: Display::None, ..default() }),
        BoxColours(Role::Raised, Role::Raised),
        children![(Readout::Hint, label("", 19.0, Role::Text), TextLayout::justify(Justify::Center))],
    );
    let keys = (Node { display: shown, flex_shrink: 0.0, ..column(0.0) }, children![hint, key_bar()]);
    commands
        .spawn((
            DespawnOnExit(Screen::Game),
            full_window(column(0.0)),
            children![viewport, timeline(current.replay().is_some()), keys],
        ))
        .insert_child(0, bar);
}
