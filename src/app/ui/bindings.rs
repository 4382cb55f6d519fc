//! Binds keys, gamepad buttons and the stick to the actions of `bevy_enhanced_input`.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::*;

use crate::grid::Dir;

/// How far the stick is pushed before it counts as the direction pad. A diagonal does not reach it on both axes.
const STICK_THRESHOLD: f32 = 0.6;
/// The seconds for which an input is held before it repeats, and the seconds between repeats.
const REPEAT_DELAY: f32 = 0.25;
const REPEAT_INTERVAL: f32 = 0.08;

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputSource {
    Key(KeyCode),
    Pad(GamepadButton),
    /// A gamepad's direction pad, or its left stick.
    PadDirection(Dir),
}

impl From<KeyCode> for InputSource {
    fn from(key: KeyCode) -> Self {
        Self::Key(key)
    }
}

impl From<GamepadButton> for InputSource {
    fn from(button: GamepadButton) -> Self {
        Self::Pad(button)
    }
}

/// The inputs that mean yes.
pub const CONFIRM: [InputSource; 3] =
    [InputSource::Key(KeyCode::Enter), InputSource::Key(KeyCode::NumpadEnter), InputSource::Pad(GamepadButton::South)];
/// The inputs that mean back.
pub const CANCEL: [InputSource; 3] =
    [InputSource::Key(KeyCode::Escape), InputSource::Pad(GamepadButton::East), InputSource::Pad(GamepadButton::Start)];

/// An arrow key, and the same direction on a gamepad.
pub fn arrow(dir: Dir) -> [InputSource; 2] {
    let key = match dir {
        Dir::Up => KeyCode::ArrowUp,
        Dir::Right => KeyCode::ArrowRight,
        Dir::Down => KeyCode::ArrowDown,
        Dir::Left => KeyCode::ArrowLeft,
    };
    [InputSource::Key(key), InputSource::PadDirection(dir)]
}

/// An action that fires when one of its inputs is pressed, and again while it is held.
pub fn pulsing_action<A: InputAction>(inputs: &[InputSource], settings: ActionSettings) -> impl Bundle + use<A> {
    let inputs = inputs.to_vec();
    let bindings = SpawnWith(move |bindings: &mut BindingSpawner| {
        for input in inputs {
            spawn_binding(bindings, input);
        }
    });
    (Action::<A>::new(), settings, Pulse::new(REPEAT_INTERVAL), Bindings::spawn(bindings))
}

fn spawn_binding(bindings: &mut BindingSpawner, input: InputSource) {
    match input {
        InputSource::Key(key) => _ = bindings.spawn(Binding::from(key)),
        InputSource::Pad(button) => _ = bindings.spawn(Binding::from(button)),
        InputSource::PadDirection(dir) => {
            let (button, axis, half) = match dir {
                Dir::Up => (GamepadButton::DPadUp, GamepadAxis::LeftStickY, Clamp::pos()),
                Dir::Right => (GamepadButton::DPadRight, GamepadAxis::LeftStickX, Clamp::pos()),
                Dir::Down => (GamepadButton::DPadDown, GamepadAxis::LeftStickY, Clamp::neg()),
                Dir::Left => (GamepadButton::DPadLeft, GamepadAxis::LeftStickX, Clamp::neg()),
            };
            let dead_zone = DeadZone { lower_threshold: STICK_THRESHOLD, ..DeadZone::new(DeadZoneKind::Axial) };
            bindings.spawn(Binding::from(button));
            bindings.spawn((Binding::from(axis), half, dead_zone));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressKind {
    First,
    Repeat,
}

impl PressKind {
    /// What a pulse is, or `None` if it comes before the first repeat is due.
    ///
    /// `Pulse`'s own delay would count the frame before the press, which is long when the window has slept.
    pub fn of<A: InputAction>(fire: &Fire<A>) -> Option<Self> {
        if fire.elapsed_secs == 0.0 {
            Some(Self::First)
        } else {
            (fire.elapsed_secs >= REPEAT_DELAY).then_some(Self::Repeat)
        }
    }
}
