//! The tables made from a tournament's records, as text, JSON and CSV.

use std::{fmt::Write, io};

use serde::Serialize;

use super::{
    GameResult, Plan,
    rating::{RatingEstimate, Ratings},
};
use crate::user_text::{csv_field, one_line};

#[derive(Clone, Debug, Default, Serialize)]
struct BotStanding {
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

/// One bot's results against one other.
#[derive(Clone, Copy, Debug, Default, Serialize)]
struct HeadToHead {
    wins: u64,
    draws: u64,
    losses: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Standings {
    /// Best first.
    standings: Vec<BotStanding>,
    /// Each row's results against each column, in the order of the standings.
    head_to_head: Vec<Vec<HeadToHead>>,
    top_two_differ: bool,
    verdict: String,
    games_played: u64,
    games_planned: u64,
    seed: u64,
}

impl BotStanding {
    /// Counts one game that the bot played in `seat`, here and in its results against that opponent.
    fn add_game(&mut self, record: &GameResult, seat: usize, against_opponent: &mut HeadToHead) {
        self.games += 1;
        match record.winner {
            None => {
                self.draws += 1;
                against_opponent.draws += 1;
            }
            Some(winner) if winner == seat => {
                self.wins += 1;
                against_opponent.wins += 1;
            }
            Some(_) => {
                self.losses += 1;
                against_opponent.losses += 1;
            }
        }

        self.errors += u64::from(record.errors[seat]);
        self.timeouts += u64::from(record.timeouts[seat]);
        self.self_kills += u64::from(record.self_kills[seat]);
        // This is a total until `finish` divides it.
        self.mean_score += f64::from(record.scores[seat]);
    }

    fn finish(&mut self, rating: RatingEstimate) {
        self.rating = round_to_tenths(rating.value);
        self.rating_low = round_to_tenths(rating.value - rating.margin);
        self.rating_high = round_to_tenths(rating.value + rating.margin);
        self.mean_score = round_to_tenths(self.mean_score / self.games.max(1) as f64);
    }
}

impl HeadToHead {
    fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    fn text(&self) -> String {
        format!("{}-{}-{}", self.wins, self.draws, self.losses)
    }
}

fn round_to_tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

impl Standings {
    pub fn new<'a>(plan: &Plan, records: impl Iterator<Item = &'a GameResult>) -> Self {
        let count = plan.names.len();
        let mut rows: Vec<BotStanding> =
            plan.names.iter().map(|name| BotStanding { name: name.clone(), ..BotStanding::default() }).collect();
        let mut results = vec![vec![HeadToHead::default(); count]; count];
        let mut games_played = 0;
        for record in records {
            let bots = plan.pairing(record.game).bots;
            games_played += 1;
            for seat in [0, 1] {
                let bot = bots[seat];
                let opponent = bots[1 - seat];
                rows[bot].add_game(record, seat, &mut results[bot][opponent]);
            }
        }

        let points: Vec<Vec<f64>> = results.iter().map(|row| row.iter().map(HeadToHead::points).collect()).collect();
        let ratings = Ratings::fit(&points);
        for (bot, row) in rows.iter_mut().enumerate() {
            row.finish(ratings.of(bot));
        }

        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by(|&a, &b| rows[b].rating.total_cmp(&rows[a].rating));

        let [first, second] = [0, 1].map(|place| one_line(&rows[order[place]].name));
        let RatingEstimate { value: gap, margin } = ratings.gap(order[0], order[1]);
        let top_two_differ = gap > margin;
        let verdict = if top_two_differ {
            format!("{first} is stronger than {second}, by {gap:.0} ± {margin:.0} points at 95% confidence.")
        } else {
            let gap = gap.abs();
            format!("These games do not tell {first} and {second} apart: the gap is {gap:.0} ± {margin:.0} points.")
        };

        Self {
            standings: order.iter().map(|&bot| rows[bot].clone()).collect(),
            head_to_head: order.iter().map(|&a| order.iter().map(|&b| results[a][b]).collect()).collect(),
            top_two_differ,
            verdict,
            games_played,
            games_planned: plan.len(),
            seed: plan.seed,
        }
    }

    pub fn text(&self) -> String {
        let name_width = self.standings.iter().map(|row| row.name.chars().count()).max().unwrap_or(0).max(4);
        let ratings = self.ratings_table(name_width);
        let head_to_head = self.head_to_head_table(name_width);
        let Self { verdict, games_played, games_planned, seed, .. } = self;
        format!("{ratings}\n{head_to_head}\n\n{verdict}\n{games_played} of {games_planned} games played. Seed {seed}.")
    }

    fn ratings_table(&self, name_width: usize) -> String {
        let mut text = format!(
            "    {:name_width$}   Rating (95%)   Games    Wins   Draws  Losses  Errors  Timeouts  Mean score\n",
            "Bot"
        );
        for (place, row) in (1..).zip(&self.standings) {
            let BotStanding { name, games, wins, draws, losses, errors, timeouts, mean_score, rating, .. } = row;
            let margin = row.rating_high - row.rating;
            let name = one_line(name);
            let _ = write!(text, "{place:>2}  {name:name_width$}  {rating:>6.0} ± {margin:<4.0}");
            let _ =
                writeln!(text, "{games:>8}{wins:>8}{draws:>8}{losses:>8}{errors:>8}{timeouts:>10}{mean_score:>12.1}");
        }
        text
    }

    fn head_to_head_table(&self, name_width: usize) -> String {
        let widest_cell = self.head_to_head.iter().flatten().map(|result| result.text().len()).max().unwrap_or(0);
        let column_width = widest_cell + 2;

        let mut text = format!("Wins-draws-losses of each row against each place\n    {:name_width$}", "");
        for place in 1..=self.standings.len() {
            let _ = write!(text, "{place:>column_width$}");
        }
        for (bot, (row, results)) in self.standings.iter().zip(&self.head_to_head).enumerate() {
            let _ = write!(text, "\n{:>2}  {:name_width$}", bot + 1, one_line(&row.name));
            for (opponent, result) in results.iter().enumerate() {
                let cell = if bot == opponent { "·".to_owned() } else { result.text() };
                let _ = write!(text, "{cell:>column_width$}");
            }
        }
        text
    }

    pub fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        for row in &self.standings {
            writer.serialize(BotStanding { name: csv_field(&row.name), ..row.clone() })?;
        }
        writer.flush()
    }
}
