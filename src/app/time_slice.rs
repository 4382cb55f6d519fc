//! Gives the solver and the forecast a part of each frame, so that they never hold one up.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, platform::time::Instant, prelude::*};

use super::platform::idle::Awake;

const SHORTEST: Duration = Duration::from_millis(8);
const LONGEST: Duration = Duration::from_millis(50);

#[derive(SystemParam)]
pub struct TimeSlice<'w> {
    time: Res<'w, Time<Real>>,
    awake: ResMut<'w, Awake>,
}

impl TimeSlice<'_> {
    /// Calls `advance` until it has a result or the slice is used up.
    pub fn run<T>(&mut self, mut advance: impl FnMut() -> Option<T>) -> Option<T> {
        // Where drawing is slow, a fixed slice would leave the work next to no time.
        let (slice, began) = ((self.time.delta() / 2).clamp(SHORTEST, LONGEST), Instant::now());
        self.awake.keep();
        loop {
            let result = advance();
            if result.is_some() || began.elapsed() >= slice {
                return result;
            }
        }
    }
}
