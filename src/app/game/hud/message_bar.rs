//! The bar under the board: why nothing is moving, the level's text and its hints, and what is being pointed at.

use bevy::prelude::*;
use strum::VariantArray;

use super::inspector::Inspector;
use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            hints::{HintReply, Hints},
            phase::{Countdown, GamePhase},
        },
        saves::preferences::{PlayerControl, Preferences, key_name},
        screens::{FrameSet, Menu, Screen},
        ui::{
            layout::{Layout, Reflow},
            theme::Role,
            widgets::{BoxColours, TextRole, centred, column, label, set_shown, set_text},
        },
        view::options::SelectedAgent,
    },
    grid::Dir,
    language::tr,
    launch::WindowOptions,
    level::{moves::Move, placeholders::Placeholder},
    sim::GameOver,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, compose.pipe(show).run_if(in_state(Screen::Game)).in_set(FrameSet::Draw));
}

#[derive(Component, Debug)]
struct MessageBar;

#[derive(Component, Clone, Copy, Debug)]
enum Line {
    Main,
    Detail,
}

/// It keeps room for its longest usual text, so that the board does not jump as the text changes.
pub fn message_bar() -> impl Bundle {
    let node = centred(Node { padding: UiRect::axes(px(12), px(3)), flex_shrink: 0.0, ..column(1.0) });
    let height = Reflow::new(|layout, node| {
        node.min_height = px(match (layout.is_narrow(), layout.is_short()) {
            (true, false) => 86,
            (_, true) => 46,
            (false, false) => 56,
        });
    });
    let line = |line: Line, size| (line, label("", size, Role::Text), TextLayout::justify(Justify::Center));
    (
        MessageBar,
        node,
        height,
        BoxColours(Role::Raised, Role::Raised),
        children![line(Line::Main, 18.0), line(Line::Detail, 15.0)],
    )
}

#[derive(Default)]
struct Messages {
    /// It is lit if it is news, and not the level's own text.
    main: (String, bool),
    detail: String,
    is_hidden: bool,
}

fn compose(
    (current, over, options): (CurrentGame, Option<Res<GameOver>>, Res<WindowOptions>),
    (phase, menu, countdown): (Res<State<GamePhase>>, Res<State<Menu>>, Res<Countdown>),
    (preferences, layout): (Res<Preferences>, Res<Layout>),
    (hints, inspector, selected): (Res<Hints>, Inspector, Res<SelectedAgent>),
) -> Messages {
    let with_keys = |text: &str| name_controls(text, &preferences, &layout);
    let state = match **phase {
        GamePhase::Countdown => Some(match (countdown.seconds_left(), layout.is_touch) {
            (Some(seconds), false) => tr!("hud-move-to-start-in", seconds = seconds),
            (Some(seconds), true) => tr!("hud-swipe-to-start-in", seconds = seconds),
            (None, false) => tr!("hud-move-to-start").into(),
            (None, true) => tr!("hud-swipe-to-start").into(),
        }),
        GamePhase::Aiming if layout.is_touch => Some(tr!("hud-tap-to-raise-wall").into()),
        GamePhase::Aiming if !current.is_turn_based() => Some(tr!("hud-time-stands-still").into()),
        GamePhase::Paused if !options.single_step => Some(tr!("hud-paused").into()),
        GamePhase::Finished => ending(&current, over.as_deref(), &layout),
        GamePhase::Running | GamePhase::Aiming | GamePhase::Paused => None,
    };
    let is_playing = current.players() > 0;
    let reply = hints.reply().filter(|_| is_playing).map(|reply| describe_reply(reply, &layout));
    let hint = hints.words(current.game.level()).filter(|_| is_playing);
    let hint = hint.map(|words| tr!("hud-hint-given", hint = with_keys(&words)));
    let standing = if is_playing { with_keys(&current.shown_hint()) } else { inspector.describe_rival(selected.0) };

    let pointed_at = inspector.describe().filter(|_| **menu == Menu::Closed);
    let (main, detail) = match (reply, state) {
        (Some(reply), _) => ((reply, true), pointed_at),
        // The level's text has to be read before the race starts.
        (_, Some(state)) if **phase == GamePhase::Countdown && !standing.is_empty() => {
            ((format!("{} {state}", hint.unwrap_or(standing)), true), pointed_at)
        }
        (_, Some(state)) => ((state, true), pointed_at),
        (None, None) => (hint.map_or((standing, false), |hint| (hint, true)), pointed_at),
    };
    Messages { main, detail: detail.unwrap_or_default(), is_hidden: options.hide_text || **menu == Menu::Result }
}

fn show(
    In(messages): In<Messages>,
    layout: Res<Layout>,
    mut bar: Single<&mut Node, With<MessageBar>>,
    mut lines: Query<(&Line, &mut Text, &mut TextRole, &mut Node), Without<MessageBar>>,
) {
    set_shown(&mut bar, !messages.is_hidden);
    let (main, is_lit) = &messages.main;
    for (line, mut text, mut role, mut node) in &mut lines {
        let words = match line {
            // A phone has room for only one of the two.
            Line::Main if layout.is_compact() && !messages.detail.is_empty() => "",
            Line::Main => main,
            Line::Detail => &messages.detail,
        };
        set_text(&mut text, words);
        set_shown(&mut node, !words.is_empty());
        role.set_if_neq(TextRole(if matches!(line, Line::Main) && *is_lit { Role::Accent } else { Role::Text }));
    }
}

/// Puts the player's own keys or buttons in place of `{move}`, `{wall}` and the like.
fn name_controls(text: &str, preferences: &Preferences, layout: &Layout) -> String {
    let steering = tr!("hud-either-keys", first = preferences.steering_name(1), second = preferences.steering_name(0));
    let tool = |tool: PlayerControl| name_control(layout, &key_name(preferences.key(0, tool)), tool.shown_name());
    let control = |placeholder| match placeholder {
        Placeholder::Move => layout.by_input(steering.as_str(), tr!("hud-swipe-or-tap")).into(),
        Placeholder::Wall => tool(PlayerControl::Wall),
        Placeholder::Bomb => tool(PlayerControl::Bomb),
        Placeholder::Wait => tool(PlayerControl::Wait),
        Placeholder::Undo => tool(PlayerControl::Undo),
        Placeholder::Hint => hint_control(layout, tr!("controls-button-hint")),
    };
    let mut text = text.to_owned();
    for &placeholder in Placeholder::VARIANTS {
        text = text.replace(&placeholder.in_braces(), &control(placeholder));
    }
    text
}

/// A key's label, or for a finger the words on the key bar's button.
fn name_control(layout: &Layout, key: &str, button: &str) -> String {
    if layout.is_touch { format!("[{button}]") } else { key.into() }
}

fn hint_control(layout: &Layout, button: &str) -> String {
    name_control(layout, &key_name(KeyCode::KeyH), button)
}

fn describe_reply(reply: HintReply, layout: &Layout) -> String {
    match reply {
        HintReply::Thinking => tr!("hud-thinking").into(),
        HintReply::Next(Move::Step(Dir::Up), times) => tr!("hud-next-up", steps = times),
        HintReply::Next(Move::Step(Dir::Right), times) => tr!("hud-next-right", steps = times),
        HintReply::Next(Move::Step(Dir::Down), times) => tr!("hud-next-down", steps = times),
        HintReply::Next(Move::Step(Dir::Left), times) => tr!("hud-next-left", steps = times),
        HintReply::Next(Move::Wall(_), _) => tr!("hud-next-wall").into(),
        HintReply::Next(Move::Bomb, _) => tr!("hud-next-bomb").into(),
        HintReply::Next(_, times) => tr!("hud-next-wait", turns = times),
        HintReply::Lost { is_proven, moves_to_undo } => {
            let verdict = if is_proven { tr!("hud-cannot-be-won") } else { tr!("hud-no-win-found") };
            let Some(count) = moves_to_undo else { return verdict.into() };
            let control = hint_control(layout, tr!("controls-button-go-back"));
            format!("{verdict} {}", tr!("hud-undo-to-winnable", control = control, moves = count))
        }
    }
}

fn ending(current: &CurrentGame, over: Option<&GameOver>, layout: &Layout) -> Option<String> {
    Some(match (current.replay(), over) {
        (Some(_), Some(GameOver { winner: Some(seat), .. })) => {
            tr!("hud-wins", name = current.game.config.shown_name(*seat))
        }
        (Some(_), Some(_)) => tr!("hud-draw").into(),
        (Some(_), None) => tr!("hud-recording-ends").into(),
        (None, Some(over)) if current.awaits_more_treasure(over) => {
            layout.by_input(tr!("hud-click-to-drop-more"), tr!("hud-tap-to-drop-more")).into()
        }
        (None, Some(_)) => tr!("hud-game-over", control = name_control(layout, "Esc", tr!("controls-button-menu"))),
        (None, None) => return None,
    })
}
