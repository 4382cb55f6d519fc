//! The tables made from a tournament's records, as text, JSON and CSV.

use std::{collections::BTreeMap, fmt::Write, io};

use serde::Serialize;

use super::{
    GameResult, Plan,
    pairs::{ALIKE_POINTS, Finding, PairCounts, rating_gap},
    rating::{RatingEstimate, Ratings, variance_of_points},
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

/// What ended a tournament, which decides the test that its verdict needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopping {
    AtPlannedGames,
    WhenSure,
}

/// Each bot's pairs of games against each other.
fn count_pairs(plan: &Plan, records: &BTreeMap<u64, GameResult>) -> Vec<Vec<PairCounts>> {
    let mut pairs = vec![vec![PairCounts::default(); plan.names.len()]; plan.names.len()];
    for (&game, record) in records {
        let round = game % u64::from(plan.games);
        let twin = records.get(&(game - round + (round ^ 1))).filter(|_| (round ^ 1) < plan.games.into());
        if round.is_multiple_of(2) || twin.is_none() {
            let bots = plan.pairing(game).bots;
            for seat in [0, 1] {
                pairs[bots[seat]][bots[1 - seat]]
                    .add(record.half_points(seat), twin.map(|it| it.half_points(1 - seat)));
            }
        }
    }
    pairs
}

/// Whether the first of two bots is the stronger by their games against each other, and the sentence that says so.
fn verdict([first, second]: [String; 2], pairs: PairCounts, stopping: Stopping) -> (bool, String) {
    let finding = if stopping == Stopping::WhenSure { pairs.sequential_finding() } else { pairs.finding() };
    let points = |share: f64| format!("{:.0}", rating_gap(share).round() + 0.0);
    let range = match pairs.interval() {
        [0.0, 1.0] => "anything".into(),
        [low, 1.0] => format!("at least {} points", points(low)),
        [0.0, high] => format!("at most {} points", points(high)),
        [low, high] => format!("from {} to {} points", points(low), points(high)),
    };
    let sentence = match finding {
        // An interval does not hold for games that were stopped by their own results.
        Some(Finding::Stronger) if stopping == Stopping::WhenSure => {
            format!("{first} is stronger than {second}, at 95% confidence.")
        }
        Some(Finding::Stronger) => format!("{first} is stronger than {second} at 95% confidence: the gap is {range}."),
        Some(Finding::Weaker) => format!("{first} is rated higher, but {second} wins the games between them."),
        Some(Finding::Alike) => format!("{first} and {second} are within {ALIKE_POINTS} points, at 95% confidence."),
        None if stopping == Stopping::WhenSure => format!("These games do not tell {first} and {second} apart yet."),
        None => format!("These games do not tell {first} and {second} apart: the gap is {range}."),
    };
    (finding == Some(Finding::Stronger), sentence)
}

impl Standings {
    pub fn new(plan: &Plan, records: &BTreeMap<u64, GameResult>, stopping: Stopping) -> Self {
        let count = plan.names.len();
        let mut rows: Vec<BotStanding> =
            plan.names.iter().map(|name| BotStanding { name: name.clone(), ..BotStanding::default() }).collect();
        let mut results = vec![vec![HeadToHead::default(); count]; count];
        let mut games_played = 0;
        for record in records.values() {
            let bots = plan.pairing(record.game).bots;
            games_played += 1;
            for seat in [0, 1] {
                let bot = bots[seat];
                let opponent = bots[1 - seat];
                rows[bot].add_game(record, seat, &mut results[bot][opponent]);
            }
        }

        let points: Vec<Vec<f64>> = results.iter().map(|row| row.iter().map(HeadToHead::points).collect()).collect();
        let pairs = count_pairs(plan, records);
        let variance = |a: usize, b: usize| variance_of_points([points[a][b], points[b][a]], pairs[a][b].interval());
        let variances: Vec<Vec<f64>> = (0..count).map(|a| (0..a).map(|b| variance(a, b)).collect()).collect();
        let ratings = Ratings::fit(&points, &variances);
        for (bot, row) in rows.iter_mut().enumerate() {
            row.finish(ratings.of(bot));
        }

        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by(|&a, &b| rows[b].rating.total_cmp(&rows[a].rating));

        let names = [0, 1].map(|place| one_line(&rows[order[place]].name));
        let (top_two_differ, verdict) = verdict(names, pairs[order[0]][order[1]], stopping);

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
