//! The end of a game: its result, its recording, and perhaps the next game.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    is_on_show, occasion,
    session::{Session, Source},
};
use crate::{
    app::{Frame, Screen, ui::Notice},
    files,
    host::dungeon_result,
    replay::{self, Recorder},
    sim::GameOver,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (occasion::credit.run_if(resource_added::<GameOver>), conclude);
    app.add_systems(Update, systems.chain().run_if(is_on_show).after(Frame::Input).before(Frame::React));
    app.add_systems(Last, close.run_if(on_message::<AppExit>));
}

pub(super) fn finish_recording(world: &mut World) {
    if let Err(error) = Recorder::finish(world) {
        eprintln!("error: cannot write the recording: {error}");
    }
}

fn conclude(world: &mut World) {
    let delta = world.resource::<Time>().delta();
    let is_over = world.contains_resource::<GameOver>();
    let mut session = world.resource_mut::<Session>();
    let before = session.since_end;
    session.since_end = is_over.then(|| before.map_or(Duration::ZERO, |since| since + delta));
    let (Some(since), staging) = (session.since_end, session.staging) else { return };
    let is_kept = matches!(session.source, Source::Live(_))
        && session.origin != Screen::Editor
        && (session.people() > 0 || staging.print_result);
    if before.is_none() && is_kept {
        keep_replay(world);
    }
    if before.is_none() && staging.print_result {
        println!("{}", dungeon_result(world));
    }
    if staging.endless && since > Duration::from_secs(3) {
        world.resource::<Session>().clone().reshuffled(false).start(world);
    } else if !staging.endless && staging.close_after.is_some_and(|wait| since >= wait) {
        world.write_message(AppExit::Success);
    }
}

fn keep_replay(world: &mut World) {
    let Some(replay) = Recorder::replay(world) else { return };
    let name = format!(
        "{}-{}",
        jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S"),
        files::slug(replay.opening.level.name())
    );
    let path = files::unused(&replay::user_replays().join(name).with_extension(replay::ENDING));
    if let Err(error) = replay.save(&path) {
        world.resource_mut::<Notice>().warn(format!("Cannot save the replay in {}: {error}", path.display()));
    }
}

/// Ends a game that is being left, finished or not.
pub(super) fn close(world: &mut World) {
    finish_recording(world);
    let session = world.get_resource_mut::<Session>();
    if session
        .is_some_and(|mut session| std::mem::take(&mut session.staging.print_result) && session.since_end.is_none())
    {
        println!("{}", dungeon_result(world));
    }
}
