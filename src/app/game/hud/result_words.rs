//! What the result screen says: how the game ended, who took what, and what there is still to play for.

use std::cmp::{Ordering, Reverse};

use crate::{
    app::{
        game::flow::{
            current::CurrentGame,
            story::{Pickup, Story},
        },
        requests::GameMode,
        saves::progress::Progress,
        ui::text::{describe_ticks, shorten},
    },
    language::tr,
    level::words::treasure_name,
    sim::{Game, GameOver, game::EndReason},
};

/// A line names this many of an agent's treasures.
const MAX_NAMED: usize = 2;

/// When a tick was, for a message: the kind of clock, `turns` or `time`, and what it read.
fn moment(game: &Game, tick: u32) -> (&'static str, String) {
    let level = game.level();
    if level.settings.turn_based { ("turns", tick.to_string()) } else { ("time", describe_ticks(level, tick)) }
}

fn thing(game: &Game, pickup: &Pickup) -> String {
    shorten(&treasure_name(game.level(), pickup.at, pickup.value), 20)
}

pub fn how_it_ended(current: &CurrentGame, over: &GameOver, story: &Story) -> String {
    let game = &*current.game;
    let (clock, now) = moment(game, game.tick);
    let goal = game.level().settings.goal.score.unwrap_or(0);
    let is_you = |seat: u32| current.players() == 1 && game.is_player(seat);
    let name = |seat: u32| shorten(&game.config.shown_name(seat), 16);
    let mut last_pickups = story.pickups.iter().filter(|pickup| pickup.tick == game.tick);

    match (over.reason, over.winner, story.last_hit) {
        (EndReason::Score, Some(seat), _) => {
            let (name, last) = (name(seat), last_pickups.find(|pickup| pickup.seat == seat));
            match (is_you(seat), last.map(|last| thing(game, last))) {
                (true, Some(last)) => tr!("hud-end-you-took", treasure = last, goal = goal, clock = clock, now = now),
                (false, Some(last)) => {
                    tr!("hud-end-took", name = name, treasure = last, goal = goal, clock = clock, now = now)
                }
                (true, None) => tr!("hud-end-you-reached", goal = goal, clock = clock, now = now),
                (false, None) => tr!("hud-end-reached", name = name, goal = goal, clock = clock, now = now),
            }
        }
        (EndReason::Score, None, _) => tr!("hud-end-reached-together", goal = goal, clock = clock, now = now),
        (EndReason::NoTreasure, ..) => match last_pickups.next_back() {
            Some(last) if is_you(last.seat) => tr!("hud-end-you-took-last", clock = clock, now = now),
            Some(last) => tr!("hud-end-took-last", name = name(last.seat), clock = clock, now = now),
            None => tr!("hud-end-no-treasure").into(),
        },
        (EndReason::Arrived, ..) => tr!("hud-end-arrived", ticks = game.tick),
        (EndReason::Time, ..) => tr!("hud-end-time", clock = clock, now = now),
        (EndReason::Knockout, _, Some((hurt, by))) => match (is_you(hurt), is_you(by)) {
            (true, true) => tr!("hud-end-your-own-bomb", clock = clock, now = now),
            (true, false) => tr!("hud-end-knocked-you-out", name = name(by), clock = clock, now = now),
            (false, true) => tr!("hud-end-you-knocked-out", loser = name(hurt), clock = clock, now = now),
            _ if hurt == by => tr!("hud-end-own-bomb", name = name(hurt), clock = clock, now = now),
            _ => tr!("hud-end-knocked-out", name = name(by), loser = name(hurt), clock = clock, now = now),
        },
        (EndReason::Knockout, _, None) => tr!("hud-end-fight", clock = clock, now = now),
    }
}

/// An agent's richest treasures, each with when it was taken.
pub fn haul(game: &Game, story: &Story, seat: u32) -> String {
    let mut own: Vec<_> = story.pickups.iter().filter(|pickup| pickup.seat == seat).collect();
    let others = own.len().saturating_sub(MAX_NAMED);
    own.sort_by_key(|pickup| Reverse((pickup.value, pickup.tick)));
    own.truncate(MAX_NAMED);
    own.sort_by_key(|pickup| pickup.tick);

    let named = own.into_iter().map(|pickup| {
        let (clock, now) = moment(game, pickup.tick);
        tr!("hud-haul-treasure", treasure = thing(game, pickup), clock = clock, now = now)
    });
    named.chain((others > 0).then(|| tr!("hud-haul-more", count = others))).collect::<Vec<_>>().join(", ")
}

pub fn compare_with_shared_win(game: &Game, shared_ticks: u32) -> String {
    let shared = describe_ticks(game.level(), shared_ticks);
    match game.tick.cmp(&shared_ticks) {
        Ordering::Less => tr!("hud-shared-win-beaten", time = shared),
        Ordering::Equal => tr!("hud-shared-win-equalled").into(),
        Ordering::Greater => tr!("hud-shared-win-took", time = shared),
    }
}

/// A reason for another go.
pub fn next_challenge(current: &CurrentGame, progress: &Progress, stars: u8) -> String {
    let (level, ticks) = (current.game.level(), current.game.tick);
    let medal = level.settings.stars.and_then(|times| times.medal);
    let best = current.progress_id().and_then(|id| progress.best.get(&id).copied());
    match (*current.mode, stars, level.settings.stars, medal) {
        (GameMode::Endless(run), 0, ..) => {
            tr!("hud-run-ends", round = run.round, best = progress.endless)
        }
        (GameMode::Endless(run), ..) => tr!("hud-choose-upgrade", round = run.round + 1),
        (_, 0, ..) => String::new(),
        (GameMode::Daily(date), _, _, Some(par)) => {
            tr!("hud-par-and-streak", par = par, days = progress.daily_streak(date))
        }
        (_, 1, Some(times), _) => tr!("hud-for-two-stars", time = describe_ticks(level, times.two)),
        (_, 2, Some(times), _) => tr!("hud-for-three-stars", time = describe_ticks(level, times.three)),
        (.., Some(medal)) => match ticks.cmp(&medal) {
            Ordering::Greater => tr!("hud-for-the-medal", time = describe_ticks(level, medal)),
            Ordering::Equal => tr!("hud-medal-equalled").into(),
            Ordering::Less => tr!("hud-medal-beaten").into(),
        },
        _ => match best {
            Some(best) if best.ticks < ticks => tr!("hud-your-best", time = describe_ticks(level, best.ticks)),
            Some(_) if current.next_in_pack().is_none() => tr!("hud-last-level").into(),
            _ => String::new(),
        },
    }
}
