//! A button or a key triggers an event, and the feature that owns the event observes it.

use std::sync::Arc;

use bevy::{prelude::*, ui::UiSystems};

use super::sound::PlaySound;

pub fn plugin(app: &mut App) {
    // This comes before the frame's state transitions, so that no system sees a screen half changed.
    app.add_systems(PreUpdate, press_buttons.after(UiSystems::Focus));
}

/// What happens when a button, or a shortcut's key, is pressed.
#[derive(Component, Clone)]
#[require(Button)]
pub struct OnPress(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl OnPress {
    pub fn new(run: impl Fn(&mut Commands) + Send + Sync + 'static) -> Self {
        Self(Arc::new(run))
    }

    pub fn run(&self, commands: &mut Commands) {
        self.0(commands);
        commands.trigger(PlaySound::Click);
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for OnPress {
    fn from(event: E) -> Self {
        Self::new(move |commands| commands.trigger(event.clone()))
    }
}

fn press_buttons(buttons: Query<(&Interaction, &OnPress), Changed<Interaction>>, mut commands: Commands) {
    for (interaction, on_press) in &buttons {
        if *interaction == Interaction::Pressed {
            on_press.run(&mut commands);
        }
    }
}
