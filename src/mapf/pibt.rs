//! Priority inheritance with backtracking (Okumura, Machida, Défago and Tamura, 2022): one step for everyone.
//!
//! Agents choose in order of priority. One that wants a taken cell lends its priority to the agent
//! there, which must then move. If that one cannot, the first tries its next best cell.
//!
//! That alone pushes two agents up and down a dead end for ever. So the swap rule (Okumura, 2023) looks
//! down the corridor: if pushing cannot get them past each other, the pusher backs out to a junction
//! and draws the other after it.

use rand::RngExt;

use super::{Neighbours, Vertex};
use crate::generate::GameRng;

pub const UNREACHABLE: u32 = u32::MAX;

const NONE: u32 = u32::MAX;
/// The longest line of agents that one can push, which bounds the stack.
const MAX_PUSHED: usize = 256;

/// Where agents can go, and where they want to.
pub trait Guide {
    fn steps(&self, agent: usize, from: Vertex) -> Neighbours;

    /// How far an agent would be from its goal.
    fn distance(&self, agent: usize, from: Vertex) -> u32;

    /// Ranks an agent's own vertex and those one step from it. It likes the lowest best.
    fn rank(&self, agent: usize, next: Vertex) -> u32 {
        self.distance(agent, next)
    }

    /// Whether the swap rule applies to an agent. Otherwise it only pushes.
    fn may_back_away(&self, _agent: usize) -> bool {
        true
    }

    /// Whether a ring of agents can all step on at once. That needs every step to take the same time.
    fn may_rotate(&self) -> bool;
}

/// One step as it is being settled.
#[derive(Debug, Default)]
pub struct Pibt {
    /// By agent: where it is, and where it will be once that is settled.
    from: Vec<Vertex>,
    to: Vec<Vertex>,
    /// By vertex: who is on it, and who will be.
    occupants: Vec<Occupants>,
    /// The vertices of the agents who are pushing the one that is choosing.
    pushers: Vec<Vertex>,
}

#[derive(Clone, Copy, Debug)]
struct Occupants {
    now: u32,
    next: u32,
}

impl Occupants {
    const NOBODY: Self = Self { now: NONE, next: NONE };
}

/// How a corridor goes on from a vertex.
enum Ahead {
    Junction,
    Corridor(Vertex),
    DeadEnd,
}

impl Pibt {
    /// Starts a step from these positions, on a graph with this many vertices.
    pub fn begin(&mut self, vertex_count: usize, positions: impl Iterator<Item = Vertex>) {
        for &vertex in self.from.iter().chain(&self.to).filter(|&&vertex| vertex != NONE) {
            self.occupants[vertex as usize] = Occupants::NOBODY;
        }
        self.occupants.resize(vertex_count, Occupants::NOBODY);
        self.from.clear();
        self.from.extend(positions);
        self.to.clear();
        self.to.resize(self.from.len(), NONE);
        for (agent, &vertex) in (0..).zip(&self.from) {
            self.occupants[vertex as usize].now = agent;
        }
    }

    /// Where each agent will be. Every one must have been settled.
    pub fn destinations(&self) -> &[Vertex] {
        &self.to
    }

    pub fn occupant(&self, vertex: Vertex) -> Option<usize> {
        let agent = self.occupants[vertex as usize].now;
        (agent != NONE).then_some(agent as usize)
    }

    pub fn is_settled(&self, agent: usize) -> bool {
        self.to[agent] != NONE
    }

    /// Gives an agent a vertex, unless another has it or the two would swap places. Nobody is pushed.
    pub fn reserve(&mut self, agent: usize, vertex: Vertex) -> bool {
        let is_swap = self.occupant(vertex).is_some_and(|other| self.to[other] == self.from[agent]);
        let is_free = self.occupants[vertex as usize].next == NONE && !is_swap;
        if is_free {
            self.assign(agent, vertex);
        }
        is_free
    }

    fn assign(&mut self, agent: usize, vertex: Vertex) {
        self.occupants[vertex as usize].next = agent as u32;
        self.to[agent] = vertex;
    }

    /// Settles an agent and all whom it pushes. It fails only if its cell was [reserved](Self::reserve) for another.
    pub fn settle(&mut self, agent: usize, guide: &impl Guide, rng: &mut GameRng) -> bool {
        self.is_settled(agent) || self.choose(agent, guide, rng)
    }

    fn choose(&mut self, agent: usize, guide: &impl Guide, rng: &mut GameRng) -> bool {
        let here = self.from[agent];
        let steps = guide.steps(agent, here);
        let mut ranked = [(0, here); 5];
        let ranked = &mut ranked[..=steps.len()];
        let dice: u64 = rng.random();
        for (place, (rank, vertex)) in ranked.iter_mut().enumerate() {
            *vertex = steps.get(place).copied().unwrap_or(here);
            let hindrance = self.hindrance(here, &steps, *vertex, guide);
            *rank = u64::from(guide.rank(agent, *vertex)) << 16 | hindrance << 8 | dice >> (8 * place) & 0xff;
        }
        ranked.sort_unstable();

        let partner = self.swap_partner(agent, &steps, ranked[0].1, guide);
        if partner.is_some() {
            ranked.reverse();
        }
        for (place, &(_, vertex)) in ranked.iter().enumerate() {
            let pushed = self.occupant(vertex).filter(|&other| other != agent && !self.is_settled(other));
            let closes_ring = !guide.may_rotate() && self.pushers.contains(&vertex);
            if closes_ring || (pushed.is_some() && self.pushers.len() == MAX_PUSHED) || !self.reserve(agent, vertex) {
                continue;
            }
            self.pushers.push(here);
            let is_vacated = pushed.is_none_or(|other| self.choose(other, guide, rng));
            self.pushers.pop();
            if !is_vacated {
                continue;
            }
            if let Some(partner) = partner.filter(|&partner| place == 0 && !self.is_settled(partner))
                && guide.steps(partner, self.from[partner]).contains(&here)
            {
                self.reserve(partner, here);
            }
            return true;
        }
        self.assign(agent, here);
        false
    }

    /// How many neighbours would find an agent in their way again if it stepped to `next`.
    fn hindrance(&self, here: Vertex, steps: &[Vertex], next: Vertex, guide: &impl Guide) -> u64 {
        let is_hindered = |&other: &usize| guide.distance(other, next) < guide.distance(other, here);
        steps
            .iter()
            .filter(|&&beside| beside != next)
            .filter_map(|&beside| self.occupant(beside))
            .filter(is_hindered)
            .count() as u64
    }

    /// The agent that this one should back away for, if going on to `best` would lead to a deadlock with it.
    fn swap_partner(&self, agent: usize, steps: &[Vertex], best: Vertex, guide: &impl Guide) -> Option<usize> {
        let here = self.from[agent];
        if best == here || !guide.may_back_away(agent) {
            return None;
        }
        let facing = self.occupant(best).filter(|&other| !self.is_settled(other));
        let facing = facing.filter(|&other| self.must_swap([agent, other], [here, best], guide));
        // One that comes behind may have to go further in, and should then go first.
        let following = || {
            let mut others = steps.iter().filter(|&&beside| beside != best).filter_map(|&beside| self.occupant(beside));
            others.find(|&other| self.must_swap([other, agent], [here, best], guide))
        };
        facing.or_else(following).filter(|_| self.has_junction_behind(agent, best, here, guide))
    }

    /// Whether pushing along a corridor would end with the pushed agent still on the wrong side.
    fn must_swap(&self, [pusher, pushed]: [usize; 2], [mut back, mut front]: [Vertex; 2], guide: &impl Guide) -> bool {
        let wants = |agent, from, to| guide.distance(agent, to) < guide.distance(agent, from);
        while wants(pusher, back, front) {
            match self.ahead(pushed, back, front, guide) {
                Ahead::Junction => return false,
                Ahead::Corridor(next) => (back, front) = (front, next),
                Ahead::DeadEnd => break,
            }
        }
        let is_shared_goal = |vertex| guide.distance(pusher, vertex) == 0 && guide.distance(pushed, vertex) == 0;
        !wants(pushed, back, front)
            && !is_shared_goal(back)
            && (guide.distance(pusher, back) == 0 || wants(pusher, back, front))
    }

    fn has_junction_behind(&self, agent: usize, facing: Vertex, here: Vertex, guide: &impl Guide) -> bool {
        let (mut back, mut front) = (facing, here);
        // One-way gates can lead a corridor into a ring that never comes back to its start.
        for _ in 0..self.occupants.len() {
            match self.ahead(agent, back, front, guide) {
                Ahead::Junction => return true,
                Ahead::Corridor(next) if next != facing => (back, front) = (front, next),
                Ahead::Corridor(_) | Ahead::DeadEnd => break,
            }
        }
        false
    }

    /// A niche in which an agent has come home is no way on.
    fn ahead(&self, agent: usize, back: Vertex, front: Vertex, guide: &impl Guide) -> Ahead {
        let is_home = |niche: Vertex| {
            self.occupant(niche)
                .is_some_and(|other| guide.steps(other, niche).len() == 1 && guide.distance(other, niche) == 0)
        };
        let steps = guide.steps(agent, front);
        let mut ways = steps.iter().copied().filter(|&next| next != back && !is_home(next));
        match (ways.next(), ways.next()) {
            (Some(_), Some(_)) => Ahead::Junction,
            (Some(next), None) => Ahead::Corridor(next),
            (None, _) => Ahead::DeadEnd,
        }
    }
}
