//! Who goes first, and who is getting nowhere.

use bevy::prelude::*;

use crate::{
    grid::CellPos,
    sim::{
        agents::{Action, Intent, Path, Score},
        navigation::targeting::Target,
    },
};

#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub(in crate::sim) struct RightOfWay {
    /// The ticks since it last arrived anywhere. It rises until the agent goes first, so nobody waits for ever.
    pub(super) priority: u32,
    /// The steps that it has wanted to take since its path was last shorter than ever.
    pub(super) fruitless_steps: u32,
    shortest_path: usize,
    pub(super) target: Option<CellPos>,
    score: u32,
}

pub(super) fn count_waits(mut agents: Query<(&mut RightOfWay, &Target, &Score, &Intent, Option<&Path>)>) {
    for (mut right, target, score, intent, path) in &mut agents {
        let length = path.map_or(0, Path::len);
        let has_arrived = length == 0 || score.0 != right.score;
        right.priority = if has_arrived { u32::from(length > 0) } else { right.priority.saturating_add(1) };
        if has_arrived || target.0 != right.target || length < right.shortest_path {
            (right.fruitless_steps, right.shortest_path) = (0, length);
        } else if intent.0 != Action::Wait {
            right.fruitless_steps += 1;
        }
        (right.target, right.score) = (target.0, score.0);
        // An agent that has been pushed off its goal starts afresh.
        if length == 0 {
            right.shortest_path = usize::MAX;
        }
    }
}
