//! A worksheet's key: a row for each step of a search, as CSV or Markdown.

use std::{
    io::{self, Write},
    path::Path,
};

use crate::{
    files,
    search::{
        Notation, QueueOrder,
        trace::{Offer, Trace},
    },
};

/// Each row lists the whole queue, so a key grows with the square of its steps.
const MAX_STEPS: usize = 5000;
const COLUMNS: [&str; 7] = ["step", "cell", "f", "g", "h", "parent", "queue"];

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

    /// It has the steps up to `time`.
    pub fn write(self, out: &mut dyn Write, trace: &Trace, time: usize, notation: Notation) -> io::Result<()> {
        let mut rows = (1..=time).filter_map(|step| row(trace, step, notation));
        if self == Self::Markdown {
            writeln!(out, "| {} |\n|{}", COLUMNS.join(" | "), "---|".repeat(COLUMNS.len()))?;
            return rows.try_for_each(|row| writeln!(out, "| {} |", row.join(" | ")));
        }
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(COLUMNS)?;
        rows.try_for_each(|row| writer.write_record(row))?;
        writer.flush()
    }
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
        QueueOrder::LowestF => format!("{} f={}", name(offer), offer.f()),
        QueueOrder::LowestG => format!("{} g={}", name(offer), offer.g),
        QueueOrder::LowestH => format!("{} h={}", name(offer), offer.h),
        QueueOrder::Oldest | QueueOrder::Newest => name(offer),
    };

    let [f, h] = [taken.f(), taken.h].map(|cost| if algorithm.uses_heuristic() { cost.to_string() } else { "".into() });
    let parent = if step == 1 { String::new() } else { notation.name(taken.parent) };
    let queue: Vec<_> = trace.queue_at(step, usize::MAX).0.iter().map(waiting).collect();
    Some([step.to_string(), name(&taken), f, taken.g.to_string(), h, parent, queue.join("; ")])
}
