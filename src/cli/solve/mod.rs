//! `starhoard solve`: one search.

mod answer_key;
mod outputs;
mod terminal;
mod typed_path;

use std::path::PathBuf;

use serde_json::json;

use self::{outputs::OutputFlags, typed_path::TypedPath};
use super::{
    picture::{ImageFormat, plain_maze::PlainMaze, search::SearchPicture},
    shared::{
        CommandOutput, CommandResult, Failure, LegendFlag, SeedFlag, Status, cannot_write, counted, refuse_to_overwrite,
    },
};
use crate::{
    files,
    grid::{CellPos, Regions},
    language,
    level::{Format, Level, ReadMode, catalog, lesson::Lesson},
    search::{
        self, Algorithm, Heuristic, MAX_WEIGHT, Moves, Notation, Options, Problem, Refusal, SearchMap, Searcher,
        Shortfall, path_check::PathCheck, route, trace::Trace,
    },
    user_text::print_stderr,
};

/// The most moves spelt out in plain output.
const MAX_LETTERS: usize = 400;
/// The largest board that is prepared for a single search.
const MAX_PREPARED_CELLS: usize = 256 * 256;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  starhoard solve maze.csv --image search.gif
  starhoard solve arena.map --from 1,3 --to 40,22 --moves 8 --algorithm jps --json
  starhoard solve maze.csv --worksheet sheet.png --key key.md
  starhoard solve maze.csv --check-path NNWW

Exits with 1 if there is no path or a checked path is faulty, and 2 if the search cannot handle the board.")]
pub struct Args {
    /// A level's file or name, or a lesson
    level: PathBuf,
    #[command(flatten)]
    legend: LegendFlag,
    /// The start, from 0,0 at the top left [default: the level's first]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<CellPos>,
    /// The goal [default: the treasure that is cheapest to reach]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<CellPos>,
    /// The search to run
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    algorithm: Algorithm,
    /// The estimate of the cost to come [default: manhattan, or octile with --moves 8]
    #[arg(long, value_enum, ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// Multiplies the heuristic. Above 1 is quicker, but may miss the best path
    #[arg(long, value_name = "W", default_value_t = 1.0, value_parser = weight, allow_hyphen_values = true)]
    weight: f64,
    /// The directions allowed
    #[arg(long, value_enum, default_value_t)]
    moves: Moves,
    #[command(flatten)]
    outputs: OutputFlags,
    /// Judge a path, typed as moves such as NNEE or `2u 2r`, or as cells
    #[arg(long, value_name = "PATH", value_parser = TypedPath::parse)]
    #[arg(conflicts_with_all = ["algorithm", "heuristic", "weight", "stepped", "trace"])]
    check_path: Option<TypedPath>,
    /// How cells are named in pictures, keys and checked paths [default: xy]
    #[arg(long, value_enum, ignore_case = true)]
    notation: Option<Notation>,
    /// The language of pictures, worksheets and Markdown keys, such as en, pt-BR or ko [default: the system's]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn weight(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|weight| (0.0..=MAX_WEIGHT).contains(weight))
        .ok_or(format!("give a number from 0 to {MAX_WEIGHT}"))
}

impl Args {
    pub fn run(mut self) -> CommandResult {
        let language = language::choose(self.language.as_deref())?;
        if !self.algorithm.uses_heuristic() && (self.heuristic.is_some() || self.weight != 1.0) {
            print_stderr!("warning: {} has no heuristic, so --heuristic and --weight are ignored", self.algorithm);
        }
        let level = if Lesson::is_lesson_file(&self.level) {
            Lesson::read(&catalog::find(&self.level)?)?.0.level
        } else {
            self.legend.load(&self.level, ReadMode::Plain)?
        };
        // A maze that came as a picture always gets its answer as one.
        let is_picture = Format::of(&level.origin.file) == Some(Format::Picture);
        let plain_answer = is_picture.then(|| self.outputs.take_oversized_png(level.size())).flatten();
        refuse_to_overwrite(&self.level, plain_answer.as_deref())?;
        self.outputs.check(&self.level, level.size())?;
        if level.settings.scatter.is_some() {
            print_stderr!("warning: what [scatter] adds when a game starts is not on this board");
        }
        let seed = level.map.is_none().then(|| self.seed.or_random());
        let level = level.with_generated_map(seed.unwrap_or_default());
        let (grid, fixtures) = (level.grid(), level.fixtures());
        let map = SearchMap::with_fixtures(&grid, &fixtures);
        let (from, to) = self.ends(&level, map)?;
        let options = Options {
            heuristic: self.heuristic,
            weight: self.weight,
            moves: self.moves,
            ..Options::new(self.algorithm)
        };
        let problem = Problem { options: worth_preparing(options, map), ..Problem::new(map, from, to) };

        if let Some(path) = &self.check_path {
            return self.check(path, &problem, seed);
        }

        // The text drawing has no way to show fixtures under a path.
        let is_drawn = !self.json && fixtures.is_empty() && terminal::fits(&grid);
        let trace = (!self.outputs.is_empty() || is_drawn).then(|| Trace::record(&problem));
        let mut outcome =
            trace.as_ref().map_or_else(|| Searcher::default().solve_as_traced(&problem), |trace| trace.outcome.clone());
        // A wall follower cannot tell an island from no path at all.
        outcome.refusal.take_if(|why| *why == Refusal::Circled && !Regions::new(&grid).connected(from, to));
        if let Some(trace) = &trace {
            let notation = self.notation.unwrap_or_default();
            let name = language::in_language(language, || level.shown_name());
            self.outputs.write(SearchPicture { name, problem: &problem, trace, notation }, language)?;
        }
        if let Some(path) = &plain_answer {
            let maze = PlainMaze::new(&grid, Some(from), &[to], &outcome.path);
            files::write_with(path, |out| maze.write(out, ImageFormat::Png)).map_err(cannot_write(path))?;
        }
        let status = match outcome.refusal {
            Some(why) => {
                let four_ways = if why == Refusal::Fixtures { " --moves 4" } else { "" };
                print_stderr!("error: {why}; try --algorithm astar{four_ways}");
                Status::Unusable
            }
            None if outcome.path.is_empty() => Status::No,
            None => Status::Done,
        };
        let shortfall = Shortfall::measure(&problem, &outcome);
        if self.json {
            let result = json!({
                "found": !outcome.path.is_empty(),
                "cost": outcome.cost,
                "steps": outcome.steps(),
                "path": outcome.path,
                "actions": outcome.actions().filter(|_| self.moves == Moves::Four),
                "analysed": outcome.analysed,
                "expanded": outcome.expanded,
                "cells": grid.open_cells(),
                "from": from,
                "to": to,
                "algorithm": self.algorithm,
                "caveat": options.caveat(&grid),
                "best_cost": shortfall.map(|shortfall| shortfall.best).or(outcome.cost),
                "stopped": outcome.refusal.map(|why| why.to_string()),
                "seed": seed,
            });
            return Ok(CommandOutput { text: result.to_string(), status });
        }
        let mut lines: Vec<_> = trace
            .filter(|trace| is_drawn && trace.end() > 0)
            .map(|trace| terminal::draw(&grid, &trace))
            .into_iter()
            .collect();
        lines.extend(describe(&outcome, &problem));
        lines.extend(shortfall.map(|shortfall| shortfall.to_string()));
        lines.extend(seed.map(|seed| format!("Seed {seed}.")));
        Ok(CommandOutput { text: lines.join("\n"), status })
    }

    fn check(&self, path: &TypedPath, problem: &Problem, seed: Option<u64>) -> CommandResult {
        if self.moves == Moves::Eight && !problem.map.has_only_walls_and_mud() {
            return Err(format!("{}; try --moves 4", Refusal::Fixtures).into());
        }
        let notation = self.notation.unwrap_or_else(|| path.likely_notation(problem));
        if self.notation.is_none() && notation == Notation::RowColumn {
            print_stderr!("The cells were read as (row, column) from 1; --notation xy reads them as x,y from 0.");
        }

        let check = PathCheck::new(problem, &path.steps(notation));
        let message = check.describe("The path", problem, notation);
        let result = json!({
            "verdict": check.verdict.name(),
            "message": message,
            "steps": check.length.steps,
            "cost": check.length.cost,
            "shortest": check.best.map(|best| best.steps),
            "best_cost": check.best.map(|best| best.cost),
            "from": problem.start.cell,
            "to": problem.goal,
            "seed": seed,
        });
        let text = match seed {
            _ if self.json => result.to_string(),
            Some(seed) => format!("{message}\nSeed {seed}."),
            None => message,
        };
        Ok(CommandOutput { text, status: if check.verdict.is_faulty() { Status::No } else { Status::Done } })
    }

    fn ends(&self, level: &Level, map: SearchMap) -> Result<(CellPos, CellPos), Failure> {
        let (name, grid) = (self.level.display(), map.grid);
        let usable = |flag: &str, cell: CellPos| match cell {
            _ if !grid.size().contains(cell) => Err(format!(
                "{flag} {cell} is off the board of {name}, whose cells run from 0,0 to {}",
                grid.size().bottom_right()
            )),
            _ if !grid.is_open(cell) => Err(format!("{flag} {cell} is a wall in {name}; pick a floor cell")),
            _ => Ok(cell),
        };
        let from = self.from.or_else(|| level.starts().first().copied());
        let from = usable("--from", from.ok_or(format!("{name} has no start; give one with --from X,Y"))?)?;
        let goals = self.to.map_or_else(|| level.treasures(), |to| vec![to]);
        let first = *goals.first().ok_or(format!(
            "{name} has no goal or treasure; give one with --to X,Y, or name its character with --legend"
        ))?;
        let cheapest =
            (goals.len() > 1).then(|| Searcher::default().nearest_of(map, from, &goals, self.moves)).flatten();
        Ok((from, usable("--to", cheapest.unwrap_or(first))?))
    }
}

/// Preparing a large board takes as long as a hundred searches, and this command runs one.
fn worth_preparing(options: Options, map: SearchMap) -> Options {
    let is_large = map.grid.size().area() > MAX_PREPARED_CELLS;
    if options.algorithm != Algorithm::Prepared || !is_large || !map.has_only_walls_and_mud() {
        return options;
    }
    print_stderr!(
        "One search cannot repay preparing a board this large, so A* finds a path as short; `bench` times many."
    );
    Options { moves: options.moves, ..Options::default() }
}

fn describe(outcome: &search::Outcome, problem: &Problem) -> Vec<String> {
    let (from, to, options) = (problem.start.cell, problem.goal, problem.options);
    let mut lines = Vec::new();
    match (outcome.steps(), outcome.cost) {
        (Some(steps), Some(cost)) => lines.push(format!(
            "{} from {from} to {to}: {}, cost {cost}.",
            options.algorithm.title(),
            counted(steps, "step")
        )),
        _ if outcome.refusal.is_some() => return lines,
        _ => lines.push(format!("There is no path from {from} to {to}.")),
    }
    if let Some(letters) = outcome.actions().filter(|letters| !letters.is_empty()) {
        let rest = if letters.len() > MAX_LETTERS { "… (--json has them all)" } else { "" };
        lines.push(format!("Moves: {letters:.MAX_LETTERS$}{rest}"));
    }
    let events = route::events(problem.map, problem.start, outcome, Notation::Xy);
    lines.extend(events.into_iter().take(MAX_LETTERS).map(|event| event.sentence));
    let (analysed, expanded, cells) = (outcome.analysed, outcome.expanded, problem.map.grid.open_cells());
    lines.push(if problem.map.fixtures.is_empty() {
        format!("Analysed {analysed} of {cells} cells ({}%), and expanded {expanded}.", analysed * 100 / cells)
    } else {
        format!("Analysed {analysed} cells, each once for every set of keys and bars, and expanded {expanded}.")
    });
    lines
}
