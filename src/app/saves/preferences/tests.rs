//! Keys on French, German, Brazilian and Russian keyboards. No test here changes the current keyboard.

use bevy::prelude::KeyCode::{self, *};
use proptest::prelude::*;

use super::{
    PlayerControl, Preferences,
    keyboard::{AZERTY, CHARACTER_KEYS, Keyboard, QWERTZ, RUSSIAN},
};
use crate::language::letters::can_draw;

const BRAZILIAN: &str = "1234567890-=qwertyuiop´[asdfghjklç~']zxcvbnm,.;\\/";
const COLEMAK: &str = "1234567890-=qwfpgjluy;[]arstdhneio'`\\zxcvbkm,./";

fn names(keyboard: &Keyboard, codes: &[KeyCode]) -> String {
    codes.iter().filter_map(|&code| keyboard.name(code)).collect()
}

/// What is printed on the first player's keys for up, left, down, right, wall, wait and undo.
fn control_names(keyboard: &Keyboard) -> String {
    use PlayerControl::*;
    let position = |control| Preferences::default().position(keyboard, 0, control);
    names(keyboard, &[Up, Left, Down, Right, Wall, Wait, Undo].map(|control| keyboard.code_at(position(control))))
}

#[test]
fn a_us_keyboard_is_left_as_it_is() {
    let us = Keyboard::default();
    assert_eq!(CHARACTER_KEYS.map(|key| us.code_at(key)), CHARACTER_KEYS);
    assert_eq!((control_names(&us).as_str(), us.code_at(Enter), us.name(Enter)), ("WASDEQZ", Enter, None));
}

#[test]
fn azerty_moves_with_zqsd_and_has_its_letters_and_digits_where_they_are_printed() {
    let french = Keyboard::typing(AZERTY);
    assert_eq!(control_names(&french), "ZQSDEAW");
    assert_eq!(
        [KeyQ, KeyW, KeyM, Comma, Period, Digit6].map(|code| french.position_of(code)),
        [KeyA, KeyZ, Semicolon, KeyM, Comma, Digit6]
    );
    assert_eq!(names(&french, &[KeyQ, KeyW, Digit2, BracketLeft, BracketRight]), "QW2^$");
    assert_eq!(french.digit_with('-'), Some(Digit6));
}

#[test]
fn qwertz_has_undo_on_z_and_zooms_with_plus_and_minus() {
    let german = Keyboard::typing(QWERTZ);
    assert_eq!(control_names(&german), "WASDEQZ");
    assert_eq!(Preferences::default().position(&german, 0, PlayerControl::Undo), KeyY);
    assert_eq!(
        [KeyY, Equal, Minus, BracketLeft, BracketRight].map(|code| german.position_of(code)),
        [KeyZ, BracketRight, Slash, BracketLeft, Equal]
    );
    assert_eq!(names(&german, &[Equal, Minus]), "+-");
}

#[test]
fn brazilian_brackets_go_by_their_characters() {
    let brazilian = Keyboard::typing(BRAZILIAN);
    assert_eq!(control_names(&brazilian), "WASDEQZ");
    assert_eq!([BracketLeft, BracketRight].map(|code| brazilian.position_of(code)), [BracketRight, Backslash]);
    assert_eq!(names(&brazilian, &[BracketLeft, BracketRight, brazilian.code_at(Slash)]), "[];");
}

#[test]
fn russian_keeps_the_us_positions_under_its_own_letters() {
    let russian = Keyboard::typing(RUSSIAN);
    assert_eq!(CHARACTER_KEYS.map(|key| russian.code_at(key)), CHARACTER_KEYS);
    assert_eq!(control_names(&russian), if can_draw('Я') { "ЦФЫВУЙЯ" } else { "WASDEQZ" });
    assert_eq!(russian.key_labelled('R'), Some(KeyR));
    assert_eq!(russian.name(KeyZ).and_then(|name| russian.key_labelled(name)), Some(KeyZ));
}

#[test]
fn one_telling_key_gives_the_whole_layout() {
    let us = Keyboard::default();
    for (position, character, layout) in
        [(KeyQ, 'a', AZERTY), (KeyM, ',', AZERTY), (KeyY, 'z', QWERTZ), (KeyZ, 'y', QWERTZ), (KeyS, 'ы', RUSSIAN)]
    {
        assert_eq!(us.with(position, character), Keyboard::typing(layout));
    }
    assert_eq!(Keyboard::typing(AZERTY).with(KeyW, 'w'), us);
    assert_eq!(us.with(Semicolon, 'ö').code_at(KeyZ), KeyZ);
}

#[test]
fn any_other_layout_is_learnt_key_by_key() {
    for layout in [BRAZILIAN, COLEMAK] {
        let (whole, mut learnt) = (Keyboard::typing(layout), Keyboard::default());
        for (position, character) in CHARACTER_KEYS.into_iter().zip(layout.chars()) {
            learnt = learnt.with(position, character);
            if character.is_ascii_alphabetic() || "[]".contains(character) {
                assert_eq!(learnt.code_at(position), whole.code_at(position), "{character}");
            }
        }
        assert_eq!(learnt, whole);
    }
    assert_eq!(control_names(&Keyboard::default().with(KeyA, 'α')), "WASDEQZ");
}

#[test]
fn a_shortcut_whose_key_is_taken_gets_its_us_position_or_another_letter() {
    let colemak = Keyboard::typing(COLEMAK);
    assert_eq!(colemak.stand_in(KeyR, |key| key != KeyR), Some(KeyP));
    assert_eq!(colemak.stand_in(KeyR, |key| key == KeyU), Some(KeyU));
    assert_eq!(colemak.stand_in(Enter, |_| true), None);
}

#[test]
fn saved_keys_are_positions_and_undo_makes_way_for_them() {
    let (us, german) = (Keyboard::default(), Keyboard::typing(QWERTZ));
    let keys = |saved: &Preferences, keyboard: &Keyboard| {
        [PlayerControl::Wall, PlayerControl::Undo].map(|control| saved.position(keyboard, 0, control))
    };

    let mut saved = Preferences::default();
    saved.bind_position(&us, 0, PlayerControl::Wall, KeyY);
    assert_eq!([keys(&saved, &us), keys(&saved, &german)], [[KeyY, KeyZ]; 2]);

    let mut saved = Preferences::default();
    saved.bind_position(&german, 0, PlayerControl::Wall, KeyZ);
    assert_eq!([keys(&saved, &us), keys(&saved, &german)], [[KeyZ, KeyY]; 2]);
}

#[test]
fn the_language_is_stored_only_once_it_is_chosen() {
    assert!(!toml::to_string(&Preferences::default()).unwrap().contains("language"));
    let chosen = Preferences { language: Some("ko".into()), ..Preferences::default() };
    assert_eq!(toml::from_str::<Preferences>(&toml::to_string(&chosen).unwrap()).unwrap(), chosen);
}

proptest! {
    #[test]
    fn no_layout_loses_a_key(characters in Just(QWERTZ.chars().collect::<Vec<char>>()).prop_shuffle()) {
        let keyboard = Keyboard::new(characters.into_iter().map(Some));
        for code in CHARACTER_KEYS {
            prop_assert_eq!(keyboard.code_at(keyboard.position_of(code)), code);
        }
    }
}
