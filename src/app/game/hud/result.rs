//! The result screen: who won, the stars earned, and what there is still to play for.

use std::{
    cmp::{Ordering, Reverse},
    time::Duration,
};

use bevy::{ecs::query::QueryData, prelude::*};

use super::choices::{GameChoices, MenuChoice};
use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            ending::{IsNewRecord, TimeSinceEnd},
            leave::KeepWin,
            phase::GamePhase,
            start::NextLevel,
            undo::Undo,
        },
        platform::idle::Awake,
        requests::GameMode,
        saves::{
            preferences::{PlayerControl, Preferences, key_name},
            progress::Progress,
        },
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            art::{atlas, sprite},
            layout::{Layout, Reflow},
            menu::dialog,
            sound::PlaySound,
            text::{describe_ticks, shorten},
            theme::Role,
            widgets::{column, display_if, heading, icon, label, one_line, row},
        },
    },
    sim::{
        Agent, Game, GameOver, Score,
        agents::{Fallen, Player},
    },
};

/// It is long enough to see how the game ended.
const RESULT_DELAY: Duration = Duration::from_millis(700);
const MAX_RANKED: usize = 6;
const SECONDS_PER_STAR: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(resource_exists::<GameOver>));
    let is_due = in_state(Screen::Game).and_then(in_state(GamePhase::Finished)).and_then(in_state(Menu::Closed));
    app.add_systems(Update, (open_result.run_if(is_due).in_set(FrameSet::Move), light_stars.in_set(FrameSet::Draw)));
}

fn open_result(current: CurrentGame, over: If<Res<GameOver>>, since_end: Res<TimeSinceEnd>, mut commands: Commands) {
    if since_end.0.is_some_and(|since| since > RESULT_DELAY) && !current.awaits_more_treasure(&over) {
        commands.trigger(OpenMenu(Menu::Result));
    }
}

/// On a star that was earned: the seconds since it lit, which start below zero.
#[derive(Component, Debug)]
struct EarnedStar(f32);

#[derive(QueryData)]
struct Finisher {
    agent: &'static Agent,
    score: &'static Score,
    is_player: Has<Player>,
    is_fallen: Has<Fallen>,
}

fn spawn_result(
    mut commands: Commands,
    (choices, over, is_new_record): (GameChoices, Res<GameOver>, Res<IsNewRecord>),
    (progress, preferences): (Res<Progress>, Res<Preferences>),
    agents: Query<Finisher>,
) {
    let (current, game) = (&choices.current, &*choices.current.game);
    let mut ranked: Vec<_> = agents.iter().collect();
    ranked.sort_by_key(|it| (over.winner != Some(it.agent.seat), Reverse(it.score.0), it.agent.seat));
    let (is_solo, stars) = (current.players() == 1, over.stars(game));

    let verdict = match ranked.first().filter(|_| over.winner.is_some()) {
        Some(winner) if winner.is_player && is_solo => "You win!".into(),
        Some(winner) => format!("{} wins", shorten(&winner.agent.name, 16)),
        None if is_solo && ranked.len() == 1 => "Not this time".into(),
        None => "A draw".into(),
    };
    let player_and_first = ranked.iter().find(|it| it.is_player).zip(ranked.first());
    let points_behind = player_and_first.map_or(0, |(player, first)| first.score.0.saturating_sub(player.score.0));
    let record = if is_new_record.0 { "A new best! " } else { "" };
    let challenge = match choices.win_to_beat.as_ref().filter(|_| stars > 0) {
        Some(win) => compare_with_shared_win(game, win.0.ticks()),
        None => format!("{record}{}", next_challenge(current, &progress, stars, points_behind)),
    };

    let mut buttons: Vec<_> = first_choice(current, stars > 0 && is_solo, &preferences).into_iter().collect();
    buttons.extend(choices.restarts());

    let has_stars = is_solo && game.level().settings.stars.is_some();
    commands.spawn(dialog(
        Menu::Result,
        children![
            heading(verdict, 48.0, Role::Accent),
            (Node { display: display_if(has_stars), ..row(12.0) }, large_stars(stars)),
            label(format!("After {}, {}.", describe_ticks(game.level(), game.tick), over.reason), 16.0, Role::Faint),
            (Node { display: display_if(!challenge.is_empty()), ..default() }, label(challenge, 19.0, Role::Text)),
            (
                Node { flex_shrink: 0.0, row_gap: px(10), ..default() },
                Reflow::new(stack_if_narrow),
                children![ranking(&ranked), choices.menu_with_exits(buttons, "Esc")]
            ),
        ],
    ));
}

fn stack_if_narrow(layout: &Layout, node: &mut Node) {
    let is_stacked = layout.size.x < if layout.is_short() { 790.0 } else { 700.0 };
    node.flex_direction = if is_stacked { FlexDirection::Column } else { FlexDirection::Row };
    node.align_items = if is_stacked { AlignItems::Center } else { AlignItems::Start };
    node.column_gap = px(if layout.is_short() { 14 } else { 30 });
    node.margin = UiRect::top(px(if layout.is_short() { 2 } else { 8 }));
}

fn compare_with_shared_win(game: &Game, shared_ticks: u32) -> String {
    let shared = describe_ticks(game.level(), shared_ticks);
    match game.tick.cmp(&shared_ticks) {
        Ordering::Less => format!("You beat the shared win, which took {shared}!"),
        Ordering::Equal => "You are exactly as quick as the shared win.".into(),
        Ordering::Greater => format!("The shared win took {shared}."),
    }
}

/// What the player most likely wants next.
fn first_choice(current: &CurrentGame, has_won: bool, preferences: &Preferences) -> Option<MenuChoice> {
    if !has_won {
        let undo_key = key_name(preferences.key(0, PlayerControl::Undo));
        return current.can_undo().then(|| MenuChoice::new("Undo", &undo_key, Undo));
    }
    match *current.mode {
        GameMode::Endless { .. } => Some(MenuChoice::new("Next round", "Enter", NextLevel)),
        GameMode::TestPlay => Some(MenuChoice::new("Keep as the level's win", "", KeepWin)),
        GameMode::Level | GameMode::Daily(_) => {
            current.next_in_pack().map(|_| MenuChoice::new("Next level", "Enter", NextLevel))
        }
    }
}

/// A reason for another go.
fn next_challenge(current: &CurrentGame, progress: &Progress, stars: u8, points_behind: u32) -> String {
    let level = current.game.level();
    if let GameMode::Endless { round } = *current.mode {
        return match stars {
            0 => format!("The run ends in round {round}. Rounds won at your best: {}.", progress.endless),
            _ => "The next round is harder.".into(),
        };
    }

    let best = current.progress_id().and_then(|id| progress.best.get(&id).copied());
    match (stars, level.settings.stars, best) {
        (0, ..) if current.players() == 1 && points_behind > 0 => format!("You were {points_behind} behind."),
        (0, ..) => String::new(),
        (1, Some(times), _) => format!("Win within {} for two stars.", describe_ticks(level, times.two)),
        (2, Some(times), _) => format!("Win within {} for three stars.", describe_ticks(level, times.three)),
        (.., Some(best)) if best.ticks < current.game.tick => {
            format!("Your best is {}.", describe_ticks(level, best.ticks))
        }
        _ if matches!(*current.mode, GameMode::Daily(_)) => "There is a new maze tomorrow.".into(),
        (.., Some(_)) if current.next_in_pack().is_none() => "That was the last level. Well played.".into(),
        _ => String::new(),
    }
}

/// The first few, and any player further down.
fn ranking(ranked: &[FinisherItem]) -> impl Bundle + use<> {
    let listed = ranked.iter().enumerate().filter(|(rank, finisher)| *rank < MAX_RANKED || finisher.is_player);
    let rows: Vec<_> = listed.map(|(_, finisher)| ranking_row(finisher)).collect();
    (column(4.0), Children::spawn(SpawnIter(rows.into_iter())))
}

fn ranking_row(finisher: &FinisherItem) -> impl Bundle + use<> {
    let role = if finisher.is_player { Role::Accent } else { Role::Text };
    let portrait = icon(sprite::portrait(finisher.agent.look, finisher.is_fallen), 32.0);
    let name = (one_line(shorten(&finisher.agent.name, 18), 18.0, role), Node { flex_grow: 1.0, ..default() });
    let score = heading(finisher.score.0.to_string(), 24.0, role);
    let fit = Reflow::new(|layout, node| node.width = px(if layout.is_short() { 180 } else { 250 }));
    (row(10.0), fit, children![portrait, name, score])
}

/// Three empty stars, of which the earned ones light up one after the other.
fn large_stars(earned: u8) -> impl Bundle {
    Children::spawn(SpawnWith(move |parent: &mut ChildSpawner| {
        for number in 1..=3 {
            let mut star = parent.spawn((icon(sprite::STAR + 1, 64.0), Reflow::new(shrink_if_short)));
            if number <= earned {
                star.insert(EarnedStar(-SECONDS_PER_STAR * f32::from(number)));
            }
        }
    }))
}

fn shrink_if_short(layout: &Layout, node: &mut Node) {
    node.width = px(if layout.is_short() { 32 } else { 64 });
    node.height = node.width;
}

fn light_stars(
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut stars: Query<(&mut EarnedStar, &mut ImageNode, &mut UiTransform)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (mut star, mut image, mut transform) in stars.iter_mut().filter(|(star, ..)| star.0 < 1.0) {
        awake.keep();
        let was_dark = star.0 < 0.0;
        star.0 += time.delta_secs();
        if was_dark && star.0 >= 0.0 {
            image.texture_atlas = Some(atlas(sprite::STAR));
            commands.trigger(PlaySound::Star);
        }
        if star.0 >= 0.0 && !preferences.reduced_motion {
            transform.scale = Vec2::splat(1.7 - 0.7 * EaseFunction::BackOut.sample_clamped(star.0 * 4.0));
        }
    }
}
