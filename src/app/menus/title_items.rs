//! What each of the title screen's four pages offers.

use bevy::prelude::*;

use super::{
    browser::{BrowserList, OpenBrowser},
    campaign::Campaign,
    modes::StartDuel,
};
use crate::{
    app::{
        platform::local_time,
        requests::{GameMode, OpenDaily, OpenEditor, OpenGame, OpenLab},
        saves::progress::Progress,
        screens::{Menu, OpenMenu},
        ui::buttons::OnPress,
    },
    host::random_seed,
    language::tr,
    level::{Level, catalog, lesson::Lesson, modes::endless::EndlessRun},
};

pub struct TitleItem {
    pub text: &'static str,
    /// What it is, or how far the player has got in it.
    pub note: String,
    pub key: Option<KeyCode>,
    pub on_press: OnPress,
}

fn item(
    text: &'static str,
    note: impl Into<String>,
    key: impl Into<Option<KeyCode>>,
    on_press: impl Into<OnPress>,
) -> TitleItem {
    TitleItem { text, note: note.into(), key: key.into(), on_press: on_press.into() }
}

pub fn items_of(page: Menu, campaign: &Campaign, progress: &Progress) -> Vec<TitleItem> {
    let watch = |name| OnPress::new(move |commands| commands.trigger(OpenGame::level(Level::builtin(name), 0)));
    match page {
        Menu::Play => ways_to_play(campaign, progress),
        Menu::Watch => vec![
            item(tr!("menus-hunt"), tr!("menus-hunt-note"), KeyCode::KeyW, watch(catalog::DEFAULT_WATCH_LEVEL)),
            item(tr!("menus-swarm"), tr!("menus-swarm-note"), KeyCode::KeyX, watch("swarm")),
            item(tr!("menus-warehouse"), tr!("menus-warehouse-note"), None, watch("warehouse")),
            item(tr!("menus-ant-hill"), tr!("menus-ant-hill-note"), None, watch("ant-hill")),
            item(tr!("menus-rush-hour"), tr!("menus-rush-hour-note"), None, watch("rush-hour")),
            item(tr!("menus-the-champion"), tr!("menus-duel-note"), None, StartDuel::WatchChampion),
            item(tr!("menus-replays"), tr!("menus-replays-note"), KeyCode::KeyR, OpenBrowser(BrowserList::Replays)),
        ],
        Menu::Learn => vec![
            item(tr!("menus-lessons"), tr!("menus-lessons-note"), None, OnPress::new(open_first_lesson)),
            item(tr!("menus-lab"), tr!("menus-lab-note"), KeyCode::KeyL, OpenLab::Playground),
        ],
        Menu::Make => vec![
            item(tr!("menus-editor"), tr!("menus-editor-note"), KeyCode::KeyE, OpenEditor::default()),
            item(tr!("menus-levels"), tr!("menus-levels-make-note"), None, OpenBrowser(BrowserList::Levels)),
        ],
        _ => Vec::new(),
    }
}

fn ways_to_play(campaign: &Campaign, progress: &Progress) -> Vec<TitleItem> {
    let ((stars, most_stars), today) = (campaign.stars(progress), local_time().date());
    let daily_note = match (progress.daily_streak(today), progress.stars(&GameMode::daily_id(today))) {
        (0, _) => tr!("menus-daily-note").into(),
        (streak, 0) => tr!("menus-daily-streak", streak = streak),
        (streak, _) => tr!("menus-daily-streak-done", streak = streak),
    };
    let endless_note = if progress.endless > 0 {
        tr!("menus-endless-best", round = progress.endless)
    } else {
        tr!("menus-endless-note").into()
    };
    let daily = OnPress::new(|commands| commands.trigger(OpenDaily(local_time().date())));
    let endless = OnPress::new(|commands| commands.trigger(OpenGame::endless(EndlessRun::new(random_seed()))));

    let mut items = vec![
        item(tr!("menus-campaign"), format!("★ {stars}/{most_stars}"), KeyCode::KeyC, OpenMenu(Menu::Campaign)),
        item(tr!("menus-daily"), daily_note, KeyCode::KeyY, daily),
        item(tr!("menus-endless"), endless_note, KeyCode::KeyN, endless),
        item(tr!("menus-custom"), tr!("menus-custom-note"), KeyCode::KeyG, OpenMenu(Menu::Custom)),
        item(tr!("menus-dungeon"), tr!("menus-duel-note"), KeyCode::KeyD, OpenMenu(Menu::Dungeon)),
        item(tr!("menus-levels"), tr!("menus-levels-play-note"), KeyCode::KeyV, OpenBrowser(BrowserList::Levels)),
    ];
    if campaign.is_finished(progress) {
        items.push(item(tr!("menus-ending"), tr!("menus-ending-note"), None, OpenMenu(Menu::Ending)));
    }
    items
}

fn open_first_lesson(commands: &mut Commands) {
    if let Some(lesson) = Lesson::all().into_iter().flatten().next() {
        commands.trigger(OpenLab::Lesson(lesson.into()));
    }
}
