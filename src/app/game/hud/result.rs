//! The result: who won, the stars earned, and what comes next. It stands beside the board, which stays in view.

use std::{cmp::Reverse, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    choices::{GameChoices, MenuChoice},
    layout::Stage,
    result_words::{compare_with_shared_win, haul, how_it_ended, next_challenge},
};
use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            ending::{IsNewRecord, TimeSinceEnd},
            hints::{AskForHint, has_hints},
            leave::{KeepWin, ShowEnding},
            start::NextLevel,
            story::Story,
            undo::Undo,
        },
        platform::idle::Awake,
        requests::{GameMode, OpenGame},
        saves::{
            preferences::{PlayerControl, Preferences, key_name},
            progress::Progress,
        },
        screens::{FrameSet, Menu, OpenMenu, Screen},
        ui::{
            art::{atlas, sprite},
            buttons::OnPress,
            layout::{Layout, Reflow},
            menu::MenuShape,
            scroll::ScrollArea,
            sound::PlaySound,
            text::shorten,
            theme::Role,
            widgets::{BoxColours, centred, column, display_if, heading, icon, label, one_line, row},
        },
    },
    language::tr,
    replay::score_sheet::ScoreSheet,
    sim::{
        Agent, GameOver, Score,
        agents::{Fallen, Player},
        game::EndReason,
        navigation::Brains,
    },
};

/// It is long enough to see how the game ended.
const RESULT_DELAY: Duration = Duration::from_millis(700);
const MAX_RANKED: usize = 4;
const SECONDS_PER_STAR: f32 = 0.3;

pub fn plugin(app: &mut App) {
    let is_missing =
        in_state(Menu::Result).and_then(resource_exists::<GameOver>).and_then(not(any_with_component::<ResultPanel>));
    let systems = (open_result, spawn_result.run_if(is_missing)).run_if(in_state(Screen::Game));
    app.add_systems(Update, (systems.in_set(FrameSet::Move), light_stars.in_set(FrameSet::Draw)));
}

/// It opens once for each end of a game. After that Esc hides it and shows it.
fn open_result(
    (current, over, since_end): (CurrentGame, Option<Res<GameOver>>, Res<TimeSinceEnd>),
    menu: Res<State<Menu>>,
    mut has_opened: Local<bool>,
    mut commands: Commands,
) {
    let has_result = over.is_some_and(|over| !current.awaits_more_treasure(&over));
    let is_due = has_result && since_end.0.is_some_and(|since| since > RESULT_DELAY);
    if is_due && !*has_opened && **menu == Menu::Closed {
        commands.trigger(OpenMenu(Menu::Result));
    }
    *has_opened = has_result && (*has_opened || **menu == Menu::Result);
}

#[derive(Component, Debug)]
struct ResultPanel;

/// On a star or a medal that was earned.
#[derive(Component, Debug)]
struct Earned {
    picture: usize,
    /// The seconds since it lit, which start below zero.
    age: f32,
}

#[derive(QueryData)]
struct Finisher {
    agent: &'static Agent,
    score: &'static Score,
    is_player: Has<Player>,
    is_fallen: Has<Fallen>,
}

fn spawn_result(
    mut commands: Commands,
    (choices, over, is_new_record, story): (GameChoices, Res<GameOver>, Res<IsNewRecord>, Res<Story>),
    (progress, preferences, brains): (Res<Progress>, Res<Preferences>, Res<Brains>),
    (agents, sheet): (Query<Finisher>, Res<ScoreSheet>),
    stage: Single<Entity, With<Stage>>,
) {
    let (current, game) = (&choices.current, &*choices.current.game);
    let mut ranked: Vec<_> = agents.iter().collect();
    ranked.sort_by_key(|it| (over.winner != Some(it.agent.seat), Reverse(it.score.0), it.agent.seat));
    let (is_solo, stars) = (current.players() == 1, over.stars(game));

    let is_all_goals = over.reason == EndReason::Arrived && game.config.goals().count() == ranked.len();
    let verdict = match ranked.first().filter(|_| over.winner.is_some()) {
        _ if is_all_goals => tr!("hud-all-arrived").into(),
        Some(winner) if winner.is_player && is_solo => tr!("hud-you-win").into(),
        Some(winner) => tr!("hud-wins", name = shorten(&game.config.shown_name(winner.agent.seat), 12)),
        None if is_solo && ranked.len() == 1 => tr!("hud-not-this-time").into(),
        None => tr!("hud-draw").into(),
    };
    let challenge = match choices.win_to_beat.as_ref().filter(|_| stars > 0) {
        Some(win) => compare_with_shared_win(game, win.0.ticks()),
        None if is_new_record.0 => format!("{} {}", tr!("hud-new-best"), next_challenge(current, &progress, stars)),
        None => next_challenge(current, &progress, stars),
    };

    let has_won = stars > 0 && is_solo;
    let mut buttons =
        if has_won { choices_after_win(current) } else { choices_after_loss(current, &preferences, &brains) };
    // Beside the upgrades, a new run would look like one of them, and one slip would end this run.
    let offers_upgrades = has_won && matches!(*current.mode, GameMode::Endless(_));
    let columns: fn(&Layout) -> usize = if offers_upgrades {
        |_| 1
    } else {
        buttons.extend(choices.restarts());
        |layout| if is_cramped(layout) { 2 } else { 1 }
    };
    let shape = MenuShape { columns, column_width: None };

    let times = game.level().settings.stars.filter(|_| has_won);
    let medal = times.filter(|times| times.medal.is_some()).map(|times| times.earns_medal(game.tick));
    let listed = ranked
        .iter()
        .enumerate()
        .filter(|(rank, finisher)| (*rank < MAX_RANKED && !is_all_goals) || finisher.is_player);
    let earnings = |finisher: &FinisherItem| match game.config.dungeon() {
        Some(_) => sheet.sources(finisher.agent.seat, finisher.score.0).describe(),
        None => haul(game, &story, finisher.agent.seat),
    };
    let rows: Vec<_> =
        listed.map(|(_, it)| ranking_row(it, game.config.shown_name(it.agent.seat), earnings(it))).collect();
    let sentence = |words: String, size, role| {
        (
            Node { display: display_if(!words.is_empty()), ..default() },
            label(words, size, role),
            TextLayout::justify(Justify::Center),
        )
    };
    let top = children![
        heading(verdict, 36.0, Role::Accent),
        (Node { display: display_if(times.is_some()), ..row(6.0) }, awards(stars, medal))
    ];
    let contents = children![
        (centred(Node { flex_wrap: FlexWrap::Wrap, ..row(14.0) }), top),
        sentence(how_it_ended(current, &over, &story), 16.0, Role::Text),
        sentence(challenge, 16.0, Role::Accent),
        choices.menu_with_exits(buttons, shape),
        (column(4.0), Children::spawn(SpawnIter(rows.into_iter()))),
    ];

    let inside = (Node { margin: UiRect::vertical(Val::Auto), flex_shrink: 0.0, ..column(7.0) }, contents);
    let panel =
        (Node { overflow: Overflow::scroll_y(), flex_shrink: 0.0, ..column(0.0) }, Reflow::new(fit_panel), ScrollArea);
    commands.spawn((
        ResultPanel,
        DespawnOnExit(Menu::Result),
        ChildOf(*stage),
        panel,
        BoxColours(Role::Panel, Role::Edge),
        children![inside],
    ));
}

fn is_cramped(layout: &Layout) -> bool {
    layout.is_short() || layout.is_upright()
}

fn fit_panel(layout: &Layout, node: &mut Node) {
    let is_under = layout.is_upright();
    node.width = if is_under { Val::Auto } else { px((layout.size.x * 0.6).min(380.0)) };
    node.max_height = if is_under { percent(62) } else { Val::Auto };
    node.border = if is_under { UiRect::top(px(2)) } else { UiRect::left(px(2)) };
    node.padding = UiRect::axes(px(if layout.is_compact() { 8 } else { 18 }), px(6));
}

/// What the player most likely wants next comes first.
fn choices_after_win(current: &CurrentGame) -> Vec<MenuChoice> {
    match *current.mode {
        GameMode::Endless(run) => {
            let take =
                |upgrade| OnPress::new(move |commands| commands.trigger(OpenGame::endless(run.next_round(upgrade))));
            run.offers()
                .into_iter()
                .map(|upgrade| MenuChoice::new(upgrade, "", take(upgrade)).with_note(upgrade.note()))
                .collect()
        }
        GameMode::TestPlay => vec![MenuChoice::new(tr!("hud-keep-win"), "", KeepWin)],
        GameMode::Level if current.is_last_of_campaign() => {
            vec![MenuChoice::new(tr!("hud-see-ending"), "Enter", ShowEnding)]
        }
        GameMode::Level if current.next_in_pack().is_some() => {
            vec![MenuChoice::new(tr!("hud-next-level"), "Enter", NextLevel)]
        }
        GameMode::Level | GameMode::Daily(_) => Vec::new(),
    }
}

fn choices_after_loss(current: &CurrentGame, preferences: &Preferences, brains: &Brains) -> Vec<MenuChoice> {
    let undo = MenuChoice::new(tr!("hud-undo"), &key_name(preferences.key(0, PlayerControl::Undo)), Undo);
    let choices =
        [(current.can_undo(), undo), (has_hints(current, brains), MenuChoice::new(tr!("hud-hint"), "H", AskForHint))];
    choices.into_iter().filter(|(is_offered, _)| *is_offered).map(|(_, choice)| choice).collect()
}

fn ranking_row(finisher: &FinisherItem, name: String, haul: String) -> impl Bundle + use<> {
    let role = if finisher.is_player { Role::Accent } else { Role::Text };
    let portrait = icon(sprite::portrait(finisher.agent.look, finisher.is_fallen), 32.0);
    let haul = (Node { display: display_if(!haul.is_empty()), ..default() }, label(haul, 13.0, Role::Faint));
    let words = (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) },
        children![one_line(shorten(&name, 18), 16.0, role), haul],
    );
    (row(10.0), children![portrait, words, heading(finisher.score.0.to_string(), 24.0, role)])
}

/// Three stars, and the medal if the level has one. Those that were earned light up one after the other.
fn awards(stars: u8, medal: Option<bool>) -> impl Bundle {
    let all = (1..=3)
        .map(move |number| (sprite::STAR, number <= stars))
        .chain(medal.map(|is_earned| (sprite::MEDAL, is_earned)));
    Children::spawn(SpawnWith(move |parent: &mut ChildSpawner| {
        for (place, (picture, is_earned)) in (1u8..).zip(all) {
            let mut award = parent.spawn((icon(picture + 1, 48.0), Reflow::new(shrink_if_cramped)));
            if is_earned {
                award.insert(Earned { picture, age: -SECONDS_PER_STAR * f32::from(place) });
            }
        }
    }))
}

fn shrink_if_cramped(layout: &Layout, node: &mut Node) {
    node.width = px(if is_cramped(layout) { 32 } else { 48 });
    node.height = node.width;
}

fn light_stars(
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut stars: Query<(&mut Earned, &mut ImageNode, &mut UiTransform)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (mut star, mut image, mut transform) in stars.iter_mut().filter(|(star, ..)| star.age < 1.0) {
        awake.keep();
        let was_dark = star.age < 0.0;
        star.age += time.delta_secs();
        if was_dark && star.age >= 0.0 {
            image.texture_atlas = Some(atlas(star.picture));
            commands.trigger(PlaySound::Star);
        }
        if star.age >= 0.0 && !preferences.reduced_motion {
            transform.scale = Vec2::splat(1.7 - 0.7 * EaseFunction::BackOut.sample_clamped(star.age * 4.0));
        }
    }
}
