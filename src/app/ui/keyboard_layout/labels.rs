//! Keeps a key's label the same as what is printed on that key.

use bevy::{prelude::*, ui::UiSystems};

use super::KeyboardLayout;
use crate::app::{
    saves::preferences::{key_name, keyboard::Keyboard},
    ui::widgets::set_text,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, rename_keys.before(UiSystems::Prepare));
}

/// On a text that names a key. It holds the key if that is one that differs between keyboards.
#[derive(Component, Clone, Copy, Debug)]
pub struct KeyLabel(Option<KeyCode>);

impl KeyLabel {
    /// A shortcut may be labelled by its US letter, or by [`key_name`].
    pub fn of(label: &str) -> Self {
        Self(label.parse::<char>().ok().and_then(|label| Keyboard::current().key_labelled(label)))
    }
}

fn rename_keys(layout: Res<KeyboardLayout>, mut labels: Query<(Ref<KeyLabel>, &mut Text)>) {
    for (label, mut text) in &mut labels {
        if let Some(key) = label.0.filter(|_| layout.is_changed() || label.is_added()) {
            set_text(&mut text, &key_name(key));
        }
    }
}
