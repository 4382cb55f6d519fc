//! What the solver can tell a level's author. `check` and the editor both show it.

use std::sync::Arc;

use super::{
    Lookahead,
    solver::{Aid, Answer, Question, scaled_budget, solve},
};
use crate::{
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
    /// What the level offers that a win can do without, in words.
    pub unneeded: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    /// It is `None` for a fact that need not be a fault.
    pub severity: Option<Severity>,
    pub message: String,
    pub help: &'static str,
}

pub(crate) async fn review(game: &mut Lookahead, config: &Arc<GameConfig>, usual_budget: u64) -> Review {
    let (level, budget) = (&config.level, scaled_budget(usual_budget, config));
    let known_win = game.recorded_win(config).await;
    let answer = solve(game, Question { known_win, ..Question::new(config, budget) }).await;

    let walls =
        level.settings.walls.map(|walls| (Aid::Walls, if walls.count == 1 { "the wall" } else { "a wall" }.into()));
    let fixtures = level.fixtures();
    let keys = fixtures.iter().filter(|(_, fixture)| fixture.is_picked_up());
    let keys = keys.map(|(at, key)| (Aid::Key(at), format!("the {} at {at}", key.name)));
    let aids: Vec<(Aid, String)> = walls.into_iter().chain(keys).take(MAX_AIDS).collect();

    let mut unneeded = Vec::new();
    for (aid, name) in aids.into_iter().filter(|_| answer.win.is_some()) {
        let question = Question::new(config, budget / BUDGET_DIVISOR_PER_AID);
        if solve(game, Question { without: Some(aid), takes_any_win: true, ..question }).await.win.is_some() {
            unneeded.push(name);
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
                true => Finding { severity: Some(Severity::Flaw), message: "the level cannot be won".into(), help },
                false => {
                    fact(format!("it is not known within the budget of {states} states whether the level can be won"))
                }
            }];
        };

        let turns = format!("{} turn{}", win.ticks, if win.ticks == 1 { "" } else { "s" });
        let mut findings =
            vec![fact(format!("can be won in {turns}{}", if *is_proven { ", and no fewer" } else { "" }))];
        let awards = self
            .stars
            .into_iter()
            .flat_map(|stars| [("three stars are", Some(stars.three)), ("the medal is", stars.medal)]);
        for (award, ticks) in
            awards.filter_map(|(award, ticks)| Some((award, ticks.filter(|&ticks| ticks < win.ticks)?)))
        {
            let (reach, quickest) = if *is_proven {
                ("out of reach", "the quickest win")
            } else {
                ("perhaps out of reach", "the quickest win found")
            };
            let message =
                format!("{award} {reach}: [stars] asks for {ticks} turns, and {quickest} takes {}", win.ticks);
            findings.push(Finding { severity: Some(Severity::Warning), message, help: "raise the number" });
        }
        findings.extend(self.unneeded.iter().map(|aid| fact(format!("can be won without {aid}"))));
        findings
    }
}
