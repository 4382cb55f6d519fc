//! `prepared`: a subgoal graph under a contraction hierarchy, searched upwards from both ends.

mod hierarchy;
mod landmarks;
mod subgoals;

use std::{cmp::Reverse, collections::BinaryHeap};

use hierarchy::{Hierarchy, Link, Way};
use landmarks::Landmarks;
use subgoals::Subgoals;

use super::{Cost, Moves, Outcome, steps::extend_line};
use crate::grid::{CellPos, Grid, Regions};

const ROOT: u32 = u32::MAX;

/// The tables for one board.
#[derive(Debug)]
pub(super) struct Prepared {
    regions: Regions,
    /// None for mud in eight directions, where a link's cost would depend on its direction.
    graph: Option<Graph>,
}

#[derive(Debug)]
struct Graph {
    subgoals: Subgoals,
    /// The packed start, bend and end of each link between subgoals.
    links: Vec<[u32; 3]>,
    hierarchy: Hierarchy,
    landmarks: Landmarks,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    g: u64,
    parent: u32,
    way: Way,
    search: u32,
}

/// The memory of the two upward searches.
#[derive(Debug, Default)]
pub(super) struct Climbs {
    visits: Vec<[Visit; 2]>,
    open: [BinaryHeap<Reverse<(u64, u32)>>; 2],
    /// The subgoals that each end is linked to, and the links' costs.
    roots: [Vec<(u32, u64)>; 2],
    search: u32,
}

impl Prepared {
    pub fn new(grid: &Grid, moves: Moves) -> Self {
        let regions = Regions::new(grid);
        let graph = (moves == Moves::Four || !grid.has_terrain()).then(|| Graph::new(grid, &regions, moves));
        Self { regions, graph }
    }

    /// `None` if it is left to A*.
    pub fn find(&self, grid: &Grid, from: CellPos, to: CellPos, climbs: &mut Climbs) -> Option<Outcome> {
        if !self.regions.connected(from, to) {
            return Some(Outcome::default());
        }
        let graph = self.graph.as_ref()?;
        match graph.subgoals.direct(grid, from, to) {
            Some(path) => Some(Outcome { path, ..Outcome::default() }),
            None => graph.climb(grid, [from, to], climbs),
        }
    }
}

impl Graph {
    fn new(grid: &Grid, regions: &Regions, moves: Moves) -> Self {
        let mut subgoals = Subgoals::new(grid, moves);
        let (mut graph, mut links) = (vec![Vec::<Link>::new(); subgoals.cells.len()], Vec::new());
        for (number, &from) in (0..).zip(&subgoals.cells) {
            subgoals.each_link(grid, from, |cell| {
                let is_new = |to: &u32| graph[number as usize].iter().all(|link| link.to != *to);
                let Some(to) = subgoals.number(grid, cell).filter(is_new) else { return };
                let (way, cost) = (Way::new(links.len()), subgoals.cost(grid, from, cell));
                links.push([from, subgoals.bend(from, cell), cell].map(CellPos::packed));
                graph[number as usize].push(Link { to, way, cost });
                graph[to as usize].push(Link { to: number, way: way.reversed(), cost });
            });
        }
        let largest = regions.largest();
        let first = subgoals.cells.iter().position(|&cell| regions.of(cell) == largest);
        let mut landmarks = Landmarks::new(&graph, first.map(|node| node as u32));
        let (hierarchy, order) = Hierarchy::new(graph, links.len(), |a, b| {
            moves.heuristic().estimate(subgoals.cells[a as usize], subgoals.cells[b as usize]).0
        });
        subgoals.cells = order.iter().map(|&old| subgoals.cells[old as usize]).collect();
        subgoals.renumber(grid);
        landmarks.renumber(&order);
        Self { subgoals, links, hierarchy, landmarks }
    }

    fn climb(&self, grid: &Grid, ends: [CellPos; 2], climbs: &mut Climbs) -> Option<Outcome> {
        let Self { subgoals, hierarchy, landmarks, .. } = self;
        if climbs.visits.len() < subgoals.cells.len() || climbs.search == u32::MAX {
            *climbs = Climbs { visits: vec![Default::default(); subgoals.cells.len()], ..Climbs::default() };
        }
        climbs.search += 1;
        let Climbs { visits, open, roots, search } = climbs;
        let (search, heuristic) = (*search, subgoals.moves.heuristic());
        for (end, roots) in ends.into_iter().zip(&mut *roots) {
            roots.clear();
            let mut add =
                |cell| roots.extend(subgoals.number(grid, cell).map(|node| (node, subgoals.cost(grid, end, cell))));
            match subgoals.number(grid, end) {
                Some(_) => add(end),
                None => subgoals.each_link(grid, end, add),
            }
        }
        let bearings = roots.each_ref().map(|roots| landmarks.locate(roots));
        let estimate = |node: u32, side: usize| {
            let straight = heuristic.estimate(subgoals.cells[node as usize], ends[1 - side]).0;
            straight.max(landmarks.estimate(node, bearings[1 - side]))
        };
        let (mut outcome, mut best) = (Outcome::default(), (u64::MAX, ROOT));
        for side in [0, 1] {
            open[side].clear();
            outcome.analysed += roots[side].len();
            for &(node, g) in &roots[side] {
                visits[node as usize][side] = Visit { g, parent: ROOT, way: Way::default(), search };
                open[side].push(Reverse((g + estimate(node, side), node)));
            }
        }
        loop {
            let [a, b] = [0, 1].map(|side| open[side].peek().map_or(u64::MAX, |first| first.0.0));
            let side = usize::from(b < a);
            let Some(Reverse((f, node))) = open[side].pop().filter(|first| first.0.0 < best.0) else { break };
            let (g, other) = (visits[node as usize][side].g, visits[node as usize][1 - side]);
            if f > g + estimate(node, side) {
                continue;
            }
            outcome.expanded += 1;
            if other.search == search {
                best = best.min((g + other.g, node));
            }
            // A node that is cheaper to come down to is on no shortest path that climbs.
            let links = hierarchy.up_from(node);
            let is_cheaper = |link: &Link| {
                let above = visits[link.to as usize][side];
                above.search == search && above.g + link.cost < g
            };
            if links.iter().any(is_cheaper) {
                continue;
            }
            for link in links {
                let (visit, g) = (&mut visits[link.to as usize][side], g + link.cost);
                if (visit.search != search || g < visit.g)
                    && let f = g + estimate(link.to, side)
                    && f < best.0
                {
                    outcome.analysed += usize::from(visit.search != search);
                    *visit = Visit { g, parent: node, way: link.way, search };
                    open[side].push(Reverse((f, link.to)));
                }
            }
        }
        let (cost, top) = Some(best).filter(|best| best.1 != ROOT)?;
        // The ends each paid half of their mud, but only the goal is entered.
        let [first, last] = ends.map(|end| u64::from(grid.cost(end)) * (Cost::STRAIGHT.0 / 2));
        outcome.cost = Some(Cost(cost + last - first));
        outcome.path = self.unpack(ends, top, visits, (cost / Cost::STRAIGHT.0) as usize);
        Some(outcome)
    }

    /// Every cell of the path over `top`, which has at most `steps` steps.
    fn unpack(&self, [from, to]: [CellPos; 2], top: u32, visits: &[[Visit; 2]], steps: usize) -> Vec<CellPos> {
        // The ways still to walk, next last.
        let mut ways = Vec::with_capacity(64);
        let [last, first] = [1, 0].map(|side| {
            let mut node = top;
            while let Visit { parent, way, .. } = visits[node as usize][side]
                && parent != ROOT
            {
                ways.push(if side == 0 { way } else { way.reversed() });
                node = parent;
            }
            if side == 1 {
                ways.reverse();
            }
            self.subgoals.cells[node as usize]
        });
        let mut path = Vec::with_capacity(steps.min(visits.len() * 64) + 1);
        path.push(from);
        let mut walk = |[start, bend, end]: [CellPos; 3]| {
            extend_line(&mut path, start, bend);
            extend_line(&mut path, bend, end);
        };
        walk([from, self.subgoals.bend(from, first), first]);
        while let Some(mut way) = ways.pop() {
            while let Some(shortcut) = way.number().checked_sub(self.links.len()) {
                let [a, b] = self.hierarchy.shortcuts[shortcut];
                let (near, far) = if way.is_backwards() { (b.reversed(), a.reversed()) } else { (a, b) };
                ways.push(far);
                way = near;
            }
            let [a, bend, b] = self.links[way.number()].map(CellPos::unpacked);
            walk(if way.is_backwards() { [b, bend, a] } else { [a, bend, b] });
        }
        walk([last, self.subgoals.bend(to, last), to]);
        path
    }
}
