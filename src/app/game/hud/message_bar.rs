//! The bar under the board: why nothing is moving, the level's text and its hints, and what is being pointed at.

use bevy::prelude::*;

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
    launch::WindowOptions,
    level::moves::Move,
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
        GamePhase::Countdown => {
            let seconds = countdown.seconds_left().map(|seconds| format!("… {seconds}")).unwrap_or(".".into());
            Some(format!("{} to start{seconds}", layout.by_input("Move", "Swipe or tap")))
        }
        GamePhase::Aiming if layout.is_touch => Some("Tap a cell, and again to raise the wall.".into()),
        GamePhase::Aiming if !current.is_turn_based() => Some("Time stands still while you aim.".into()),
        GamePhase::Paused if !options.single_step => Some("Paused".into()),
        GamePhase::Finished => ending(&current, over.as_deref(), &layout),
        GamePhase::Running | GamePhase::Aiming | GamePhase::Paused => None,
    };
    let is_playing = current.players() > 0;
    let reply = hints.reply().filter(|_| is_playing).map(|reply| describe_reply(reply, &layout));
    let hint = hints.words.as_deref().filter(|_| is_playing).map(|words| format!("Hint: {}", with_keys(words)));
    let standing =
        if is_playing { with_keys(&current.game.level().settings.hint) } else { inspector.describe_rival(selected.0) };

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
    let steering = format!("{} or {}", preferences.steering_name(1), preferences.steering_name(0));
    let mut text =
        text.replace("{move}", layout.by_input(&steering, "a swipe or a tap")).replace("{hint}", hint_control(layout));
    for tool in [PlayerControl::Wall, PlayerControl::Bomb, PlayerControl::Wait, PlayerControl::Undo] {
        let control = layout.by_input(key_name(preferences.key(0, tool)), format!("[{tool}]"));
        text = text.replace(&format!("{{{tool}}}").to_lowercase(), &control);
    }
    text
}

fn hint_control(layout: &Layout) -> &'static str {
    layout.by_input("H", "[Hint]")
}

fn describe_reply(reply: HintReply, layout: &Layout) -> String {
    match reply {
        HintReply::Thinking => "Thinking…".into(),
        HintReply::Next(Move::Step(dir), times) => {
            let way = match dir {
                Dir::Up => "up",
                Dir::Right => "right",
                Dir::Down => "down",
                Dir::Left => "left",
            };
            format!("Next: take {} {way}.", if times == 1 { "a step".into() } else { format!("{times} steps") })
        }
        HintReply::Next(Move::Wall(_), _) => "Next: raise a wall on the marked cell.".into(),
        HintReply::Next(Move::Bomb, _) => "Next: lay a bomb.".into(),
        HintReply::Next(_, 1) => "Next: wait a turn.".into(),
        HintReply::Next(_, times) => format!("Next: wait {times} turns."),
        HintReply::Lost { is_proven, moves_to_undo } => {
            let verdict = if is_proven { "This can no longer be won." } else { "No win was found from here." };
            let Some(count) = moves_to_undo else { return verdict.into() };
            let (control, moves) = (layout.by_input("H", "[Back]"), if count == 1 { "move" } else { "moves" });
            format!("{verdict} {control} undoes {count} {moves}, to where it still could be.")
        }
    }
}

fn ending(current: &CurrentGame, over: Option<&GameOver>, layout: &Layout) -> Option<String> {
    Some(match (current.replay(), over) {
        (Some(_), Some(GameOver { winner: Some(seat), .. })) => {
            format!("{} wins", current.game.config.seats[*seat as usize].name)
        }
        (Some(_), Some(_)) => "A draw".into(),
        (Some(_), None) => "The recording ends here".into(),
        (None, Some(over)) if current.awaits_more_treasure(over) => {
            format!("All collected. {} to drop more", layout.by_input("Click", "Tap"))
        }
        (None, Some(_)) => format!("The game is over. {} shows the result.", layout.by_input("Esc", "[Menu]")),
        (None, None) => return None,
    })
}
