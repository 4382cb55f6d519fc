//! What follows the end of a live game: progress, a kept replay, and perhaps another game or the window's closing.

use std::time::Duration;

use std::io::Write;

use bevy::prelude::*;

use super::{
    current::CurrentGame,
    start::{GameStarted, StartGame},
};
use crate::{
    app::{
        notice::Notice,
        platform::{DataFolder, idle::Awake, local_time},
        requests::{GameMode, PreviewStyle},
        saves::progress::{Best, Progress},
        screens::FrameSet,
        view::is_game_shown,
    },
    files,
    host::random_seed,
    language::tr,
    launch::WindowOptions,
    replay::{self, Recorder},
    sim::GameOver,
    user_text::printable,
};

/// How long an endless run of matches shows each result.
const RESTART_DELAY: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<TimeSinceEnd>().init_resource::<IsNewRecord>();
    app.add_observer(record_progress).add_observer(keep_result);
    let after_end = (count_time_since_end, restart_if_endless, close_if_unattended).chain();
    app.add_systems(Update, after_end.run_if(is_game_shown).in_set(FrameSet::React));
}

/// Triggered by the live tick that ends a game.
#[derive(Event, Clone, Copy, Debug)]
pub struct GameEnded;

/// It is `None` until a live game is over.
#[derive(Resource, Debug, Default)]
pub struct TimeSinceEnd(pub Option<Duration>);

/// Whether the latest win beat the best before it.
#[derive(Resource, Debug, Default)]
pub struct IsNewRecord(pub bool);

fn record_progress(
    _: On<GameEnded>,
    (current, over): (CurrentGame, Res<GameOver>),
    mut progress: ResMut<Progress>,
    mut is_new_record: ResMut<IsNewRecord>,
) {
    let win = Best { stars: over.stars(&current.game), ticks: current.game.tick };
    is_new_record.0 = false;
    if win.stars == 0 {
        return;
    }
    if let GameMode::Endless(run) = *current.mode {
        is_new_record.0 = run.round > progress.endless;
        progress.endless = progress.endless.max(run.round);
    } else if let Some(id) = current.progress_id() {
        is_new_record.0 = progress.best.get(&id).is_some_and(|&best| win.beats(best));
        progress.add_win(&id, win);
    }
}

fn keep_result(_: On<GameEnded>, current: CurrentGame, options: Res<WindowOptions>, mut commands: Commands) {
    if *current.mode != GameMode::TestPlay && (current.players() > 0 || options.print_result) {
        commands.run_system_cached(save_replay);
    }
    if options.print_result {
        commands.run_system_cached(print_result);
    }
}

pub fn print_result(world: &World) {
    // The window stays up even if nobody reads its output.
    let _ = writeln!(std::io::stdout(), "{}", printable(&crate::host::dungeon_result(world).to_string()));
}

fn save_replay(world: &mut World) {
    let Some(replay) = Recorder::replay(world) else { return };
    let time = local_time().strftime("%Y-%m-%d-%H%M%S");
    let name = format!("{time}-{}", files::slug(replay.config.level.name()));
    let path = files::unused(&world.resource::<DataFolder>().replays().join(name).with_extension(replay::EXTENSION));
    if let Err(error) = replay.save(&path) {
        let why = tr!("game-cannot-save-replay", path = path.display().to_string(), error = error.to_string());
        world.resource_mut::<Notice>().warn(why);
    }
}

fn count_time_since_end(
    (time, current, over): (Res<Time>, CurrentGame, Option<Res<GameOver>>),
    mut since_end: ResMut<TimeSinceEnd>,
) {
    let is_over = over.is_some() && current.live().is_some();
    since_end.0 = is_over.then(|| since_end.0.map_or(Duration::ZERO, |since| since + time.delta()));
}

fn restart_if_endless(
    (current, options, preview): (CurrentGame, Res<WindowOptions>, Option<Res<PreviewStyle>>),
    since_end: Res<TimeSinceEnd>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (Some(since), Some(game)) = (since_end.0, current.live()) else { return };
    if !options.endless && preview.is_none() {
        return;
    }
    awake.keep();
    if since > RESTART_DELAY {
        let mut game = game.clone();
        game.setup.seed = random_seed();
        let kind = preview.map_or(GameStarted::Restarted, |style| GameStarted::Preview(*style));
        commands.queue(StartGame::instead(game, &current, &options, kind));
    }
}

fn close_if_unattended(
    (keys, buttons): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    since_end: Res<TimeSinceEnd>,
    (mut options, mut awake): (ResMut<WindowOptions>, ResMut<Awake>),
    mut exit: MessageWriter<AppExit>,
) {
    let (Some(since), Some(wait), false) = (since_end.0, options.close_after, options.endless) else { return };
    awake.keep();
    // Whoever is at the keys does not want the window to close on them.
    if keys.get_just_pressed().len() + buttons.get_just_pressed().len() > 0 {
        options.close_after = None;
    } else if since >= wait {
        exit.write(AppExit::Success);
    }
}
