//! The overlay that F3 shows: frame time, tick time and the number of entities.

use std::time::Duration;

use bevy::{ecs::entity::Entities, prelude::*, time::common_conditions::on_real_timer};

use super::{
    theme::Role,
    widgets::{BoxColours, boxed, one_line, set_shown, set_text},
};
use crate::{
    app::{platform::idle::Awake, screens::FrameSet},
    language::{decimal, tr},
};

const INTERVAL: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.init_resource::<Timings>().add_observer(toggle_overlay).add_systems(Startup, spawn_overlay);
    let systems = (count_frame, write_overlay.run_if(on_real_timer(INTERVAL)));
    app.add_systems(Update, systems.chain().in_set(FrameSet::Draw));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleTimings;

/// The times since the overlay was last written.
#[derive(Resource, Debug, Default)]
pub struct Timings {
    is_shown: bool,
    frames: MeanTime,
    pub ticks: MeanTime,
}

#[derive(Debug, Default)]
pub struct MeanTime {
    total: Duration,
    count: u32,
}

impl MeanTime {
    pub fn add(&mut self, time: Duration) {
        self.total += time;
        self.count += 1;
    }

    fn take_milliseconds(&mut self) -> f32 {
        let Self { total, count } = std::mem::take(self);
        total.as_secs_f32() * 1000.0 / count.max(1) as f32
    }
}

#[derive(Component, Debug)]
struct TimingsOverlay;

#[derive(Component, Debug)]
struct TimingsText;

fn spawn_overlay(mut commands: Commands) {
    let corner =
        Node { position_type: PositionType::Absolute, right: px(8), top: px(78), display: Display::None, ..default() };
    commands.spawn((
        TimingsOverlay,
        boxed(corner, 10.0, 5.0),
        BoxColours(Role::Panel, Role::Edge),
        GlobalZIndex(9),
        children![(TimingsText, one_line("", 14.0, Role::Text))],
    ));
}

fn toggle_overlay(
    _: On<ToggleTimings>,
    mut timings: ResMut<Timings>,
    overlay: Single<&mut Node, With<TimingsOverlay>>,
) {
    timings.is_shown = !timings.is_shown;
    set_shown(&mut overlay.into_inner(), timings.is_shown);
}

fn count_frame(time: Res<Time<Real>>, mut timings: ResMut<Timings>, mut awake: ResMut<Awake>) {
    timings.frames.add(time.delta());
    if timings.is_shown {
        awake.keep();
    }
}

fn write_overlay(mut timings: ResMut<Timings>, entities: &Entities, text: Single<&mut Text, With<TimingsText>>) {
    let (frame, tick) = (timings.frames.take_milliseconds(), timings.ticks.take_milliseconds());
    if timings.is_shown {
        let (frame, tick) = (decimal(frame, 1), decimal(tick, 2));
        let words = tr!("controls-timings", frame = frame, tick = tick, entities = entities.count_spawned());
        set_text(&mut text.into_inner(), &words);
    }
}
