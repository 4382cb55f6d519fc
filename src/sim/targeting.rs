//! Who goes for which treasure. Choices are made again only when something has changed.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{Agent, Board, Hoard, Phase, Position, Stride, Tick, dungeon::Fallen, memory::Memory, works::Ways};
use crate::{grid::CellPos, search::NearestField};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, choose_targets.in_set(Phase::Target));
}

/// What an agent wants the pathfinding system to take it to.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Target)]
pub(crate) enum Aim {
    /// It steers itself.
    #[default]
    Nothing,
    /// The nearest treasure that no other hunter is closer to, so that hunters spread out.
    Share,
    Nearest,
    Cell(CellPos),
    /// The treasure that is worth most.
    Richest,
    /// The treasure that the person is heading for.
    Thief,
    /// The first stop of the cheapest trip round the nearest few.
    Planner,
    /// As `Share`, by a rougher rule that thousands can afford.
    Crowd,
}

/// The cell that an agent's aim comes to.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Target(pub Option<CellPos>);

/// The field that all hunters choose by, and what it was made from.
#[derive(Resource, Debug, Default)]
pub(super) struct Scent {
    field: Option<NearestField>,
    cells: Vec<CellPos>,
    board_revision: u64,
    /// The revisions of the board and the hoard when targets were last chosen.
    chosen_at: (u64, u64),
}

impl Scent {
    fn refresh(&mut self, board: &Board, hoard: &Hoard) -> &NearestField {
        if std::mem::replace(&mut self.board_revision, board.revision()) != board.revision() {
            (self.field, self.cells) = (None, Vec::new());
        }
        let old = std::mem::replace(&mut self.cells, hoard.cells().collect());
        let is_new =
            |cell: &CellPos| old.binary_search_by_key(&cell.reading_order(), |old| old.reading_order()).is_err();
        let added: Vec<_> = hoard.cells().filter(is_new).collect();
        let removed: Vec<_> = old.iter().copied().filter(|&cell| !hoard.has(cell)).collect();
        let field = self.field.get_or_insert_with(|| NearestField::new(board.grid().size()));
        field.update(board.grid(), &removed, &added);
        field
    }
}

type Chooser<'a> = (&'a Agent, &'a Position, &'a Stride, Ref<'a, Aim>, Has<Memory>, &'a mut Target);

/// Serves the hunters on a plain board that they know. Others choose in `characters` or `crowd`.
pub(super) fn choose_targets(
    ways: Ways,
    hoard: Res<Hoard>,
    mut scent: ResMut<Scent>,
    mut agents: Query<Chooser, Without<Fallen>>,
) {
    let board = &*ways.board;
    let now = if ways.are_plain() { (board.revision(), hoard.revision) } else { (0, 0) };
    let mut has_cause = std::mem::replace(&mut scent.chosen_at, now) != now;
    let mut hunted = false;
    for (.., aim, has_memory, mut target) in &mut agents {
        match *aim {
            Aim::Nothing => drop(target.set_if_neq(Target(None))),
            Aim::Cell(cell) => drop(target.set_if_neq(Target(Some(cell)))),
            Aim::Share | Aim::Nearest if !has_memory => (hunted, has_cause) = (true, has_cause || aim.is_changed()),
            _ => {}
        }
    }
    if !(hunted && has_cause && ways.are_plain()) {
        return;
    }
    let field = scent.refresh(board, &hoard);
    let mut sharers = Vec::new();
    for (agent, position, stride, aim, _, mut target) in agents.iter_mut().filter(|chooser| !chooser.4) {
        let from = stride.destination(position);
        match (*aim, field.nearest(from)) {
            (Aim::Share, Some((nearest, ticks))) => {
                sharers.push(((ticks + u32::from(stride.ticks_left()), agent.seat), from, nearest, target))
            }
            (Aim::Share | Aim::Nearest, nearest) => drop(target.set_if_neq(Target(nearest.map(|(cell, _)| cell)))),
            _ => {}
        }
    }
    sharers.sort_by_key(|sharer| sharer.0);
    // The closest to each treasure claims it. The outrun keep what they had, if it is still free.
    let mut claimed = HashSet::new();
    sharers.retain_mut(|(_, _, nearest, target)| {
        let is_first = claimed.insert(*nearest);
        if is_first {
            target.set_if_neq(Target(Some(*nearest)));
        }
        !is_first
    });
    let reaches = |from, cell| board.regions().connected(from, cell);
    sharers.retain(|(_, from, _, target)| {
        !target.0.is_some_and(|cell| hoard.has(cell) && reaches(*from, cell) && claimed.insert(cell))
    });
    let mut free: Vec<_> = hoard.cells().filter(|cell| !claimed.contains(cell)).collect();
    for (_, from, nearest, mut target) in sharers {
        let closest = (0..free.len()).filter(|&at| reaches(from, free[at])).min_by_key(|&at| from.manhattan(free[at]));
        target.set_if_neq(Target(Some(closest.map_or(nearest, |at| free.swap_remove(at)))));
    }
}
