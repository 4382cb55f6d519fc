//! `starhoard dungeon`: a match under the dungeon's rules, with the flags of `coderone-dungeon`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use serde::Deserialize;

use super::{
    event_log::write_entry,
    headless::Headless,
    shared::{
        CommandOutput, CommandResult, Failure, LegendFlag, MatchFlags, Status, WindowLanguageFlag, cannot_write,
        refuse_same_output, refuse_to_overwrite,
    },
    window,
};
use crate::{
    bots::spec::BotSpec,
    files,
    grid::Size,
    host::{Mods, dungeon_result},
    launch::WindowOptions,
    level::{Level, ReadMode, fault::decode, map::Map},
    storage::STORAGE,
    user_text::print_stderr,
};

/// A match's last tick is the first whose number, counted from 0, exceeds `max_iterations`.
const TICKS_PAST_MAX: u32 = 2;
const UNLIMITED: u32 = 1_000_000_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  starhoard dungeon my_agent --interactive --watch
  starhoard dungeon my_agent builtin:miner --headless --seed 7

The result is printed as JSON. Bots run with your rights: use only those that you trust.")]
pub struct Args {
    /// A Python file or package, cmd:COMMAND, or builtin:NAME: idle, random, treasure, miner, sapper, vulture, trapper, novice, adept or champion
    #[arg(value_name = "BOT", value_parser = BotSpec::parse)]
    bots: Vec<BotSpec>,
    #[command(flatten)]
    switches: Switches,
    /// The players' names, in order
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,
    /// JSON with rows, columns, max_iterations, tick_step, wait_end, and the switches by name
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Play on this level, not a random arena
    #[arg(long)]
    level: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    /// With --headless, write each bomb, blast, hit, pick-up, error and late answer as a line of JSON
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Accepted for symmetry: the result is always JSON
    #[arg(long, hide = true)]
    json: bool,
    #[command(flatten)]
    common: MatchFlags,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

#[derive(clap::Args, Debug, Default, Deserialize)]
#[serde(default)]
struct Switches {
    /// Run flat out with no window
    #[arg(long)]
    headless: bool,
    /// Join in as the last player: arrows or WASD, Space for a bomb, Enter to pause, R for a new map
    #[arg(long)]
    interactive: bool,
    /// Reload a bot when its source changes
    #[arg(long)]
    watch: bool,
    /// Wait for Enter before the first tick
    #[arg(long = "start_paused", alias = "start-paused")]
    start_paused: bool,
    /// Run one tick each time that Enter is pressed
    #[arg(long = "single_step", alias = "single-step")]
    single_step: bool,
    /// Start a new match whenever one ends
    #[arg(long)]
    endless: bool,
    /// Hide the HUD
    #[arg(long = "no_text", alias = "no-text")]
    no_text: bool,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Config {
    rows: Option<usize>,
    columns: Option<usize>,
    /// Absent keeps the level's; null, like 0, means no limit.
    #[serde(deserialize_with = "present")]
    max_iterations: Option<Option<u32>>,
    tick_step: Option<f64>,
    wait_end: Option<f64>,
    #[serde(flatten)]
    switches: Switches,
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

fn present<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Option<u32>>, D::Error> {
    Option::deserialize(value).map(Some)
}

impl Config {
    fn load(path: &Path) -> Result<Self, Failure> {
        let bytes = STORAGE.read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let json: serde_json::Map<_, _> = serde_json::from_str(&decode(path.display(), &bytes)?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        // Each key is tried alone, since an error in the whole would not name it.
        for (key, value) in &json {
            Self::deserialize(serde_json::json!({key: value})).map_err(|error| {
                let expected = error.to_string().replace("usize", "a whole number").replace("u32", "a whole number");
                format!("{}: `{key}`: {}", path.display(), expected.replace("f64", "a number"))
            })?;
        }
        let config = Self::deserialize(serde_json::Value::Object(json)).map_err(|error| error.to_string())?;
        config
            .unknown
            .keys()
            .for_each(|key| print_stderr!("warning: {}: unknown key `{key}` is ignored", path.display()));
        Ok(config)
    }

    fn level(&self, chosen: Option<&Path>, legend: &LegendFlag) -> Result<Level, Failure> {
        let mut level =
            chosen.map_or_else(|| Ok(Level::builtin("dungeon")), |path| legend.load(path, ReadMode::Game))?;
        if chosen.is_some() && (self.rows.is_some() || self.columns.is_some()) {
            print_stderr!("warning: `rows` and `columns` are ignored, since --level has a board of its own");
        } else if chosen.is_none() {
            let usual = level.size();
            let size =
                Size::new(self.columns.unwrap_or(usual.width() as usize), self.rows.unwrap_or(usual.height() as usize));
            level.map = Some(Map::new(size.map_err(|error| error.to_string())?));
        }
        level.settings.dungeon.get_or_insert_default();
        if let Some(limit) = self.max_iterations {
            level.settings.goal.ticks = Some(
                limit
                    .filter(|&limit| limit > 0)
                    .map_or(UNLIMITED, |limit| limit.saturating_add(TICKS_PAST_MAX).min(UNLIMITED)),
            );
        }
        Ok(level)
    }
}

fn seconds(name: &str, value: Option<f64>) -> Result<Option<Duration>, Failure> {
    let checked = value.map(|value| Duration::try_from_secs_f64(value).ok().filter(|time| time.as_secs() < 86_400));
    checked
        .map(|time| time.ok_or_else(|| format!("`{name}` must be a number of seconds from 0 to a day").into()))
        .transpose()
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        let config = self.config.as_deref().map(Config::load).transpose()?.unwrap_or_default();
        let on = |switch: fn(&Switches) -> bool| switch(&self.switches) || switch(&config.switches);
        let (headless, players) = (on(|it| it.headless), u8::from(on(|it| it.interactive)));
        if headless && players > 0 {
            return Err("--interactive needs the window, so it cannot go with --headless".into());
        }
        if self.bots.len() + usize::from(players) < 2 {
            return Err(
                "a match needs two players: add a bot such as builtin:miner, or join in with --interactive".into()
            );
        }
        if self.players.len() > self.bots.len() + usize::from(players) {
            print_stderr!("warning: --players has more names than there are players");
        }
        if self.events.is_some() && (!headless || on(|it| it.endless)) {
            return Err(
                "--events is for one match with --headless; for any other, use --record and `replay --events`".into()
            );
        }
        let outputs = [self.common.record.as_deref(), self.events.as_deref()];
        refuse_same_output(&outputs)?;
        for input in self.level.iter().chain(&self.config) {
            outputs.into_iter().try_for_each(|output| refuse_to_overwrite(input, output))?;
        }
        let window_options = WindowOptions {
            paused: on(|it| it.start_paused),
            single_step: on(|it| it.single_step),
            endless: on(|it| it.endless),
            hide_text: on(|it| it.no_text),
            tick_step: seconds("tick_step", config.tick_step)?,
            close_after: seconds("wait_end", config.wait_end)?.or(Some(Duration::from_secs(10))),
            print_result: true,
        };
        let watch = on(|it| it.watch);
        let mut game = self.common.make(config.level(self.level.as_deref(), &self.legend)?, players, self.bots);
        game.setup.agents = Some(game.bots.len() as u32);
        game.names = self.players.iter().map(|name| name.trim().into()).collect();
        game.bot_options.watch = watch;
        if !headless {
            return window::open_game(game, window_options, &self.language, mods);
        }
        let first_seed = game.setup.seed;
        loop {
            let mut headless_game = Headless::start(&game, mods)?;
            game.start_recording(&mut headless_game.world, false, game.setup.seed == first_seed)?;
            let status = match &self.events {
                Some(path) => files::write_with(path, |out| {
                    headless_game.play(u32::MAX, |tick, entry| write_entry(out, tick, entry))
                })
                .map_err(cannot_write(path))?,
                None => headless_game.play(u32::MAX, |_, _| Ok(())).map_err(|error| error.to_string())?,
            };
            game.finish_recording(&mut headless_game.world)?;
            let answer = CommandOutput { text: dungeon_result(&headless_game.world).to_string(), status };
            if !window_options.endless || status != Status::Done {
                return Ok(answer);
            }
            if !super::print(&answer.text)? {
                return Ok(CommandOutput::default());
            }
            game.setup.seed = game.setup.seed.wrapping_add(1);
        }
    }
}
