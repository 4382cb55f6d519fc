//! Opens what a link holds, and makes a link of what a screen shares.

use bevy::prelude::*;

use super::{
    notice::Notice,
    platform::{CopyLink, LinkOpened, local_time},
    requests::{OpenDaily, OpenGame, OpenLab, Share},
};
use crate::{
    host::random_seed,
    language::tr,
    level::{
        Level, LevelError, ReadMode, catalog,
        lesson::Lesson,
        link::{self, Fragment, LinkError},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(open_link).add_observer(share);
}

fn open_link(link: On<LinkOpened>, mut notice: ResMut<Notice>, mut commands: Commands) {
    if let Err(error) = follow(&link.0, &mut commands) {
        notice.warn(error.brief());
    }
}

fn follow(address: &str, commands: &mut Commands) -> Result<(), LevelError> {
    let fragment = Fragment::of(address).unwrap_or(Err(LinkError::Empty));
    if let Ok(Fragment::Lesson(number)) = fragment {
        let lesson =
            number.parse().ok().and_then(|number: usize| Lesson::all().into_iter().nth(number.checked_sub(1)?));
        let missing = || LevelError::about(tr!("levels-link"), tr!("platform-link-no-lesson"), "");
        commands.trigger(OpenLab::Lesson(lesson.ok_or_else(missing)??.into()));
        return Ok(());
    }
    if let Ok(Fragment::Daily(date)) = fragment {
        let date = if date.is_empty() { Ok(local_time().date()) } else { date.parse() };
        let date = date.map_err(|_| LevelError::about(tr!("levels-link"), tr!("platform-link-bad-date"), ""))?;
        commands.trigger(OpenDaily(date));
        return Ok(());
    }

    let (is_watched, is_for_lab) =
        (matches!(fragment, Ok(Fragment::Watch(_))), matches!(fragment, Ok(Fragment::Lab(_))));
    let (level, _) = Level::read(&catalog::follow_link(fragment)?, ReadMode::Game)?;
    let setup = level.origin.link_setup().cloned().unwrap_or_default();
    if is_for_lab || setup.lab.is_some() {
        commands.trigger(OpenLab::Level(level.with_generated_map(random_seed()).into()));
    } else {
        commands.trigger(OpenGame::level(level, if is_watched { 0 } else { setup.players.unwrap_or(1).min(2) }));
    }
    Ok(())
}

fn share(share: On<Share>, mut notice: ResMut<Notice>, mut commands: Commands) {
    match link::pack(&share.level, share.setup.clone()) {
        Ok(fragment) => commands.trigger(CopyLink::bare(fragment)),
        Err(error) => notice.warn(tr!("platform-cannot-share", why = error.to_string())),
    }
}
