//! The frame around a game: its state, the level's hint, bots' troubles, and a replay's timeline.

use bevy::{prelude::*, ui::RelativeCursorPosition};

use super::{
    aiming::Aiming,
    cards::{MOST_CARDS, spawn_card},
    clock::SPEEDS,
    duration, is_in_front,
    session::{self, Session, Source},
};
use crate::{
    app::{
        Frame, Screen,
        lens::Stage,
        saves::{Control, Preferences, key_name},
        theme::Role,
        ui::{
            key_bar,
            widgets::{
                Paint, boxed, centred, column, heading, label, one_line, row, screen, set_shown, set_text, shorten,
            },
        },
    },
    bots::program::Conduct,
    sim::{Agent, Game, GameOver, Searches},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Game), spawn_hud);
    app.add_systems(
        Update,
        (drag_timeline.in_set(Frame::Input), write_readouts.in_set(Frame::Draw)).run_if(is_in_front),
    );
}

#[derive(Component, Clone, Copy, Debug)]
enum Readout {
    Title,
    Status,
    Totals,
    /// The countdown, or why nothing is moving.
    Banner,
    Trouble,
    Hint,
}

#[derive(Component, Debug)]
struct Timeline;

#[derive(Component, Debug)]
struct Progress;

fn spawn_hud(mut commands: Commands, session: Res<Session>) {
    let shown = if session.staging.hide_text { Display::None } else { Display::Flex };
    let cards: Vec<_> = (0..MOST_CARDS).map(|place| spawn_card(&mut commands, place)).collect();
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
    let bar = commands.spawn((bar, Paint(Role::Panel, Role::Edge), children![about])).add_child(cards).id();
    let floating =
        |node| boxed(Node { position_type: PositionType::Absolute, display: Display::None, ..node }, 14.0, 6.0);
    let stage = (
        Stage,
        Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..default() },
        children![
            (
                floating(Node { bottom: px(10), ..default() }),
                Paint(Role::Panel, Role::Accent),
                children![(Readout::Banner, heading("", 24.0, Role::Text))]
            ),
            (
                floating(Node { left: px(8), top: px(8), max_width: px(520), ..default() }),
                Paint(Role::Panel, Role::Danger),
                children![(Readout::Trouble, label("", 13.0, Role::Text))]
            ),
        ],
    );
    let is_replay = matches!(session.source, Source::Replay(_));
    let timeline = (
        Timeline,
        Button,
        RelativeCursorPosition::default(),
        Node {
            height: px(18),
            flex_shrink: 0.0,
            display: if is_replay { Display::Flex } else { Display::None },
            ..default()
        },
        Paint(Role::Edge, Role::Edge),
        children![(Progress, Node::default(), Paint(Role::Accent, Role::Accent))],
    );
    let hint = (
        centred(Node { padding: UiRect::axes(px(12), px(6)), display: Display::None, ..default() }),
        Paint(Role::Raised, Role::Raised),
        children![(Readout::Hint, label("", 19.0, Role::Text), TextLayout::justify(Justify::Center))],
    );
    let keys = (Node { display: shown, flex_shrink: 0.0, ..column(0.0) }, children![hint, key_bar()]);
    commands
        .spawn((DespawnOnExit(Screen::Game), screen(column(0.0)), children![stage, timeline, keys]))
        .insert_child(0, bar);
}

fn status(game: &Game, session: &Session) -> String {
    let goal = game.level().settings.goal.score.map(|score| format!("First to {score}"));
    let last = match &session.source {
        Source::Replay(replay) => Some(replay.ticks()),
        Source::Live(_) => game.opening.last_tick().filter(|&last| last < 1_000_000_000),
    };
    let time = match last {
        Some(last) if session.is_turn_based() => format!("Turn {} of {last}", game.tick),
        None if session.is_turn_based() => format!("Turn {}", game.tick),
        None if session.people() > 0 => duration(game.level(), game.tick),
        Some(last) if session.people() > 0 => {
            let seconds = last.saturating_sub(game.tick).div_ceil(game.level().settings.pace);
            format!("{}:{:02} left", seconds / 60, seconds % 60)
        }
        Some(last) => format!("Tick {} of {last}", game.tick),
        None => format!("Tick {}", game.tick),
    };
    let speed = match SPEEDS[session.speed] {
        1.0 => None,
        f32::INFINITY => Some("flat out".into()),
        slow if slow < 1.0 => Some(format!("speed 1/{}", 1.0 / slow)),
        fast => Some(format!("speed ×{fast}")),
    };
    [goal, Some(time), speed].into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// The best stars that are still to be had.
fn stakes(game: &Game) -> Option<String> {
    let times = game.level().settings.stars?;
    Some(match times.for_win_in(game.tick) {
        3 => format!("★★★ for a win within {}", duration(game.level(), times.three)),
        2 => format!("★★☆ for a win within {}", duration(game.level(), times.two)),
        _ => "★☆☆ for a win".into(),
    })
}

fn hint(game: &Game, preferences: &Preferences) -> String {
    let steering = format!("{} or {}", preferences.steering_name(1), preferences.steering_name(0));
    let tools = [Control::Wall, Control::Bomb, Control::Wait, Control::Undo];
    tools.into_iter().fold(game.level().settings.hint.replace("{move}", &steering), |hint, tool| {
        hint.replace(&format!("{{{tool}}}").to_lowercase(), &key_name(preferences.key(0, tool)))
    })
}

fn banner(game: &Game, session: &Session, over: Option<&GameOver>) -> String {
    let winner = over.and_then(|over| Some(&game.opening.seats[over.winner? as usize].name));
    match (&session.source, over) {
        _ if session.staging.hide_text => String::new(),
        (Source::Replay(_), Some(_)) => winner.map_or("A draw".into(), |name| format!("{name} wins")),
        (Source::Replay(replay), _) if game.tick >= replay.ticks() => "The recording ends here".into(),
        (_, Some(_)) if super::menus::is_open_ended(session, over) => "All collected. Click to drop more".into(),
        (_, Some(_)) => String::new(),
        _ if !session.countdown.is_zero() => format!("Move to start… {}", session.countdown.as_secs() + 1),
        _ if session.is_paused && !session.staging.single_step => "Paused".into(),
        _ => String::new(),
    }
}

fn write_readouts(
    (game, session, searches, over): (Res<Game>, Res<Session>, Res<Searches>, Option<Res<GameOver>>),
    (preferences, aiming): (Res<Preferences>, Res<Aiming>),
    bots: Query<(&Agent, &Conduct)>,
    mut readouts: Query<(&Readout, &mut Text, &ChildOf)>,
    mut nodes: Query<&mut Node>,
    progress: Single<Entity, With<Progress>>,
) -> Result {
    for (readout, mut text, parent) in &mut readouts {
        let words = match readout {
            Readout::Title => shorten(game.level().name(), 21),
            Readout::Status => status(&game, &session),
            Readout::Hint if session.people() > 0 => hint(&game, &preferences),
            Readout::Hint => String::new(),
            Readout::Banner if aiming.mason.is_some() && !session.is_turn_based() => {
                "Time stands still while you aim".into()
            }
            Readout::Totals
                if session.people() > 0
                    && let Some(stakes) = stakes(&game) =>
            {
                stakes
            }
            Readout::Totals if searches.count == 0 => format!("Seed {}", game.opening.seed),
            Readout::Totals => format!("{} cells analysed  ·  seed {}", searches.analysed, game.opening.seed),
            Readout::Banner => banner(&game, &session, over.as_deref()),
            Readout::Trouble => {
                let report = |(agent, conduct): (&Agent, &Conduct)| {
                    let lines: Vec<_> = conduct.trouble.as_ref()?.lines().map(|line| shorten(line, 160)).collect();
                    Some(format!(
                        "{} (errors: {}, timeouts: {})\n{}",
                        agent.name,
                        conduct.errors,
                        conduct.timeouts,
                        lines[lines.len().saturating_sub(7)..].join("\n")
                    ))
                };
                bots.iter().filter_map(report).take(3).collect::<Vec<_>>().join("\n\n")
            }
        };
        if matches!(readout, Readout::Banner | Readout::Trouble | Readout::Hint) {
            set_shown(&mut nodes.get_mut(parent.parent())?, !words.is_empty());
        }
        set_text(&mut text, &words);
    }
    if let Source::Replay(replay) = &session.source {
        nodes.get_mut(*progress)?.width = percent(100.0 * game.tick as f32 / replay.ticks().max(1) as f32);
    }
    Ok(())
}

fn drag_timeline(
    session: Res<Session>,
    timeline: Single<(&Interaction, &RelativeCursorPosition), With<Timeline>>,
    mut commands: Commands,
) {
    if let (Source::Replay(replay), Interaction::Pressed, Some(cursor)) =
        (&session.source, timeline.0, timeline.1.normalized)
    {
        let tick = ((cursor.x + 0.5).clamp(0.0, 1.0) * replay.ticks() as f32).round() as u32;
        commands.queue(move |world: &mut World| session::seek(world, tick));
    }
}
