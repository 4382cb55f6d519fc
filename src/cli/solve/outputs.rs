//! The files that `solve` can write about a search.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::json;

use super::answer_key::{self, KeyFormat};
use crate::{
    cli::{
        picture::{self, ImageFormat, search::SearchPicture, worksheet},
        shared::{Failure, cannot_write, refuse_same_output, refuse_to_overwrite},
    },
    files,
    grid::Size,
    language::{Language, in_language},
    search::trace::{Trace, Verdict},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("stepped").multiple(true))]
pub struct OutputFlags {
    /// Draw the search: .png or .svg for its end, .gif for all of it
    #[arg(long, value_name = "FILE", group = "stepped")]
    image: Option<PathBuf>,
    /// Draw the board for a printer, as .png or .svg: blank, or filled in up to --step
    #[arg(long, value_name = "FILE", group = "stepped")]
    worksheet: Option<PathBuf>,
    /// Write the steps as a table, in .csv or .md
    #[arg(long, value_name = "FILE", group = "stepped")]
    key: Option<PathBuf>,
    /// Stop those three after N cells are taken, or at the end
    #[arg(long, value_name = "N|end", value_parser = step, requires = "stepped")]
    step: Option<usize>,
    /// Write each step as a line of JSON
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

fn step(text: &str) -> Result<usize, String> {
    if text.eq_ignore_ascii_case("end") {
        Ok(usize::MAX)
    } else {
        text.parse().map_err(|_| "give a number from 0, or `end`".into())
    }
}

impl OutputFlags {
    fn paths(&self) -> [Option<&Path>; 4] {
        [&self.image, &self.worksheet, &self.key, &self.trace].map(Option::as_deref)
    }

    pub fn is_empty(&self) -> bool {
        self.paths().iter().all(Option::is_none)
    }

    /// Takes `--image` out, if it is a PNG of a board too large for its search to be drawn.
    pub fn take_oversized_png(&mut self, size: Size) -> Option<PathBuf> {
        self.image.take_if(|path| picture::check_size(size).is_err() && ImageFormat::of(path) == Ok(ImageFormat::Png))
    }

    /// Refuses what could not be written, before any work is done.
    pub fn check(&self, level: &Path, size: Size) -> Result<(), Failure> {
        self.paths().into_iter().try_for_each(|output| refuse_to_overwrite(level, output))?;
        refuse_same_output(&self.paths())?;
        if let Some(path) = &self.image {
            picture::check_size(size).and(ImageFormat::of(path))?;
        }
        if let Some(path) = &self.worksheet {
            worksheet::check_size(size).and(ImageFormat::still(path))?;
        }
        self.key.as_deref().map(KeyFormat::of).transpose()?;
        Ok(())
    }

    /// What people read is in `language`. A trace and a CSV key are data, and are the same in every language.
    pub fn write(&self, picture: SearchPicture, language: &'static Language) -> Result<(), Failure> {
        let trace = picture.trace;
        let step = self.step.map(|step| step.min(trace.end()));
        let time = step.unwrap_or(trace.end());
        if let Some(path) = &self.key {
            let format = answer_key::check_length(time).and(KeyFormat::of(path))?;
            write(path, |out| format.write(out, trace, time, picture.notation, language))?;
        }
        if let Some(path) = &self.trace {
            write(path, |out| write_trace(out, trace))?;
        }
        if let Some(path) = &self.image {
            let format = ImageFormat::of(path)?;
            write(path, |out| in_language(language, || picture.write(out, format, time)))?;
        }
        if let Some(path) = &self.worksheet {
            let format = ImageFormat::still(path)?;
            let svg = in_language(language, || worksheet::draw(picture, step));
            write(path, |out| format.write_still(out, &svg))?;
        }
        Ok(())
    }
}

fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    files::write_with(path, fill).map_err(cannot_write(path))
}

fn write_trace(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    for (step, taken) in (1..=trace.end()).filter_map(|step| Some((step, trace.taken_at(step)?))) {
        let neighbours = trace.notes_at(step).iter().map(|note| {
            let result = match note.verdict {
                Verdict::Opened => "opened",
                Verdict::Improved { .. } => "improved",
                Verdict::Kept { .. } => "kept",
                Verdict::Closed => "closed",
            };
            json!({"cell": note.cell, "g": note.g, "result": result})
        });
        let line = json!({
            "step": step,
            "cell": taken.cell,
            "parent": Some(taken.parent).filter(|&parent| parent != taken.cell),
            "f": taken.f(),
            "g": taken.g,
            "h": taken.h,
            "backward": taken.backward,
            "neighbours": neighbours.collect::<Vec<_>>(),
        });
        writeln!(out, "{line}")?;
    }
    Ok(())
}
