//! Gamepads work the menus and steer, each for its own player.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::{GamepadButton::*, *},
};

use super::TestApp;
use crate::{
    app::{
        game::flow::phase::GamePhase,
        screens::{Menu, Screen},
    },
    host::Match,
    launch::Launch,
    level::Level,
};

impl TestApp {
    fn connect_gamepad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let gamepad = world.spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        world.write_message(GamepadConnectionEvent::new(gamepad, connection));
        self.frames(3);
        gamepad
    }

    fn tap_buttons(&mut self, gamepad: Entity, buttons: &[GamepadButton]) -> &mut Self {
        for &button in buttons {
            for (value, frames) in [(1.0, 2), (0.0, 8)] {
                let change = RawGamepadButtonChangedEvent::new(gamepad, button, value);
                self.app.world_mut().write_message(RawGamepadEvent::Button(change));
                self.frames(frames);
            }
        }
        self
    }

    fn flick_stick(&mut self, gamepad: Entity, axis: GamepadAxis, reach: f32) -> &mut Self {
        for (value, frames) in [(reach, 2), (0.0, 8)] {
            let change = RawGamepadAxisChangedEvent::new(gamepad, axis, value);
            self.app.world_mut().write_message(RawGamepadEvent::Axis(change));
            self.frames(frames);
        }
        self
    }
}

#[test]
fn a_gamepad_works_the_menus() {
    let mut game = TestApp::open(Launch::Title);
    let pad = game.connect_gamepad();
    assert_eq!(game.tap_buttons(pad, &[DPadDown, South]).menu(), Menu::Play);
    assert_eq!(game.tap_buttons(pad, &[East]).menu(), Menu::Home);
    assert_eq!(game.tap_buttons(pad, &[South]).screen(), Screen::Game);
    assert_eq!(game.tap_buttons(pad, &[Start]).menu(), Menu::Pause);
}

#[test]
fn the_stick_steers_once_it_is_pushed_far_enough_and_a_button_undoes() {
    let mut game = TestApp::play("turn_based = true\nmap = '''\n.....$\nP.....'''");
    let pad = game.connect_gamepad();
    assert_eq!(game.flick_stick(pad, GamepadAxis::LeftStickX, 0.3).positions(), [(0, 1)]);
    assert_eq!(game.flick_stick(pad, GamepadAxis::LeftStickX, 1.0).positions(), [(1, 1)]);
    assert_eq!(game.flick_stick(pad, GamepadAxis::LeftStickY, 1.0).positions(), [(1, 0)]);
    assert_eq!(game.tap_buttons(pad, &[East]).positions(), [(1, 1)]);
    assert_eq!(game.menu(), Menu::Closed);
}

#[test]
fn each_of_two_players_has_a_gamepad() {
    let level = Level::from_toml("format = 1\nturn_based = true\nmap = '''\nP....$\nP.....'''").unwrap();
    let mut game = TestApp::open(Launch::Game(Match::new(level, 1, 2).into(), default()));
    let [first, second] = [game.connect_gamepad(), game.connect_gamepad()];
    game.tap_buttons(first, &[DPadRight]).tap_buttons(second, &[DPadRight, DPadRight]);
    assert_eq!(game.positions(), [(1, 0), (2, 1)]);
}

#[test]
fn the_wall_button_aims_and_raises_one_wall_and_does_not_pause() {
    let mut game = TestApp::play("walls.count = 2\nmap = 'A.................$.P'");
    let pad = game.connect_gamepad();
    assert_eq!(game.tap_buttons(pad, &[South]).phase(), Some(GamePhase::Aiming));
    assert_eq!(game.tap_buttons(pad, &[South]).phase(), Some(GamePhase::Running));
    assert!(game.shows("×1"));
}
