//! Keys and buttons both send commands. One table for each screen binds the keys and shows them.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::widgets::{Ink, Paint, one_line, row};
use crate::app::{Frame, theme::Role};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().init_resource::<Keymap>();
    app.add_systems(
        Update,
        ((press_keys, press_buttons).in_set(Frame::Input), (fill_key_bar, light_chips).chain().in_set(Frame::Draw)),
    );
}

/// Something that the user asked for. On a button, it is what the button sends.
#[derive(Message, Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Quit,
    Back,
    Theme,
    #[cfg(sound)]
    Mute,
    Fit,
    Follow,
    ZoomIn,
    ZoomOut,
    /// Starts a game with this many people in it.
    Start(u8),
    Dungeon,
    Levels,
    Replays,
    Lab,
    Edit,
    Menu,
    Resume,
    Retry,
    NewMaze,
    WatchReplay,
    Pause,
    Step,
    Slower,
    Faster,
    /// By this many seconds.
    Seek(i8),
    Routes,
    Footprints,
    Analysed,
    NextAgent,
    /// A seat, or a row of a list.
    Pick(usize),
    /// Moves through a list by this many rows.
    Scroll(i8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    keys: Vec<KeyCode>,
    command: Option<Command>,
    /// The key's name and what it does, if it is shown.
    hint: Option<(&'static str, &'static str)>,
}

impl Binding {
    pub fn new(keys: &[KeyCode], command: Command) -> Self {
        Self { keys: keys.into(), command: Some(command), hint: None }
    }

    pub fn shown(self, key: &'static str, does: &'static str) -> Self {
        Self { hint: Some((key, does)), ..self }
    }

    pub fn sends(&self, command: Command) -> bool {
        self.command == Some(command)
    }

    /// Describes a control that is read elsewhere.
    pub fn hint(key: &'static str, does: &'static str) -> Self {
        Self { keys: Vec::new(), command: None, hint: Some((key, does)) }
    }
}

#[derive(Resource, Debug, Default)]
pub struct Keymap {
    pub bindings: Vec<Binding>,
    /// The switches that are on, whose hints are lit.
    pub on: Vec<Command>,
}

#[derive(Component, Debug, Default)]
struct KeyBar(Vec<Binding>);

/// The words of a key's hint.
#[derive(Component, Debug)]
struct ChipText(Option<Command>);

/// A strip that shows the keymap's hints, each of which can be clicked.
pub fn key_bar() -> impl Bundle {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        padding: UiRect::axes(px(10), px(7)),
        border: UiRect::top(px(2)),
        flex_shrink: 0.0,
        ..row(13.0)
    };
    (KeyBar::default(), node, Paint(Role::Panel, Role::Edge))
}

fn press_keys(mut keys: MessageReader<KeyboardInput>, keymap: Res<Keymap>, mut commands: MessageWriter<Command>) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let command = keymap
            .bindings
            .iter()
            .find(|binding| binding.keys.contains(&key.key_code))
            .and_then(|binding| binding.command);
        let repeats = |command: &Command| {
            matches!(
                command,
                Command::Step | Command::Seek(_) | Command::Scroll(_) | Command::ZoomIn | Command::ZoomOut
            )
        };
        commands.write_batch(command.filter(|command| !key.repeat || repeats(command)));
    }
}

fn press_buttons(buttons: Query<(&Interaction, &Command), Changed<Interaction>>, mut commands: MessageWriter<Command>) {
    commands.write_batch(
        buttons.iter().filter(|(interaction, _)| **interaction == Interaction::Pressed).map(|(_, command)| *command),
    );
}

fn fill_key_bar(mut commands: Commands, keymap: Res<Keymap>, bar: Single<(Entity, &mut KeyBar)>) {
    let (entity, mut bar) = bar.into_inner();
    if bar.0 == keymap.bindings {
        return;
    }
    bar.0.clone_from(&keymap.bindings);
    commands.entity(entity).despawn_children().with_children(|bar| {
        for (command, (key, does)) in
            keymap.bindings.iter().filter_map(|binding| Some((binding.command, binding.hint?)))
        {
            let cap = Node {
                padding: UiRect::axes(px(5), px(1)),
                border: UiRect { bottom: px(2), ..UiRect::all(px(1)) },
                border_radius: BorderRadius::all(px(4)),
                ..default()
            };
            let cap = (cap, Paint(Role::Raised, Role::Edge), children![one_line(key, 13.0, Role::Text)]);
            let mut chip =
                bar.spawn((row(5.0), children![cap, (one_line(does, 14.0, Role::Faint), ChipText(command))]));
            if let Some(command) = command {
                chip.insert((Button, command));
            }
        }
    });
}

fn light_chips(keymap: Res<Keymap>, chips: Query<&Interaction>, mut texts: Query<(&ChipText, &ChildOf, &mut Ink)>) {
    for (ChipText(command), chip, mut ink) in &mut texts {
        let is_on = command.is_some_and(|command| keymap.on.contains(&command));
        let is_hovered = chips.get(chip.parent()).is_ok_and(|interaction| *interaction != Interaction::None);
        ink.set_if_neq(Ink(if is_on {
            Role::Accent
        } else if is_hovered {
            Role::Text
        } else {
            Role::Faint
        }));
    }
}
