//! While nothing moves, frames are drawn only when something happens.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use super::{
    input::{Steer, Tap},
    ui::{Curtain, Notice},
};

/// Long enough for a fade, a burst or a tooltip to finish.
const LINGER: Duration = Duration::from_millis(1500);
const NAP: Duration = Duration::from_secs(2);
/// A gamepad does not wake the window, so it has to be asked.
const NAP_WITH_PAD: Duration = Duration::from_millis(60);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Awake(LINGER)).add_systems(Last, doze);
    app.add_systems(PreUpdate, hush_egui.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// For how much longer every frame is drawn.
#[derive(Resource, Debug)]
pub(super) struct Awake(Duration);

impl Awake {
    pub fn keep(&mut self) {
        self.0 = LINGER;
    }
}

fn doze(
    (mut events, mut taps, mut steers): (MessageReader<WindowEvent>, MessageReader<Tap>, MessageReader<Steer>),
    (time, notice, curtain): (Res<Time>, Res<Notice>, Res<Curtain>),
    pads: Query<(), With<Gamepad>>,
    (mut awake, mut settings): (ResMut<Awake>, ResMut<WinitSettings>),
) {
    awake.0 = awake.0.saturating_sub(time.delta());
    let has_input = events.read().count() + taps.read().count() + steers.read().count() > 0;
    if has_input || notice.is_counting_down() || curtain.0 > 0.0 {
        awake.keep();
    }
    let nap = UpdateMode::reactive_low_power(if pads.is_empty() { NAP } else { NAP_WITH_PAD });
    let mode = if awake.0.is_zero() { nap } else { UpdateMode::Continuous };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

/// `bevy_egui` reports the modifier keys in every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
fn hush_egui(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
    for (mut context, mut input) in &mut contexts {
        let known = context.get_mut().input(|input| input.modifiers);
        if input.events == [egui::Event::ModifiersChanged(known)] {
            input.events.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn egui_hears_of_modifiers_only_when_they_change() {
        let heard = [egui::Modifiers::NONE, egui::Modifiers::SHIFT].map(|modifiers| {
            let mut world = World::new();
            let input =
                EguiInput(egui::RawInput { events: vec![egui::Event::ModifiersChanged(modifiers)], ..default() });
            let context = world.spawn((EguiContext::default(), input)).id();
            world.run_system_cached(hush_egui).unwrap();
            world.get::<EguiInput>(context).unwrap().events.len()
        });
        assert_eq!(heard, [0, 1]);
    }
}
