//! A worksheet's key: a row for each step of a search, as CSV or Markdown.

use std::{
    io::{self, Write},
    path::Path,
};

use crate::{
    files,
    language::{Language, in_language, tr},
    search::{
        Notation, QueueOrder,
        trace::{Offer, Trace},
    },
};

/// Each row lists the whole queue, so a key grows with the square of its steps.
const MAX_STEPS: usize = 5000;
const CSV_COLUMNS: [&str; 7] = ["step", "cell", "f", "g", "h", "parent", "queue"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyFormat {
    Csv,
    Markdown,
}

impl KeyFormat {
    pub fn of(path: &Path) -> Result<Self, String> {
        match files::extension(path).as_str() {
            "csv" => Ok(Self::Csv),
            "md" | "markdown" => Ok(Self::Markdown),
            _ => Err(format!("cannot write a key to {}: end its name with .csv or .md", path.display())),
        }
    }

    /// It has the steps up to `time`. Only Markdown is in `language`.
    pub fn write(
        self,
        out: &mut dyn Write,
        trace: &Trace,
        time: usize,
        notation: Notation,
        language: &'static Language,
    ) -> io::Result<()> {
        let mut rows = (1..=time).filter_map(|step| row(trace, step, notation));
        if self == Self::Markdown {
            return in_language(language, || write_markdown(out, rows));
        }
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(CSV_COLUMNS)?;
        rows.try_for_each(|row| writer.write_record(row))?;
        writer.flush()
    }
}

fn write_markdown(out: &mut dyn Write, mut rows: impl Iterator<Item = [String; 7]>) -> io::Result<()> {
    let columns = [
        tr!("picture-key-step"),
        tr!("picture-key-cell"),
        "f",
        "g",
        "h",
        tr!("picture-key-parent"),
        tr!("picture-key-queue"),
    ];
    writeln!(out, "| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()))?;
    rows.try_for_each(|row| writeln!(out, "| {} |", row.join(" | ")))
}

pub fn check_length(steps: usize) -> Result<(), String> {
    if steps > MAX_STEPS {
        return Err(format!("a key has up to {MAX_STEPS} steps, and this search takes {steps}; end it with --step N"));
    }
    Ok(())
}

fn row(trace: &Trace, step: usize, notation: Notation) -> Option<[String; 7]> {
    let (taken, algorithm) = (trace.taken_at(step)?, trace.options.algorithm);
    let name = |offer: &Offer| notation.name_with_state(offer.cell, offer.state);
    let waiting = |offer: &Offer| match algorithm.info().queue_order {
        QueueOrder::LowestF => format!("{} f={}", name(offer), offer.f().shown()),
        QueueOrder::LowestG => format!("{} g={}", name(offer), offer.g.shown()),
        QueueOrder::LowestH => format!("{} h={}", name(offer), offer.h.shown()),
        QueueOrder::Oldest | QueueOrder::Newest => name(offer),
    };

    let [f, h] = [taken.f(), taken.h].map(|cost| if algorithm.uses_heuristic() { cost.shown() } else { "".into() });
    let parent = if step == 1 { String::new() } else { notation.name(taken.parent) };
    let queue: Vec<_> = trace.queue_at(step, usize::MAX).0.iter().map(waiting).collect();
    Some([step.to_string(), name(&taken), f, taken.g.shown(), h, parent, queue.join("; ")])
}
