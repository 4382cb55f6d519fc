//! What `--legend` says: which characters, numbers or colours are walls, floor, mud, the start and the goal.

use std::{fmt, str::FromStr};

use strum::VariantArray;

use super::symbol_grid::{SPACE, Symbol, SymbolGrid};
use crate::level::{
    fault::{Report, suggest},
    tiles::{AGENT, BLOCK, FLOOR, MUD, TREASURE},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Meaning {
    Wall,
    Floor,
    Mud,
    Start,
    Goal,
}

impl Meaning {
    pub(super) fn tile(self) -> char {
        match self {
            Self::Wall => BLOCK,
            Self::Floor => FLOOR,
            Self::Mud => MUD,
            Self::Start => AGENT,
            Self::Goal => TREASURE,
        }
    }
}

/// Each entry's text is words between spaces. A word is a whole symbol of the file, or else a run of characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MazeLegend(Vec<(Meaning, String)>);

impl FromStr for MazeLegend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut entries: Vec<(Meaning, String)> = Vec::new();
        for part in text.split(',') {
            let is_key = |key: &str| key.trim().len() > 2 && key.trim().chars().all(char::is_alphabetic);
            match (part.split_once('=').filter(|(key, _)| is_key(key)), entries.last_mut()) {
                (Some((key, value)), _) => {
                    let key = key.trim();
                    let help = || suggest(key, Meaning::VARIANTS.iter().map(Meaning::to_string));
                    entries
                        .push((key.parse().map_err(|_| format!("`{key}` is no meaning; {}", help()))?, value.into()));
                }
                // The comma was itself a character of the maze.
                (None, Some((_, value))) => *value += &format!(",{part}"),
                (None, None) => return Err("write it like \"wall=#,floor=.,start=S,goal=E\"".into()),
            }
        }
        match entries.iter().find(|(_, value)| value.is_empty()) {
            Some((meaning, _)) => Err(format!("`{meaning}=` names nothing; for a blank, write `{meaning}={SPACE}`")),
            None => Ok(Self(entries)),
        }
    }
}

impl fmt::Display for MazeLegend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|(meaning, value)| format!("{meaning}={value}")).collect::<Vec<_>>().join(","))
    }
}

impl MazeLegend {
    /// `meanings` has one for each of the grid's symbols.
    pub fn of(grid: &SymbolGrid, meanings: &[Meaning]) -> Self {
        let entry = |&meaning: &Meaning| {
            let symbols = grid.symbols.iter().zip(meanings).filter(|(symbol, its)| **its == meaning && !symbol.is_line);
            let names: Vec<_> = symbols.map(|(symbol, _)| symbol.name.as_str()).collect();
            (!names.is_empty()).then(|| (meaning, names.join(" ")))
        };
        Self(Meaning::VARIANTS.iter().filter_map(entry).collect())
    }

    /// The flag as it is typed in a command.
    pub(super) fn flag(&self) -> String {
        let text = self.to_string();
        if text.contains(['$', '`', '\\', '"', '!']) {
            format!("--legend {}", shlex::try_quote(&text).unwrap_or_default())
        } else {
            format!("--legend \"{text}\"")
        }
    }

    /// Whether any entry has this character.
    pub(super) fn mentions(&self, character: char) -> bool {
        self.0.iter().any(|(_, value)| value.contains(character))
    }

    pub(super) fn calls_wall(&self, name: &str) -> bool {
        let walls = self.0.iter().filter(|(meaning, _)| *meaning == Meaning::Wall);
        walls.flat_map(|(_, value)| value.split(' ')).any(|word| word.eq_ignore_ascii_case(name))
    }

    /// A meaning for each of the grid's symbols.
    pub(super) fn meanings(&self, grid: &SymbolGrid, report: &mut Report) -> Option<Vec<Meaning>> {
        let mut meanings: Vec<_> = grid.symbols.iter().map(|symbol| symbol.is_line.then_some(Meaning::Wall)).collect();
        for (meaning, value) in &self.0 {
            let named = self.symbols_named(value, &grid.symbols);
            if named.is_empty() && *meaning != Meaning::Floor && !(grid.has_thin_walls && *meaning == Meaning::Wall) {
                let message = format!("the legend's `{meaning}={value}` is not in the maze");
                report.warn(None, message, &format!("it has {}", super::list_symbols(grid)));
            }
            for index in named {
                if let Some(other) = meanings[index].replace(*meaning).filter(|other| other != meaning) {
                    let message = format!("the legend makes `{}` both {other} and {meaning}", grid.symbols[index].name);
                    return report.give_up(None, message, "give it one meaning");
                }
            }
        }

        let floor = self.0.iter().find(|(meaning, _)| *meaning == Meaning::Floor).map(|(_, value)| value);
        let is_floor_anyway = |symbol: &Symbol| {
            floor.is_none_or(|floor| symbol.name == SPACE && (floor.contains(' ') || grid.has_thin_walls))
        };
        let unnamed =
            grid.symbols.iter().zip(&meanings).filter(|(symbol, its)| its.is_none() && !is_floor_anyway(symbol));
        let unnamed: Vec<_> = unnamed.map(|(symbol, _)| format!("`{}` ({})", symbol.name, symbol.count)).collect();
        if !unnamed.is_empty() {
            let help = "add each, or leave out `floor=` to make all other characters floor";
            return report.give_up(None, format!("the legend does not name {}", unnamed.join(", ")), help);
        }
        Some(meanings.into_iter().map(|meaning| meaning.unwrap_or(Meaning::Floor)).collect())
    }

    /// The indices of the symbols that an entry's text names.
    fn symbols_named(&self, value: &str, symbols: &[Symbol]) -> Vec<usize> {
        let find = |name: &str| {
            let candidates = || symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_line);
            // Another letter case will do, unless the legend gives that a meaning of its own.
            let is_other_case = |symbol: &Symbol| {
                symbol.name.eq_ignore_ascii_case(name)
                    && symbol.character().is_none_or(|it| it == ' ' || !self.mentions(it))
            };
            let found = candidates().find(|(_, symbol)| symbol.name == name);
            found.or_else(|| candidates().find(|(_, symbol)| is_other_case(symbol))).map(|(index, _)| index)
        };
        let words = if value.trim().is_empty() { SPACE } else { value }.split_whitespace();
        let of_word = |word: &str| match find(word) {
            Some(index) => vec![index],
            None if word == SPACE => Vec::new(),
            None => word.chars().filter_map(|character| find(&character.to_string())).collect(),
        };
        words.flat_map(of_word).collect()
    }
}
