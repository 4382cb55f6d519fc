//! What the subcommands have in common: their results, and the flags that several take.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    bots::{program::BotOptions, spec::BotSpec},
    files,
    host::{Match, default_seed, random_seed},
    language::{self, Language},
    level::{
        Level, LevelError, ReadMode, catalog,
        import::legend::MazeLegend,
        origin::LevelOrigin,
        settings::{MAX_AGENTS, MAX_TREASURES},
    },
    python::DEFAULT_PYTHON,
    user_text::print_stderr,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    No = 1,
    Unusable = 2,
    Interrupted = 130,
}

/// What goes to standard output, and the exit status.
#[derive(Debug, Default)]
pub struct CommandOutput {
    pub text: String,
    pub status: Status,
}

impl CommandOutput {
    pub fn done(text: impl ToString) -> Self {
        Self { text: text.to_string(), status: Status::Done }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("error: {0}")]
    Other(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Other(message.into())
    }
}

pub type CommandResult = Result<CommandOutput, Failure>;

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| format!("cannot write {}: {error}", path.display()).into()
}

#[derive(clap::Args, Debug)]
pub struct LegendFlag {
    /// What a maze's characters or colours mean, as in "wall=X,floor=-,start=S,goal=E". With no floor, all else is floor
    #[arg(long, value_name = "MEANINGS")]
    legend: Option<MazeLegend>,
}

impl LegendFlag {
    pub fn find(&self, level: &Path) -> Result<LevelOrigin, LevelError> {
        Ok(LevelOrigin { legend: self.legend.clone(), ..catalog::find(level)? })
    }

    /// Reads a level, with its warnings on standard error.
    pub fn load(&self, level: &Path, how: ReadMode) -> Result<Level, Failure> {
        let (level, faults) = Level::read(&self.find(level)?, how)?;
        faults.iter().for_each(|fault| print_stderr!("warning: {}", fault.brief()));
        Ok(level)
    }
}

/// Refuses to write a by-product over a file that it is made from.
pub fn refuse_to_overwrite(level: &Path, output: Option<&Path>) -> Result<(), Failure> {
    match (level.canonicalize(), output.map(Path::canonicalize)) {
        (Ok(a), Some(Ok(b))) if a == b => {
            Err(format!("{} is also an input; name another file to write", level.display()).into())
        }
        _ => Ok(()),
    }
}

/// Refuses two outputs with one name, since the second would replace the first.
pub fn refuse_same_output(outputs: &[Option<&Path>]) -> Result<(), Failure> {
    let mut seen = HashSet::new();
    for &path in outputs.iter().flatten() {
        let folder = files::parent(path).canonicalize().unwrap_or_else(|_| files::parent(path).to_owned());
        let real = path.canonicalize().unwrap_or_else(|_| folder.join(path.file_name().unwrap_or_default()));
        // A device such as /dev/null takes any number.
        if !seen.insert(real) && (path.is_file() || !path.exists()) {
            return Err(format!("{} is named for two outputs; give each a file of its own", path.display()).into());
        }
    }
    Ok(())
}

/// Refuses an output that could not be written, before any long work is done for it. Nothing is changed.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let nearest = path.ancestors().find(|place| place.exists()).unwrap_or(Path::new("."));
    let tried = match (nearest == path, nearest.is_dir()) {
        (true, true) => Err(io::Error::other("it is a folder; name a file")),
        (true, false) if path.is_file() => std::fs::File::options().append(true).open(path).map(drop),
        // Opening a pipe would wait for its reader.
        (true, false) => Ok(()),
        (false, _) => tempfile::tempfile_in(nearest).map(drop),
    };
    tried.map_err(cannot_write(path))
}

/// A path as it is typed in a command.
pub fn shell_quoted(path: &Path) -> String {
    shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned()
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[derive(clap::Args, Debug)]
pub struct SeedFlag {
    /// Makes everything random repeat [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedFlag {
    pub fn given(&self) -> Option<u64> {
        self.seed
    }

    pub fn or_random(&self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }
}

#[derive(clap::Args, Debug)]
pub struct WindowLanguageFlag {
    /// The window's language: en, pt-BR, ko, or one in the data folder [default: the saved one, or the system's]
    #[arg(long, value_name = "TAG", value_parser = parse_language)]
    pub language: Option<&'static Language>,
}

fn parse_language(tag: &str) -> Result<&'static Language, String> {
    language::choose(Some(tag))
}

/// The flags of every command that starts a game.
#[derive(clap::Args, Debug)]
pub struct MatchFlags {
    #[command(flatten)]
    seed: SeedFlag,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    bot_options: BotFlags,
}

/// How bots that are programs are run.
#[derive(clap::Args, Debug)]
pub struct BotFlags {
    /// The interpreter for Python bots
    #[arg(long, value_name = "PROGRAM", default_value = DEFAULT_PYTHON)]
    python: PathBuf,
    /// How long a tick waits for a bot's answer
    #[arg(long, value_name = "MS", default_value_t = 3000, value_parser = clap::value_parser!(u64).range(1..=86_400_000))]
    move_timeout: u64,
}

impl BotFlags {
    pub fn make(&self) -> BotOptions {
        BotOptions { python: self.python.clone(), move_timeout: Duration::from_millis(self.move_timeout), watch: false }
    }
}

impl MatchFlags {
    pub fn make(self, level: Level, players: u8, bots: Vec<BotSpec>) -> Match {
        let seed = self.seed.given().unwrap_or_else(|| default_seed(&level));
        Match { bots, bot_options: self.bot_options.make(), record: self.record, ..Match::new(level, seed, players) }
    }
}

/// The flags of `play`, `watch` and `run`.
#[derive(clap::Args, Debug)]
pub struct HuntFlags {
    /// Have N agents in all; those without a drawn start go on random cells
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_AGENTS)))]
    agents: Option<u32>,
    /// Keep N treasures on the board
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TREASURES)))]
    treasures: Option<u32>,
    /// Make agents block each other, so that they queue and give way
    #[arg(long)]
    solid: bool,
    /// Seat a bot in place of an agent: a Python file or package, builtin:NAME or cmd:COMMAND. Once for each bot
    #[arg(long = "bot", value_name = "BOT", value_parser = BotSpec::parse)]
    bots: Vec<BotSpec>,
    #[command(flatten)]
    legend: LegendFlag,
    #[command(flatten)]
    common: MatchFlags,
}

impl HuntFlags {
    pub fn make(self, level: &Path, players: u8) -> Result<Match, Failure> {
        refuse_to_overwrite(level, self.common.record.as_deref())?;
        let mut game = self.common.make(self.legend.load(level, ReadMode::Game)?, players, self.bots);
        (game.setup.agents, game.setup.treasures) = (self.agents, self.treasures);
        game.setup.is_solid = self.solid;
        Ok(game)
    }
}
