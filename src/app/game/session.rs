//! What is being played and how it is shown; starting it, restarting it and leaving it.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{
    Cue, Occasion,
    aftermath::{close, finish_recording},
    clock::SPEEDS,
    pieces,
};
use crate::{
    app::{
        Frame, Menu, Screen,
        art::Wardrobe,
        editor,
        lens::{Framing, Lens},
        show,
        ui::{Command, Curtain, Notice},
    },
    grid::Size,
    host::{Match, Staging, random_seed, usual_seed},
    level::{Level, settings::GeneratorSettings},
    replay::{Recorder, Replay},
    sim::{
        Game, Happening, KeepAnalysed,
        person::{self, Person},
    },
};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// The agents whose analysed cells can be shown.
const TRACED_AGENTS: u32 = 64;
/// With cells smaller than this a person cannot steer, so the view follows them.
const LEAST_PLAYABLE_ZOOM: f32 = 16.0;
/// However far out the view is, a piece covers this many UI units: usually, and in a crowd.
const SPECKS: [f32; 2] = [15.0, 3.5];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(KeepAnalysed(TRACED_AGENTS));
    app.add_systems(Update, obey.run_if(super::is_in_front).in_set(Frame::React));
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
    pub occasion: Occasion,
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
    /// Whether its win beat the best before it.
    pub is_record: bool,
    /// The file that it is being recorded to.
    pub recording: Option<PathBuf>,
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
            is_record: false,
            recording: None,
            occasion: Occasion::Free,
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

    /// A level's opening, to look at beside a menu.
    pub fn still(level: Level, people: u8) -> Self {
        let seed = usual_seed(&level);
        let staging = Staging { paused: true, ..default() };
        Self {
            backdrop: Some(Framing::Fit),
            ..Self::new(Source::Live(Match::new(level, seed, people).into()), staging)
        }
    }

    /// Whether a tick waits for a person to act.
    pub fn is_turn_based(&self) -> bool {
        matches!(&self.source, Source::Live(game) if game.setup.level.settings.turn_based) && self.people() > 0
    }

    pub fn can_undo(&self) -> bool {
        self.is_turn_based() && self.people() == 1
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
        let game = world.resource::<Game>();
        let (opening, speck) = (game.opening.clone(), SPECKS[usize::from(game.is_crowded())]);
        world.resource_mut::<Wardrobe>().fit(&opening.level);
        let mut lens = world.resource_mut::<Lens>();
        lens.frame(opening.level.size(), self.backdrop.unwrap_or(Framing::Fit));
        lens.speck = speck;
        if self.backdrop.is_none() {
            if self.people() == 1 && lens.fitting_zoom() < LEAST_PLAYABLE_ZOOM {
                (lens.framing, lens.zoom) = (Framing::Follow, 2.0 * LEAST_PLAYABLE_ZOOM);
            }
            world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
            world.insert_resource(Curtain(1.0));
        }
        self.chosen = if self.people() > 0 { (opening.seats.len() - opening.people()) as u32 } else { 0 };
        let needs_bearings = self.people() > 0 && !self.is_paused && !self.is_turn_based();
        self.countdown = if needs_bearings { COUNTDOWN } else { Duration::ZERO };
        (self.steps, self.since_end, self.is_first, self.is_record) = (0, None, false, false);
        world.insert_resource(self);
        true
    }

    fn begin(&mut self, world: &mut World) -> Result<(), String> {
        let game = match &self.source {
            Source::Live(game) => game,
            Source::Replay(replay) => {
                finish_recording(world);
                replay.begin(world);
                return Ok(());
            }
        };
        game.begin(world)?;
        match game.start_recording(world, self.backdrop.is_none(), self.is_first) {
            Ok(path) => self.recording = path,
            // A recording that cannot be written is no reason not to play.
            Err(why) => world.resource_mut::<Notice>().warn(why),
        }
        Ok(())
    }

    /// The same game on other dice. A drawn level has none for its board, so it gets a maze of its size.
    pub(super) fn reshuffled(mut self, new_board: bool) -> Self {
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

/// Takes back a move by playing the game again without it, which also keeps its recording true.
fn undo(world: &mut World) -> Result {
    let mut moves = world.query::<&Person>().single(world)?.history.clone();
    let session = world.resource::<Session>().clone();
    let (Source::Live(game), Some(_)) = (session.source, moves.first()) else {
        world.trigger(Cue::Refused);
        return Ok(());
    };
    moves.drop_last();
    let game = Match { record: session.recording, ..*game };
    if let Err(why) = game.begin(world).and_then(|()| game.start_recording(world, true, true)) {
        world.resource_mut::<Notice>().warn(why);
    }
    person::play(world, moves);
    world.resource_mut::<Messages<Happening>>().clear();
    world.run_system_cached(pieces::settle)?;
    world.resource_mut::<Session>().since_end = None;
    world.resource_mut::<NextState<Menu>>().set(Menu::Closed);
    world.trigger(Cue::Undone);
    Ok(())
}

fn go_on(world: &mut World) {
    match world.resource::<Session>().sequel() {
        Ok(sequel) => sequel.into_iter().for_each(|sequel| sequel.open(world)),
        Err(error) => world.resource_mut::<Notice>().warn(error.brief()),
    }
}

fn obey(mut asked: MessageReader<Command>, session: Res<Session>, mut commands: Commands) {
    for &command in asked.read() {
        let again = || Session { is_paused: session.staging.paused || session.staging.single_step, ..session.clone() };
        let next = match command {
            Command::Retry if matches!(session.occasion, Occasion::Endless(_)) => {
                Session { origin: session.origin, ..Session::endless(1) }
            }
            Command::Retry => again(),
            Command::NewMaze if session.may_reshuffle() => again().reshuffled(true),
            Command::Undo if session.can_undo() => {
                commands.queue(undo);
                continue;
            }
            Command::Next => {
                commands.queue(go_on);
                continue;
            }
            Command::WatchReplay => {
                commands.queue(|world: &mut World| match Recorder::replay(world) {
                    Some(replay) => Session::replay(replay).open(world),
                    None => world
                        .resource_mut::<Notice>()
                        .warn("This game was too long to keep. Start it with --record FILE to record all of it."),
                });
                continue;
            }
            Command::Back | Command::KeepWin => {
                let origin = session.origin;
                commands.queue(move |world: &mut World| {
                    if command == Command::KeepWin {
                        editor::keep_win(world);
                    }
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

/// Puts a replay at a tick, by running it again from the start if need be.
pub(super) fn seek(world: &mut World, tick: u32) {
    let Source::Replay(replay) = world.resource::<Session>().source.clone() else { return };
    if tick < world.resource::<Game>().tick {
        replay.begin(world);
    }
    while world.resource::<Game>().tick < tick && replay.step(world) {
        world.resource_mut::<Messages<Happening>>().clear();
    }
    world.run_system_cached(pieces::settle).expect("it needs no resources");
}
