//! What a person is told of the rivals' plans: they are made before the person moves, with their time of arrival.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{Game, GameOver, Path, Position, Stride, characters, memory, movement::Gait, pathfinding, targeting};
use crate::grid::{Fixtures, Grid};

/// The planning part of a tick, alone. The next tick finds its work done, unless something has changed.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Foresight;

pub(super) fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Foresight);
    schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
        (
            memory::look_around,
            targeting::choose_targets,
            characters::watch_quarry,
            characters::choose,
            pathfinding::find_paths,
        )
            .chain(),
    );
    app.add_schedule(schedule);
}

/// Has the rivals plan now, if the game is about to wait for a person.
pub(super) fn foresee(world: &mut World) {
    let game = world.resource::<Game>();
    let waits = game.opening.people() > 0 && (game.tick == 0 || game.level().settings.turn_based);
    if waits && !world.contains_resource::<GameOver>() {
        world.run_schedule(Foresight);
    }
}

/// The ticks until an agent is at the end of its path, if nothing changes.
pub(crate) fn ticks_to_go(
    (grid, fixtures): (&Grid, &Fixtures),
    (position, stride, path, gait): (&Position, &Stride, &Path, Option<&Gait>),
) -> u32 {
    let mut cells = path.cells();
    let (mut ticks, mut steps) = (path.delay.max(stride.ticks_left().into()), 0);
    let mut is_wading = stride.destination(position) != position.0;
    while let Some(cell) = cells.next() {
        if !std::mem::take(&mut is_wading) {
            (ticks, steps) = (ticks + u32::from(grid.cost(cell)), steps + 1);
        }
        if fixtures.twin(cell).is_some_and(|twin| grid.is_open(twin)) {
            cells.next();
        }
    }
    ticks + gait.filter(|_| steps > 0).map_or(0, |gait| (gait.walked + steps - 1) / gait.steps)
}
