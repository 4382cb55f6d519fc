//! The settings, and the keys that a person plays with.

use std::collections::BTreeMap;

use bevy::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    grid::Dir,
    level::{document::FORMAT, modes::CustomGame},
};

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    #[schemars(range(min = 1, max = FORMAT))]
    format: u32,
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
    /// For each of the two players, the keys that were changed.
    #[schemars(with = "[BTreeMap<String, String>; 2]")]
    keys: [BTreeMap<PlayerControl, KeyCode>; 2],
}

impl super::file::Saved for Preferences {}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            format: FORMAT,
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
}

const DEFAULT_KEYS: [[KeyCode; 8]; 2] = {
    use KeyCode::*;
    [
        [KeyW, KeyD, KeyS, KeyA, KeyE, Space, KeyQ, KeyZ],
        [ArrowUp, ArrowRight, ArrowDown, ArrowLeft, Slash, ShiftRight, Period, Backspace],
    ]
};

impl Preferences {
    pub fn key(&self, set: usize, control: PlayerControl) -> KeyCode {
        self.keys[set].get(&control).copied().unwrap_or(DEFAULT_KEYS[set][control as usize])
    }

    /// The set that a key is in, and what it does there.
    pub fn control(&self, key: KeyCode) -> Option<(usize, PlayerControl)> {
        let mut all = (0..2).flat_map(|set| PlayerControl::VARIANTS.iter().map(move |&control| (set, control)));
        all.find(|&(set, control)| self.key(set, control) == key)
    }

    /// A key that is in use trades places, so that no control is left without one.
    pub fn bind(&mut self, set: usize, control: PlayerControl, key: KeyCode) {
        if let Some((other_set, other)) = self.control(key) {
            self.keys[other_set].insert(other, self.key(set, control));
        }
        self.keys[set].insert(control, key);
    }

    pub fn reset_keys(&mut self) {
        self.keys = default();
    }

    /// The four direction keys of a set, as one word.
    pub fn steering_name(&self, set: usize) -> String {
        let names = [PlayerControl::Up, PlayerControl::Left, PlayerControl::Down, PlayerControl::Right]
            .map(|way| key_name(self.key(set, way)));
        match names.concat() {
            word if word == "↑←↓→" => "Arrows".into(),
            word if word.chars().count() == 4 => word,
            _ => names.join(" "),
        }
    }
}

pub fn key_name(key: KeyCode) -> String {
    let name = match key {
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowLeft => "←",
        KeyCode::Slash => "/",
        KeyCode::Period => ".",
        KeyCode::Comma => ",",
        KeyCode::ShiftRight => "Right Shift",
        KeyCode::ShiftLeft => "Left Shift",
        _ => &format!("{key:?}"),
    };
    name.trim_start_matches("Key").trim_start_matches("Digit").into()
}
