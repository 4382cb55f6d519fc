//! Finds, compares and merges the files that hold a tournament's results.

use std::path::{Path, PathBuf};

use crate::{
    cli::shared::{Failure, Status},
    sim::summary::fingerprint,
    storage::STORAGE,
    tournament::{Journal, Plan},
    user_text::{one_line, print_stderr},
};

/// The file is named after the plan, so that the same command finds it again.
pub fn default_journal_path(plan: &Plan) -> PathBuf {
    let hash = fingerprint(format!("{plan:?}").bytes());
    STORAGE.data_dir().join(format!("tournaments/{hash}.jsonl"))
}

pub fn load_if_present(path: &Path) -> Result<Option<Journal>, Failure> {
    if path.exists() { Ok(Some(Journal::load(path)?)) } else { Ok(None) }
}

pub fn describe_difference(found: &Plan, expected: &Plan) -> String {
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

pub fn merge(paths: &[PathBuf]) -> Result<(Journal, Status), Failure> {
    let mut merged = Journal::load(&paths[0])?;
    for path in &paths[1..] {
        let part = Journal::load(path)?;
        if part.plan != merged.plan {
            let first = paths[0].display();
            let difference = describe_difference(&part.plan, &merged.plan);
            return Err(format!("{} is not from the tournament of {first}: {difference}", path.display()).into());
        }
        part.records.into_values().try_for_each(|record| merged.insert(record)).map_err(|game| {
            format!(
                "game {game} has another winner in {} than in an earlier file; delete one of its lines",
                path.display()
            )
        })?;
    }

    let missing = merged.plan.len() - merged.records.len() as u64;
    if missing > 0 {
        print_stderr!("warning: {missing} of the {} games are in none of these files", merged.plan.len());
        return Ok((merged, Status::No));
    }
    Ok((merged, Status::Done))
}
