//! Plays the sounds and the music.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{audio::Volume, prelude::*};
use strum::VariantArray;

use super::sound::PlaySound;
use crate::app::{notice::Notice, saves::preferences::Preferences};

/// No sound but the music lasts as long as this.
const LONGEST_SECONDS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>().add_observer(queue_sound).add_observer(toggle_mute);
    app.add_systems(Startup, start_music);
    app.add_systems(PostUpdate, (play_queued, despawn_finished, set_music_volume));
}

#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleMute;

#[derive(Resource, Debug)]
struct Sounds {
    clips: BTreeMap<PlaySound, Handle<AudioSource>>,
    /// A sound that is asked for many times in one frame plays once.
    queued: BTreeSet<PlaySound>,
    is_muted: bool,
}

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        let clips = PlaySound::VARIANTS.iter().map(|&sound| (sound, sources.add(clip(sound.into())))).collect();
        Self { clips, queued: BTreeSet::new(), is_muted: false }
    }
}

/// With no audio device nothing ever finishes playing, so sounds are cleared by the clock.
#[derive(Component, Debug)]
struct Playing(Timer);

#[derive(Component, Debug)]
struct Music;

fn clip(name: &str) -> AudioSource {
    AudioSource { bytes: crate::files::embedded(&format!("sound/{name}.wav")).into() }
}

/// Loudness is heard roughly as the square root of the amplitude.
fn loudness(percent: u8) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

fn start_music(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let settings = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
    commands.spawn((Music, AudioPlayer(sources.add(clip("music"))), settings));
}

fn set_music_volume(preferences: Res<Preferences>, sounds: Res<Sounds>, mut sink: Single<&mut AudioSink, With<Music>>) {
    sink.set_volume(loudness(if sounds.is_muted { 0 } else { preferences.music }));
}

fn toggle_mute(_: On<ToggleMute>, mut sounds: ResMut<Sounds>, mut notice: ResMut<Notice>) {
    sounds.is_muted = !sounds.is_muted;
    notice.tell(if sounds.is_muted { "Sound off" } else { "Sound on" });
}

fn queue_sound(sound: On<PlaySound>, mut sounds: ResMut<Sounds>) {
    if !sounds.is_muted {
        sounds.queued.insert(*sound);
    }
}

fn play_queued(mut commands: Commands, preferences: Res<Preferences>, mut sounds: ResMut<Sounds>) {
    for sound in std::mem::take(&mut sounds.queued) {
        commands.spawn((
            AudioPlayer(sounds.clips[&sound].clone()),
            PlaybackSettings::ONCE.with_volume(loudness(preferences.volume)),
            Playing(Timer::from_seconds(LONGEST_SECONDS, TimerMode::Once)),
        ));
    }
}

fn despawn_finished(mut commands: Commands, time: Res<Time>, mut playing: Query<(Entity, &mut Playing)>) {
    for (entity, mut playing) in &mut playing {
        if playing.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
