//! The settings, and the keys that a person plays with.

pub mod keyboard;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use bevy::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use self::keyboard::Keyboard;
use crate::{
    grid::Dir,
    language::tr,
    level::{document::FORMAT, modes::CustomGame},
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
    /// A tag such as `pt-BR`. Without one, the language is the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// In percent, as are `music` and `scale`.
    #[schemars(range(max = 100))]
    pub volume: u8,
    #[schemars(range(max = 100))]
    pub music: u8,
    #[schemars(range(min = 75, max = 125))]
    pub scale: u8,
    pub full_screen: bool,
    pub light: bool,
    pub colour_safe: bool,
    pub reduced_motion: bool,
    pub custom: CustomGame,
    /// For each of the two players, the keys that were changed. Each is named by its position on a US keyboard.
    #[schemars(with = "[BTreeMap<String, String>; 2]")]
    keys: [BTreeMap<PlayerControl, KeyCode>; 2],
}

impl super::file::Saved for Preferences {}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            volume: 80,
            music: 40,
            scale: 100,
            full_screen: false,
            light: false,
            colour_safe: false,
            reduced_motion: false,
            custom: CustomGame::default(),
            keys: default(),
        }
    }
}

/// Something that a person does in a game. The directions are in the order of [`Dir::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerControl {
    Up,
    Right,
    Down,
    Left,
    Wall,
    Bomb,
    Wait,
    Undo,
}

impl PlayerControl {
    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.get(self as usize).copied()
    }

    /// Its name on the keys page, and on its button for a finger.
    pub fn shown_name(self) -> &'static str {
        match self {
            Self::Up => tr!("controls-up"),
            Self::Right => tr!("controls-right"),
            Self::Down => tr!("controls-down"),
            Self::Left => tr!("controls-left"),
            Self::Wall => tr!("controls-wall"),
            Self::Bomb => tr!("controls-bomb"),
            Self::Wait => tr!("controls-wait"),
            Self::Undo => tr!("controls-undo"),
        }
    }
}

/// These are positions, as the saved keys are, so that they lie under the same fingers on any keyboard.
const DEFAULT_KEYS: [[KeyCode; 8]; 2] = {
    use KeyCode::*;
    [
        [KeyW, KeyD, KeyS, KeyA, KeyE, Space, KeyQ, UNDO_KEY],
        [ArrowUp, ArrowRight, ArrowDown, ArrowLeft, Slash, ShiftRight, Period, Backspace],
    ]
};
const UNDO_KEY: KeyCode = KeyCode::KeyZ;

/// Each control of each set.
fn all_controls() -> impl Iterator<Item = (usize, PlayerControl)> {
    (0..2).flat_map(|set| PlayerControl::VARIANTS.iter().map(move |&control| (set, control)))
}

// The public methods take and give codes, as the screens see them.
impl Preferences {
    pub fn key(&self, set: usize, control: PlayerControl) -> KeyCode {
        let keyboard = Keyboard::current();
        keyboard.code_at(self.position(&keyboard, set, control))
    }

    /// The set that a key is in, and what it does there.
    pub fn control(&self, key: KeyCode) -> Option<(usize, PlayerControl)> {
        let keyboard = Keyboard::current();
        self.control_at(&keyboard, keyboard.position_of(key))
    }

    /// A key that is in use trades places, so that no control is left without one.
    pub fn bind(&mut self, set: usize, control: PlayerControl, key: KeyCode) {
        let keyboard = Keyboard::current();
        self.bind_position(&keyboard, set, control, keyboard.position_of(key));
    }

    pub fn reset_keys(&mut self) {
        self.keys = default();
    }

    /// The four direction keys of a set, as one word.
    pub fn steering_name(&self, set: usize) -> String {
        let names = [PlayerControl::Up, PlayerControl::Left, PlayerControl::Down, PlayerControl::Right]
            .map(|way| key_name(self.key(set, way)));
        if names.concat() == "↑←↓→" {
            return tr!("controls-key-arrows").into();
        }
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }

    /// Undo is the one control that goes by its letter, unless it was changed or another control is on that key.
    fn position(&self, keyboard: &Keyboard, set: usize, control: PlayerControl) -> KeyCode {
        let saved_or_us = |(set, control): (usize, PlayerControl)| {
            self.keys[set].get(&control).copied().unwrap_or(DEFAULT_KEYS[set][control as usize])
        };
        if (set, control) == (0, PlayerControl::Undo) && !self.keys[set].contains_key(&control) {
            let marked = keyboard.position_of(UNDO_KEY);
            if all_controls().all(|other| saved_or_us(other) != marked) {
                return marked;
            }
        }
        saved_or_us((set, control))
    }

    fn control_at(&self, keyboard: &Keyboard, position: KeyCode) -> Option<(usize, PlayerControl)> {
        all_controls().find(|&(set, control)| self.position(keyboard, set, control) == position)
    }

    fn bind_position(&mut self, keyboard: &Keyboard, set: usize, control: PlayerControl, position: KeyCode) {
        // Undo could no longer fall back on its US position, so it is saved where it is now.
        if position == UNDO_KEY {
            let undo = self.position(keyboard, 0, PlayerControl::Undo);
            self.keys[0].insert(PlayerControl::Undo, undo);
        }
        if let Some((other_set, other)) = self.control_at(keyboard, position) {
            let left = self.position(keyboard, set, control);
            self.keys[other_set].insert(other, left);
        }
        self.keys[set].insert(control, position);
    }
}

/// What is printed on the key that has this code.
pub fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::ArrowUp => "↑".into(),
        KeyCode::ArrowRight => "→".into(),
        KeyCode::ArrowDown => "↓".into(),
        KeyCode::ArrowLeft => "←".into(),
        KeyCode::Space => tr!("controls-key-space").into(),
        KeyCode::ShiftRight => tr!("controls-key-right-shift").into(),
        KeyCode::ShiftLeft => tr!("controls-key-left-shift").into(),
        _ => Keyboard::current().name(key).map_or_else(|| format!("{key:?}"), String::from),
    }
}
