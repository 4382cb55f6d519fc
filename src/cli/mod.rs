//! The command line: one file for each subcommand.

mod bench;
mod best;
mod check;
mod convert;
mod daily;
mod dungeon;
mod event_log;
mod generate;
mod headless;
mod interrupt;
mod level_output;
mod levels;
mod mapf;
mod new_program;
mod pack;
mod picture;
mod replay;
mod run;
mod scenario;
mod script;
mod share;
mod shared;
mod solve;
mod template;
mod tournament;
mod value_enums;
mod window;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use shared::{Failure, Status, WindowLanguageFlag};

use crate::{
    host::Mods,
    user_text::{print_stderr, printable},
};

/// A maze game in which agents race for treasure by A*.
///
/// With no command it opens the title screen. LEVEL is a file (a level, a pack, or a maze as text or a picture),
/// a name from `starhoard levels`, or a link from `starhoard share`.
#[derive(Parser)]
#[command(
    name = "starhoard",
    version,
    after_help = "Exit status: 0 done; 1 the answer is no (no path, a failed check); 2 unusable input or arguments."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    language: WindowLanguageFlag,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in and installed levels
    Levels(levels::Args),
    /// Race the agents for treasure
    Play(window::Play),
    /// Watch agents hunt, and change the maze under them
    Watch(window::Watch),
    /// Step through searches and compare them
    Lab(window::Lab),
    /// Make or change a level
    Edit(window::Edit),
    /// Write a maze, with its start at the bottom right and its goal at the top left
    Generate(generate::Args),
    /// Run one search, and show the path and the work that it took
    Solve(solve::Args),
    /// Run a game with no window
    Run(run::Args),
    /// Report every fault in levels, packs or lessons
    Check(check::Args),
    /// Search for the quickest win on a level, or prove that there is none
    Best(best::Args),
    /// Write a day's puzzle as a level
    Daily(daily::Args),
    /// Write a level in another format
    Convert(convert::Args),
    /// Check a pack, and write it as one zip file
    Pack(pack::Args),
    /// Print a link that holds a level
    Share(share::Args),
    /// Run a Moving AI scenario, and check every length
    Bench(bench::Args),
    /// Plan for the agents of a Moving AI scenario, with no collisions
    Mapf(mapf::Args),
    /// Play a match with bombs, between bots or against them
    Dungeon(dungeon::Args),
    /// Play many matches between bots, and rate them
    Tournament(tournament::Args),
    /// Show a recording, tell its story, check it, or ask a bot about one of its ticks
    Replay(replay::Args),
    /// Write a Python bot that collects treasure by A*, to build on
    NewBot(new_program::NewBot),
    /// Run a Python program written for pyamaze, show it, and check its paths
    Script(script::Args),
    /// Write a pyamaze program with its search left to fill in
    NewScript(new_program::NewScript),
    /// The window that a program's `run()` opens
    #[command(hide = true)]
    ScriptWindow(window::ScriptWindow),
    /// Write a level, a Tiled map, a lesson or a JSON Schema to start from
    Template(template::Args),
}

pub(crate) fn main(mods: &Mods) -> ExitCode {
    let Cli { command, language } = Cli::parse();
    let answer = match command {
        None => window::title(&language, mods),
        Some(_) if language.language.is_some() => {
            Err("put --language after the command, as in `starhoard lab --language ko`".into())
        }
        Some(Command::Levels(args)) => args.run(),
        Some(Command::Play(args)) => args.run(mods),
        Some(Command::Watch(args)) => args.run(mods),
        Some(Command::Lab(args)) => args.run(mods),
        Some(Command::Edit(args)) => args.run(mods),
        Some(Command::Generate(args)) => args.run(),
        Some(Command::Solve(args)) => args.run(),
        Some(Command::Run(args)) => args.run(mods),
        Some(Command::Check(args)) => args.run(mods),
        Some(Command::Best(args)) => args.run(mods),
        Some(Command::Daily(args)) => args.run(),
        Some(Command::Convert(args)) => args.run(),
        Some(Command::Pack(args)) => args.run(mods),
        Some(Command::Share(args)) => args.run(),
        Some(Command::Bench(args)) => args.run(),
        Some(Command::Mapf(args)) => args.run(),
        Some(Command::Dungeon(args)) => args.run(mods),
        Some(Command::Tournament(args)) => args.run(mods),
        Some(Command::Replay(args)) => args.run(mods),
        Some(Command::NewBot(args)) => args.run(),
        Some(Command::Script(args)) => args.run(),
        Some(Command::NewScript(args)) => args.run(),
        Some(Command::ScriptWindow(args)) => args.run(mods),
        Some(Command::Template(args)) => args.run(),
    };
    let status = answer.and_then(|output| print(&output.text).and(Ok(output.status))).unwrap_or_else(|failure| {
        print_stderr!("{failure}");
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

/// Returns whether anyone still reads the output. A reader such as `head` may stop early.
fn print(text: &str) -> Result<bool, Failure> {
    let printed = if text.is_empty() { Ok(()) } else { writeln!(io::stdout(), "{}", printable(text.trim_end())) };
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        printed => Ok(printed.is_ok()),
    }
}
