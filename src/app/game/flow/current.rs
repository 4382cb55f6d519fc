//! Questions about the game on screen that depend on how it was started.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::requests::{GameMode, GameSource},
    host::Match,
    language::tr,
    level::{Level, catalog, origin::LevelOrigin},
    replay::Replay,
    sim::{Game, GameOver, game::EndReason},
};

/// The stored name of a level whose drawn board has been swapped for a maze.
pub const NEW_MAZE: &str = "New maze";

#[derive(SystemParam)]
pub struct CurrentGame<'w> {
    pub game: Res<'w, Game>,
    pub source: Res<'w, GameSource>,
    pub mode: Res<'w, GameMode>,
}

impl CurrentGame<'_> {
    pub fn live(&self) -> Option<&Match> {
        match &*self.source {
            GameSource::Live(game) => Some(game),
            GameSource::Replay(_) => None,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        match &*self.source {
            GameSource::Live(_) => None,
            GameSource::Replay(replay) => Some(replay),
        }
    }

    /// The level's name. Those that the game makes up are stored in English, so that files are the same for everyone.
    pub fn shown_name(&self) -> String {
        match *self.mode {
            GameMode::Daily(date) => tr!("game-daily-name", date = date.to_string()),
            _ if self.game.level().name() == NEW_MAZE => tr!("hud-new-maze").into(),
            _ => crate::level::modes::shown_name(self.game.level()),
        }
    }

    /// The level's text for its player, with `{wall}` and the like where controls are to be named.
    pub fn shown_hint(&self) -> String {
        let level = self.game.level();
        match (*self.mode, level.settings.goal.score, level.settings.walls) {
            (GameMode::Daily(_), Some(goal), Some(walls)) => {
                tr!("game-daily-hint", goal = goal, control = "{wall}", turns = walls.ticks)
            }
            _ => level.shown_hint().into(),
        }
    }

    /// How many people are at the keys. Nobody plays in a replay.
    pub fn players(&self) -> u8 {
        self.live().map_or(0, |game| game.setup.players)
    }

    /// Whether a tick waits for a player to act.
    pub fn is_turn_based(&self) -> bool {
        self.live().is_some() && self.game.config.is_turn_based()
    }

    pub fn can_undo(&self) -> bool {
        self.is_turn_based() && self.players() == 1
    }

    /// Whether it is a watched hunt that has run out of treasure, and goes on if more is dropped.
    pub fn awaits_more_treasure(&self, over: &GameOver) -> bool {
        self.players() == 0 && over.reason == EndReason::NoTreasure
    }

    /// Whether the board can be swapped for another without spoiling what is played for.
    pub fn may_change_board(&self) -> bool {
        let is_watched = self.players() == 0;
        let has_stars = self.game.level().settings.stars.is_some();
        self.live().is_some() && *self.mode == GameMode::Level && (is_watched || !has_stars)
    }

    /// Its key among the best results, if it counts for one.
    pub fn progress_id(&self) -> Option<String> {
        let origin = &self.unaltered_level()?.origin;
        match *self.mode {
            GameMode::Daily(date) => Some(GameMode::daily_id(date)),
            GameMode::Endless(_) => None,
            GameMode::Level | GameMode::TestPlay => origin.pack_id().filter(|_| origin.file.file_name().is_some()),
        }
    }

    pub fn is_last_of_campaign(&self) -> bool {
        let is_of_campaign =
            self.unaltered_level().is_some_and(|level| level.origin.folder == Some(catalog::campaign()));
        is_of_campaign && *self.mode == GameMode::Level && self.next_in_pack().is_none()
    }

    /// The other modes only borrow a pack's scenery.
    pub fn next_in_pack(&self) -> Option<LevelOrigin> {
        let origin = &self.unaltered_level().filter(|_| *self.mode == GameMode::Level)?.origin;
        let pack = origin.pack.as_ref()?;
        let next = pack.manifest.levels.iter().map(Path::new).skip_while(|file| *file != origin.file).nth(1)?;
        Some(LevelOrigin::in_pack(pack, next))
    }

    /// The level, if a win on it counts. One from a link may only look like a pack's.
    fn unaltered_level(&self) -> Option<&Level> {
        let level = &self.live().filter(|game| game.is_plain_solo())?.setup.level;
        (*self.mode != GameMode::TestPlay && level.origin.link.is_none()).then_some(level)
    }
}
