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
        ui::text::{capitalise, describe_ticks, shorten},
    },
    level::words::treasure_name,
    sim::{Game, GameOver, game::EndReason},
};

/// A line names this many of an agent's treasures.
const MAX_NAMED: usize = 2;

fn name(current: &CurrentGame, seat: u32) -> String {
    let is_only_player = current.players() == 1 && current.game.is_player(seat);
    if is_only_player { "you".into() } else { shorten(&current.game.config.seats[seat as usize].name, 16) }
}

fn moment(game: &Game, tick: u32) -> String {
    let level = game.level();
    if level.settings.turn_based { format!("on turn {tick}") } else { format!("at {}", describe_ticks(level, tick)) }
}

fn thing(game: &Game, pickup: &Pickup) -> String {
    shorten(&treasure_name(game.level(), pickup.at, pickup.value), 20)
}

pub fn how_it_ended(current: &CurrentGame, over: &GameOver, story: &Story) -> String {
    let (game, now) = (&*current.game, moment(&current.game, current.game.tick));
    let goal = game.level().settings.goal.score.unwrap_or(0);
    let mut last_pickups = story.pickups.iter().filter(|pickup| pickup.tick == game.tick);
    let sentence = match (over.reason, over.winner, story.last_hit) {
        (EndReason::Score, Some(seat), _) => match last_pickups.find(|pickup| pickup.seat == seat) {
            Some(last) => {
                format!("{} took the {} {now}, and reached the goal of {goal}.", name(current, seat), thing(game, last))
            }
            None => format!("{} reached {goal} {now}.", name(current, seat)),
        },
        (EndReason::Score, None, _) => format!("the leaders reached {goal} together {now}."),
        (EndReason::NoTreasure, ..) => match last_pickups.next_back() {
            Some(last) => {
                format!("{} took the last treasure {now}, so the most points wins.", name(current, last.seat))
            }
            None => "no treasure is left, so the most points wins.".into(),
        },
        (EndReason::Time, ..) => format!("time ran out {now}."),
        (EndReason::Knockout, _, Some((hurt, by))) if hurt != by => {
            format!("{} knocked out {} {now}.", name(current, by), name(current, hurt))
        }
        (EndReason::Knockout, _, Some((hurt, _))) => {
            let whose = if name(current, hurt) == "you" { "your" } else { "their" };
            format!("{} fell to {whose} own bomb {now}.", name(current, hurt))
        }
        (EndReason::Knockout, _, None) => format!("the fight ended {now}."),
    };
    capitalise(&sentence)
}

/// An agent's richest treasures, each with when it was taken.
pub fn haul(game: &Game, story: &Story, seat: u32) -> String {
    let mut own: Vec<_> = story.pickups.iter().filter(|pickup| pickup.seat == seat).collect();
    let others = own.len().saturating_sub(MAX_NAMED);
    own.sort_by_key(|pickup| Reverse((pickup.value, pickup.tick)));
    own.truncate(MAX_NAMED);
    own.sort_by_key(|pickup| pickup.tick);

    let named = own.into_iter().map(|pickup| format!("{} {}", thing(game, pickup), moment(game, pickup.tick)));
    named.chain((others > 0).then(|| format!("{others} more"))).collect::<Vec<_>>().join(", ")
}

pub fn compare_with_shared_win(game: &Game, shared_ticks: u32) -> String {
    let shared = describe_ticks(game.level(), shared_ticks);
    match game.tick.cmp(&shared_ticks) {
        Ordering::Less => format!("You beat the shared win, which took {shared}!"),
        Ordering::Equal => "You are exactly as quick as the shared win.".into(),
        Ordering::Greater => format!("The shared win took {shared}."),
    }
}

/// A reason for another go.
pub fn next_challenge(current: &CurrentGame, progress: &Progress, stars: u8) -> String {
    let (level, ticks) = (current.game.level(), current.game.tick);
    let medal = level.settings.stars.and_then(|times| times.medal);
    let best = current.progress_id().and_then(|id| progress.best.get(&id).copied());
    match (*current.mode, stars, level.settings.stars, medal) {
        (GameMode::Endless(run), 0, ..) => {
            format!("The run ends in round {}. Rounds won at your best: {}.", run.round, progress.endless)
        }
        (GameMode::Endless(run), ..) => format!("Choose an upgrade for round {}.", run.round + 1),
        (_, 0, ..) => String::new(),
        (GameMode::Daily(date), _, _, Some(par)) => {
            let streak = progress.daily_streak(date);
            format!("Par is {par}. Your streak is {streak} day{}.", if streak == 1 { "" } else { "s" })
        }
        (_, 1, Some(times), _) => format!("Win within {} for two stars.", describe_ticks(level, times.two)),
        (_, 2, Some(times), _) => format!("Win within {} for three stars.", describe_ticks(level, times.three)),
        (.., Some(medal)) => match ticks.cmp(&medal) {
            Ordering::Greater => format!("Win within {} for the medal.", describe_ticks(level, medal)),
            Ordering::Equal => "A medal: that is as quick as the solver.".into(),
            Ordering::Less => "A medal, and you beat the solver!".into(),
        },
        _ => match best {
            Some(best) if best.ticks < ticks => format!("Your best is {}.", describe_ticks(level, best.ticks)),
            Some(_) if current.next_in_pack().is_none() => "That was the last level. Well played.".into(),
            _ => String::new(),
        },
    }
}
