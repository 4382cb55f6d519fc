//! Runs the trials of several programs at once, and makes a row of each.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    cli::{
        interrupt::is_interrupted,
        shared::{Failure, cannot_write, shell_quoted},
    },
    files,
    level::pyamaze,
    script::{
        settings::ScriptSettings,
        trials::{FaultKind, Tally, TrialResults, run_trials},
    },
    user_text::{csv_field, one_line},
};

pub struct Row {
    program: PathBuf,
    pub results: TrialResults,
    /// The file that holds the maze of its fault.
    saved: Option<PathBuf>,
}

/// The rows are in the order of the programs.
pub fn run(programs: &[ScriptSettings], count: u32) -> Result<Vec<Row>, String> {
    let bar = ProgressBar::new(programs.len() as u64 * u64::from(count));
    let results: Vec<_> = programs.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < programs.len()) {
            results[index].get_or_init(|| run_trials(&programs[index], count, is_interrupted, || bar.inc(1)));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(programs.len()) {
            scope.spawn(work);
        }
    });
    bar.finish_and_clear();

    let results = results.into_iter().filter_map(OnceLock::into_inner);
    let row = |(settings, results): (&ScriptSettings, Result<_, String>)| {
        Ok(Row { program: settings.program.clone(), results: results?, saved: None })
    };
    programs.iter().zip(results).map(row).collect()
}

/// A file that is already there and holds something else is left alone.
pub fn save_failures(rows: &mut [Row], folder: &Path) -> Result<(), Failure> {
    for row in rows {
        let fault = row.results.fault.as_ref().filter(|fault| fault.kind != FaultKind::NoPath);
        let Some(text) = fault.and_then(|fault| fault.maze.as_ref()).map(pyamaze::write) else { continue };
        let mut path = folder.join(format!("{}-fails.csv", files::stem(&row.program)));
        if std::fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            path = files::unused(&path);
            files::write(&path, text).map_err(cannot_write(&path))?;
        }
        row.saved = Some(path);
    }
    Ok(())
}

/// The mean cells that the program and A* looked at on a solved maze.
fn mean_looked_at(tally: Tally) -> [Option<f64>; 2] {
    let mean = |sum: usize| (sum as f64 / f64::from(tally.solved) * 10.0).round() / 10.0;
    [tally.looked_at, tally.astar_looked_at].map(|sum| (tally.solved > 0).then(|| mean(sum)))
}

pub fn to_text(rows: &[Row], seed: u64) -> String {
    let name = |row: &Row| one_line(&row.program.to_string_lossy());
    let width = rows.iter().map(|row| name(row).chars().count()).fold("Program".len(), usize::max);
    let line = |[program, solved, shortest, without, with, looked_at, astar]: [&str; 7]| {
        format!("{program:width$}  {solved:>9}  {shortest:>9}  {without:>10}  {with:>10}  {looked_at:>9}  {astar:>8}")
    };

    let mut lines = vec![line(["Program", "Solved", "Shortest", "(no loops)", "(loops)", "Looked at", "A*"])];
    for row in rows {
        let (results, total) = (&row.results, row.results.total());
        let [shortest, without, with] =
            [total, results.without_loops, results.with_loops].map(|it| format!("{}/{}", it.shortest, it.mazes));
        let [looked_at, astar] = mean_looked_at(total).map(|mean| mean.map_or("-".into(), |mean| format!("{mean:.1}")));
        let solved = format!("{}/{}", total.solved, total.mazes);
        lines.push(line([&name(row), &solved, &shortest, &without, &with, &looked_at, &astar]));
    }

    for (row, fault) in rows.iter().filter_map(|row| Some((row, row.results.fault.as_ref()?))) {
        lines.push(format!("\n{}: {}", name(row), one_line(&fault.message)));
        if let Some((path, maze)) = row.saved.as_ref().zip(fault.maze.as_ref()) {
            let (rows, columns) = (maze.size().height(), maze.size().width());
            let [program, path] = [&row.program, path].map(|path| one_line(&shell_quoted(path)));
            lines.push(format!("  The smallest such maze found has {rows} rows and {columns} columns. See it with:"));
            lines.push(format!("  starhoard script {program} --level {path} --seed {}", fault.seed));
        }
    }
    lines.push(format!("\nSeed {seed}."));
    lines.join("\n")
}

/// One program's results, as the CSV's columns and the JSON's fields.
#[derive(Serialize)]
struct Fields {
    program: String,
    mazes: u32,
    solved: u32,
    shortest: u32,
    mazes_with_loops: u32,
    solved_with_loops: u32,
    shortest_with_loops: u32,
    looked_at: Option<f64>,
    astar_looked_at: Option<f64>,
    fault: Option<&'static str>,
    message: Option<String>,
    failing_maze: Option<String>,
}

impl Fields {
    /// `escape` is applied to whatever a user wrote.
    fn new(row: &Row, escape: fn(&str) -> String) -> Self {
        let (total, with_loops, fault) = (row.results.total(), row.results.with_loops, row.results.fault.as_ref());
        let [looked_at, astar_looked_at] = mean_looked_at(total);
        Self {
            program: escape(&row.program.to_string_lossy()),
            mazes: total.mazes,
            solved: total.solved,
            shortest: total.shortest,
            mazes_with_loops: with_loops.mazes,
            solved_with_loops: with_loops.solved,
            shortest_with_loops: with_loops.shortest,
            looked_at,
            astar_looked_at,
            fault: fault.map(|fault| match fault.kind {
                FaultKind::Error(_) => "error",
                FaultKind::Timeout => "timeout",
                FaultKind::NoPath => "no_path",
                FaultKind::Longer => "longer",
                FaultKind::Path(verdict) => verdict,
            }),
            message: fault.map(|fault| escape(&fault.message)),
            failing_maze: row.saved.as_ref().map(|path| escape(&path.to_string_lossy())),
        }
    }
}

pub fn to_json(rows: &[Row], seed: u64) -> Value {
    json!({"programs": rows.iter().map(|row| Fields::new(row, str::to_owned)).collect::<Vec<_>>(), "seed": seed})
}

pub fn write_csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    rows.iter().try_for_each(|row| writer.serialize(Fields::new(row, csv_field)))?;
    writer.flush()
}
