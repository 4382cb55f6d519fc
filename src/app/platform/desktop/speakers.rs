//! Plays sound through Bevy's audio.

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};

use crate::{
    app::platform::{PlayClip, SetMusicGain},
    files,
};

/// No sound but the music lasts as long as this.
const LONGEST_SECONDS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.add_observer(play_clip).add_observer(set_music_gain);
        app.add_systems(Startup, start_music).add_systems(PostUpdate, despawn_finished);
    }
}

/// With no audio device nothing ever finishes playing, so sounds are cleared by the clock.
#[derive(Component, Debug)]
struct Playing(Timer);

#[derive(Component, Debug)]
struct Music;

fn clip(name: &str) -> AudioSource {
    AudioSource { bytes: files::embedded(&format!("sound/{name}.wav")).into() }
}

fn start_music(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let settings = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
    commands.spawn((Music, AudioPlayer(sources.add(clip("music"))), settings));
}

/// The settings count until the music has started, and its sink from then on.
fn set_music_gain(set: On<SetMusicGain>, music: Single<(&mut PlaybackSettings, Option<&mut AudioSink>), With<Music>>) {
    let (mut settings, sink) = music.into_inner();
    settings.volume = Volume::Linear(set.0);
    if let Some(mut sink) = sink {
        sink.set_volume(settings.volume);
    }
}

fn play_clip(
    play: On<PlayClip>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut loaded: Local<HashMap<&'static str, Handle<AudioSource>>>,
    mut commands: Commands,
) {
    commands.spawn((
        AudioPlayer(loaded.entry(play.name).or_insert_with(|| sources.add(clip(play.name))).clone()),
        PlaybackSettings::ONCE.with_volume(Volume::Linear(play.gain)),
        Playing(Timer::from_seconds(LONGEST_SECONDS, TimerMode::Once)),
    ));
}

fn despawn_finished(mut commands: Commands, time: Res<Time>, mut playing: Query<(Entity, &mut Playing)>) {
    for (entity, mut playing) in &mut playing {
        if playing.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
