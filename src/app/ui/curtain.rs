//! A new screen or level fades in.

use bevy::prelude::*;

use super::widgets::{screen, set_shown};
use crate::app::{Frame, saves::Preferences, theme::Palette};

const SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Cloth, screen(default()), GlobalZIndex(8)));
    app.init_resource::<Curtain>().add_systems(Update, lift.in_set(Frame::Draw));
}

/// How much of the screen is hidden, from 0 to 1.
#[derive(Resource, Debug, Default)]
pub struct Curtain(pub f32);

#[derive(Component, Debug)]
struct Cloth;

fn lift(
    (time, palette, preferences): (Res<Time>, Res<Palette>, Res<Preferences>),
    mut curtain: ResMut<Curtain>,
    cloth: Single<(&mut Node, &mut BackgroundColor), With<Cloth>>,
) {
    let (mut node, mut colour) = cloth.into_inner();
    set_shown(&mut node, curtain.0 > 0.0 && !preferences.reduced_motion);
    colour.set_if_neq(BackgroundColor(palette.background.with_alpha(curtain.0)));
    curtain.0 = (curtain.0 - time.delta_secs() / SECONDS).max(0.0);
}
