//! The input contexts of the two sets of keys and the two gamepads. They exist while someone is playing.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        game::flow::current::CurrentGame,
        saves::preferences::{PlayerControl, Preferences},
        screens::{Menu, Screen},
        ui::{
            bindings::{InputSource, pulsing_action},
            keyboard_layout::KeyboardLayout,
        },
    },
    grid::Dir,
    sim::agents::Player,
};

pub fn plugin(app: &mut App) {
    app.add_input_context::<ControlSet>();
    app.add_systems(PostUpdate, (bind_controls, assign_gamepads).chain());
}

/// The first or the second player's controls. They come before any shortcut on the same key.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(ContextPriority::<Self>::new(2), GamepadDevice::None)]
pub struct ControlSet(pub usize);

/// Each control of each set is one of these actions, with a [`BoundControl`] to tell which.
#[derive(InputAction)]
#[action_output(bool)]
pub struct UseControl;

#[derive(Component, Clone, Copy, Debug)]
pub struct BoundControl {
    pub set: ControlSet,
    pub control: PlayerControl,
}

impl ControlSet {
    /// A player who is alone can use either set.
    pub fn belongs_to(self, player: &Player, players: u8) -> bool {
        players == 1 || usize::from(player.index) == self.0
    }
}

/// The input map would let these through to a shortcut as well, since a shortcut listens to every gamepad.
pub fn gamepad_controls() -> Vec<InputSource> {
    PlayerControl::VARIANTS.iter().copied().map(gamepad_input).collect()
}

fn gamepad_input(control: PlayerControl) -> InputSource {
    match control {
        PlayerControl::Up => InputSource::PadDirection(Dir::Up),
        PlayerControl::Right => InputSource::PadDirection(Dir::Right),
        PlayerControl::Down => InputSource::PadDirection(Dir::Down),
        PlayerControl::Left => InputSource::PadDirection(Dir::Left),
        PlayerControl::Wall => GamepadButton::South.into(),
        PlayerControl::Bomb => GamepadButton::West.into(),
        PlayerControl::Wait => GamepadButton::North.into(),
        PlayerControl::Undo => GamepadButton::East.into(),
    }
}

/// Keys are changed in a menu, so the contexts are made afresh after that, as they are for a new layout.
fn bind_controls(
    mut commands: Commands,
    (screen, menu, preferences): (Res<State<Screen>>, Res<State<Menu>>, Res<Preferences>),
    (current, layout): (Option<CurrentGame>, Res<KeyboardLayout>),
    sets: Query<Entity, With<ControlSet>>,
) {
    let has_players = current.is_some_and(|current| current.players() > 0);
    let is_playing = has_players && **screen == Screen::Game && **menu == Menu::Closed;
    if is_playing && !sets.is_empty() && !layout.is_changed() {
        return;
    }
    for set in &sets {
        commands.entity(set).despawn();
    }
    if !is_playing {
        return;
    }

    for set in [ControlSet(0), ControlSet(1)] {
        let context = commands.spawn(set).id();
        for &control in PlayerControl::VARIANTS {
            // A direction may be held from before, but the key that started the game must not lay a bomb.
            let settings = ActionSettings { require_reset: control.dir().is_none(), consume_input: true, ..default() };
            let inputs = [preferences.key(set.0, control).into(), gamepad_input(control)];
            let action = pulsing_action::<UseControl>(&inputs, settings);
            commands.spawn((ActionOf::<ControlSet>::new(context), action, BoundControl { set, control }));
        }
    }
}

fn assign_gamepads(gamepads: Query<Entity, With<Gamepad>>, mut sets: Query<(&ControlSet, &mut GamepadDevice)>) {
    for (set, mut device) in &mut sets {
        let own = gamepads.iter().sort_by_key::<Entity, _>(|gamepad| gamepad.index_u32()).nth(set.0);
        device.set_if_neq(own.map_or(GamepadDevice::None, GamepadDevice::Single));
    }
}
