//! Ratings on the Elo scale: the Bradley–Terry strengths under which the results are likeliest.

/// The average rating.
const MEAN_RATING: f64 = 1500.0;
/// Rating points for each unit of strength, which is measured in natural log-odds.
const ELO_SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard errors on either side, for 95% confidence.
const Z_95: f64 = 1.959_964;
/// Each pair is credited with this much of a drawn game, so that a bot that never loses has a rating.
const PRIOR_DRAWS: f64 = 0.5;
const MAX_ITERATIONS: usize = 200;
/// The fit has converged when no strength moves by this much.
const CONVERGED_STEP: f64 = 1e-9;

/// A number of rating points, with the half-width of its 95% confidence interval.
#[derive(Clone, Copy, Debug)]
pub(super) struct RatingEstimate {
    pub value: f64,
    pub margin: f64,
}

impl RatingEstimate {
    /// `variance` is in units of strength.
    fn new(value: f64, variance: f64) -> Self {
        Self { value, margin: Z_95 * ELO_SCALE * variance.max(0.0).sqrt() }
    }
}

/// The variance of two bots' points against each other that gives their gap a margin as wide as `interval`, which is of
/// the first one's share. An end at 0 or 1 is infinitely far, and is left out.
pub(super) fn variance_of_points(points: [f64; 2], interval: [f64; 2]) -> f64 {
    let games = points[0] + points[1] + PRIOR_DRAWS;
    let share = (points[0] + PRIOR_DRAWS / 2.0) / games;
    let log_odds = |share: f64| (share / (1.0 - share)).ln();
    let distances = interval.map(|end| (log_odds(end) - log_odds(share)).abs());
    let margin = distances.into_iter().filter(|distance| distance.is_finite()).reduce(f64::max);
    margin.map_or(games / 4.0, |margin| (margin / Z_95 * games * share * (1.0 - share)).powi(2))
}

#[derive(Debug)]
pub(super) struct Ratings {
    strengths: Vec<f64>,
    inverse_information: Vec<Vec<f64>>,
    variances: Vec<Vec<f64>>,
}

impl Ratings {
    /// Fits by Newton's method. `points[a][b]` counts a's wins over b, with a draw as half of one.
    /// `variances` has the variance of each of those counts, which allows for games that are not independent.
    pub fn fit(points: &[Vec<f64>], variances: &[Vec<f64>]) -> Self {
        let mut strengths: Vec<f64> = vec![0.0; points.len()];
        let mut inverse_information: Vec<Vec<f64>> = Vec::new();
        for _ in 0..MAX_ITERATIONS {
            let LikelihoodDerivatives { gradient, information } = LikelihoodDerivatives::at(&strengths, points);
            inverse_information = invert(information);
            let steps: Vec<f64> = inverse_information.iter().map(|row| dot(row, &gradient)).collect();

            // Steps are scaled down to at most 1, because a full Newton step can overshoot.
            let longest = steps.iter().map(|step| step.abs()).fold(0.0, f64::max);
            for (strength, step) in strengths.iter_mut().zip(steps) {
                *strength += step / longest.max(1.0);
            }
            if longest < CONVERGED_STEP {
                break;
            }
        }
        Self { strengths, inverse_information, variances: variances.to_vec() }
    }

    /// A point that passes from `b` to `a` moves a bot's strength by the difference of two entries in its row.
    pub fn of(&self, bot: usize) -> RatingEstimate {
        let row = &self.inverse_information[bot];
        let pairs = (0..row.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let variance = pairs.map(|(a, b)| (row[a] - row[b]).powi(2) * self.variances[a][b]).sum();
        RatingEstimate::new(MEAN_RATING + ELO_SCALE * self.strengths[bot], variance)
    }
}

/// The derivatives of the results' log-likelihood with respect to the strengths.
struct LikelihoodDerivatives {
    gradient: Vec<f64>,
    /// The Fisher information matrix.
    information: Vec<Vec<f64>>,
}

impl LikelihoodDerivatives {
    fn at(strengths: &[f64], points: &[Vec<f64>]) -> Self {
        let count = strengths.len();
        let mut gradient = vec![0.0; count];
        // Results show only differences in strength. Adding 1/count everywhere holds the mean at zero.
        let mut information = vec![vec![1.0 / count as f64; count]; count];

        for a in 0..count {
            for b in (0..count).filter(|&b| b != a) {
                let games = points[a][b] + points[b][a] + PRIOR_DRAWS;
                let win_chance = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
                let variance = games * win_chance * (1.0 - win_chance);
                gradient[a] += points[a][b] + PRIOR_DRAWS / 2.0 - games * win_chance;
                information[a][a] += variance;
                information[a][b] -= variance;
            }
        }
        Self { gradient, information }
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// Inverts by Gauss–Jordan elimination in place. The matrix is positive definite, so no pivot is zero.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for column in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[column][column], 1.0);
        for value in &mut matrix[column] {
            *value /= pivot;
        }

        let pivot_row = matrix[column].clone();
        for (index, row) in matrix.iter_mut().enumerate() {
            if index == column {
                continue;
            }
            let factor = std::mem::take(&mut row[column]);
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_are_191_points_with_the_textbook_interval() {
        // 400 log₁₀ 3 = 190.8, and the error of the log-odds is 1 / √(n p q).
        let first = Ratings::fit(&[vec![0.0, 7500.0], vec![2500.0, 0.0]], &vec![vec![1875.0; 2]; 2]).of(0);
        assert_eq!(((2.0 * (first.value - 1500.0)).round(), (2.0 * first.margin * 100.0).round()), (191.0, 786.0));
    }

    #[test]
    fn known_ratings_are_found_again_from_their_expected_results() {
        let truth = [1900.0, 1500.0, 1400.0, 1200.0];
        let points = truth.map(|a| truth.map(|b: f64| 1e5 / (1.0 + 10f64.powf((b - a) / 400.0))).to_vec());
        assert_eq!([0, 1, 2, 3].map(|bot| Ratings::fit(&points, &points).of(bot).value.round()), truth);
    }

    #[test]
    fn the_margins_of_two_bots_hold_the_interval_of_their_games() {
        let variance = variance_of_points([5.0, 5.0], [0.25, 0.6]);
        let first = Ratings::fit(&vec![vec![5.0; 2]; 2], &vec![vec![variance; 2]; 2]).of(0);
        assert_eq!((2.0 * first.margin).round(), 191.0);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating() {
        let points = [vec![0.0, 200.0], vec![0.0, 0.0]];
        assert_eq!(Ratings::fit(&points, &points).of(0).value.round(), (1500.0 + 200.0 * 801f64.log10()).round());
    }
}
