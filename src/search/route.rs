//! A* among fixtures. A node is a cell and the gear held there, so a route may fetch a key or
//! trip a plate first, and is still the cheapest.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::grid::{CellPos, Dir, Fixtures, Gear, Grid};

/// A board as one walker knows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course<'a> {
    pub grid: &'a Grid,
    pub fixtures: &'a Fixtures,
    /// Cells that are shut for now, such as those under bombs.
    pub avoid: &'a [CellPos],
}

impl Course<'_> {
    pub fn step(&self, from: CellPos, gear: Gear, dir: Dir) -> Option<(CellPos, Gear)> {
        let landing = self.fixtures.step(self.grid, from, gear, dir)?;
        (!self.avoid.contains(&from.step(dir)) && !self.avoid.contains(&landing.0)).then_some(landing)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// The cells to enter, without the start. A portal is followed by its twin.
    pub cells: Vec<CellPos>,
    pub moves: Vec<Dir>,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    g: u32,
    /// The packed cell that it was reached from, under that node's gear.
    parent: u32,
    dir: u8,
    search: u32,
}

/// Runs searches among fixtures, keeping its memory from one to the next.
#[derive(Debug, Default)]
pub(crate) struct Router {
    /// A layer of the board for each gear, made when a search first reaches it.
    layers: [Vec<Node>; Gear::COUNT],
    search: u32,
    /// The cells that the last search put on its open list, once for each gear and without the start.
    pub analysed: Vec<CellPos>,
    pub expanded: usize,
}

impl Router {
    pub fn route(&mut self, course: Course, from: CellPos, gear: Gear, to: CellPos) -> Option<Route> {
        // A way through portals costs at least the walk to the nearest one and the walk from the
        // one nearest to the goal, so this never overestimates.
        let portals: Vec<_> = course.fixtures.portals().collect();
        let to_portal = |cell: CellPos| portals.iter().map(|&portal| cell.manhattan(portal)).min();
        let last_leg = to_portal(to).unwrap_or(0);
        let estimate = |cell: CellPos| to_portal(cell).map_or(u32::MAX, |leg| leg + last_leg).min(cell.manhattan(to));
        let end = self.search(course, from, gear, estimate, |cell, _| cell == to)?;
        Some(self.back_from(course, end))
    }

    /// The route to whichever goal is cheapest to reach.
    pub fn nearest(
        &mut self,
        course: Course,
        from: CellPos,
        gear: Gear,
        is_goal: impl Fn(CellPos) -> bool,
    ) -> Option<Route> {
        let end = self.search(course, from, gear, |_| 0, |cell, _| is_goal(cell))?;
        Some(self.back_from(course, end))
    }

    /// The first `most` goals that can be reached and the ticks to each, cheapest first.
    pub fn costs(
        &mut self,
        course: Course,
        from: CellPos,
        gear: Gear,
        most: usize,
        is_goal: impl Fn(CellPos) -> bool,
    ) -> Vec<(CellPos, u32)> {
        let (mut found, mut seen) = (Vec::new(), std::collections::HashSet::new());
        self.search(
            course,
            from,
            gear,
            |_| 0,
            |cell, g| {
                found.extend((found.len() < most && is_goal(cell) && seen.insert(cell)).then_some((cell, g)));
                found.len() >= most
            },
        );
        found
    }

    fn node(&mut self, grid: &Grid, id: u32) -> &mut Node {
        let layer = &mut self.layers[(id >> 24) as usize];
        if layer.len() < grid.size().area() {
            layer.resize(grid.size().area(), Node::default());
        }
        &mut layer[grid.size().index(CellPos::unpacked(id))]
    }

    fn search(
        &mut self,
        course: Course,
        from: CellPos,
        gear: Gear,
        estimate: impl Fn(CellPos) -> u32,
        mut is_end: impl FnMut(CellPos, u32) -> bool,
    ) -> Option<u32> {
        if self.search == u32::MAX {
            *self = Self::default();
        }
        (self.search, self.expanded) = (self.search + 1, 0);
        self.analysed.clear();
        let (grid, search) = (course.grid, self.search);
        let id = |cell: CellPos, gear: Gear| (gear.index() as u32) << 24 | cell.packed();
        let root = grid.is_open(from).then(|| id(from, gear))?;
        *self.node(grid, root) = Node { g: 0, parent: root, dir: 0, search };
        let mut open = BinaryHeap::from([Reverse((estimate(from), estimate(from), root))]);
        while let Some(Reverse((f, h, here))) = open.pop() {
            let (cell, gear, g) = (CellPos::unpacked(here), Gear::from_index((here >> 24) as usize), f - h);
            if self.node(grid, here).g < g {
                continue;
            }
            self.expanded += 1;
            if is_end(cell, g) {
                return Some(here);
            }
            for dir in Dir::ALL {
                let Some((next, gear)) = course.step(cell, gear, dir) else { continue };
                let g = g.saturating_add(grid.cost(cell.step(dir)).into());
                let node = self.node(grid, id(next, gear));
                let is_new = node.search != search;
                if is_new || g < node.g {
                    *node = Node { g, parent: here, dir: dir as u8, search };
                    self.analysed.extend(is_new.then_some(next));
                    let h = estimate(next);
                    open.push(Reverse((g.saturating_add(h), h, id(next, gear))));
                }
            }
        }
        None
    }

    fn back_from(&mut self, course: Course, mut id: u32) -> Route {
        let mut route = Route { ticks: self.node(course.grid, id).g, ..Route::default() };
        while let Node { parent, dir, .. } = *self.node(course.grid, id)
            && parent != id
        {
            let (landing, dir) = (CellPos::unpacked(id), Dir::ALL[usize::from(dir)]);
            let entered = CellPos::unpacked(parent).step(dir);
            route.cells.extend([landing].into_iter().chain((entered != landing).then_some(entered)));
            route.moves.push(dir);
            id = parent;
        }
        route.cells.reverse();
        route.moves.reverse();
        route
    }
}
