//! Safe interval path planning (Phillips and Likhachev, 2011): one agent's quickest way among others' fixed paths.
//!
//! It is A* whose nodes are the gaps in each vertex's timetable, so waiting costs no nodes.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Problem, Vertex, pibt::Guide};

const FOR_EVER: u32 = u32::MAX;

/// An agent's time on a vertex, from its arrival until it has gone.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub from: u32,
    pub until: u32,
    pub agent: u32,
}

/// For each vertex, who is on it when, in order of time.
#[derive(Debug)]
pub struct Timetable(Vec<Vec<Stay>>);

impl Timetable {
    pub fn new(vertex_count: usize) -> Self {
        Self(vec![Vec::new(); vertex_count])
    }

    pub fn stays(&self, vertex: Vertex) -> &[Stay] {
        &self.0[vertex as usize]
    }

    pub fn add(&mut self, agent: usize, path: &[Vertex]) {
        for (vertex, stay) in stays_along(agent, path) {
            let stays = &mut self.0[vertex as usize];
            stays.insert(stays.partition_point(|other| other.from < stay.from), stay);
        }
    }

    pub fn remove(&mut self, agent: usize, path: &[Vertex]) {
        for (vertex, stay) in stays_along(agent, path) {
            let stays = &mut self.0[vertex as usize];
            stays.remove(stays.partition_point(|other| other.from < stay.from));
        }
    }
}

fn stays_along(agent: usize, path: &[Vertex]) -> impl Iterator<Item = (Vertex, Stay)> {
    let mut time = 0;
    path.chunk_by(|a, b| a == b).map(move |run| {
        let from = time;
        time += run.len() as u32;
        let until = if time as usize == path.len() { FOR_EVER } else { time };
        (run[0], Stay { from, until, agent: agent as u32 })
    })
}

/// An arrival in a gap. Gap `n` of a vertex is the time before its stay `n`.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    vertex: Vertex,
    gap: u32,
    time: u32,
    parent: u32,
}

/// The memory of a search, kept from one to the next.
#[derive(Debug, Default)]
pub struct Sipp {
    arrivals: Vec<Arrival>,
    /// Each entry is an f, the distance left, and an arrival's index.
    open: BinaryHeap<Reverse<(u32, u32, u32)>>,
    /// The earliest arrival in each gap of the vertices that have been reached.
    earliest: Vec<u32>,
    /// For each vertex, the last search to reach it, and where its gaps begin in `earliest`.
    first_gaps: Vec<(u64, usize)>,
    search: u64,
    /// The nodes made by all searches so far.
    pub work: u64,
}

impl Sipp {
    /// A path that ends on the agent's goal for good by the time `latest`, if there is one.
    pub fn find(&mut self, problem: &Problem, timetable: &Timetable, agent: usize, latest: u32) -> Option<Vec<Vertex>> {
        let (start, goal) = (problem.starts[agent], problem.goals[agent]);
        let goal_is_free_from = timetable.stays(goal).last().map_or(0, |stay| stay.until);
        self.search += 1;
        self.first_gaps.resize(problem.cells.len(), (0, 0));
        self.arrivals.clear();
        self.earliest.clear();
        self.open.clear();

        let offer = |sipp: &mut Self, arrival: Arrival, distance: u32| {
            let earliest = sipp.earliest_in(timetable, arrival);
            if arrival.time < *earliest {
                *earliest = arrival.time;
                let f = goal_is_free_from.max(arrival.time + distance);
                sipp.open.push(Reverse((f, distance, sipp.arrivals.len() as u32)));
                sipp.arrivals.push(arrival);
                sipp.work += 1;
            }
        };
        if goal_is_free_from <= latest {
            offer(self, Arrival { vertex: start, gap: 0, time: 0, parent: 0 }, problem.lone_cost(agent));
        }

        while let Some(Reverse((_, _, parent))) = self.open.pop() {
            let here = self.arrivals[parent as usize];
            if here.time > *self.earliest_in(timetable, here) {
                continue;
            }
            let next_visitor = timetable.stays(here.vertex).get(here.gap as usize);
            if here.vertex == goal && next_visitor.is_none() {
                return Some(self.trace_back(parent));
            }

            for &vertex in problem.steps(agent, here.vertex).iter() {
                let (distance, stays) = (problem.distance(agent, vertex), timetable.stays(vertex));
                let last_time = latest.saturating_sub(distance).min(next_visitor.map_or(FOR_EVER, |stay| stay.from));
                for gap in stays.partition_point(|stay| stay.from <= here.time + 1)..=stays.len() {
                    let last_visitor = gap.checked_sub(1).map(|before| stays[before]);
                    let time = last_visitor.map_or(0, |stay| stay.until).max(here.time + 1);
                    if time > last_time {
                        break;
                    }
                    let is_swap = last_visitor.zip(next_visitor).is_some_and(|(there, here)| {
                        there.agent == here.agent && there.until == time && here.from == time
                    });
                    if !is_swap && stays.get(gap).is_none_or(|stay| time < stay.from) {
                        offer(self, Arrival { vertex, gap: gap as u32, time, parent }, distance);
                    }
                }
            }
        }
        None
    }

    fn earliest_in(&mut self, timetable: &Timetable, Arrival { vertex, gap, .. }: Arrival) -> &mut u32 {
        let (search, first_gap) = &mut self.first_gaps[vertex as usize];
        if *search != self.search {
            (*search, *first_gap) = (self.search, self.earliest.len());
            self.earliest.resize(*first_gap + timetable.stays(vertex).len() + 1, FOR_EVER);
        }
        &mut self.earliest[*first_gap + gap as usize]
    }

    fn trace_back(&self, last: u32) -> Vec<Vertex> {
        let mut arrival = self.arrivals[last as usize];
        let mut path = vec![arrival.vertex; arrival.time as usize + 1];
        while arrival.time > 0 {
            let parent = self.arrivals[arrival.parent as usize];
            path[parent.time as usize..arrival.time as usize].fill(parent.vertex);
            arrival = parent;
        }
        path
    }
}
