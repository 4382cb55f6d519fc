//! Mends two things in how `bevy_egui` passes a desktop's input method on to text fields.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    let count = count_in_characters.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    let end = end_composition.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PreUpdate, count).add_systems(PostUpdate, end);
}

/// The cursor in what is being composed comes in bytes, and egui takes it for characters.
fn count_in_characters(mut inputs: Query<&mut EguiInput>) {
    for mut input in &mut inputs {
        for event in &mut input.0.events {
            if let egui::Event::Ime(egui::ImeEvent::Preedit { text, active_range_chars: Some(range) }) = event {
                *range = in_characters(text, range.clone());
            }
        }
    }
}

fn in_characters(text: &str, bytes: Range<usize>) -> Range<usize> {
    let count = |end: usize| text.char_indices().take_while(|&(start, _)| start < end).count();
    count(bytes.start)..count(bytes.end)
}

/// After a click, a syllable that was being composed would be typed again at the new cursor. Turning the input method
/// off for a frame makes it forget.
fn end_composition(mut outputs: Query<&mut EguiFullOutput>) {
    for mut output in &mut outputs {
        if let Some(output) = &mut output.0 {
            output.platform_output.ime.take_if(|ime| ime.should_interrupt_composition);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cursor_is_counted_in_characters() {
        assert_eq!(in_characters("한", 3..3), 1..1);
        assert_eq!(in_characters("a한글", 1..7), 1..3);
        assert_eq!(in_characters("", 0..9), 0..0);
    }
}
