//! `starhoard tournament`: every pair of bots plays many headless games.

mod game_runner;
mod kept_replays;
mod results_files;

use std::{
    collections::BTreeSet,
    num::NonZero,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use game_runner::GameRunner;
use indicatif::{ProgressBar, ProgressStyle};
use kept_replays::{KeptLoss, ReplayKeeper};
use results_files::{default_journal_path, describe_difference, load_if_present, merge};

use super::{
    headless::Headless,
    interrupt::catch_interrupts,
    shared::{
        BotFlags, CommandOutput, CommandResult, Failure, LegendFlag, SeedFlag, Status, cannot_write, check_writable,
        refuse_same_output, refuse_to_overwrite, shell_quoted,
    },
};
use crate::{
    bots::spec::BotSpec,
    files,
    host::{Match, Mods},
    level::{Level, ReadMode, fault::suggest, save::to_toml},
    sim::{game::DUNGEON_TICKS, summary::fingerprint},
    storage::STORAGE,
    tournament::{Journal, PairCounts, Plan, Standings, Stopping},
    user_text::{one_line, print_stderr},
};

/// The most different warnings that one tournament prints.
const MAX_WARNINGS: usize = 20;
/// The most games that `--until-sure` plays, unless `--games` says.
const UNTIL_SURE_GAMES: u32 = 10_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  starhoard tournament my_agent builtin:miner builtin:champion --games 100
  starhoard tournament new old --until-sure
  starhoard tournament a b --games 1000 --seed 1 --shard 1/2 --results 1.jsonl
  starhoard tournament --merge 1.jsonl 2.jsonl

Bots run with your rights: use only those that you trust.")]
pub struct Args {
    /// Python files or packages, builtin:NAME or cmd:COMMAND; two at least
    #[arg(value_name = "BOT", value_parser = BotSpec::parse, required_unless_present = "merge")]
    bots: Vec<BotSpec>,
    /// The games in all for each pair. Each seed is played twice, with the seats swapped
    #[arg(long, value_name = "N", required_unless_present_any = ["merge", "until_sure"], value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// With two bots, stop as soon as the games show one to be stronger or both to be alike. --games is then the limit
    #[arg(long, conflicts_with_all = ["shard", "merge"])]
    until_sure: bool,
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
    /// Keep only the N of those that it lost by the most points
    #[arg(long, value_name = "N", requires = "losses_of", value_parser = clap::value_parser!(u16).range(1..))]
    worst: Option<u16>,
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

struct Played {
    journal: Journal,
    status: Status,
    worst_losses: Vec<KeptLoss>,
    /// The results file, if the user did not name it and so does not want it afterwards.
    resume_file: Option<PathBuf>,
}

/// Follows the pairs of games in their planned order, so that where it stops does not depend on which ended first.
#[derive(Default)]
struct SequentialTest(PairCounts);

impl SequentialTest {
    /// Returns whether the games have decided. If so, any that were played after that point are set aside.
    fn update(&mut self, journal: &mut Journal) -> bool {
        while self.0.sequential_finding().is_none() {
            let next = 2 * self.0.total();
            let Some((first, second)) = journal.records.get(&next).zip(journal.records.get(&(next + 1))) else {
                return false;
            };
            self.0.add(first.half_points(0), Some(second.half_points(1)));
        }
        journal.records.split_off(&(2 * self.0.total()));
        true
    }
}

impl Args {
    pub fn run(self, mods: &Mods) -> CommandResult {
        for input in self.merge.iter().chain(&self.results).chain(&self.level) {
            refuse_to_overwrite(input, self.csv.as_deref())?;
        }
        refuse_same_output(&[&self.results, &self.csv, &self.replays].map(Option::as_deref))?;
        self.csv.iter().try_for_each(|path| check_writable(path))?;
        self.replays.iter().try_for_each(|folder| check_writable(&folder.join("any.replay")))?;
        let Played { journal, mut status, worst_losses, resume_file } = if self.merge.is_empty() {
            self.play(mods)?
        } else {
            let (journal, status) = merge(&self.merge)?;
            Played { journal, status, worst_losses: Vec::new(), resume_file: None }
        };

        let stopping = if self.until_sure { Stopping::WhenSure } else { Stopping::AtPlannedGames };
        let standings = Standings::new(&journal.plan, &journal.records, stopping);
        let write_csv = |path| files::write_with(path, |out| standings.write_csv(out)).map_err(cannot_write(path));
        if let Err(failure) = self.csv.as_deref().map_or(Ok(()), write_csv) {
            print_stderr!(
                "{failure}\nThe results are kept. Run the same command with --seed {} to write them.",
                journal.plan.seed
            );
            status = Status::Unusable;
        }
        let is_printed = super::print(&self.report(&standings, &worst_losses))?;

        // The results go only once all that is made from them has been written.
        if let Some(path) = resume_file.filter(|_| status == Status::Done && is_printed) {
            let _ = std::fs::remove_file(path);
        }
        Ok(CommandOutput { text: String::new(), status })
    }

    fn report(&self, standings: &Standings, worst_losses: &[KeptLoss]) -> String {
        if self.json {
            let mut result = serde_json::json!(standings);
            result["worst_losses"] = serde_json::json!(worst_losses);
            return result.to_string();
        }
        let loss = |KeptLoss { file, score, opponent, opponent_score, .. }: &KeptLoss| {
            one_line(&format!(
                "  starhoard replay {} --summary    # {score}–{opponent_score} against {opponent}",
                shell_quoted(file.as_ref())
            ))
        };
        let heading = (!worst_losses.is_empty()).then(|| "\nIts worst losses:".to_owned());
        [standings.text()]
            .into_iter()
            .chain(heading)
            .chain(worst_losses.iter().map(loss))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn play(&self, mods: &Mods) -> Result<Played, Failure> {
        catch_interrupts();
        if self.until_sure && self.bots.len() != 2 {
            return Err("--until-sure compares two bots; for more, give --games alone".into());
        }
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
        let replays = self.replays.clone().map(|folder| ReplayKeeper::new(folder, loser, self.worst.map(usize::from)));
        let game_runner = GameRunner { plan: &plan, bots: &self.bots, template, replays };
        journal.save_to(&path).map_err(cannot_write(&path))?;

        let is_finished = self.play_remaining_games(&game_runner, &mut journal, &path, mods)?;
        if !is_finished {
            print_stderr!("Interrupted. To resume, run the same command with --seed {}.", plan.seed);
        }
        Ok(Played {
            journal,
            status: if is_finished { Status::Done } else { Status::Interrupted },
            worst_losses: game_runner.replays.map(ReplayKeeper::into_worst_losses).unwrap_or_default(),
            resume_file: self.results.is_none().then_some(path),
        })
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
        // Translations change no game, so gaining one must not stop a tournament from going on.
        let mut level = level.clone();
        level.settings.translations.clear();
        let version_and_level = [env!("CARGO_PKG_VERSION"), &to_toml(&level, "")].concat();
        let sources =
            self.bots.iter().flat_map(BotSpec::sources).flat_map(|path| STORAGE.read(&path).unwrap_or_default());
        // A checkout on Windows may have other line ends.
        let sources = sources.filter(|&byte| byte != b'\r');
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
        let plan = Plan { names, games: self.games.unwrap_or(UNTIL_SURE_GAMES), seed, fingerprint: digest };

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
        let mut test = self.until_sure.then(SequentialTest::default);
        let mut is_decided = |journal: &mut Journal| test.as_mut().is_some_and(|test| test.update(journal));
        if is_decided(journal) {
            return Ok(true);
        }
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
                if is_decided(journal) {
                    break;
                }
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
