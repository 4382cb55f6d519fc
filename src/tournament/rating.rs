//! Ratings on the Elo scale: the Bradley–Terry strengths under which the results are likeliest.

/// The average rating.
const MEAN: f64 = 1500.0;
const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard errors on either side, for 95% confidence.
const Z: f64 = 1.959_964;
/// Each pair is credited with this much of a drawn game, so that a bot that never loses has a rating.
const PRIOR: f64 = 0.5;

#[derive(Debug)]
pub(super) struct Ratings {
    strengths: Vec<f64>,
    covariance: Vec<Vec<f64>>,
}

impl Ratings {
    /// `points[a][b]` counts a's wins over b, with a draw as half of one.
    pub fn fit(points: &[Vec<f64>]) -> Self {
        let count = points.len();
        let mut ratings = Self { strengths: vec![0.0; count], covariance: Vec::new() };
        // Newton's method. Adding 1/count everywhere holds the mean, which results cannot tell.
        for _ in 0..200 {
            let (mut slope, mut information) = (vec![0.0; count], vec![vec![1.0 / count as f64; count]; count]);
            for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))).filter(|(a, b)| a != b) {
                let games = points[a][b] + points[b][a] + PRIOR;
                let odds = 1.0 / (1.0 + (ratings.strengths[b] - ratings.strengths[a]).exp());
                slope[a] += points[a][b] + PRIOR / 2.0 - games * odds;
                information[a][a] += games * odds * (1.0 - odds);
                information[a][b] -= games * odds * (1.0 - odds);
            }
            ratings.covariance = invert(information);
            let steps: Vec<f64> =
                ratings.covariance.iter().map(|row| row.iter().zip(&slope).map(|(a, b)| a * b).sum()).collect();
            let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
            ratings.strengths.iter_mut().zip(steps).for_each(|(strength, step)| *strength += step / longest.max(1.0));
            if longest < 1e-9 {
                break;
            }
        }
        ratings
    }

    /// A bot's rating, and the margin on either side of it.
    pub fn of(&self, bot: usize) -> (f64, f64) {
        (MEAN + ELO * self.strengths[bot], margin(self.covariance[bot][bot] - 1.0 / self.strengths.len() as f64))
    }

    /// How far one bot is above another, and the margin on either side of that.
    pub fn gap(&self, a: usize, b: usize) -> (f64, f64) {
        let variance = self.covariance[a][a] + self.covariance[b][b] - 2.0 * self.covariance[a][b];
        (ELO * (self.strengths[a] - self.strengths[b]), margin(variance))
    }
}

fn margin(variance: f64) -> f64 {
    Z * ELO * variance.max(0.0).sqrt()
}

/// Gauss–Jordan in place. The matrix is positive definite, so no pivot is zero.
fn invert(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for column in 0..matrix.len() {
        let pivot = std::mem::replace(&mut matrix[column][column], 1.0);
        matrix[column].iter_mut().for_each(|value| *value /= pivot);
        let scaled = matrix[column].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|(index, _)| *index != column) {
            let factor = std::mem::take(&mut row[column]);
            row.iter_mut().zip(&scaled).for_each(|(value, above)| *value -= factor * above);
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
        let (gap, margin) = Ratings::fit(&[vec![0.0, 7500.0], vec![2500.0, 0.0]]).gap(0, 1);
        assert_eq!((gap.round(), (margin * 100.0).round()), (191.0, 786.0));
    }

    #[test]
    fn known_ratings_are_found_again_from_their_expected_results() {
        let truth = [1900.0, 1500.0, 1400.0, 1200.0];
        let points = truth.map(|a| truth.map(|b: f64| 1e5 / (1.0 + 10f64.powf((b - a) / 400.0))).to_vec());
        assert_eq!([0, 1, 2, 3].map(|bot| Ratings::fit(&points).of(bot).0.round()), truth);
    }

    #[test]
    fn a_clean_sweep_has_a_finite_rating() {
        let ratings = Ratings::fit(&[vec![0.0, 200.0], vec![0.0, 0.0]]);
        assert_eq!(ratings.gap(0, 1).0.round(), (400.0 * 801f64.log10()).round());
    }
}
