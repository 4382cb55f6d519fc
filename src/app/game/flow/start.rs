//! Starts a game: a new one, the same one again, the next one, or a preview.

use bevy::prelude::*;

use super::{
    current::{CurrentGame, NEW_MAZE},
    leave::finish_recording,
};
use crate::{
    app::{
        notice::Notice,
        requests::{GameMode, GameSource, OpenGame, PreviewStyle, ShowPreview},
        screens::{Menu, OpenMenu, Screen, ShowScreen},
        ui::{art::SpriteSheets, fade::ScreenFade},
        view::{
            camera::{BoardCamera, Framing},
            options::{Overlays, SelectedAgent},
        },
    },
    grid::Size,
    host::{Match, random_seed},
    launch::WindowOptions,
    level::{Level, ReadMode, modes::endless::EndlessRun, settings::GeneratorSettings, tiles::PLAYER},
    sim::navigation::TracedSeats,
};

/// The agents whose analysed cells can be shown.
const TRACED_SEATS: u32 = 64;
/// With cells smaller than this a player cannot steer, so the camera follows them.
const MIN_PLAYABLE_ZOOM: f32 = 16.0;
/// A board with no side longer than this is shown whole however small the window, since a puzzle has to be seen.
const ALWAYS_SHOWN_WHOLE: u32 = 32;
/// However far out the camera is, a piece covers this many UI units.
const MIN_PIECE_SIZE: f32 = 15.0;
const MIN_PIECE_SIZE_IN_CROWD: f32 = 3.5;

pub fn plugin(app: &mut App) {
    app.insert_resource(TracedSeats(TRACED_SEATS)).init_resource::<GameMode>().init_resource::<WindowOptions>();
    app.add_observer(open_game).add_observer(show_preview).add_observer(set_up_view);
    app.add_observer(retry).add_observer(start_on_new_board).add_observer(start_next_level);
}

/// Triggered once a game's entities are there. Each feature resets its own state.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStarted {
    /// It was asked for from a menu or the command line, or follows a win.
    Opened,
    /// It takes the place of one like it, and keeps that one's speed and overlays.
    Restarted,
    /// Its level's file was saved. It also keeps the camera, and stays paused if it was.
    Reloaded,
    Preview(PreviewStyle),
}

impl GameStarted {
    pub fn is_preview(self) -> bool {
        matches!(self, Self::Preview(_))
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub struct Retry;

/// Plays the same kind of game on another board.
#[derive(Event, Clone, Copy, Debug)]
pub struct NewBoard;

/// Goes on to the next level of a pack.
#[derive(Event, Clone, Copy, Debug)]
pub struct NextLevel;

/// A command that replaces the game. If the new one cannot start, it says why and the old one goes on.
pub struct StartGame {
    request: OpenGame,
    kind: GameStarted,
}

impl StartGame {
    /// Starts `game` in place of the one on screen, in the same mode.
    pub fn instead(game: Match, current: &CurrentGame, options: &WindowOptions, kind: GameStarted) -> Self {
        Self {
            request: OpenGame { source: GameSource::Live(game.into()), mode: *current.mode, options: *options },
            kind,
        }
    }

    fn begin(&self, world: &mut World) -> Result<(), String> {
        let game = match &self.request.source {
            GameSource::Live(game) => game,
            GameSource::Replay(replay) => {
                finish_recording(world);
                replay.begin(world);
                return Ok(());
            }
        };
        game.begin(world)?;
        // A recording that cannot be written is no reason not to play.
        if let Err(why) = game.start_recording(world, !self.kind.is_preview(), self.kind == GameStarted::Opened) {
            world.resource_mut::<Notice>().warn(why);
        }
        Ok(())
    }
}

impl Command for StartGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(why) = self.begin(world) {
            world.resource_mut::<Notice>().warn(why);
            if **world.resource::<State<Screen>>() == Screen::Blank {
                world.trigger(ShowScreen(Screen::Title));
            }
            return;
        }

        world.insert_resource(self.request.source);
        world.insert_resource(self.request.mode);
        world.insert_resource(self.request.options);
        match self.kind {
            GameStarted::Preview(style) => world.insert_resource(style),
            _ => _ = world.remove_resource::<PreviewStyle>(),
        }
        world.trigger(self.kind);
    }
}

fn open_game(open: On<OpenGame>, mut commands: Commands) {
    commands.queue(StartGame { request: open.clone(), kind: GameStarted::Opened });
}

fn show_preview(show: On<ShowPreview>, mut commands: Commands) {
    let request = OpenGame { source: show.source.clone(), mode: default(), options: default() };
    commands.queue(StartGame { request, kind: GameStarted::Preview(show.style) });
}

fn retry(_: On<Retry>, current: CurrentGame, options: Res<WindowOptions>, mut commands: Commands) {
    if let GameMode::Endless(_) = *current.mode {
        commands.trigger(OpenGame::endless(EndlessRun::new(random_seed())));
    } else if let Some(game) = current.live() {
        commands.queue(StartGame::instead(game.clone(), &current, &options, GameStarted::Restarted));
    }
}

fn start_on_new_board(_: On<NewBoard>, current: CurrentGame, options: Res<WindowOptions>, mut commands: Commands) {
    if let Some(mut game) = current.live().cloned() {
        game.setup.seed = random_seed();
        make_board_random(&mut game.setup.level);
        commands.queue(StartGame::instead(game, &current, &options, GameStarted::Restarted));
    }
}

/// Makes a level's board depend on the game's seed. A drawn board is replaced by a maze of its size.
fn make_board_random(level: &mut Level) {
    level.origin.link = None;
    if let Some(generator) = &mut level.settings.generator {
        generator.seed = None;
    } else if level.settings.scatter.is_none() {
        let size = level.size();
        let size = Size::new(size.width().max(9) as usize, size.height().max(7) as usize).unwrap_or(size);
        let drawn_agents = level.starts().len().saturating_sub(level.map().find(PLAYER).count());
        level.settings.agents.resize(drawn_agents.max(level.settings.agents.len()), default());
        for agent in &mut level.settings.agents {
            (agent.start, agent.goal) = (None, None);
        }
        level.settings.generator = Some(GeneratorSettings { size: size.to_string(), loops: 35, mud: 6, ..default() });
        level.settings.name = NEW_MAZE.into();
        for text in level.settings.translations.values_mut() {
            text.name.clear();
        }
        level.map = None;
        level.origin.file.clear();
    }
}

fn start_next_level(_: On<NextLevel>, current: CurrentGame, mut notice: ResMut<Notice>, mut commands: Commands) {
    if let Some(next) = current.next_in_pack() {
        match Level::read(&next, ReadMode::Game) {
            Ok((level, _)) => commands.trigger(OpenGame::level(level, 1)),
            Err(error) => notice.warn(error.brief()),
        }
    }
}

fn set_up_view(
    started: On<GameStarted>,
    (current, options): (CurrentGame, Res<WindowOptions>),
    (mut sheets, mut camera, mut fade): (ResMut<SpriteSheets>, ResMut<BoardCamera>, ResMut<ScreenFade>),
    (mut overlays, mut selected): (ResMut<Overlays>, ResMut<SelectedAgent>),
    mut commands: Commands,
) {
    let (game, kind) = (&current.game, *started);
    sheets.use_level(game.level());
    selected.0 = if current.players() > 0 { (game.config.seats.len() - game.config.player_count()) as u32 } else { 0 };

    // Someone tuning one corner of a level wants to keep looking at it.
    if kind != GameStarted::Reloaded || !camera.shows_board_of(game.level().size()) {
        let framing = if kind == GameStarted::Preview(PreviewStyle::Backdrop) { Framing::Cover } else { Framing::Fit };
        camera.frame(game.level().size(), framing);
        let is_too_large =
            game.level().size().longest_side() > ALWAYS_SHOWN_WHOLE && camera.fitting_zoom() < MIN_PLAYABLE_ZOOM;
        if !kind.is_preview() && current.players() == 1 && is_too_large {
            camera.framing = Framing::Follow;
            camera.zoom = 2.0 * MIN_PLAYABLE_ZOOM;
        }
    }
    camera.min_piece_size = if game.is_crowded() { MIN_PIECE_SIZE_IN_CROWD } else { MIN_PIECE_SIZE };

    match kind {
        GameStarted::Opened => {
            let is_watched = current.live().is_some() && current.players() == 0;
            *overlays =
                Overlays { footprints: is_watched, analysed: is_watched, text: !options.hide_text, ..default() };
            commands.trigger(ShowScreen(Screen::Game));
        }
        GameStarted::Restarted | GameStarted::Reloaded => {
            fade.restart();
            commands.trigger(OpenMenu(Menu::Closed));
        }
        GameStarted::Preview(_) => *overlays = default(),
    }
}
