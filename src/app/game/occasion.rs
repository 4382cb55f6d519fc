//! What a game counts for: a level of a pack, a round of the endless mode, or the daily maze.

use std::path::Path;

use bevy::prelude::*;
use jiff::civil::Date;

use super::session::{Session, Source};
use crate::{
    app::{
        Screen,
        saves::{Best, Progress},
    },
    host::{Match, Staging, random_seed, usual_seed},
    level::{Level, LevelError, Reading, home::Home, modes},
    sim::{Game, GameOver},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Occasion {
    #[default]
    Free,
    Endless(u32),
    Daily(Date),
}

impl Occasion {
    pub fn today() -> Self {
        Self::Daily(jiff::ZonedDateTime::now().date())
    }

    /// Its key among the best results, if it has one of its own.
    pub fn id(self) -> Option<String> {
        if let Self::Daily(date) = self { Some(format!("daily/{date}")) } else { None }
    }
}

/// A number of ticks as a player counts them: in turns, or in seconds.
pub(in crate::app) fn duration(level: &Level, ticks: u32) -> String {
    let seconds = ticks / level.settings.pace;
    match (level.settings.turn_based, seconds) {
        (true, _) => format!("{ticks} turn{}", if ticks == 1 { "" } else { "s" }),
        (_, ..60) => format!("{:.1} s", ticks as f32 / level.settings.pace as f32),
        _ => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

impl Session {
    pub fn solo(level: Level) -> Self {
        let seed = usual_seed(&level);
        Self::live(Match::new(level, seed, 1), Staging::default())
    }

    pub fn endless(round: u32) -> Self {
        let game = Match::new(modes::endless(round), random_seed(), 1);
        Self { occasion: Occasion::Endless(round), ..Self::live(game, Staging::default()) }
    }

    pub fn daily() -> Self {
        let date = jiff::ZonedDateTime::now().date();
        let (level, seed) = modes::daily(date);
        Self { occasion: Occasion::Daily(date), ..Self::live(Match::new(level, seed, 1), Staging::default()) }
    }

    /// The level, if one person plays it as its author left it.
    fn level_in_earnest(&self) -> Option<&Level> {
        let Source::Live(game) = &self.source else { return None };
        let is_altered = game.setup.agents.is_some() || game.setup.treasures.is_some() || !game.bots.is_empty();
        (self.people() == 1 && self.origin != Screen::Editor && !is_altered).then_some(&game.setup.level)
    }

    /// Its key among the best results.
    pub(super) fn id(&self) -> Option<String> {
        let home = &self.level_in_earnest()?.home;
        self.occasion.id().or(home.pack_id().filter(|_| home.file.file_name().is_some()))
    }

    pub(super) fn next_in_pack(&self) -> Option<Home> {
        let home = &self.level_in_earnest()?.home;
        let pack = home.pack.as_ref()?;
        let next = pack.manifest.levels.iter().map(Path::new).skip_while(|file| *file != home.file).nth(1)?;
        Some(Home::in_pack(pack, next))
    }

    /// What a win leads on to.
    pub(super) fn sequel(&self) -> Result<Option<Self>, LevelError> {
        if let Occasion::Endless(round) = self.occasion {
            return Ok(Some(Self::endless(round + 1)));
        }
        self.next_in_pack().map(|home| Ok(Self::solo(Level::read(&home, Reading::Game)?.0))).transpose()
    }

    /// Whether the board can be swapped for another without spoiling what is played for.
    pub(super) fn may_reshuffle(&self) -> bool {
        let Source::Live(game) = &self.source else { return false };
        let is_set_piece = game.setup.level.settings.stars.is_some() || self.origin == Screen::Editor;
        self.occasion == Occasion::Free && !(is_set_piece && self.people() > 0)
    }
}

/// Notes a person's win among the best results.
pub(super) fn credit(
    game: Res<Game>,
    over: Res<GameOver>,
    mut session: ResMut<Session>,
    mut progress: ResMut<Progress>,
) {
    let win = Best { stars: over.stars(&game), ticks: game.tick };
    match (session.occasion, session.id()) {
        _ if win.stars == 0 => {}
        (Occasion::Endless(round), _) => {
            session.is_record = round > progress.endless;
            progress.endless = progress.endless.max(round);
        }
        (_, Some(id)) => {
            session.is_record = progress.best.get(&id).is_some_and(|&best| win.beats(best));
            progress.note(&id, win);
        }
        _ => {}
    }
}
