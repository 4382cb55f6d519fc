//! The words in braces, such as `{wall}`, by which a hint names a control.

use strum::{Display, VariantArray};

/// It is displayed as the word between the braces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Placeholder {
    Move,
    Wall,
    Bomb,
    Wait,
    Undo,
    Hint,
}

impl Placeholder {
    pub fn in_braces(self) -> String {
        format!("{{{self}}}")
    }
}

/// Each word that stands alone between braces, known or not.
pub(super) fn words_in_braces(text: &str) -> impl Iterator<Item = &str> {
    let between_braces = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    between_braces.filter(|word| !word.trim().is_empty() && word.trim().chars().all(char::is_alphabetic))
}
