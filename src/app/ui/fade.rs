//! A new screen or level fades in.

use bevy::prelude::*;

use super::{
    theme::Palette,
    widgets::{full_window, set_shown},
};
use crate::app::{
    platform::idle::Awake,
    saves::preferences::Preferences,
    screens::{FrameSet, ShowScreen},
};

const SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScreenFade>().add_observer(fade_in_screen);
    app.add_systems(Startup, spawn_cover).add_systems(Update, fade_in.in_set(FrameSet::Draw));
}

/// How much of the screen is hidden, from 0 to 1.
#[derive(Resource, Debug, Default)]
pub struct ScreenFade(f32);

impl ScreenFade {
    pub fn restart(&mut self) {
        self.0 = 1.0;
    }

    pub fn is_fading(&self) -> bool {
        self.0 > 0.0
    }
}

#[derive(Component, Debug)]
struct FadeCover;

fn spawn_cover(mut commands: Commands) {
    commands.spawn((FadeCover, full_window(default()), GlobalZIndex(8)));
}

fn fade_in_screen(_: On<ShowScreen>, mut fade: ResMut<ScreenFade>) {
    fade.restart();
}

fn fade_in(
    (time, palette, preferences): (Res<Time>, Res<Palette>, Res<Preferences>),
    (mut fade, mut awake): (ResMut<ScreenFade>, ResMut<Awake>),
    cover: Single<(&mut Node, &mut BackgroundColor), With<FadeCover>>,
) {
    let (mut node, mut colour) = cover.into_inner();
    set_shown(&mut node, fade.is_fading() && !preferences.reduced_motion);
    colour.set_if_neq(BackgroundColor(palette.background.with_alpha(fade.0)));
    if fade.is_fading() {
        fade.0 = (fade.0 - time.delta_secs() / SECONDS).max(0.0);
        awake.keep();
    }
}
