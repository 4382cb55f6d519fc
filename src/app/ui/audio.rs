//! Decides which sounds play, and how loud. The platform plays them.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::sound::PlaySound;
use crate::{
    app::{
        notice::Notice,
        platform::{PlayClip, SetMusicGain},
        saves::preferences::Preferences,
    },
    language::tr,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<QueuedSounds>().init_resource::<IsMuted>().add_observer(queue_sound).add_observer(toggle_mute);
    let has_volume_changed = resource_changed::<Preferences>.or_eager(resource_changed::<IsMuted>);
    app.add_systems(Last, (play_queued, set_music_volume.run_if(has_volume_changed)));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleMute;

#[derive(Resource, Debug, Default)]
struct IsMuted(bool);

/// A sound that is asked for many times in one frame plays once.
#[derive(Resource, Debug, Default)]
struct QueuedSounds(BTreeSet<PlaySound>);

/// Loudness is heard roughly as the square root of the amplitude.
fn gain(percent: u8) -> f32 {
    (f32::from(percent) / 100.0).powi(2)
}

fn set_music_volume(preferences: Res<Preferences>, is_muted: Res<IsMuted>, mut commands: Commands) {
    commands.trigger(SetMusicGain(gain(if is_muted.0 { 0 } else { preferences.music })));
}

fn toggle_mute(_: On<ToggleMute>, mut is_muted: ResMut<IsMuted>, mut notice: ResMut<Notice>) {
    is_muted.0 = !is_muted.0;
    notice.tell(if is_muted.0 { tr!("controls-sound-off") } else { tr!("controls-sound-on") });
}

fn queue_sound(sound: On<PlaySound>, is_muted: Res<IsMuted>, mut queued: ResMut<QueuedSounds>) {
    if !is_muted.0 {
        queued.0.insert(*sound);
    }
}

fn play_queued(preferences: Res<Preferences>, mut queued: ResMut<QueuedSounds>, mut commands: Commands) {
    for sound in std::mem::take(&mut queued.0) {
        commands.trigger(PlayClip { name: sound.into(), gain: gain(preferences.volume) });
    }
}
