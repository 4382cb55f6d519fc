//! Ways that a plan cannot see, because they tread on a plate, fetch a key or leave the bitboard.

use bevy::platform::collections::HashSet;

use super::{
    Situation,
    bitboard::{bit, contains},
};
use crate::{
    grid::{CellPos, Dir},
    search::{Moves, SearchMap, Searcher, Start},
    sim::{SeenAgent, Sight},
};

/// The keys on the board that would open more doors to me.
pub(super) fn new_keys(me: &SeenAgent, sight: &Sight) -> impl Iterator<Item = CellPos> {
    let state = sight.fixtures.state_with(me.keys);
    sight.fixtures.iter().filter(move |(_, fixture)| fixture.state_after(state).keys != state.keys).map(|(at, _)| at)
}

/// The cells from mine to the nearest pickup, or block to mine, that only such a way leads to.
pub(super) fn find(situation: &Situation, me: &SeenAgent, sight: &Sight) -> Option<Vec<CellPos>> {
    if sight.fixtures.is_empty() {
        return None;
    }
    let board = situation.board;
    let layers = board.distance_layers(bit(situation.my_cell), situation.forecast.solid_after(0));
    let in_reach = layers.fold(0, |all, layer| all | layer);

    let blocks = sight.soft.iter().chain(&sight.ore).filter(|_| situation.my_ammo > 0);
    let beside_blocks = blocks.flat_map(|block| Dir::ALL.map(|dir| block.step(dir)));
    let wanted =
        sight.treasure.iter().map(|treasure| treasure.at).chain(sight.ammo.iter().copied()).chain(beside_blocks);
    let is_beyond =
        |&at: &CellPos| sight.grid.is_open(at) && board.cell(at).is_none_or(|cell| !contains(in_reach, cell));
    let goals: HashSet<_> = wanted.filter(is_beyond).collect();

    let others = sight.agents.iter().filter(|agent| agent.seat != me.seat).map(|agent| agent.position);
    let blocked: Vec<_> = others.chain(sight.bombs.iter().copied()).collect();
    let map = SearchMap { blocked: &blocked, ..SearchMap::with_fixtures(sight.grid, sight.fixtures) };
    let start = Start { cell: me.position, state: sight.fixtures.state_with(me.keys) };
    let search = || Searcher::default().nearest(map, start, Moves::Four, |cell| goals.contains(&cell)).path;
    (!goals.is_empty()).then(search).filter(|path| !path.is_empty())
}
