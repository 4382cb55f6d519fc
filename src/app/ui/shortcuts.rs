//! The keys and gamepad buttons of the screen that is showing. One list binds them and fills the key bar.

use bevy::prelude::*;
use bevy_enhanced_input::prelude::*;

use super::{
    bindings::{InputSource, PressKind, pulsing_action},
    buttons::OnPress,
};
use crate::app::saves::preferences::{key_name, keyboard::Keyboard};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>().add_input_context::<ShortcutContext>().add_observer(run_shortcut);
    app.add_systems(PostUpdate, bind_shortcuts.run_if(resource_changed::<Shortcuts>));
}

/// Where two have the same input, the first one gets it.
#[derive(Resource, Default, Deref)]
pub struct Shortcuts(pub Vec<Shortcut>);

#[derive(Clone, Default)]
pub struct Shortcut {
    inputs: Vec<InputSource>,
    pub on_press: Option<OnPress>,
    repeats: bool,
    pub hint: Option<KeyHint>,
    /// The words on its button, if a touch screen has one for it.
    pub button: Option<&'static str>,
    /// Whether it is a switch that is on, which lights its hint.
    pub is_on: bool,
}

/// What the key bar shows.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub key: String,
    pub does: &'static str,
}

impl Shortcut {
    pub fn new(inputs: impl IntoIterator<Item = impl Into<InputSource>>, on_press: impl Into<OnPress>) -> Self {
        Self { inputs: inputs.into_iter().map(Into::into).collect(), on_press: Some(on_press.into()), ..default() }
    }

    pub fn key(key: KeyCode, on_press: impl Into<OnPress>) -> Self {
        Self::new([key], on_press)
    }

    /// It has no input of its own, but its hint can be clicked.
    pub fn click_only(on_press: impl Into<OnPress>) -> Self {
        Self { on_press: Some(on_press.into()), ..default() }
    }

    /// Only describes a control that is read elsewhere.
    pub fn hint(key: impl Into<String>, does: &'static str) -> Self {
        Self::default().shown(key, does)
    }

    pub fn or(mut self, input: impl Into<InputSource>) -> Self {
        self.inputs.push(input.into());
        self
    }

    pub fn without(mut self, inputs: &[InputSource]) -> Self {
        self.inputs.retain(|input| !inputs.contains(input));
        self
    }

    pub fn shown(self, key: impl Into<String>, does: &'static str) -> Self {
        Self { hint: Some(KeyHint { key: key.into(), does }), ..self }
    }

    /// Shows it with the name of its first key.
    pub fn named(self, does: &'static str) -> Self {
        let key = self.keys().next().map(key_name).unwrap_or_default();
        self.shown(key, does)
    }

    pub fn button(self, words: &'static str) -> Self {
        Self { button: Some(words), ..self }
    }

    pub fn hidden(self) -> Self {
        Self { hint: None, ..self }
    }

    pub fn without_button(self) -> Self {
        Self { button: None, ..self }
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn lit_if(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    fn keys(&self) -> impl Iterator<Item = KeyCode> {
        self.inputs.iter().filter_map(|input| match input {
            InputSource::Key(key) => Some(*key),
            InputSource::Pad(_) | InputSource::PadDirection(_) => None,
        })
    }

    fn move_key(&mut self, from: KeyCode, to: KeyCode) {
        let Some(input) = self.inputs.iter_mut().find(|input| **input == InputSource::Key(from)) else { return };
        *input = InputSource::Key(to);
        if let Some(hint) = self.hint.as_mut().filter(|hint| hint.key == key_name(from)) {
            hint.key = key_name(to);
        }
    }
}

/// Gives a free key to each shortcut whose letter or mark is taken, as by one of a player's controls.
pub fn move_off_taken_keys(shortcuts: &mut [Shortcut], is_taken: impl Fn(KeyCode) -> bool) {
    let mut used: Vec<_> = shortcuts.iter().flat_map(|shortcut| shortcut.keys()).collect();
    let taken: Vec<_> = used.iter().copied().filter(|&key| is_taken(key)).collect();
    for key in taken {
        if let Some(free) = Keyboard::current().stand_in(key, |other| !is_taken(other) && !used.contains(&other)) {
            used.push(free);
            for shortcut in shortcuts.iter_mut() {
                shortcut.move_key(key, free);
            }
        }
    }
}

/// The input context of all shortcuts. It holds the inputs that its actions were made for.
#[derive(Component, Debug, PartialEq)]
struct ShortcutContext(Vec<Vec<InputSource>>);

#[derive(InputAction)]
#[action_output(bool)]
struct RunShortcut;

/// An action's place in [`Shortcuts`].
#[derive(Component, Debug)]
struct ShortcutIndex(usize);

fn bind_shortcuts(mut commands: Commands, shortcuts: Res<Shortcuts>, bound: Query<(Entity, &ShortcutContext)>) {
    let context = ShortcutContext(shortcuts.iter().map(|shortcut| shortcut.inputs.clone()).collect());
    if let Ok((entity, old)) = bound.single() {
        // Making the actions again would cut off a key that is being held to repeat.
        if *old == context {
            return;
        }
        commands.entity(entity).despawn();
    }

    // The key that opened a screen is still down, and must not press anything on it.
    let settings = ActionSettings { require_reset: true, consume_input: true, ..default() };
    let context = commands.spawn(context).id();
    for (index, shortcut) in shortcuts.iter().enumerate() {
        let action = pulsing_action::<RunShortcut>(&shortcut.inputs, settings);
        commands.spawn((ActionOf::<ShortcutContext>::new(context), action, ShortcutIndex(index)));
    }
}

fn run_shortcut(
    fire: On<Fire<RunShortcut>>,
    indices: Query<&ShortcutIndex>,
    shortcuts: Res<Shortcuts>,
    mut commands: Commands,
) {
    if let Ok(&ShortcutIndex(index)) = indices.get(fire.action)
        && let Some(Shortcut { on_press: Some(on_press), repeats, .. }) = shortcuts.get(index)
        && PressKind::of(&fire).is_some_and(|kind| kind == PressKind::First || *repeats)
    {
        on_press.run(&mut commands);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_on_a_taken_key_moves_to_a_free_one_and_says_so() {
        let shortcut = |key| Shortcut::key(key, OnPress::new(|_| {})).named("");
        let mut list = [KeyCode::KeyR, KeyCode::KeyT, KeyCode::Enter].map(shortcut);
        move_off_taken_keys(&mut list, |key| {
            matches!(key, KeyCode::KeyQ | KeyCode::KeyW | KeyCode::KeyE | KeyCode::KeyR | KeyCode::Enter)
        });
        assert_eq!(list[0].inputs, [InputSource::Key(KeyCode::KeyY)]);
        assert_eq!(list.map(|shortcut| shortcut.hint.unwrap().key), ["Y", "T", "Enter"]);
    }
}
