//! Finds out which keyboard the user has, and gives each key press its code before anything else reads it.
//!
//! So a screen that binds `KeyCode::KeyR` gets the key marked R. [`Keyboard`] tells positions and codes apart.

pub mod egui_keys;
pub mod labels;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(target_os = "linux")]
mod x11;

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    platform::collections::HashMap,
    prelude::*,
    window::WindowFocused,
    winit::WinitSettings,
};

use self::egui_keys::Chords;
#[cfg(target_os = "linux")]
use self::x11::ask_system;
use crate::app::saves::preferences::keyboard::{CHARACTER_KEYS, Keyboard, us_character};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyboardLayout>().add_plugins((egui_keys::plugin, labels::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(page::plugin);
    let systems = (
        // An app with no real window has no keyboard to ask about.
        ask_on_focus.run_if(resource_exists::<WinitSettings>),
        give_keys_their_codes,
        publish_layout.run_if(resource_changed::<KeyboardLayout>),
    );
    app.add_systems(PreUpdate, systems.chain().before(InputSystems));
}

/// The same as [`Keyboard::current`], for systems that have to know when it changes.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct KeyboardLayout(Keyboard);

/// Only an X server answers at once. Elsewhere the layout is learnt from the keys that are pressed.
#[cfg(not(target_os = "linux"))]
fn ask_system() -> Option<Keyboard> {
    None
}

fn ask_on_focus(mut focus: MessageReader<WindowFocused>, mut layout: ResMut<KeyboardLayout>) {
    let has_come_back = focus.read().filter(|change| change.focused).count() > 0;
    if (has_come_back || layout.is_added())
        && let Some(keyboard) = ask_system()
    {
        layout.set_if_neq(KeyboardLayout(keyboard));
    }
}

fn publish_layout(layout: Res<KeyboardLayout>) {
    layout.0.make_current();
}

#[derive(Debug, Default)]
struct Typing {
    /// The keys that are down, by position. Each comes up with the code that it went down with.
    held: HashMap<KeyCode, (KeyCode, Key)>,
    /// Whether a dead key has just been pressed, which puts its accent on the next character.
    is_accent_pending: bool,
}

impl Typing {
    fn holds(&self, any_of: &[Key]) -> bool {
        self.held.values().any(|(_, key)| any_of.contains(key))
    }

    /// Ctrl is left out, since it does not change what a key reports.
    fn holds_modifier(&self) -> bool {
        self.holds(&[Key::Shift, Key::Alt, Key::AltGraph, Key::Super, Key::Meta])
    }

    /// Windows reports AltGr with Ctrl, and that types a character.
    fn holds_command(&self) -> bool {
        self.holds(&[Key::Control, Key::Super, Key::Meta]) && !self.holds(&[Key::Alt, Key::AltGraph])
    }

    /// What a press shows to be printed on its key, if nothing has changed what the key types.
    fn reveals(&mut self, key: &KeyboardInput) -> Option<char> {
        let is_plain = !self.is_accent_pending && !self.holds_modifier() && CHARACTER_KEYS.contains(&key.key_code);
        if matches!(key.logical_key, Key::Character(_) | Key::Dead(_) | Key::Space) {
            self.is_accent_pending = matches!(key.logical_key, Key::Dead(_));
        }
        character_of(&key.logical_key).filter(|_| is_plain)
    }

    /// Many layouts have these marks only behind Shift or AltGr, and typing one that way counts too.
    fn code_of(&self, key: &KeyboardInput, keyboard: &Keyboard) -> KeyCode {
        let is_modified = self.holds_modifier() && CHARACTER_KEYS.contains(&key.key_code);
        match character_of(&key.logical_key).filter(|_| is_modified) {
            Some('[') => KeyCode::BracketLeft,
            Some(']') => KeyCode::BracketRight,
            Some('+' | '=') => KeyCode::Equal,
            _ => keyboard.code_at(key.key_code),
        }
    }
}

/// In lower case, because of Caps Lock.
fn character_of(key: &Key) -> Option<char> {
    match key {
        Key::Character(text) => text.parse::<char>().ok()?.to_lowercase().next(),
        Key::Dead(accent) => *accent,
        _ => None,
    }
}

/// The layout has changed, or was never known. What the system says counts for more than a guess.
fn learn(known: Keyboard, reported: Option<Keyboard>, position: KeyCode, character: char) -> Keyboard {
    match reported {
        Some(reported) if reported.typed_at(position).is_some() => reported,
        _ => reported.unwrap_or(known).with(position, character),
    }
}

fn give_keys_their_codes(
    (mut keys, mut focus_lost): (MessageMutator<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    real_window: Option<Res<WinitSettings>>,
    (mut layout, mut chords): (ResMut<KeyboardLayout>, ResMut<Chords>),
    mut typing: Local<Typing>,
) {
    chords.0.clear();
    for key in keys.read() {
        let position = key.key_code;
        if key.state.is_pressed() && !key.repeat {
            if let Some(character) = typing.reveals(key).filter(|&typed| layout.0.typed_at(position) != Some(typed)) {
                let reported = real_window.as_ref().and_then(|_| ask_system());
                let learnt = learn(layout.0, reported, position, character);
                layout.set_if_neq(KeyboardLayout(learnt));
            }
            let code = typing.code_of(key, &layout.0);
            typing.held.insert(position, (code, key.logical_key.clone()));
        }
        key.key_code = typing.held.get(&position).map_or(layout.0.code_at(position), |(code, _)| *code);

        if !key.state.is_pressed() {
            typing.held.remove(&position);
        } else if typing.holds_command()
            && let Some(letter) = chord_letter(key)
        {
            key.logical_key = Key::Character(letter.to_string().as_str().into());
            chords.0.push((letter, typing.holds(&[Key::Shift])));
        }
    }
    if focus_lost.read().count() > 0 {
        typing.held.clear();
    }
}

/// The Latin letter that a key stands for with Ctrl. In another alphabet, that is the one in its US position.
fn chord_letter(key: &KeyboardInput) -> Option<char> {
    let typed = character_of(&key.logical_key)?;
    let letter = if typed.is_ascii() { typed } else { us_character(key.key_code)? };
    letter.is_ascii_alphabetic().then_some(letter)
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    /// Presses the keys and keeps them down. Gives the last one as the screens see it.
    fn press(keys: &[(KeyCode, Key)]) -> (KeyCode, Key) {
        let mut world = World::new();
        world.init_resource::<Messages<KeyboardInput>>();
        world.init_resource::<Messages<KeyboardFocusLost>>();
        world.init_resource::<KeyboardLayout>();
        world.init_resource::<Chords>();
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        for (key_code, logical_key) in keys.iter().cloned() {
            world.write_message(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        }
        world.run_system_cached(give_keys_their_codes).unwrap();
        let last = world.resource_mut::<Messages<KeyboardInput>>().drain().last().unwrap();
        (last.key_code, last.logical_key)
    }

    fn typed(position: KeyCode, text: &str) -> (KeyCode, Key) {
        (position, Key::Character(text.into()))
    }

    #[test]
    fn the_very_first_press_goes_by_its_letter() {
        assert_eq!(press(&[typed(KeyCode::KeyQ, "a")]), typed(KeyCode::KeyA, "a"));
        assert_eq!(press(&[typed(KeyCode::KeyY, "Z")]), typed(KeyCode::KeyZ, "Z"));
        assert_eq!(press(&[typed(KeyCode::BracketRight, "[")]), typed(KeyCode::BracketLeft, "["));
    }

    #[test]
    fn a_bracket_counts_when_it_is_typed_with_alt_gr() {
        let keys = [(KeyCode::AltRight, Key::AltGraph), typed(KeyCode::Digit8, "[")];
        assert_eq!(press(&keys), typed(KeyCode::BracketLeft, "["));
    }

    #[test]
    fn cyrillic_is_typed_as_it_is_but_is_latin_with_ctrl() {
        let key = typed(KeyCode::KeyS, "ы");
        assert_eq!(press(std::slice::from_ref(&key)), key);
        assert_eq!(press(&[(KeyCode::ControlLeft, Key::Control), key]), typed(KeyCode::KeyS, "s"));
    }
}
