//! The real window on French, German, Brazilian and Russian keyboards. Keys are sent by position, as X keycodes.

use super::{driver::Window, orders};
use crate::support::{Sandbox, eventually};

// Each is named after what a US keyboard has in that position.
const DIGIT_6: &str = "15";
const Q: &str = "24";
const W: &str = "25";
const E: &str = "26";
const Y: &str = "29";
const RIGHT_BRACKET: &str = "35";
const A: &str = "38";
const S: &str = "39";
const SEMICOLON: &str = "47";
const Z: &str = "52";

const PUZZLE: &str = "format = 1\nturn_based = true\nwalls.count = 1\nmap = '''\nA......\n......$\nP......'''";

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn azerty_moves_by_position_and_quits_by_letter() {
    let sandbox = Sandbox::with("a.toml", PUZZLE);
    let mut window = Window::open_with_layout(&sandbox, "play a.toml --record a.replay", Some("fr"));
    // The key marked Z moves up, so undo is on the one marked W.
    window.wait_for_button("W").take_turn(W);
    eventually("the move is made", || orders(&sandbox).contains("1u"));
    window.keys(Z).wait_for("tick=0");

    window
        .keys("Escape Up Return")
        .wait_for("screen=Title")
        .keys(Q)
        .wait_for("screen=Title")
        .xdotool(&format!("key {A}"));
    assert_eq!(window.ended(), Some(0));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn qwertz_undoes_with_z_and_the_first_key_after_a_switch_of_layout_is_right() {
    let sandbox = Sandbox::with("a.toml", PUZZLE);
    let window = Window::open_with_layout(&sandbox, "play a.toml", Some("de"));
    window.take_turn(W).keys(Y).wait_for("tick=0").keys(Z).wait_for("tick=1");
    window.switch_layout("us").keys(Z).wait_for("tick=0");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn saved_keys_keep_their_positions_and_bear_the_labels_of_a_brazilian_keyboard() {
    let sandbox = Sandbox::with("a.toml", PUZZLE);
    sandbox.write("data/save/settings.toml", "format = 1\nkeys = [{ wall = 'BracketRight', undo = 'Semicolon' }, {}]");
    let window = Window::open_with_layout(&sandbox, "play a.toml", Some("br"));
    window.wait_for_button("Ç").wait_for_button("[ / right click");
    window.take_turn(W).keys(SEMICOLON).wait_for("tick=0").keys(RIGHT_BRACKET).wait_for("phase=Aiming");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_editor_takes_digits_on_azerty_and_letters_and_chords_in_cyrillic() {
    let sandbox = Sandbox::new();
    let window = Window::open_with_layout(&sandbox, "edit a.toml", Some("fr"));
    window.keys(DIGIT_6).click_cell(0, 0).click_cell(1, 0).click_cell(2, 0).click_cell(3, 0);
    // The last treasure is undone, and the eraser takes the second.
    window.switch_layout("ru").keys(&format!("ctrl+{Z} {E}")).click_cell(1, 0).keys(&format!("ctrl+{S}"));
    eventually("the file is saved", || sandbox.read("a.toml").contains("'''\n$.$.."));
}
