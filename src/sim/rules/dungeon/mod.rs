//! The dungeon's rules: agents block each other and lay bombs, flames hurt, and ammo comes back.

mod ammo;
mod bombs;
mod flames;
mod orders;

pub(crate) use ammo::AmmoDrops;
use bevy::prelude::*;
pub(crate) use bombs::blast_cells;

use super::{collecting::collect_treasure, temporary_walls::age_walls};
use crate::sim::{
    agents::movement,
    game::in_dungeon,
    game_state::AddGameState,
    tick::{Phase, Tick},
};

pub(super) fn plugin(app: &mut App) {
    let between_start_and_advance = orders::block_steps_and_lay_bombs
        .after(movement::start_steps)
        .before(movement::advance_steps)
        .in_set(Phase::Move);
    let ageing = (bombs::burn_fuses, ammo::age_ammo, flames::put_out_flames).chain_ignore_deferred();
    let systems = (
        between_start_and_advance,
        flames::burn.in_set(Phase::Burn),
        ammo::collect_ammo.after_ignore_deferred(collect_treasure).in_set(Phase::Collect),
        ageing.after_ignore_deferred(age_walls).in_set(Phase::Age),
        bombs::explode.in_set(Phase::Explode),
        bombs::remove_spent_bombs_and_broken_blocks.in_set(Phase::Cleanup),
    );
    app.init_game_resource::<AmmoDrops>().hash_resource::<AmmoDrops>();
    app.add_systems(Tick, systems.run_if(in_dungeon));
}

#[cfg(test)]
mod tests;
