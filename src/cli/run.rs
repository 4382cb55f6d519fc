//! `starhoard run`: a game with no window.

use std::{
    fmt::Write as _,
    io::{self, Write},
    path::PathBuf,
};

use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use serde_json::json;

use super::{
    headless::Headless,
    shared::{Answer, HuntFlags, Outcome, cannot_write, keep_apart},
};
use crate::{
    bots::program::Conduct,
    files,
    host::Mods,
    level::moves::Moves,
    sim::{Agent, Game, GameOver, Happening, Hoard, Position, Score, Searches, Stuck, person, summary::Summary},
};

/// The most agents listed in plain output.
const LISTED: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard run labyrinth --ticks 1000 --agents 4 --seed 7 --json")]
pub struct Args {
    /// A level's file or name
    level: PathBuf,
    /// Stop after N ticks, unless the game is over sooner
    #[arg(long, value_name = "N")]
    ticks: u32,
    /// Write each spawn, plan and collection as a line of JSON
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Seat a person who makes these moves, such as "3r u (4,2) [7,0]", and stop when they are made
    #[arg(long, value_name = "MOVES")]
    moves: Option<Moves>,
    /// The threads that a crowd's searches run on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    hunt: HuntFlags,
}

impl Args {
    pub fn run(self, mods: &Mods) -> Outcome {
        if let Some(threads) = self.threads {
            ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(threads.into()).build());
        }
        keep_apart(&self.level, self.events.as_deref())?;
        let game = self.hunt.make(&self.level, self.moves.is_some().into())?;
        let mut headless = Headless::start(&game, mods)?;
        self.moves.into_iter().for_each(|moves| person::order(&mut headless.world, moves));
        game.start_recording(&mut headless.world, false, true)?;
        let status = match &self.events {
            Some(path) => {
                files::write_with(path, |out| headless.play(self.ticks, |tick, happening| log(out, tick, happening)))
                    .map_err(cannot_write(path))?
            }
            None => headless.play(self.ticks, |_, _| Ok(())).map_err(|error| error.to_string())?,
        };
        let world = &mut headless.world;
        game.finish_recording(world)?;
        let summary = Summary::of(world).ok_or("the game has gone")?;
        let mut query = world.query::<(&Agent, &Score, &Position, Option<&Conduct>, Option<&Stuck>)>();
        let mut agents: Vec<_> = query.iter(world).collect();
        agents.sort_by_key(|(agent, ..)| agent.seat);
        let (searches, collected, seed) =
            (world.resource::<Searches>(), world.resource::<Hoard>().collected, game.setup.seed);
        let waiting = searches.waited as f64 / (agents.len() as f64 * f64::from(summary.ticks)).max(1.0);
        let stars = (game.setup.people > 0)
            .then(|| world.get_resource::<GameOver>().map_or(0, |over| over.stars(world.resource::<Game>())));
        if self.json {
            let agents = agents.iter().map(|(agent, score, position, conduct, stuck)| {
                let (errors, timeouts) = conduct.map_or((0, 0), |conduct| (conduct.errors, conduct.timeouts));
                json!({"name": agent.name, "score": score.0, "position": position.0, "errors": errors, "timeouts": timeouts, "stuck": stuck.map(Stuck::to_string)})
            });
            let result = json!({
                "ticks": summary.ticks,
                "is_over": summary.is_over,
                "winner": summary.winner,
                "collected": collected,
                "searches": searches.count,
                "analysed": searches.analysed, "waiting": waiting, "stars": stars,
                "agents": agents.collect::<Vec<_>>(),
                "state_hash": summary.state_hash,
                "seconds": headless.busy.as_secs_f64(),
                "seed": seed,
            });
            return Ok(Answer { text: result.to_string(), status });
        }
        let ending = world.get_resource::<GameOver>().map(|over| format!(", and {}", over.reason)).unwrap_or_default();
        let mut text = format!(
            "{} ticks{ending}. Treasure collected: {collected}. Searches: {}.\n",
            summary.ticks, searches.count
        );
        agents.sort_by_key(|(_, score, ..)| std::cmp::Reverse(score.0));
        for (agent, score, position, _, stuck) in agents.iter().take(LISTED) {
            let why = stuck.map(|why| format!(", waiting: {why}")).unwrap_or_default();
            let _ = writeln!(text, "{:>6}  {} at {}{why}", score.0, agent.name, position.0);
        }
        if agents.len() > LISTED {
            let _ = writeln!(
                text,
                "        and {} more, of whom {:.2}% waited for a path in an average tick",
                agents.len() - LISTED,
                waiting * 100.0
            );
        }
        if let Some(stars) = stars {
            let _ = writeln!(text, "Stars: {stars}.");
        }
        Ok(Answer { text: format!("{text}Seed {seed}, state {}.", summary.state_hash), status })
    }
}

fn log(out: &mut dyn Write, tick: u32, happening: Happening) -> io::Result<()> {
    let line = match happening {
        Happening::Spawned { at } => json!({"tick": tick, "event": "spawn", "at": at}),
        Happening::Planned { seat, at, cost } => {
            json!({"tick": tick, "event": "plan", "at": at, "agent": seat, "cost": cost})
        }
        Happening::Collected { seat, at, value } => {
            json!({"tick": tick, "event": "collect", "at": at, "agent": seat, "value": value})
        }
        _ => return Ok(()),
    };
    writeln!(out, "{line}")
}
