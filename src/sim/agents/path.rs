//! The route that an agent is walking, and when it will arrive.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use crate::grid::{CellPos, Dir};

/// The route that an agent is walking.
#[derive(Component, Clone, Debug)]
pub struct Path {
    next: Option<CellPos>,
    /// The steps after `next`. Most paths fit here whole, which spares a swarm a list on the heap for each agent.
    near_steps: PackedSteps,
    /// The cells after those steps, from the target backwards.
    far_cells: Vec<CellPos>,
    /// The ticks left to wait before setting out.
    pub(crate) delay: u32,
}

impl Hash for Path {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.len().hash(hasher);
        self.ahead().for_each(|cell| cell.hash(hasher));
        self.delay.hash(hasher);
    }
}

/// Some directions, two bits each from the lowest up, under a bit that marks their end.
#[derive(Clone, Copy, Debug)]
struct PackedSteps(u128);

impl PackedSteps {
    const CAPACITY: usize = 63;

    /// It stops at a portal's jump.
    fn along(cells: impl Iterator<Item = CellPos> + Clone) -> Self {
        let dirs = cells.clone().zip(cells.skip(1)).take(Self::CAPACITY).map_while(|(from, to)| from.dir_to(to));
        let (bits, length) = dirs.fold((0, 0), |(bits, length), dir| (bits | (dir as u128) << length, length + 2));
        Self(bits | 1 << length)
    }

    fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    fn pop(&mut self) -> Option<Dir> {
        let dir = (self.0 > 1).then_some(Dir::ALL[self.0 as usize % 4])?;
        self.0 >>= 2;
        Some(dir)
    }
}

impl Path {
    pub(crate) fn new(cells: &[CellPos], delay: u32) -> Self {
        let near_steps = PackedSteps::along(cells.iter().copied());
        let far_cells = cells.iter().skip(1 + near_steps.len()).rev().copied().collect();
        Self { next: cells.first().copied(), near_steps, far_cells, delay }
    }

    /// The cells still to be entered, ending with the target. A portal is followed by its twin.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> + DoubleEndedIterator {
        Vec::from_iter(self.ahead()).into_iter()
    }

    /// The same cells with no allocation, but only forwards.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = CellPos> {
        let mut steps = self.near_steps;
        let near_cells = std::iter::successors(self.next, move |cell| Some(cell.step(steps.pop()?)));
        near_cells.chain(self.far_cells.iter().rev().copied())
    }

    pub(crate) fn len(&self) -> usize {
        usize::from(self.next.is_some()) + self.near_steps.len() + self.far_cells.len()
    }

    pub(crate) fn next_cell(&self) -> Option<CellPos> {
        self.next
    }

    #[cfg(any(feature = "gui", test))]
    pub(crate) fn last_cell(&self) -> Option<CellPos> {
        self.far_cells.first().copied().or_else(|| self.ahead().last())
    }

    /// Drops the first cell if the agent now stands on it.
    #[inline]
    pub(crate) fn arrive_at(&mut self, cell: CellPos) {
        if self.next == Some(cell) {
            match self.near_steps.pop() {
                Some(dir) => self.next = Some(cell.step(dir)),
                None => self.pack_far_cells(),
            }
        }
    }

    fn pack_far_cells(&mut self) {
        self.near_steps = PackedSteps::along(self.far_cells.iter().rev().copied());
        self.next = self.far_cells.pop();
        self.far_cells.truncate(self.far_cells.len() - self.near_steps.len());
    }

    /// Its part up to a cell, if it leads there.
    #[cfg(feature = "gui")]
    pub(crate) fn up_to(&self, cell: CellPos) -> Option<Self> {
        let length = self.ahead().position(|ahead| ahead == cell)? + 1;
        Some(Self::new(&Vec::from_iter(self.ahead().take(length)), self.delay))
    }

    /// The ticks until the agent is at its end, if nothing changes.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn ticks_to_go(
        &self,
        map: crate::search::SearchMap,
        step: &super::CurrentStep,
        rests: Option<&RestSchedule>,
    ) -> u32 {
        let mut ticks = self.delay.max(step.ticks_left().into());
        let mut steps = 0;
        // The first cell is already paid for if the agent is on its way into it.
        let mut is_paid_for = step.is_under_way();
        let mut cells = self.ahead();
        while let Some(cell) = cells.next() {
            if !std::mem::take(&mut is_paid_for) {
                ticks += u32::from(map.grid.cost(cell));
                steps += 1;
            }
            if map.fixtures.twin(cell).is_some_and(|twin| map.grid.is_open(twin)) {
                cells.next();
            }
        }

        match rests {
            Some(rests) if steps > 0 => ticks + (rests.steps_walked + steps - 1) / rests.steps_between_rests,
            _ => ticks,
        }
    }
}

/// Makes an agent rest for a tick after so many steps.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct RestSchedule {
    steps_between_rests: u32,
    steps_walked: u32,
}

impl RestSchedule {
    pub fn new(steps_between_rests: u32) -> Self {
        Self { steps_between_rests, steps_walked: 0 }
    }

    /// Counts a chance to take a step, and says whether the agent rests instead.
    pub fn takes_rest(&mut self) -> bool {
        self.steps_walked = (self.steps_walked + 1) % (self.steps_between_rests + 1);
        self.steps_walked == 0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Walks of any length, in which one move in forty is a portal's jump.
    fn routes() -> impl Strategy<Value = Vec<CellPos>> {
        prop::collection::vec(0..40usize, 0..4 * PackedSteps::CAPACITY).prop_map(|moves| {
            let walk = |cell: &mut CellPos, number| {
                *cell = if number == 0 { cell.offset(5, 3) } else { cell.step(Dir::ALL[number % 4]) };
                Some(*cell)
            };
            moves.into_iter().scan(CellPos::new(500, 500), walk).collect()
        })
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_path_holds_the_rest_of_its_route_after_every_step(route in routes()) {
            let mut path = Path::new(&route, 0);
            for (walked, &cell) in route.iter().enumerate() {
                prop_assert_eq!(&Vec::from_iter(path.cells()), &route[walked..]);
                prop_assert_eq!((path.next_cell(), path.len()), (Some(cell), route.len() - walked));
                prop_assert_eq!(path.last_cell(), route.last().copied());
                path.arrive_at(cell);
            }
            prop_assert_eq!((path.next_cell(), path.len()), (None, 0));
        }
    }
}
