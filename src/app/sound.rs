//! A sound for each thing that happens. M silences them.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    Frame,
    game::{Session, is_in_front},
    ui::{Command, Notice},
};
use crate::sim::{Game, GameOver, Happening, opening::Control};

const NAMES: [&str; 11] =
    ["ammo", "blast", "click", "collect", "fuse", "hurt", "lose", "rival", "spawn", "wall", "win"];
/// Longer than any of them.
const LONGEST_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let mut sources = app.world_mut().resource_mut::<Assets<AudioSource>>();
    let clips = NAMES.map(|name| {
        (name, sources.add(AudioSource { bytes: crate::files::embedded(&format!("sound/{name}.wav")).into() }))
    });
    app.insert_resource(Sounds { clips: clips.into(), is_muted: false, cues: Vec::new() });
    app.add_systems(Update, (cue_commands, cue_game.run_if(is_in_front), play, tidy).chain().in_set(Frame::Draw));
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
    let is_ours = |seat: u32| {
        game.opening.people() == 0 || matches!(game.opening.seats[seat as usize].control, Control::Person(_))
    };
    let cues = happenings.read().filter_map(|happening| match *happening {
        Happening::Collected { seat, .. } => Some(if is_ours(seat) { "collect" } else { "rival" }),
        Happening::Spawned { .. } => Some("spawn"),
        Happening::Armed { .. } => Some("ammo"),
        Happening::BombLaid => Some("fuse"),
        Happening::Exploded => Some("blast"),
        Happening::Hurt { .. } => Some("hurt"),
        Happening::Earned { .. } => Some("wall"),
        Happening::Planned { .. } => None,
    });
    let cues: Vec<_> = cues.collect();
    if session.is_calm() {
        sounds.cues.extend(cues);
    }
    if let Some(over) = over.filter(|over| over.is_added()) {
        sounds.cues.push(if over.winner.is_some_and(is_ours) { "win" } else { "lose" });
    }
}

fn play(mut commands: Commands, mut sounds: ResMut<Sounds>) {
    let mut cues = std::mem::take(&mut sounds.cues);
    cues.sort_unstable();
    cues.dedup();
    for cue in cues.into_iter().filter(|_| !sounds.is_muted) {
        commands.spawn((
            AudioPlayer(sounds.clips[cue].clone()),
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
