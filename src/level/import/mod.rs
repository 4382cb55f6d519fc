//! Mazes in other people's notations. Text or a picture becomes a [`SymbolGrid`], and a legend, given or guessed,
//! says what each symbol means.

pub(crate) mod guess;
mod layout;
pub(crate) mod legend;
mod nested_list;
mod picture;
pub(crate) mod symbol_grid;
mod text_rows;
mod thin_drawing;

use guess::Guess;
use legend::{MazeLegend, Meaning};
use symbol_grid::SymbolGrid;

use super::{
    fault::Report,
    map::Map,
    tiles::{BLOCK, Legend},
};

/// The most symbols that a message lists.
const MAX_LISTED: usize = 24;

/// What a maze is read from. Text is that of the report.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source<'a> {
    Text,
    Picture(&'a [u8]),
}

impl Source<'_> {
    pub fn symbols(self, legend: Option<&MazeLegend>, report: &mut Report) -> Option<SymbolGrid> {
        match self {
            Self::Picture(bytes) => picture::read(bytes, legend).map_or_else(|why| why.report(report), Some),
            Self::Text => thin_drawing::read(report.text)
                .unwrap_or_else(|| text_rows::read(report.text, legend))
                .map_or_else(|why| why.report(report), Some),
        }
    }
}

/// Why a file is not a grid of symbols.
#[derive(Debug)]
struct Unreadable {
    /// The place in the text, in bytes.
    offset: Option<usize>,
    message: String,
    help: &'static str,
}

impl Unreadable {
    fn new(message: impl ToString, help: &'static str) -> Self {
        Self { offset: None, message: message.to_string(), help }
    }

    fn at(self, offset: usize) -> Self {
        Self { offset: Some(offset), ..self }
    }

    fn report<T>(self, report: &mut Report) -> Option<T> {
        let span = self.offset.map(|offset| super::fault::Span::of_bytes(report.text, offset..offset + 1));
        report.give_up(span, self.message, self.help)
    }
}

pub(super) fn read(source: Source, legend: Option<&MazeLegend>, report: &mut Report) -> Option<Map> {
    let grid = source.symbols(legend, report)?;
    let mut notes = vec![grid.describe()];
    let tiles = if let Some(legend) = legend {
        tiles_of(&legend.meanings(&grid, report)?)
    } else if let Some(tiles) = own_tiles(&grid) {
        tiles
    } else {
        let Guess { meanings, is_sure } = Guess::new(&grid);
        let flag = MazeLegend::of(&grid, &meanings).flag();
        if !is_sure {
            let noun = if grid.is_picture() { "colours" } else { "characters" };
            let message = format!("it is not clear what its {noun} mean: {}", list_symbols(&grid));
            return report.give_up(None, message, &format!("correct this if need be, and add it: {flag}"));
        }
        notes.push(format!("as if with {flag}"));
        tiles_of(&meanings)
    };

    let (map, ends_in_gaps) = grid.to_map(&tiles);
    notes.extend(ends_in_gaps.iter().map(|(meaning, cell)| format!("with its {meaning} in the gap at {cell}")));
    if legend.is_none() || grid.ignored_lines > 0 {
        report.warn(None, format!("read as {}", notes.join(", ")), "");
    }
    Some(map)
}

fn tiles_of(meanings: &[Meaning]) -> Vec<char> {
    meanings.iter().map(|meaning| meaning.tile()).collect()
}

/// Starhoard's own characters keep their meaning under a title, or with separators between them.
fn own_tiles(grid: &SymbolGrid) -> Option<Vec<char>> {
    let tile = |symbol: &symbol_grid::Symbol| match symbol.character() {
        _ if symbol.is_line => Some(BLOCK),
        Some(digit) if digit.is_ascii_digit() && symbol.count != 2 => None,
        typed => Legend::default().canonical(typed?),
    };
    grid.symbols.iter().map(tile).collect::<Option<Vec<_>>>().filter(|tiles| tiles.contains(&BLOCK))
}

fn list_symbols(grid: &SymbolGrid) -> String {
    let listed = grid.symbols.iter().filter(|symbol| !symbol.is_line).take(MAX_LISTED);
    let counts: Vec<_> = listed.map(|symbol| format!("`{}` ({})", symbol.name, symbol.count)).collect();
    format!("{}{}", counts.join(", "), if grid.symbols.len() > MAX_LISTED { " and more" } else { "" })
}

/// Whether text that Starhoard's own notation can read was written in another, and would come out as another maze.
pub(super) fn only_seems_own(text: &str) -> bool {
    if let Some(drawing) = thin_drawing::read(text) {
        return drawing.is_ok_and(|grid| grid.has_only_gaps_for_ends());
    }
    if text.contains("--") {
        return false;
    }
    // Digits are portals, and those come in pairs.
    let is_ground = |digit: char| text.matches(digit).count() > (text.len() / 12).max(8);
    ('1'..='9').any(is_ground)
        || text_rows::has_size_line(text)
        || (text.contains(BLOCK) && text_rows::is_spaced_out(text))
}

#[cfg(test)]
mod tests;
