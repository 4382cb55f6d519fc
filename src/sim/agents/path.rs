//! The route that an agent is walking, and when it will arrive.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use crate::grid::{CellPos, Dir};

/// The route that an agent is walking.
#[derive(Component, Clone, Debug)]
pub struct Path {
    cells: Vec<CellPos>,
    /// How many of them have been entered.
    entered: u32,
    /// Copies of the first cell ahead and of the steps after it. Fetching them from each agent's list
    /// in each tick would be most of a swarm's time.
    next: Option<CellPos>,
    later_steps: PackedSteps,
    /// The ticks left to wait before setting out.
    pub(crate) delay: u32,
}

impl Hash for Path {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.ahead(), self.delay).hash(hasher);
    }
}

/// A few directions, two bits each from the lowest up, under a bit that marks their end.
#[derive(Clone, Copy, Debug)]
struct PackedSteps(u64);

impl PackedSteps {
    const CAPACITY: usize = 31;

    /// It stops at a portal's jump.
    fn along(cells: &[CellPos]) -> Self {
        let dirs = cells.array_windows().take(Self::CAPACITY).map_while(|&[from, to]| from.dir_to(to));
        let (bits, length) = dirs.fold((0, 0), |(bits, length), dir| (bits | (dir as u64) << length, length + 2));
        Self(bits | 1 << length)
    }

    fn pop(&mut self) -> Option<Dir> {
        let dir = (self.0 > 1).then_some(Dir::ALL[self.0 as usize % 4])?;
        self.0 >>= 2;
        Some(dir)
    }
}

impl Path {
    pub(crate) fn new(cells: Vec<CellPos>, delay: u32) -> Self {
        let (next, later_steps) = (cells.first().copied(), PackedSteps::along(&cells));
        Self { cells, entered: 0, next, later_steps, delay }
    }

    /// The cells still to be entered, ending with the target. A portal is followed by its twin.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> + DoubleEndedIterator {
        self.ahead().iter().copied()
    }

    fn ahead(&self) -> &[CellPos] {
        &self.cells[self.entered as usize..]
    }

    pub(crate) fn next_cell(&self) -> Option<CellPos> {
        self.next
    }

    /// Drops the first cell if the agent now stands on it.
    #[inline]
    pub(crate) fn arrive_at(&mut self, cell: CellPos) {
        if self.next == Some(cell) {
            self.entered += 1;
            self.next = self.later_steps.pop().map(|dir| cell.step(dir)).or_else(|| {
                self.later_steps = PackedSteps::along(self.ahead());
                self.ahead().first().copied()
            });
        }
    }

    /// Its part up to a cell, if it leads there.
    #[cfg(feature = "gui")]
    pub(crate) fn up_to(&self, cell: CellPos) -> Option<Self> {
        let length = self.cells().position(|ahead| ahead == cell)? + 1;
        Some(Self::new(self.cells().take(length).collect(), self.delay))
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
        let mut cells = self.cells();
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
