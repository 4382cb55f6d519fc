//! `starhoard tournament`: every pair of bots plays many headless games.

mod referee;

use std::{
    collections::BTreeSet,
    num::NonZero,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use indicatif::{ProgressBar, ProgressStyle};
use referee::Referee;

use super::{
    headless::Headless,
    shared::{Answer, Failure, HostingFlags, Outcome, SeedFlag, Status, cannot_write, keep_apart, load},
};
use crate::{
    bots::spec::BotSpec,
    files,
    host::{Match, Mods},
    level::{Level, Reading, fault::suggest, save::to_toml},
    sim::{opening::DUNGEON_TICKS, summary::fingerprint},
    tournament::{Journal, Plan, Standings},
};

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
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Store each result here as it comes, and resume from it [default: in the data folder, until the end]
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// Play only part I of N, counted from 1
    #[arg(long, value_name = "I/N", value_parser = shard, requires_all = ["results", "seed"])]
    shard: Option<(u64, u64)>,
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
    hosting: HostingFlags,
}

fn shard(text: &str) -> Result<(u64, u64), String> {
    let numbers =
        text.split_once('/').and_then(|(part, parts)| Some((part.trim().parse().ok()?, parts.trim().parse().ok()?)));
    numbers
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or("write a part such as 1/4, counted from 1".into())
}

impl Args {
    pub fn run(self, mods: &Mods) -> Outcome {
        self.merge
            .iter()
            .chain(&self.results)
            .chain(&self.level)
            .try_for_each(|input| keep_apart(input, self.csv.as_deref()))?;
        let (journal, status) = if self.merge.is_empty() { self.play(mods)? } else { merge(&self.merge)? };
        let standings = Standings::new(&journal.plan, journal.records.values());
        if let Some(path) = &self.csv {
            files::write_with(path, |out| standings.write_csv(out)).map_err(cannot_write(path))?;
        }
        Ok(Answer { text: if self.json { serde_json::json!(standings).to_string() } else { standings.text() }, status })
    }

    fn play(&self, mods: &Mods) -> Result<(Journal, Status), Failure> {
        if !(2..=Journal::MOST_BOTS).contains(&self.bots.len()) {
            return Err(format!(
                "a tournament takes from 2 to {} bots; name one twice to play it against itself",
                Journal::MOST_BOTS
            )
            .into());
        }
        let mut level =
            self.level.as_deref().map_or_else(|| Ok(Level::builtin("dungeon")), |path| load(path, Reading::Game))?;
        // Two bots that find no treasure would otherwise play for ever.
        level.settings.goal.ticks.get_or_insert(DUNGEON_TICKS);
        let (mut journal, path) = self.open_journal(&level)?;
        let plan = journal.plan.clone();
        let mut template =
            Match { hosting: self.hosting.make(), bots: self.bots.clone(), ..Match::new(level, plan.seed, 0) };
        template.setup.agents = Some(2);
        let world = mods.headless();
        self.bots
            .iter()
            .try_for_each(|bot| Match { bots: vec![bot.clone()], ..template.clone() }.opening(&world).map(drop))?;
        let find = |name: &String| {
            let bare = name.trim_start_matches("builtin:").trim_end_matches(".py");
            plan.names
                .iter()
                .position(|known| known == bare)
                .ok_or_else(|| format!("no bot is called {name}; {}", suggest(bare, &plan.names)))
        };
        let loser = self.losses_of.as_ref().map(find).transpose()?;
        let referee = Referee { plan: &plan, bots: &self.bots, template, replays: self.replays.clone(), loser };
        journal.keep_in(&path).map_err(cannot_write(&path))?;

        if self.play_all(&referee, &mut journal, &path, mods)? {
            // Only a file that the user named outlives the tournament.
            let _ = self.results.is_none().then(|| std::fs::remove_file(&path));
            return Ok((journal, Status::Done));
        }
        eprintln!("Interrupted. To resume, run the same command with --seed {}.", plan.seed);
        Ok((journal, Status::Interrupted))
    }

    /// The results so far of this very tournament, and the file for them.
    fn open_journal(&self, level: &Level) -> Result<(Journal, PathBuf), Failure> {
        let mut names: Vec<String> = Vec::new();
        for name in self.bots.iter().map(|bot| bot.guest().name) {
            let numbered = (2..).map(|number| format!("{name}#{number}"));
            names.extend([name.clone()].into_iter().chain(numbered).find(|name| !names.contains(name)));
        }
        let sources =
            self.bots.iter().flat_map(BotSpec::sources).flat_map(|path| files::read(&path).unwrap_or_default());
        let commands = self
            .bots
            .iter()
            .flat_map(|bot| if let BotSpec::Command(words) = bot { words.concat().into_bytes() } else { Vec::new() });
        let digest = fingerprint(
            [env!("CARGO_PKG_VERSION"), &to_toml(level, "")].concat().bytes().chain(sources).chain(commands),
        );
        let load = |path: &Path| path.exists().then(|| Journal::load(path)).transpose();
        let named = self.results.as_deref().map(load).transpose()?.flatten();
        let seed =
            self.seed.given().or(named.as_ref().map(|old| old.plan.seed)).unwrap_or_else(|| self.seed.or_random());
        let plan = Plan { names, games: self.games.unwrap_or(1), seed, fingerprint: digest };
        let usual =
            || files::data_dir().join(format!("tournaments/{}.jsonl", fingerprint(format!("{plan:?}").bytes())));
        let path = self.results.clone().unwrap_or_else(usual);
        match if self.results.is_some() { named } else { load(&path)? } {
            Some(old) if old.plan != plan => Err(format!(
                "{} holds another tournament: {}; name a new file",
                path.display(),
                difference(&old.plan, &plan)
            )
            .into()),
            Some(old) => {
                eprintln!("Resuming, with {} of {} games played.", old.records.len(), plan.len());
                Ok((old, path))
            }
            None => Ok((Journal::new(plan), path)),
        }
    }

    /// Whether it got to the end.
    fn play_all(&self, referee: &Referee, journal: &mut Journal, path: &Path, mods: &Mods) -> Result<bool, Failure> {
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let played: BTreeSet<_> = journal.records.keys().copied().collect();
        let games = (part - 1..referee.plan.len()).step_by(parts as usize).filter(|game| !played.contains(game));
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left").expect("the template is sound");
        let (bar, games) = (ProgressBar::new(games.clone().count() as u64).with_style(style), Mutex::new(games));
        let jobs = self.jobs.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; jobs] {
                let next = || games.lock().unwrap_or_else(PoisonError::into_inner).next();
                scope.spawn(move || {
                    let mut arena = Headless::new(mods);
                    std::iter::from_fn(next).try_for_each(|game| sender.send(referee.play(&mut arena, game)).ok())
                });
            }
            let mut warned = BTreeSet::new();
            for result in results {
                let Some((record, warnings)) = result? else { return Ok(false) };
                for warning in
                    warnings.into_iter().filter(|warning| warned.len() < 20 && warned.insert(warning.clone()))
                {
                    bar.suspend(|| eprintln!("warning: {warning}"));
                }
                journal.add(record).map_err(cannot_write(path))?;
                bar.inc(1);
            }
            bar.finish_and_clear();
            Ok(true)
        })
    }
}

fn difference(a: &Plan, b: &Plan) -> String {
    match () {
        () if a.names != b.names => format!("its bots are {}", a.names.join(", ")),
        () if a.games != b.games => format!("it has {} games for each pair", a.games),
        () if a.seed != b.seed => format!("its seed is {}", a.seed),
        () => "its level, a bot's source or Starhoard's version differs".into(),
    }
}

fn merge(paths: &[PathBuf]) -> Result<(Journal, Status), Failure> {
    let mut all = Journal::load(&paths[0])?;
    for path in &paths[1..] {
        let part = Journal::load(path)?;
        if part.plan != all.plan {
            return Err(format!(
                "{} is not from the tournament of {}: {}",
                path.display(),
                paths[0].display(),
                difference(&part.plan, &all.plan)
            )
            .into());
        }
        all.records.extend(part.records);
    }
    let missing = all.plan.len() - all.records.len() as u64;
    if missing > 0 {
        eprintln!("warning: {missing} of the {} games are in none of these files", all.plan.len());
    }
    Ok((all, if missing > 0 { Status::No } else { Status::Done }))
}
