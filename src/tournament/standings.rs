//! The tables made from a tournament's records, as text, JSON and CSV.

use std::{fmt::Write, io};

use serde::Serialize;

use super::{Plan, Record, rating::Ratings};

#[derive(Clone, Debug, Default, Serialize)]
struct Standing {
    name: String,
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    errors: u64,
    timeouts: u64,
    self_kills: u64,
    mean_score: f64,
    rating: f64,
    /// The ends of its 95% confidence interval.
    rating_low: f64,
    rating_high: f64,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Duel {
    wins: u64,
    draws: u64,
    losses: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Standings {
    /// Best first.
    standings: Vec<Standing>,
    /// Each row's results against each column, in the order of the standings.
    head_to_head: Vec<Vec<Duel>>,
    top_two_differ: bool,
    verdict: String,
    games_played: u64,
    games_planned: u64,
    seed: u64,
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

impl Standings {
    pub fn new<'a>(plan: &Plan, records: impl Iterator<Item = &'a Record>) -> Self {
        let count = plan.names.len();
        let mut rows: Vec<_> =
            plan.names.iter().map(|name| Standing { name: name.clone(), ..Standing::default() }).collect();
        let (mut duels, mut games_played) = (vec![vec![Duel::default(); count]; count], 0);
        for record in records {
            let bots = plan.pairing(record.game).bots;
            games_played += 1;
            for seat in [0, 1] {
                let (row, duel) = (&mut rows[bots[seat]], &mut duels[bots[seat]][bots[1 - seat]]);
                let tallies = match record.winner {
                    None => [&mut row.draws, &mut duel.draws],
                    Some(winner) if winner == seat => [&mut row.wins, &mut duel.wins],
                    Some(_) => [&mut row.losses, &mut duel.losses],
                };
                tallies.into_iter().chain([&mut row.games]).for_each(|tally| *tally += 1);
                row.errors += u64::from(record.errors[seat]);
                row.timeouts += u64::from(record.timeouts[seat]);
                row.self_kills += u64::from(record.self_kills[seat]);
                row.mean_score += f64::from(record.scores[seat]);
            }
        }
        let points: Vec<_> = duels
            .iter()
            .map(|row| row.iter().map(|duel| duel.wins as f64 + duel.draws as f64 / 2.0).collect())
            .collect();
        let ratings = Ratings::fit(&points);
        for (bot, row) in rows.iter_mut().enumerate() {
            let (rating, margin) = ratings.of(bot);
            [row.rating, row.rating_low, row.rating_high, row.mean_score] =
                [rating, rating - margin, rating + margin, row.mean_score / row.games.max(1) as f64].map(tenths);
        }
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by(|&a, &b| rows[b].rating.total_cmp(&rows[a].rating));
        let ((gap, margin), first, second) =
            (ratings.gap(order[0], order[1]), &rows[order[0]].name, &rows[order[1]].name);
        let verdict = match gap > margin {
            true => format!("{first} is stronger than {second}, by {gap:.0} ± {margin:.0} points at 95% confidence."),
            false => format!(
                "These games do not tell {first} and {second} apart: the gap is {:.0} ± {margin:.0} points.",
                gap.abs()
            ),
        };
        Self {
            standings: order.iter().map(|&bot| rows[bot].clone()).collect(),
            head_to_head: order.iter().map(|&a| order.iter().map(|&b| duels[a][b]).collect()).collect(),
            top_two_differ: gap > margin,
            verdict,
            games_played,
            games_planned: plan.len(),
            seed: plan.seed,
        }
    }

    pub fn text(&self) -> String {
        let width = self.standings.iter().map(|row| row.name.chars().count()).max().unwrap_or(0).max(4);
        let mut text = format!(
            "    {:width$}   Rating (95%)   Games    Wins   Draws  Losses  Errors  Timeouts  Mean score\n",
            "Bot"
        );
        for (place, row) in (1..).zip(&self.standings) {
            let Standing {
                name, games, wins, draws, losses, errors, timeouts, mean_score, rating, rating_high, ..
            } = row;
            let margin = rating_high - rating;
            let _ = writeln!(
                text,
                "{place:>2}  {name:width$}  {rating:>6.0} ± {margin:<4.0}{games:>8}{wins:>8}{draws:>8}{losses:>8}{errors:>8}{timeouts:>10}{mean_score:>12.1}"
            );
        }
        let cell = |duel: &Duel| format!("{}-{}-{}", duel.wins, duel.draws, duel.losses);
        let column = self.head_to_head.iter().flatten().map(|duel| cell(duel).len()).max().unwrap_or(0) + 2;
        let _ = write!(text, "\nWins-draws-losses of each row against each place\n    {:width$}", "");
        (1..=self.standings.len()).for_each(|place| text.push_str(&format!("{place:>column$}")));
        for (own, (row, duels)) in self.standings.iter().zip(&self.head_to_head).enumerate() {
            let _ = write!(text, "\n{:>2}  {:width$}", own + 1, row.name);
            for (other, duel) in duels.iter().enumerate() {
                let _ = write!(text, "{:>column$}", if own == other { "·".into() } else { cell(duel) });
            }
        }
        format!(
            "{text}\n\n{}\n{} of {} games played. Seed {}.",
            self.verdict, self.games_played, self.games_planned, self.seed
        )
    }

    pub fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        for row in &self.standings {
            // A spreadsheet would run a name that starts like a formula.
            let guard = if row.name.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
            writer.serialize(Standing { name: format!("{guard}{}", row.name), ..row.clone() })?;
        }
        writer.flush()
    }
}
