//! Makes a day's puzzle a slice at a time and starts it, and shares how it went.

use bevy::prelude::*;
use jiff::civil::Date;

use super::current::CurrentGame;
use crate::{
    app::{
        notice::Notice,
        platform::CopyLink,
        requests::{GameMode, OpenDaily, OpenGame},
        saves::progress::Progress,
        screens::{FrameSet, Screen},
        time_slice::TimeSlice,
    },
    language::tr,
    level::{Level, modes::scenery},
    puzzle::{daily::daily_puzzle, job::Job},
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin_making).add_observer(share_result);
    app.add_systems(Update, go_on_making.run_if(resource_exists::<DailyInTheMaking>).in_set(FrameSet::Input));
}

/// Copies the stars, the turns and the streak, with a link to the day's puzzle. The moves stay secret.
#[derive(Event, Clone, Copy, Debug)]
pub struct ShareDailyResult;

#[derive(Resource)]
struct DailyInTheMaking {
    date: Date,
    job: Job<Level>,
    /// It is given up if the player goes on to another screen meanwhile.
    asked_on: Option<Screen>,
}

fn begin_making(open: On<OpenDaily>, making: Option<Res<DailyInTheMaking>>, mut commands: Commands) {
    if making.is_none_or(|making| making.date != open.0) {
        commands.insert_resource(DailyInTheMaking {
            date: open.0,
            job: Job::new(daily_puzzle(open.0)),
            asked_on: None,
        });
    }
}

fn go_on_making(
    screen: Res<State<Screen>>,
    (mut making, mut notice): (ResMut<DailyInTheMaking>, ResMut<Notice>),
    mut slice: TimeSlice,
    mut commands: Commands,
) {
    if **screen == Screen::Blank {
        return;
    }
    if *making.asked_on.get_or_insert(**screen) != **screen {
        return commands.remove_resource::<DailyInTheMaking>();
    }
    let date = making.date;
    let Some(mut level) = slice.run(|| making.job.advance()) else {
        return notice.tell(tr!("game-daily-making", day = date.strftime("%A").to_string()));
    };
    *notice = default();
    level.origin = scenery(date.day_of_year() as usize);
    commands.remove_resource::<DailyInTheMaking>();
    commands.trigger(OpenGame { mode: GameMode::Daily(date), ..OpenGame::level(level, 1) });
}

fn share_result(_: On<ShareDailyResult>, current: CurrentGame, progress: Res<Progress>, mut commands: Commands) {
    let (GameMode::Daily(date), Some(times)) = (*current.mode, current.game.level().settings.stars) else { return };
    let day = date.to_string();
    let words = match progress.best.get(&GameMode::daily_id(date)) {
        Some(best) => {
            let (stars, medal) = (usize::from(best.stars), if times.earns_medal(best.ticks) { " 🏅" } else { "" });
            let awards = format!("{}{}{medal}", "★".repeat(stars), "☆".repeat(3 - stars));
            let (par, streak) = (times.medal.unwrap_or(times.three), progress.daily_streak(date));
            tr!("game-daily-share-win", date = day, awards = awards, turns = best.ticks, par = par, streak = streak)
        }
        None => tr!("game-daily-share", date = day),
    };
    commands.trigger(CopyLink { fragment: format!("daily={date}"), words: words + " " });
}
