//! The results file: JSON lines. The plan, and then a record for each game as it ends.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{Plan, Record};
use crate::{
    files,
    level::{
        LevelError,
        fault::{Report, Spot, decode},
    },
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    starhoard_tournament: u32,
    #[serde(flatten)]
    plan: Plan,
}

#[derive(Debug)]
pub(crate) struct Journal {
    pub plan: Plan,
    pub records: BTreeMap<u64, Record>,
    file: Option<File>,
}

impl Journal {
    pub const MOST_BOTS: usize = 100;

    pub fn new(plan: Plan) -> Self {
        Self { plan, records: BTreeMap::new(), file: None }
    }

    pub fn load(path: &Path) -> Result<Self, LevelError> {
        let bytes = files::read(path)
            .map_err(|error| LevelError::about(path.display(), format!("cannot read the file: {error}"), ""))?;
        let text = decode(path.display(), &bytes)?;
        let (mut report, mut at) = (Report::new(path.display(), &text), 0);
        let journal = Self::parse(&text, &mut at).map_err(|why| report.error(Spot::line(at), why, "")).ok();
        Ok(report.finish(journal)?.0)
    }

    /// On an error, `at` is the line.
    fn parse(text: &str, at: &mut usize) -> Result<Self, String> {
        let mut lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).peekable();
        let first: serde_json::Value = lines.next().and_then(|(_, line)| line.parse().ok()).unwrap_or_default();
        if first["starhoard_tournament"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err("these results are in a newer format; update Starhoard".into());
        }
        let plan = Header::deserialize(first).ok().map(|header| header.plan);
        let plan = plan.filter(|plan| plan.games > 0 && (2..=Self::MOST_BOTS).contains(&plan.names.len()));
        let mut journal = Self::new(plan.ok_or("these are not a tournament's results; `--results FILE` writes them")?);
        while let Some((number, line)) = lines.next() {
            *at = number;
            match serde_json::from_str::<Record>(line) {
                Ok(record) if record.game < journal.plan.len() && record.winner < Some(2) => {
                    journal.records.insert(record.game, record);
                }
                // A kill can cut the last line short. That game is played again.
                Err(error) if error.is_eof() && lines.peek().is_none() => {}
                _ => return Err("this line is damaged; delete it, and that game will be played again".into()),
            }
        }
        Ok(journal)
    }

    /// Writes out all that it holds, and from then on adds each record to that file.
    pub fn keep_in(&mut self, path: &Path) -> io::Result<()> {
        files::write_with(path, |out| {
            writeln!(
                out,
                "{}",
                serde_json::to_string(&Header { starhoard_tournament: VERSION, plan: self.plan.clone() })?
            )?;
            self.records.values().try_for_each(|record| writeln!(out, "{}", serde_json::to_string(record)?))
        })?;
        self.file = Some(File::options().append(true).open(path)?);
        Ok(())
    }

    pub fn add(&mut self, record: Record) -> io::Result<()> {
        let line = serde_json::to_string(&record)? + "\n";
        self.records.insert(record.game, record);
        self.file.as_mut().map_or(Ok(()), |file| file.write_all(line.as_bytes()))
    }
}
