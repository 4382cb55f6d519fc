//! Runs a match flat out, with no window.

use std::{
    io,
    time::{Duration, Instant},
};

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{
    event_log::LogEntry,
    interrupt::{catch_interrupts, is_interrupted},
    shared::{Failure, Status},
};
use crate::{
    bots::program::{self, Program},
    host::{Match, Mods},
    sim::{self, Game, GameEvent, GameOver, ScriptedPlayer, agents::TickRecord, interrupt::Interrupt},
    user_text::one_line,
};

/// How long one bot is waited for before the next gets its turn.
const WAIT_PER_BOT: Duration = Duration::from_millis(5);

pub struct Headless {
    pub world: World,
    /// It makes the moves of the game's player, and the run stops when they are made.
    pub player: Option<ScriptedPlayer>,
    /// The time spent in ticks, and not in loading or waiting for bots.
    pub time_in_ticks: Duration,
    has_programs: bool,
}

impl Headless {
    pub fn new(mods: &Mods) -> Self {
        Self { world: mods.headless(), player: None, time_in_ticks: Duration::ZERO, has_programs: false }
    }

    /// Fails unless every bot loads.
    pub fn start(game: &Match, mods: &Mods) -> Result<Self, Failure> {
        let mut headless = Self::new(mods);
        match headless.begin(game)?.first() {
            Some((seat, why)) => {
                let name = &headless.world.resource::<Game>().config.seats[*seat as usize].name;
                Err(format!("cannot load the bot {}: {why}", one_line(name)).into())
            }
            None => Ok(headless),
        }
    }

    /// Replaces the last game, and gives the seats whose bots did not load, each with the reason.
    pub fn begin(&mut self, game: &Match) -> Result<Vec<(u32, String)>, String> {
        game.begin(&mut self.world)?;
        self.has_programs = self.world.query::<&Program>().iter(&self.world).next().is_some();
        Ok(program::wait_until_loaded(&mut self.world))
    }

    /// Plays until the game is over, `ticks` have run, or Ctrl-C is pressed.
    pub fn play(
        &mut self,
        ticks: u32,
        mut on_entry: impl FnMut(u32, LogEntry) -> io::Result<()>,
    ) -> io::Result<Status> {
        catch_interrupts();
        let world = &mut self.world;
        world.insert_resource(Interrupt(is_interrupted));
        let (mut events, mut logged_tick) = (MessageCursor::default(), None);
        loop {
            let tick = world.resource::<Game>().tick;
            if logged_tick.replace(tick) != Some(tick) {
                log_tick(world, &mut events, &mut on_entry)?;
            }
            let is_over = world.contains_resource::<GameOver>();
            let is_out_of_moves = self.player.as_ref().is_some_and(|player| !player.is_busy(world));
            if !is_over && (tick >= ticks || is_out_of_moves) {
                // The last tick may have been cut short.
                return Ok(if is_interrupted() { Status::Interrupted } else { Status::Done });
            }

            // After the last tick this lets the survivors finish their last call.
            let are_bots_ready = !self.has_programs || program::collect_answers(world, WAIT_PER_BOT);
            if is_interrupted() {
                return Ok(Status::Interrupted);
            } else if !are_bots_ready {
                continue;
            } else if is_over {
                return Ok(Status::Done);
            }

            let began = Instant::now();
            match &mut self.player {
                Some(player) => player.play_tick(world),
                None => sim::tick(world),
            };
            self.time_in_ticks += began.elapsed();
        }
    }
}

/// Hands on what came of the latest tick. The bots' notes are about the tick before it.
pub fn log_tick(
    world: &World,
    events: &mut MessageCursor<GameEvent>,
    mut on_entry: impl FnMut(u32, LogEntry) -> io::Result<()>,
) -> io::Result<()> {
    let tick = world.resource::<Game>().tick;
    for note in &world.resource::<TickRecord>().notes {
        on_entry(tick.saturating_sub(1), LogEntry::Bot(note))?;
    }
    events.read(world.resource()).try_for_each(|&event| on_entry(tick, LogEntry::Game(event)))
}
