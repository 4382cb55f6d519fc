//! The result screen: who won, the stars earned, and what there is still to play for.

use bevy::prelude::*;

use super::{
    Cue, Occasion, Session, duration,
    menus::{choices, restarts},
};
use crate::{
    app::{
        Frame, Menu, Screen,
        art::{atlas, sprite},
        idle::Awake,
        saves::{Control, Preferences, Progress, key_name},
        theme::Role,
        ui::{
            Command,
            menu::dialog,
            widgets::{column, heading, icon, label, one_line, row, shorten},
        },
    },
    sim::{Agent, Game, GameOver, Score, dungeon::Fallen, person::Person},
};

const MOST_RANKED: usize = 6;
/// The seconds from one star to the next.
const STAR_BEAT: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result.run_if(resource_exists::<GameOver>));
    app.add_systems(Update, light_stars.in_set(Frame::Draw));
}

/// On a star that was earned: the seconds since it lit, which start below zero.
#[derive(Component, Debug)]
struct Earned(f32);

type Finisher<'a> = (&'a Agent, &'a Score, Has<Person>, Has<Fallen>);

/// A reason for another go.
fn challenge(game: &Game, session: &Session, progress: &Progress, stars: u8, shortfall: u32) -> String {
    let (level, record) = (game.level(), if session.is_record { "A new best! " } else { "" });
    let best = session.id().and_then(|id| progress.best.get(&id).copied());
    let next = match (session.occasion, level.settings.stars, stars, best) {
        (Occasion::Endless(round), _, 0, _) => {
            format!("The run ends in round {round}. Rounds won at your best: {}.", progress.endless)
        }
        (Occasion::Endless(_), ..) => "The next round is harder.".into(),
        (_, _, 0, _) if session.people() == 1 && shortfall > 0 => format!("You were {shortfall} behind."),
        (_, Some(times), 1, _) => format!("Win within {} for two stars.", duration(level, times.two)),
        (_, Some(times), 2, _) => format!("Win within {} for three stars.", duration(level, times.three)),
        (_, _, 1.., Some(best)) if best.ticks < game.tick => format!("Your best is {}.", duration(level, best.ticks)),
        (Occasion::Daily(_), _, 1.., _) => "There is a new maze tomorrow.".into(),
        (_, _, 1.., Some(_)) if session.next_in_pack().is_none() => "That was the last level. Well played.".into(),
        _ => String::new(),
    };
    format!("{record}{next}")
}

fn spawn_result(
    mut commands: Commands,
    (game, session, over): (Res<Game>, Res<Session>, Res<GameOver>),
    (progress, preferences): (Res<Progress>, Res<Preferences>),
    agents: Query<Finisher>,
) {
    let mut ranked: Vec<_> = agents.iter().collect();
    ranked.sort_by_key(|(agent, score, ..)| (over.winner != Some(agent.seat), std::cmp::Reverse(score.0), agent.seat));
    let (is_solo, stars) = (session.people() == 1, over.stars(&game));
    let verdict = match ranked.first().filter(|_| over.winner.is_some()) {
        Some((.., true, _)) if is_solo => "You win!".into(),
        Some((agent, ..)) => format!("{} wins", shorten(&agent.name, 16)),
        None if is_solo && ranked.len() == 1 => "Not this time".into(),
        None => "A draw".into(),
    };
    let own = ranked.iter().find(|finisher| finisher.2).zip(ranked.first());
    let shortfall = own.map_or(0, |(own, first)| first.1.0.saturating_sub(own.1.0));
    let listed = ranked.iter().enumerate().filter(|(rank, (.., is_person, _))| *rank < MOST_RANKED || *is_person);
    let rows = listed.map(|(_, &(agent, score, is_person, is_fallen))| {
        let role = if is_person { Role::Accent } else { Role::Text };
        let name = (one_line(shorten(&agent.name, 18), 18.0, role), Node { flex_grow: 1.0, ..default() });
        let portrait = icon(sprite::character(agent.look, if is_fallen { sprite::FALLEN } else { sprite::IDLE }), 32.0);
        (Node { width: px(250), ..row(10.0) }, children![portrait, name, heading(score.0.to_string(), 24.0, role)])
    });
    let table = (column(4.0), Children::spawn(SpawnIter(rows.collect::<Vec<_>>().into_iter())));

    let undo_key = key_name(preferences.key(0, Control::Undo));
    let first = match session.occasion {
        _ if stars == 0 || !is_solo => session.can_undo().then_some(("Undo", &*undo_key, Command::Undo)),
        Occasion::Endless(_) => Some(("Next round", "Enter", Command::Next)),
        _ if session.origin == Screen::Editor => Some(("Keep as the level's win", "", Command::KeepWin)),
        _ => session.next_in_pack().map(|_| ("Next level", "Enter", Command::Next)),
    };
    let choices = choices(first.into_iter().chain(restarts(&game, &session)).collect(), "Esc", &session);

    let has_stars = is_solo && game.level().settings.stars.is_some();
    let sky = SpawnWith(move |sky: &mut ChildSpawner| {
        for index in 0..3 {
            let mut star = sky.spawn(icon(sprite::STAR + 1, 64.0));
            if index < stars {
                star.insert(Earned(-STAR_BEAT * f32::from(index + 1)));
            }
        }
    });
    let challenge = challenge(&game, &session, &progress, stars, shortfall);
    let shown = |is_shown| if is_shown { Display::Flex } else { Display::None };
    commands.spawn(dialog(
        Menu::Result,
        children![
            heading(verdict, 48.0, Role::Accent),
            (Node { display: shown(has_stars), ..row(12.0) }, Children::spawn(sky)),
            label(format!("After {}, {}.", duration(game.level(), game.tick), over.reason), 16.0, Role::Faint),
            (Node { display: shown(!challenge.is_empty()), ..default() }, label(challenge, 19.0, Role::Text)),
            (
                Node { margin: UiRect::top(px(8)), align_items: AlignItems::Start, ..row(30.0) },
                children![table, choices]
            ),
        ],
    ));
}

fn light_stars(
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut stars: Query<(&mut Earned, &mut ImageNode, &mut UiTransform)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (mut earned, mut image, mut transform) in stars.iter_mut().filter(|(earned, ..)| earned.0 < 1.0) {
        awake.keep();
        let was_dark = earned.0 < 0.0;
        earned.0 += time.delta_secs();
        if was_dark && earned.0 >= 0.0 {
            image.texture_atlas = Some(atlas(sprite::STAR));
            commands.trigger(Cue::Star);
        }
        if earned.0 >= 0.0 && !preferences.reduced_motion {
            transform.scale = Vec2::splat(1.7 - 0.7 * EaseFunction::BackOut.sample_clamped(earned.0 * 4.0));
        }
    }
}
