//! Runs a match flat out, with no window.

use std::{
    io,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::shared::{Failure, Status};
use crate::{
    bots::program,
    host::{Match, Mods},
    sim::{self, Game, GameOver, Happening},
};

/// How long one bot is listened to before the next gets its turn.
const PATIENCE: Duration = Duration::from_millis(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Headless {
    pub world: World,
    /// The time spent in ticks, and not in loading or waiting for bots.
    pub busy: Duration,
    has_programs: bool,
}

impl Headless {
    /// Fails unless every bot loads.
    pub fn start(game: &Match, mods: &Mods) -> Result<Self, Failure> {
        let mut world = mods.headless();
        game.begin(&mut world)?;
        program::await_start(&mut world)?;
        let has_programs = world.query::<&program::Program>().iter(&world).next().is_some();
        Ok(Self { world, busy: Duration::ZERO, has_programs })
    }

    /// Plays until the game is over, `ticks` have run, or Ctrl-C is pressed.
    pub fn play(&mut self, ticks: u32, mut hear: impl FnMut(u32, Happening) -> io::Result<()>) -> io::Result<Status> {
        // Stopping between ticks lets recordings end properly. If a mod has its own handler, that stands.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        loop {
            let tick = self.world.resource::<Game>().tick;
            self.world.resource_mut::<Messages<Happening>>().drain().try_for_each(|happening| hear(tick, happening))?;
            let is_over = self.world.contains_resource::<GameOver>();
            if tick >= ticks && !is_over {
                return Ok(Status::Done);
            }
            // After the last tick this lets the survivors finish their last call.
            let is_ready = !self.has_programs || program::gather(&mut self.world, PATIENCE);
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Ok(Status::Interrupted);
            } else if !is_ready {
                continue;
            } else if is_over {
                return Ok(Status::Done);
            }
            let began = Instant::now();
            sim::tick(&mut self.world);
            self.busy += began.elapsed();
            self.world.clear_trackers();
        }
    }
}
