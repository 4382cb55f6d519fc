//! `replay --tick N --bot BOT`: asks a bot what it would do at one tick of a recorded game.

use std::path::PathBuf;

use crate::{
    bots::{interview::Interview, spec::BotSpec},
    cli::shared::{CommandOutput, CommandResult, Status},
    host::Mods,
    python::DEFAULT_PYTHON,
    replay::Replay,
    sim::{Action, Game, agents::TickRecord, game::Controller},
    user_text::{one_line, print_stderr},
};

#[derive(clap::Args)]
pub struct AskFlags {
    /// Give this bot the game up to --tick, and ask it for its move in the foreground, where breakpoint() works
    #[arg(long, value_name = "BOT", value_parser = BotSpec::parse, requires = "tick", conflicts_with = "report")]
    bot: Option<BotSpec>,
    /// The tick to ask about, as the viewer, the summary and tracebacks number it
    #[arg(long, value_name = "N", requires = "bot")]
    tick: Option<u32>,
    /// The seat that the bot takes, from 0 [default: the one with its name, or else the first program's]
    #[arg(long, value_name = "N", requires = "bot")]
    seat: Option<u32>,
    /// The interpreter for a Python bot
    #[arg(long, value_name = "PROGRAM", default_value = DEFAULT_PYTHON)]
    python: PathBuf,
}

impl AskFlags {
    /// It is `None` if no bot is to be asked.
    pub fn run(&self, replay: &Replay, mods: &Mods) -> Option<CommandResult> {
        Some(self.ask(self.bot.as_ref()?, self.tick?, replay, mods))
    }

    fn ask(&self, bot: &BotSpec, tick: u32, replay: &Replay, mods: &Mods) -> CommandResult {
        if let BotSpec::Builtin(_) = bot {
            return Err("a built-in bot has no program to debug; name a Python file or cmd:COMMAND".into());
        }
        let (seats, name) = (&replay.config.seats, bot.seat().name);
        let by_name = seats.iter().position(|seat| seat.name == name);
        let usual = by_name.or(seats.iter().position(|seat| seat.controller == Controller::Program)).unwrap_or(0);
        let seat = self.seat.unwrap_or(usual as u32);
        let Some(recorded_name) = seats.get(seat as usize).map(|seat| one_line(&seat.name)) else {
            return Err(format!("there is no seat {seat}: the game has {}, counted from 0", seats.len()).into());
        };
        if tick > replay.ticks() {
            return Err(format!("there is no tick {tick}: the replay ends at {}", replay.ticks()).into());
        }

        let world = &mut mods.headless();
        replay.begin(world);
        let cannot_write = |error| format!("cannot write the states for the bot: {error}");
        let mut interview = Interview::new(world.resource(), seat).map_err(cannot_write)?;
        interview.add_state(world).map_err(cannot_write)?;
        while world.resource::<Game>().tick < tick && replay.step(world) {
            interview.add_state(world).map_err(cannot_write)?;
        }
        match interview.asked_in_tick {
            Some(last) if last == tick => {}
            Some(last) => return Err(format!("{recorded_name} was last asked at tick {last}; try that one").into()),
            None => return Err("the dungeon first asks a bot at tick 1".into()),
        }

        let recorded = replay.step(world).then(|| {
            let order = world.resource::<TickRecord>().orders.iter().find(|order| order.seat == seat);
            format!(
                " In the replay, {recorded_name} played {}.",
                letter(order.map_or(Action::Wait, |order| order.action))
            )
        });
        let (answer, status) = match interview.ask(bot, &self.python) {
            Ok(action) => (format!("answers {}", letter(action)), Status::Done),
            Err(why) => {
                print_stderr!("{why}");
                ("fails".into(), Status::No)
            }
        };
        let text = format!("At tick {tick}, {} {answer}.{}", one_line(&name), recorded.unwrap_or_default());
        Ok(CommandOutput { text, status })
    }
}

fn letter(action: Action) -> String {
    action.letter().map_or("a wait".into(), |letter| format!("\"{letter}\""))
}
