//! `starhoard best`: the quickest win on a level.

use std::path::PathBuf;

use serde_json::json;

use super::shared::{CommandOutput, CommandResult, LegendFlag, SeedFlag, Status, counted};
use crate::{
    host::{Mods, default_seed},
    level::ReadMode,
    puzzle::{
        Lookahead, job,
        solver::{Answer, FULL_BUDGET, Question, scaled_budget, solve},
    },
};

#[derive(clap::Args)]
#[command(after_help = "Exits with 1 if it finds no win.\nExample: starhoard best campaign/03-a-wall-in-time")]
pub struct Args {
    /// A level's file or name
    level: PathBuf,
    #[command(flatten)]
    legend: LegendFlag,
    /// Try at most N states [default: 150000, and fewer on a large board]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    budget: Option<u64>,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let level = self.legend.load(&self.level, ReadMode::Game)?;
        let seed = self.seed.given().unwrap_or_else(|| default_seed(&level));
        let mut game = Lookahead::new(mods.headless().resource());
        let config = game.solo_game(&level, seed).map_err(|error| error.to_string())?;
        let budget = self.budget.unwrap_or_else(|| scaled_budget(FULL_BUDGET, &config));
        let answer = job::finish(async {
            let known_win = game.recorded_win(&config).await;
            solve(&mut game, Question { known_win, ..Question::new(&config, budget) }).await
        });

        let text = if self.json {
            let result = json!({
                "winnable": answer.is_winnable(),
                "ticks": answer.win.as_ref().map(|win| win.ticks),
                "moves": answer.win.as_ref().map(|win| win.notation()),
                "proven": answer.is_proven,
                "states": answer.states,
                "seed": seed,
            });
            result.to_string()
        } else {
            let unit = if level.settings.turn_based { "turn" } else { "tick" };
            format!("{}\nTried {}, on seed {seed}.", verdict(&answer, unit), counted(answer.states as usize, "state"))
        };
        Ok(CommandOutput { text, status: if answer.win.is_some() { Status::Done } else { Status::No } })
    }
}

fn verdict(answer: &Answer, unit: &str) -> String {
    match (&answer.win, answer.is_proven) {
        (Some(win), is_proven) => {
            let proof = if is_proven { "Nothing is quicker" } else { "A quicker win is not ruled out" };
            format!("It can be won in {}: {}\n{proof}.", counted(win.ticks as usize, unit), win.notation())
        }
        (None, true) => "It cannot be won.".into(),
        (None, false) => "It is not known whether it can be won. A larger --budget may tell.".into(),
    }
}
