//! `starhoard tournament`: every pair of bots plays many headless games.

mod game_runner;

use std::{
    collections::BTreeSet,
    num::NonZero,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use game_runner::GameRunner;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    headless::Headless,
    shared::{
        BotFlags, CommandOutput, CommandResult, Failure, LegendFlag, SeedFlag, Status, cannot_write,
        refuse_same_output, refuse_to_overwrite,
    },
};
use crate::{
    bots::spec::BotSpec,
    files,
    host::{Match, Mods},
    level::{Level, ReadMode, fault::suggest, save::to_toml},
    sim::{game::DUNGEON_TICKS, summary::fingerprint},
    storage::STORAGE,
    tournament::{Journal, Plan, Standings},
    user_text::{one_line, print_stderr},
};

/// The most different warnings that one tournament prints.
const MAX_WARNINGS: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  starhoard tournament my_agent builtin:miner builtin:champion --games 100
  starhoard tournament a b --games 1000 --seed 1 --shard 1/2 --results 1.jsonl
  starhoard tournament --merge 1.jsonl 2.jsonl

Bots run with your rights: use only those that you trust.")]
pub struct Args {
    /// Python files or packages, builtin:NAME or cmd:COMMAND; two at least
    #[arg(value_name = "BOT", value_parser = BotSpec::parse, required_unless_present = "merge")]
    bots: Vec<BotSpec>,
    /// The games in all for each pair. Each seed is played twice, with the seats swapped
    #[arg(long, value_name = "N", required_unless_present = "merge", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Play on this level, under its own rules [default: the dungeon]
    #[arg(long)]
    level: Option<PathBuf>,
    #[command(flatten)]
    legend: LegendFlag,
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Store each result here as it comes, and resume from it [default: in the data folder, until the end]
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Play only part I of N, counted from 1
    #[arg(long, value_name = "I/N", value_parser = Shard::parse, requires_all = ["results", "seed"])]
    shard: Option<Shard>,
    /// Play nothing, and give the standings of these results files together
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["bots", "games", "level", "shard", "results", "replays", "seed"])]
    merge: Vec<PathBuf>,
    /// Keep each game's replay in this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Keep only the replays that this bot lost
    #[arg(long, value_name = "NAME", requires = "replays")]
    losses_of: Option<String>,
    /// Also write the standings as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    bot_options: BotFlags,
}

/// A share of a tournament: every `parts`-th game, starting with game `part`, counted from 1.
#[derive(Clone, Copy)]
struct Shard {
    part: u64,
    parts: u64,
}

impl Shard {
    const WHOLE: Self = Self { part: 1, parts: 1 };

    fn parse(text: &str) -> Result<Self, String> {
        if let Some((part, parts)) = text.split_once('/')
            && let Ok(part) = part.trim().parse::<u64>()
            && let Ok(parts) = parts.trim().parse::<u64>()
            && (1..=parts).contains(&part)
        {
            return Ok(Self { part, parts });
        }
        Err("write a part such as 1/4, counted from 1".into())
    }
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        for input in self.merge.iter().chain(&self.results).chain(&self.level) {
            refuse_to_overwrite(input, self.csv.as_deref())?;
        }
        refuse_same_output(&[&self.results, &self.csv, &self.replays].map(Option::as_deref))?;
        let (journal, status) = if self.merge.is_empty() { self.play(mods)? } else { merge(&self.merge)? };

        let standings = Standings::new(&journal.plan, journal.records.values());
        if let Some(path) = &self.csv {
            files::write_with(path, |out| standings.write_csv(out)).map_err(cannot_write(path))?;
        }
        let text = if self.json { serde_json::json!(standings).to_string() } else { standings.text() };
        Ok(CommandOutput { text, status })
    }

    fn play(&self, mods: &Mods) -> Result<(Journal, Status), Failure> {
        let max_bots = Journal::MAX_BOTS;
        if !(2..=max_bots).contains(&self.bots.len()) {
            let message =
                format!("a tournament takes from 2 to {max_bots} bots; name one twice to play it against itself");
            return Err(message.into());
        }

        let mut level = match &self.level {
            Some(path) => self.legend.load(path, ReadMode::Game)?,
            None => Level::builtin("dungeon"),
        };
        // Two bots that find no treasure would otherwise play for ever.
        level.settings.goal.ticks.get_or_insert(DUNGEON_TICKS);

        let (mut journal, path) = self.open_journal(&level)?;
        let plan = journal.plan.clone();
        let mut template =
            Match { bot_options: self.bot_options.make(), bots: self.bots.clone(), ..Match::new(level, plan.seed, 0) };
        template.setup.agents = Some(2);

        // Each bot is tried on the level now, so that a bad one is reported before any game is played.
        let world = mods.headless();
        for bot in &self.bots {
            let trial = Match { bots: vec![bot.clone()], ..template.clone() };
            trial.config(world.resource())?;
        }

        let loser = self.losses_of.as_deref().map(|name| find_bot(&plan, name)).transpose()?;
        let game_runner = GameRunner { plan: &plan, bots: &self.bots, template, replays: self.replays.clone(), loser };
        journal.save_to(&path).map_err(cannot_write(&path))?;

        let is_finished = self.play_remaining_games(&game_runner, &mut journal, &path, mods)?;
        if !is_finished {
            print_stderr!("Interrupted. To resume, run the same command with --seed {}.", plan.seed);
            return Ok((journal, Status::Interrupted));
        }

        // Only a file that the user named outlives the tournament.
        if self.results.is_none() {
            let _ = std::fs::remove_file(&path);
        }
        Ok((journal, Status::Done))
    }

    /// The bots' names, with `#2`, `#3` and so on added to repeats.
    fn unique_names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for bot in &self.bots {
            let base = bot.seat().name;
            let mut name = base.clone();
            let mut number = 2;
            while names.contains(&name) {
                name = format!("{base}#{number}");
                number += 1;
            }
            names.push(name);
        }
        names
    }

    /// A hash of the program's version, the level and the bots, so that results of other games are not mixed in.
    fn input_fingerprint(&self, level: &Level) -> String {
        let version_and_level = [env!("CARGO_PKG_VERSION"), &to_toml(level, "")].concat();
        let sources =
            self.bots.iter().flat_map(BotSpec::sources).flat_map(|path| STORAGE.read(&path).unwrap_or_default());
        let commands = self.bots.iter().flat_map(|bot| match bot {
            BotSpec::Command(words) => words.concat().into_bytes(),
            _ => Vec::new(),
        });
        fingerprint(version_and_level.bytes().chain(sources).chain(commands))
    }

    /// The journal to add to and its path. It holds earlier results if this tournament was interrupted.
    fn open_journal(&self, level: &Level) -> Result<(Journal, PathBuf), Failure> {
        let names = self.unique_names();
        let digest = self.input_fingerprint(level);

        // A file that the user named is read first, because it supplies the seed if none is given.
        let named_journal = match &self.results {
            Some(path) => load_if_present(path)?,
            None => None,
        };
        let saved_seed = named_journal.as_ref().map(|journal| journal.plan.seed);
        let seed = self.seed.given().or(saved_seed).unwrap_or_else(|| self.seed.or_random());
        let plan = Plan { names, games: self.games.unwrap_or(1), seed, fingerprint: digest };

        let path = self.results.clone().unwrap_or_else(|| default_journal_path(&plan));
        let existing = if self.results.is_some() { named_journal } else { load_if_present(&path)? };
        let Some(journal) = existing else { return Ok((Journal::new(plan), path)) };
        if journal.plan != plan {
            let difference = describe_difference(&journal.plan, &plan);
            return Err(format!("{} holds another tournament: {difference}; name a new file", path.display()).into());
        }

        print_stderr!("Resuming, with {} of {} games played.", journal.records.len(), plan.len());
        Ok((journal, path))
    }

    /// Plays on worker threads and records the results on this one. Returns `false` if it was interrupted.
    fn play_remaining_games(
        &self,
        game_runner: &GameRunner,
        journal: &mut Journal,
        path: &Path,
        mods: &Mods,
    ) -> Result<bool, Failure> {
        let Shard { part, parts } = self.shard.unwrap_or(Shard::WHOLE);
        let played: BTreeSet<_> = journal.records.keys().copied().collect();
        let games = (part - 1..game_runner.plan.len()).step_by(parts as usize).filter(|game| !played.contains(game));

        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left").expect("the template is sound");
        let bar = ProgressBar::new(games.clone().count() as u64).with_style(style);

        let queue = Mutex::new(games);
        let jobs = self.jobs.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            // The workers take every sender, so the channel closes when the last of them ends.
            for sender in vec![sender; jobs] {
                let next_game = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
                scope.spawn(move || {
                    let mut headless = Headless::new(mods);
                    while let Some(game) = next_game() {
                        // Sending fails once the loop below has returned early.
                        if sender.send(game_runner.play(&mut headless, game)).is_err() {
                            break;
                        }
                    }
                });
            }

            let mut warned = BTreeSet::new();
            for result in results {
                let Some((record, warnings)) = result? else { return Ok(false) };
                for warning in warnings {
                    if warned.len() < MAX_WARNINGS && warned.insert(warning.clone()) {
                        bar.suspend(|| print_stderr!("warning: {warning}"));
                    }
                }
                journal.add(record).map_err(cannot_write(path))?;
                bar.inc(1);
            }
            bar.finish_and_clear();
            Ok(true)
        })
    }
}

/// The index of a bot in the plan. The name may be spelled as it is on the command line.
fn find_bot(plan: &Plan, name: &str) -> Result<usize, String> {
    let bare = name.trim_start_matches("builtin:").trim_end_matches(".py");
    let index = plan.names.iter().position(|known| known == bare);
    index.ok_or_else(|| format!("no bot is called {name}; {}", suggest(bare, &plan.names)))
}

/// The file is named after the plan, so that the same command finds it again.
fn default_journal_path(plan: &Plan) -> PathBuf {
    let hash = fingerprint(format!("{plan:?}").bytes());
    STORAGE.data_dir().join(format!("tournaments/{hash}.jsonl"))
}

fn load_if_present(path: &Path) -> Result<Option<Journal>, Failure> {
    if path.exists() { Ok(Some(Journal::load(path)?)) } else { Ok(None) }
}

fn describe_difference(found: &Plan, expected: &Plan) -> String {
    if found.names != expected.names {
        format!("its bots are {}", one_line(&found.names.join(", ")))
    } else if found.games != expected.games {
        format!("it has {} games for each pair", found.games)
    } else if found.seed != expected.seed {
        format!("its seed is {}", found.seed)
    } else {
        "its level, a bot's source or Starhoard's version differs".into()
    }
}

fn merge(paths: &[PathBuf]) -> Result<(Journal, Status), Failure> {
    let mut merged = Journal::load(&paths[0])?;
    for path in &paths[1..] {
        let part = Journal::load(path)?;
        if part.plan != merged.plan {
            let first = paths[0].display();
            let difference = describe_difference(&part.plan, &merged.plan);
            return Err(format!("{} is not from the tournament of {first}: {difference}", path.display()).into());
        }
        merged.records.extend(part.records);
    }

    let missing = merged.plan.len() - merged.records.len() as u64;
    if missing > 0 {
        print_stderr!("warning: {missing} of the {} games are in none of these files", merged.plan.len());
        return Ok((merged, Status::No));
    }
    Ok((merged, Status::Done))
}
