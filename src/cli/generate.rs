//! `starhoard generate`: writes a maze.

use std::path::PathBuf;

use serde_json::json;

use super::{
    level_output::{FormatFlags, OutputFormat},
    shared::{CommandOutput, CommandResult, SeedFlag},
};
use crate::{
    generate::{Bias, Generator, MazeSpec},
    grid::{CellPos, Size},
    level::{Level, export::TextFormat, map::Map},
    user_text::print_stderr,
};

#[derive(clap::Args)]
#[command(after_help = "Example: starhoard generate --size 30x20 --loops 25 -o maze.toml")]
pub struct Args {
    /// Columns and rows, each up to 4096
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// How the maze is made
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    algorithm: Generator,
    /// From 0, one route between any two cells, to 100. Not for rooms or caves
    #[arg(long, value_name = "0..100", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    loops: u8,
    /// The direction that the backtracker's corridors prefer
    #[arg(long, value_enum, ignore_case = true)]
    bias: Option<Bias>,
    /// Roughly the percentage of floor to turn to mud
    #[arg(long, value_name = "0..100", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    mud: u8,
    /// The file to write. Its ending picks the format: .toml, .csv, .map, .txt, .json, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    format: FormatFlags,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let Self { size, algorithm, loops, bias, mud, output, .. } = self;
        let format = self.format.format(&output)?;
        if size.area() < 2 {
            return Err("a maze needs two cells at least, for its start and its goal".into());
        }
        if bias.is_some() && algorithm != Generator::Backtracker {
            print_stderr!("warning: --bias is for the backtracker, and {algorithm} ignores it");
        }
        if loops > 0 && !algorithm.is_maze() {
            print_stderr!("warning: --loops is for mazes with thin walls, and {algorithm} ignores it");
        }

        let seed = self.seed.or_random();
        let grid = MazeSpec { generator: algorithm, size, loops, bias, mud }.generate(seed);
        let level = Level::maze(&format!("{size} {algorithm} {seed}"), Map::from_maze(&grid));
        let warnings = format.write(&level, &output)?;

        if self.json {
            return Ok(CommandOutput::done(json!({
                "file": output.display().to_string(),
                "size": [size.width(), size.height()],
                "algorithm": algorithm,
                "seed": seed,
                "warnings": warnings,
            })));
        }
        let has_no_ends =
            matches!(format, OutputFormat::Text(TextFormat::MovingAi | TextFormat::Matrix(_) | TextFormat::JsonMatrix));
        let hint = if has_no_ends { solve_hint(size, algorithm) } else { String::new() };
        Ok(CommandOutput::done(format!("Wrote {}: {size}, {algorithm}, seed {seed}.{hint}", output.display())))
    }
}

/// Tells the user where the start and the goal are, for a format that holds neither.
fn solve_hint(size: Size, algorithm: Generator) -> String {
    // Thin walls become blocks between the cells, which moves every cell.
    let exported =
        |cell: CellPos| if algorithm.is_maze() { CellPos::new(2 * cell.x + 1, 2 * cell.y + 1) } else { cell };
    let start = exported(size.bottom_right());
    let goal = exported(CellPos::default());
    format!(" Solve it with --from {start} --to {goal}.")
}
