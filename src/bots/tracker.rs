//! Infers what a bot is not shown by comparing each state with the last: fuses, owners, flames,
//! damage to blocks, and the other players' ammo.

use std::collections::BTreeMap;

use crate::{
    grid::CellPos,
    level::settings::DungeonRules,
    sim::{Sight, rules::dungeon::blast_cells},
};

const UNKNOWN_OWNER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct TrackedBomb {
    pub at: CellPos,
    /// The seat of the player who laid it.
    pub owner: u32,
    /// The tick in which it explodes if nothing sets it off. Its flames burn in the next tick.
    pub due: u32,
}

/// The flames of a bomb that has just exploded.
#[derive(Clone, Debug)]
pub(super) struct TrackedBlast {
    pub owner: u32,
    pub cells: Vec<CellPos>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TrackedPlayer {
    pub ammo: u32,
    /// The ticks since it last moved.
    pub still_ticks: u32,
    position: CellPos,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tracker {
    /// Oldest first.
    pub bombs: Vec<TrackedBomb>,
    /// The blasts that burn in the next tick, oldest first.
    pub blasts: Vec<TrackedBlast>,
    /// By seat.
    pub players: Vec<TrackedPlayer>,
    /// The hits that each breakable block can still take, by its packed position.
    block_hits: BTreeMap<u32, u32>,
    /// The ammo that lay on the floor in the previous state.
    ammo_drops: Vec<CellPos>,
}

impl Tracker {
    /// The hits that a block can still take, or 0 if there is no breakable block on the cell.
    pub fn hits_left(&self, block: CellPos) -> u32 {
        self.block_hits.get(&block.packed()).map_or(0, |&hits| hits.max(1))
    }

    /// Takes in a new state. It must be called in every tick.
    pub fn observe(&mut self, sight: &Sight, rules: DungeonRules) {
        if self.players.is_empty() {
            self.start_game(sight, rules);
        }
        self.damage_blocks();
        self.add_new_bombs(sight, rules);
        // Blocks that broke in this tick still stop its rays, so they are removed after the explosions.
        self.explode_missing_bombs(sight, rules);
        self.remove_broken_blocks(sight);
        self.update_players(sight);
    }

    fn start_game(&mut self, sight: &Sight, rules: DungeonRules) {
        self.players = vec![TrackedPlayer { ammo: rules.ammo, ..TrackedPlayer::default() }; sight.agents.len()];

        let soft = sight.soft.iter().map(|at| (at.packed(), rules.soft_hits));
        let ore = sight.ore.iter().map(|at| (at.packed(), rules.ore_hits));
        self.block_hits = soft.chain(ore).collect();
    }

    fn damage_blocks(&mut self) {
        for cell in self.blasts.drain(..).flat_map(|burnt| burnt.cells) {
            if let Some(hits) = self.block_hits.get_mut(&cell.packed()) {
                *hits = hits.saturating_sub(1);
            }
        }
    }

    fn add_new_bombs(&mut self, sight: &Sight, rules: DungeonRules) {
        for &at in &sight.bombs {
            if self.bombs.iter().any(|bomb| bomb.at == at) {
                continue;
            }

            // Whoever laid the bomb is still standing on it.
            let seat = sight.agents.iter().position(|agent| agent.position == at);
            if let Some(seat) = seat {
                self.players[seat].ammo = self.players[seat].ammo.saturating_sub(1);
            }
            let owner = seat.map_or(UNKNOWN_OWNER, |seat| seat as u32);
            self.bombs.push(TrackedBomb { at, owner, due: sight.tick + rules.fuse - 1 });
        }
    }

    /// A bomb that is no longer seen has exploded.
    fn explode_missing_bombs(&mut self, sight: &Sight, rules: DungeonRules) {
        let stops_ray = |cell: CellPos| {
            self.block_hits.contains_key(&cell.packed()) || self.bombs.iter().any(|bomb| bomb.at == cell)
        };
        let exploded = self.bombs.iter().filter(|bomb| !sight.bombs.contains(&bomb.at));
        self.blasts = exploded
            .map(|bomb| TrackedBlast {
                owner: bomb.owner,
                cells: blast_cells(sight.grid, bomb.at, rules.power, stops_ray),
            })
            .collect();

        self.bombs.retain(|bomb| sight.bombs.contains(&bomb.at));
    }

    fn remove_broken_blocks(&mut self, sight: &Sight) {
        if self.block_hits.len() != sight.soft.len() + sight.ore.len() {
            self.block_hits.retain(|&cell, _| !sight.grid.is_open(CellPos::unpacked(cell)));
        }
    }

    fn update_players(&mut self, sight: &Sight) {
        for (player, agent) in self.players.iter_mut().zip(&sight.agents) {
            if self.ammo_drops.contains(&agent.position) {
                player.ammo += 1;
            }
            player.still_ticks = if player.position == agent.position { player.still_ticks + 1 } else { 0 };
            player.position = agent.position;
        }
        self.ammo_drops.clone_from(&sight.ammo);
    }
}
