//! Measures and wraps the words of a picture, since SVG does neither.

/// The rest of a word is cut off, so that a program's label cannot make a picture of any height.
const MAX_LINES_OF_A_WORD: usize = 4;

/// In Latin letters. The square characters of Korean, Chinese and Japanese are twice as wide.
fn letter_width(letter: char) -> usize {
    match letter {
        // An accent, or the vowel or the end of a decomposed syllable, is drawn on the letter before it.
        '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' => 0,
        '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' => 2,
        _ => 1,
    }
}

pub fn text_width(text: &str) -> usize {
    text.chars().map(letter_width).sum()
}

/// As much of the text as is no wider than `width`, and the rest.
pub fn split_at_width(text: &str, width: usize) -> (&str, &str) {
    let mut used = 0;
    let first_beyond = text.char_indices().find(|&(_, letter)| {
        used += letter_width(letter);
        used > width
    });
    text.split_at(first_beyond.map_or(text.len(), |(index, _)| index))
}

/// A word that is wider than a line is broken, since some languages are written with no spaces.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if text_width(line) + text_width(word) < width => *line += &format!(" {word}"),
            _ => {
                let mut rest = word;
                for _ in 0..MAX_LINES_OF_A_WORD {
                    let (line, after) = split_at_width(rest, width);
                    lines.extend((!line.is_empty()).then(|| line.to_owned()));
                    rest = after;
                }
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_by_its_width_and_not_by_its_bytes() {
        assert_eq!(wrap("até o início", 12), ["até o início"]);
        assert_eq!(wrap("열린 목록 닫힌 목록", 12), ["열린 목록", "닫힌 목록"]);
        assert_eq!(wrap("a 우선순위큐 b", 7), ["a", "우선순", "위큐 b"]);
    }
}
