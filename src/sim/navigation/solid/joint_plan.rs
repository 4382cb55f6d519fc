//! Plans for several agents at once, found by LaCAM and then walked in step.
//!
//! One is made for all agents that a level gives a goal, since they must be on their goals at one
//! time. One is also made for the agents round a jam, to get the one that has waited longest through.

use std::{cmp::Reverse, sync::Arc};

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    RightOfWay,
    walkers::{Crowd, Role, Walker, WalkerData, WalkersOrMut},
};
use crate::{
    grid::{CellPos, Dir, Fixture, KeySet, WalkerState},
    mapf::{Problem, Trip, lacam, pibt::Guide},
    sim::{
        agents::{Path, Seats},
        game::Game,
        navigation::{NavigationMap, triggers::NeedsPath},
        random::RandomStream,
    },
};

/// The fruitless steps after which the agent with the right of way counts as jammed.
const JAM_STEPS: u32 = 48;
/// The same for any agent that a player or a bot stands in front of.
const BLOCKED_STEPS: u32 = 6;
/// The limits of the search round a jam.
const JAM_CELLS: usize = 400;
const JAM_AGENTS: usize = 48;
const JAM_VISITS: usize = 1500;
/// The limits of the search for everyone's goals, as agents times cells and agents times visits.
const GOALS_DISTANCES: usize = 1 << 26;
const GOALS_WORK: usize = 1 << 24;
/// The least wait between two searches for everyone's goals. It grows with the length of the game.
const GOALS_RETRY_TICKS: u32 = 16;
/// A plan is dropped when its members have been unable to move for this many ticks.
const MAX_IDLE_TICKS: u32 = 8;

#[derive(Resource, Clone, Debug, Default, Hash)]
pub(super) struct Planning {
    pub plan: Option<JointPlan>,
    next_search_for_goals: u32,
}

#[derive(Clone, Debug, Hash)]
pub(super) struct JointPlan {
    /// Each member's seat, and its cell after each round. They are in order of seat.
    routes: Arc<[(usize, Vec<CellPos>)]>,
    /// The round being walked. It ends when every member has taken its step, which in mud takes some ticks.
    round: usize,
    idle_ticks: u32,
    /// The seats that it takes somewhere, each with the target that it had then.
    targets: Arc<[(usize, Option<CellPos>)]>,
}

impl JointPlan {
    pub fn has_member(&self, seat: usize) -> bool {
        self.routes.binary_search_by_key(&seat, |(seat, _)| *seat).is_ok()
    }

    pub fn next_cells(&self) -> impl Iterator<Item = (usize, CellPos)> {
        self.cells_after(self.round)
    }

    fn cells_after(&self, round: usize) -> impl Iterator<Item = (usize, CellPos)> {
        self.routes.iter().map(move |(seat, cells)| (*seat, cells[round.min(cells.len() - 1)]))
    }

    /// Goes on to the next round if this one is over, and says whether there is more to be done.
    fn advance(&mut self, crowd: &Crowd) -> bool {
        let is_stepping = |(seat, _): &(usize, _)| matches!(crowd.walkers[*seat].role, Role::Stepping { .. });
        if self.next_cells().all(|(seat, next)| crowd.walkers[seat].at == next) {
            (self.round, self.idle_ticks) = (self.round + 1, 0);
        } else if !self.routes.iter().any(is_stepping) {
            self.idle_ticks += 1;
        }

        let can_go_on = |(seat, next): (usize, CellPos)| {
            let walker = &crowd.walkers[seat];
            !walker.is_steered && (walker.at == next || crowd.dir_to(walker, next).is_some())
        };
        self.routes.iter().any(|(_, cells)| self.round < cells.len())
            && self.targets.iter().all(|&(seat, target)| crowd.walkers[seat].target == target)
            && self.idle_ticks < MAX_IDLE_TICKS
            && self.next_cells().all(can_go_on)
    }

    /// Those who steer themselves count as walls. `trips` are in order of seat.
    fn search(
        crowd: &Crowd,
        mut cells: Vec<CellPos>,
        trips: Vec<(usize, Trip)>,
        visits: usize,
        game: &Game,
    ) -> Option<Self> {
        let bodies = bodies(crowd);
        cells.retain(|cell| !bodies.contains(cell));
        let arriving = trips.iter().filter(|(_, trip)| trip.must_arrive);
        let targets = arriving.map(|&(seat, _)| (seat, crowd.walkers[seat].target)).collect();
        let (seats, trips): (Vec<_>, Vec<_>) = trips.into_iter().unzip();

        // The graph has every door that any of them can pass, and each trip bars the rest.
        let mut keys = KeySet::default();
        seats.iter().flat_map(|&seat| crowd.walkers[seat].state.keys.iter()).for_each(|kind| keys.insert(kind));
        let state = WalkerState { keys, ..crowd.walkers[*seats.first()?].state };
        let mut problem = Problem::new(cells, |cell, dir| Some(crowd.map.step(cell, state, dir)?.0), &trips).ok()?;
        problem.may_rotate = crowd.may_rotate();

        let (mut rng, mut visits) = (game.config.rng(RandomStream::JointPlan { tick: game.tick }), 0..visits);
        let plan = lacam::solve(&problem, &mut rng, || visits.next().is_some()).ok()?;
        let mut plan =
            Self { routes: seats.into_iter().zip(problem.cells_of(&plan)).collect(), round: 0, idle_ticks: 0, targets };
        plan.advance(crowd).then_some(plan)
    }
}

fn bodies(crowd: &Crowd) -> HashSet<CellPos> {
    crowd.walkers.iter().filter(|walker| walker.is_steered).map(|walker| walker.at).collect()
}

/// It starts where the walker's present step ends.
fn trip(crowd: &Crowd, walker: &Walker, goal: CellPos, must_arrive: bool) -> Trip {
    let start = walker.destination();
    let is_barred = |&(_, fixture): &(_, Fixture)| Dir::ALL.iter().all(|&dir| !fixture.can_enter(dir, walker.state));
    Trip { start, goal, must_arrive, barred: crowd.map.fixtures.iter().filter(is_barred).map(|(at, _)| at).collect() }
}

/// Drops a plan that is finished, or that the board or a player has spoilt.
pub(super) fn follow_plan(
    mut commands: Commands,
    (game, seats, map): (Res<Game>, Res<Seats>, NavigationMap),
    mut planning: ResMut<Planning>,
    agents: Query<WalkerData>,
) {
    if let Some(plan) = planning.plan.take_if(|plan| !plan.advance(&Crowd::new(&map, &agents))) {
        for (seat, _) in plan.next_cells() {
            commands.entity(seats[seat]).insert_if_new(NeedsPath { since_tick: game.tick });
        }
    }
}

pub(super) fn plan_for_goals(
    mut commands: Commands,
    (game, seats, map): (Res<Game>, Res<Seats>, NavigationMap),
    mut planning: ResMut<Planning>,
    agents: Query<WalkerData>,
) {
    if planning.plan.is_some() || game.tick < planning.next_search_for_goals || game.config.goals().next().is_none() {
        return;
    }
    planning.next_search_for_goals = game.tick + GOALS_RETRY_TICKS.max(game.tick / 4);

    let crowd = Crowd::new(&map, &agents);
    let goals = game.config.goals().filter(|&(seat, _)| !crowd.walkers[seat].is_steered);
    let trips: Vec<_> = goals.map(|(seat, goal)| (seat, trip(&crowd, &crowd.walkers[seat], goal, true))).collect();
    let grid = crowd.map.grid;
    if trips.iter().all(|(_, trip)| trip.start == trip.goal) || trips.len() > GOALS_DISTANCES / grid.open_cells() {
        return;
    }
    // A visit costs something however few the agents are.
    let visits = GOALS_WORK / (trips.len() + JAM_AGENTS);
    planning.plan = JointPlan::search(
        &crowd,
        grid.size().cells().filter(|&cell| grid.is_open(cell)).collect(),
        trips,
        visits,
        &game,
    );

    // With the plan as their path, members show where they will really go, and need no A* at each detour.
    for (seat, cells) in planning.plan.iter().flat_map(|plan| plan.routes.iter()) {
        commands.entity(seats[*seat]).insert(path_along(&crowd, &crowd.walkers[*seat], cells));
    }
}

fn path_along(crowd: &Crowd, walker: &Walker, cells: &[CellPos]) -> Path {
    let mut path = Vec::from_iter((cells[0] != walker.at).then_some(cells[0]));
    for &[from, to] in cells.array_windows() {
        if let Some(entered) = crowd.dir_between(walker, from, to).map(|dir| from.step(dir)) {
            path.push(entered);
            path.extend((entered != to).then_some(to));
        }
    }
    Path::new(&path, 0)
}

pub(super) fn plan_way_out_of_jam(
    (game, seats, map): (Res<Game>, Res<Seats>, NavigationMap),
    mut planning: ResMut<Planning>,
    mut agents: WalkersOrMut<RightOfWay>,
) -> Result {
    let mut fruitless_steps = vec![0; seats.len()];
    let mut first = (0, Reverse(0));
    for (agent, right) in &agents.p1() {
        fruitless_steps[agent.seat as usize] = right.fruitless_steps;
        first = first.max((right.priority, Reverse(agent.seat as usize)));
    }
    let (_, Reverse(first)) = first;
    let jammed = Some(first).filter(|&seat| fruitless_steps.get(seat) >= Some(&JAM_STEPS));
    let may_be_blocked =
        fruitless_steps.iter().any(|&steps| steps >= BLOCKED_STEPS) && agents.p0().iter().any(|it| it.is_steered());
    if planning.plan.is_some() || (jammed.is_none() && !may_be_blocked) {
        return Ok(());
    }

    let walkers = agents.p0();
    let crowd = Crowd::new(&map, &walkers);
    let (bodies, precedence) = (bodies(&crowd), |&seat: &usize| (crowd.walkers[seat].priority, Reverse(seat)));
    let is_blocked = |&seat: &usize| {
        fruitless_steps[seat] >= BLOCKED_STEPS && crowd.walkers[seat].wish.is_some_and(|next| bodies.contains(&next))
    };
    let Some(leader) = jammed.or_else(|| (0..crowd.walkers.len()).filter(is_blocked).max_by_key(precedence)) else {
        return Ok(());
    };
    planning.plan = search_round(leader, &crowd, &bodies, &game);

    let mut rights = agents.p1();
    let (_, mut right) = rights.get_mut(seats[leader])?;
    right.fruitless_steps = 0;
    if planning.plan.is_none() {
        // Another may get through where it cannot.
        right.priority = 0;
    }
    Ok(())
}

/// A plan that takes the leader as far along its path as the area round it reaches.
fn search_round(leader: usize, crowd: &Crowd, bodies: &HashSet<CellPos>, game: &Game) -> Option<JointPlan> {
    let movable = crowd.walkers.iter().enumerate().filter(|(_, walker)| !walker.is_steered);
    let seat_on: HashMap<_, _> = movable.map(|(seat, walker)| (walker.destination(), seat)).collect();
    let start = crowd.walkers[leader].destination();
    let (mut cells, mut area, mut members) = (vec![start], HashSet::from([start]), vec![leader]);
    for index in 0..JAM_CELLS {
        let Some(&cell) = cells.get(index).filter(|_| members.len() < JAM_AGENTS) else { break };
        for next in
            crowd.map.grid.neighbours(cell).chain(crowd.map.fixtures.twin(cell)).filter(|&next| area.insert(next))
        {
            cells.push(next);
            members.extend(seat_on.get(&next));
        }
    }

    members.sort_unstable();
    let trip_of = |seat: usize| {
        let walker = &crowd.walkers[seat];
        let goal = waypoint(crowd, walker, &area, bodies).unwrap_or(walker.destination());
        (seat, trip(crowd, walker, goal, seat == leader))
    };
    waypoint(crowd, &crowd.walkers[leader], &area, bodies).filter(|&goal| goal != start)?;
    JointPlan::search(crowd, cells, members.into_iter().map(trip_of).collect(), JAM_VISITS, game)
}

/// The last cell of a path before it leaves an area. A key or a plate is never skipped, so the path ends there.
fn waypoint(crowd: &Crowd, walker: &Walker, area: &HashSet<CellPos>, bodies: &HashSet<CellPos>) -> Option<CellPos> {
    let mut last = None;
    for cell in walker.path?.ahead().take_while(|cell| area.contains(cell)).filter(|cell| !bodies.contains(cell)) {
        last = Some(cell);
        if crowd.map.fixtures.get(cell).is_some_and(|fixture| fixture.changes_the_board()) {
            break;
        }
    }
    last
}
