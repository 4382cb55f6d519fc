//! A sound for each thing that happens. M silences them.

use std::collections::BTreeMap;

use bevy::{audio::Volume, prelude::*};

use super::{
    Frame,
    game::{Cue, Session, is_in_front},
    saves::Preferences,
    ui::{Command, Notice},
};
use crate::sim::{Game, GameOver, Happening};

const NAMES: [&str; 21] = [
    "ammo", "blast", "click", "collect", "conjure", "deny", "fade", "fuse", "hurt", "key", "lose", "music", "omen",
    "plate", "portal", "rival", "spawn", "star", "undo", "wall", "win",
];
/// Longer than any of them but the music.
const LONGEST_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let mut sources = app.world_mut().resource_mut::<Assets<AudioSource>>();
    let clips = NAMES.map(|name| {
        (name, sources.add(AudioSource { bytes: crate::files::embedded(&format!("sound/{name}.wav")).into() }))
    });
    let sounds = Sounds { clips: clips.into(), is_muted: false, cues: Vec::new() };
    app.world_mut().spawn((
        Music,
        AudioPlayer(sounds.clips["music"].clone()),
        PlaybackSettings::LOOP.with_volume(Volume::SILENT),
    ));
    app.insert_resource(sounds).add_observer(|cue: On<Cue>, mut sounds: ResMut<Sounds>| {
        sounds.cues.push(match *cue {
            Cue::Refused => "deny",
            Cue::Undone => "undo",
            Cue::Star => "star",
        });
    });
    app.add_systems(
        Update,
        (cue_commands, cue_game.run_if(is_in_front), play, tidy, level_music).chain().in_set(Frame::Draw),
    );
}

#[derive(Resource, Debug)]
struct Sounds {
    clips: BTreeMap<&'static str, Handle<AudioSource>>,
    is_muted: bool,
    cues: Vec<&'static str>,
}

/// With no audio device nothing ever finishes playing, so sounds are cleared by the clock.
#[derive(Component, Debug)]
struct Playing(Timer);

#[derive(Component, Debug)]
struct Music;

/// Loudness is heard roughly as the square root of the amplitude.
fn loudness(percent: u8) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

fn level_music(preferences: Res<Preferences>, sounds: Res<Sounds>, mut sink: Single<&mut AudioSink, With<Music>>) {
    sink.set_volume(loudness(if sounds.is_muted { 0 } else { preferences.music }));
}

fn cue_commands(mut asked: MessageReader<Command>, mut sounds: ResMut<Sounds>, mut notice: ResMut<Notice>) {
    for command in asked.read() {
        if *command == Command::Mute {
            sounds.is_muted ^= true;
            notice.tell(if sounds.is_muted { "Sound off" } else { "Sound on" });
        }
        sounds.cues.push("click");
    }
}

fn cue_game(
    mut happenings: MessageReader<Happening>,
    game: Res<Game>,
    session: Res<Session>,
    over: Option<Res<GameOver>>,
    mut sounds: ResMut<Sounds>,
) {
    let is_ours = |seat: u32| game.opening.people() == 0 || game.is_person(seat);
    let cues = happenings.read().filter_map(|happening| match *happening {
        Happening::Collected { seat, .. } => Some(if is_ours(seat) { "collect" } else { "rival" }),
        Happening::Spawned { .. } => Some("spawn"),
        Happening::Armed { .. } => Some("ammo"),
        Happening::BombLaid => Some("fuse"),
        Happening::Exploded => Some("blast"),
        Happening::Hurt { .. } => Some("hurt"),
        Happening::Earned { .. } => Some("wall"),
        Happening::Announced => Some("omen"),
        Happening::KeyTaken { .. } => Some("key"),
        Happening::Flipped => Some("plate"),
        Happening::Teleported { .. } => Some("portal"),
        Happening::WallRaised { .. } => Some("conjure"),
        Happening::WallFell { .. } => Some("fade"),
        Happening::Planned { .. } => None,
    });
    let cues: Vec<_> = cues.collect();
    if session.is_calm() && !game.is_crowded() {
        sounds.cues.extend(cues);
    }
    if let Some(over) = over.filter(|over| over.is_added()) {
        sounds.cues.push(if over.winner.is_some_and(is_ours) { "win" } else { "lose" });
    }
}

fn play(mut commands: Commands, preferences: Res<Preferences>, mut sounds: ResMut<Sounds>) {
    let mut cues = std::mem::take(&mut sounds.cues);
    cues.sort_unstable();
    cues.dedup();
    for cue in cues.into_iter().filter(|_| !sounds.is_muted) {
        commands.spawn((
            AudioPlayer(sounds.clips[cue].clone()),
            PlaybackSettings::ONCE.with_volume(loudness(preferences.volume)),
            Playing(Timer::from_seconds(LONGEST_SECONDS, TimerMode::Once)),
        ));
    }
}

fn tidy(mut commands: Commands, time: Res<Time>, mut playing: Query<(Entity, &mut Playing)>) {
    for (entity, mut playing) in &mut playing {
        if playing.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
