//! `starhoard run`: a game with no window.

use std::path::PathBuf;

use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use serde::Serialize;
use serde_json::json;

use super::{
    event_log::write_hunt_entry,
    headless::Headless,
    shared::{CommandOutput, CommandResult, HuntFlags, cannot_write, refuse_same_output, refuse_to_overwrite},
};
use crate::{
    bots::program::BotErrors,
    files,
    grid::CellPos,
    host::Mods,
    level::moves::MoveList,
    sim::{
        Agent, Game, GameOver, Position, Score, ScriptedPlayer, Searches, agents::Seats, game::EndReason,
        navigation::Stuck, rules::TreasuresCollected, scripted_player::RefusedMove, summary::Summary,
    },
    user_text::{one_line, print_stderr},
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
    moves: Option<MoveList>,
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
    pub fn run(self, mods: &Mods) -> CommandResult {
        if let Some(threads) = self.threads {
            ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(threads.into()).build());
        }
        refuse_to_overwrite(&self.level, self.events.as_deref())?;
        let game = self.hunt.make(&self.level, self.moves.is_some().into())?;
        refuse_same_output(&[self.events.as_deref(), game.record.as_deref()])?;
        let mut headless = Headless::start(&game, mods)?;
        headless.player = self.moves.map(ScriptedPlayer::new);

        game.start_recording(&mut headless.world, false, true)?;
        let status = match &self.events {
            Some(path) => files::write_with(path, |out| {
                headless.play(self.ticks, |tick, entry| write_hunt_entry(out, tick, entry))
            })
            .map_err(cannot_write(path))?,
            None => headless.play(self.ticks, |_, _| Ok(())).map_err(|error| error.to_string())?,
        };
        game.finish_recording(&mut headless.world)?;

        let result = RunResult::of(&mut headless).ok_or("the game has gone")?;
        if let Some(refused) = &result.refused {
            print_stderr!("warning: {}", refused.message);
        }
        Ok(CommandOutput { text: if self.json { result.to_json() } else { result.to_text() }, status })
    }
}

#[derive(Serialize)]
struct RunResult {
    ticks: u32,
    is_over: bool,
    winner: Option<u32>,
    collected: u64,
    searches: u64,
    analysed: u64,
    /// The share of the agents that waited for a path in an average tick.
    waiting: f64,
    stars: Option<u8>,
    refused: Option<RefusedMoveResult>,
    agents: Vec<AgentResult>,
    state_hash: String,
    seconds: f64,
    seed: u64,
    #[serde(skip)]
    reason: Option<EndReason>,
}

/// The first of `--moves` that could not be made.
#[derive(Serialize)]
struct RefusedMoveResult {
    number: u64,
    #[serde(rename = "move")]
    listed: String,
    tick: u32,
    why: String,
    #[serde(skip)]
    message: String,
}

impl From<RefusedMove> for RefusedMoveResult {
    fn from(refused: RefusedMove) -> Self {
        let RefusedMove { number, listed, tick, why } = refused;
        Self { number, listed: listed.to_string(), tick, why: why.to_string(), message: refused.to_string() }
    }
}

#[derive(Serialize)]
struct AgentResult {
    name: String,
    score: u32,
    position: CellPos,
    errors: u32,
    timeouts: u32,
    stuck: Option<String>,
}

impl RunResult {
    fn of(headless: &mut Headless) -> Option<Self> {
        let Summary { ticks, is_over, winner, state_hash, .. } = Summary::of(&mut headless.world)?;
        let world = &headless.world;
        let (game, over) = (world.resource::<Game>(), world.get_resource::<GameOver>());
        let searches = world.resource::<Searches>();

        let agent_result = |&agent| {
            let errors = world.get::<BotErrors>(agent).cloned().unwrap_or_default();
            Some(AgentResult {
                name: world.get::<Agent>(agent)?.name.clone(),
                score: world.get::<Score>(agent)?.0,
                position: world.get::<Position>(agent)?.0,
                errors: errors.errors,
                timeouts: errors.timeouts,
                stuck: world.get::<Stuck>(agent).map(Stuck::to_string),
            })
        };
        let agents: Vec<_> = world.resource::<Seats>().iter().filter_map(agent_result).collect();

        Some(Self {
            ticks,
            is_over,
            winner,
            collected: world.resource::<TreasuresCollected>().0,
            searches: searches.count,
            analysed: searches.analysed,
            waiting: searches.waited as f64 / (agents.len() as f64 * f64::from(ticks)).max(1.0),
            stars: headless.player.is_some().then(|| over.map_or(0, |over| over.stars(game))),
            refused: headless.player.as_ref().and_then(|player| player.first_refusal(world)).map(Into::into),
            agents,
            state_hash,
            seconds: headless.time_in_ticks.as_secs_f64(),
            seed: game.config.seed,
            reason: over.map(|over| over.reason),
        })
    }

    fn to_json(&self) -> String {
        json!(self).to_string()
    }

    fn to_text(&self) -> String {
        let Self { ticks, collected, searches, seed, state_hash, .. } = self;
        let winner = self.winner.and_then(|seat| self.agents.get(seat as usize));
        let ending = match (self.reason, winner) {
            (Some(EndReason::Score), Some(winner)) => format!(", and {} reached the goal", one_line(&winner.name)),
            (Some(reason), _) => format!(", and {reason}"),
            (None, _) => String::new(),
        };
        let mut lines = vec![format!("{ticks} ticks{ending}. Treasure collected: {collected}. Searches: {searches}.")];

        let mut ranked: Vec<_> = self.agents.iter().collect();
        ranked.sort_by_key(|agent| std::cmp::Reverse(agent.score));
        for AgentResult { name, score, position, stuck, .. } in ranked.iter().take(LISTED) {
            let why = stuck.as_ref().map(|why| format!(", waiting: {why}")).unwrap_or_default();
            lines.push(format!("{score:>6}  {} at {position}{why}", one_line(name)));
        }
        if ranked.len() > LISTED {
            let (more, percent) = (ranked.len() - LISTED, self.waiting * 100.0);
            lines.push(format!("        and {more} more, of whom {percent:.2}% waited for a path in an average tick"));
        }

        lines.extend(self.stars.map(|stars| format!("Stars: {stars}.")));
        lines.push(format!("Seed {seed}, state {state_hash}."));
        lines.join("\n")
    }
}
