//! The keyboard and gamepads as one: taps for menus and commands, and controls for whoever is playing.

use bevy::{
    input::{InputSystems, keyboard::KeyboardInput},
    prelude::*,
};
use strum::VariantArray;

use super::{
    Screen,
    saves::{Control, Preferences},
    ui::{Command, Keymap},
};

/// How far a stick is pushed before it counts as the direction pad.
const STICK_THRESHOLD: f32 = 0.5;
/// The seconds before a held direction repeats, and between repeats.
const REPEAT: (f32, f32) = (0.25, 0.08);

/// For each control in order: its button, and the key that the button stands for in menus.
const BUTTONS: [(GamepadButton, KeyCode); 8] = [
    (GamepadButton::DPadUp, KeyCode::ArrowUp),
    (GamepadButton::DPadRight, KeyCode::ArrowRight),
    (GamepadButton::DPadDown, KeyCode::ArrowDown),
    (GamepadButton::DPadLeft, KeyCode::ArrowLeft),
    (GamepadButton::South, KeyCode::Enter),
    (GamepadButton::West, KeyCode::Space),
    (GamepadButton::North, KeyCode::Tab),
    (GamepadButton::East, KeyCode::Escape),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Tap>().add_message::<Steer>().init_resource::<Held>().init_resource::<Rebinding>();
    app.register_required_components::<Gamepad, PadState>();
    app.add_systems(PreUpdate, (read_keys, read_pads, hold).chain().after(InputSystems));
}

/// A key that is not one of a player's controls just now, or a button that stands for it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) struct Tap {
    pub key: KeyCode,
    pub is_repeat: bool,
}

/// A control from one of the two sets of keys, or from the first or second gamepad.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) struct Steer {
    pub set: usize,
    pub control: Control,
    pub is_repeat: bool,
}

/// For each set and direction that is down, the seconds until it repeats.
#[derive(Resource, Debug, Default)]
pub(super) struct Held(pub [[Option<f32>; 4]; 2]);

/// The control that the next key is bound to.
#[derive(Resource, Debug, Default)]
pub(super) struct Rebinding(pub Option<(usize, Control)>);

/// Which controls a gamepad has down.
#[derive(Component, Debug, Default)]
struct PadState {
    set: usize,
    down: [bool; 8],
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    (keymap, mut preferences, mut rebinding): (Res<Keymap>, ResMut<Preferences>, ResMut<Rebinding>),
    (mut taps, mut steers): (MessageWriter<Tap>, MessageWriter<Steer>),
) {
    for &KeyboardInput { key_code: key, repeat: is_repeat, .. } in keys.read().filter(|key| key.state.is_pressed()) {
        if rebinding.0.is_some() {
            if let Some((set, control)) = rebinding.0.take_if(|_| !is_repeat)
                && !matches!(key, KeyCode::Escape | KeyCode::Unidentified(_))
            {
                preferences.bind(set, control, key);
            }
        } else if let Some((set, control)) = preferences.control(key).filter(|_| keymap.is_steering) {
            // Directions repeat by `hold`, as a gamepad's do.
            steers.write_batch((!is_repeat || control.dir().is_none()).then_some(Steer { set, control, is_repeat }));
        } else {
            taps.write(Tap { key, is_repeat });
        }
    }
}

fn read_pads(
    mut pads: Query<(Entity, &Gamepad, &mut PadState)>,
    (keymap, screen, mut rebinding): (Res<Keymap>, Res<State<Screen>>, ResMut<Rebinding>),
    (mut taps, mut steers, mut commands): (MessageWriter<Tap>, MessageWriter<Steer>, MessageWriter<Command>),
) {
    for (index, (_, pad, mut state)) in pads.iter_mut().sort::<Entity>().enumerate() {
        let (stick, set) = (pad.left_stick(), index % 2);
        let pushes = [stick.y, stick.x, -stick.y, -stick.x];
        let is_pushed = |slot: usize| {
            pushes.get(slot).is_some_and(|&push| push > STICK_THRESHOLD && push >= stick.abs().max_element())
        };
        let down = std::array::from_fn(|slot| pad.pressed(BUTTONS[slot].0) || is_pushed(slot));
        let before = std::mem::replace(&mut *state, PadState { set, down }).down;
        for slot in (0..down.len()).filter(|&slot| down[slot] && !before[slot]) {
            let (control, key) = (Control::VARIANTS[slot], BUTTONS[slot].1);
            if keymap.is_steering {
                steers.write(Steer { set, control, is_repeat: false });
            } else if matches!(**screen, Screen::Lab | Screen::Editor) {
                // They need a mouse, but are no trap for someone without one.
                commands.write_batch((key == KeyCode::Escape).then_some(Command::Back));
            } else if rebinding.0.take().is_none() {
                taps.write(Tap { key, is_repeat: false });
            }
        }
        taps.write_batch(
            pad.just_pressed(GamepadButton::Start).then_some(Tap { key: KeyCode::Escape, is_repeat: false }),
        );
    }
}

fn hold(
    (time, keys, keymap, preferences): (Res<Time>, Res<ButtonInput<KeyCode>>, Res<Keymap>, Res<Preferences>),
    pads: Query<&PadState>,
    mut held: ResMut<Held>,
    mut steers: MessageWriter<Steer>,
) {
    for (set, ways) in held.0.iter_mut().enumerate() {
        for (wait, &control) in ways.iter_mut().zip(Control::VARIANTS) {
            let is_down = keys.pressed(preferences.key(set, control))
                || pads.iter().any(|pad| pad.set == set && pad.down[control as usize]);
            *wait = is_down.then(|| wait.map_or(REPEAT.0, |wait| wait - time.delta_secs()));
            if keymap.is_steering && wait.is_some_and(|wait| wait <= 0.0) {
                *wait = Some(REPEAT.1);
                steers.write(Steer { set, control, is_repeat: true });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::{input::InputPlugin, state::app::StatesPlugin, time::TimePlugin};

    use super::*;

    fn with_pad(is_steering: bool) -> (App, Entity) {
        let mut app = App::new();
        app.add_plugins((TimePlugin, InputPlugin, StatesPlugin, plugin)).add_message::<Command>();
        app.insert_state(Screen::Game)
            .init_resource::<Preferences>()
            .insert_resource(Keymap { is_steering, ..default() });
        let pad = app.world_mut().spawn(Gamepad::default()).id();
        (app, pad)
    }

    fn press<M: Message>(app: &mut App, pad: Entity, change: impl FnOnce(&mut Gamepad)) -> Vec<M> {
        change(&mut app.world_mut().get_mut::<Gamepad>(pad).unwrap());
        app.update();
        app.world_mut().resource_mut::<Messages<M>>().drain().collect()
    }

    #[test]
    fn a_gamepad_works_menus_as_the_arrows_and_enter_do() {
        let (mut app, pad) = with_pad(false);
        let tap = |key| vec![Tap { key, is_repeat: false }];
        assert_eq!(
            press::<Tap>(&mut app, pad, |pad| pad.analog_mut().set(GamepadAxis::LeftStickY, -0.9).map_or((), drop)),
            tap(KeyCode::ArrowDown)
        );
        assert_eq!(
            press::<Tap>(&mut app, pad, |pad| pad.digital_mut().press(GamepadButton::South)),
            tap(KeyCode::Enter)
        );
    }

    #[test]
    fn a_gamepad_steers_in_a_game() {
        let (mut app, pad) = with_pad(true);
        let steers = press::<Steer>(&mut app, pad, |pad| pad.digital_mut().press(GamepadButton::DPadLeft));
        assert_eq!(steers, [Steer { set: 0, control: Control::Left, is_repeat: false }]);
        assert!(app.world().resource::<Held>().0[0][Control::Left as usize].is_some());
        assert!(app.world().resource::<Messages<Tap>>().is_empty());
    }
}
