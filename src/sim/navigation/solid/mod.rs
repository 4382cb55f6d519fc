//! Solid agents: no two share a cell or swap places.
//!
//! Each agent still has its own path from A*, and so its own wish for the next step. Before the wishes
//! become orders, PIBT settles who moves. Where that jams, `joint_plan.rs` searches for a way out.
//! A replay holds the settled orders, so none of this runs in one.

mod joint_plan;
mod right_of_way;
mod walkers;

use std::cmp::Reverse;

use bevy::prelude::*;
use rand::seq::SliceRandom;

pub(in crate::sim) use self::right_of_way::RightOfWay;
use self::{
    joint_plan::{JointPlan, Planning},
    walkers::{Crowd, Role, Walker, WalkersOrMut},
};
use super::NavigationMap;
use crate::{
    mapf::pibt::Pibt,
    sim::{
        agents::{Action, Intent, is_live, movement},
        game::Game,
        game_state::AddGameState,
        random::RandomStream,
        tick::{Phase, Tick},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_agent_component::<RightOfWay>().hash_component::<RightOfWay>();
    app.init_game_resource::<Planning>().hash_resource::<Planning>();
    let systems = (
        right_of_way::count_waits,
        joint_plan::follow_plan,
        joint_plan::plan_for_goals,
        joint_plan::plan_way_out_of_jam,
        settle_steps,
    );
    let systems = systems.chain().after(movement::follow_paths).before(movement::collect_orders);
    app.add_systems(Tick, systems.run_if(is_solid.and_then(is_live)).in_set(Phase::Move));
}

fn is_solid(game: Res<Game>) -> bool {
    game.level().has_solid_agents()
}

/// Turns everyone's wish into an intent that collides with no other.
fn settle_steps(
    (game, map, planning): (Res<Game>, NavigationMap, Res<Planning>),
    mut pibt: Local<Pibt>,
    mut agents: WalkersOrMut<Intent>,
) {
    let walkers = agents.p0();
    let mut crowd = Crowd::new(&map, &walkers);
    choose_destinations(&mut crowd, planning.plan.as_ref(), &mut pibt, &game);
    let actions = actions_that_fit(&crowd, &pibt);
    for (agent, mut intent) in &mut agents.p1() {
        intent.0 = actions[agent.seat as usize];
    }
}

/// Those who cannot be moved are placed first, then those who steer themselves, then a joint plan's members.
fn choose_destinations(crowd: &mut Crowd, plan: Option<&JointPlan>, pibt: &mut Pibt, game: &Game) {
    let mut rng = game.config.rng(RandomStream::Solid { tick: game.tick });
    pibt.begin(crowd.vertex_count(), crowd.walkers.iter().map(|walker| crowd.vertex(walker.at)));

    let mut steered = Vec::new();
    for (seat, walker) in crowd.walkers.iter().enumerate() {
        let is_head_on =
            |next| pibt.occupant(crowd.vertex(next)).is_some_and(|other| crowd.walkers[other].wish == Some(walker.at));
        match (walker.role, walker.wish) {
            (Role::Stepping { to, .. }, _) => _ = pibt.reserve(seat, crowd.vertex(to)),
            (Role::Steered, Some(next)) if !is_head_on(next) => steered.push(seat),
            (Role::Resting, _) if plan.is_some_and(|plan| plan.has_member(seat)) => {}
            (Role::Steered | Role::Resting, _) => _ = pibt.reserve(seat, crowd.vertex(walker.at)),
            (Role::Free, _) => {}
        }
    }
    steered.shuffle(&mut rng);
    for seat in steered {
        pibt.settle(seat, crowd, &mut rng);
    }

    for (seat, next) in plan.into_iter().flat_map(JointPlan::next_cells) {
        if !pibt.is_settled(seat) && !pibt.reserve(seat, crowd.vertex(next)) {
            crowd.walkers[seat].role = Role::Resting;
        }
    }

    let is_empty = |cell| pibt.occupant(crowd.vertex(cell)).is_none();
    let has_room = |walker: &Walker| crowd.map.grid.neighbours(walker.at).chain(walker.wish).all(is_empty);
    let is_alone: Vec<_> = crowd.walkers.iter().map(has_room).collect();
    let mut order: Vec<_> =
        crowd.walkers.iter().zip(0..).map(|(walker, seat)| (Reverse(walker.priority), seat)).collect();
    order.sort_unstable();
    for (_, seat) in order {
        // Most of a large crowd has nobody beside it, and its wishes need no ranking.
        if !pibt.is_settled(seat)
            && let Some(wish) = crowd.walkers[seat].wish.filter(|_| is_alone[seat])
        {
            pibt.reserve(seat, crowd.vertex(wish));
        }
        pibt.settle(seat, crowd, &mut rng);
    }
}

/// PIBT takes every step for one tick. Whoever follows an agent that stays longer, as one does in mud, has to wait.
fn actions_that_fit(crowd: &Crowd, pibt: &Pibt) -> Vec<Action> {
    let mut steps = Vec::with_capacity(crowd.walkers.len());
    let mut followers = vec![None; crowd.walkers.len()];
    let mut staying = Vec::new();
    for (seat, (walker, &to)) in crowd.walkers.iter().zip(pibt.destinations()).enumerate() {
        let can_set_out = matches!(walker.role, Role::Free | Role::Steered) && crowd.cell(to) != walker.at;
        let step = can_set_out.then(|| crowd.dir_to(walker, crowd.cell(to))).flatten();
        let ticks = match walker.role {
            Role::Stepping { ticks_left, .. } => Some(ticks_left),
            _ => step.map(|dir| crowd.map.grid.cost(walker.at.step(dir))),
        };
        if let Some(ahead) = step.and(pibt.occupant(to)) {
            followers[ahead] = Some(seat);
        }
        if ticks != Some(1) {
            staying.push(seat);
        }
        steps.push(step);
    }

    while let Some(seat) = staying.pop() {
        if let Some(follower) = followers[seat].take() {
            steps[follower] = None;
            staying.push(follower);
        }
    }
    steps.into_iter().map(|step| step.map_or(Action::Wait, Action::Move)).collect()
}
