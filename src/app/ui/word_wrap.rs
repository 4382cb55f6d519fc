//! Wraps Korean between words, as egui does.
//!
//! Bevy would break a line between any two syllables, and has no setting against it. So a word's syllables are tied
//! with an invisible character while the text is shaped, and untied before anything else reads it.

use bevy::{
    prelude::*,
    ui::{UiSystems, widget::measure_text_system},
};

use crate::language::letters::is_hangul;

const WORD_JOINER: char = '\u{2060}';

pub fn plugin(app: &mut App) {
    let systems = (tie_words.before(measure_text_system), untie_words.after(measure_text_system));
    app.add_systems(PostUpdate, systems.in_set(UiSystems::Content));
}

/// Unchanged texts are tied too, since a new size or scale also has them shaped again.
fn tie_words(mut texts: Query<&mut Text>) {
    for mut text in texts.iter_mut().filter(|text| text.0.chars().any(is_hangul)) {
        let text = text.bypass_change_detection();
        text.0 = tied(&text.0);
    }
}

fn untie_words(mut texts: Query<&mut Text>) {
    for mut text in texts.iter_mut().filter(|text| text.0.contains(WORD_JOINER)) {
        text.bypass_change_detection().0.retain(|character| character != WORD_JOINER);
    }
}

fn tied(text: &str) -> String {
    let (mut result, mut last) = (String::with_capacity(2 * text.len()), ' ');
    for next in text.chars() {
        if (is_hangul(last) || is_hangul(next)) && !last.is_whitespace() && !next.is_whitespace() {
            result.push(WORD_JOINER);
        }
        result.push(next);
        last = next;
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_is_tied_to_a_latin_word_and_spaces_stay_free() {
        assert_eq!(tied("BFS는 열린 칸\n12").replace(WORD_JOINER, "+"), "BFS+는 열+린 칸\n12");
    }
}
