//! Searches the player's moves for the quickest win, against the real rules.
//!
//! It is a breadth-first search by tick, made in passes (`pass.rs`). The first passes are beam searches
//! that find a win cheaply. The last leaves nothing out, and so proves that there is no quicker win, or none.
//!
//! In most puzzles nobody minds where the player stands, only what they pick up, tread on or build.
//! One simulated tick then serves every cell that they could be on, so a state is a position of the
//! game together with a set of places for the player (`places.rs`).

mod branches;
mod lower_bound;
mod pass;
mod places;
mod ranking;

use std::sync::Arc;

use self::{
    branches::ToolUse,
    pass::{Limits, PassEnd, Search},
};
use super::Lookahead;
pub(crate) use super::lookahead::Solution;
use crate::{
    grid::CellPos,
    level::moves::Move,
    sim::{game::GameConfig, navigation::Brains},
};

/// The budget of `best` on a board of the campaign's size.
pub(crate) const FULL_BUDGET: u64 = 150_000;
/// A game is this large, in cells times agents, before a state costs noticeably more.
const USUAL_SIZE: u64 = 2000;

const PASSES: [Limits; 6] = [
    Limits { max_delay: Some(0), width: Some(8), tools: ToolUse::OnRoutes { cells_ahead: 3 } },
    Limits { max_delay: None, width: Some(16), tools: ToolUse::OnRoutes { cells_ahead: 3 } },
    Limits { max_delay: None, width: Some(64), tools: ToolUse::OnRoutes { cells_ahead: 3 } },
    Limits { max_delay: None, width: Some(200), tools: ToolUse::OnRoutes { cells_ahead: 6 } },
    Limits { max_delay: None, width: Some(600), tools: ToolUse::OnRoutes { cells_ahead: usize::MAX } },
    Limits { max_delay: None, width: None, tools: ToolUse::Anywhere },
];

#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// A game with one player, and no programs.
    pub config: Arc<GameConfig>,
    /// The moves that have been made already.
    pub opening: Vec<Move>,
    /// The most states that may be tried. Each is one tick of the rules.
    pub budget: u64,
    /// A win that begins with the opening. Only quicker ones are looked for.
    pub known_win: Option<Solution>,
    /// Whether the first win that is found will do.
    pub takes_any_win: bool,
    pub without: Option<Aid>,
}

/// Something that helps the player, and that they can be asked to do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Walls,
    /// The key that lies on this cell. A rival may still take it.
    Key(CellPos),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub win: Option<Solution>,
    /// Whether there is no quicker win, or no win at all.
    pub is_proven: bool,
    pub states: u64,
}

impl Question {
    pub fn new(config: &Arc<GameConfig>, budget: u64) -> Self {
        Self {
            config: config.clone(),
            opening: Vec::new(),
            budget,
            known_win: None,
            takes_any_win: false,
            without: None,
        }
    }
}

impl Answer {
    /// It is `None` if the budget ran out first.
    pub fn is_winnable(&self) -> Option<bool> {
        (self.win.is_some() || self.is_proven).then_some(self.win.is_some())
    }
}

/// A budget that takes about as long on this game as `usual` does on a small one.
pub(crate) fn scaled_budget(usual: u64, config: &GameConfig) -> u64 {
    (usual / size_factor(config)).max(1)
}

fn size_factor(config: &GameConfig) -> u64 {
    (config.level.size().area() as u64 * config.seats.len() as u64).div_ceil(USUAL_SIZE).max(1)
}

pub(crate) async fn solve(game: &mut Lookahead, question: Question) -> Answer {
    let reach = PlayerInfluence::of(&question.config, game.world.resource());
    solve_assuming(game, question, reach).await
}

/// What about the player the rest of the game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerInfluence {
    /// Only what they pick up, tread on and build.
    Deeds,
    /// Where they stand, as well.
    Position,
    /// A brain sees them and keeps state of its own, or solid rivals give way by the chance of each tick.
    /// Positions that look alike may not be, so nothing can be proven.
    Unknown,
}

impl PlayerInfluence {
    fn of(config: &GameConfig, brains: &Brains) -> Self {
        let rivals = config.seats.iter().filter(|seat| !seat.is_player()).map(|seat| brains.rival_in(seat));
        let Some(rivals) = rivals.collect::<Option<Vec<_>>>() else { return Self::Unknown };
        if config.level.has_solid_agents() {
            return Self::Unknown;
        }
        let is_watched = rivals.iter().any(|rival| rival.watches_player);
        // Agents block each other in the dungeon, and nothing spawns under anyone.
        if is_watched || config.dungeon().is_some() || config.level.spawns_treasure() {
            Self::Position
        } else {
            Self::Deeds
        }
    }
}

pub(super) async fn solve_assuming(game: &mut Lookahead, question: Question, influence: PlayerInfluence) -> Answer {
    let opening_win = game.play(&question.config, question.opening.iter().copied().collect()).await;
    if game.is_over() {
        return Answer { win: opening_win, is_proven: true, states: 0 };
    }

    let mut search = Search::new(game, &question, influence);
    let mut answer = Answer { win: question.known_win.clone(), is_proven: false, states: 0 };
    for limits in PASSES {
        if answer.is_proven || (question.takes_any_win && answer.win.is_some()) {
            break;
        }
        let to_beat = answer.win.as_ref().map_or(u32::MAX, |win| win.ticks);
        let PassEnd::Finished { moves, is_complete } = search.run(game, limits, to_beat).await else { break };
        answer.is_proven = is_complete;

        // The search moves the player about by fiat, so its win counts only once it has been played.
        if let Some(moves) = moves {
            let win = game.play(&question.config, question.opening.iter().copied().chain(moves).collect()).await;
            answer.is_proven &= win.is_some();
            answer.win = win.filter(|win| win.ticks < to_beat).or(answer.win);
        }
    }
    Answer { states: search.states, ..answer }
}
