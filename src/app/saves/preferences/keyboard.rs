//! What is printed on the keys of the user's keyboard, and what each of them therefore means.
//!
//! A key's *position* is the `KeyCode` that the system gives it, which is named after a US keyboard. Its *code* is the
//! `KeyCode` that the screens see: `KeyZ` is the key marked Z, wherever that is. Every position has one code and every
//! code one position, so no layout can lose a shortcut or put two on one key.

use std::{
    array, iter,
    sync::{PoisonError, RwLock},
};

use bevy::prelude::KeyCode;

use crate::language::letters::can_draw;

const COUNT: usize = 50;
/// The keys that type a character, row by row. A US keyboard lacks the last three.
#[rustfmt::skip]
pub const CHARACTER_KEYS: [KeyCode; COUNT] = {
    use KeyCode::*;
    [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote, Backquote,
        Backslash, KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
        IntlBackslash, IntlRo, IntlYen,
    ]
};
/// The first keys are always the digits, even where it takes Shift to type one.
const DIGITS: usize = 10;

// What each of those keys types by itself.
const US: &str = "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";
pub(super) const AZERTY: &str = "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!<";
pub(super) const QWERTZ: &str = "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-<";
pub(super) const RUSSIAN: &str = "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

/// Labels are made by plain functions all over the window, so they find the keyboard here.
static CURRENT: RwLock<Option<Keyboard>> = RwLock::new(None);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyboard {
    /// By position, in lower case.
    typed: [Option<char>; COUNT],
    /// By code, as is `names`.
    positions: [usize; COUNT],
    names: [Option<char>; COUNT],
}

impl Default for Keyboard {
    fn default() -> Self {
        Self::typing(US)
    }
}

impl Keyboard {
    /// It is a US one until the window has found out.
    pub fn current() -> Self {
        CURRENT.read().unwrap_or_else(PoisonError::into_inner).unwrap_or_default()
    }

    pub fn make_current(self) {
        *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }

    /// Takes what each of [`CHARACTER_KEYS`] types by itself, where that is known.
    pub fn new(typed: impl IntoIterator<Item = Option<char>>) -> Self {
        let mut typed = typed.into_iter().fuse();
        let typed: [_; COUNT] = array::from_fn(|_| typed.next().flatten());
        let is_latin = !typed.iter().flatten().any(|&character| is_non_latin_letter(character));
        let positions = place_codes(&array::from_fn(|code| find_marked(&typed, code).filter(|_| is_latin)));

        // A layout that is learnt key by key would otherwise be labelled in two alphabets at once.
        let has_latin = typed.iter().flatten().any(char::is_ascii_alphabetic);
        // Among keys that go by their US characters, another full stop would be taken for the US one.
        let can_show = |&name: &char| {
            if name.is_ascii() { is_latin } else { !(has_latin && is_non_latin_letter(name)) && can_draw(name) }
        };
        let names = array::from_fn(|code| {
            let printed = typed[positions[code]].filter(|_| code >= DIGITS).map(capital);
            printed.filter(can_show).or(us_at(code).map(capital))
        });
        Self { typed, positions, names }
    }

    pub(super) fn typing(characters: &str) -> Self {
        Self::new(characters.chars().map(Some))
    }

    pub fn code_at(&self, position: KeyCode) -> KeyCode {
        let code = index_of(position).and_then(|position| self.positions.iter().position(|&own| own == position));
        code.map_or(position, |code| CHARACTER_KEYS[code])
    }

    pub fn position_of(&self, code: KeyCode) -> KeyCode {
        index_of(code).map_or(code, |code| CHARACTER_KEYS[self.positions[code]])
    }

    pub fn typed_at(&self, position: KeyCode) -> Option<char> {
        self.typed[index_of(position)?]
    }

    /// What is printed on a key that types a character, or its US character if no font has that.
    pub fn name(&self, code: KeyCode) -> Option<char> {
        self.names[index_of(code)?]
    }

    /// The key that a label of one character means: the one that bears it, or else the one that does in the US.
    pub fn key_labelled(&self, label: char) -> Option<KeyCode> {
        let code = self.names.iter().position(|&name| name == Some(label));
        code.or_else(|| US.find(label.to_ascii_lowercase())).map(|code| CHARACTER_KEYS[code])
    }

    /// The digit that shares its key with a character, as 6 does with the minus sign on AZERTY.
    pub fn digit_with(&self, character: char) -> Option<KeyCode> {
        self.typed[..DIGITS].iter().position(|&typed| typed == Some(character)).map(|code| CHARACTER_KEYS[code])
    }

    /// A key for a shortcut whose own is taken: the one in its US position, or else some other letter.
    pub fn stand_in(&self, code: KeyCode, is_free: impl Fn(KeyCode) -> bool) -> Option<KeyCode> {
        index_of(code)?;
        let is_letter = |&key: &KeyCode| us_character(key).is_some_and(|character| character.is_ascii_alphabetic());
        let letters = CHARACTER_KEYS.into_iter().filter(is_letter);
        iter::once(self.code_at(code)).chain(letters).find(|&key| is_free(key))
    }

    /// The keyboard that it must be if the key at `position` types `character`. One telling key gives a whole layout.
    pub fn with(self, position: KeyCode, character: char) -> Self {
        let is_news = |&index: &usize| index >= DIGITS && self.typed[index] != Some(character);
        let Some(index) = index_of(position).filter(is_news) else { return self };

        // Punctuation and accents tell little: Swedish has its Ö where German has, but keeps Y and Z in place.
        let is_telling = character.is_ascii_alphabetic() || us_at(index).is_some_and(|us| us.is_ascii_alphabetic());
        let fits = |layout: &&str| is_telling && layout.chars().nth(index) == Some(character);
        if let Some(layout) = [US, AZERTY, QWERTZ, RUSSIAN].into_iter().find(fits) {
            return Self::typing(layout);
        }

        let mut typed = self.typed;
        if let Some(thought_to_be) = (DIGITS..COUNT).find(|&other| typed[other] == Some(character)) {
            typed.swap(index, thought_to_be);
        }
        typed[index] = Some(character);
        Self::new(typed)
    }
}

/// What a key types on a US keyboard.
pub fn us_character(key: KeyCode) -> Option<char> {
    us_at(index_of(key)?)
}

fn us_at(index: usize) -> Option<char> {
    US.as_bytes().get(index).copied().map(char::from)
}

fn index_of(key: KeyCode) -> Option<usize> {
    CHARACTER_KEYS.iter().position(|&own| own == key)
}

/// Greek starts at U+0370. The only Latin letters that a keyboard has beyond it are in U+1E00 to U+1EFF.
fn is_non_latin_letter(character: char) -> bool {
    character.is_alphabetic() && matches!(character, '\u{370}'..='\u{1dff}' | '\u{1f00}'..)
}

/// ß stays as it is, since its capital is two letters.
fn capital(character: char) -> char {
    let mut capitals = character.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(character) } else { character }
}

/// The position that bears a code's character, if that is a letter or one of the marks that shortcuts use.
fn find_marked(typed: &[Option<char>; COUNT], code: usize) -> Option<usize> {
    let choices = match us_at(code)? {
        '=' => ['+', '='],
        // AZERTY has its full stop above the semicolon.
        '.' => ['.', ';'],
        own @ ('a'..='z' | '-' | '[' | ']' | ',') => [own; 2],
        _ => return None,
    };
    let find = |choice: char| iter::once(code).chain(DIGITS..COUNT).find(|&position| typed[position] == Some(choice));
    choices.into_iter().find_map(find)
}

/// A code that no key bears keeps its US position. If another code has moved there, it takes the one that was left.
fn place_codes(marked: &[Option<usize>; COUNT]) -> [usize; COUNT] {
    let moved_to = |&position: &usize| marked.iter().position(|&own| own == Some(position));
    array::from_fn(|code| marked[code].or_else(|| iter::successors(Some(code), moved_to).last()).unwrap_or(code))
}
