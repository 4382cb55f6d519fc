//! What the solver can tell a level's author. `check` and the editor both show it.

use std::sync::Arc;

use super::{
    Lookahead,
    solver::{Aid, Answer, Question, scaled_budget, solve},
};
use crate::{
    grid::{CellPos, Fixture},
    language::tr,
    level::{fault::Severity, settings::Stars},
    sim::game::GameConfig,
};

/// The states that a review spends on the quickest win, on a board of the campaign's size.
pub(crate) const REVIEW_BUDGET: u64 = 20_000;
/// Each aid takes a search of its own, with this part of the budget.
const BUDGET_DIVISOR_PER_AID: u64 = 4;
const MAX_AIDS: usize = 7;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub answer: Answer,
    pub seed: u64,
    stars: Option<Stars>,
    /// What the level offers that a win can do without.
    unneeded: Vec<Offer>,
}

/// Something that a level gives the player to win with.
#[derive(Clone, Copy, Debug)]
enum Offer {
    Walls { count: u32 },
    Key(CellPos, Fixture),
}

impl Offer {
    fn aid(self) -> Aid {
        match self {
            Self::Walls { .. } => Aid::Walls,
            Self::Key(at, _) => Aid::Key(at),
        }
    }

    fn describe_win_without(self) -> String {
        match self {
            Self::Walls { count } => tr!("findings-won-without-walls", count = count),
            Self::Key(at, key) => tr!("findings-won-without-key", key = key.shown_name(), at = at.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    /// It is `None` for a fact that need not be a fault.
    pub severity: Option<Severity>,
    pub message: String,
    /// Only `check` shows it, so it is always English.
    pub help: &'static str,
}

pub(crate) async fn review(game: &mut Lookahead, config: &Arc<GameConfig>, usual_budget: u64) -> Review {
    let (level, budget) = (&config.level, scaled_budget(usual_budget, config));
    let known_win = game.recorded_win(config).await;
    let answer = solve(game, Question { known_win, ..Question::new(config, budget) }).await;

    let walls = level.settings.walls.map(|walls| Offer::Walls { count: walls.count });
    let fixtures = level.fixtures();
    let keys = fixtures.iter().filter(|(_, fixture)| fixture.is_picked_up());
    let keys = keys.map(|(at, key)| Offer::Key(at, key));
    let offers: Vec<Offer> = walls.into_iter().chain(keys).take(MAX_AIDS).collect();

    let mut unneeded = Vec::new();
    for offer in offers.into_iter().filter(|_| answer.win.is_some()) {
        let question = Question::new(config, budget / BUDGET_DIVISOR_PER_AID);
        if solve(game, Question { without: Some(offer.aid()), takes_any_win: true, ..question }).await.win.is_some() {
            unneeded.push(offer);
        }
    }
    Review { answer, seed: config.seed, stars: level.settings.stars, unneeded }
}

impl Review {
    /// The verdict comes first.
    pub fn findings(&self) -> Vec<Finding> {
        let fact = |message| Finding { severity: None, message, help: "" };
        let Answer { win, is_proven, states } = &self.answer;
        let Some(win) = win else {
            let help = "give the player a shorter way or a wall, or slow the rivals";
            return vec![match is_proven {
                true => Finding { severity: Some(Severity::Flaw), message: tr!("findings-cannot-be-won").into(), help },
                false => fact(tr!("findings-win-unknown", states = *states)),
            }];
        };

        let turns = win.ticks;
        let mut findings = vec![fact(match is_proven {
            true => tr!("findings-won-in-fewest", turns = turns),
            false => tr!("findings-won-in", turns = turns),
        })];
        let warning = |message| Finding { severity: Some(Severity::Warning), message, help: "raise the number" };
        if let Some(asked) = self.stars.map(|stars| stars.three).filter(|&asked| asked < turns) {
            findings.push(warning(match is_proven {
                true => tr!("findings-stars-out-of-reach", asked = asked, turns = turns),
                false => tr!("findings-stars-in-doubt", asked = asked, turns = turns),
            }));
        }
        if let Some(asked) = self.stars.and_then(|stars| stars.medal).filter(|&asked| asked < turns) {
            findings.push(warning(match is_proven {
                true => tr!("findings-medal-out-of-reach", asked = asked, turns = turns),
                false => tr!("findings-medal-in-doubt", asked = asked, turns = turns),
            }));
        }
        findings.extend(self.unneeded.iter().map(|offer| fact(offer.describe_win_without())));
        findings
    }
}
