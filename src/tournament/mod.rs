//! Tournaments: the schedule of games, the result of each, and the standings.

mod journal;
mod pairs;
mod rating;
mod standings;

pub(crate) use journal::Journal;
pub(crate) use pairs::PairCounts;
use serde::{Deserialize, Serialize};
pub(crate) use standings::{Standings, Stopping};

/// Everything that determines a tournament's games. Results can be pooled only if their plans are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub names: Vec<String>,
    /// The number of games that each pair of bots plays.
    pub games: u32,
    pub seed: u64,
    /// A hash of the level, the bots' sources and the program's version.
    pub fingerprint: String,
}

/// One game of the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// The bot in each seat.
    pub bots: [usize; 2],
    pub seed: u64,
}

impl Plan {
    /// The number of games in the whole tournament.
    pub fn len(&self) -> u64 {
        let bots = self.names.len();
        let pairs = bots * bots.saturating_sub(1) / 2;
        pairs as u64 * u64::from(self.games)
    }

    /// Games are numbered pair by pair. Each seed is played twice, with the seats swapped.
    pub fn pairing(&self, game: u64) -> Pairing {
        let mut pair = (game / u64::from(self.games)) as usize;
        let round = game % u64::from(self.games);

        // Pairs run (0, 1), (0, 2), …, (1, 2), …, so this skips the pairs of each earlier first bot.
        let mut first = 0;
        loop {
            let later_bots = self.names.len() - first - 1;
            if later_bots == 0 || pair < later_bots {
                break;
            }
            pair -= later_bots;
            first += 1;
        }
        let second = first + 1 + pair;

        Pairing {
            bots: if round.is_multiple_of(2) { [first, second] } else { [second, first] },
            seed: self.seed.wrapping_add(round / 2),
        }
    }
}

/// The result of a game. The winner is a seat, and the arrays are indexed by seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub game: u64,
    pub winner: Option<usize>,
    pub ticks: u32,
    pub scores: [u32; 2],
    pub errors: [u32; 2],
    pub timeouts: [u32; 2],
    /// Whether the bot was killed by its own bomb alone.
    pub self_kills: [bool; 2],
}

impl GameResult {
    /// 0 for a loss, 1 for a draw and 2 for a win.
    pub fn half_points(&self, seat: usize) -> usize {
        self.winner.map_or(1, |winner| 2 * usize::from(winner == seat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_plays_each_seed_from_both_seats() {
        let plan = Plan { names: vec![String::new(); 3], games: 3, seed: 7, fingerprint: String::new() };
        let games: Vec<_> = (0..plan.len())
            .map(|game| plan.pairing(game))
            .map(|Pairing { bots: [a, b], seed }| format!("{a}{b}{seed}"))
            .collect();
        assert_eq!(games.join(" "), "017 107 018 027 207 028 127 217 128");
    }
}
