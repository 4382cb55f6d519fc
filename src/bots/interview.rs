//! Gives a bot the states of a recorded game, and asks it for one move in the foreground, where it can be debugged.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use bevy::prelude::*;
use tempfile::TempDir;

use super::{
    protocol::{self, Answer, Recipient},
    spec::BotSpec,
};
use crate::sim::{Action, Game, GameOver, agents::SightBuilder};

const STATES: &str = "states.jsonl";
const ANSWERS: &str = "answers.jsonl";

pub(crate) struct Interview {
    folder: TempDir,
    states: BufWriter<File>,
    seat: u32,
    seed: u32,
    known_board: Option<u64>,
    /// The tick of the latest state.
    pub asked_in_tick: Option<u32>,
}

impl Interview {
    pub fn new(game: &Game, seat: u32) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut states = BufWriter::new(File::create(folder.path().join(STATES))?);
        writeln!(states, "{}", protocol::start(&game.config, seat))?;
        Ok(Self { folder, states, seat, seed: game.config.seed_of(seat), known_board: None, asked_in_tick: None })
    }

    /// Adds the game as it stands, if a bot in this seat would be sent it.
    pub fn add_state(&mut self, world: &mut World) -> io::Result<()> {
        world.run_system_cached_with(write_state, self).map_err(io::Error::other)?
    }

    /// Its answer to the last state, or the error that it gave. It has no time limit.
    pub fn ask(mut self, bot: &BotSpec, python: &Path) -> Result<Action, String> {
        let mut command = bot.command(python, self.seed).ok_or("a built-in bot has no program to debug")?;
        let [states, answers] = [STATES, ANSWERS].map(|name| self.folder.path().join(name));
        let mut run = || {
            self.states.flush()?;
            match bot {
                // The adapter leaves the terminal to the bot's debugger.
                BotSpec::Python(_) => command.args([&states, &answers]),
                _ => command.stdin(File::open(&states)?).stdout(File::create(&answers)?),
            };
            Ok::<_, io::Error>((command.status()?, fs::read(&answers).unwrap_or_default()))
        };
        let (status, lines) = run().map_err(|error| format!("cannot run the bot: {error}"))?;

        let mut answers = lines.rsplit(|&byte| byte == b'\n').filter_map(|line| Answer::parse(line).ok());
        let is_final = |answer: &Answer| answer.tick == self.asked_in_tick || (answer.tick.is_none() && !answer.ready);
        let answer = answers.find(is_final).ok_or(format!("it stopped with {status}, and gave no answer"))?;
        answer.error().or(answer.bad_action()).map_or(Ok(answer.action()), Err)
    }
}

fn write_state(
    InMut(interview): InMut<Interview>,
    builder: SightBuilder,
    over: Option<Res<GameOver>>,
) -> io::Result<()> {
    let sight = builder.build();
    let me =
        sight.agents.get(interview.seat as usize).filter(|me| me.alive && builder.game.config.may_act(sight.tick + 1));
    let Some(me) = me else { return Ok(()) };
    let needs_board = interview.known_board.replace(sight.grid.stamp()) != Some(sight.grid.stamp());
    interview.asked_in_tick = Some(sight.tick);
    writeln!(
        interview.states,
        "{}",
        protocol::state(&sight, Recipient { me, is_over: over.is_some(), needs_board, late: &[] })
    )
}
