//! Whether one bot is stronger than another, judged by pairs of games.
//!
//! The two games on one seed are not independent: a map may suit one seat, or one bot. So each pair counts once, as one of
//! five outcomes, as in the testing of chess engines. Nothing is assumed about how likely each outcome is.

/// A bot's share of a pair's points, for each outcome.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
const EVEN: f64 = 0.5;
/// Twice the log of a likelihood ratio must pass this for 95% confidence. In the limit 3.84 would do.
const THRESHOLD: f64 = 4.0;
/// It is added to that, divided by the pairs that were not split, because few of them prove less than the limit says.
const SMALL_SAMPLE_MARGIN: f64 = 6.0;
/// A sequential test is sure when its evidence is 20 to 1, which chance gives in at most 5% of tests however long they run.
const SURE: f64 = 20.0;
/// The stakes of the sequential test, each as a part of the most that can be staked.
const STAKES: [f64; 6] = [0.05, 0.1, 0.2, 0.4, 0.7, 0.95];
/// The sequential test calls two bots alike once it is sure that they are within this many rating points.
pub(super) const ALIKE_POINTS: f64 = 35.0;
const BISECTIONS: usize = 40;

/// How many pairs had each outcome, from two losses to two wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PairCounts([u64; 5]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Stronger,
    Weaker,
    Alike,
}

/// The gap in rating that gives a share of the points.
pub(super) fn rating_gap(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

/// The last point from `inside` towards `outside` for which `is_inside` holds.
fn bisect(mut inside: f64, mut outside: f64, is_inside: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..BISECTIONS {
        let middle = inside.midpoint(outside);
        *if is_inside(middle) { &mut inside } else { &mut outside } = middle;
    }
    inside
}

impl PairCounts {
    /// Each result is 0 for a loss, 1 for a draw or 2 for a win. A game whose twin is missing stands for both.
    pub fn add(&mut self, first: usize, second: Option<usize>) {
        self.0[first + second.unwrap_or(first)] += 1;
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn total(self) -> u64 {
        self.0.iter().sum()
    }

    fn sum(self, of: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(SHARES).filter(|(count, _)| **count > 0).map(|(&count, share)| count as f64 * of(share)).sum()
    }

    pub(super) fn mean(self) -> f64 {
        if self.total() == 0 { EVEN } else { self.sum(|share| share) / self.total() as f64 }
    }

    /// Twice the log of how much likelier the results are under their own frequencies than under any with this mean.
    fn likelihood_ratio(self, mean: f64) -> f64 {
        let slope = |tilt: f64| self.sum(|share| (share - mean) / (1.0 + tilt * (share - mean)));
        let tilt = bisect(-1.0 / (1.0 - mean), 1.0 / mean, |tilt| slope(tilt) > 0.0);
        2.0 * self.sum(|share| (1.0 + tilt * (share - mean)).max(f64::MIN_POSITIVE).ln())
    }

    /// The 95% confidence interval of the bot's share of the points.
    pub(super) fn interval(self) -> [f64; 2] {
        let threshold = THRESHOLD + SMALL_SAMPLE_MARGIN / (self.total() - self.0[2]).max(1) as f64;
        [0.0, 1.0].map(|end| match self.mean() {
            mean if mean == end => end,
            mean => bisect(mean, end, |share| self.likelihood_ratio(share) <= threshold),
        })
    }

    /// For a number of games that was fixed beforehand.
    pub(super) fn finding(self) -> Option<Finding> {
        match self.interval() {
            [low, _] if low > EVEN => Some(Finding::Stronger),
            [_, high] if high < EVEN => Some(Finding::Weaker),
            _ => None,
        }
    }

    /// What a gambler who started with 1 has, after spreading it over stakes that the share is above `mean`. If it is not,
    /// the game is no better than fair, so by Ville's inequality she reaches 20 in at most one run of 20.
    fn evidence_above(self, mean: f64) -> f64 {
        let winnings = |stake: f64| self.sum(|share| (1.0 + stake * (share - mean) / mean).ln()).exp();
        STAKES.into_iter().map(winnings).sum::<f64>() / STAKES.len() as f64
    }

    /// It may be asked after every pair, and the games stopped once it has an answer.
    pub(crate) fn sequential_finding(self) -> Option<Finding> {
        let [stronger, weaker] = [self, self.reversed()].map(|counts| counts.evidence_above(EVEN));
        let least_alike = 1.0 / (1.0 + 10f64.powf(ALIKE_POINTS / 400.0));
        if stronger.midpoint(weaker) >= SURE {
            Some(if stronger > weaker { Finding::Stronger } else { Finding::Weaker })
        } else {
            [self, self.reversed()]
                .iter()
                .all(|counts| counts.evidence_above(least_alike) >= SURE)
                .then_some(Finding::Alike)
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::generate::{GameRng, random_below};

    const TOURNAMENTS: usize = 1000;
    /// Percentages of each outcome between equals: with no draws, with maps that suit one bot, with seats that decide, and
    /// with many draws.
    const EQUALS: [[usize; 5]; 4] = [[25, 0, 50, 0, 25], [50, 0, 0, 0, 50], [4, 1, 90, 1, 4], [2, 18, 60, 18, 2]];

    fn play_pair(counts: &mut PairCounts, percentages: [usize; 5], rng: &mut GameRng) {
        let roll = random_below(rng, 100);
        counts.0[(0..5).find(|&outcome| roll < percentages[..=outcome].iter().sum()).unwrap()] += 1;
    }

    fn simulate(percentages: [usize; 5], pairs: usize) -> impl Iterator<Item = PairCounts> {
        let mut rng = GameRng::seed_from_u64(7);
        (0..TOURNAMENTS).map(move |_| {
            let mut counts = PairCounts::default();
            (0..pairs).for_each(|_| play_pair(&mut counts, percentages, &mut rng));
            counts
        })
    }

    #[test]
    fn a_sweep_and_wins_among_draws_are_told_apart_and_three_pairs_are_not() {
        for counts in [[0, 0, 0, 0, 5], [0, 0, 1, 0, 4], [0, 0, 31, 19, 0]].map(PairCounts) {
            assert_eq!(
                [counts.finding(), counts.reversed().finding()],
                [Some(Finding::Stronger), Some(Finding::Weaker)]
            );
        }
        assert!(
            [[0, 0, 0, 0, 3], [0, 0, 97, 0, 3], [0, 0, 50, 0, 0], [0; 5]]
                .iter()
                .all(|&it| PairCounts(it).finding().is_none())
        );
    }

    #[test]
    fn equal_bots_are_told_apart_in_at_most_six_tournaments_of_a_hundred() {
        for (percentages, pairs) in EQUALS.into_iter().flat_map(|it| [10, 25, 50, 200].map(|pairs| (it, pairs))) {
            let told_apart = simulate(percentages, pairs).filter(|counts| counts.finding().is_some()).count();
            assert!(told_apart * 100 <= 6 * TOURNAMENTS, "{percentages:?} in {pairs} pairs: {told_apart}");
        }
    }

    #[test]
    fn the_interval_covers_the_true_share() {
        for percentages in [[9, 0, 42, 0, 49], [30, 0, 0, 0, 70], [0, 1, 4, 5, 90], [1, 10, 60, 25, 4]] {
            let truth = PairCounts(percentages.map(|it| it as u64)).mean();
            for pairs in [10, 50, 200] {
                let covers =
                    |counts: &PairCounts| matches!(counts.interval(), [low, high] if (low..=high).contains(&truth));
                let covered = simulate(percentages, pairs).filter(covers).count();
                assert!(covered * 100 >= 94 * TOURNAMENTS, "{percentages:?} in {pairs} pairs: {covered}");
            }
        }
    }

    #[test]
    fn the_sequential_test_stops_soon_on_a_sweep_and_is_seldom_wrong() {
        let mut rng = GameRng::seed_from_u64(7);
        let mut until_sure = |percentages| {
            let mut counts = PairCounts::default();
            loop {
                play_pair(&mut counts, percentages, &mut rng);
                if let Some(finding) = counts.sequential_finding() {
                    return (finding, counts.total());
                }
            }
        };
        assert_eq!(until_sure([0, 0, 0, 0, 100]), (Finding::Stronger, 8));
        for percentages in EQUALS {
            assert!((0..200).filter(|_| until_sure(percentages).0 != Finding::Alike).count() <= 12, "{percentages:?}");
        }
        assert!((0..200).filter(|_| until_sure([16, 0, 48, 0, 36]).0 == Finding::Stronger).count() >= 190);
    }
}
