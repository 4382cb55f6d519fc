//! While nothing moves, frames are drawn only when something happens.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::{
    input::{Steer, Tap},
    ui::Notice,
};

/// Long enough for a fade, a burst or a tooltip to finish.
const LINGER: Duration = Duration::from_millis(1500);
const NAP: Duration = Duration::from_secs(2);
/// A gamepad does not wake the window, so it has to be asked.
const NAP_WITH_PAD: Duration = Duration::from_millis(60);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Awake(LINGER)).add_systems(Last, doze);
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
    (time, notice): (Res<Time>, Res<Notice>),
    pads: Query<(), With<Gamepad>>,
    (mut awake, mut settings): (ResMut<Awake>, ResMut<WinitSettings>),
) {
    awake.0 = awake.0.saturating_sub(time.delta());
    if events.read().count() + taps.read().count() + steers.read().count() > 0 || notice.is_counting_down() {
        awake.keep();
    }
    let nap = UpdateMode::reactive_low_power(if pads.is_empty() { NAP } else { NAP_WITH_PAD });
    let mode = if awake.0.is_zero() { nap } else { UpdateMode::Continuous };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
