//! The route that an agent is walking, and when it will arrive.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::grid::CellPos;

/// The route that an agent is walking.
#[derive(Component, Clone, Debug, Hash)]
pub struct Path {
    ahead: VecDeque<CellPos>,
    /// A copy of the first cell ahead. Three systems read it in every tick, and here it is in the cache.
    next: Option<CellPos>,
    /// The ticks left to wait before setting out.
    pub(crate) delay: u32,
}

impl Path {
    pub(crate) fn new(cells: Vec<CellPos>, delay: u32) -> Self {
        Self { next: cells.first().copied(), ahead: cells.into(), delay }
    }

    /// The cells still to be entered, ending with the target. A portal is followed by its twin.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = CellPos> + DoubleEndedIterator {
        self.ahead.iter().copied()
    }

    pub(crate) fn next_cell(&self) -> Option<CellPos> {
        self.next
    }

    /// Drops the first cell if the agent now stands on it.
    pub(crate) fn arrive_at(&mut self, cell: CellPos) {
        if self.next == Some(cell) {
            self.ahead.pop_front();
            self.next = self.ahead.front().copied();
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
