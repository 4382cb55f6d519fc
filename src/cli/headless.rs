//! Runs a match flat out, with no window.

use std::{
    io,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::shared::{Failure, Status};
use crate::{
    bots::program,
    host::{Match, Mods},
    sim::{self, Game, GameOver, Happening, person},
};

/// How long one bot is listened to before the next gets its turn.
const PATIENCE: Duration = Duration::from_millis(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Stopping between ticks lets recordings end properly. If a mod has its own handler, that stands.
fn catch_interrupts() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));
}

pub struct Headless {
    pub world: World,
    /// The time spent in ticks, and not in loading or waiting for bots.
    pub busy: Duration,
    has_programs: bool,
}

impl Headless {
    pub fn new(mods: &Mods) -> Self {
        Self { world: mods.headless(), busy: Duration::ZERO, has_programs: false }
    }

    /// Fails unless every bot loads.
    pub fn start(game: &Match, mods: &Mods) -> Result<Self, Failure> {
        let mut headless = Self::new(mods);
        match headless.begin(game)?.first() {
            Some((seat, why)) => {
                let name = &headless.world.resource::<Game>().opening.seats[*seat as usize].name;
                Err(format!("cannot load the bot {name}: {why}").into())
            }
            None => Ok(headless),
        }
    }

    /// Replaces the last game, and gives the seats whose bots did not load, each with the reason.
    pub fn begin(&mut self, game: &Match) -> Result<Vec<(u32, String)>, String> {
        game.begin(&mut self.world)?;
        self.has_programs = self.world.query::<&program::Program>().iter(&self.world).next().is_some();
        Ok(program::await_start(&mut self.world))
    }

    /// Plays until the game is over, `ticks` have run, or Ctrl-C is pressed.
    pub fn play(&mut self, ticks: u32, mut hear: impl FnMut(u32, Happening) -> io::Result<()>) -> io::Result<Status> {
        catch_interrupts();
        let has_person = self.world.resource::<Game>().opening.people() > 0;
        loop {
            let tick = self.world.resource::<Game>().tick;
            self.world.resource_mut::<Messages<Happening>>().drain().try_for_each(|happening| hear(tick, happening))?;
            let is_over = self.world.contains_resource::<GameOver>();
            if (tick >= ticks || (has_person && !person::is_busy(&mut self.world))) && !is_over {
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
