//! What is being played and how it is shown; starting it, restarting it and leaving it.

use std::time::Duration;

use bevy::prelude::*;

use super::{clock::SPEEDS, menus::Menu};
use crate::{
    app::{
        Frame, Screen,
        art::Wardrobe,
        lens::{Framing, Lens},
        show,
        ui::{Command, Notice},
    },
    files,
    grid::Size,
    host::{Match, Staging, dungeon_result, random_seed},
    level::{Level, settings::GeneratorSettings},
    replay::{self, Recorder, Replay},
    sim::{Game, GameOver, Happening, KeepAnalysed},
};

/// The score that wins a race on a level that sets no goal and never runs out.
const DEFAULT_GOAL: u32 = 10;
/// Without one, nobody could win such a race.
const DEFAULT_HEAD_START: u32 = 10;
const COUNTDOWN: Duration = Duration::from_secs(3);
/// The agents whose analysed cells can be shown.
const TRACED_AGENTS: u32 = 64;
/// With cells smaller than this a person cannot steer, so the view follows them.
const LEAST_PLAYABLE_ZOOM: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(KeepAnalysed(TRACED_AGENTS));
    app.add_systems(
        Update,
        (obey.run_if(super::is_in_front), conclude.run_if(super::is_on_show)).chain().in_set(Frame::React),
    );
    app.add_systems(Last, close.run_if(on_message::<AppExit>));
}

#[derive(Clone, Debug)]
pub(in crate::app) enum Source {
    Live(Box<Match>),
    Replay(Replay),
}

#[derive(Resource, Clone, Debug)]
pub(in crate::app) struct Session {
    pub source: Source,
    pub staging: Staging,
    /// Set for a game that runs behind a menu: how it is framed.
    pub backdrop: Option<Framing>,
    /// Where leaving the game goes.
    pub origin: Screen,
    pub is_paused: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// Single ticks that were asked for.
    pub steps: u32,
    /// Until this runs out or a key is pressed, people can get their bearings.
    pub countdown: Duration,
    /// The seat that is followed, and opened in the lab.
    pub chosen: u32,
    /// How long ago the game ended.
    pub since_end: Option<Duration>,
    /// Whether this is its first start, and not a retry or a reload.
    pub is_first: bool,
    pub shows_routes: bool,
    pub shows_footprints: bool,
    pub shows_analysed: bool,
}

impl Session {
    fn new(source: Source, staging: Staging) -> Self {
        Self {
            source,
            staging,
            backdrop: None,
            origin: Screen::Title,
            is_paused: staging.paused || staging.single_step,
            speed: SPEEDS.iter().position(|&speed| speed == 1.0).unwrap_or(0),
            steps: 0,
            countdown: Duration::ZERO,
            chosen: 0,
            since_end: None,
            is_first: true,
            shows_routes: true,
            shows_footprints: false,
            shows_analysed: false,
        }
    }

    pub fn live(game: Match, staging: Staging) -> Self {
        let is_watched = game.setup.people == 0;
        Self {
            shows_footprints: is_watched,
            shows_analysed: is_watched,
            ..Self::new(Source::Live(game.into()), staging)
        }
    }

    pub fn replay(replay: Replay) -> Self {
        Self::new(Source::Replay(replay), Staging::default())
    }

    pub fn backdrop(level: Level, framing: Framing) -> Self {
        let game = Match::new(level, random_seed(), 0);
        Self { backdrop: Some(framing), ..Self::new(Source::Live(game.into()), Staging { endless: true, ..default() }) }
    }

    pub fn people(&self) -> u8 {
        if let Source::Live(game) = &self.source { game.setup.people } else { 0 }
    }

    /// Whether ticks come slowly enough for sounds and bursts to make sense.
    pub fn is_calm(&self) -> bool {
        SPEEDS[self.speed] <= 4.0
    }

    /// Starts it on the game screen. Leaving comes back to the screen that is up now.
    pub fn open(self, world: &mut World) {
        let origin = match **world.resource::<State<Screen>>() {
            Screen::Game => world.resource::<Self>().origin,
            Screen::Blank => Screen::Title,
            screen => screen,
        };
        if (Self { origin, ..self }).start(world) {
            show(world, Screen::Game);
        } else if **world.resource::<State<Screen>>() == Screen::Blank {
            show(world, Screen::Title);
        }
    }

    /// Starts it, or says why not and leaves the old game running.
    pub fn start(mut self, world: &mut World) -> bool {
        if let Err(why) = self.begin(world) {
            world.resource_mut::<Notice>().warn(why);
            return false;
        }
        let opening = world.resource::<Game>().opening.clone();
        world.resource_mut::<Wardrobe>().fit(&opening.level);
        let mut lens = world.resource_mut::<Lens>();
        lens.frame(opening.level.size(), self.backdrop.unwrap_or(Framing::Fit));
        if self.people() == 1 && lens.fitting_zoom() < LEAST_PLAYABLE_ZOOM {
            (lens.framing, lens.zoom) = (Framing::Follow, 2.0 * LEAST_PLAYABLE_ZOOM);
        }
        self.chosen = if self.people() > 0 { (opening.seats.len() - opening.people()) as u32 } else { 0 };
        self.countdown = if self.people() > 0 && !self.is_paused { COUNTDOWN } else { Duration::ZERO };
        (self.steps, self.since_end, self.is_first) = (0, None, false);
        world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
        world.insert_resource(self);
        true
    }

    fn begin(&self, world: &mut World) -> Result<(), String> {
        let mut game = match &self.source {
            Source::Live(game) => game.clone(),
            Source::Replay(replay) => {
                finish_recording(world);
                replay.begin(world);
                return Ok(());
            }
        };
        let level = &mut game.setup.level;
        let never_ends = level.settings.dungeon.is_none() && level.settings.goal == default();
        if game.setup.people > 0
            && never_ends
            && (game.setup.treasures.is_some() || level.spawn_rule().is_some_and(|rule| rule.total.is_none()))
        {
            level.settings.goal.score = Some(DEFAULT_GOAL);
            level.settings.head_start =
                Some(level.settings.head_start).filter(|&own| own > 0).unwrap_or(DEFAULT_HEAD_START);
        }
        game.begin(world)?;
        // A recording that cannot be written is no reason not to play.
        if let Err(why) = game.start_recording(world, self.backdrop.is_none(), self.is_first) {
            world.resource_mut::<Notice>().warn(why);
        }
        Ok(())
    }

    /// The same game on other dice. A drawn level has none for its board, so it gets a maze of its size.
    fn reshuffled(mut self, new_board: bool) -> Self {
        if let Source::Live(game) = &mut self.source {
            game.setup.seed = random_seed();

            let level = &mut game.setup.level;
            if let Some(generator) = &mut level.settings.generator {
                generator.seed = generator.seed.filter(|_| !new_board);
            } else if new_board && level.settings.scatter.is_none() {
                let size = level.size();
                let size = Size::new(size.width().max(9) as usize, size.height().max(7) as usize).unwrap_or(size);
                let own = level.starts().len().saturating_sub(level.map().find(crate::level::tiles::PLAYER).count());
                level.settings.agents.resize(own.max(level.settings.agents.len()), default());
                level.settings.generator =
                    Some(GeneratorSettings { size: size.to_string(), loops: 35, mud: 6, ..default() });
                (level.map, level.settings.name) = (None, "New maze".into());
                level.home.file.clear();
            }
        }
        self
    }
}

fn finish_recording(world: &mut World) {
    if let Err(error) = Recorder::finish(world) {
        eprintln!("error: cannot write the recording: {error}");
    }
}

fn obey(mut asked: MessageReader<Command>, session: Res<Session>, mut commands: Commands) {
    for &command in asked.read() {
        let again = || Session { is_paused: session.staging.paused || session.staging.single_step, ..session.clone() };
        let next = match (command, &session.source) {
            (Command::Retry, _) => again(),
            (Command::NewMaze, Source::Live(_)) => again().reshuffled(true),
            (Command::WatchReplay, _) => {
                commands.queue(|world: &mut World| match Recorder::replay(world) {
                    Some(replay) => Session::replay(replay).open(world),
                    None => world
                        .resource_mut::<Notice>()
                        .warn("This game was too long to keep. Start it with --record FILE to record all of it."),
                });
                continue;
            }
            (Command::Back, _) => {
                let origin = session.origin;
                commands.queue(move |world: &mut World| {
                    // The next screen clears the game as it opens, so that none goes in the middle of a frame.
                    close(world);
                    show(world, origin);
                });
                continue;
            }
            _ => continue,
        };
        commands.queue(|world: &mut World| {
            next.start(world);
        });
    }
}

/// What follows the end of a game: its result, its recording, and perhaps the next game.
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
fn close(world: &mut World) {
    finish_recording(world);
    let session = world.get_resource_mut::<Session>();
    if session
        .is_some_and(|mut session| std::mem::take(&mut session.staging.print_result) && session.since_end.is_none())
    {
        println!("{}", dungeon_result(world));
    }
}

/// Puts a replay at a tick, by running it again from the start if need be.
pub(super) fn seek(world: &mut World, tick: u32) {
    let Source::Replay(replay) = world.resource::<Session>().source.clone() else { return };
    if tick < world.resource::<Game>().tick {
        replay.begin(world);
    }
    while world.resource::<Game>().tick < tick && replay.step(world) {
        world.resource_mut::<Messages<Happening>>().clear();
    }
}
