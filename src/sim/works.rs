//! Fixtures as entities, their index, and what stepping on one does.

use bevy::{
    ecs::{lifecycle::HookContext, system::SystemParam, world::DeferredWorld},
    prelude::*,
};

use super::{Board, Happening, InGame, Path, Phase, Position, Stride, Tick, dungeon::Bomb, movement::advance_strides};
use crate::{
    grid::{CellPos, Fixture, Fixtures, Gear},
    search::Course,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, trip.after(advance_strides).in_set(Phase::Act).run_if(any_with_component::<Device>));
}

/// A fixture on its cell.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable, on_insert = index_device::<true>, on_discard = index_device::<false>)]
#[require(InGame)]
pub(crate) struct Device {
    pub at: CellPos,
    pub fixture: Fixture,
}

/// A bit for each kind of key that an agent holds.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(pub u8);

/// What the [`Device`] entities add up to.
#[derive(Resource, Debug, Default)]
pub(crate) struct Works {
    pub fixtures: Fixtures,
    pub flipped: bool,
    /// Rises with every change.
    pub revision: u64,
}

impl Works {
    pub fn gear(&self, keys: Keys) -> Gear {
        Gear { keys: keys.0, flipped: self.flipped }
    }
}

fn index_device<const ARRIVED: bool>(mut world: DeferredWorld, context: HookContext) {
    if let Some(&Device { at, fixture }) = world.get(context.entity)
        && let Some(mut works) = world.get_resource_mut::<Works>()
    {
        works.fixtures.set(at, ARRIVED.then_some(fixture));
        works.revision += 1;
    }
}

/// Everything that a route depends on besides its ends.
#[derive(SystemParam)]
pub(crate) struct Ways<'w, 's> {
    pub board: Res<'w, Board>,
    pub works: Res<'w, Works>,
    bombs: Query<'w, 's, &'static Bomb>,
}

/// Differs whenever the [`Ways`] do.
pub(super) type Revision = (u64, u64, usize, u32);

impl Ways<'_, '_> {
    pub(super) fn revision(&self) -> Revision {
        let newest = self.bombs.iter().map(|bomb| bomb.laid.0).max().unwrap_or(0);
        (self.board.revision(), self.works.revision, self.bombs.iter().len(), newest)
    }

    /// Whether walls and mud are all that there is, so that any search will do.
    pub fn are_plain(&self) -> bool {
        self.works.fixtures.is_empty() && self.bombs.is_empty()
    }

    pub fn bombs(&self) -> Vec<CellPos> {
        self.bombs.iter().map(|bomb| bomb.at).collect()
    }

    pub fn course<'a>(&'a self, avoid: &'a [CellPos]) -> Course<'a> {
        Course { grid: self.board.grid(), fixtures: &self.works.fixtures, avoid }
    }
}

/// Runs once all have moved, so that nobody's step depends on who went first.
fn trip(
    mut commands: Commands,
    (board, mut works): (Res<Board>, ResMut<Works>),
    mut agents: Query<(&mut Position, &Stride, &mut Keys, Option<&mut Path>)>,
    devices: Query<(Entity, &Device)>,
    mut happenings: MessageWriter<Happening>,
) {
    for (mut position, _, mut keys, path) in agents.iter_mut().filter(|(_, stride, ..)| stride.has_arrived) {
        let at = position.0;
        match works.fixtures.get(at) {
            Some(Fixture::Key(kind)) => {
                keys.0 |= 1 << kind;
                devices
                    .iter()
                    .filter(|(_, device)| device.at == at)
                    .for_each(|(key, _)| commands.entity(key).try_despawn());
                happenings.write(Happening::KeyTaken { at });
            }
            Some(Fixture::Plate) => {
                (works.flipped, works.revision) = (!works.flipped, works.revision + 1);
                happenings.write(Happening::Flipped);
            }
            Some(Fixture::Portal(_))
                if let Some(to) = works.fixtures.twin(at).filter(|&to| board.grid().is_open(to)) =>
            {
                position.0 = to;
                path.into_iter().for_each(|mut path| path.reach(to));
                happenings.write(Happening::Teleported { from: at, to });
            }
            _ => {}
        }
    }
}
