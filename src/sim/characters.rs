//! Rivals with a character, and any hunter among fixtures or in the dark. Each chooses from a
//! search of its own, and again only when something that it knows of has changed.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{
    Agent, Hoard, Phase, Position, Stride, Tick,
    dungeon::Fallen,
    memory::Memory,
    person::Person,
    targeting::{Aim, Target, choose_targets},
    works::{Keys, Revision, Ways},
};
use crate::{
    grid::{CellPos, Gear},
    search::{Course, Router},
};

/// The treasures that a planner fits into one trip.
const STOPS: usize = 6;
/// The nearest treasures that a hunter or a thief looks through.
const NOTICED: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Aim, Choice>();
    app.add_systems(Tick, (watch_quarry, choose).chain().after(choose_targets).in_set(Phase::Target));
}

/// What an agent knew when it last chose.
#[derive(Component, Debug, Default, PartialEq)]
pub(super) struct Choice(Option<(Revision, u64, u64, Option<CellPos>)>);

/// What thieves make of the one whom they watch: the first person, or else the first other agent.
#[derive(Resource, Debug, Default)]
pub(super) struct Quarry {
    seen: Option<(CellPos, Revision, u64)>,
    costs: Vec<(CellPos, u32)>,
    /// The nearest treasure that their latest step brought closer.
    heading_for: Option<CellPos>,
}

type Watched<'a> = (&'a Agent, &'a Position, &'a Keys, Option<&'a Aim>, Has<Person>);

pub(super) fn watch_quarry(
    (ways, hoard): (Ways, Res<Hoard>),
    mut quarry: ResMut<Quarry>,
    mut router: Local<Router>,
    agents: Query<Watched, Without<Fallen>>,
) {
    let is_thief = |aim: Option<&Aim>| aim == Some(&Aim::Thief);
    if !agents.iter().any(|watched| is_thief(watched.3)) {
        return;
    }
    let others = agents.iter().filter(|watched| !is_thief(watched.3));
    let Some((_, &Position(at), &keys, ..)) = others.min_by_key(|(agent, .., is_person)| (!is_person, agent.seat))
    else {
        return;
    };
    let now = Some((at, ways.revision(), hoard.revision));
    let before = std::mem::replace(&mut quarry.seen, now);
    if before != now {
        let costs =
            router.costs(ways.course(&[]), at, ways.works.gear(keys), NOTICED.min(hoard.cells().len()), |cell| {
                hoard.has(cell)
            });
        let has_moved = before.is_some_and(|(was_at, ..)| was_at != at);
        let is_closer = |&&(cell, ticks): &&(CellPos, u32)| {
            has_moved && quarry.costs.iter().any(|old| old.0 == cell && ticks < old.1)
        };
        let kept = || costs.iter().find(|(cell, _)| Some(*cell) == quarry.heading_for);
        quarry.heading_for = costs.iter().find(is_closer).or_else(kept).or(costs.first()).map(|(cell, _)| *cell);
        quarry.costs = costs;
    }
}

type Chooser<'a> = (
    &'a Agent,
    (&'a Position, &'a Stride, &'a Keys),
    Ref<'a, Aim>,
    Option<&'a mut Memory>,
    &'a mut Choice,
    &'a mut Target,
);

pub(super) fn choose(
    (ways, hoard, quarry): (Ways, Res<Hoard>, Res<Quarry>),
    mut router: Local<Router>,
    mut agents: Query<Chooser, Without<Fallen>>,
) {
    let (are_plain, revision, bombs) = (ways.are_plain(), ways.revision(), ways.bombs());
    let is_ours = |aim: Aim, has_memory: bool| match aim {
        Aim::Nothing | Aim::Cell(_) => false,
        Aim::Share | Aim::Nearest | Aim::Crowd => has_memory || !are_plain,
        Aim::Richest | Aim::Thief | Aim::Planner => true,
    };
    let mut choosers: Vec<_> =
        agents.iter_mut().filter(|(_, _, aim, memory, ..)| is_ours(**aim, memory.is_some())).collect();
    choosers.sort_by_key(|(agent, ..)| agent.seat);
    let mut claimed = bevy::platform::collections::HashSet::new();
    for (_, (position, stride, &keys), aim, mut memory, mut choice, mut target) in choosers {
        let coveted = quarry.heading_for.filter(|_| *aim == Aim::Thief);
        let known =
            Choice(Some((revision, hoard.revision, memory.as_ref().map_or(0, |memory| memory.revision), coveted)));
        if choice.set_if_neq(known) || aim.is_changed() {
            let course = Course {
                grid: memory.as_ref().map_or(ways.board.grid(), |memory| &memory.grid),
                ..ways.course(&bombs)
            };
            let (from, gear) = (stride.destination(position), ways.works.gear(keys));
            let most = match *aim {
                Aim::Nearest => 1,
                Aim::Planner => STOPS,
                Aim::Richest | Aim::Thief => usize::MAX,
                _ => NOTICED,
            };
            let costs = router.costs(course, from, gear, most.min(hoard.cells().len()), |cell| hoard.has(cell));
            let mut cells = costs.iter().map(|(cell, _)| *cell);
            let chosen = match *aim {
                Aim::Richest => cells.min_by_key(|&cell| Reverse(hoard.value(cell))),
                Aim::Thief => cells.find(|&cell| Some(cell) == coveted),
                Aim::Planner => first_stop(&mut router, course, gear, &costs),
                Aim::Share | Aim::Crowd => cells.find(|cell| !claimed.contains(cell)),
                _ => None,
            };
            target.set_if_neq(Target(chosen.or(costs.first().map(|(cell, _)| *cell))));
            if let Some(memory) = memory.as_mut().filter(|_| costs.is_empty() && hoard.cells().len() > 0) {
                memory.doubt(&ways.board);
            }
        }
        claimed.extend(target.0);
    }
}

/// Where the cheapest trip through all of `stops` begins.
fn first_stop(router: &mut Router, course: Course, gear: Gear, stops: &[(CellPos, u32)]) -> Option<CellPos> {
    /// What a stop costs that cannot be reached from the one before, as behind a one-way gate.
    const LOST: u64 = 1 << 32;

    fn rest_of_trip(legs: &[Vec<u64>], at: usize, visited: u32) -> u64 {
        let unvisited = (0..legs.len()).filter(|next| visited & 1 << next == 0);
        unvisited.map(|next| legs[at][next] + rest_of_trip(legs, next, visited | 1 << next)).min().unwrap_or(0)
    }

    let legs_from = |&(from, _): &(CellPos, u32)| {
        let costs = router.costs(course, from, gear, stops.len(), |cell| stops.iter().any(|stop| stop.0 == cell));
        stops.iter().map(|stop| costs.iter().find(|leg| leg.0 == stop.0).map_or(LOST, |leg| leg.1.into())).collect()
    };
    let legs: Vec<_> = stops.iter().map(legs_from).collect();
    (0..stops.len())
        .min_by_key(|&first| u64::from(stops[first].1) + rest_of_trip(&legs, first, 1 << first))
        .map(|first| stops[first].0)
}
