//! Help with a puzzle: whether it can still be won, how, and where it was lost.

use std::sync::Arc;

use super::{
    Lookahead,
    job::pause,
    solver::{Answer, Question, Solution, scaled_budget, solve},
    tips::{Deed, Tip},
};
use crate::{
    level::moves::Move,
    sim::{ScriptedPlayer, game::GameConfig},
};

/// The states for the present position, and for each earlier one that is tried.
const BUDGET: u64 = 20_000;
const BUDGET_FOR_EARLIER: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The win begins with the moves that were made. The tips are for a level that has no hints of its own.
    Winnable { win: Solution, tips: [Tip; 2] },
    /// No win was found, and if it is proven there is none.
    Lost { is_proven: bool, last_chance: Option<LastChance> },
}

/// The latest position from which a win is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastChance {
    pub moves_to_undo: usize,
    pub win: Solution,
}

/// `known_wins` are from earlier advice. Keeping to one of them needs no search, and never sends the player in circles.
pub(crate) async fn advise(
    mut game: Lookahead,
    config: Arc<GameConfig>,
    made: Vec<Move>,
    mut known_wins: Vec<Solution>,
) -> Advice {
    known_wins.extend(game.recorded_win(&config).await);
    let moves_in_common = |win: &Solution| win.moves.iter().zip(&made).take_while(|(a, b)| a == b).count();
    let closest = known_wins.into_iter().max_by_key(|win| (moves_in_common(win), std::cmp::Reverse(win.ticks)));
    let closest = closest.map(|win| (moves_in_common(&win), win));

    let answer = match &closest {
        Some((common, win)) if *common == made.len() => Answer { win: Some(win.clone()), is_proven: false, states: 0 },
        _ => any_win_after(&mut game, &config, &made, BUDGET).await,
    };
    match answer.win {
        Some(win) => Advice::Winnable { tips: tips(&mut game, &config, &win, made.len()).await, win },
        None => Advice::Lost {
            is_proven: answer.is_proven,
            last_chance: last_chance(&mut game, &config, &made, closest).await,
        },
    }
}

async fn any_win_after(game: &mut Lookahead, config: &Arc<GameConfig>, opening: &[Move], usual_budget: u64) -> Answer {
    let question = Question::new(config, scaled_budget(usual_budget, config));
    solve(game, Question { opening: opening.to_vec(), takes_any_win: true, ..question }).await
}

/// A binary search, since every position before one that can be won can be won too.
async fn last_chance(
    game: &mut Lookahead,
    config: &Arc<GameConfig>,
    made: &[Move],
    mut latest: Option<(usize, Solution)>,
) -> Option<LastChance> {
    let (mut first_untried, mut first_lost) = (latest.as_ref().map_or(0, |(kept, _)| kept + 1), made.len());
    while first_untried < first_lost {
        let middle = first_untried.midpoint(first_lost);
        match any_win_after(game, config, &made[..middle], BUDGET_FOR_EARLIER).await.win {
            Some(win) => (first_untried, latest) = (middle + 1, Some((middle, win))),
            None => first_lost = middle,
        }
    }
    latest.map(|(kept, win)| LastChance { moves_to_undo: made.len() - kept, win })
}

/// A nudge and an idea, about what a win does after its first `made` moves.
async fn tips(game: &mut Lookahead, config: &Arc<GameConfig>, win: &Solution, made: usize) -> [Tip; 2] {
    let count = |is_counted: fn(&Move) -> bool| win.moves.iter().skip(made).filter(|next| is_counted(next)).count();
    let nudge = Tip::Nudge {
        turn: win.ticks,
        walls: count(|next| matches!(next, Move::Wall(_))),
        bombs: count(|next| *next == Move::Bomb),
        waits: count(|next| *next == Move::Wait),
    };

    game.start(config);
    let (mut player, mut deeds) = (ScriptedPlayer::new(win.moves.iter().copied().collect()), Vec::new());
    while deeds.len() < 3 && player.play_tick(&mut game.world) {
        let events = game.take_events();
        if player.made.len() > made {
            let all = events.into_iter().filter_map(|event| Deed::of(event, game.game().tick));
            deeds.extend(all.filter(|(seat, _)| config.seats[*seat as usize].is_player()).map(|(_, deed)| deed));
        }
        pause().await;
    }
    [nudge, Tip::Idea(deeds)]
}
