//! The overlay that F3 shows: frame time, tick time and the number of entities.

use std::time::Duration;

use bevy::{ecs::entity::Entities, prelude::*, time::common_conditions::on_real_timer};

use super::{
    Frame,
    theme::Role,
    ui::{
        Command,
        widgets::{Paint, boxed, one_line, set_shown, set_text},
    },
};

const INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let corner =
        Node { position_type: PositionType::Absolute, right: px(8), top: px(78), display: Display::None, ..default() };
    let words = children![(Reading, one_line("", 14.0, Role::Text))];
    app.world_mut().spawn((
        Dashboard,
        boxed(corner, 10.0, 5.0),
        Paint(Role::Panel, Role::Edge),
        GlobalZIndex(9),
        words,
    ));
    app.init_resource::<Meter>();
    app.add_systems(Update, (count_frames, read.run_if(on_real_timer(INTERVAL))).chain().in_set(Frame::Draw));
}

/// Times and counts since the last reading.
#[derive(Resource, Debug, Default)]
pub(super) struct Meter {
    pub is_shown: bool,
    frames: (Duration, u32),
    ticks: (Duration, u32),
}

impl Meter {
    pub fn count_tick(&mut self, took: Duration) {
        self.ticks = (self.ticks.0 + took, self.ticks.1 + 1);
    }
}

#[derive(Component, Debug)]
struct Dashboard;

#[derive(Component, Debug)]
struct Reading;

fn count_frames(
    mut asked: MessageReader<Command>,
    time: Res<Time<Real>>,
    mut meter: ResMut<Meter>,
    dashboard: Single<&mut Node, With<Dashboard>>,
) {
    meter.is_shown ^= asked.read().any(|command| *command == Command::Meter);
    meter.frames = (meter.frames.0 + time.delta(), meter.frames.1 + 1);
    set_shown(&mut dashboard.into_inner(), meter.is_shown);
}

fn read(mut meter: ResMut<Meter>, entities: &Entities, reading: Single<&mut Text, With<Reading>>) {
    let mean = |(total, count): (Duration, u32)| total.as_secs_f32() * 1000.0 / count.max(1) as f32;
    let (frame, tick) = (mean(std::mem::take(&mut meter.frames)), mean(std::mem::take(&mut meter.ticks)));
    if meter.is_shown {
        let words = format!("frame {frame:.1} ms\ntick {tick:.2} ms\n{} entities", entities.count_spawned());
        set_text(&mut reading.into_inner(), &words);
    }
}
