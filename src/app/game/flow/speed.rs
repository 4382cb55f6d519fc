//! How fast the game runs, as a multiple of its level's pace.

use bevy::prelude::*;

use super::start::GameStarted;
use crate::app::{screens::FrameSet, view::options::ShowEffects};

const SPEEDS: [f32; 9] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, f32::INFINITY];
const NORMAL: usize = 3;
/// Above this speed, sounds and bursts would be a blur.
const MAX_SPEED_FOR_EFFECTS: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<GameSpeed>().add_observer(change_speed).add_observer(reset_speed);
    app.add_systems(Update, limit_effects.run_if(resource_changed::<GameSpeed>).in_set(FrameSet::React));
}

#[derive(Resource, Clone, Copy, Debug)]
pub struct GameSpeed(usize);

impl Default for GameSpeed {
    fn default() -> Self {
        Self(NORMAL)
    }
}

impl GameSpeed {
    /// It is infinite when the game runs flat out.
    pub fn factor(self) -> f32 {
        SPEEDS[self.0]
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub enum ChangeSpeed {
    Slower,
    Faster,
}

fn change_speed(change: On<ChangeSpeed>, mut speed: ResMut<GameSpeed>) {
    speed.0 = match *change {
        ChangeSpeed::Slower => speed.0.saturating_sub(1),
        ChangeSpeed::Faster => (speed.0 + 1).min(SPEEDS.len() - 1),
    };
}

fn reset_speed(started: On<GameStarted>, mut speed: ResMut<GameSpeed>) {
    if matches!(*started, GameStarted::Opened | GameStarted::Preview(_)) {
        *speed = default();
    }
}

fn limit_effects(speed: Res<GameSpeed>, mut show_effects: ResMut<ShowEffects>) {
    show_effects.0 = speed.factor() <= MAX_SPEED_FOR_EFFECTS;
}
