//! What a bot is not shown, worked out from one state after another: fuses, owners, flames,
//! damage to blocks, and the others' ammo.

use std::collections::BTreeMap;

use crate::{
    grid::CellPos,
    level::settings::DungeonRules,
    sim::{Sight, dungeon::blast},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    pub at: CellPos,
    pub owner: u32,
    /// The tick in which it explodes if nothing sets it off. It burns in the next.
    pub due: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habits {
    pub ammo: u32,
    /// The ticks since it last moved.
    pub still: u32,
    position: CellPos,
}

#[derive(Debug, Default)]
pub(super) struct Tracker {
    /// Oldest first.
    pub fuses: Vec<Fuse>,
    /// The blasts that burn in the next tick, oldest first, each with its owner.
    pub flames: Vec<(u32, Vec<CellPos>)>,
    /// By seat.
    pub players: Vec<Habits>,
    /// The hits that each block can still take.
    hits: BTreeMap<u32, u32>,
    ammo: Vec<CellPos>,
}

impl Tracker {
    pub fn hits_left(&self, block: CellPos) -> u32 {
        self.hits.get(&block.packed()).map_or(0, |&hits| hits.max(1))
    }

    /// Must see every tick.
    pub fn observe(&mut self, sight: &Sight, rules: DungeonRules) {
        if self.players.is_empty() {
            self.players = vec![Habits { ammo: rules.ammo, ..Habits::default() }; sight.agents.len()];
            let whole = [(&sight.soft, rules.soft_hits), (&sight.ore, rules.ore_hits)];
            self.hits = whole.iter().flat_map(|(blocks, hits)| blocks.iter().map(|at| (at.packed(), *hits))).collect();
        }
        for cell in self.flames.drain(..).flat_map(|(_, cells)| cells) {
            self.hits.entry(cell.packed()).and_modify(|hits| *hits = hits.saturating_sub(1));
        }
        for &at in &sight.bombs {
            if self.fuses.iter().all(|fuse| fuse.at != at) {
                // Whoever lays a bomb is still standing on it.
                let owner = sight.agents.iter().position(|agent| agent.position == at);
                owner.into_iter().for_each(|seat| self.players[seat].ammo = self.players[seat].ammo.saturating_sub(1));
                self.fuses.push(Fuse {
                    at,
                    owner: owner.map_or(u32::MAX, |seat| seat as u32),
                    due: sight.tick + rules.fuse - 1,
                });
            }
        }
        // Blocks and bombs that went in this tick still ended its rays.
        let ends_ray =
            |cell: CellPos| self.hits.contains_key(&cell.packed()) || self.fuses.iter().any(|fuse| fuse.at == cell);
        let gone = self.fuses.iter().filter(|fuse| !sight.bombs.contains(&fuse.at));
        self.flames = gone.map(|fuse| (fuse.owner, blast(sight.grid, fuse.at, rules.power, ends_ray))).collect();
        self.fuses.retain(|fuse| sight.bombs.contains(&fuse.at));
        if self.hits.len() != sight.soft.len() + sight.ore.len() {
            self.hits.retain(|&cell, _| !sight.grid.is_open(CellPos::unpacked(cell)));
        }
        for (habits, agent) in self.players.iter_mut().zip(&sight.agents) {
            habits.ammo += u32::from(self.ammo.contains(&agent.position));
            habits.still = if habits.position == agent.position { habits.still + 1 } else { 0 };
            habits.position = agent.position;
        }
        self.ammo.clone_from(&sight.ammo);
    }
}
