//! Finds the rows of a maze in text, what separates their cells, and which lines are only titles.

use std::collections::BTreeMap;

use super::{
    Unreadable,
    layout::CellLayout,
    legend::MazeLegend,
    nested_list,
    symbol_grid::{Symbol, SymbolGrid},
};
use crate::grid::MAX_SIDE;

/// It allows for thin walls with tall cells, and for blank lines.
const MAX_LINES: usize = 4 * MAX_SIDE as usize + 8;
/// The lines that are looked at to find the separator and the usual symbols.
const SAMPLE_LINES: usize = 48;
const MAX_SPELLINGS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    /// Where it starts in the file, in bytes.
    pub offset: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Nothing,
    /// One space follows each character, and a cell may itself be a space.
    OneSpace,
    Spaces,
    Character(char),
    /// Commas or spaces, as between a list's brackets.
    List,
}

impl Separator {
    /// It stops just past the widest board.
    pub fn cells(self, line: &str) -> impl Iterator<Item = &str> {
        // A variation selector follows many emoji, and takes no room.
        let characters = line.split_inclusive(|_| true).filter(|character| *character != "\u{fe0f}");
        let cells: Box<dyn Iterator<Item = &str>> = match self {
            Self::Nothing => Box::new(characters),
            Self::OneSpace => Box::new(characters.step_by(2)),
            Self::List if line.contains(',') => Box::new(line.trim_end().split_terminator(',').map(unquoted)),
            Self::Spaces | Self::List => Box::new(line.split_whitespace().map(unquoted)),
            Self::Character(separator) => Box::new(line.split(separator).map(unquoted)),
        };
        cells.take(MAX_SIDE as usize + 2)
    }

    fn marks(self, line: &str) -> impl Iterator<Item = &str> {
        self.cells(line).filter(|cell| !cell.trim().is_empty())
    }

    fn layout(self) -> Option<CellLayout> {
        let name = match self {
            Self::Nothing => return None,
            Self::List => return Some(CellLayout::ListOfLists),
            Self::OneSpace | Self::Spaces => "spaces",
            Self::Character('\t') => "tabs",
            Self::Character(';') => "semicolons",
            Self::Character('|') => "bars",
            Self::Character(_) => "commas",
        };
        Some(CellLayout::Separated(name))
    }

    /// Whether it splits most lines into one number of cells, each a character or a number.
    fn fits(self, sample: &[Row]) -> bool {
        let is_cell = |cell: &str| symbol_name(cell).chars().nth(1).is_none() || as_number(cell).is_some();
        let mut lines_by_width = BTreeMap::new();
        for row in sample.iter().filter(|row| self.cells(row.text).all(is_cell)) {
            *lines_by_width.entry(self.cells(row.text).count()).or_insert(0) += 1;
        }
        lines_by_width.into_iter().any(|(width, lines)| width > 1 && lines > 1 && lines * 2 > sample.len())
    }

    fn find(sample: &[Row], legend: Option<&MazeLegend>) -> Self {
        let is_free = |separator: &char| legend.is_none_or(|legend| !legend.mentions(*separator));
        let by_character = ['\t', ';', ',', '|'].into_iter().filter(is_free).map(Self::Character);
        // A drawing in digits also splits at its spaces, but its top wall does not.
        let has_run_of_digits =
            |row: &Row| row.text.split(' ').any(|word| word.len() > 4 && word.bytes().all(|it| it.is_ascii_digit()));
        let has_blank_cells = sample.iter().any(|row| row.text.trim_end().contains("  "));
        match by_character.into_iter().find(|separator| separator.fits(sample)) {
            Some(separator) => separator,
            None if has_blank_cells && are_spaced_out(sample) => Self::OneSpace,
            None if Self::Spaces.fits(sample) && !sample.iter().any(has_run_of_digits) => Self::Spaces,
            None => Self::Nothing,
        }
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    ['"', '\''].into_iter().find_map(|quote| cell.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(cell)
}

fn as_number(cell: &str) -> Option<f64> {
    match cell.to_lowercase().as_str() {
        "true" => Some(1.0),
        "false" => Some(0.0),
        number => number.replace(',', ".").parse().ok().filter(|number: &f64| number.abs() < 1e4),
    }
}

/// Spreadsheets and numpy write 1 as `TRUE`, `1.0` or `1.000e+00`.
fn symbol_name(cell: &str) -> String {
    as_number(cell).map_or_else(|| cell.chars().take(20).collect(), |number| number.to_string())
}

pub(super) fn lines(text: &str) -> Result<Vec<Row<'_>>, Unreadable> {
    let mut offset = 0;
    let row = |text| {
        let row = Row { offset, text };
        offset += text.len() + 1;
        row
    };
    let lines: Vec<_> = text.split('\n').take(MAX_LINES + 1).map(row).collect();
    if lines.len() > MAX_LINES {
        return Err(Unreadable::new(format!("it has too many lines: a board has at most {MAX_SIDE} rows"), ""));
    }
    Ok(lines)
}

/// Evenly spaced lines with something on them. Titles are short and few, so the shortest lines are left out.
fn sample<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut sample: Vec<_> = lines.iter().filter(|row| !is_blank(row)).copied().collect();
    sample = sample.iter().step_by(sample.len().div_ceil(SAMPLE_LINES).max(1)).copied().collect();
    let mut lengths: Vec<_> = sample.iter().map(|row| row.text.len()).collect();
    lengths.sort_unstable();
    sample.retain(|row| row.text.len() * 2 > lengths[lengths.len() / 2]);
    sample
}

fn is_blank(row: &Row) -> bool {
    row.text.chars().all(|character| character.is_whitespace() || ",;\"".contains(character))
}

fn are_spaced_out(sample: &[Row]) -> bool {
    let is_spaced = |row: &&Row| row.text.chars().skip(1).step_by(2).all(|character| character == ' ');
    let is_wall = |row: &Row| {
        let (marks, cells) = (Separator::OneSpace.marks(row.text).count(), Separator::OneSpace.cells(row.text).count());
        marks > 2 && marks * 4 >= cells * 3
    };
    let spaced: Vec<_> = sample.iter().filter(is_spaced).copied().collect();
    // Any line that is not spaced has to be a title, above or below all that are.
    let is_one_run = sample.iter().skip_while(|row| !is_spaced(row)).take_while(is_spaced).count() == spaced.len();
    let is_title = |row: &Row| row.text.chars().any(|it| it != ' ' && !spaced.iter().any(|row| row.text.contains(it)));
    spaced.len() > 2
        && is_one_run
        && spaced.iter().any(is_wall)
        && sample.iter().all(|row| is_spaced(&row) || is_title(row))
}

/// Whether a space follows each character, as when a program prints its rows joined by spaces.
pub(super) fn is_spaced_out(text: &str) -> bool {
    lines(text).is_ok_and(|lines| {
        are_spaced_out(&sample(&lines)) && lines.iter().all(|row| row.text.is_empty() || !is_blank(row))
    })
}

fn is_size_line(row: &Row) -> bool {
    let mut numbers = row.text.split([' ', '\t', ',', ';', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.len() < 5 && word.parse::<u16>().is_ok();
    (1..=4).contains(&numbers.clone().take(5).count()) && numbers.all(is_number)
}

/// Whether the first line gives the number of rows, or half of it as generators count them.
pub(super) fn has_size_line(text: &str) -> bool {
    let rows: Vec<_> = lines(text).unwrap_or_default().into_iter().filter(|row| !is_blank(row)).collect();
    let (header, body) = rows.split_at(rows.iter().take_while(|row| is_size_line(row)).count());
    let numbers = header.iter().flat_map(|row| row.text.split(|it: char| !it.is_ascii_digit()));
    numbers.filter_map(|number| number.parse().ok()).any(|number: usize| [number, number * 2 + 1].contains(&body.len()))
        && body.len() > 1
}

pub(super) fn second_maze() -> Unreadable {
    Unreadable::new("a second maze seems to start here", "put each maze in a file of its own")
}

pub(super) fn read(text: &str, legend: Option<&MazeLegend>) -> Result<SymbolGrid, Unreadable> {
    if let Some(matrix) = nested_list::find(text).transpose()? {
        return to_grid(&matrix.rows, matrix.separator);
    }
    let lines = lines(text)?;
    let separator = Separator::find(&sample(&lines), legend);
    let body = find_body(&lines, separator, legend)?;
    let rows = without_blank_lines(body, separator)?;
    let ignored_lines =
        lines.iter().filter(|row| !is_blank(row)).count() - body.iter().filter(|row| !is_blank(row)).count();
    let mut grid = to_grid(&rows, separator)?;
    grid.ignored_lines = ignored_lines;
    Ok(grid)
}

/// The lines from the first to the last that is made of the maze's symbols.
fn find_body<'l, 'a>(
    lines: &'l [Row<'a>],
    separator: Separator,
    legend: Option<&MazeLegend>,
) -> Result<&'l [Row<'a>], Unreadable> {
    let sample = sample(lines);
    let mut lines_with: BTreeMap<&str, usize> = BTreeMap::new();
    for row in &sample {
        let mut marks: Vec<_> = separator.marks(row.text).collect();
        marks.sort_unstable();
        marks.dedup();
        marks.into_iter().for_each(|mark| *lines_with.entry(mark).or_default() += 1);
    }
    let is_usual = |mark: &&str| {
        lines_with.get(mark).is_some_and(|&lines| lines * 2 >= sample.len())
            || legend.zip(mark.parse().ok()).is_some_and(|(legend, character)| legend.mentions(character))
    };

    let width_of = |row: &Row| separator.cells(row.text).count();
    let usual_width = sample.get(sample.len() / 2).map(width_of);
    let is_row = |row: &Row| {
        let (marks, usual) = (separator.marks(row.text).count(), separator.marks(row.text).filter(is_usual).count());
        let has_usual_width = Some(width_of(row)) == usual_width;
        let is_header = is_size_line(row) && (!has_usual_width || usual == 0);
        // A start and a goal may be all that a row has.
        let fits_the_rest = has_usual_width && (usual > 0 || marks <= 2) && has_few_kinds(row, separator);
        !is_blank(row) && !is_header && (usual * 3 > marks * 2 || fits_the_rest)
    };
    match lines.iter().position(is_row).zip(lines.iter().rposition(is_row)) {
        Some((first, last)) => Ok(&lines[first..=last]),
        None => Err(Unreadable::new(
            "no maze was found in it",
            "a maze is rows of characters, or of numbers, all of one length",
        )),
    }
}

/// Whether a line has so few kinds of character that it can be no title.
fn has_few_kinds(row: &Row, separator: Separator) -> bool {
    let mut kinds: Vec<_> = separator.marks(row.text).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let is_word = |kind: &&str| kind.chars().nth(1).is_some() && as_number(kind).is_none();
    kinds.len() <= 4 && !kinds.iter().any(is_word)
}

/// A line of blank cells is kept as floor, if the maze has blank cells elsewhere and no wall down its side.
fn without_blank_lines<'a>(body: &[Row<'a>], separator: Separator) -> Result<Vec<Row<'a>>, Unreadable> {
    let starts_blank = |row: &Row| separator.cells(row.text).next().is_some_and(|cell| cell.trim().is_empty());
    let drawn = || body.iter().filter(|row| !is_blank(row));
    let is_open_sided = drawn().filter(|row| starts_blank(row)).count() > 1 && !drawn().all(starts_blank);
    let is_solid = |row: &Row| {
        let cells: Vec<_> = separator.cells(row.text.trim()).collect();
        cells.len() > 4 && cells.iter().filter(|cell| **cell != cells[0]).count() <= 1
    };

    let mut rows: Vec<Row> = Vec::new();
    for (index, row) in
        body.iter().enumerate().filter(|(_, row)| !is_blank(row) || (is_open_sided && !row.text.is_empty()))
    {
        let follows_blank = index > 0 && is_blank(&body[index - 1]);
        let starts_alike = |above: &Row| separator.marks(above.text).next() == separator.marks(body[0].text).next();
        if follows_blank
            && rows.len() > 2
            && is_solid(row)
            && rows.last().is_some_and(|above| is_solid(above) && starts_alike(above))
        {
            return Err(second_maze().at(row.offset));
        }
        rows.push(*row);
    }
    Ok(rows)
}

/// The columns that hold the maze. Blank ones outside a wall, and a column that numbers the rows, are left out.
fn maze_columns(rows: &[Row], separator: Separator) -> std::ops::Range<usize> {
    let mut marks_in_column: Vec<usize> = Vec::new();
    for (column, cell) in rows.iter().flat_map(|row| separator.cells(row.text).enumerate()) {
        marks_in_column.resize(marks_in_column.len().max(column + 1), 0);
        marks_in_column[column] += usize::from(!cell.trim().is_empty());
    }
    let is_wall = |column: &usize| marks_in_column[*column] * 3 >= rows.len() * 2;
    let first = marks_in_column.iter().position(|&marks| marks > 0).filter(is_wall).unwrap_or(0);
    let last = marks_in_column.iter().rposition(|&marks| marks > 0).filter(is_wall);

    let numbers: Option<Vec<_>> = rows.iter().map(|row| as_number(separator.cells(row.text).nth(first)?)).collect();
    let is_numbered = rows.len() > 4 && numbers.is_some_and(|all| all.array_windows().all(|[a, b]| b - a == 1.0));
    first + usize::from(is_numbered)..last.map_or(marks_in_column.len(), |last| last + 1)
}

fn to_grid(rows: &[Row], separator: Separator) -> Result<SymbolGrid, Unreadable> {
    let columns = maze_columns(rows, separator);
    SymbolGrid::board_size(columns.len(), rows.len(), false).map_err(|why| why.at(rows[0].offset))?;
    refuse_uneven_rows(rows, separator, &columns)?;

    let mut symbols: Vec<Symbol> = Vec::new();
    let mut spellings: Vec<(&str, u8)> = Vec::new();
    let mut squares = Vec::with_capacity(columns.len() * rows.len());
    for row in rows {
        for cell in separator.cells(row.text).chain(std::iter::repeat("")).take(columns.end).skip(columns.start) {
            if let Some((_, index)) = spellings.iter().find(|(spelling, _)| *spelling == cell) {
                squares.push(*index);
                continue;
            }
            if spellings.len() == MAX_SPELLINGS {
                let message = format!("it has over {MAX_SPELLINGS} kinds of cell, which is too many for a maze");
                return Err(Unreadable::new(message, "").at(row.offset));
            }
            let symbol = Symbol::named(&symbol_name(cell));
            let index = symbols.iter().position(|known| known.name == symbol.name).unwrap_or(symbols.len());
            if index == symbols.len() {
                symbols.push(symbol);
            }
            spellings.push((cell, index as u8));
            squares.push(index as u8);
        }
    }
    let mut grid = SymbolGrid::new(symbols, squares, columns.len(), false)?;
    grid.layout = separator.layout();
    Ok(grid)
}

/// Editors trim the spaces that end a line, so a row may be short where spaces are cells, unless a wall closes the rest.
fn refuse_uneven_rows(rows: &[Row], separator: Separator, columns: &std::ops::Range<usize>) -> Result<(), Unreadable> {
    let width_of = |row: &Row| separator.cells(row.text).take(columns.end).count().saturating_sub(columns.start);
    let mut widths: Vec<_> = rows.iter().map(width_of).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    let may_be_trimmed = matches!(separator, Separator::Nothing | Separator::OneSpace)
        && rows.iter().any(|row| row.text.trim().contains(' '));
    let is_mostly_even = widths.iter().filter(|&&width| width == usual).count() * 3 >= rows.len() * 2;

    let is_uneven = |row: &&Row| match width_of(row).cmp(&usual) {
        std::cmp::Ordering::Equal => false,
        std::cmp::Ordering::Less => !may_be_trimmed,
        std::cmp::Ordering::Greater => !may_be_trimmed || is_mostly_even,
    };
    rows.iter().find(is_uneven).map_or(Ok(()), |row| {
        let message = format!("this row has {} cells, and most have {usual}", width_of(row));
        Err(Unreadable::new(message, "give all rows one length, and keep other text above or below them")
            .at(row.offset))
    })
}
