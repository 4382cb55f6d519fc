//! Keys and buttons both send commands. One table for each screen binds the keys and shows them.

use bevy::prelude::*;

use super::widgets::{Ink, Paint, one_line, row};
use crate::{
    app::{Frame, Menu, input::Tap, pages::Dial, saves::Control, theme::Role},
    level::modes::Difficulty,
};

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
    /// The first level of the campaign that is not yet won.
    Continue,
    Endless,
    Daily,
    Custom,
    Swarm,
    /// The dungeon against the champion, or watching it.
    Duel(Option<Difficulty>),
    Open(Menu),
    /// Moves a setting down or up, or with 0 round to its next value.
    Turn(Dial, i8),
    Rebind(usize, Control),
    ResetKeys,
    Levels,
    Replays,
    Lab,
    Edit,
    Menu,
    Resume,
    Retry,
    NewMaze,
    /// The next level or round.
    Next,
    Undo,
    /// Makes a test play the level's recorded win.
    KeepWin,
    /// Starts to aim a temporary wall, or raises it.
    Wall,
    CancelWall,
    /// The overlay of frame time, tick time and entities.
    Meter,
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
    hint: Option<(String, &'static str)>,
}

impl Binding {
    pub fn new(keys: &[KeyCode], command: Command) -> Self {
        Self { keys: keys.into(), command: Some(command), hint: None }
    }

    pub fn shown(self, key: impl Into<String>, does: &'static str) -> Self {
        Self { hint: Some((key.into(), does)), ..self }
    }

    pub fn hidden(self) -> Self {
        Self { hint: None, ..self }
    }

    /// Describes a control that is read elsewhere.
    pub fn hint(key: impl Into<String>, does: &'static str) -> Self {
        Self { keys: Vec::new(), command: None, hint: Some((key.into(), does)) }
    }
}

#[derive(Resource, Debug, Default)]
pub struct Keymap {
    pub bindings: Vec<Binding>,
    /// The switches that are on, whose hints are lit.
    pub on: Vec<Command>,
    /// Whether a person is playing, whose controls then come before any binding.
    pub is_steering: bool,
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

fn press_keys(mut taps: MessageReader<Tap>, keymap: Res<Keymap>, mut commands: MessageWriter<Command>) {
    for tap in taps.read() {
        let command =
            keymap.bindings.iter().find(|binding| binding.keys.contains(&tap.key)).and_then(|binding| binding.command);
        let repeats = |command: &Command| {
            matches!(
                command,
                Command::Step | Command::Seek(_) | Command::Scroll(_) | Command::ZoomIn | Command::ZoomOut
            )
        };
        commands.write_batch(command.filter(|command| !tap.is_repeat || repeats(command)));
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
            keymap.bindings.iter().filter_map(|binding| Some((binding.command, binding.hint.clone()?)))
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
