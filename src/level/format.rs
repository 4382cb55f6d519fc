//! The kinds of file that hold a level, and which reader each one gets.

use std::path::Path;

use super::{
    Level, LevelError, ReadMode, drawing,
    fault::{self, Fault, Report, Span},
    import::{self, Source},
    lesson::Lesson,
    map::Map,
    mms, movingai, native,
    origin::LevelOrigin,
    pyamaze, scenario,
    tiles::{AGENT, FLOOR, Legend, TREASURE},
    tmx,
};
use crate::{files, grid::CellPos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Native,
    /// A bare drawing, which a micromouse maze also is, or a maze in anyone's characters.
    Drawing,
    Pyamaze,
    MovingAi,
    /// A Moving AI scenario, with its map beside it.
    Scenario,
    Tiled,
    MmsNumbers,
    MmsDrawing,
    Picture,
}

impl Format {
    /// What a file's name says that it is.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match files::extension(path).as_str() {
            "toml" => Self::Native,
            "txt" => Self::Drawing,
            "csv" => Self::Pyamaze,
            "map" => Self::MovingAi,
            "scen" => Self::Scenario,
            "tmx" | "tmj" => Self::Tiled,
            "num" => Self::MmsNumbers,
            "png" | "gif" | "bmp" | "jpg" | "jpeg" | "webp" | "tif" | "tiff" => Self::Picture,
            _ => return None,
        })
    }

    /// Several formats share an ending, so the text has the last word.
    pub fn of_text(path: &Path, text: &str) -> Self {
        match (Self::of(path), files::extension(path).as_str()) {
            (Some(Self::Pyamaze), _) | (_, "tsv") if pyamaze::is_pyamaze(text) => Self::Pyamaze,
            (Some(Self::MovingAi), _) if mms::is_drawing(text) => Self::MmsDrawing,
            (_, "json") if text.contains("\"tilewidth\"") => Self::Tiled,
            (Some(Self::Pyamaze) | None, _) => Self::Drawing,
            (Some(format), _) => format,
        }
    }
}

/// A file's text, or `None` if it is a picture.
fn text_of(path: &Path, bytes: &[u8]) -> Result<Option<String>, LevelError> {
    if Format::of(path) == Some(Format::Picture) {
        return Ok(None);
    }
    match fault::decode(path.display(), bytes) {
        Err(_) if image::guess_format(bytes).is_ok() => Ok(None),
        text => text.map(Some),
    }
}

/// The symbols of a file that a legend can be given for.
#[cfg(feature = "gui")]
pub(crate) fn symbols(origin: &LevelOrigin) -> Option<import::symbol_grid::SymbolGrid> {
    let (path, bytes) = (origin.path(), origin.bytes().ok()?);
    match text_of(&path, &bytes).ok()? {
        None => Source::Picture(&bytes).symbols(None, &mut Report::new("", "")),
        Some(text) if Format::of_text(&path, &text) == Format::Drawing && refusal(&path).is_none() => {
            Source::Text.symbols(None, &mut Report::new("", &text))
        }
        Some(_) => None,
    }
}

/// Whether a file holds a maze that opens only once the user has said what its symbols mean.
#[cfg(feature = "gui")]
pub(crate) fn needs_legend(origin: &LevelOrigin) -> bool {
    Level::read(origin, ReadMode::Plain).is_err() && symbols(origin).is_some()
}

/// What to say of a file that belongs with levels but is none, and what to do instead.
fn refusal(path: &Path) -> Option<(&'static str, &'static str)> {
    Some(match files::extension(path).as_str() {
        _ if Lesson::is_lesson_file(path) => ("this is a lesson, not a level", "open it with `starhoard lab`"),
        "tsx" | "tsj" => ("this is a tileset, not a level", "open a Tiled map that uses it"),
        "svg" | "pdf" => ("only pictures made of pixels can be read", "save it as PNG, GIF, BMP or JPEG"),
        _ => return None,
    })
}

pub(super) fn read(origin: &LevelOrigin, bytes: &[u8], how: ReadMode) -> Result<(Level, Vec<Fault>), LevelError> {
    let (path, legend) = (origin.path(), origin.legend.as_ref());
    if let Some((message, help)) = refusal(&path) {
        return Err(LevelError::about(path.display(), message, help));
    }
    let text = text_of(&path, bytes)?;
    let format = text.as_ref().map_or(Format::Picture, |text| Format::of_text(&path, text));
    let mut report = Report::new(path.display(), text.as_deref().unwrap_or_default());

    let level = match format {
        Format::Native => native::read(&mut report, origin, how),
        Format::Tiled => tmx::read(&mut report, origin).inspect(|level| how.inspect(level, None, None, &mut report)),
        Format::Pyamaze => imported(pyamaze::read(&mut report), how, &mut report),
        Format::MovingAi => imported(movingai::read(&mut report), how, &mut report),
        Format::Scenario => scenario::read_level(&mut report, origin, how),
        Format::MmsNumbers => imported(mms::read_numbers(&mut report), how, &mut report),
        Format::MmsDrawing if legend.is_none() => imported(mms::read_drawing(&mut report), how, &mut report),
        Format::Picture => imported(import::read(Source::Picture(bytes), legend, &mut report), how, &mut report),
        Format::Drawing if legend.is_none() => read_any_drawing(&mut report, how),
        Format::Drawing | Format::MmsDrawing => {
            imported(import::read(Source::Text, legend, &mut report), how, &mut report)
        }
    };
    if legend.is_some() && !matches!(format, Format::Drawing | Format::MmsDrawing | Format::Picture) {
        report.warn(None, "this format has its own meanings, so the legend is ignored", "");
    }
    report.finish(level)
}

fn imported(map: Option<Map>, how: ReadMode, report: &mut Report) -> Option<Level> {
    let level = Level::maze("", map?);
    how.inspect(&level, None, None, report);
    Some(level)
}

/// Starhoard's own notation is tried first, so that a file in it keeps its meaning.
fn read_any_drawing(report: &mut Report, how: ReadMode) -> Option<Level> {
    let mut own = report.fork();
    let drawing = drawing::read(report.text, Span::default(), &Legend::default(), &mut own);
    if let Some(drawing) = drawing.as_ref().filter(|_| !own.failed() && !import::only_seems_own(report.text)) {
        report.append(own);
        return Some(own_level(drawing, how, report));
    }

    let mut foreign = report.fork();
    let map = import::read(Source::Text, None, &mut foreign);
    if map.is_none() {
        // A slip in the own notation is best told in its own terms, with its line.
        let has_own_errors = own.failed() && !own.mentions("unknown tile");
        if has_own_errors || (own.failed() && report.text.contains(TREASURE)) {
            report.append(own);
        }
        if has_own_errors && !foreign.mentions("--legend") {
            return None;
        }
    }
    report.append(foreign);
    imported(map, how, report)
}

fn own_level(drawing: &drawing::Drawing, how: ReadMode, report: &mut Report) -> Level {
    let mut level = Level::new("", drawing.map.clone());
    // Thin walls with no marks but S and G make a micromouse maze.
    if drawing.style.post.is_some()
        && !report.text.lines().any(|line| line.contains('|') && line.contains(['$', 'A', 'P']))
    {
        let mut map = drawing.map.clone();
        let corner = CellPos::new(0, map.size().height() - 1);
        if !map.contains(AGENT) && map.get(corner) == FLOOR {
            map.set(corner, AGENT);
        }
        level = Level::maze("", map);
    }
    how.inspect(&level, Some(drawing), None, report);
    level
}
