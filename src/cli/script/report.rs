//! What one run of a program did, as text and as JSON.

use serde_json::{Value, json};

use crate::{
    cli::shared::counted,
    script::{
        recording::{RecordedMaze, Recording},
        verdicts::JudgedPath,
    },
    search::Notation,
    user_text::one_line,
};

/// `verdicts` has an entry for each maze.
pub fn to_json(recording: &Recording, verdicts: &[Vec<JudgedPath>], seed: u64) -> Value {
    let path = |JudgedPath { path, check, message }: &JudgedPath| {
        json!({
            "start": path.start,
            "goal": path.goal,
            "steps": check.length.steps,
            "shortest": check.best.map(|best| best.steps),
            "verdict": check.verdict.name(),
            "message": message,
        })
    };
    let maze = |(maze, paths): (&RecordedMaze, &Vec<JudgedPath>)| {
        json!({
            "rows": maze.rows,
            "cols": maze.cols,
            "goal": maze.goal,
            "looked_at": maze.looked_at,
            "labels": maze.labels,
            "paths": paths.iter().map(path).collect::<Vec<_>>(),
        })
    };
    let mazes: Vec<_> = recording.mazes.iter().zip(verdicts).map(maze).collect();
    json!({"error": recording.error, "mazes": mazes, "seed": seed})
}

/// A maze that had a window has had its verdicts printed already, and is left out.
pub fn to_text(recording: &Recording, verdicts: &[Vec<JudgedPath>], seed: u64) -> String {
    let mut lines = Vec::new();
    for (maze, paths) in recording.mazes.iter().zip(verdicts).filter(|(maze, _)| !maze.was_shown) {
        lines.push(format!(
            "A maze of {} and {}, with its goal at {}. The program looked at {}.",
            counted(maze.rows, "row"),
            counted(maze.cols, "column"),
            Notation::RowColumn.name(maze.goal.0),
            counted(maze.looked_at, "cell"),
        ));
        lines.extend(maze.labels.iter().map(|[title, text]| one_line(&format!("  {title} : {text}"))));
        lines.extend(paths.iter().map(|path| format!("  {}", path.message)));
    }
    lines.extend(recording.error.iter().map(|error| format!("The program failed: {}", one_line(error))));
    if !recording.mazes.is_empty() {
        lines.push(format!("Seed {seed}."));
    } else if recording.error.is_none() {
        lines.push("The program made no maze.".into());
    }
    lines.join("\n")
}
