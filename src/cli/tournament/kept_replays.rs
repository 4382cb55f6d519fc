//! Keeps a tournament's replays: all of them, one bot's losses, or only its worst.

use std::{
    cmp::Reverse,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use crate::{
    files,
    replay::{self, Replay},
    tournament::{GameResult, Plan},
};

/// The losses that are named when all are kept.
const USUALLY_NAMED: usize = 3;

pub struct ReplayKeeper {
    folder: PathBuf,
    /// Only the games that this bot lost are kept, and only so many of the worst.
    loser: Option<usize>,
    limit: Option<usize>,
    /// The worst comes first.
    losses: Mutex<Vec<KeptLoss>>,
}

#[derive(Debug, serde::Serialize)]
pub struct KeptLoss {
    pub file: String,
    pub game: u64,
    pub score: u32,
    pub opponent: String,
    pub opponent_score: u32,
    #[serde(skip)]
    path: PathBuf,
}

impl ReplayKeeper {
    pub fn new(folder: PathBuf, loser: Option<usize>, limit: Option<usize>) -> Self {
        Self { folder, loser, limit, losses: Mutex::default() }
    }

    pub fn wants(&self, plan: &Plan, record: &GameResult) -> bool {
        self.loser
            .is_none_or(|loser| record.winner.is_some_and(|seat| plan.pairing(record.game).bots[1 - seat] == loser))
    }

    /// A replay that is no longer among the worst is removed again.
    pub fn keep(&self, plan: &Plan, record: &GameResult, replay: &Replay) -> Result<(), String> {
        let (game, pairing) = (record.game, plan.pairing(record.game));
        let [first, second] = pairing.bots.map(|bot| files::slug(&plan.names[bot]));
        let name = format!("{game:04}-{first}-v-{second}-seed-{}", pairing.seed);
        let path = self.folder.join(name).with_extension(replay::EXTENSION);
        let save = || replay.save(&path).map_err(|error| format!("cannot write {}: {error}", path.display()));
        let Some(winner) = record.winner.filter(|_| self.loser.is_some()) else { return save() };

        let mut losses = self.losses.lock().unwrap_or_else(PoisonError::into_inner);
        losses.push(KeptLoss {
            file: path.display().to_string(),
            game,
            score: record.scores[1 - winner],
            opponent: plan.names[pairing.bots[winner]].clone(),
            opponent_score: record.scores[winner],
            path: path.clone(),
        });
        losses.sort_by_key(|loss| (Reverse(i64::from(loss.opponent_score) - i64::from(loss.score)), loss.game));
        let dropped = if losses.len() > self.limit.unwrap_or(USUALLY_NAMED) { losses.pop() } else { None };
        match dropped.filter(|_| self.limit.is_some()) {
            Some(dropped) if dropped.game == game => Ok(()),
            // A file that stays behind does no harm.
            Some(dropped) => save().map(|()| _ = std::fs::remove_file(dropped.path)),
            None => save(),
        }
    }

    pub fn into_worst_losses(self) -> Vec<KeptLoss> {
        self.losses.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
