//! While nothing moves, frames are drawn only when something happens.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::GamepadEvent,
    prelude::*,
    window::WindowEvent,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

/// It is long enough for a fade, a burst or a tooltip to finish.
const STAY_AWAKE: Duration = Duration::from_millis(1500);
const IDLE_FRAME: Duration = Duration::from_secs(2);
/// A gamepad does not wake the window, so it has to be polled.
const IDLE_FRAME_WITH_PAD: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.insert_resource(Awake(STAY_AWAKE)).add_systems(Last, sleep_when_idle.run_if(resource_exists::<WinitSettings>));
    let drop_modifiers =
        drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, drop_modifiers);
}

/// For how much longer every frame is drawn.
#[derive(Resource, Debug)]
pub struct Awake(Duration);

impl Awake {
    pub fn keep(&mut self) {
        self.0 = STAY_AWAKE;
    }
}

/// Lets another thread wake a window that is asleep.
#[derive(SystemParam)]
pub struct WindowWaker<'w>(Option<Res<'w, EventLoopProxyWrapper>>);

impl WindowWaker<'_> {
    pub fn callback(&self) -> impl Fn() + Send + use<> {
        let event_loop = self.0.as_ref().map(|proxy| (***proxy).clone());
        move || _ = event_loop.as_ref().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp))
    }
}

fn sleep_when_idle(
    (mut window_events, mut pad_events): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    time: Res<Time>,
    pads: Query<(), With<Gamepad>>,
    (mut awake, mut settings): (ResMut<Awake>, ResMut<WinitSettings>),
) {
    awake.0 = awake.0.saturating_sub(time.delta());
    if window_events.read().count() + pad_events.read().count() > 0 {
        awake.keep();
    }
    let idle = UpdateMode::reactive_low_power(if pads.is_empty() { IDLE_FRAME } else { IDLE_FRAME_WITH_PAD });
    let mode = if awake.0.is_zero() { idle } else { UpdateMode::Continuous };
    settings.focused_mode = mode;
    settings.unfocused_mode = mode;
}

/// `bevy_egui` reports the modifier keys in every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
fn drop_unchanged_modifiers(mut contexts: Query<(&mut EguiContext, &mut EguiInput)>) {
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
            world.run_system_cached(drop_unchanged_modifiers).unwrap();
            world.get::<EguiInput>(context).unwrap().events.len()
        });
        assert_eq!(heard, [0, 1]);
    }
}
