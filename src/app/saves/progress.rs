//! Stars and best results.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{app::requests::GameMode, level::document::FORMAT};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// The most rounds of the endless mode that were won in a row.
    pub endless: u32,
    /// The best win by `pack/level` or `daily-puzzle/date`.
    pub best: BTreeMap<String, Best>,
}

impl super::file::Saved for Progress {}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, endless: 0, best: BTreeMap::new() }
    }
}

/// A win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Best {
    #[schemars(range(min = 1, max = 3))]
    pub stars: u8,
    pub ticks: u32,
}

impl Best {
    pub fn beats(self, other: Self) -> bool {
        (self.stars, Reverse(self.ticks)) > (other.stars, Reverse(other.ticks))
    }
}

impl Progress {
    pub fn stars(&self, id: &str) -> u8 {
        self.best.get(id).map_or(0, |best| best.stars)
    }

    /// The days in a row whose puzzle was won, up to `today`. A streak stands until a whole day is missed.
    pub fn daily_streak(&self, today: Date) -> usize {
        let is_won = |date: &Date| self.stars(&GameMode::daily_id(*date)) > 0;
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_won(&today))).take_while(is_won).count()
    }

    /// Keeps a win unless a better one is known.
    pub fn add_win(&mut self, id: &str, win: Best) {
        if self.best.get(id).is_none_or(|&best| win.beats(best)) {
            self.best.insert(id.into(), win);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.endless = self.endless.max(other.endless);
        for (id, &win) in &other.best {
            self.add_win(id, win);
        }
    }
}
