//! Makes egui's keys agree with those of the other screens. What is typed into a field is not touched.
//!
//! `bevy_egui` names a key by its character, and by its code if egui has no name for that. This is right for letters.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{self, Key, Modifiers},
};

use crate::app::saves::preferences::key_name;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chords>();
    app.add_systems(PreUpdate, mend_keys.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// The letters that were pressed with Ctrl in this frame, each with whether Shift was down too.
#[derive(Resource, Debug, Default)]
pub(super) struct Chords(pub Vec<(char, bool)>);

/// The label of a key that a panel reads.
pub fn egui_key_name(key: Key) -> String {
    key_name(match key {
        Key::ArrowLeft => KeyCode::ArrowLeft,
        Key::ArrowRight => KeyCode::ArrowRight,
        Key::Space => KeyCode::Space,
        Key::Comma => KeyCode::Comma,
        Key::Period => KeyCode::Period,
        Key::OpenBracket => KeyCode::BracketLeft,
        Key::CloseBracket => KeyCode::BracketRight,
        _ => return key.name().into(),
    })
}

fn mend_keys(chords: Res<Chords>, mut inputs: Query<&mut EguiInput>) {
    for mut input in &mut inputs {
        for event in &mut input.0.events {
            let egui::Event::Key { key, physical_key, modifiers, .. } = event else { continue };
            // On AZERTY the keys of 4 and 6 type ' and -, which would leave those digits out of reach.
            if is_punctuation(*key) {
                *key = physical_key.unwrap_or(*key);
            }
            // egui gets the modifiers as they are at the end of a frame, and a quick Ctrl+Z is over by then.
            let chord =
                chords.0.iter().find(|(letter, _)| key.name().parse::<char>() == Ok(letter.to_ascii_uppercase()));
            if let Some(&(_, shift)) = chord.filter(|_| modifiers.is_none()) {
                *modifiers = Modifiers { shift, ..Modifiers::COMMAND };
            }
        }
    }
}

fn is_punctuation(key: Key) -> bool {
    use Key::*;
    matches!(key, Quote | Minus | Plus | Equals | Semicolon | Comma | Period | Slash | Backslash | Backtick)
}
