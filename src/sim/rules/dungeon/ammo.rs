//! Ammo is picked up or expires. Expired ammo and used bombs come back after a delay.

use bevy::prelude::*;

use crate::sim::{
    agents::{Agent, Fallen, Fighter, Position},
    board::Ammo,
    events::GameEvent,
    game::{Dungeon, Game},
};

/// The ticks at which ammo is due to drop.
#[derive(Resource, Clone, Debug, Default, Hash)]
pub(crate) struct AmmoDrops(pub(super) Vec<u32>);

impl AmmoDrops {
    pub fn schedule(&mut self, tick: u32) {
        self.0.push(tick);
    }

    /// Removes the drops that are due, and gives their number.
    pub fn take_due(&mut self, now: u32) -> usize {
        self.0.extract_if(.., |due| *due <= now).count()
    }
}

pub(super) fn collect_ammo(
    mut commands: Commands,
    ammo: Query<(Entity, &Ammo)>,
    mut fighters: Query<(&Agent, &Position, &mut Fighter), Without<Fallen>>,
    mut events: MessageWriter<GameEvent>,
) {
    for (entity, &Ammo { at, ticks_left }) in &ammo {
        let on_cell = fighters.iter_mut().filter(|(_, position, _)| position.0 == at);
        let Some((agent, _, mut fighter)) = on_cell.min_by_key(|(agent, ..)| agent.seat) else { continue };
        fighter.ammo += 1;
        events.write(GameEvent::AmmoCollected { seat: agent.seat, at });
        // Ammo that is taken in its last tick is left to expire, and so still comes back.
        if ticks_left > 1 {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn age_ammo(
    mut commands: Commands,
    (game, dungeon): (Res<Game>, Res<Dungeon>),
    mut drops: ResMut<AmmoDrops>,
    mut ammo: Query<(Entity, &mut Ammo)>,
) {
    for (entity, mut ammo) in &mut ammo {
        ammo.ticks_left -= 1;
        if ammo.ticks_left == 0 {
            drops.schedule(game.tick + dungeon.ammo_delay);
            commands.entity(entity).despawn();
        }
    }
}
