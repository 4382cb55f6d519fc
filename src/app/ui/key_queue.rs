//! Feeds key presses to the input map one a frame, in the order that they were typed.
//!
//! `bevy_enhanced_input` looks only at which keys are down in each frame. Without this, a tap
//! within one slow frame would be lost, and so would the order of two.

use std::collections::VecDeque;

use bevy::{
    input::{
        ButtonState, InputSystems,
        keyboard::{KeyboardFocusLost, KeyboardInput},
    },
    platform::collections::HashSet,
    prelude::*,
};
use bevy_enhanced_input::prelude::{Binding, EnhancedInputSystems};

use super::keyboard_layout::KeyboardLayout;
use crate::app::platform::idle::Awake;

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyQueue>();
    app.configure_sets(PreUpdate, TakeKeys.after(feed_keys).before(EnhancedInputSystems::Prepare));
    app.add_systems(PreUpdate, feed_keys.after(InputSystems).before(EnhancedInputSystems::Prepare));
}

/// Systems that take a key for themselves, before the input map sees it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TakeKeys;

#[derive(Resource, Debug, Default)]
pub struct KeyQueue {
    waiting: VecDeque<(KeyCode, ButtonState)>,
    held: HashSet<KeyCode>,
    presses_handled: usize,
}

impl KeyQueue {
    /// Takes this frame's new key, so that no action sees it.
    pub fn take_pressed(&mut self, keys: &mut ButtonInput<KeyCode>) -> Option<KeyCode> {
        let key = *keys.get_just_pressed().next()?;
        self.held.remove(&key);
        keys.reset(key);
        Some(key)
    }

    pub fn presses_handled(&self) -> usize {
        self.presses_handled
    }
}

fn feed_keys(
    (mut typed, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (new_bindings, layout): (Query<(), Added<Binding>>, Res<KeyboardLayout>),
    mut queue: ResMut<KeyQueue>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut awake: ResMut<Awake>,
) {
    let queue = &mut *queue;
    queue.waiting.extend(typed.read().filter(|key| !key.repeat).map(|key| (key.key_code, key.state)));
    if focus_lost.read().count() > 0 {
        let still_down = queue.held.iter().chain(queue.waiting.iter().map(|(key, _)| key));
        let releases: Vec<_> = still_down.map(|&key| (key, ButtonState::Released)).collect();
        queue.waiting.extend(releases);
    }

    // Bevy has already applied all of this frame's keys, so they are put back as the last frame left them.
    keys.reset_all();
    for &key in &queue.held {
        keys.press(key);
    }
    keys.clear();

    while let Some((key, _)) = queue.waiting.pop_front_if(|(_, state)| !state.is_pressed()) {
        queue.held.remove(&key);
        keys.release(key);
    }
    // A binding ignores its key until it has seen it up, and that takes a frame. A new layout brings new bindings.
    let are_bindings_ready = new_bindings.is_empty() && !layout.is_changed();
    let can_press = |(key, _): &mut (KeyCode, _)| are_bindings_ready && !keys.just_released(*key);
    if let Some((key, _)) = queue.waiting.pop_front_if(can_press) {
        queue.held.insert(key);
        queue.presses_handled += 1;
        keys.press(key);
    }
    if !queue.waiting.is_empty() {
        awake.keep();
    }
}
