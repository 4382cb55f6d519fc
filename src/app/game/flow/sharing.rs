//! Shares the game on screen, and works out the win that a link brought.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{current::CurrentGame, player_moves::MoveHistory, start::GameStarted};
use crate::{
    app::{notice::Notice, platform::Download, requests::Share},
    files,
    host::{Match, Mods},
    language::tr,
    level::link::LinkSetup,
    replay::{self, Recorder, Replay},
    sim::{Game, GameOver, ScriptedPlayer},
};

/// The longest that the window waits for a link's moves to be played out.
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_observer(share_game).add_observer(play_out_shared_win);
    app.add_observer(|_: On<DownloadReplay>, mut commands: Commands| commands.run_system_cached(download_replay));
}

/// Shares the level and its seed, with the moves if they have won.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShareGame;

#[derive(Event, Clone, Copy, Debug)]
pub struct DownloadReplay;

/// The win that came in the link of the game on screen.
#[derive(Resource, Debug)]
pub struct WinToBeat(pub Replay);

/// Whether the game has been won in a way that a link can repeat.
pub fn is_shareable_win(current: &CurrentGame, over: Option<&GameOver>) -> bool {
    current.live().is_some_and(Match::is_plain_solo) && over.is_some_and(|over| over.stars(&current.game) > 0)
}

fn share_game(
    _: On<ShareGame>,
    (current, over): (CurrentGame, Option<Res<GameOver>>),
    history: Option<Single<&MoveHistory>>,
    mut commands: Commands,
) {
    let Some(Match { setup, .. }) = current.live() else { return };
    let win = history.filter(|_| is_shareable_win(&current, over.as_deref())).map(|history| history.0.to_string());
    let link = LinkSetup { seed: Some(setup.seed), players: Some(setup.players), win, lab: None };
    let mut level = setup.level.clone();
    level.settings.solid |= setup.is_solid;
    commands.trigger(Share { level, setup: link });
}

fn download_replay(world: &mut World) -> Result {
    let Some(replay) = Recorder::replay(world) else {
        world.resource_mut::<Notice>().warn(tr!("game-too-long-to-keep"));
        return Ok(());
    };
    let mut bytes = Vec::new();
    replay.write(&mut bytes)?;
    world.trigger(Download {
        name: format!("{}.{}", files::slug(replay.config.level.name()), replay::EXTENSION),
        bytes,
    });
    Ok(())
}

fn play_out_shared_win(
    started: On<GameStarted>,
    current: CurrentGame,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let moves_of = |game: &Match| {
        let link = game.setup.level.origin.link_setup()?;
        link.win.clone().filter(|_| game.is_plain_solo() && link.seed == Some(game.setup.seed))
    };
    let Some((game, moves)) = current.live().and_then(|game| Some((game, moves_of(game)?))) else {
        return commands.remove_resource::<WinToBeat>();
    };
    if *started == GameStarted::Restarted {
        return;
    }
    match replay_of_win(game, &moves) {
        Some(replay) => commands.insert_resource(WinToBeat(replay)),
        None => {
            commands.remove_resource::<WinToBeat>();
            notice.warn(tr!("game-link-does-not-win"));
        }
    }
}

/// Plays the moves in a world of its own, since a link's word for its win counts for nothing.
fn replay_of_win(game: &Match, moves: &str) -> Option<Replay> {
    let (world, began) = (&mut Mods(&|_| {}).headless(), Instant::now());
    let mut player = ScriptedPlayer::new(moves.parse().ok()?);
    game.begin(world).ok()?;
    Recorder::start(world, None, true).ok()?;
    player.play_while(world, || began.elapsed() < TIME_LIMIT);
    let has_won = world.get_resource::<GameOver>()?.stars(world.resource::<Game>()) > 0;
    Recorder::replay(world).filter(|_| has_won)
}
