//! Which characters the shipped fonts can draw.

use std::{collections::BTreeSet, sync::LazyLock};

use ttf_parser::Face;

use crate::files;

/// The title font needs no place here: it has nothing that this one lacks, and falls back on it.
static TEXT_FONT: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(files::embedded("fonts/text.ttf"), 0).expect("the built-in font is sound"));

/// Whether the Hangul font has a character: a syllable, or a letter on its own. A page has to know this before it has
/// fetched that font, so a test holds these ranges to the font's own map.
pub fn is_hangul(character: char) -> bool {
    matches!(character, '\u{AC00}'..='\u{D7A3}' | '\u{3131}'..='\u{318E}')
}

pub fn can_draw(character: char) -> bool {
    is_hangul(character) || TEXT_FONT.glyph_index(character).is_some_and(|glyph| glyph.0 != 0)
}

/// The characters that would be drawn as empty boxes, each once, in the order that they come. White space is left out.
pub fn undrawable(text: &str) -> Vec<char> {
    let mut seen = BTreeSet::new();
    text.chars().filter(|&it| !it.is_whitespace() && !can_draw(it) && seen.insert(it)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn characters_of(path: &str) -> BTreeSet<char> {
        let font = Face::parse(files::embedded(path), 0).unwrap();
        ('\0'..='\u{FFFF}').filter(|&it| font.glyph_index(it).is_some_and(|glyph| glyph.0 != 0)).collect()
    }

    #[test]
    fn the_hangul_font_has_exactly_what_is_called_hangul() {
        let called_hangul: BTreeSet<char> = ('\0'..=char::MAX).filter(|&it| is_hangul(it)).collect();
        assert_eq!(characters_of("fonts/hangul.ttf").symmetric_difference(&called_hangul).next(), None);
    }

    #[test]
    fn the_text_font_has_all_that_the_title_font_has() {
        assert_eq!(characters_of("fonts/title.ttf").difference(&characters_of("fonts/text.ttf")).next(), None);
    }

    #[test]
    fn titles_have_portuguese_and_what_is_printed_on_latin_keys() {
        let title = characters_of("fonts/title.ttf");
        let needed = "ãõçâêôáéíóúàÃÕÇÂÊÔÁÉÍÓÚÀºª«»“”²èùÈÙ°^¨£µ§¤€ßäöüÄÖÜ´`~¬¢";
        assert_eq!(needed.chars().find(|it| !title.contains(it)), None);
    }

    #[test]
    fn what_cannot_be_drawn_is_listed_once_and_in_order() {
        assert!(undrawable("Coração → 똠방각하\tㅎㅏ\n\u{3000}").is_empty());
        assert_eq!(undrawable("迷路 a 迷 Я 🙂"), ['迷', '路', 'Я', '🙂']);
    }
}
